"""Harm that a spreadsheet did to a file on its way here, as its first records show it."""

import re

from negframe.errors import NegframeError
from negframe.tables.batch import Batch, ReadOptions, notify
from negframe.tables.columns import SAMPLE, fold, label_names, other_names, text_names
from negframe.tables.dialect import DELIMITERS

_HARMS = {
    # What accents, curly quotes, Cyrillic and emoji become when UTF-8 is opened as cp1252.
    re.compile("Ã[¡-¿]|â€|Ð[°-¿]|Å[¡¾™]|ðŸ"): (
        "looks like UTF-8 that was opened in another encoding and saved again. Such words are "
        "not understood; give the file as it was first exported"
    ),
    re.compile(r"\A#[A-Z¡¿\u0400-\u042f]{3,12}\?\Z"): (
        "is a spreadsheet's error. It took a text that starts with -, + or = for a formula; give "
        "the file as it was first exported"
    ),
}


def point_out_damage(batch: Batch) -> None:
    for pattern, harm in _HARMS.items():
        for index, text in enumerate(batch.texts[: 5 * SAMPLE]):
            if found := pattern.search(text[:500]):
                notify(f"{batch.where(index)}: {found[0]!r} {harm}.")
                break


def refuse_unsplit_rows(batch: Batch, options: ReadOptions) -> None:
    """A spreadsheet puts each line into one cell if it expects another separator."""
    if len(batch.fields) > 1 or options.text_column:
        return
    name, texts = batch.text_column, batch.texts[:SAMPLE]
    known = text_names(options) | label_names(options) | other_names(options)
    for delimiter in DELIMITERS:
        names = name.split(delimiter)
        is_header = names[1:] and f"{delimiter} " not in name and known & set(map(fold, names))
        if is_header and sum(delimiter in text for text in texts) > 0.9 * len(texts):
            raise NegframeError(
                f"{batch.source}: each row stands in one cell, under {name[:60]!r}. Give the file "
                f"as it was first exported, or split it at {delimiter!r} with Text to Columns."
            )

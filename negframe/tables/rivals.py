"""Whether a sheet, an array or a file could be the one with the texts."""

from collections.abc import Mapping
from typing import NamedTuple

from negframe.tables.batch import Column, ReadOptions
from negframe.tables.columns import fold, profile_column, text_names
from negframe.tables.contents import PROSE_WORDS
from negframe.tables.nested import with_nested


class LikelyText(NamedTuple):
    is_named: bool  # whether it has a familiar name
    words: float  # in a value, on average
    name: str


def likely_text(fields: Mapping[str, Column], options: ReadOptions) -> LikelyText | None:
    """The likeliest among the fields that hold prose, or any words under a familiar name."""
    known = text_names(options)
    found = []
    for name, column in with_nested(fields).items():
        words = profile_column(column).words
        is_named = fold(name.rpartition(".")[2]) in known
        if words >= PROSE_WORDS or (words and is_named):
            found.append(LikelyText(is_named, words, name))
    return max(found, default=None)

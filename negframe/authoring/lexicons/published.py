"""The words of a published lexicon, with the scores or signs that it gives them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from negframe.authoring.lexicons.layouts import (
    Labels,
    Layout,
    cell_at,
    layout_of,
    table_of,
    without_comments,
)
from negframe.errors import NegframeError
from negframe.packs.documents import read_limited
from negframe.packs.foreign import TAGGED
from negframe.packs.lexicon import MAX_LEXICON_BYTES, Sheet, number_in, sheet_lines
from negframe.packs.schema import PackSettings
from negframe.settings import quoted

_ANY_TAG = re.compile(r"(?P<word>[^|]*\w)\|(?P<tag>[A-Z]{2,8})")
_NAME_PART = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
# Labels as lexicons write them, whatever the language of their words.
_SIGNS = {"+": 1.0, "-": -1.0, "++": 1.5, "--": -1.5} | {
    f"{degree}{gap}{label}": sign * size
    for degrees, size in (("very strong strongly", 1.5), ("weak weakly slightly somewhat", 0.5))
    for degree in degrees.split()
    for gap in ("", " ", "_", "-")
    for label, sign in (("positive", 1), ("pos", 1), ("negative", -1), ("neg", -1))
}


class Source(NamedTuple):
    path: Path
    side: int = 0  # 1 or -1 if the user says that all its words have this sign


class Columns(NamedTuple):
    term: str | None = None
    score: str | None = None


class Listed(NamedTuple):
    word: str
    value: float
    is_score: bool  # or else the valence of a label
    is_sided: bool = False  # from a list of one sign, which its value has been given
    tag: str = ""
    forms: tuple[str, ...] = ()


class Skipped(defaultdict[str, list[str]]):
    """By reason, what was left out."""

    def __init__(self) -> None:
        super().__init__(list)

    def lines(self) -> Iterator[str]:
        for reason, found in self.items():
            shown = ", ".join(quoted(text[:40]) for text in found[:5]) + ", …" * (len(found) > 5)
            yield f"Skipped {len(found):,} ({reason}): {shown}"


def _side_in_name(path: Path, labels: Labels, shortest: int) -> int:
    """The sign that a name such as positive-words.txt gives, if it gives just one."""
    parts = [part.casefold() for part in _NAME_PART.findall(path.stem) if len(part) >= shortest]
    valences = (
        labels.get(part) or part.startswith(("positiv", "pozitiv")) - part.startswith("negativ")
        for part in parts
    )
    signs = {1 if valence > 0 else -1 for valence in valences if valence}
    return signs.pop() if len(signs) == 1 else 0


def _with_tag(text: str) -> tuple[str, str]:
    if tagged := TAGGED.fullmatch(text) or _ANY_TAG.fullmatch(text):
        return tagged["word"], tagged["tag"] or tagged["letter"]
    return text, ""


def _word_list(lines: list[str], side: int, headings: set[str]) -> Iterator[Listed]:
    cells = (line.strip().split("\t")[0] for line in without_comments(lines))
    rows = [cell.split(",") if re.match(r"(\w[^,]*,){2}", cell) else [cell] for cell in cells]
    words = [word.strip() for row in rows for word in row if word.strip()]
    for text in words[bool(words) and words[0].casefold() in headings :]:
        word, tag = _with_tag(text)
        yield Listed(word, side, is_score=False, is_sided=True, tag=tag)


def _table(layout: Layout, labels: Labels, skipped: Skipped) -> Iterator[Listed]:
    for _, cells in layout.rows:
        word, tag = _with_tag(cell_at(cells, layout.term))
        if layout.flag is not None and cell_at(cells, layout.flag) == "0":
            continue  # the row says what the word is not
        if is_score := layout.score is not None:
            value = number_in(cell_at(cells, layout.score))
            if value is not None and layout.against is not None:
                value -= number_in(cell_at(cells, layout.against)) or 0
        else:
            value = labels.get(cell_at(cells, layout.label).casefold())
        if value is None and layout.flag is not None:
            continue  # the row is about an emotion, and the word's polarity has one of its own
        if not word or "\n" in word:
            skipped["no word, or an open quote"].append(" ".join(cells))
        elif value is None:
            skipped["no score" if is_score else "a label that is no polarity"].append(word)
        else:
            column = layout.score + 1 if tag and layout.score and not layout.names else layout.forms
            forms = (form.strip() for form in cell_at(cells, column).split(","))
            listed = tuple(form for form in forms if form and number_in(form) is None)
            yield Listed(word, value, is_score, False, tag or cell_at(cells, layout.tag), listed)


def _described(layout: Layout) -> str:
    def name(column: int) -> str:
        return quoted(cell_at(layout.names, column) or column + 1)

    roles = {"words": layout.term, "scores": layout.score, "less those": layout.against}
    roles |= {"labels": layout.label, "whether they hold": layout.flag}
    return ", ".join(f"{role} in column {name(n)}" for role, n in roles.items() if n is not None)


def _lines(path: Path, settings: PackSettings, encoding: str | None) -> list[str]:
    data = read_limited(path, MAX_LEXICON_BYTES)
    try:
        data = data.decode(encoding).encode() if encoding else data
    except (LookupError, UnicodeError) as error:
        raise NegframeError(f"{path} cannot be read as {encoding}: {error}.") from error
    return sheet_lines(Sheet(path, data, 0), settings.text.legacy_encodings)


def read_published(
    source: Source, settings: PackSettings, columns: Columns, encoding: str | None, skipped: Skipped
) -> tuple[list[Listed], str]:
    """A file's words, and a line that says how it was read."""
    path, lines = source.path, _lines(source.path, settings, encoding)
    labels = _SIGNS | {word.casefold(): valence for word, valence in settings.labels.items()}
    if not any(map(str.strip, lines)):
        raise NegframeError(f"{path} is empty.")
    if (rows := table_of(lines, labels)) is None:
        if any(columns):
            raise NegframeError(f"{path} has no column of scores or labels to choose.")
        if not (side := source.side or _side_in_name(path, labels, 3)):
            raise NegframeError(
                f"{path} holds neither scores nor labels such as positive and negative. If it "
                "lists words of one sign, give it as --positive FILE or --negative FILE. If its "
                "labels are in another language, add them to the pack's `labels`."
            )
        words = list(_word_list(lines, side, {*labels, *settings.columns.term}))
        return words, f"{path}: a list of {'positive' if side > 0 else 'negative'} words."
    try:
        layout = layout_of(rows, labels, settings.columns.term, *columns)
    except NegframeError as error:
        raise NegframeError(f"{path}: {error}") from error
    words, described = list(_table(layout, labels, skipped)), _described(layout)
    signs = {word.value > 0 for word in words if word.value}
    if source.side and (len(signs) > 1 or (source.side > 0 and signs == {False})):
        raise NegframeError(f"{path} gives its words signs of its own; name it without an option.")
    # In the name of a table, "pos" is as likely to mean the parts of speech.
    side = source.side or (len(signs) == 1 and _side_in_name(path, labels, 4))
    if side and (source.side or layout.score is not None):
        words = [word._replace(value=side * abs(word.value), is_sided=True) for word in words]
        described += f", all {'positive' if side > 0 else 'negative'}"
    return words, f"{path}: {described}."

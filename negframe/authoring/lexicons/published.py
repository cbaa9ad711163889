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
from negframe.authoring.lexicons.senses import has_senses, mean_of_senses
from negframe.errors import NegframeError
from negframe.packs.documents import read_limited
from negframe.packs.foreign import TAGGED
from negframe.packs.lexicon import MAX_LEXICON_BYTES, Row, Sheet, number_in, sheet_lines
from negframe.packs.schema import PackSettings
from negframe.packs.workbooks import is_workbook, sheet_texts
from negframe.settings import quoted

CLEAR_SENSE = 1 / 6  # the least mean that is kept, as WordNet lists every word; it weighs 0.5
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


class Reading(NamedTuple):
    """What the user says of all the files."""

    term_column: str | None = None
    score_column: str | None = None
    encoding: str | None = None
    sheet: str | None = None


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


def _side_in_name(name: str, labels: Labels, shortest: int) -> int:
    """The sign that a name such as positive-words gives, if it gives just one."""
    parts = [part.casefold() for part in _NAME_PART.findall(name) if len(part) >= shortest]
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


class _Part(NamedTuple):
    """A file of text, or one sheet of a workbook."""

    name: str  # for messages
    title: str  # which may give its words' sign
    lines: list[str]


def _text_part(path: Path, data: bytes, settings: PackSettings, encoding: str | None) -> _Part:
    try:
        data = data.decode(encoding).encode() if encoding else data
    except (LookupError, UnicodeError) as error:
        raise NegframeError(f"{path} cannot be read as {encoding}: {error}.") from error
    lines = sheet_lines(Sheet(path, data, 0), settings.text.legacy_encodings)
    return _Part(str(path), path.stem, lines)


def _workbook_parts(path: Path, data: bytes, wanted: str | None, labels: Labels) -> list[_Part]:
    """The sheets that are named for a sign, or else the only one with scores or labels."""
    parts = [
        _Part(f"{path}, sheet {quoted(title)}", title, sheet_lines(Sheet(path, text, 0), ()))
        for title, text in sheet_texts(data, path, wanted).items()
    ]
    if sided := [part for part in parts if _side_in_name(part.title, labels, 3)]:
        tables = [part for part in parts if part not in sided and table_of(part.lines, labels)]
        if not tables:
            return sided
    elif len(tables := [part for part in parts if table_of(part.lines, labels)] or parts) == 1:
        return [tables[0]._replace(title=path.stem)]
    titles = ", ".join(quoted(part.title) for part in [*sided, *tables])
    raise NegframeError(
        f"{path}: more than one sheet could hold the lexicon. Choose with --sheet among: {titles}."
    )


def read_published(
    source: Source, settings: PackSettings, reading: Reading, skipped: Skipped
) -> list[tuple[list[Listed], str]]:
    """The words of a file or of each of its sheets, with a line that says how they were read."""
    path, labels = source.path, _SIGNS | {w.casefold(): v for w, v in settings.labels.items()}
    if is_workbook(data := read_limited(path, MAX_LEXICON_BYTES)):
        parts = _workbook_parts(path, data, reading.sheet, labels)
        if source.side and len(parts) > 1:
            raise NegframeError(f"{path} has sheets named for their signs; name it with no option.")
    else:
        parts = [_text_part(path, data, settings, reading.encoding)]
    return [_read_part(part, source.side, settings, labels, reading, skipped) for part in parts]


def _by_senses(rows: list[Row], skipped: Skipped) -> Iterator[Listed]:
    for word, tag, score in mean_of_senses(rows):
        if abs(score) >= CLEAR_SENSE:
            yield Listed(word, score, is_score=True, tag=tag)
        else:
            skipped["neutral"].append(word)


def _read_part(
    part: _Part, given_side: int, settings: PackSettings, labels: Labels, reading: Reading,
    skipped: Skipped,
) -> tuple[list[Listed], str]:  # fmt: skip
    (name, title, lines), columns = part, (reading.term_column, reading.score_column)
    if not any(map(str.strip, lines)):
        raise NegframeError(f"{name} is empty.")
    if (rows := table_of(lines, labels)) is None:
        if any(columns):
            raise NegframeError(f"{name} has no column of scores or labels to choose.")
        if not (side := given_side or _side_in_name(title, labels, 3)):
            raise NegframeError(
                f"{name} holds neither scores nor labels such as positive and negative. If it "
                "lists words of one sign, give it as --positive FILE or --negative FILE. If its "
                "labels are in another language, add them to the pack's `labels`."
            )
        words = list(_word_list(lines, side, {*labels, *settings.columns.term}))
        return words, f"{name}: a list of {'positive' if side > 0 else 'negative'} words."
    if has_senses(rows) and not any(columns):
        words, has_scores = list(_by_senses(rows, skipped)), True
        described = "senses of words, as in SentiWordNet; each word gets the mean of its senses"
    else:
        try:
            layout = layout_of(rows, labels, settings.columns.term, *columns)
        except NegframeError as error:
            raise NegframeError(f"{name}: {error}") from error
        words, described = list(_table(layout, labels, skipped)), _described(layout)
        has_scores = layout.score is not None
    signs = {word.value > 0 for word in words if word.value}
    if given_side and (len(signs) > 1 or (given_side > 0 and signs == {False})):
        raise NegframeError(f"{name} gives its words signs of its own; name it without an option.")
    # In the name of a table, "pos" is as likely to mean the parts of speech.
    side = given_side or (len(signs) == 1 and _side_in_name(title, labels, 4))
    if side and (given_side or has_scores):
        words = [word._replace(value=side * abs(word.value), is_sided=True) for word in words]
        described += f", all {'positive' if side > 0 else 'negative'}"
    return words, f"{name}: {described}."

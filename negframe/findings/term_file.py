"""A file with a term a line, or `label,term` rows, as an editor or a spreadsheet saves it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from negframe.packs.documents import as_text, read_limited
from negframe.packs.lexicon import Row
from negframe.packs.schema import Columns, PackSettings
from negframe.packs.topic_file import sheet_rows
from negframe.packs.workbooks import is_workbook
from negframe.settings import FaultLog, Faults, quoted
from negframe.tables.batch import notify
from negframe.tables.columns import fold
from negframe.tables.dialect import DELIMITERS, SEPARATOR_LINE, Dialect

MAX_BYTES = 50_000_000
PATTERN = "pattern:"  # starts a term that is written in the packs' notation
_TITLE_ROWS = 5
_BULLET = re.compile(r"^[-*•]\s+")
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t] *)"(?:[^"]|"")*$')


class Term(NamedTuple):
    label: str  # empty for a term that stands for itself
    text: str
    where: str


class _Header(NamedTuple):
    row: int
    width: int
    label: int | None
    terms: list[int]


def _header(rows: Sequence[Row], names: Columns) -> _Header | None:
    terms, concepts = set(map(fold, names.term)), set(map(fold, names.concept))
    labels = list(map(fold, (*names.label, *names.concept, *names.topic)))
    known = {*terms, *labels, *map(fold, (*names.other, *names.text))}
    for row, (line, cells) in enumerate(rows[:_TITLE_ROWS]):
        found = [fold(cell) for cell in cells]
        filled = [place for place, name in enumerate(found) if name]
        listed = [place for place in filled if found[place] in terms]
        named = sorted((labels.index(found[p]), p) for p in filled if found[p] in labels)
        if len(filled) == 1:  # only a gap tells a title from the terms "preterm" and "term"
            is_first = row == 0 or (row == 1 and line > rows[0][0] + 1)
            if is_first and found[filled[0]] in terms | concepts:
                return _Header(row, len(cells), None, filled)
        elif sum(name in known for name in found) > 1 or (row == 0 and 0 in listed):
            label = named[0][1] if named else None
            if label is None and len(listed) > 1:
                label = listed.pop(0)  # term,synonyms
            listed = listed or [place for place in filled if place != label][:1]
            return _Header(row, len(cells), label, listed)
    return None


def _tight(delimiter: str) -> re.Pattern[str]:
    """A separator that is surely one: not that of "diabetes, type 2" or "2,3-DPG"."""
    escaped = re.escape(delimiter)
    return re.compile(escaped if delimiter == "\t" else rf"{escaped}(?! )(?!(?<=\d,)\d)")


def _split(line: str, delimiter: str, tight: re.Pattern[str], in_table: bool) -> list[str]:
    if line.lower().startswith(PATTERN):
        return [line.rstrip(delimiter)]
    if line.startswith('"') or re.search(rf'{re.escape(delimiter)} *"', line):
        return next(Dialect(delimiter, is_spaced=True).rows([line])).cells
    cells = tight.split(line)
    return line.split(delimiter) if in_table and len(cells) == 1 else cells


def _text_rows(text: str, path: Path, names: Columns) -> list[Row]:
    lines = [
        (number, _BULLET.sub("", line.strip(" ")))
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip() and not line.startswith("# ") and not SEPARATOR_LINE.fullmatch(line)
    ]
    for number, line in lines:
        if line.count('"') % 2 and _OPEN_QUOTE.search(line):
            advice = "close its quote, or take the line break out"
            raise Faults([f"{path}:{number}: a cell runs over several lines; {advice}."])
    # The bars of a pattern are no separators.
    plain = [line.lower().partition(PATTERN)[0] for _, line in lines]

    def rows_by(delimiter: str, in_table: bool, count: int | None = None) -> list[Row]:
        tight = _tight(delimiter)
        cells = ((n, _split(line, delimiter, tight, in_table)) for n, line in lines[:count])
        return [(n, row) for n, each in cells if any(row := [cell.strip() for cell in each])]

    def merit(delimiter: str) -> tuple[int, int, int]:
        header = _header(rows_by(delimiter, True, _TITLE_ROWS), names)
        sure = sum(map(bool, map(_tight(delimiter).search, plain)))
        return header.width if header else 0, sure, sum(delimiter in line for line in plain)

    (width, sure, rows), _, delimiter = max((merit(d), -n, d) for n, d in enumerate(DELIMITERS))
    if width == 1:
        return rows_by("\t", False)
    in_table = width > 1 or (rows > 1 and 2 * rows > len(lines))
    if not width and rows > sure and not (in_table and sure):
        example = next(
            n for n, line in lines if delimiter in line and not _tight(delimiter).search(line)
        )
        reading = "a label and its terms" if in_table else "one term"
        other = "term" if in_table else f"label{delimiter}term"
        notify(
            f"{path}:{example}: a line with {delimiter!r} in it is read as {reading}. "
            f"If that is wrong, start the file with the header {other}."
        )
    return rows_by(delimiter, in_table)


def _terms(rows: list[Row], names: Columns, path: Path, faults: list[str]) -> Iterator[Term]:
    header = _header(rows, names)
    for line, cells in rows[header.row + 1 :] if header else rows:
        if not header:
            label, *listed = cells
        elif cells == rows[header.row][1]:
            continue
        else:
            label = "" if header.label is None else "".join(cells[header.label : header.label + 1])
            # Cells past the header's last are further terms.
            listed = [c for n, c in enumerate(cells) if n in header.terms or n >= header.width]
        listed, where = list(filter(None, listed)), f"{path}:{line}"
        if not (label or listed):
            faults.append(f"{where}: the row of {quoted(next(filter(None, cells)))} has no term.")
        elif listed:
            yield from (Term(label, term, where) for term in listed)
        else:
            yield Term("", label, where)


def read_terms(path: Path, settings: PackSettings) -> list[Term]:
    data, names, faults = read_limited(path, MAX_BYTES), settings.columns, FaultLog()
    if is_workbook(data):
        rows = list(sheet_rows(path))
    else:
        rows = _text_rows(as_text(data, path, settings.text.legacy_encodings), path, names)
    terms = list(_terms(rows, names, path, faults))
    if not (terms or faults):
        faults.append(f"{path}: has no terms; write one a line, or rows of label,term.")
    if faults:
        raise Faults(faults)
    return terms

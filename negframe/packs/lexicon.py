"""Lexicon files: rows of a term, its weight and, optionally, its weight when negated."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from negframe.errors import NegframeError
from negframe.files import decode
from negframe.settings import located, to_number

MAX_LEXICON_BYTES = 20_000_000
MAX_WEIGHT = 100
_COLUMNS = ("term", "weight", "negated")


class Sheet(NamedTuple):
    """A lexicon file, unparsed. An entry of a higher `level` overrides one of a lower."""

    path: Path
    data: bytes
    level: int


class Entry(NamedTuple):
    term: str
    weight: float
    negated: float | None
    level: int


def _numbers(cells: Sequence[str]) -> list[float | None] | None:
    with suppress(ValueError):
        return [to_number(cell) if cell else None for cell in cells]
    return None


def _rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    rows = ((reader.line_num, [cell.strip() for cell in row]) for row in reader)
    return [(line, row) for line, row in rows if any(row) and not row[0].startswith("# ")]


def _table(sheet: Sheet, encodings: Sequence[str]) -> list[tuple[int, list[str]]]:
    """The rows under the header, with their cells in the order of `_COLUMNS`."""
    text = decode(sheet.data, sheet.path, encodings).removeprefix("\ufeff")
    # A tie goes to the semicolon, because in "good;1,5" the comma is a decimal one.
    rows = max(
        (_rows(text, delimiter) for delimiter in "\t;,"),
        key=lambda rows: sum(len(row) > 1 for _, row in rows),
    )
    first = next((i for i, (_, row) in enumerate(rows) if len(list(filter(None, row))) > 1), 0)
    header = [cell.lower() for cell in rows[first][1]] if rows else []
    if {"term", "weight"} <= set(header):
        order = [header.index(name) for name in _COLUMNS if name in header]
        return [
            (line, [(row + [""] * len(header))[i] for i in order] + row[len(header) :])
            for line, row in rows[first + 1 :]
        ]
    is_header = len(header) > 1 and not any(map(str.isdigit, "".join(header)))
    return rows[first + 1 :] if is_header and len(rows) > first + 1 else rows


def read_entries(sheet: Sheet, encodings: Sequence[str], faults: list[str]) -> list[Entry]:
    try:
        rows = _table(sheet, encodings)
    except (csv.Error, NegframeError) as error:
        faults.append(f"{sheet.path}: cannot be read as a table: {error}")
        return []
    if not rows:
        faults.append(f"{sheet.path}: has no entries; write rows of term,weight.")
    entries = []
    for line, (term, *cells) in rows:
        where = f"{sheet.path}:{line}"
        weight, negated = _numbers([*cells, "", ""][:2]) or (None, None)
        if not term or weight is None or any(cells[2:]):
            found = ", ".join(repr(cell) for cell in [term, *cells])
            faults.append(f"{where}: expected a term, a number and perhaps a second, not {found}.")
        elif max(abs(weight), abs(negated or 0)) > MAX_WEIGHT:
            faults.append(f"{where}: the weight of {term!r} is too large; -3 to 3 is usual.")
        else:
            entries.append(Entry(located(term, where), weight, negated, sheet.level))
    return entries

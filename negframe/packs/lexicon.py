"""Lexicon files: rows of a term, its weight and, optionally, its weight when negated."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from negframe.packs.documents import as_text
from negframe.settings import Faults, located, nearest, quoted, to_number

MAX_LEXICON_BYTES = 20_000_000
MAX_WEIGHT = 100
USUAL_WEIGHT = 3
_COLUMNS = ("term", "weight", "negated")
_COMMENT = re.compile(r"^(#( .*)?|sep=.)\r?$", re.MULTILINE)
_SAMPLE = 50  # rows that decide the separator and the header

Row = tuple[int, list[str]]  # its first line, and its cells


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


def _number(cell: str) -> float | None:
    with suppress(ValueError):
        return to_number(cell)
    return None


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for row in reader:
        cells = [cell.strip() for cell in row]
        if any(cells) and not cells[0].startswith("# "):
            yield line, cells
        line = reader.line_num + 1


def _delimiter(text: str) -> str:
    """The first that sets a weight apart in most rows: in "good;1,5" the comma is a decimal one."""
    shares = {}
    for delimiter in "\t;,":
        rows = [cells for _, cells in islice(_rows(text, delimiter), _SAMPLE)]
        if any(map(_is_named, rows)):
            return delimiter
        shares[delimiter] = sum(any(_number(c) is not None for c in row[1:]) for row in rows)
    most = max(shares.values())
    return next((d for d, share in shares.items() if 2 * share >= most > 0), ",")


def _is_named(cells: list[str]) -> bool:
    return {"term", "weight"} <= {cell.lower() for cell in cells}


def _under_header(rows: list[Row], path: Path, faults: list[str]) -> list[Row]:
    """The records, with their cells in the order of `_COLUMNS` and then any that have no column."""
    start = next((i for i, (_, cells) in enumerate(rows[:_SAMPLE]) if _is_named(cells)), None)
    if start is None:
        # A header in other words is the first row of several cells, if it holds no digit.
        first = next((i for i, (_, cells) in enumerate(rows) if any(cells[1:])), 0)
        has_header = len(rows) > first + 1 and not re.search(r"\d", "".join(rows[first][1]))
        return rows[first + 1 :] if has_header and any(rows[first][1][1:]) else rows
    line, names = rows[start]
    header = [name.lower() for name in names]
    missing = [name for name in _COLUMNS if name not in header]
    for name in dict.fromkeys(header):
        if name not in _COLUMNS and (hint := nearest(name, missing)):
            faults.append(f"{path}:{line}: unknown column {quoted(name)}.{hint}")
        elif name in _COLUMNS and header.count(name) > 1:
            faults.append(f"{path}:{line}: the column {name!r} is repeated.")
    width = max(index for index, name in enumerate(header) if name) + 1
    records = []
    for line, cells in rows[start + 1 :]:
        if cells != names:  # files that were joined repeat their header
            named = dict(zip(header, cells, strict=False))
            records.append((line, [named.get(name, "") for name in _COLUMNS] + cells[width:]))
    return records


def _problem(term: str, cells: list[str], delimiter: str) -> str | None:
    """What is wrong with a row, to follow its term in a message."""
    weight, negated, *extra = [*cells, "", ""]
    if "\n" in term or "\r" in term:
        return "runs over several lines; close its quote"
    if not term or not weight:
        return "needs both a term and a weight, such as good,2"
    for cell in filter(None, (weight, negated)):
        if (number := _number(cell)) is None:
            return f"has the weight {quoted(cell)}, which is no number"
        if abs(number) > MAX_WEIGHT:
            return f"has the weight {cell}; the limit is {MAX_WEIGHT}, and -3 to 3 is usual"
    hint = "; write a decimal as 1.5, and put a term that holds a comma in quotes"
    if any(extra):
        return f"has a cell too many, {quoted(next(filter(None, extra)))}{hint}"
    whole = delimiter == "," and re.fullmatch(r"[-+−]?\d,\d+", f"{weight},{negated}")
    if whole and int(negated) > USUAL_WEIGHT >= abs(to_number(weight)):
        return f"seems to have a decimal comma; write {weight}.{negated} or {weight},{negated}.0"
    return None


def read_entries(sheet: Sheet, encodings: Sequence[str], faults: list[str]) -> list[Entry]:
    if sheet.data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        faults.append(f"{sheet.path}: is a workbook or an archive; save it as CSV.")
        return []
    try:
        text = _COMMENT.sub("", as_text(sheet.data, sheet.path, encodings))
        delimiter = _delimiter(text)
        rows = _under_header(list(_rows(text, delimiter)), sheet.path, faults)
    except Faults as error:
        faults += error.faults
        return []
    except csv.Error as error:
        faults.append(
            f"{sheet.path}: cannot be read as a table, perhaps for an open quote: {error}."
        )
        return []
    if not rows:
        faults.append(f"{sheet.path}: has no entries; write rows of term,weight.")
    entries = []
    for line, (term, *cells) in rows:
        where = f"{sheet.path}:{line}"
        if problem := _problem(term, cells, delimiter):
            faults.append(f"{where}: the row of {quoted(term)} {problem}.")
        else:
            negated = to_number(cells[1]) if any(cells[1:]) else None
            entries.append(Entry(located(term, where), to_number(cells[0]), negated, sheet.level))
    return entries

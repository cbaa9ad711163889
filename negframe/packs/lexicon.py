"""Lexicon files: rows of a term, its weight and, optionally, its weight when negated."""

import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from negframe.packs.documents import as_text, read_limited
from negframe.packs.foreign import foreign_trait
from negframe.packs.workbooks import is_workbook, sheet_texts
from negframe.settings import Faults, located, nearest, quoted, to_number

if TYPE_CHECKING:  # most loads take a compiled pack from the cache, and parse no lexicon
    from negframe.tables import dialect

MAX_LEXICON_BYTES = 20_000_000
MAX_WEIGHT = 100
USUAL_WEIGHT = 3
_COLUMNS = ("term", "weight", "negated")
_COMMENT = re.compile(r"^(#( .*)?|sep=.)\r?$", re.MULTILINE)
_SAMPLE = 50  # rows that decide the separator and the header
_NEEDS_BOTH = "needs both a term and a weight, such as good,2"
_FEW = 2  # faulty rows that are listed one by one, where an added file has no sound one
_IMPORT = "If it is a published lexicon, convert it with `negframe lexicon import`."

Row = tuple[int, list[str]]  # its first line, and its cells


class Sheet(NamedTuple):
    """A lexicon file, unparsed. An entry of a higher `level` overrides one of a lower."""

    path: Path
    data: bytes
    level: int
    is_added: bool = False  # to a pack, as by --lexicon, so it may be in anyone's format


class Entry(NamedTuple):
    term: str
    weight: float
    negated: float | None
    level: int


def added_sheet(path: Path, level: int) -> Sheet:
    """A file that a user adds to a pack. A workbook becomes text, which a model can store."""
    if is_workbook(data := read_limited(path, MAX_LEXICON_BYTES)):
        data, *others = (texts := sheet_texts(data, path)).values()
        if others:
            raise Faults([
                f"{path}: has the sheets {', '.join(map(quoted, texts))}; keep one, or convert "
                "it with `negframe lexicon import`."
            ])  # fmt: skip
    return Sheet(path, data, level, is_added=True)


def number_in(cell: str) -> float | None:
    with suppress(ValueError):
        return to_number(cell)
    return None


def filled_rows(rows: Iterable["dialect.Row"]) -> Iterator[Row]:
    """Without blank rows, comments or spare spaces."""
    for row in rows:
        cells = [cell.strip() for cell in row.cells]
        if any(cells) and not cells[0].startswith("# "):
            yield row.line, cells


def _merit(reading: "dialect.Dialect", rows: Iterable["dialect.Row"]) -> tuple[float, ...]:
    """A header of known names, or else the share of entries with a weight, or else the comma."""
    head = list(islice(filled_rows(rows), _SAMPLE))
    if any(_is_named(cells) for _, cells in head):
        return (math.inf,)
    entries = _under_header(head, Path(), [])
    weighed = sum(any(number_in(cell) is not None for cell in cells[1:]) for _, cells in entries)
    return (weighed / len(entries),) if weighed else (0, reading.delimiter == ",")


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
    if "\n" in term or "\r" in term:
        return "runs over several lines; close its quote"
    return _weight_problem(delimiter, *cells) if term and cells else _NEEDS_BOTH


@lru_cache(1024)  # a lexicon has few different weights
def _weight_problem(delimiter: str, weight: str, negated: str = "", *extra: str) -> str | None:
    if not weight:
        return _NEEDS_BOTH
    for cell in filter(None, (weight, negated)):
        if (number := number_in(cell)) is None:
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


def sheet_lines(sheet: Sheet, encodings: Sequence[str]) -> list[str]:
    """A file's lines, of which its comments are left blank."""
    if is_workbook(sheet.data):
        raise Faults([f"{sheet.path}: is a workbook or an archive; save it as CSV."])
    text = _COMMENT.sub("", as_text(sheet.data, sheet.path, encodings))
    return io.StringIO(text, newline="").readlines()


def _refusal(sheet: Sheet, rows: list[Row], records: list[Row]) -> str | None:
    """Why an added file would be misread. One that names all three columns means what it says."""
    header = next((cells for _, cells in rows[:_SAMPLE] if _is_named(cells)), [])
    if not sheet.is_added or "negated" in map(str.lower, header):
        return None
    titles = rows[: len(rows) - len(records)]
    names = _COLUMNS[:2] if header else titles[-1][1] if titles else []
    second, third = "".join(names[1:2]), "".join(names[2:3])
    if trait := foreign_trait([cells for _, cells in records], second, third):
        return (
            f"{sheet.path}: {trait}. Convert it with `negframe lexicon import` or, if it is meant "
            "as it stands, give it the header term,weight,negated."
        )
    return None


def read_entries(sheet: Sheet, encodings: Sequence[str], faults: list[str]) -> list[Entry]:
    from negframe.tables.dialect import guess_dialect

    try:
        lines = sheet_lines(sheet, encodings)
    except Faults as error:
        faults += error.faults
        return []
    reading = guess_dialect(lines, _merit, is_spaced=True)
    rows = list(filled_rows(reading.rows(lines)))
    records = _under_header(rows, sheet.path, faults)
    if not records:
        faults.append(f"{sheet.path}: has no entries; write rows of term,weight.")
    entries, problems, path = [], [], str(sheet.path)
    for line, (term, *cells) in records:
        where = f"{path}:{line}"
        if problem := _problem(term, cells, reading.delimiter):
            problems.append(f"{where}: the row of {quoted(term)} {problem}.")
        else:
            negated = to_number(cells[1]) if any(cells[1:]) else None
            entries.append(Entry(located(term, where), to_number(cells[0]), negated, sheet.level))
    few = _FEW if sheet.is_added and not entries else _SAMPLE
    if len(problems) > max(len(entries), few):  # the file is at fault, and not its rows
        problems, entries = [f"{problems[0]} Most rows are as faulty. {_IMPORT}"], []
    elif not problems and (refusal := _refusal(sheet, rows, records)):
        problems, entries = [refusal], []
    for problem in problems:
        faults.append(problem)
    return entries


def point_to_import(sheets: Iterable[Sheet], faults: list[str]) -> None:
    """Add to the first fault in the rows of each added file that there is a converter."""
    for sheet in (sheet for sheet in sheets if sheet.is_added):
        in_row = re.compile(rf"{re.escape(str(sheet.path))}:\d+: (?!.*lexicon import)")
        if own := [index for index, text in enumerate(faults) if in_row.match(text)]:
            faults[own[0]] += f" {_IMPORT}"

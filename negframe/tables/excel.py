"""Reading the table in an Excel workbook, a row at a time."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice, zip_longest
from typing import IO, Any, NamedTuple

import numpy as np
from openpyxl.utils import get_column_letter

from negframe.errors import NegframeError, unknown
from negframe.files import unpacked_size
from negframe.tables.batch import Batch, ReadOptions, as_string, in_groups, notify
from negframe.tables.columns import fold, label_names, text_names
from negframe.tables.header import HEAD_ROWS, Header, filled, find_header
from negframe.tables.intruders import Flags, Intruders
from negframe.tables.rivals import likely_text
from negframe.tables.source import Source
from negframe.tables.workbook import Area, Extras, Workbook

MAX_UNPACKED = 1_000_000_000  # bytes
Row = list[Any]


class _Table(NamedTuple):
    sheet: Any
    head: list[list[str]]  # the first rows, as text
    header: Header


@contextmanager
def opened_workbook(stream: IO[bytes], name: str) -> Iterator[Workbook]:
    try:
        with zipfile.ZipFile(stream) as archive:
            if unpacked_size(archive) > MAX_UNPACKED:
                raise NegframeError(
                    f"{name} unpacks to over {MAX_UNPACKED:,} bytes; save it as CSV."
                )
        # Its warnings are about styles and extensions, which are not read.
        warnings.filterwarnings("ignore", module="openpyxl")
        book = Workbook(stream)
        book.read()
        yield book
    except NegframeError:
        raise
    except Exception as error:  # openpyxl lets the errors of its ZIP and XML parsers through
        raise NegframeError(f"{name} is damaged, or is not an Excel workbook ({error}).") from error


def read_excel(source: Source) -> Iterator[Batch]:
    with opened_workbook(source.stream, source.name) as book:
        yield from _read_book(source, book)


def _read_book(source: Source, book: Workbook) -> Iterator[Batch]:
    sheets = wanted_sheets(book, source.options.sheet, source.name)
    heads = [(sheet, head) for sheet in sheets if (head := _head(book.rows(sheet)))]
    tables = [_Table(sheet, head, find_header(head, source.options)) for sheet, head in heads]
    if not tables:
        for sheet in sheets:
            _check_formulas(source, book.extras(sheet.title), Header(0, []))
        return
    sheet, head, header = _choose(source, tables)
    extras = book.extras(sheet.title)
    _check_formulas(source, extras, header)
    header.announce(head, f"{source.name}, row {header.index + 1}", source.options)
    batches = _batches(source, _records(source, book.rows(sheet), header, extras), header)
    yield from Intruders(header, head, source.options).sifted(batches)


def _batches(
    source: Source, records: Iterator[tuple[int, tuple[Row, list[Area]]]], header: Header
) -> Iterator[tuple[Batch, Flags]]:
    """Each with which of its rows follow a blank one."""
    last = header.first_record
    for places, group in in_groups(records, lambda: source.characters_read):
        rows = [row for row, _ in group]
        names = header.names(max(map(len, [header.cells, *rows])))
        fields = _fields(header, rows)
        links = {
            (index, names[area.column]): area.link
            for index, (_, linked) in enumerate(group)
            for area in linked
            if names[area.column] in fields
        }
        is_apart, last = np.diff(places, prepend=last) > 1, places[-1]
        yield Batch(source.name, places, fields, unit="row", uniform=False, links=links), is_apart


def wanted_sheets(book: Workbook, wanted: str | None, name: str) -> list[Any]:
    """The one with this title or number, or else all that are visible."""
    sheets = book.wb.worksheets
    if wanted is None:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if fold(sheet.title) == fold(wanted)]
    exact = [sheet for sheet in named if sheet.title == wanted]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]
    if not (named or numbered):
        titles = [sheet.title for sheet in sheets]
        raise NegframeError(f"{name}: {unknown('sheet', wanted, titles)}")
    return (exact or named or numbered)[:1]


def _head(rows: Iterator[Row]) -> list[list[str]]:
    """The first rows as text, or nothing if the sheet is blank."""
    head: list[list[str]] = []
    count = 0
    for row in rows:
        # A million empty rows may be stored for their style alone.
        head.append([] if row.count(None) == len(row) else list(map(as_string, row)))
        count += bool(filled(head[-1]))
        if count == HEAD_ROWS:
            break
    return head if count else []


def _choose(source: Source, tables: list[_Table]) -> _Table:
    if len(tables) == 1:
        return tables[0]
    ranks = [_rank(table, source.options) for table in tables]
    best = [table for table, rank in zip(tables, ranks, strict=True) if rank == max(ranks)]
    if len(best) > 1:
        titles = ", ".join(repr(table.sheet.title) for table in best)
        raise NegframeError(
            f"{source.name}: more than one sheet could hold the texts. "
            f"Choose with --sheet among: {titles}."
        )
    others = [table.sheet.title for table in tables if table is not best[0]]
    notify(f"{source.name}: reading sheet {best[0].sheet.title!r}; --sheet chooses among {others}.")
    return best[0]


def _rank(table: _Table, options: ReadOptions) -> tuple[bool, bool, bool, bool]:
    """Whether a sheet has the column asked for, a table of texts, any texts, and any records."""
    fields = _fields(table.header, table.head[table.header.first_record :])
    text = likely_text(fields, options)
    return (
        any(fold(name) in map(fold, fields) for name in options.first_text_names),
        text is not None and (text.is_named or len(fields) > 1),
        text is not None,
        any(map(any, fields.values())),
    )


def _check_formulas(source: Source, extras: Extras, header: Header) -> None:
    """A formula with no saved value is let pass only in a column that is sure to go unused."""
    options = source.options
    texts = {fold(options.text_column)} if options.text_column else text_names(options)
    needed = texts | label_names(options) | set(map(fold, options.asked_names))
    names = header.names(max([len(header.cells), *(column + 1 for column in extras.unsaved)]))
    spellings = [{fold(name), str(position)} for position, name in enumerate(names, 1)]
    is_text_named = any(texts & spelt for spelt in spellings)
    passed = []
    for column, rows in sorted(extras.unsaved.items()):
        if row := next((row for row in rows if row > header.index), None):
            cell = f"{get_column_letter(column + 1)}{row}"
            if not is_text_named or needed & spellings[column]:
                raise NegframeError(
                    f"{source.name}, cell {cell}: the formula has no saved value. Open the "
                    "workbook in a spreadsheet program and save it, so that it is calculated."
                )
            passed.append(repr(names[column]))
    if passed:
        notify(
            f"{source.name}: formulas in {', '.join(passed)} have no saved value; to keep their "
            "results, open the workbook in a spreadsheet program and save it."
        )


def _records(
    source: Source, values: Iterator[Row], header: Header, extras: Extras
) -> Iterator[tuple[int, tuple[Row, list[Area]]]]:
    """The rows that are not blank, with their links. A merged cell has its value in each."""
    merges = [area for area in extras.merged if area.first_row > header.first_record]
    rows = zip(count(1), values, _by_row(merges), _by_row(extras.links))
    above: dict[int, Any] = {}  # the value of the latest merged cell in each column
    for number, row, merged, linked in islice(rows, header.first_record, None):
        cells = [value if type(value) is str else as_string(value) for value in row]
        text = "".join(cells).strip()
        for area in merged:
            row += [None] * (area.column + 1 - len(row))
            if area.first_row == number:
                above[area.column] = row[area.column]
            row[area.column] = above[area.column]
        if text:
            source.characters_read += len(text)
            yield number, (row, linked and [area for area in linked if area.column < len(row)])


def _by_row(areas: list[Area]) -> Iterator[list[Area]]:
    """The areas that reach into row 1, then row 2, and so on."""
    waiting, current = sorted(areas, reverse=True), list[Area]()
    for row in count(1):
        current = [area for area in current if area.last_row >= row] if current else []
        while waiting and waiting[-1].first_row <= row:
            current.append(waiting.pop())
        yield current


def _fields(header: Header, rows: list[list[Any]]) -> dict[str, Any]:
    """The columns that have a name or a value."""
    columns = list(zip_longest(header.cells, *rows))
    return {
        name: column[1:]
        for name, column in zip(header.names(len(columns)), columns, strict=True)
        if any(value not in (None, "") for value in column)
    }

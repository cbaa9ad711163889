"""Excel workbooks, read and written a row at a time."""

import datetime
import io
import math
import re
import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice, zip_longest
from typing import Any, BinaryIO

from negframe.errors import NegframeError, unknown
from negframe.tables.batch import Batch, as_string, as_values, in_groups, notify
from negframe.tables.columns import fold
from negframe.tables.header import HEAD_ROWS, Header, filled, find_header
from negframe.tables.source import Source

MAX_UNPACKED = 1_000_000_000  # bytes
MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
EXACT_DIGITS = 15  # Excel rounds longer numbers
TIME_FORMATS = {
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.date: "yyyy-mm-dd",
    datetime.time: "hh:mm:ss",
}
_ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-F]|005F)_")


def read_excel(source: Source) -> Iterator[Batch]:
    import openpyxl

    try:
        with zipfile.ZipFile(source.stream) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise NegframeError(
                    f"{source.name} unpacks to over {MAX_UNPACKED:,} bytes; save it as CSV."
                )
        # Its warnings are about styles and extensions, which are not read.
        warnings.filterwarnings("ignore", module="openpyxl")
        book = openpyxl.load_workbook(source.stream, read_only=True, data_only=True)
        yield from _read_sheet(source, book.worksheets)
    except NegframeError:
        raise
    except Exception as error:  # openpyxl lets the errors of its ZIP and XML parsers through
        raise NegframeError(
            f"{source.name} is damaged, or is not an Excel workbook ({error})."
        ) from error


def _read_sheet(source: Source, sheets: list[Any]) -> Iterator[Batch]:
    tables = [(sheet, head) for sheet in _wanted(source, sheets) if (head := _head(sheet))]
    if not tables:
        return
    found = [(sheet, head, find_header(head, source.options)) for sheet, head in tables]
    sheet, head, header = max(found, key=lambda table: table[2].known)
    if others := [other.title for other, _ in tables if other is not sheet]:
        notify(f"{source.name}: reading sheet {sheet.title!r}; --sheet chooses among {others}.")
    header.announce(head, f"{source.name}, row {header.index + 1}", source.options)

    def records() -> Iterator[tuple[int, list[Any]]]:
        for number, row in islice(enumerate(_rows(sheet), 1), header.first_record, None):
            if text := "".join(map(as_string, row)).strip():
                source.characters_read += len(text)
                yield number, row

    for places, rows in in_groups(records(), lambda: source.characters_read):
        yield Batch(source.name, places, _fields(header, rows), unit="row", uniform=False)


def _wanted(source: Source, sheets: list[Any]) -> list[Any]:
    wanted = source.options.sheet
    if wanted is None:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if fold(sheet.title) == fold(wanted)]
    exact = [sheet for sheet in named if sheet.title == wanted]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]
    if not (named or numbered):
        titles = [sheet.title for sheet in sheets]
        raise NegframeError(f"{source.name}: {unknown('sheet', wanted, titles)}")
    return (exact or named or numbered)[:1]


def _head(sheet: Any) -> list[list[str]]:
    """The first rows as text, or nothing if the sheet is blank."""
    head: list[list[str]] = []
    count = 0
    for row in _rows(sheet):
        head.append(list(map(as_string, row)))
        count += bool(filled(head[-1]))
        if count == HEAD_ROWS:
            break
    return head if count else []


def _rows(sheet: Any) -> Iterator[list[Any]]:
    sheet.reset_dimensions()  # some programs store too small a size, which would hide rows
    return ([_value(cell) for cell in row] for row in sheet.iter_rows())


def _value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return _ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), value)
    if type(value) is int and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))  # a code that is shown as 007
    if isinstance(value, datetime.datetime) and "h" not in cell.number_format.lower():
        return value.date() if value.time() == datetime.time() else value
    return value


def _fields(header: Header, rows: list[list[Any]]) -> dict[str, Any]:
    """The columns that have a name or a value."""
    columns = list(zip_longest(header.cells, *rows))
    return {
        name: column[1:]
        for name, column in zip(header.names(len(columns)), columns, strict=True)
        if any(value not in (None, "") for value in column)
    }


def write_excel(batches: Iterable[Batch], file: BinaryIO) -> None:
    import xlsxwriter

    # Zipped in memory: after a failed write, ZipFile would try the file again as it is collected.
    packed = io.BytesIO()
    with tempfile.TemporaryDirectory() as scratch:
        book = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch})
        book.use_zip64()
        sheet = _Sheet(book)
        try:
            for batch in batches:
                sheet.append(batch)
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from error
        finally:
            sheet.cells.row_data_fh.close()
    file.write(packed.getbuffer())


class _Sheet:
    """A worksheet in which text is always stored as text."""

    def __init__(self, book: Any) -> None:
        self.cells = book.add_worksheet("negframe")
        self.bold, self.plain = book.add_format({"bold": True}), book.add_format()
        self.times = {kind: book.add_format({"num_format": f}) for kind, f in TIME_FORMATS.items()}
        self.row = 0

    def append(self, batch: Batch) -> None:
        columns = batch.columns()
        if self.row + len(batch) >= MAX_ROWS or len(columns) > MAX_COLUMNS:
            raise NegframeError(
                f"an Excel sheet holds {MAX_ROWS:,} rows of {MAX_COLUMNS:,} columns; "
                "write .csv or .parquet instead."
            )
        if not self.row:
            self.cells.freeze_panes(1, 0)
            for position, name in enumerate(columns):
                width = 60 if name in (batch.text_column, "negations") else max(len(name) + 4, 12)
                self.cells.set_column(position, position, width)
                self._write_text(position, name, self.bold)
        for index, row in enumerate(zip(*map(as_values, columns.values()), strict=True)):
            self.row += 1
            for position, value in enumerate(row):
                if not self._write(position, value):
                    raise NegframeError(
                        f"{batch.where(index)}: {list(columns)[position]!r} is longer than the "
                        f"{MAX_CELL:,} characters of an Excel cell; write .csv or .jsonl instead."
                    )
        self.cells.autofilter(0, 0, self.row, len(columns) - 1)

    def _write(self, position: int, value: Any) -> bool:
        """Write one cell, and say whether it fitted."""
        if isinstance(value, bool):
            self.cells.write_boolean(self.row, position, value)
        elif isinstance(value, int | float | Decimal) and _is_exact(value):
            self.cells.write_number(self.row, position, value)
        elif type(value) in self.times and _is_excel_time(value):
            self.cells.write_datetime(self.row, position, value, self.times[type(value)])
        elif text := as_string(value):
            self._write_text(position, text, self.plain)
            return len(text) <= MAX_CELL
        return True

    def _write_text(self, position: int, text: str, style: Any) -> None:
        text = text.encode("utf-8", "backslashreplace").decode()
        if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for XML
            self.cells.write_rich_string(self.row, position, "<", style, text[1:])
        else:
            self.cells.write_string(self.row, position, text, style)


def _is_exact(number: int | float | Decimal) -> bool:
    if isinstance(number, float):
        return math.isfinite(number)
    return len(Decimal(number).as_tuple().digits) <= EXACT_DIGITS


def _is_excel_time(value: Any) -> bool:
    """Excel has no time zones, and no year before 1900."""
    return not getattr(value, "tzinfo", None) and getattr(value, "year", 1901) > 1900

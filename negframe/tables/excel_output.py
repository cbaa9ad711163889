"""Writing an Excel workbook, a row at a time."""

import datetime
import io
import math
import re
import tempfile
import warnings
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, BinaryIO

from negframe.errors import NegframeError
from negframe.tables.batch import Batch, as_string, as_values, notify

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
EXACT_DIGITS, MAX_EXPONENT = 15, 307  # Excel rounds longer numbers, and has none larger
TIME_FORMATS = {
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.date: "yyyy-mm-dd",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}
_WIDE = ("negations", "contexts", "aspects", "complained about", "praised")
_WEB_OR_MAIL = re.compile("(?:https?|ftps?)://|mailto:")


def write_excel(batches: Iterable[Batch], file: BinaryIO, further: Iterable[Batch] = ()) -> None:
    """Each of `further` is asked for after the batches, and gets a sheet named by its source."""
    import xlsxwriter

    # Zipped in memory: after a failed write, ZipFile would try the file again as it is collected.
    packed = io.BytesIO()
    with tempfile.TemporaryDirectory() as scratch:
        book = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch})
        book.use_zip64()
        sheet = _Sheet(book, "negframe")
        try:
            for batch in batches:
                sheet.append(batch)
            for batch in further:
                _Sheet(book, batch.source).append(batch)
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from error
        finally:
            for cells in book.worksheets():
                cells.row_data_fh.close()
    file.write(packed.getbuffer())
    if sheet.lost_links:
        notify(
            f"{sheet.lost_links:,} link(s) are written as their text alone: only web and mail "
            "links are kept, as many and as long as Excel allows."
        )


class _Sheet:
    """A worksheet in which text is always stored as text."""

    def __init__(self, book: Any, name: str) -> None:
        self.cells = book.add_worksheet(name)
        self.bold, self.plain = book.add_format({"bold": True}), book.add_format()
        self.linked = book.get_default_url_format()
        self.times = {kind: book.add_format({"num_format": f}) for kind, f in TIME_FORMATS.items()}
        self.row = self.lost_links = 0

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
                is_wide = name in batch.text_columns or name.endswith(_WIDE)
                width = 60 if is_wide else max(len(name) + 4, 12)
                self.cells.set_column(position, position, width)
                if not self._write(position, name, self.bold):
                    raise _too_long(batch.source, f"the name of column {position + 1}")
        names = [*batch.fields, *batch.results]
        links = {(index, names.index(name)): link for (index, name), link in batch.links.items()}
        for index, row in enumerate(zip(*map(as_values, columns.values()), strict=True)):
            self.row += 1
            for position, value in enumerate(row):
                link = links.get((index, position))
                style = self.linked if link and self._link(position, link) else self.plain
                if not self._write(position, value, style):
                    raise _too_long(batch.where(index), repr(names[position]))
        self.cells.autofilter(0, 0, self.row, len(columns) - 1)

    def _link(self, position: int, link: str) -> bool:
        """Put a link on a cell that is about to be written, and say whether that could be done."""
        with warnings.catch_warnings(action="ignore"):  # they repeat the return value
            try:
                is_kept = _WEB_OR_MAIL.match(link) and not self.cells.write_url(
                    self.row, position, link
                )
            except ValueError:  # too long once it is escaped
                is_kept = False
        self.lost_links += not is_kept
        return bool(is_kept)

    def _write(self, position: int, value: Any, style: Any) -> bool:
        """Write one cell, and say whether it fitted."""
        if isinstance(value, bool):
            self.cells.write_boolean(self.row, position, value)
        elif isinstance(value, int | float | Decimal) and _is_exact(value):
            self.cells.write_number(self.row, position, value, style)
        elif type(value) in self.times and _is_excel_time(value):
            self.cells.write_datetime(self.row, position, value, self.times[type(value)])
        elif text := as_string(value):
            text = text.encode("utf-8", "backslashreplace").decode()
            return self.cells.write_string(self.row, position, text, style) == 0
        return True


def _too_long(where: str, what: str) -> NegframeError:
    return NegframeError(
        f"{where}: {what} is longer than the {MAX_CELL:,} characters of an Excel cell, where an "
        "emoji counts as two; write .csv or .jsonl instead."
    )


def _is_exact(number: int | float | Decimal) -> bool:
    if isinstance(number, float):
        return math.isfinite(number)
    exact = Decimal(number)
    return len(exact.as_tuple().digits) <= EXACT_DIGITS and abs(exact.adjusted()) <= MAX_EXPONENT


def _is_excel_time(value: Any) -> bool:
    """Excel has no time zones, no year before 1900 and no negative duration."""
    if isinstance(value, datetime.timedelta):
        return value.days >= 0
    return not getattr(value, "tzinfo", None) and getattr(value, "year", 1901) > 1900

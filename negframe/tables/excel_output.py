"""Writing an Excel workbook.

XlsxWriter makes the workbook with empty sheets. It would take several microseconds for each
cell, so the rows are joined from whole columns here and put into those sheets.
"""

import io
import re
import shutil
import tempfile
import warnings
import zipfile
from collections.abc import Iterable
from typing import IO, Any, BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import xlsxwriter
from xlsxwriter.utility import xl_col_to_name, xl_range

from negframe.errors import NegframeError
from negframe.tables.arrays import from_numbers, from_strings, literal, utf8_of
from negframe.tables.batch import Batch, notify
from negframe.tables.excel_cells import (
    MAX_CELL,
    STYLED,
    STYLES,
    TooLong,
    cell_ends,
    joined,
    score_ends,
)

MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384  # Excel's own limits
_WIDE = ("negations", "contexts", "aspects", "complained about", "praised")
_WEB_OR_MAIL = re.compile("(?:https?|ftps?)://|mailto:")


def write_excel(batches: Iterable[Batch], file: BinaryIO, further: Iterable[Batch] = ()) -> None:
    """Each of `further` is asked for after the batches, and gets a sheet named by its source."""
    book = xlsxwriter.Workbook(frame := io.BytesIO(), {"in_memory": True})
    with tempfile.TemporaryFile() as rows:
        sheets = [sheet := _Sheet(book, "negframe", rows)]
        for batch in batches:
            sheet.append(batch)
        for batch in further:
            sheets.append(_Sheet(book, batch.source, io.BytesIO()))
            sheets[-1].append(batch)
        book.close()
        file.write(_packed(frame, sheets))
    if sheet.lost_links:
        notify(
            f"{sheet.lost_links:,} link(s) are written as their text alone: only web and mail "
            "links are kept, as many and as long as Excel allows."
        )


def _packed(frame: BinaryIO, sheets: list["_Sheet"]) -> memoryview:
    parts = {f"xl/worksheets/sheet{number}.xml": sheet for number, sheet in enumerate(sheets, 1)}
    # Zipped in memory: after a failed write, ZipFile would try the file again as it is collected.
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(frame) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=2) as target,
    ):
        for name in source.namelist():
            if name in parts:
                is_huge = parts[name].rows.tell() > zipfile.ZIP64_LIMIT // 2
                with target.open(name, "w", force_zip64=is_huge) as part:
                    parts[name].save(source.read(name).decode(), part)
            else:
                with target.open(name, "w") as part:
                    part.write(source.read(name))
    return packed.getbuffer()


class _Sheet:
    def __init__(self, book: Any, name: str, rows: IO[bytes]) -> None:
        self.frame, self.rows = book.add_worksheet(name), rows
        self.count = self.last_column = self.lost_links = 0
        # XlsxWriter saves the styles that are used, and numbers them in that order.
        for position, style in enumerate(STYLES.values()):
            self.frame.write_blank(0, position, None, book.add_format(style))

    def save(self, frame: str, part: IO[bytes]) -> None:
        """Write the XML that XlsxWriter made, with the rows in it."""
        start, end = re.split("(?s)<sheetData>.*</sheetData>", frame)
        area = xl_range(0, 0, max(self.count - 1, 0), self.last_column)
        part.write(re.sub('(?<=<dimension ref=")[^"]*', area, f"{start}<sheetData>").encode())
        self.rows.seek(0)
        shutil.copyfileobj(self.rows, part)
        part.write(f"</sheetData>{end}".encode())

    def append(self, batch: Batch) -> None:
        columns = batch.columns()
        if max(self.count, 1) + len(batch) > MAX_ROWS or len(columns) > MAX_COLUMNS:
            raise NegframeError(
                f"an Excel sheet holds {MAX_ROWS:,} rows of {MAX_COLUMNS:,} columns; "
                "write .csv or .parquet instead."
            )
        if not self.count:
            self._write_header(batch, list(columns))
        names, cells = [*batch.fields, *batch.results], list[pa.StringArray]()
        for name, column in zip(names, columns.values(), strict=True):
            is_score = len(cells) >= len(batch.fields) and isinstance(column, pa.DoubleArray)
            try:
                cells.append(score_ends(column) if is_score else cell_ends(column))
            except TooLong as error:
                raise _too_long(batch.where(error.args[0]), repr(name)) from None
        linked: dict[int, set[int]] = {}
        for (index, name), link in batch.links.items():
            if self._link(self.count + index, names.index(name), link):
                linked.setdefault(names.index(name), set()).add(index)
        for position, indices in linked.items():
            cells[position] = _shown_as_links(cells[position], indices)
        self._write_rows(cells)
        self.frame.autofilter(0, 0, self.count - 1, self.last_column)

    def _write_header(self, batch: Batch, names: list[str]) -> None:
        self.last_column = len(names) - 1
        self.frame.freeze_panes(1, 0)
        for position, name in enumerate(names):
            is_wide = name in batch.text_columns or name.endswith(_WIDE)
            width = 60 if is_wide else max(len(name) + 4, 12)
            self.frame.set_column(position, position, min(width, 255))
        try:
            cells = joined(STYLED["header"], cell_ends(names))
        except TooLong as error:
            raise _too_long(batch.source, f"the name of column {error.args[0] + 1}") from None
        self._write_rows([cells[position : position + 1] for position in range(len(names))])

    def _write_rows(self, columns: list[pa.StringArray]) -> None:
        numbers = from_numbers(np.arange(len(columns[0])) + self.count + 1).cast(pa.string())
        cells = [
            joined(f'<c r="{xl_col_to_name(position)}', numbers, '"', ends)
            for position, ends in enumerate(columns)
        ]
        pieces = joined('<row r="', numbers, '">'), *cells, literal("</row>"), literal("")
        self.rows.write(utf8_of(pc.binary_join_element_wise(*pieces, null_handling="replace"))[0])
        self.count += len(numbers)

    def _link(self, row: int, position: int, link: str) -> bool:
        """Put a link on a cell, and say whether that could be done."""
        with warnings.catch_warnings(action="ignore"):  # they repeat the return value
            try:
                is_kept = _WEB_OR_MAIL.match(link) and not self.frame.write_url(row, position, link)
            except ValueError:  # too long once it is escaped
                is_kept = False
        self.lost_links += not is_kept
        return bool(is_kept)


def _shown_as_links(ends: pa.StringArray, indices: set[int]) -> pa.StringArray:
    """A date keeps its own style."""
    styles = [
        STYLED["link"] * (index in indices and not (end or "").startswith(" s="))
        for index, end in enumerate(ends.to_pylist())
    ]
    return joined(from_strings(styles), ends)


def _too_long(where: str, what: str) -> NegframeError:
    return NegframeError(
        f"{where}: {what} is longer than the {MAX_CELL:,} characters of an Excel cell, where an "
        "emoji counts as two; write .csv or .jsonl instead."
    )

"""Arrow's CSV parser, for blocks of lines on which it agrees with the standard one.

Arrow is many times as fast, but it lets stray quotes pass and cannot name a line. So quotes are
checked here first, and a block that is in any way unusual is left to the standard parser.
"""

import codecs
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import csv

from negframe.tables.arrays import as_mask, from_numbers, utf8_of
from negframe.tables.dialect import ONE_COLUMN, Dialect
from negframe.tables.lines import FEED, RETURN, Lines

QUOTE = ord('"')
UNIT_SEPARATOR = "\x1f"  # stands for ONE_COLUMN; a text that holds it makes its block unusual


class Records(NamedTuple):
    """The whole records that a block of lines starts with, less the blank ones."""

    columns: list[pa.StringArray]
    starts: NDArray[Any]  # the index of each record's first line
    stops: NDArray[Any]  # and of the line after its last
    used: int  # lines; the rest belong to a record that is not yet whole

    def only(self, chosen: NDArray[np.bool_]) -> "Records":
        kept = np.flatnonzero(chosen)
        columns = [column.take(from_numbers(kept)) for column in self.columns]
        return Records(columns, self.starts[kept], self.stops[kept], self.used)


def record_stops(lines: Lines, delimiter: str) -> NDArray[Any] | None:
    """The index of the line after each record, or None if a quote stands within a cell."""
    codes = lines.codes
    quotes = np.flatnonzero(codes == QUOTE)
    # A doubled quote closes the cell and at once opens it again.
    is_edge = np.zeros(256, bool)
    is_edge[[QUOTE, FEED, RETURN, ord(delimiter)]] = True
    neighbours = np.concatenate([quotes[::2] - 1, quotes[1::2] + 1])
    if not is_edge[codes.take(neighbours, mode="clip")].all():
        return None
    return np.flatnonzero(np.searchsorted(quotes, lines.edges[1:]) % 2 == 0) + 1


def parse_regular(lines: Lines, dialect: Dialect, fields: int, width: int) -> Records | None:
    """None unless all is regular: each row has `fields` cells, and those past `width` are empty."""
    delimiter = dialect.delimiter.replace(ONE_COLUMN, UNIT_SEPARATOR)
    # Arrow would drop a byte-order mark, and its search for quotes stops at a NUL.
    is_odd = lines.data.startswith(codecs.BOM_UTF8) or b"\0" in lines.data
    if is_odd or dialect.is_spaced or not delimiter.isascii():
        return None
    stops = np.arange(len(lines)) + 1 if dialect.bare_quotes else record_stops(lines, delimiter)
    if stops is None or not len(stops):
        return None
    used, starts = int(stops[-1]), np.append(0, stops[:-1])
    first_bytes = lines.codes[lines.edges[starts]]
    is_row = (first_bytes != FEED) & (first_bytes != RETURN)  # Arrow skips empty lines
    starts, stops = starts[is_row], stops[is_row]
    columns = _parse(lines.codes[: lines.edges[used]], delimiter, dialect.bare_quotes, fields)
    if not columns or len(columns[0]) != len(starts):
        return None
    if not all(_are_blank(column).all() for column in columns[width:]):
        return None
    records, is_blank = Records(columns[:width], starts, stops, used), np.ones(len(starts), bool)
    for column in columns:
        is_blank &= _are_blank(column)
        if not is_blank.any():
            return records
    return records.only(~is_blank)


def _parse(codes: NDArray[Any], delimiter: str, bare_quotes: bool, fields: int) -> list[Any]:
    # A copy that Arrow owns: its threads may let go of it while Python is shutting down.
    data = pa.allocate_buffer(len(codes))
    np.frombuffer(data, np.uint8)[:] = codes
    names, quote = list(map(str, range(fields))), False if bare_quotes else '"'
    try:
        table = csv.read_csv(
            pa.BufferReader(data),
            csv.ReadOptions(use_threads=False, block_size=len(codes) + 1, column_names=names),
            csv.ParseOptions(delimiter=delimiter, quote_char=quote, newlines_in_values=True),
            csv.ConvertOptions(check_utf8=False, column_types=dict.fromkeys(names, pa.string())),
        )
    except pa.ArrowInvalid:
        return []
    return [column.chunk(0) for column in table.combine_chunks().columns] if len(table) else []


def _are_blank(column: pa.StringArray) -> NDArray[np.bool_]:
    return as_mask(pc.utf8_is_space(column)) | (np.diff(utf8_of(column)[1]) == 0)

"""CSV and TSV. The standard reader is used because it is strict and knows its line."""

import csv
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from typing import Any, BinaryIO

import orjson

from negframe.errors import NegframeError
from negframe.tables.batch import Batch, as_strings, as_values, notify
from negframe.tables.columns import NUMBER
from negframe.tables.header import HEAD_ROWS, Header, filled, find_header
from negframe.tables.source import MAX_RECORD, Source

Rows = list[list[str]]
DELIMITERS = "\t;,|"
ONE_COLUMN = "\ud800"  # a delimiter that no decoded text holds
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_GAP = b"\xff"  # parts cells while they are joined; UTF-8 has no such byte
# The gap before a cell that starts like a formula, unless it is a number or one character.
_FORMULA = re.compile(b"\xff(?=[-=+@\t\r])(?!(?:%b|.)\xff)" % NUMBER.pattern.encode())


@dataclass(frozen=True)
class Layout:
    """How the first lines of a file read with one delimiter."""

    delimiter: str
    rows: Rows
    ends: list[int]  # the line on which each row ends
    header: Header
    is_spaced: bool  # whether a space follows each delimiter, as in prose or a typed table

    @property
    def width(self) -> int:
        """The number of columns, less the empty ones that trailing delimiters make."""
        width = len(self.header.cells)
        body = self.rows[self.header.index :]
        while width > 1 and not any(filled(row[width - 1 : width]) for row in body):
            width -= 1
        return width

    @property
    def evenness(self) -> float:
        """The share of rows that are as wide as the header."""
        body = [row for row in self.rows[self.header.index :] if filled(row)]
        return sum(len(row) == len(self.header.cells) for row in body) / len(body)

    @property
    def is_table(self) -> bool:
        starts = [row[0].split() for row in self.rows[self.header.index :] if row]
        is_prose = self.is_spaced and self.delimiter != "\t" and max(map(len, starts)) > 1
        is_even = self.evenness > 0.5 and not is_prose
        return len(self.header.cells) > 1 and (self.header.known or is_even)

    def lines_before(self, row: int) -> int:
        return self.ends[row - 1] if row else 0


def find_layout(source: Source) -> Layout | None:
    """The reading that gives a known header, or else the most even table; None if all is blank."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD))
    hint = _SEPARATOR_LINE.fullmatch(source.head[0]) if source.head else None
    lines = ["\n", *source.head[1:]] if hint else source.head
    given = source.options.delimiter or (hint and hint[1])
    given = {"\\t": "\t", "tab": "\t"}.get(given or "", given)
    if given and (len(given) != 1 or given in '"\r\n'):
        raise NegframeError(f"--delimiter takes one character or 'tab', not {given!r}.")

    def read_with(delimiter: str, is_spaced: bool = False) -> Layout | None:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=is_spaced)
        numbered = [(row, reader.line_num) for row in islice(reader, HEAD_ROWS)]
        rows, ends = [row for row, _ in numbered], [end for _, end in numbered]
        if not any(map(filled, rows)):
            return None
        header = find_header(rows, source.options)
        if not is_spaced and {cell[:1] for cell in rows[header.index][1:]} == {" "}:
            return read_with(delimiter, is_spaced=True)
        return Layout(delimiter, rows, ends, header, is_spaced)

    if given:
        return read_with(given)
    layouts = [layout for layout in map(read_with, DELIMITERS) if layout]
    if len(layouts) < len(DELIMITERS):
        return None
    tables = [layout for layout in layouts if layout.is_table]
    whole = read_with(ONE_COLUMN)
    if whole and whole.header.known:
        tables = [table for table in tables if any(table.header.cells) and table.width > 1]
        tables = [table for table in tables if table.header.known or not table.is_spaced]
    return max(
        tables,
        key=lambda table: (table.header.known, table.evenness, not table.is_spaced),
        default=whole,
    )


def read_delimited(source: Source, layout: Layout) -> Iterator[Batch]:
    header = layout.header
    where = f"{source.name}, line {layout.lines_before(header.index) + 1}"
    header.announce(layout.rows, where, source.options)
    names = header.names(layout.width)
    empty = True
    for places, rows in _row_blocks(source, layout):
        empty = False
        yield Batch(source.name, places, dict(zip(names, zip(*rows, strict=True), strict=True)))
    if empty:
        raise NegframeError(f"{source.name} has a header but no records.")


def _row_blocks(source: Source, layout: Layout) -> Iterator[tuple[Sequence[int], Rows]]:
    """The records of one block of lines after another, with the line on which each starts."""
    skipped, width = layout.lines_before(layout.header.first_record), layout.width
    bare_quotes = _has_bare_quotes(source, layout, skipped)
    reader = csv.reader(
        islice(source.lines(), skipped, None),
        delimiter=layout.delimiter,
        quoting=csv.QUOTE_NONE if bare_quotes else csv.QUOTE_MINIMAL,
        skipinitialspace=layout.is_spaced,
        strict=True,
    )
    line, lines_per_row = skipped + 1, layout.ends[-1] / len(layout.ends)
    while True:
        rows: Rows = []
        try:
            rows.extend(islice(reader, 1))  # has the next block decoded
            unread = max(source.lines_read - skipped - reader.line_num, 0)
            rows.extend(islice(reader, math.ceil(unread / lines_per_row)))
        except csv.Error as error:
            raise source.error(
                line + sum(map(_line_count, rows)),
                "a quoted cell is cut short or has a stray quote. Put the whole cell in quotes, "
                'and write each quote inside it as "".',
            ) from error
        if not rows:
            return
        lines = range(line, skipped + reader.line_num + 1)
        is_regular = len(rows) == len(lines) and set(map(len, rows)) == {width}
        if is_regular and all(map(str.strip, map(itemgetter(0), rows))):
            yield lines, rows
        elif records := dict(_checked(source, layout.delimiter, width, rows, line)):
            yield list(records), list(records.values())
        line, lines_per_row = lines.stop, len(lines) / len(rows)


def _checked(
    source: Source, delimiter: str, width: int, rows: Rows, line: int
) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not blank, with their lines. A ragged one is refused."""
    for row in rows:
        count = _line_count(row)
        if any(map(str.strip, row)):
            if len(row) != width and (len(row) < width or filled(row[width:])):
                raise source.error(line, _ragged(len(row), width, delimiter))
            if count > 1 and _holds_rows(row, delimiter):
                notify(
                    f"{source.name}, line {line}: a quoted cell runs on to line "
                    f"{line + count - 1} and seems to hold other records; check its quotes."
                )
            yield line, row[:width]
        line += count


def _line_count(row: list[str]) -> int:
    text = " ".join(row)
    returns = text.count("\r") - text.count("\r\n") if "\r" in text else 0
    return 1 + text.count("\n") + returns


def _ragged(found: int, width: int, delimiter: str) -> str:
    cause = f"Put cells that hold {delimiter!r} in quotes"
    if found < width:
        cause = "The row is cut short, or a cell with a line break lacks its quotes"
    return f"expected {width} fields and found {found}. {cause}."


def _holds_rows(row: Sequence[str], delimiter: str) -> bool:
    """Whether each line of one record starts with a number, like records merged by two quotes."""
    if not row[0].isdecimal():
        return False
    starts = (line.partition(delimiter) for line in delimiter.join(row).split("\n"))
    return all(start.isdecimal() and found for start, found, _ in starts)


def _has_bare_quotes(source: Source, layout: Layout, skipped: int) -> bool:
    """Whether a tab-separated file has a record on each line and quotes that are only text."""
    tabs = len(layout.header.cells) - 1
    if layout.delimiter != "\t" or not tabs:
        return False
    stray = 0
    lines = source.lines() if source.rereadable else source.head
    for number, line in islice(enumerate(lines, 1), skipped, None):
        if not stray and '"' in line:
            try:
                next(csv.reader([line], delimiter="\t", strict=True))
            except csv.Error:
                stray = number
        if line.count("\t") < tabs and not line.isspace():
            return False  # a quoted cell runs over several lines
    if stray:
        notify(f"{source.name}, line {stray}: a bare quote; reading all quotes as plain text.")
    return bool(stray)


def write_delimited(batches: Iterable[Batch], file: BinaryIO, delimiter: str) -> None:
    """Write column by column, which is several times as fast as `csv.writer`."""
    for number, batch in enumerate(batches):
        columns = batch.columns()
        if not number:
            file.write(_lines([[name] for name in columns], delimiter.encode()))
        file.write(_lines(list(columns.values()), delimiter.encode()))
        file.flush()


def _lines(columns: list[Any], delimiter: bytes) -> bytes:
    cells = [b""] * (len(columns) * len(columns[0]))
    for index, column in enumerate(columns):
        ending = delimiter if index < len(columns) - 1 else b"\r\n"
        cells[index :: len(columns)] = _cells(column, delimiter, ending)
    return b"".join(cells)


def _cells(column: Any, delimiter: bytes, ending: bytes) -> list[bytes]:
    """A column's cells, each with `ending`, and with `'` before any that a spreadsheet would run.

    The column is treated as one string, so if one cell needs quotes, all get them.
    """
    values = as_values(column)
    if set(map(type, values)) == {float} and math.isfinite(sum(values)):
        whole = orjson.dumps(values)[1:-1].replace(b",", _GAP)  # five times as fast as `repr`
    else:
        strings = as_strings(values)
        try:
            whole = _GAP.join(map(str.encode, strings))
        except UnicodeEncodeError:  # half a surrogate pair
            whole = _GAP.join(cell.encode(errors="backslashreplace") for cell in strings)
        whole = _FORMULA.sub(_GAP + b"'", _GAP + whole + _GAP)[1:-1]
    # A spreadsheet may split at `;` as well, which would start a cell in the middle of a text.
    quote = b'"' * any(special in whole for special in delimiter + b'"\n\r;')
    whole = whole.replace(b'"', b'""').replace(_GAP, quote + ending + _GAP + quote)
    return (quote + whole + quote + ending).split(_GAP) if len(values) else []

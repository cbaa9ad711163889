"""CSV and TSV. The standard reader is used because it is strict and knows its line."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, BinaryIO

from negframe.errors import NegframeError
from negframe.tables.batch import Batch, as_strings, in_groups, notify
from negframe.tables.columns import NUMBER
from negframe.tables.header import HEAD_ROWS, Header, filled, find_header
from negframe.tables.source import MAX_RECORD, Source

DELIMITERS = "\t;,|"
ONE_COLUMN = "\ud800"  # a delimiter that no decoded text holds
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_FORMULA_STARTS = frozenset("=+-@\t\r")


@dataclass(frozen=True)
class Layout:
    """How the first lines of a file read with one delimiter."""

    delimiter: str
    rows: list[list[str]]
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
    for places, rows in in_groups(_rows(source, layout), lambda: source.characters_read):
        empty = False
        yield Batch(source.name, places, dict(zip(names, zip(*rows, strict=True), strict=True)))
    if empty:
        raise NegframeError(f"{source.name} has a header but no records.")


def _rows(source: Source, layout: Layout) -> Iterator[tuple[int, list[str]]]:
    skipped, width = layout.lines_before(layout.header.first_record), layout.width
    bare_quotes = _has_bare_quotes(source, layout, skipped)
    reader = csv.reader(
        islice(source.lines(), skipped, None),
        delimiter=layout.delimiter,
        quoting=csv.QUOTE_NONE if bare_quotes else csv.QUOTE_MINIMAL,
        skipinitialspace=layout.is_spaced,
        strict=True,
    )
    line = skipped + 1
    try:
        for row in reader:
            following = skipped + reader.line_num + 1
            if row and (row[0].strip() or filled(row)):
                if len(row) != width:
                    if len(row) < width or filled(row[width:]):
                        raise source.error(line, _ragged(len(row), width, layout.delimiter))
                    del row[width:]
                if following - line > 1 and _holds_rows(row, layout.delimiter):
                    notify(
                        f"{source.name}, line {line}: a quoted cell runs on to line "
                        f"{following - 1} and seems to hold other records; check its quotes."
                    )
                yield line, row
            line = following
    except csv.Error as error:
        raise source.error(
            line,
            "a quoted cell is cut short or has a stray quote. Put the whole cell in quotes, "
            'and write each quote inside it as "".',
        ) from error


def _ragged(found: int, width: int, delimiter: str) -> str:
    cause = f"Put cells that hold {delimiter!r} in quotes"
    if found < width:
        cause = "The row is cut short, or a cell with a line break lacks its quotes"
    return f"expected {width} fields and found {found}. {cause}."


def _holds_rows(row: Sequence[str], delimiter: str) -> bool:
    """Whether each line of one record starts with a number, like records merged by two quotes."""
    starts = [line.partition(delimiter) for line in delimiter.join(row).splitlines()]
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
    """Write column by column, which is several times as fast as `csv.writer` on long texts."""
    for number, batch in enumerate(batches):
        columns = batch.columns()
        cells = [_cells(column, delimiter) for column in columns.values()]
        lines = [] if number else [delimiter.join(_cells(list(columns), delimiter))]
        lines += map(delimiter.join, zip(*cells, strict=True))
        file.write("\r\n".join([*lines, ""]).encode("utf-8", "backslashreplace"))
        file.flush()


def _cells(column: Any, delimiter: str) -> list[str]:
    """Cells quoted where needed, and with `'` before any that a spreadsheet would run."""
    cells = [
        "'" + cell if cell[:1] in _FORMULA_STARTS and _is_formula(cell) else cell
        for cell in as_strings(column)
    ]
    # A spreadsheet may split at `;` as well, which would start a cell mid-text.
    return [
        '"' + cell.replace('"', '""') + '"'
        if delimiter in cell or '"' in cell or "\n" in cell or "\r" in cell or ";" in cell
        else cell
        for cell in cells
    ]


def _is_formula(cell: str) -> bool:
    return len(cell) > 1 and not NUMBER.fullmatch(cell)

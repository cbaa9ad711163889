"""Working out, from its first lines, how a text file is laid out as a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from negframe.errors import NegframeError
from negframe.tables.batch import ReadOptions
from negframe.tables.dialect import (
    DELIMITERS,
    ONE_COLUMN,
    SEPARATOR_LINE,
    Dialect,
    Row,
    guess_dialect,
)
from negframe.tables.header import HEAD_ROWS, Header, filled, find_header
from negframe.tables.source import Source


@dataclass(frozen=True)
class Layout:
    """How the first lines of a file read in one dialect."""

    dialect: Dialect
    head: list[Row]
    header: Header

    @property
    def rows(self) -> list[list[str]]:
        return [row.cells for row in self.head]

    @cached_property
    def body(self) -> list[list[str]]:
        """The header and the records."""
        return [row for row in self.rows[self.header.index :] if filled(row)]

    @cached_property
    def width(self) -> int:
        """The number of columns, less the empty ones that trailing delimiters make."""
        width = len(self.header.cells)
        while width > 1 and not any(filled(row[width - 1 : width]) for row in self.body):
            width -= 1
        return width

    @property
    def evenness(self) -> float:
        """The share of rows that are as wide as the header."""
        return sum(len(row) == len(self.header.cells) for row in self.body) / len(self.body)

    @property
    def is_table(self) -> bool:
        longest = max(len(row[0].split()) for row in self.body)
        is_prose = self.dialect.is_spaced and self.dialect.delimiter != "\t" and longest > 1
        is_even = self.evenness > 0.5 and not is_prose
        return len(self.header.cells) > 1 and (self.header.known or is_even)

    @property
    def lines_before_records(self) -> int:
        row = self.head[self.header.index + len(self.header.below)]
        return (row.next_line if any(self.header.cells) else row.line) - 1


def find_layout(source: Source) -> Layout | None:
    """The reading that gives a known header, or else the most even table; None if all is blank."""
    options = source.options
    hint = SEPARATOR_LINE.fullmatch(source.head[0]) if source.head else None
    lines = ["\n", *source.head[1:]] if hint else source.head
    if given := options.delimiter or (hint and hint[1]):
        return _read(lines, Dialect(_one_character(given)), options)
    if not all(any(filled(row.cells) for row in Dialect(d).rows(lines)) for d in DELIMITERS):
        return None
    whole = _read(lines, Dialect(ONE_COLUMN), options)
    is_named = whole is not None and whole.header.known
    tables = {ONE_COLUMN: whole}

    def merit(dialect: Dialect, rows: Iterator[Row]) -> tuple[bool | float, ...]:
        layout = _read(lines, dialect, options) if any(r.cells[1:] for r in _head(rows)) else None
        if not (layout and layout.is_table):
            return ()
        header, is_spaced = layout.header, layout.dialect.is_spaced
        # Under the name of one column, commas are part of the texts.
        is_split = header.known or (any(header.cells) and layout.width > 1 and not is_spaced)
        if is_named and not is_split:
            return ()
        tables[dialect.delimiter] = layout
        is_clear = header.known and layout.evenness > 0.5
        return is_clear, layout.evenness, header.known, not is_spaced, -header.index

    return tables.get(guess_dialect(lines, merit).delimiter, whole)


def _one_character(delimiter: str) -> str:
    delimiter = {"\\t": "\t", "tab": "\t"}.get(delimiter, delimiter)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise NegframeError(f"--delimiter takes one character or 'tab', not {delimiter!r}.")
    return delimiter


def _head(rows: Iterator[Row]) -> list[Row]:
    head, count = [], 0
    for row in rows:
        head.append(row)
        if (count := count + any(map(str.strip, row.cells))) == HEAD_ROWS:
            break
    return head


def _read(lines: list[str], dialect: Dialect, options: ReadOptions) -> Layout | None:
    head = _head(dialect.rows(lines))
    rows = [row.cells for row in head]
    if not any(map(filled, rows)):
        return None
    header = find_header(rows, options)
    if not dialect.is_spaced and {cell[:1] for cell in rows[header.index][1:]} == {" "}:
        return _read(lines, dialect._replace(is_spaced=True), options)
    return Layout(dialect, head, header)

"""How a text is split into rows and cells, for users' tables and for lexicons."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from negframe.tables.source import MAX_RECORD

DELIMITERS = "\t;,|"  # a tie goes to the earlier: in "good;1,5" the comma is a decimal one
ONE_COLUMN = "\ud800"  # a delimiter that no decoded text holds
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)  # Excel's way to name the delimiter


class Row(NamedTuple):
    line: int  # on which it starts
    cells: list[str]
    next_line: int


class Dialect(NamedTuple):
    delimiter: str
    is_spaced: bool = False  # whether spaces follow each delimiter, as in a typed table
    bare_quotes: bool = False  # whether quotes are only text

    def rows(self, lines: Iterable[str], line: int = 1, strict: bool = False) -> Iterator[Row]:
        """The rows of `lines`, the first of which has the number `line`."""
        csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD))
        reader = csv.reader(
            lines,
            delimiter=self.delimiter,
            quoting=csv.QUOTE_NONE if self.bare_quotes else csv.QUOTE_MINIMAL,
            skipinitialspace=self.is_spaced,
            strict=strict,
        )
        first = line
        for cells in reader:
            yield Row(line, cells, line := first + reader.line_num)


def guess_dialect(
    lines: Sequence[str], merit: Callable[[Dialect, Iterator[Row]], Any], is_spaced: bool = False
) -> Dialect:
    """The dialect whose rows have the most `merit`, which reads as many of them as it needs."""
    dialects = [Dialect(delimiter, is_spaced) for delimiter in DELIMITERS]
    return max(dialects, key=lambda dialect: merit(dialect, dialect.rows(lines)))

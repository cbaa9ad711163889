"""Rows of text in aligned columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_NUMERIC = re.compile(r"[-+<\[]?[\d.,]+%?.*|-|")


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    caption: str = ""  # in place of the title, where the table may stand far from its report


def numeric_columns(rows: Sequence[Sequence[str]], width: int) -> list[bool]:
    """Which columns align right. The first holds names, even where they are numbers."""
    return [i > 0 and all(_NUMERIC.fullmatch(row[i]) for row in rows) for i in range(width)]


def plain_grid(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    from rich.cells import cell_len

    table = [[" ".join(cell.split()) for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    right = numeric_columns(table[1:], len(header))

    def padded(cell: str, column: int) -> str:
        padding = " " * (widths[column] - cell_len(cell))
        return padding + cell if right[column] else cell + padding

    lines = ("  ".join(padded(cell, i) for i, cell in enumerate(row)).rstrip() for row in table)
    return "\n".join(lines)

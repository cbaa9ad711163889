"""Results that each text has several of, held column by column like Arrow's nested lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Self, TypeVar

import numpy as np

from negframe.jit import Array
from negframe.text.runs import owners, runs

Row = TypeVar("Row")


def _join_starts(parts: Sequence[Array]) -> Array:
    return np.concatenate([[0], *map(np.diff, parts)]).cumsum()


@dataclass(frozen=True)
class Table(Generic[Row]):
    """Text `i` has rows `starts[i]:starts[i + 1]`. Indexing by text gives them as objects."""

    starts: Array
    # Where a row has several of something: by the field of their starts, the fields that hold them.
    nested: ClassVar[dict[str, tuple[str, ...]]] = {}

    @classmethod
    def join(cls, tables: Sequence[Self]) -> Self:
        columns = {name: [getattr(table, name) for table in tables] for name in vars(tables[0])}
        return cls(**{
            name: _join_starts(parts) if name.endswith("starts") else np.concatenate(parts)
            for name, parts in columns.items()
        })  # fmt: skip

    def take(self, texts: Array) -> Self:
        """The table of these texts, in this order."""
        rows, starts = runs(self.starts, texts)
        columns = {"starts": starts}
        for name, fields in self.nested.items():
            inner, columns[name] = runs(getattr(self, name), rows)
            columns |= {field: getattr(self, field)[inner] for field in fields}
        flat = {name: column[rows] for name, column in vars(self).items() if name not in columns}
        return type(self)(**columns, **flat)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, text: int) -> list[Row]:
        text = range(len(self))[text]
        return [self._row(row) for row in range(self.starts[text], self.starts[text + 1])]

    def __iter__(self) -> Iterator[list[Row]]:
        return (self[text] for text in range(len(self)))

    def text_of_row(self) -> Array:
        return owners(self.starts)

    def _row(self, row: int) -> Row:
        raise NotImplementedError

"""Results that each text has several of, held column by column like Arrow's nested lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

import numpy as np

from negframe.jit import Array

Row = TypeVar("Row")


def _join_starts(parts: Sequence[Array]) -> Array:
    return np.concatenate([[0], *map(np.diff, parts)]).cumsum()


@dataclass(frozen=True)
class Table(Generic[Row]):
    """Text `i` has rows `starts[i]:starts[i + 1]`. Indexing by text gives them as objects."""

    starts: Array

    @classmethod
    def join(cls, tables: Sequence[Self]) -> Self:
        columns = {name: [getattr(table, name) for table in tables] for name in vars(tables[0])}
        return cls(**{
            name: _join_starts(parts) if name.endswith("starts") else np.concatenate(parts)
            for name, parts in columns.items()
        })  # fmt: skip

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, text: int) -> list[Row]:
        text = range(len(self))[text]
        return [self._row(row) for row in range(self.starts[text], self.starts[text + 1])]

    def __iter__(self) -> Iterator[list[Row]]:
        return (self[text] for text in range(len(self)))

    def text_of_row(self) -> Array:
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    def _row(self, row: int) -> Row:
        raise NotImplementedError

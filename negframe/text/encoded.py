"""Texts that stay the UTF-8 that they were read as: the scanner needs no string for each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from negframe.jit import Array


@dataclass(frozen=True, eq=False)
class Encoded(Sequence[str]):
    """Text `i` is `data[offsets[i]:offsets[i + 1]]`. `starts` counts the same in characters."""

    data: memoryview
    offsets: Array
    starts: Array

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: Any) -> Any:
        """A slice decodes nothing. The first single text decodes them all."""
        if not isinstance(index, slice) or index.step:
            return self._strings[index]
        rows = range(len(self))[index]
        edges = slice(rows.start, rows.start + len(rows) + 1)
        offsets, starts = self.offsets[edges], self.starts[edges]
        data = self.data[offsets[0] : offsets[-1]]
        return Encoded(data, offsets - offsets[0], starts - starts[0])

    def __iter__(self) -> Iterator[str]:
        return iter(self._strings)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self._strings,)

    @cached_property
    def _strings(self) -> list[str]:
        whole = joined(self)
        return [whole[start:end] for start, end in pairwise(self.starts.tolist())]


def joined(texts: Sequence[str]) -> str:
    if isinstance(texts, Encoded):
        return str(texts.data, "utf-8")
    return "".join(texts)


def starts_of(texts: Sequence[str]) -> Array:
    """Where each text starts once they are joined, and where the last ends."""
    if isinstance(texts, Encoded):
        return texts.starts
    return np.fromiter(accumulate(map(len, texts), initial=0), np.int64, len(texts) + 1)

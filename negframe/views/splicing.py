"""Cells put together from pieces of texts and fixed marks, for a whole batch at once."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.text.table import code_points


class Cells(NamedTuple):
    """Cell `i` is `whole[offsets[i]:offsets[i + 1]]`."""

    whole: str
    offsets: Array

    def strings(self) -> list[str]:
        return [self.whole[start:end] for start, end in pairwise(self.offsets.tolist())]

    def column(self) -> Any:
        """An Arrow array, where UTF-8 can hold the cells."""
        from negframe.tables.arrays import from_utf8

        try:
            data = self.whole.encode()
        except UnicodeEncodeError:  # half a surrogate pair
            return self.strings()
        # Each continuation byte moves the characters after it on by one.
        continuations = np.flatnonzero(np.frombuffer(data, np.int8) < -64)
        characters_before = continuations - np.arange(len(continuations))
        moved = np.searchsorted(characters_before, self.offsets, side="right")
        return from_utf8(data, self.offsets + moved)


class Pool:
    """Marks and texts end to end. Text `i` has rows `starts[i]:starts[i + 1]` of some table.

    `marks` has each mark's span, and `origins` where each row's text starts.
    """

    def __init__(self, marks: Sequence[str], texts: Sequence[str], starts: Array) -> None:
        counts = np.diff(starts)
        strings = [*marks, *compress(texts, counts.tolist())]
        self._characters = code_points("".join(strings))
        lengths = np.fromiter(map(len, strings), np.int64, len(strings))
        ends = np.cumsum(lengths)
        spans = np.column_stack([ends - lengths, ends])
        self.marks = spans[: len(marks)]
        self.origins = np.repeat(spans[len(marks) :, 0], counts[counts > 0])

    def splice(self, pieces: Sequence[Array], cells: Array) -> Cells:
        """A row is one span of each of `pieces`. Cell `i` has rows `cells[i]:cells[i + 1]`."""
        starts, ends = np.hstack(pieces).reshape(-1, 2).T
        offsets = np.append(0, np.cumsum(lengths := ends - starts))
        sources = np.repeat(starts - offsets[:-1], lengths)
        sources += np.arange(len(sources))
        whole = str(self._characters.take(sources).data, "utf-32-le", "surrogatepass")
        return Cells(whole, offsets[len(pieces) * cells])


def numbered(names: Array, known: Sequence[Any]) -> Array:
    """The place in `known` of each of an array's objects."""
    places = {name: place for place, name in enumerate(known)}
    return np.fromiter(map(places.__getitem__, names.tolist()), np.int64, len(names))

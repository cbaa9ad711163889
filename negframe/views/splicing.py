"""Cells put together from pieces of texts and fixed marks, for a whole batch at once.

Texts stay UTF-8, while spans count characters. So a *place* is a byte's offset, shifted by `SHIFT`,
plus the number of characters after that byte.
"""

from collections.abc import Sequence
from itertools import compress, pairwise
from operator import methodcaller
from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, kernel, wide
from negframe.text.encoded import Encoded

SHIFT = 32
CHARACTERS = (1 << SHIFT) - 1
_encoded = methodcaller("encode", "utf-8", "surrogatepass")


class Cells(NamedTuple):
    """Cell `i` is `data[offsets[i]:offsets[i + 1]]`, in UTF-8."""

    data: bytes
    offsets: Array

    def strings(self) -> list[str]:
        edges = pairwise(self.offsets.tolist())
        return [self.data[start:end].decode("utf-8", "surrogatepass") for start, end in edges]

    def column(self) -> Any:
        """An Arrow array, where UTF-8 can hold the cells."""
        from negframe.tables.arrays import from_utf8

        may_have_surrogate = b"\xed" in self.data
        if may_have_surrogate and self.data.decode(errors="ignore").encode() != self.data:
            return self.strings()
        return from_utf8(self.data, self.offsets)


def _utf8(texts: Sequence[str] | Cells, wanted: Array) -> tuple[Any, Array]:
    """The wanted texts' bytes, and where each starts."""
    if isinstance(texts, Cells | Encoded):
        return texts.data, texts.offsets[:-1][wanted].astype(np.int64)
    encoded = list(map(_encoded, compress(texts, wanted.tolist())))
    lengths = np.fromiter(map(len, encoded), np.int64, len(encoded))
    return b"".join(encoded), np.cumsum(lengths) - lengths


class Pool:
    """Marks and texts end to end. Text `i` has rows `starts[i]:starts[i + 1]` of some table.

    `origins` has the place at which each row's text starts.
    """

    def __init__(self, marks: Sequence[str], texts: Sequence[str] | Cells, starts: Array) -> None:
        counts = np.diff(starts)
        head, firsts = _utf8(marks, np.ones(len(marks), bool))
        body, offsets = _utf8(texts, counts > 0)
        self._data = np.frombuffer(b"".join([head, body, b"\0"]), np.uint8)  # ends a character
        edges = np.append(firsts, len(head)) << SHIFT
        self._marks = np.column_stack([edges[:-1], edges[1:]])
        self.origins = np.repeat((offsets + len(head)) << SHIFT, counts[counts > 0])
        self.end = len(head) + len(body) << SHIFT

    def marks(self, numbers: Array) -> Array:
        """The spans of the marks with these numbers."""
        return self._marks.take(numbers, axis=0)

    def splice(self, pieces: Sequence[Array], cells: Array) -> Cells:
        """A row is one span of each of `pieces`. Cell `i` has rows `cells[i]:cells[i + 1]`."""
        places = np.concatenate(pieces, dtype=np.int64).ravel()
        size = int((places[1::2] - places[::2]).sum())
        spliced = np.empty((size >> SHIFT) + 4 * (size & CHARACTERS), np.uint8)
        offsets = np.zeros(len(pieces[0]) + 1, np.int64)
        _splice(self._data, places, len(pieces), spliced, offsets)
        return Cells(spliced[: offsets[-1]].tobytes(), offsets[cells])


@inline
def _moved(data: Array, byte: int, characters: int) -> int:
    """The byte that lies so many characters after another, or before it."""
    while characters < 0:
        byte -= 1
        characters += data[at(byte)] & 0xC0 != 0x80
    while characters > 0:  # as if each took one byte, and again for those that took more
        stretch = data[byte + 1 : byte + 1 + characters]
        byte, characters = byte + characters, 0
        for index in range(len(stretch)):
            characters += stretch[at(index)] & 0xC0 == 0x80
    return byte


@kernel
def _splice(data: Array, places: Array, width: int, spliced: Array, offsets: Array) -> None:
    rows, size, place, byte = len(offsets) - 1, 0, 0, 0  # `byte` is where `place` lies
    for row in range(rows):
        for piece in range(width):
            start, end = places[2 * (piece * rows + row)], places[2 * (piece * rows + row) + 1]
            first, last = wide(start >> SHIFT), wide(end >> SHIFT)
            if first == last and start < end:
                if place >> SHIFT != first:
                    place, byte = first << SHIFT, first
                first = _moved(data, byte, start - place)
                place, byte = end, (last := _moved(data, first, end - start))
            for index in range(last - first):
                spliced[at(size + index)] = data[at(first + index)]
            size += last - first
        offsets[row + 1] = size


def numbered(names: Array, known: Sequence[Any]) -> Array:
    """The place in `known` of each of an array's objects."""
    places = {name: place for place, name in enumerate(known)}
    return np.fromiter(map(places.__getitem__, names.tolist()), np.int64, len(names))

"""Numbers for words and their parts, the same in every batch and in every release."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from negframe.jit import Array, at, kernel, wide
from negframe.text.table import code_points

_ONES = 0xFFFFFFFF
_CRC_OF_BYTE = np.array([crc32(bytes([byte]), _ONES) ^ _ONES for byte in range(256)], np.int64)


@kernel
def _checksums(table: Array, letters: Array, starts: Array, ends: Array, sums: Array) -> None:
    """zlib's CRC-32 of each run of letters, as UTF-8 with "?" for a lone surrogate."""
    for run in range(len(sums)):
        crc = _ONES
        for letter in letters[starts[run] : ends[run]]:
            code = wide(letter)
            if 0xD800 <= code < 0xE000:
                code = ord("?")
            more = wide(code >= 0x80) + wide(code >= 0x800) + wide(code >= 0x10000)
            byte = (0xFF80 >> more & 0xFF) | code >> 6 * more if more else code
            for left in range(more, -1, -1):
                crc = table[at((crc ^ byte) & 0xFF)] ^ crc >> 8
                byte = 0x80 | code >> 6 * max(left - 1, 0) & 0x3F
        sums[run] = crc ^ _ONES


class Spelled(NamedTuple):
    """Word `i` is `letters[starts[i]:ends[i]]`."""

    letters: Array
    starts: Array
    ends: Array

    @classmethod
    def of(cls, words: Sequence[str]) -> "Spelled":
        lengths = np.fromiter(map(len, words), np.int64, len(words))
        ends = np.cumsum(lengths)
        return cls(code_points("".join(words)).copy(), ends - lengths, ends)

    def first(self, letters: int) -> "Spelled":
        return self._replace(ends=np.minimum(self.ends, self.starts + letters))

    def last(self, letters: int) -> "Spelled":
        return self._replace(starts=np.maximum(self.starts, self.ends - letters))

    def numbers(self) -> Array:
        """A number above 0 for each word."""
        sums = np.empty(len(self.starts), np.int64)
        _checksums(_CRC_OF_BYTE, *self, sums)
        return sums + 1

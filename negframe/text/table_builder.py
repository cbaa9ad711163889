"""Filling a table of `table.py` with many keys at once.

A first run compiles packs before any kernel has machine code, so this is all NumPy.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.errors import NegframeError
from negframe.jit import Array, as_python
from negframe.text.table import (
    BLOCK,
    BLOCK_SIZE,
    HASHED,
    MAX_VALUE,
    SHORT_KEY,
    TAIL_BITS,
    TOO_MANY,
    USED,
    byte_of,
    code_points,
    empty_table,
    home_of,
    mixed,
)


def _packed_all(pool: Array, places: Array) -> tuple[Array, Array]:
    """The heads and tails of the keys at these places in a pool. A long key's tail is its place."""
    lengths = pool[places].astype(np.int64)
    digests, is_short = lengths.copy(), (lengths > 0) & (lengths <= SHORT_KEY)
    letters, unfinished = np.zeros((len(places), 16), np.uint8), np.arange(len(places))
    for position in range(lengths.max(initial=0)):
        unfinished = unfinished[lengths[unfinished] > position]
        codes = as_python(byte_of)(pool[places[unfinished] + 1 + position], int(pool[BLOCK]))
        digests[unfinished] = as_python(mixed)(digests[unfinished], codes)
        if position < SHORT_KEY:
            letters[unfinished, position] = codes
            is_short[unfinished[(codes <= 0) | (codes >= 128)]] = False
    heads, tails = letters.view("<i8").T
    return np.where(is_short, heads, digests | HASHED), np.where(is_short, tails, places)


def _fullest_block(letters: Array) -> int:
    """Where the block starts that has most of these letters, if one does."""
    counts = np.bincount(letters[(letters >= 128) & (letters < 0x10000)], minlength=BLOCK_SIZE)
    sums = np.convolve(counts, np.ones(BLOCK_SIZE, np.int64), "valid")
    return max(int(sums.argmax()), 128) if 2 * sums.max() > len(letters) else 0


def build_table(keys: Sequence[str], values: Sequence[int]) -> tuple[Array, Array]:
    """Slots and pool for distinct `keys`."""
    return _table(" ".join(keys), np.fromiter(map(len, keys), np.int64, len(keys)), values)


def table_of_lines(lines: str, values: Array) -> tuple[Array, Array]:
    """The same for keys that are a line each."""
    breaks = np.flatnonzero(code_points(lines) == ord("\n"))
    return _table(lines, np.diff(breaks, prepend=-1, append=len(lines))[: len(values)] - 1, values)


def _table(keys: str, lengths: Array, values: Any) -> tuple[Array, Array]:
    if np.max(values := np.asarray(values, np.int64), initial=0) > MAX_VALUE:
        raise NegframeError(TOO_MANY)
    slots, pool = empty_table(len(lengths), lengths.sum())
    places = np.cumsum(lengths + 1) - lengths
    pool[2:BLOCK] = code_points(keys)
    pool[BLOCK] = _fullest_block(pool)
    pool[places], pool[USED] = lengths, len(pool) - 2
    parts = np.array_split(places, 1 + len(places) // 50_000)  # that fit the processor's cache
    heads, tails = np.hstack([_packed_all(pool, part) for part in parts])
    homes = as_python(home_of)(slots, heads, tails * (heads > 0)) // 2
    tails |= values + 1 << TAIL_BITS
    ranks, pairs = np.arange(len(places)), slots.reshape(-1, 2)
    homes = np.sort(homes << 32 | ranks)  # several times as fast as a stable argsort
    order, taken = homes.astype(np.int32), np.maximum.accumulate((homes >> 32) - ranks) + ranks
    del homes, ranks, places, parts
    if (overflows := taken >= len(pairs)).any():  # these go on from the table's start
        taken[overflows] = np.setdiff1d(np.arange(len(pairs)), taken)[: overflows.sum()]
    pairs[taken, 0], pairs[taken, 1] = heads[order], tails[order]
    return slots, pool

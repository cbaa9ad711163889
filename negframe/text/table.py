"""A hash table from keys to numbers, in two flat arrays that kernels can search.

`pool` (int32) holds `length, value, letters…` for each key, from index 1. `slots` (int64, a power
of two long) holds `hash << 31 | index into pool`, or 0 where it is empty.
"""

from collections.abc import Sequence

import numpy as np

from negframe.jit import Array, inline, kernel, step
from negframe.text.keys import KEY_ROOM, digest_of, shorten_runs

MISSING = -1
_INDEX = (1 << 31) - 1


@inline
def probe(slots: Array, pool: Array, key: Array, length: int, digest: int) -> tuple[int, int]:
    """The slot where a key is or would be, and its value or MISSING."""
    mask = len(slots) - 1
    slot = (digest * 0x3779B97F >> 24) & mask
    while slots[slot] != 0:
        if slots[slot] >> 31 == digest:
            index = slots[slot] & _INDEX
            if pool[index] == length:
                difference = 0
                for position in range(length):
                    difference |= pool[index + 2 + position] ^ key[position]
                if difference == 0:
                    return slot, pool[index + 1]
        slot = (slot + 1) & mask
    return slot, MISSING


@step
def find(slots: Array, pool: Array, key: Array, length: int) -> int:
    return probe(slots, pool, key, length, digest_of(key, length))[1]


@step
def add(slots: Array, pool: Array, key: Array, length: int, value: int) -> int:
    """Store `value` unless the key is there already; gives the key's value either way.

    `pool[0]` counts the cells in use.
    """
    digest = digest_of(key, length)
    slot, found = probe(slots, pool, key, length, digest)
    if found != MISSING:
        return found
    index = pool[0] + 1
    slots[slot] = digest << 31 | index
    pool[index], pool[index + 1] = length, value
    for position in range(length):
        pool[index + 2 + position] = key[position]
    pool[0] += length + 2
    return value


@step
def unstretch(slots: Array, pool: Array, key: Array, length: int) -> int:
    """Shorten a stretched key in place, to a word of the table if it can; gives its length.

    Two letters are tried before one, so that "goood" is "good" and not "god".
    """
    trial = key[KEY_ROOM // 2 :]
    for doubled in range(7, -1, -1):
        shortened = shorten_runs(key, length, doubled, trial)
        if find(slots, pool, trial, shortened) != MISSING:
            break
    for position in range(shortened):
        key[position] = trial[position]
    return shortened


def empty_table(keys: int, letters: int) -> tuple[Array, Array]:
    """Slots and pool with room for `keys` keys of `letters` letters in all."""
    slots = np.zeros(1 << (keys * 3 // 2 + 4).bit_length(), np.int64)
    return slots, np.zeros(1 + 2 * keys + letters, np.int32)


def code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32)


@kernel
def _fill(slots: Array, pool: Array, letters: Array, lengths: Array, values: Array) -> None:
    start = 0
    for index in range(len(lengths)):
        add(slots, pool, letters[start:], lengths[index], values[index])
        start += lengths[index]


def build_table(keys: Sequence[str], values: Sequence[int]) -> tuple[Array, Array]:
    """Slots and pool for distinct `keys`."""
    letters = code_points("".join(keys)).copy()
    slots, pool = empty_table(len(keys), len(letters))
    lengths = np.fromiter(map(len, keys), np.int64, len(keys))
    _fill(slots, pool, letters, lengths, np.array(values, np.int64))
    return slots, pool


@kernel
def _list_keys(pool: Array, letters: Array) -> int:
    index, written = 1, 0
    while index <= pool[0]:
        for position in range(index + 2, index + 2 + pool[index]):
            letters[written] = pool[position]
            written += 1
        letters[written] = 0
        written += 1
        index += pool[index] + 2
    return written


def keys_in(pool: Array) -> list[str]:
    """A table's keys, in the order in which they were added."""
    letters = np.empty(pool[0], np.int32)
    written = _list_keys(pool, letters)
    return letters[:written].tobytes().decode("utf-32-le", "surrogatepass").split("\0")[:-1]

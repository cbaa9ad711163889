"""A hash table from keys to numbers, in two flat arrays that kernels can search.

`pool` (int32) holds `length, letters…` for each key, from index 1; `pool[USED]` counts the cells
in use. `slots` (int64) holds pairs, 0 where empty; a key lies at the first free one from its home.

A key of up to 13 ASCII characters fits its slot whole, a byte each: eight in the head and five in
the tail, so finding it touches no other memory. For any other key the head is a negative hash and
the tail points into the pool. Above the tail's 40 bits stands the value plus 1.

A table of words in another alphabet lends the bytes of ASCII's capitals to a block of 32 letters.
`pool[BLOCK]`, its last cell, is the first of them, or 0.
"""

from typing import Any

import numpy as np

from negframe.errors import NegframeError
from negframe.jit import Array, at, either, inline, kernel, prefetch, step, wide, wrap
from negframe.text.keys import TRIAL_KEY, shorten_runs

MISSING = -1
SHORT_KEY = 13
MAX_VALUE = (1 << 23) - 2
USED, BLOCK = 0, -1
CAPITALS, BLOCK_SIZE = 0x40, 32
TAIL_BITS = 40
_TAIL = (1 << TAIL_BITS) - 1
HASHED = -(1 << 63)
TOO_MANY = "there are over 8 million different words; use a sample."
_AT_ONCE = 3  # slots that a look-up compares without branching


@inline
def mixed(digest: Any, code: Any) -> Any:
    return (digest ^ digest >> 29 ^ code) * 0x100000001B3


@inline
def byte_of(code: Any, block: int) -> Any:
    """A character's byte in a short key, or a number from 128 up if it has none."""
    is_lent = (block > 0) & (code >= CAPITALS) & (code < CAPITALS + BLOCK_SIZE)
    is_borrower = (block > 0) & (code >= block) & (code < block + BLOCK_SIZE)
    return code + is_borrower * (CAPITALS - block) + is_lent * 128


@inline
def _packed(key: Array, length: int, block: int) -> tuple[int, int]:
    head, tail, digest, is_short = 0, 0, length, 0 < length <= SHORT_KEY
    for position in range(length):
        code = byte_of(wide(key[at(position)]), block)
        is_short &= (code > 0) & (code < 128)
        digest = wrap(mixed(digest, code))
        if position < 8:
            head |= code << 8 * position
        elif position < SHORT_KEY:
            tail |= code << 8 * (position - 8)
    return (head, tail) if is_short else (digest | HASHED, 0)


@inline
def _value_in(cell: int) -> int:
    """The value in a slot's second cell. That of an empty slot is MISSING."""
    return (cell >> TAIL_BITS) - 1


@inline
def home_of(slots: Array, head: Any, tail: Any) -> Any:
    spread = ((head ^ head >> 29 ^ tail << 3) * 0x1E3779B97F4A7C15 >> 32) & 0xFFFFFFFF
    return 2 * (spread * (len(slots) // 2 - _AT_ONCE) >> 32)


@inline
def _is_stored_at(pool: Array, index: int, key: Array, length: int) -> bool:
    if pool[index] != length:
        return False
    difference = 0
    for position in range(length):
        difference |= pool[at(index + 1 + position)] ^ key[at(position)]
    return difference == 0


@inline
def _slot_of(slots: Array, pool: Array, key: Array, length: int, head: int, tail: int) -> int:
    """Where a key is, or the empty slot where it would be. A short key's letters are not read."""
    slot = home_of(slots, head, tail)
    while slots[at(slot)] != 0:
        if slots[at(slot)] == head:
            stored = slots[at(slot + 1)] & _TAIL
            if stored == tail if head > 0 else _is_stored_at(pool, stored, key, length):
                break
        slot = slot + 2 if slot + 2 < len(slots) else 0
    return slot


@inline
def expect(slots: Array, home: int) -> None:
    """Start fetching what `find_short` will read."""
    prefetch(slots, home)
    prefetch(slots, home + 2 * _AT_ONCE - 1)


@inline
def find_short(slots: Array, pool: Array, home: int, head: int, tail: int) -> int:
    """A short key's value. Whether a word is listed is hard to predict, so no branch asks."""
    cell, is_full = 0, head
    for slot in range(home, home + 2 * _AT_ONCE, 2):
        stored = slots[at(slot)]
        cell = either(stored == head, slots[at(slot + 1)], cell)
        is_full = either(stored == 0, 0, is_full)
    if either(cell != 0, (cell ^ tail) & _TAIL, is_full):
        cell = slots[_slot_of(slots, pool, pool, 0, head, tail) + 1]
    return _value_in(cell)


@step
def find(slots: Array, pool: Array, key: Array, length: int) -> int:
    """A key's value, or MISSING."""
    head, tail = _packed(key, length, pool[BLOCK])
    return _value_in(slots[at(_slot_of(slots, pool, key, length, head, tail) + 1)])


@step
def add(slots: Array, pool: Array, key: Array, length: int, value: int) -> int:
    """Store `value` unless the key is there already; gives the key's value either way."""
    head, tail = _packed(key, length, pool[BLOCK])
    slot = _slot_of(slots, pool, key, length, head, tail)
    if slots[slot] == 0:
        if value > MAX_VALUE:
            raise NegframeError(TOO_MANY)
        index = pool[USED] + 1
        slots[slot] = head
        slots[slot + 1] = (value + 1) << TAIL_BITS | (tail if head > 0 else index)
        pool[index] = length
        for position in range(length):
            pool[index + 1 + position] = key[position]
        pool[USED] += length + 1
    return _value_in(slots[slot + 1])


@step
def unstretch(slots: Array, pool: Array, key: Array, length: int) -> int:
    """Shorten a stretched key in place, to a word of the table if it can; gives its length.

    Two letters are tried before one, so that "goood" is "good" and not "god".
    """
    trial = key[TRIAL_KEY:]
    for doubled in range(7, -1, -1):
        shortened = shorten_runs(key, length, doubled, trial)
        if find(slots, pool, trial, shortened) != MISSING:
            break
    for position in range(shortened):
        key[position] = trial[position]
    return shortened


def empty_table(keys: int, letters: int) -> tuple[Array, Array]:
    """Slots and pool with room for `keys` keys of `letters` letters in all."""
    slots = np.zeros(2 * (keys * 5 // 2 + 2 * _AT_ONCE), np.int64)
    return slots, np.zeros(2 + keys + letters, np.int32)


def code_points(text: str) -> Array:
    codes = np.array([text]).view(np.int32)[: len(text)]  # a third of the time of encoding it
    codes.flags.writeable = False
    return codes


@kernel
def _list_keys(pool: Array, letters: Array) -> int:
    index, written = 1, 0
    while index <= pool[USED]:
        for position in range(index + 1, index + 1 + pool[index]):
            letters[written] = pool[position]
            written += 1
        letters[written] = 0
        written += 1
        index += pool[index] + 1
    return written


def keys_in(pool: Array) -> list[str]:
    """A table's keys, in the order in which they were added."""
    letters = np.empty(pool[USED], np.int32)
    written = _list_keys(pool, letters)
    return letters[:written].tobytes().decode("utf-32-le", "surrogatepass").split("\0")[:-1]

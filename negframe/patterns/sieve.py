"""The quick test that comes before any pattern is tried.

Each token has a sign, which it may share with other words. For each distance and sign, the sieve
has a row of bits: one for each pattern, set if that sign may stand so far from it. The patterns of
one entry have neighbouring bits, so a few reads test them all, and no branch asks about any.
"""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, eight_bytes, either, inline, lowest_bit, wide
from negframe.text import kinds

REACH = 2  # tokens to each side
# A mark's sign is the number of its kind's bit, and a plain word's is that of its entry. Any other
# token has OTHER, which always passes.
OTHER, FIRST_WORD, SIGNS = kinds.BITS, kinds.BITS + 1, 128
OUTSIDE = kinds.EDGE.bit_length() - 1
AT_ONCE = 56  # bits that eight bytes hold, wherever in a byte they start
MORE = 1 << AT_ONCE

# A list of patterns starts at `first`, and its bits at `column`. There is one for each mark, then
# that of OTHER with all patterns that are anchored at a kind of token, then one for each entry.
LIST = np.dtype([("first", "i4"), ("column", "i4")])


class Sieve(NamedTuple):
    lists: Array  # LIST; a last one only ends the one before it
    is_filled: Array  # by list
    signs: Array  # by list
    rows: Array  # bytes, by distance and sign
    loose_kinds: int  # of the tokens that need the list of OTHER beside their own


@inline
def list_of(token: Any) -> int:
    kind, entry = wide(token["kind"]), wide(token["entry"])
    is_mark = entry | kind & (kind - 1 | kinds.WORD) == 0
    return either(is_mark, lowest_bit(kind | 1 << OTHER), FIRST_WORD + entry)


@inline
def sign_of(sieve: Sieve, token: Any) -> int:
    own = list_of(token)
    is_plain = (own < FIRST_WORD) | (token["kind"] & ~kinds.CAPITALISED == kinds.WORD)
    return either(is_plain, sieve.signs[at(own)], OTHER)


@inline
def is_loose(sieve: Sieve, token: Any) -> bool:
    return either(list_of(token) >= FIRST_WORD, token["kind"] & sieve.loose_kinds, 0) != 0


@inline
def passing(sieve: Sieve, signs: Array, place: int, number: int, skipped: int) -> int:
    """A bit for each pattern of a list that the signs around `signs[place]` allow.

    It tests those after the first `skipped`, and sets MORE if there are too many for one answer.
    """
    size = wide(sieve.lists[at(number + 1)]["first"] - sieve.lists[at(number)]["first"]) - skipped
    column = wide(sieve.lists[at(number)]["column"]) + skipped
    bits, width = -1, len(sieve.rows) // (2 * REACH * SIGNS)
    for index in range(2 * REACH):
        row = index * SIGNS + wide(signs[at(place + index - REACH + (index >= REACH))])
        bits &= eight_bytes(sieve.rows, row * width + (column >> 3))
    return bits >> (column & 7) & (1 << min(size, AT_ONCE)) - 1 | either(size > AT_ONCE, MORE, 0)

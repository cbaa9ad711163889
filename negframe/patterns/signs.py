"""Building the sieve: the signs of words, and which of them may stand around each pattern."""

import numpy as np

from negframe.jit import Array
from negframe.patterns.sieve import AT_ONCE, FIRST_WORD, LIST, OTHER, REACH, SIGNS
from negframe.text import kinds
from negframe.text.runs import owners, ranges

UNNAMED = FIRST_WORD  # the sign of the words that no pattern needs beside another
OWN_SIGNS = 50  # so many words share their sign with no other
_PARTS = SIGNS // 64  # integers in a set of signs
_WORDS = np.array([-1 << FIRST_WORD, *[-1] * (_PARTS - 1)])
_MARGIN = 8  # bytes at each end of a row, in which all passes


def word_signs(
    slots: Array, patterns: Array, member_starts: Array, members: Array
) -> tuple[Array, Array]:
    """Each list's sign, and the signs in each set of words. A last, empty set stands for none."""
    entries = owners(member_starts)
    sets = max(slots["words"].max(initial=0), members.max(initial=0)) + 2
    named = np.bincount(np.delete(slots["words"], patterns["trigger"]) % sets, minlength=sets)
    uses = np.bincount(entries, named[members], len(member_starts) - 1)
    # The words that patterns name most are the commonest in texts too.
    ranks, shared = np.argsort(np.argsort(-uses, kind="stable")), SIGNS - UNNAMED - 1 - OWN_SIGNS
    ranks = np.minimum(ranks, OWN_SIGNS + (ranks - OWN_SIGNS) % shared)
    signs, by_set = np.where(uses > 0, UNNAMED + 1 + ranks, UNNAMED), np.zeros((sets, _PARTS), "i8")
    parts, bits = np.divmod(signs[entries], 64)
    np.bitwise_or.at(by_set, (members, parts), 1 << bits)
    return np.append(np.arange(FIRST_WORD), signs).astype(np.uint8), by_set


def _fitting(slots: Array, set_signs: Array) -> Array:
    """For each slot, the signs of all the tokens that may fill it."""
    signs, inverted = set_signs[slots["words"]], slots["inverted"]
    is_open = slots["kinds"] & (kinds.WORD | kinds.CAPITALISED) != 0
    signs[is_open | inverted | (slots["affixes_end"] > slots["first_affix"])] = _WORDS
    signs[:, 0] |= np.where(inverted, ~slots["kinds"], slots["kinds"]) & (1 << OTHER) - 1
    signs[:, 0] |= 1 << OTHER
    return signs


def _allowed(slots: Array, set_signs: Array, origins: Array, stops: Array, step: int) -> Array:
    """The signs that may stand 1 to REACH tokens to one side of some slots."""
    found, distances = np.zeros((len(origins), REACH, _PARTS), np.int64), np.arange(REACH)
    least, most = np.zeros((2, len(origins), 1), np.int64)
    going, places = np.arange(len(origins)), origins + step
    while len(going := going[(places[going] != stops[going]) & (least[going, 0] < REACH)]):
        here = slots[places[going]]
        most[going, 0] += here["most"]
        covers = (least[going] <= distances) & (distances < most[going])
        found[going] |= _fitting(here, set_signs)[:, np.newaxis] * covers[..., np.newaxis]
        least[going, 0] += here["least"]
        places[going] += step
    found[distances >= least] = -1  # the pattern may have ended before
    return found


def lists_and_rows(
    slots: Array, set_signs: Array, sizes: Array, patterns: Array, origins: Array
) -> tuple[Array, Array]:
    """For lists of these `sizes`, whose `patterns` are each tried at a slot: their `origins`."""
    lists = np.zeros(len(sizes) + 1, LIST)
    lists["first"][1:] = sizes.cumsum()
    # A list of single words alone, as most are, reads its bits from the margin.
    longer = np.append(0, np.cumsum(patterns["end"] - patterns["first"] > 1))[lists["first"]]
    sifted = np.flatnonzero((np.diff(longer) > 0) | (sizes > AT_ONCE))
    sifted = sifted[np.argsort(-sizes[sifted], kind="stable")]  # common words lie close together
    lists["column"][sifted] = 8 * _MARGIN + sizes[sifted].cumsum() - sizes[sifted]
    columns = ranges(lists["first"][sifted], sizes[sifted])
    origins, firsts, numbers = np.unique(origins[columns], return_index=True, return_inverse=True)
    distinct = patterns[columns[firsts]]
    left = _allowed(slots, set_signs, origins, distinct["first"] - 1, -1)
    right = _allowed(slots, set_signs, origins, distinct["end"], 1)
    allowed = np.hstack([left[:, ::-1], right]).astype("<i8").view(np.uint8)
    by_byte = allowed.reshape(len(origins), 2 * REACH * SIGNS // 8).T.take(numbers, axis=1)
    bits = [np.packbits(by_byte & 1 << bit, axis=1, bitorder="little") for bit in range(8)]
    rows = np.stack(bits, axis=1).reshape(2 * REACH * SIGNS, (len(columns) + 7) // 8)
    return lists, np.pad(rows, ((0, 0), (_MARGIN, _MARGIN)), constant_values=0xFF).ravel()

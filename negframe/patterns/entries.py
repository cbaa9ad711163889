"""Numbering a pack's words. Those with the same sets and the same tag share an entry.

There may be millions, so no word becomes an object: they are lines of UTF-8, told apart by digests.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.patterns.spelling import keys_of

Sets = tuple[int, ...]
# Why a spelling is in a set: it is listed, or may stand for a word with accents or an apostrophe.
OWN, ACCENTED, CONTRACTED = range(WAYS := 3)

_AT_ONCE = 50_000  # lines
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)  # by a number of bytes
_FACTORS = np.array([0xBF58476D1CE4E5B9, 0x94D049BB133111EB], np.uint64)  # SplitMix64's


class Entries(NamedTuple):
    keys: str  # a line each: every word without its marks, and with them where that tells it apart
    of_key: Array
    is_shared: Array  # by key: whether several words fold to it
    sets: list[Sets]  # by entry, and within it by `WAYS`
    tags: Array  # by entry

    def by_key(self) -> dict[str, int]:
        return dict(zip(keys_of(self.keys), self.of_key.tolist(), strict=True))


class _Lines:
    def __init__(self, parts: Iterable[str]) -> None:
        data = bytearray()
        for part in parts:
            data += part.encode("utf-8", "surrogatepass") + b"\n"
        data += bytes(8)
        self._bytes = np.frombuffer(data, np.uint8)[:-8]
        self._eights = np.ndarray(len(self._bytes), "<u8", data, strides=(1,))
        self._starts = np.append(0, np.flatnonzero(self._bytes == ord("\n")) + 1).astype(np.int32)

    def digests(self) -> Array:
        """64 bits a line. Of a million lexicons as large as allowed, one has two that are equal."""
        digests = np.zeros(len(self._starts) - 1, np.uint64)
        for first in range(0, len(digests), _AT_ONCE):
            starts = self._starts[first : first + _AT_ONCE + 1]
            lines, places, left = first + np.arange(len(starts) - 1), starts[:-1], np.diff(starts)
            while len(lines):
                mixed = digests[lines] ^ self._eights[places] & _MASKS.take(left, mode="clip")
                for factor in _FACTORS:
                    mixed *= factor
                    mixed ^= mixed >> np.uint64(31)
                digests[lines], more = mixed, left > 8
                lines, places, left = lines[more], places[more] + 8, left[more] - 8
        return digests

    def holding(self, character: str) -> Array:
        places = np.flatnonzero(self._bytes == ord(character))
        return np.searchsorted(self._starts, places, side="right") - 1

    def only(self, lines: Array) -> str:
        """These lines, in the order of the text, each with its line break."""
        is_kept = np.zeros(len(self._starts) - 1, bool)
        is_kept[lines] = True
        kept = self._bytes[np.repeat(is_kept, np.diff(self._starts))]
        return str(kept.data, "utf-8", "surrogatepass")


def _numbered(values: Array) -> tuple[Array, Array]:
    """Each distinct value's first place, in the order of those places, and each value's number."""
    order = np.argsort(values)
    edges = np.flatnonzero(np.diff(values[order], prepend=~values[order[:1]]))
    firsts = np.empty(len(values), np.int32)
    firsts[order] = np.minimum.reduceat(order, edges).repeat(np.diff(edges, append=len(values)))
    del order, edges
    is_first = firsts == np.arange(len(values))
    return np.flatnonzero(is_first), (np.cumsum(is_first, dtype=np.int32) - 1)[firsts]


def _spellings(
    sets: Sequence[str], bare: Callable[[str], str], tagged: Sequence[str]
) -> tuple[str, Array, Array, Array, Array]:
    """The keys, whether each is shared, and its index in `tagged` or -1. Then, for each time that
    one is in a set, its number and its place: the set's number × `WAYS` + the way.
    """
    words, keys = _Lines(chain(tagged, sets)), _Lines(chain(tagged, map(bare, sets)))
    word_digests, key_digests = words.digests(), keys.digests()
    firsts, key_ids = _numbered(key_digests)
    ways = (word_digests != key_digests).astype(np.int32)
    del key_digests
    ways[words.holding("'")] *= CONTRACTED
    listed = slice(len(tagged), None)
    any_word, is_shared = np.zeros(len(firsts), np.uint64), np.zeros(len(firsts), bool)
    any_word[key_ids[listed]] = word_digests[listed]
    is_shared[key_ids[listed][any_word[key_ids[listed]] != word_digests[listed]]] = True
    ways *= is_shared[key_ids]
    marked = np.flatnonzero(ways)
    marked_firsts, marked_ids = _numbered(word_digests[marked])
    del word_digests, any_word

    sizes = [len(tagged), *(lines.count("\n") + 1 for lines in sets)]
    places = np.repeat(np.arange(-1, len(sets), dtype=np.int32) * WAYS, sizes)
    tags = np.full(len(firsts), -1, np.int32)
    tags[key_ids[: len(tagged)]] = np.arange(len(tagged))
    return (
        (keys.only(firsts) + words.only(marked[marked_firsts]))[:-1],
        np.append(is_shared, np.zeros(len(marked_firsts), bool)),
        np.append(tags, tags[key_ids[marked[marked_firsts]]]),
        np.append(key_ids[listed], len(firsts) + marked_ids),
        np.append((places + ways)[listed], places[marked]),
    )


def number_entries(
    sets: Sequence[str], bare: Callable[[str], str], tags: Mapping[str, int]
) -> Entries:
    """Each set is lines of keys. `tags` are by key without marks."""
    tags = {key: tag for key, tag in tags.items() if bare(key) == key}
    keys, is_shared, tag_ids, key_ids, places = _spellings(sets, bare, list(tags))
    key_tags = np.array([*tags.values(), -1], np.int64)[tag_ids]

    # Keys are alike if random numbers for their tag and their places have the same sum.
    random = np.random.default_rng(0)
    sums = random.integers(2**64, size=len(tags) + 1, dtype=np.uint64)[tag_ids]
    np.add.at(sums, key_ids, random.integers(2**64, size=len(sets) * WAYS, dtype=np.uint64)[places])
    examples, alike = _numbered(sums)

    kept = np.flatnonzero(examples[alike[key_ids]] == key_ids)
    set_ids, ways = np.divmod(places[kept], WAYS)
    rows = (alike[key_ids[kept]] + 1) * WAYS + ways  # entry 0 is of all unlisted words
    members = set_ids[np.lexsort((set_ids, rows))].tolist()
    edges = np.cumsum(np.bincount(rows + 1, minlength=(len(examples) + 1) * WAYS + 1)).tolist()
    by_way = [tuple(members[start:end]) for start, end in pairwise(edges)]
    return Entries(keys, alike + 1, is_shared, by_way, np.append(-1, key_tags[examples]))

"""Numbering a pack's words. Those with the same sets and the same tag share an entry."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

import numpy as np

Sets = tuple[int, ...]


class Membership(NamedTuple):
    """A spelling's own sets, and those of the words with marks that it may stand for."""

    own: Sets = ()
    accented: Sets = ()
    contracted: Sets = ()
    tag: int = -1


class Entries(NamedTuple):
    of_key: dict[str, int]
    shared_keys: set[str]  # keys that several words fold to
    memberships: list[Membership]  # by entry


def _shared_spellings(key: str, sets_of: Mapping[str, Sets], tag: int) -> dict[str, Membership]:
    marked = {word: sets for word, sets in sets_of.items() if word != key}
    accented = tuple(chain(*(sets for word, sets in marked.items() if "'" not in word)))
    contracted = tuple(chain(*(sets for word, sets in marked.items() if "'" in word)))
    own = {word: Membership(sets, tag=tag) for word, sets in marked.items()}
    return {key: Membership(sets_of.get(key, ()), accented, contracted, tag)} | own


def number_entries(
    sets: Sequence[frozenset[str]], bare: Mapping[str, str], tags: Mapping[str, int]
) -> Entries:
    """`tags` are by key without marks. A pack has many forms, so few are looked at one by one."""
    listed = list(chain(*sets))
    words = sorted(set(listed))
    word_ids = np.fromiter(map(dict(zip(words, count())).get, listed), np.int64, len(listed))
    order = np.argsort(word_ids, kind="stable")
    set_ids = np.repeat(np.arange(len(sets)), list(map(len, sets)))[order]
    starts = np.searchsorted(word_ids[order], np.arange(len(words) + 1))
    keys, key_numbers = list(map(bare.__getitem__, words)), dict[str, int]()
    key_ids = np.fromiter(map(key_numbers.setdefault, keys, count()), np.int64, len(keys))
    is_shared = np.bincount(key_ids)[key_ids] > 1
    is_odd = is_shared | np.isin(key_ids, [key_numbers[key] for key in tags if key in key_numbers])
    members, edges = set_ids.tolist(), starts.tolist()

    # Words are in the same sets if random numbers for those sets have the same 128-bit sum.
    numbers = np.random.default_rng(0).integers(2**64, size=(len(sets), 2), dtype=np.uint64)
    usual = np.flatnonzero(~is_odd)
    sums = np.add.reduceat(numbers[set_ids], starts[:-1])[usual].view("V16").ravel()
    _, firsts, alike = np.unique(sums, return_index=True, return_inverse=True)
    entries = {Membership(): 0}
    for word in usual[firsts].tolist():
        entries[Membership(tuple(members[edges[word] : edges[word + 1]]))] = len(entries)
    of_key = dict(zip(map(keys.__getitem__, usual.tolist()), (alike + 1).tolist(), strict=True))

    odd: defaultdict[str, dict[str, Sets]] = defaultdict(dict, {key: {} for key in tags})
    for word in np.flatnonzero(is_odd).tolist():
        odd[keys[word]][words[word]] = tuple(members[edges[word] : edges[word + 1]])
    for key, sets_of in odd.items():
        if len(sets_of) > 1:
            spellings = _shared_spellings(key, sets_of, tags.get(key, -1))
        else:
            spellings = {key: Membership(tuple(chain(*sets_of.values())), tag=tags[key])}
        of_key |= {word: entries.setdefault(its, len(entries)) for word, its in spellings.items()}
    return Entries(of_key, {key for key in odd if len(odd[key]) > 1}, list(entries))

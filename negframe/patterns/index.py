"""A pack's patterns as arrays, and the matchers that are made of some of them."""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.patterns.matcher import PATTERN, SLOT, SURE, TRIED, Matcher
from negframe.patterns.sieve import FIRST_WORD, OTHER, Sieve
from negframe.patterns.signs import lists_and_rows
from negframe.text.runs import owners, ranges


class Index(NamedTuple):
    slots: Array  # SLOT, of all patterns
    patterns: Array  # PATTERN
    signs: Array  # by list of the sieve
    set_signs: Array  # by set of words
    triggers: Array  # as `list_triggers` gives them
    anchor_entries: Array  # sorted; the number of entries stands for "any token of its kinds"
    anchor_patterns: Array  # beside those, the pattern that is anchored there
    member_starts: Array  # by entry, into `members`
    members: Array  # the sets of words that each entry is in, sorted
    member_filter: Array
    affixes: Array


def _numbered(starts: Array, ends: Array) -> tuple[Array, Array]:
    """Every number of some ranges, and before it the index of its range."""
    return np.repeat(np.arange(len(starts)), ends - starts), ranges(starts, ends - starts)


def list_triggers(patterns: Array, member_starts: Array, members: Array) -> Array:
    """Three rows: each entry of a trigger, its pattern, and each distance on to the anchor."""
    entries = owners(member_starts)
    away, order = np.flatnonzero(patterns["trigger"] != patterns["anchor"]), np.argsort(members)
    which, distances = _numbered(patterns["nearest"][away], patterns["farthest"][away] + 1)
    numbers = away[which]
    wanted = patterns["needed_words"][numbers]
    which, places = _numbered(*np.searchsorted(members[order], [wanted, wanted + 1]))
    return np.array([entries[order[places]], numbers[which], -distances[which]], np.int32)


def _listed(index: Index, wanted: Array, triggered: Array) -> Array:
    """Three rows, sorted by the first: the sieve's lists, their patterns, and their shifts."""
    anchors = np.array([index.anchor_entries, index.anchor_patterns, 0 * index.anchor_entries])
    anchors = anchors[:, (wanted & ~triggered)[anchors[1]]]
    is_loose = anchors[0] == len(index.member_starts) - 1
    loose, marks = anchors[:, is_loose], np.append(1 << np.arange(OTHER), -1)
    signs, which = np.nonzero(marks[:, np.newaxis] & index.patterns["kinds"][loose[1]])
    by_entry = np.hstack([anchors[:, ~is_loose], index.triggers[:, triggered[index.triggers[1]]]])
    by_entry[0] += FIRST_WORD
    listed = np.hstack([[signs, *loose[1:, which]], by_entry])
    return listed[:, np.argsort(listed[0], kind="stable")]


def build_matcher(index: Index, alphabet: Array, wanted: Array, triggered: Array) -> Matcher:
    """For the `wanted` patterns, of which the `triggered` are not tried at their anchors."""
    # A stored array forgets that its records are aligned, and Numba would compile for it anew.
    slots, patterns = index.slots.view(SLOT), index.patterns.view(PATTERN)
    list_numbers, numbers, shifts = _listed(index, wanted, triggered)
    own, tried = patterns.take(numbers), np.zeros(len(numbers), TRIED)
    for name in ("rank", "group", "row", "layer"):
        tried[name] = own[name]
    anchors = slots[own["anchor"]]
    is_plain = ~anchors["inverted"] & (anchors["affixes_end"] == anchors["first_affix"])
    is_sure = is_plain & (own["end"] - own["first"] == 1) & (list_numbers != OTHER)
    unsure, places = np.unique(numbers[~is_sure], return_inverse=True)
    tried["shift"], tried["pattern"], tried["pattern"][~is_sure] = shifts, SURE, places

    sizes = np.bincount(list_numbers, minlength=len(index.signs))
    origins = np.where(triggered[numbers], own["trigger"], own["anchor"])
    lists, rows = lists_and_rows(slots, index.set_signs, sizes, own, origins)
    loose_kinds = int(np.bitwise_or.reduce(own["kinds"][list_numbers == OTHER]))
    return Matcher(
        Sieve(lists, (sizes > 0).view(np.uint8), index.signs, rows, loose_kinds),
        int(sizes.max() + sizes[OTHER]), tried, patterns.take(unsure), slots,
        index.member_starts, index.members, index.member_filter, index.affixes, alphabet,
    )  # fmt: skip

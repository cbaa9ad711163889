"""The first quick test for each pattern: what may stand on each side of its anchor or trigger."""

import numpy as np

from negframe.jit import Array
from negframe.patterns.matcher import GUARD
from negframe.text import kinds
from negframe.text.runs import ranges

UNNAMED = 62  # the bit of the words that no pattern needs beside another
WORD_BITS = UNNAMED - kinds.BITS


def _side_masks(masks: Array, slots: Array, starts: Array, stops: Array, step: int) -> Array:
    """What may stand first in the slots from `starts` on: any optional one, or the next fixed."""
    found, open_ = np.zeros(len(starts), np.int64), np.arange(len(starts))
    places = starts.copy()
    while len(open_):
        ran_out = places[open_] == stops[open_]
        found[open_[ran_out]] = -1
        open_ = open_[~ran_out]
        found[open_] |= masks[places[open_]]
        open_ = open_[slots["least"][places[open_]] == 0]
        places[open_] += step
    return found


def _guards(masks: Array, slots: Array, patterns: Array, place: str) -> Array:
    guards = np.zeros(len(patterns), GUARD)
    guards["left"] = _side_masks(masks, slots, patterns[place] - 1, patterns["first"] - 1, -1)
    guards["right"] = _side_masks(masks, slots, patterns[place] + 1, patterns["end"], 1)
    guards["own"], guards["pattern"] = -1, np.arange(len(patterns))
    return guards


def _numbered(starts: Array, ends: Array) -> tuple[Array, Array]:
    """Every number of some ranges, and before it the index of its range."""
    return np.repeat(np.arange(len(starts)), ends - starts), ranges(starts, ends - starts)


def _at_triggers(
    guards: Array, patterns: Array, entries: Array, sets: Array
) -> tuple[Array, Array]:
    """A guard for each word of a pattern's trigger and each distance, beside that word's entry."""
    away = np.flatnonzero(patterns["trigger"] != patterns["anchor"])
    which, distances = _numbered(patterns["nearest"][away], patterns["farthest"][away] + 1)
    guards, order = guards[away[which]], np.argsort(sets)
    guards["shift"], wanted = -distances, patterns["needed_words"][away[which]]
    which, places = _numbered(*np.searchsorted(sets[order], [wanted, wanted + 1]))
    return entries[order[places]].astype(np.int32), guards[which]


def signs_and_guards(
    slots: Array, patterns: Array, member_starts: Array, members: Array
) -> tuple[Array, Array, Array, Array]:
    """Each entry's bit, each anchor's guard, and the triggers' entries and guards."""
    entries = np.repeat(np.arange(len(member_starts) - 1), np.diff(member_starts))
    is_needed = np.isin(members, np.delete(slots["words"], patterns["trigger"]))
    uses = np.bincount(entries[is_needed], minlength=len(member_starts) - 1)
    # The words that patterns name most are the commonest in texts too, so they share no bit.
    ranks = np.argsort(np.argsort(-uses, kind="stable"))
    signs = np.where(uses > 0, kinds.BITS + ranks % WORD_BITS, UNNAMED)
    by_set = np.zeros(max(slots["words"].max(initial=0), members.max(initial=0)) + 2, np.int64)
    np.bitwise_or.at(by_set, members, np.left_shift(1, signs[entries], dtype=np.int64))
    masks = by_set[slots["words"]] | slots["kinds"]
    masks |= kinds.WORD * (slots["affixes_end"] > slots["first_affix"])
    masks[slots["inverted"]] = -1
    triggers = _at_triggers(_guards(masks, slots, patterns, "trigger"), patterns, entries, members)
    return signs.astype(np.uint8), _guards(masks, slots, patterns, "anchor"), *triggers

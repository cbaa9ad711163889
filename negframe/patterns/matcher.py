"""Trying the patterns that are anchored at one token."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, step, wide
from negframe.text import kinds
from negframe.text.keys import spell

MIN_STEM = 2  # letters that a word must have beside an affix

SLOT = np.dtype(
    [("kinds", "i4"), ("words", "i4"), ("first_affix", "i4"), ("affixes_end", "i4"),
     ("least", "i1"), ("most", "i1"), ("inverted", "?")],
    align=True,
)  # fmt: skip
# Its slots are `first:end`, of which `core:core_end` are consumed. `kinds` is set for a pattern
# whose anchor is not only words, and which is therefore tried at every token of those kinds.
PATTERN = np.dtype(
    [("rank", "i8"), ("layer", "i4"), ("group", "i4"), ("row", "i4"), ("kinds", "i4"),
     ("first", "i4"), ("core", "i4"), ("anchor", "i4"), ("core_end", "i4"), ("end", "i4")],
    align=True,
)  # fmt: skip
# A quick first test for a pattern: the token at `offset` must have one of the kinds or words.
GUARD = np.dtype([("pattern", "i4"), ("offset", "i4"), ("kinds", "i4"), ("words", "i4")])
# Tokens `start:end`, and what the pattern that matches them stands for.
MATCH = np.dtype(
    [("rank", "i8"), ("start", "i4"), ("end", "i4"), ("group", "i4"), ("row", "i4")], align=True
)


class Matcher(NamedTuple):
    anchor_starts: Array  # by entry, into `anchors`; the last range holds those with `kinds`
    anchors: Array  # GUARD
    loose_kinds: int
    patterns: Array
    slots: Array
    member_starts: Array
    members: Array
    member_filter: Array  # has the bit `filter_bit(entry, set)` for each member, and few others
    affixes: Array
    alphabet: Array


class Text(NamedTuple):
    """One text's tokens `first:end` in a batch, and room to spell one of them."""

    chars: Array
    tokens: Array
    first: int
    end: int
    key: Array


@inline
def filter_bit(entry: Any, words: Any, size: int) -> Any:
    """An index into `size` bytes of bits, a power of two. One entry's bits lie close together."""
    return (entry * 40503 + words) & (8 * size - 1)


@inline
def _may_be_in(matcher: Matcher, entry: int, words: int) -> bool:
    bit = filter_bit(wide(entry), wide(words), len(matcher.member_filter))
    return matcher.member_filter[at(bit >> 3)] >> (bit & 7) & 1 == 1


@step
def _has_affix(
    affixes: Array, alphabet: Array, chars: Array, token: Any, slot: Any, key: Array
) -> bool:
    index, spelt_with_marks, length = slot["first_affix"], -1, 0
    while index < slot["affixes_end"]:
        size, is_suffix, has_marks = affixes[index], affixes[index + 1], affixes[index + 2]
        if has_marks != spelt_with_marks:
            start, end, kind = wide(token["start"]), wide(token["end"]), wide(token["kind"])
            length, _ = spell(chars, start, end, kind, alphabet, has_marks == 1, key)
            spelt_with_marks = has_marks
        index += 3
        if length >= size + MIN_STEM:
            offset, same = length - size if is_suffix else 0, 0
            while same < size and key[offset + same] == affixes[index + same]:
                same += 1
            if same == size:
                return True
        index += size
    return False


@inline
def _fills(matcher: Matcher, text: Text, slot: Any, position: int) -> bool:
    if position < text.first or position >= text.end:
        return slot["most"] == 1 and (slot["kinds"] & kinds.EDGE != 0) != slot["inverted"]
    token = text.tokens[at(position)]
    found = token["kind"] & slot["kinds"] != 0
    if not found and slot["words"] >= 0 and _may_be_in(matcher, token["entry"], slot["words"]):
        low, end = matcher.member_starts[token["entry"]], matcher.member_starts[token["entry"] + 1]
        size = end - low
        while size > 1:
            half = size >> 1
            low += half * (matcher.members[at(low + half)] <= slot["words"])
            size -= half
        found = size == 1 and matcher.members[low] == slot["words"]
    if not found and slot["affixes_end"] > slot["first_affix"] and token["kind"] & kinds.WORD:
        found = _has_affix(matcher.affixes, matcher.alphabet, text.chars, token, slot, text.key)
    if slot["inverted"]:
        return not found and (slot["most"] == 1 or token["kind"] & kinds.CLAUSE_EDGE == 0)
    return found


@inline
def _reachable(
    matcher: Matcher, text: Text, origin: int, direction: int, slot: int, stop: int
) -> int:
    """Bit n is set if the slots from `slot` up to `stop` can cover just n tokens past `origin`."""
    reached = 1
    while slot != stop and reached:
        current = matcher.slots[at(slot)]
        before, reached, covered = reached, 0 if current["least"] else reached, 0
        while before:
            if before & 1:
                for extra in range(covered + 1, covered + wide(current["most"]) + 1):
                    if not _fills(matcher, text, current, origin + direction * extra):
                        break
                    reached |= 1 << extra
            before >>= 1
            covered += 1
        slot += direction
    return reached


@inline
def _core_edge(
    matcher: Matcher, text: Text, origin: int, direction: int, slot: int, core_stop: int, stop: int
) -> int:
    """The nearest token on one side at which the core can end with its context there, or -1."""
    reached = _reachable(matcher, text, origin, direction, slot, core_stop)
    edge = origin
    while reached and text.first <= edge < text.end:
        if reached & 1 and _reachable(matcher, text, edge, direction, core_stop, stop):
            return edge
        reached >>= 1
        edge += direction
    return -1


@inline
def _record(found: Array, counts: Array, start: int, end: int, pattern: Any) -> None:
    """Add a match to its layer's, which are in the order of their starts, if there is room."""
    layer = at(pattern["layer"])
    place = counts[layer]
    counts[layer] += 1
    if place < found.shape[1]:
        while place > 0 and found[layer, at(place - 1)]["start"] > start:
            found[layer, at(place)] = found[layer, at(place - 1)]
            place -= 1
        match = found[layer, at(place)]
        match["start"], match["end"], match["rank"] = start, end, pattern["rank"]
        match["group"], match["row"] = pattern["group"], pattern["row"]


@inline
def _span(matcher: Matcher, text: Text, pattern: Any, position: int) -> tuple[int, int]:
    """The first and last token that a pattern consumes around its anchor; -1 if it fails."""
    anchor, start, end = wide(pattern["anchor"]), position, position
    if pattern["kinds"] and not _fills(matcher, text, matcher.slots[anchor], position):
        return -1, -1
    if pattern["end"] > anchor + 1:
        end = _core_edge(
            matcher, text, position, 1, anchor + 1, wide(pattern["core_end"]), wide(pattern["end"])
        )
    if end >= 0 and pattern["first"] < anchor:
        start = _core_edge(
            matcher, text, position, -1, anchor - 1, pattern["core"] - 1, pattern["first"] - 1
        )
    return start, end


@inline
def anchors_any(matcher: Matcher, token: Any) -> bool:
    entry, starts = token["entry"], matcher.anchor_starts
    return (starts[at(entry + 1)] - starts[at(entry)]) | token["kind"] & matcher.loose_kinds != 0


@inline
def match_at(matcher: Matcher, text: Text, position: int, found: Array, counts: Array) -> None:
    """Add the matches that are anchored at one token to `found`, which has a row for each layer."""
    token, starts = text.tokens[at(position)], matcher.anchor_starts
    index, last = starts[at(token["entry"])], starts[at(token["entry"] + 1)]
    loose_waiting = token["kind"] & matcher.loose_kinds != 0
    while index < last or loose_waiting:
        if index == last:
            index, last, loose_waiting = starts[-2], starts[-1], False
        guard = matcher.anchors[at(index)]
        index += 1
        guarded = position + guard["offset"]
        if text.first <= guarded < text.end:
            other = text.tokens[at(guarded)]
            has_kind = other["kind"] & guard["kinds"] != 0
            if not (has_kind | _may_be_in(matcher, other["entry"], guard["words"])):
                continue
        pattern = matcher.patterns[at(guard["pattern"])]
        start = end = position
        if pattern["end"] - pattern["first"] > 1 or pattern["kinds"]:
            start, end = _span(matcher, text, pattern, position)
        if start >= 0 and end >= 0:
            _record(found, counts, start, end + 1, pattern)

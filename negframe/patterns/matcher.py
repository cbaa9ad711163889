"""Trying the patterns that are anchored at one token."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, either, inline, lowest_bit, step, wide
from negframe.patterns.sieve import Sieve
from negframe.text import kinds
from negframe.text.alphabet import CLASS, LETTER, PAYLOAD, cell_of
from negframe.text.keys import spell

MIN_STEM = 2  # letters that a word must have beside an affix

SLOT = np.dtype(
    [("kinds", "i4"), ("words", "i4"), ("first_affix", "i4"), ("affixes_end", "i4"),
     ("least", "i1"), ("most", "i1"), ("inverted", "?")],
    align=True,
)  # fmt: skip
# Its slots are `first:end`, of which `core:core_end` are consumed. `kinds` is set for a pattern
# whose anchor is not only words, and which is therefore tried at every token of those kinds. A
# token from `nearest` to `farthest` past the anchor must be a needed one, which is tested first.
PATTERN = np.dtype(
    [("rank", "i4"), ("layer", "i4"), ("group", "i4"), ("row", "i4"), ("kinds", "i4"),
     ("first", "i4"), ("core", "i4"), ("anchor", "i4"), ("core_end", "i4"), ("end", "i4"),
     ("nearest", "i4"), ("farthest", "i4"), ("needed_kinds", "i4"), ("needed_words", "i4"),
     ("trigger", "i4"), ("shorter_side", "i4")],
    align=True,
)  # fmt: skip
# A pattern in one of the sieve's lists. Its anchor stands `shift` tokens further on.
TRIED = np.dtype(
    [("rank", "i4"), ("group", "i4"), ("row", "i4"), ("pattern", "i4"), ("layer", "i2"),
     ("shift", "i2")]
)  # fmt: skip
SURE = -1  # in place of a pattern that is one token, and so matches wherever it is tried
# Tokens `start:end`, and what the pattern that matches them stands for.
MATCH = np.dtype(
    [("rank", "i4"), ("start", "i4"), ("end", "i4"), ("group", "i4"), ("row", "i4")], align=True
)


class Matcher(NamedTuple):
    sieve: Sieve
    most_tried: int  # at one token
    tried: Array  # TRIED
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


@inline
def letter_bit(letter: int) -> int:
    return 1 << letter % 31


@inline
def _is_among(letters: int, alphabet: Array, character: int) -> bool:
    """Whether a character may be spelt with one of the letters whose bits are given."""
    cell = cell_of(alphabet, character)
    return letters & (letter_bit(cell >> PAYLOAD) if cell & CLASS == LETTER else -1) != 0


@step
def _has_affix(
    affixes: Array, alphabet: Array, chars: Array, token: Any, slot: Any, key: Array
) -> bool:
    index, spelt_with_marks, length = slot["first_affix"] + 2, -1, 0
    may_have_prefix = _is_among(affixes[index - 2], alphabet, chars[at(token["start"])])
    if not (may_have_prefix or _is_among(affixes[index - 1], alphabet, chars[token["end"] - 1])):
        return False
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
        before, reached, filled = reached, 0 if current["least"] else reached, 0
        while before:
            covered = lowest_bit(before)
            before &= before - 1
            for extra in range(max(covered, filled) + 1, covered + wide(current["most"]) + 1):
                if not _fills(matcher, text, current, origin + direction * extra):
                    break
                reached, filled = reached | 1 << extra, extra
        slot += direction
    return reached


@inline
def _core_edge(
    matcher: Matcher, text: Text, origin: int, direction: int, slot: int, core_stop: int, stop: int
) -> int:
    """The nearest token on one side at which the core can end with its context there, or -1."""
    reached = _reachable(matcher, text, origin, direction, slot, core_stop)
    while reached:
        edge = origin + direction * lowest_bit(reached)
        reached &= reached - 1
        if edge < text.first or edge >= text.end:
            break
        if core_stop == stop or _reachable(matcher, text, edge, direction, core_stop, stop):
            return edge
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
def _may_match(matcher: Matcher, text: Text, pattern: Any, position: int) -> bool:
    found = False
    for place in range(position + pattern["nearest"], position + pattern["farthest"] + 1):
        if text.first <= place < text.end:
            token = text.tokens[at(place)]
            found |= token["kind"] & pattern["needed_kinds"] != 0
            found |= _may_be_in(matcher, token["entry"], pattern["needed_words"])
        else:
            found |= pattern["needed_kinds"] & kinds.EDGE != 0
    return found


@inline
def _span(matcher: Matcher, text: Text, pattern: Any, position: int) -> tuple[int, int]:
    """The first and last token that a pattern consumes around its anchor; -1 if it fails."""
    anchor, start, end = wide(pattern["anchor"]), position, position
    if pattern["trigger"] == anchor and not _may_match(matcher, text, pattern, position):
        return -1, -1
    if pattern["kinds"] or pattern["trigger"] != anchor:
        is_inside = text.first <= position < text.end
        if not (is_inside and _fills(matcher, text, matcher.slots[anchor], position)):
            return -1, -1
    for direction in (wide(pattern["shorter_side"]), -wide(pattern["shorter_side"])):
        core_stop = either(direction > 0, pattern["core_end"], pattern["core"] - 1)
        stop = either(direction > 0, pattern["end"], pattern["first"] - 1)
        if anchor + direction != stop:
            edge = _core_edge(
                matcher, text, position, direction, anchor + direction, core_stop, stop
            )
            if edge < 0:
                return -1, -1
            start, end = min(start, edge), max(end, edge)
    return start, end


@inline
def try_patterns(
    matcher: Matcher, text: Text, position: int, first: int, bits: int, found: Array, counts: Array
) -> None:
    """Try the patterns from `first` on whose bits are set. `found` has a row for each layer."""
    while bits:
        tried, bits = matcher.tried[at(first + lowest_bit(bits))], bits & bits - 1
        start = end = position + wide(tried["shift"])
        if tried["pattern"] != SURE:
            start, end = _span(matcher, text, matcher.patterns[at(tried["pattern"])], start)
        if start >= 0:
            _record(found, counts, start, end + 1, tried)

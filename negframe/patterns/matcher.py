"""Trying the patterns that are anchored at one token."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, lowest_bit, step, wide
from negframe.text import kinds
from negframe.text.alphabet import CLASS, LETTER, PAYLOAD, cell_of
from negframe.text.keys import spell

MIN_STEM = 2  # letters that a word must have beside an affix

SLOT = np.dtype(
    [("kinds", "i4"), ("words", "i4"), ("first_affix", "i4"), ("affixes_end", "i4"),
     ("least", "i1"), ("most", "i1"), ("inverted", "?")],
    align=True,
)  # fmt: skip
# Two quick tests come before a pattern is tried. For the first, each token has a sign: its kinds,
# and one of the bits above them for its entry. A token and its two neighbours must fit the guard,
# and the pattern's anchor then stands `shift` tokens further on.
GUARD = np.dtype(
    [("left", "i8"), ("right", "i8"), ("own", "i4"), ("pattern", "i4"), ("shift", "i8")]
)
# Its slots are `first:end`, of which `core:core_end` are consumed. `kinds` is set for a pattern
# whose anchor is not only words, and which is therefore tried at every token of those kinds. For
# the second test, a token from `nearest` to `farthest` past the anchor must be a needed one.
PATTERN = np.dtype(
    [("rank", "i8"), ("layer", "i4"), ("group", "i4"), ("row", "i4"), ("kinds", "i4"),
     ("first", "i4"), ("core", "i4"), ("anchor", "i4"), ("core_end", "i4"), ("end", "i4"),
     ("nearest", "i4"), ("farthest", "i4"), ("needed_kinds", "i4"), ("needed_words", "i4"),
     ("trigger", "i4")],
    align=True,
)  # fmt: skip
CANDIDATE = np.dtype([("token", "i4"), ("pattern", "i4")])
# Tokens `start:end`, and what the pattern that matches them stands for.
MATCH = np.dtype(
    [("rank", "i8"), ("start", "i4"), ("end", "i4"), ("group", "i4"), ("row", "i4")], align=True
)


class Matcher(NamedTuple):
    anchor_starts: Array  # by entry, into `anchors`; the last range holds those with `kinds`
    anchors: Array  # GUARD
    loose_kinds: int
    most_candidates: int  # at one token
    signs: Array  # by entry: the index of its bit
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
        before, reached = reached, 0 if current["least"] else reached
        while before:
            covered = lowest_bit(before)
            before &= before - 1
            for extra in range(covered + 1, covered + wide(current["most"]) + 1):
                if not _fills(matcher, text, current, origin + direction * extra):
                    break
                reached |= 1 << extra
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
    if not _may_match(matcher, text, pattern, position):
        return -1, -1
    if pattern["kinds"] or pattern["trigger"] != anchor:
        is_inside = text.first <= position < text.end
        if not (is_inside and _fills(matcher, text, matcher.slots[anchor], position)):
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
def _sign(matcher: Matcher, text: Text, position: int) -> int:
    token = text.tokens[at(min(max(position, text.first), text.end - 1))]
    sign = wide(token["kind"]) | 1 << wide(matcher.signs[at(token["entry"])])
    return sign if text.first <= position < text.end else kinds.EDGE


@inline
def list_candidates(matcher: Matcher, text: Text, position: int, listed: Array, count: int) -> int:
    """Add the patterns whose guards pass at a token. No branch asks which, as none could guess."""
    token, starts = text.tokens[at(position)], matcher.anchor_starts
    left, right = _sign(matcher, text, position - 1), _sign(matcher, text, position + 1)
    kind, first, end = token["kind"], starts[at(token["entry"])], starts[at(token["entry"] + 1)]
    for _ in range(2 if kind & matcher.loose_kinds else 1):
        for index in range(first, end):
            guard, candidate = matcher.anchors[at(index)], listed[at(count)]
            candidate["token"], candidate["pattern"] = position + guard["shift"], guard["pattern"]
            count += wide(
                (guard["left"] & left != 0)
                & (guard["right"] & right != 0)
                & (guard["own"] & kind != 0)
            )
        first, end = starts[-2], starts[-1]
    return count


@inline
def try_candidates(
    matcher: Matcher, text: Text, listed: Array, found: Array, counts: Array
) -> None:
    """Add the matches among some candidates to `found`, which has a row for each layer."""
    for candidate in listed:
        pattern, start = matcher.patterns[at(candidate["pattern"])], wide(candidate["token"])
        end = start
        if pattern["end"] - pattern["first"] > 1 or pattern["kinds"]:
            start, end = _span(matcher, text, pattern, start)
        if start >= 0 and end >= 0:
            _record(found, counts, start, end + 1, pattern)

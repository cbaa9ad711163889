"""The rule engine's kernel: from each cue, walk outwards until something ends the scope."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, inline, kernel, step, wide
from negframe.patterns.matcher import Matcher, Text, anchors_any, match, match_at
from negframe.scopes.negations import CANCELLED_CUE, CUE, SCOPE, spread
from negframe.text import kinds

SECOND_CUES = ("agree", "cancel", "restart", "nest")
AGREE, CANCEL, RESTART, NEST = range(4)
DECAY_SHAPES = ("geometric", "linear", "flat")
GEOMETRIC, LINEAR, FLAT = range(3)
ENDINGS = ("end_of_text", "window", "second_cue")
END_OF_TEXT, WINDOW, SECOND_CUE = range(3)
MEMBERS_PER_TOKEN = 5  # its cue, and a left and a right walk at each of two depths

# Masks hold token kinds in their low bits, and the strategy's groups above those.
RULE = np.dtype(
    [("bit", "i8"), ("stop", "i8"), ("left_stop", "i8"), ("pass_over", "i8"), ("decay", "f8"),
     ("right", "i4"), ("left", "i4"), ("second_cue", "i4"), ("shape", "i4"), ("skips", "?")],
    align=True,
)  # fmt: skip
# By token: the groups of its phrase and, if that is a cue, its rule plus 1 and where it ends.
# `in_phrase` says that the phrase has several words, and so hides any one-word match.
MARK = np.dtype([("bits", "i8"), ("end", "i4"), ("rule", "i2"), ("in_phrase", "?")], align=True)


class Rules(NamedTuple):
    rules: Array  # RULE
    not_cues: int
    endings: Array  # by rule, side (right, left) and bit: the index of the ending's name
    is_stop_word: Array
    # One-word boundaries stand at the commonest words, so they are matched only where a walk goes.
    boundary_starts: Array
    boundaries: Array
    boundary_kinds: int


class Walk(NamedTuple):
    """All that a walk through one text reads and writes."""

    table: Rules
    boundaries: Matcher
    text: Text
    marks: Array
    room: Array  # for the phrase that matches at one token
    members: Array


@step
def _groups_at(boundaries: Matcher, text: Text, position: int, room: Array) -> int:
    return room[0]["bits"] if match_at(boundaries, text, position, room, 0) else 0


@inline
def _boundary(walk: Walk, position: int, stop: int, pass_over: int) -> int:
    """The lowest bit of `stop` that this token has, or -1."""
    token, mark = walk.text.tokens[position], walk.marks[position]
    bits = token["kind"] | mark["bits"]
    if anchors_any(walk.boundaries, token) and not mark["in_phrase"]:
        bits |= _groups_at(walk.boundaries, walk.text, position, walk.room)
    if bits & stop == 0 or bits & pass_over:
        return -1
    bit = 0
    while not (bits & stop) >> bit & 1:
        bit += 1
    return bit


@inline
def _fills_place(token: Any, rule: Any, is_stop_word: Array) -> bool:
    return token["kind"] & kinds.WORD != 0 and not (rule["skips"] and is_stop_word[token["entry"]])


@inline
def _strength(rule: Any, distance: int) -> float:
    if rule["decay"] == 0 or distance == 0:
        return 1.0
    if rule["shape"] == GEOMETRIC:
        return (1 - rule["decay"]) ** distance
    return max(0.0, 1 - rule["decay"] * (distance if rule["shape"] == LINEAR else 1))


@inline
def _add(members: Array, count: int, token: int, role: int, distance: int, strength: float) -> int:
    member = members[count]
    member["token"], member["role"] = token, role
    member["distance"], member["strength"] = distance, strength
    return count + 1


@inline
def _effect(rules: Array, rule: Any, mark: Any) -> int:
    """What a cue does to the open scope of `rule`. A nested scope just ends at any cue."""
    return RESTART if rule["second_cue"] == NEST else rules[mark["rule"] - 1]["second_cue"]


@inline
def _walk_left(walk: Walk, cue: int, count: int) -> tuple[int, int]:
    """Add the words before a cue. Gives the new number of members, and the ending."""
    table, _, text, marks, _, members = walk
    number = marks[cue]["rule"] - 1
    rule = table.rules[number]
    start, words, ending = cue, 0, END_OF_TEXT
    while start > text.first:
        if words == rule["left"]:
            ending = WINDOW
            break
        bit = _boundary(walk, start - 1, rule["left_stop"], rule["pass_over"])
        if bit >= 0:
            ending = table.endings[number, 1, bit]
            break
        if marks[start - 1]["rule"] and _effect(table.rules, rule, marks[start - 1]) != NEST:
            ending = SECOND_CUE
            break
        start -= 1
        words += _fills_place(text.tokens[start], rule, table.is_stop_word)
    for position in range(start, cue):
        if _fills_place(text.tokens[position], rule, table.is_stop_word):
            words -= 1
            count = _add(members, count, position, SCOPE, words, _strength(rule, words))
    return count, ending


@inline
def _walk_right(walk: Walk, cue: int, count: int) -> tuple[int, int]:
    """Add a cue and the words after it. A later cue that this uses up gets `end` 0."""
    table, _, text, marks, _, members = walk
    number = marks[cue]["rule"] - 1
    rule = table.rules[number]
    position, words = cue, 0
    while position < text.end:
        mark = marks[position]
        effect = AGREE
        if position > cue:
            if words == rule["right"]:
                return count, WINDOW
            bit = _boundary(walk, position, rule["stop"], rule["pass_over"])
            if bit >= 0:
                return count, table.endings[number, 0, bit]
            effect = _effect(table.rules, rule, mark) if mark["rule"] else NEST
        if effect == RESTART:
            return count, SECOND_CUE
        if effect == NEST:
            if _fills_place(text.tokens[position], rule, table.is_stop_word):
                count = _add(members, count, position, SCOPE, words, _strength(rule, words))
                words += 1
            position += 1
            continue
        for token in range(position, mark["end"]):
            role = CANCELLED_CUE if effect == CANCEL else CUE
            count = _add(members, count, token, role, token - position, 0.0)
        position, words, mark["end"] = mark["end"], 0, 0
        if effect == CANCEL:
            return count, SECOND_CUE
    return count, WINDOW if words == rule["right"] else END_OF_TEXT


@step
def _mark(table: Rules, phrases: Array, marks: Array) -> None:
    for phrase in phrases:
        number = 0 if phrase["bits"] & table.not_cues else len(table.rules)
        while number and not phrase["bits"] & table.rules[number - 1]["bit"]:
            number -= 1
        for position in range(phrase["start"], phrase["end"]):
            mark = marks[position]
            mark["bits"], mark["rule"], mark["end"] = phrase["bits"], number, phrase["end"]
            mark["in_phrase"] = phrase["end"] - phrase["start"] > 1


@kernel
def find_negations(
    matcher: Matcher, table: Rules, chars: Array, tokens: Array, token_starts: Array, key: Array,
    phrases: Array, marks: Array, rows: Array, members: Array, state: Array,
) -> tuple[int, int]:  # fmt: skip
    """Fill `rows`, `members` and `state` for a batch. Gives the numbers of rows and members."""
    found, count = 0, 0
    boundaries = Matcher(
        table.boundary_starts, table.boundaries, table.boundary_kinds, *matcher[3:]
    )
    for index in range(len(token_starts) - 1):
        text = Text(chars, tokens, token_starts[index], token_starts[index + 1], key)
        matches = phrases[: match(matcher, text, phrases)]
        _mark(table, matches, marks)
        walk = Walk(table, boundaries, text, marks, phrases[-2:], members)
        for phrase in matches:
            cue = wide(phrase["start"])
            if marks[cue]["rule"] and marks[cue]["end"]:
                row = rows[found]
                row["text"], row["rule"], row["first"] = index, marks[cue]["rule"] - 1, count
                rule = table.rules[row["rule"]]
                count, left_ending = _walk_left(walk, cue, count)
                count, ending = _walk_right(walk, cue, count)
                row["ending"] = left_ending if rule["right"] == 0 and rule["left"] else ending
                row["end"] = count
                found += 1
    spread(rows[:found], members, state)
    return found, count

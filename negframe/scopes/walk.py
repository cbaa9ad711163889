"""The kernel for negation and all operators: from each cue, walk until the scope ends."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, lowest_bit, steady_kernel, wide
from negframe.patterns.matcher import Matcher, Text
from negframe.patterns.matches import Probe, anchors_any, choose, groups_at
from negframe.scopes.negations import CANCELLED_CUE, CUE, SCOPE, give_to_nearest
from negframe.text import kinds, roles

SECOND_CUES = ("agree", "cancel", "restart", "nest")
AGREE, CANCEL, RESTART, NEST = range(4)
DECAY_SHAPES = ("geometric", "linear", "flat")
GEOMETRIC, LINEAR, FLAT = range(3)
ENDINGS = ("end_of_text", "window", "second_cue")
END_OF_TEXT, WINDOW, SECOND_CUE = range(3)
RIGHT, LEFT = range(2)
MEMBERS_PER_TOKEN = 6  # for one operator: a cue, its stem, and a walk to each side at two depths
NO_ROOM = -1

# Masks hold token kinds in their low bits, and one operator's groups above those.
RULE = np.dtype(
    [("bit", "i8"), ("stop", "i8"), ("left_stop", "i8"), ("pass_over", "i8"), ("skip", "i8"),
     ("void", "i8"), ("only", "i8"), ("back_to", "i8"), ("decay", "f8"), ("right", "i4"),
     ("left", "i4"), ("second_cue", "i4"), ("shape", "i4"), ("skips_stop_words", "?")],
    align=True,
)  # fmt: skip
# An operator's rules are `first:end`.
OPERATOR = np.dtype([("not_cues", "i8"), ("first", "i4"), ("end", "i4")], align=True)
# By token of one text: the groups of its phrase and, if that is a cue, its rule plus 1 and where it
# ends. `in_phrase` says that the phrase has several words, and so hides any one-word match.
MARK = np.dtype(
    [("bits", "i8"), ("end", "i4"), ("rule", "i2"), ("in_phrase", "?"), ("used", "?")], align=True
)


class Operators(NamedTuple):
    """Each operator chooses its own phrases among a text's matches, so none disturbs another."""

    operators: Array  # OPERATOR
    rules: Array  # RULE
    endings: Array  # by rule, side and bit: the index of the ending's name
    bits: Array  # by operator and group: its bit in that operator's masks, or 0
    started_by: Array  # by group: a bit for each operator that has it as a cue
    is_stop_word: Array
    roles: Array


class Room(NamedTuple):
    key: Array
    phrases: Array
    marks: Array
    probe: Probe


class Walk(NamedTuple):
    """All that one operator's walk through one text reads and writes."""

    table: Operators
    bits_of_group: Array
    boundaries: Matcher
    text: Text
    room: Room
    members: Array


class Side(NamedTuple):
    """How a walk to one side ended."""

    members: int  # how many there now are
    ending: int
    bits: int  # of the token that ended it


@inline
def _mark_at(walk: Walk, position: int) -> Any:
    return walk.room.marks[at(position - walk.text.first)]


@inline
def _bits_at(walk: Walk, position: int) -> int:
    """A token's kinds and groups."""
    token, mark = walk.text.tokens[at(position)], _mark_at(walk, position)
    bits = wide(token["kind"]) | wide(mark["bits"]) & -1 << kinds.BITS
    # One-word boundaries stand at the commonest words, so they are matched only where a walk goes.
    if anchors_any(walk.boundaries, token) and not mark["in_phrase"]:
        bits |= groups_at(walk.boundaries, walk.text, position, walk.room.probe, walk.bits_of_group)
    return bits


@inline
def _fills_place(walk: Walk, position: int, rule: Any) -> bool:
    token = walk.text.tokens[at(position)]
    is_skipped = rule["skips_stop_words"] and walk.table.is_stop_word[at(token["entry"])] != 0
    return token["kind"] & kinds.WORD != 0 and not is_skipped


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
    """What a token does to the open scope of `rule`. A nested scope just ends at any cue."""
    if not mark["rule"]:
        return NEST
    return RESTART if rule["second_cue"] == NEST else wide(rules[mark["rule"] - 1]["second_cue"])


@inline
def _is_affix(walk: Walk, position: int, side: int) -> bool:
    return walk.table.roles[at(walk.text.tokens[at(position)]["entry"])] & side != 0


@inline
def _walk_left(walk: Walk, number: int, cue: int, count: int) -> Side:
    """Add the words before a cue: its stem, those within its reach, and one of `back_to`."""
    table, members = walk.table, walk.members
    rule, first = table.rules[number], count
    ending, met, words, sought = END_OF_TEXT, kinds.EDGE, 0, wide(rule["back_to"])
    for position in range(cue - 1, walk.text.first - 1, -1):
        mark = _mark_at(walk, position)
        is_own = count == first and _is_affix(walk, position + 1, roles.SUFFIX)
        if is_own and not mark["rule"]:
            if not _is_affix(walk, position, roles.SUFFIX):
                count, words = _add(members, count, position, SCOPE, 0, 1.0), 1
            continue
        is_near = words < rule["left"]
        if not (is_near or sought):
            ending, met = WINDOW, 0
            break
        bits = _bits_at(walk, position)
        if bits & rule["skip"] and not mark["rule"]:
            continue
        if bits & rule["left_stop"] and not bits & rule["pass_over"]:
            ending = wide(table.endings[number, LEFT, lowest_bit(bits & rule["left_stop"])])
            met = bits
            break
        if _effect(table.rules, rule, mark) != NEST:
            ending, met = SECOND_CUE, 0
            break
        if bits & sought or (is_near and _fills_place(walk, position, rule)):
            count = _add(members, count, position, SCOPE, words, _strength(rule, words))
            words, sought = words + 1, 0 if bits & sought else sought
    for offset in range((count - first) // 2):  # into the order of the text
        near, far = members[first + offset], members[count - 1 - offset]
        near["token"], far["token"] = far["token"], near["token"]
        near["distance"], far["distance"] = far["distance"], near["distance"]
        near["strength"], far["strength"] = far["strength"], near["strength"]
    return Side(count, ending, met)


@inline
def _walk_right(walk: Walk, number: int, cue: int, count: int) -> Side:
    """Add a cue and the words after it, with any later cue that this uses up."""
    table, members = walk.table, walk.members
    rule = table.rules[number]
    position, words = cue, 0
    while position < walk.text.end:
        mark, effect = _mark_at(walk, position), AGREE
        if position > cue:
            if words == 0 and not mark["rule"] and _is_affix(walk, position - 1, roles.PREFIX):
                if not _is_affix(walk, position, roles.PREFIX):
                    count, words = _add(members, count, position, SCOPE, 0, 1.0), 1
                position += 1
                continue
            if words >= rule["right"]:
                return Side(count, WINDOW, 0)
            bits = _bits_at(walk, position)
            if bits & rule["skip"] and not mark["rule"]:
                position += 1
                continue
            if bits & rule["stop"] and not bits & rule["pass_over"]:
                ending = table.endings[number, RIGHT, lowest_bit(bits & rule["stop"])]
                return Side(count, wide(ending), bits)
            effect = _effect(table.rules, rule, mark)
        if effect == RESTART:
            return Side(count, SECOND_CUE, 0)
        if effect == NEST:
            if _fills_place(walk, position, rule):
                count = _add(members, count, position, SCOPE, words, _strength(rule, words))
                words += 1
            position += 1
            continue
        for token in range(position, mark["end"]):
            role = CANCELLED_CUE if effect == CANCEL else CUE
            count = _add(members, count, token, role, token - position, 0.0)
        position, words, mark["used"] = wide(mark["end"]), 0, True
        if effect == CANCEL:
            return Side(count, SECOND_CUE, 0)
    return Side(count, WINDOW if words >= rule["right"] else END_OF_TEXT, kinds.EDGE)


@inline
def _walk_from(walk: Walk, cue: int, row: Any, count: int) -> int:
    """Fill a row. Gives the new number of members, which is `count` if the scope is undone."""
    number = wide(_mark_at(walk, cue)["rule"]) - 1
    rule = walk.table.rules[number]
    left = _walk_left(walk, number, cue, count)
    right = _walk_right(walk, number, cue, left.members)
    met = left.bits * wide(rule["left"] != 0) | right.bits * wide(rule["right"] != 0)
    if met & rule["void"] or (rule["only"] and not met & rule["only"]):
        return count
    row["rule"], row["cue"], row["first"], row["end"] = number, cue, count, right.members
    row["ending"] = left.ending if rule["right"] == 0 and rule["left"] else right.ending
    return right.members


@inline
def _mark(walk: Walk, operator: Any, phrases: Array) -> None:
    rules = walk.table.rules
    for phrase in phrases:
        number = 0
        if not phrase["bits"] & operator["not_cues"]:
            for rule in range(operator["first"], operator["end"]):
                number = rule + 1 if phrase["bits"] & rules[rule]["bit"] else number
        for position in range(phrase["start"], phrase["end"]):
            mark = _mark_at(walk, position)
            mark["bits"], mark["rule"], mark["end"] = phrase["bits"], number, phrase["end"]
            mark["in_phrase"], mark["used"] = phrase["end"] - phrase["start"] > 1, False


@inline
def _unmark(walk: Walk, phrases: Array, groups: Array) -> None:
    for phrase in phrases:
        for position in range(phrase["start"], phrase["end"]):
            mark = _mark_at(walk, position)
            if len(groups):
                groups[position] = mark["bits"]
            mark["bits"], mark["rule"], mark["in_phrase"] = 0, 0, False


@steady_kernel
def find_scopes(
    table: Operators, boundaries: Matcher, chars: Array, tokens: Array, token_starts: Array,
    found: Array, found_starts: Array, room: Room, rows: Array, members: Array, state: Array,
    groups: Array,
) -> tuple[int, int]:  # fmt: skip
    """Fill `rows`, `members` and any `state` and `groups`. Counts the rows and members."""
    filled, count = 0, 0
    for index in range(len(token_starts) - 1):
        text = Text(chars, tokens, token_starts[index], token_starts[index + 1], room.key)
        matches = found[found_starts[index] : found_starts[index + 1]]
        waiting, size = 0, text.end - text.first
        for match in matches:
            waiting |= table.started_by[at(match["group"])]
        while waiting:
            if filled + size > len(rows) or count + MEMBERS_PER_TOKEN * size > len(members):
                return NO_ROOM, NO_ROOM
            operator = lowest_bit(waiting)
            waiting &= waiting - 1
            phrases = room.phrases[: choose(matches, table.bits[operator], room.phrases)]
            walk = Walk(table, table.bits[operator], boundaries, text, room, members)
            _mark(walk, table.operators[operator], phrases)
            for phrase in phrases:
                mark = _mark_at(walk, wide(phrase["start"]))
                if mark["rule"] and not mark["used"]:
                    rows[filled]["text"], before = index, count
                    count = _walk_from(walk, wide(phrase["start"]), rows[filled], count)
                    filled += wide(count > before)
            _unmark(walk, phrases, groups)
    if len(state):
        give_to_nearest(rows[:filled], members, state)
    return filled, count

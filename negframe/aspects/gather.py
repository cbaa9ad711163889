"""The kernel that gathers each text's opinions into aspects: one for each target and topic."""

import math
from typing import NamedTuple

import numpy as np

from negframe.aspects.links import follow_links, list_end
from negframe.aspects.targets import INTRODUCED, LISTED, find_targets
from negframe.aspects.words import NONE, OPINION, TERM, Grammar, Page, hint_of, mark_words
from negframe.jit import Array, at, inline, kernel, real, step, wide
from negframe.patterns.matcher import Matcher, Text
from negframe.patterns.matches import Matches, Probe
from negframe.text import kinds

NO_ROOM = -1
LEANING = 1.5  # the weight of a bare answer in a column of praise or of complaints
LUKEWARM = 0.5  # a neutral word adds this much praise, and as much blame
QUOTE_REACH = 15  # tokens that a quote goes on for, to each side
MAX_APART = 40  # tokens between an opinion and a target that one quote holds
RECENT = 24  # rows among which an opinion looks for its aspect

# A sense's weight for targets in the groups `bits`, or else for those of a topic. NaN is neutral.
SENSE = np.dtype([("bits", "i8"), ("sense", "i4"), ("topic", "i4"), ("weight", "f4")], align=True)
# Spans are of the batch's tokens; `target` is NONE for one that is only implied. `opinion` is the
# weightiest of those whose values add up to `total`.
ASPECT = np.dtype(
    [(name, "f8") for name in ("total", "size", "squares", "weightiest")]
    + [(name, "i4") for name in ("text", "topic", "is_negated")]
    + [(f"{span}{edge}", "i4") for span in ("target", "opinion", "quote") for edge in ("", "_end")],
    align=True,
)
# By opinion: its first word, its target and the link that led there.
TIE = np.dtype([("place", "i4"), ("target", "i4"), ("link", "i4")])


class Room(NamedTuple):
    key: Array
    phrases: Array
    words: Array
    targets: Array
    ties: Array
    probe: Probe


class Rows(NamedTuple):
    """The aspects so far, of which those from `first` on are of one text."""

    aspects: Array
    size: Array  # one number
    first: int
    index_of_text: int


@inline
def _value(page: Page, grammar: Grammar, place: int, number: int) -> float:
    """An opinion's weight for the target with this number; NaN if it is neutral."""
    word, position = page.words[place], page.text.first + place
    if word["sense"] != NONE and number != NONE:
        target = page.targets[number]
        for sense in grammar.senses:
            is_for = (
                sense["bits"] & target["inside"]
                if sense["bits"]
                else sense["topic"] == target["topic"]
            )
            if sense["sense"] == word["sense"] and is_for:
                value = real(sense["weight"] * page.weights[position]["factor"])
                if page.state[position]["scope_of"]:
                    if math.isnan(value):
                        break
                    value *= grammar.negated_positive if value > 0 else grammar.negated_negative
                return value
    return real(word["value"])


@inline
def _topic(page: Page, grammar: Grammar, place: int, number: int) -> int:
    topic = wide(page.targets[number]["topic"]) if number != NONE else NONE
    hint = hint_of(page, place)
    if hint != NONE and (hint & 1 or topic == NONE or grammar.is_general[topic]):
        return hint >> 1
    return topic


@inline
def _clause(page: Page, grammar: Grammar, start: int, end: int) -> tuple[int, int]:
    """Words `start:end`, with the rest of their clause."""
    edges = kinds.CLAUSE_EDGE | grammar.clause_breaks | grammar.coordinators
    first, last = max(start - QUOTE_REACH, 0), min(end + QUOTE_REACH, len(page.words))
    while start > first and not page.words[start - 1]["bits"] & edges:
        start -= 1
    while end < last and not page.words[end]["bits"] & edges:
        end += 1
    return start, end


@inline
def _is_near(page: Page, start: int, end: int) -> bool:
    """Whether words `start:end` are a short stretch of one sentence."""
    for place in range(start, min(end, start + MAX_APART)):
        if page.words[at(place)]["bits"] & kinds.SENTENCE_END:
            return False
    return end - start <= MAX_APART


@inline
def _row_for(page: Page, rows: Rows, target: int, topic: int, start: int) -> int:
    """The row that has this target and topic. With no target, it must be of the same sentence."""
    for number in range(rows.size[0] - 1, max(rows.first, rows.size[0] - RECENT) - 1, -1):
        row = rows.aspects[number]
        if row["target"] == target and row["topic"] == topic:
            other = wide(row["opinion"]) - page.text.first
            if target != NONE or _is_near(page, min(other, start), max(other, start)):
                return number
    return NONE


@step
def _add(
    page: Page, grammar: Grammar, rows: Rows, start: int, end: int, number: int, topic: int,
    value: float,
) -> None:  # fmt: skip
    """Add the opinion `start:end` to the aspect of the target with this number."""
    first, low, high = page.text.first, start, end
    target = target_end = NONE
    if number != NONE:
        found = page.targets[number]
        found["is_judged"] = True
        target, target_end = first + wide(found["start"]), first + wide(found["end"])
        if _is_near(page, min(start, target - first), max(end, target_end - first)):
            low, high = min(start, target - first), max(end, target_end - first)
        head = found["end"] - 1 if grammar.head_is_last else found["start"]
        if page.words[head]["bits"] & grammar.stand_ins:
            target = target_end = NONE
    low, high = _clause(page, grammar, low, high)
    index = _row_for(page, rows, target, topic, start)
    if index == NONE:
        index = rows.size[0]
        rows.size[0] += 1
        row = rows.aspects[index]
        row["text"], row["topic"] = rows.index_of_text, topic
        row["target"], row["target_end"] = target, target_end
        row["total"] = row["size"] = row["squares"] = row["weightiest"] = 0
        row["quote"], row["quote_end"] = first + low, first + high
    row = rows.aspects[index]
    both = min(low, wide(row["quote"]) - first), max(high, wide(row["quote_end"]) - first)
    if _is_near(page, both[0], both[1]):
        row["quote"], row["quote_end"] = first + both[0], first + both[1]
    elif abs(value) > row["weightiest"]:
        row["quote"], row["quote_end"] = first + low, first + high
    if abs(value) > row["weightiest"]:
        row["weightiest"], row["opinion"], row["opinion_end"] = (
            abs(value),
            first + start,
            first + end,
        )
        row["is_negated"] = page.state[first + start]["scope_of"] != 0
    row["total"] += value
    row["size"] += abs(value)
    row["squares"] += value * value


@inline
def _add_opinion(page: Page, grammar: Grammar, rows: Rows, place: int, number: int) -> None:
    value, topic = _value(page, grammar, place, number), _topic(page, grammar, place, number)
    if value != 0 and (number != NONE or topic != NONE):
        page.words[place]["is_used"] = True
        end, is_neutral = wide(page.words[place]["end"]), math.isnan(value)
        _add(page, grammar, rows, place, end, number, topic, LUKEWARM if is_neutral else value)
        if is_neutral:
            _add(page, grammar, rows, place, end, number, topic, -LUKEWARM)


@inline
def _add_if_alone(page: Page, grammar: Grammar, rows: Rows, place: int) -> None:
    """An opinion with no target or topic is about the whole, if its sentence has no other aspect.

    Beside another, it is mostly more of the same.
    """
    word, first = page.words[place], page.text.first
    if abs(page.weights[first + place]["stated"]) < grammar.min_alone or word["value"] == 0:
        return
    for other in range(max(place - MAX_APART, 0), min(place + MAX_APART, len(page.words))):
        if page.words[other]["is_used"] and _is_near(page, min(other, place), max(other, place)):
            return
    _add(page, grammar, rows, place, wide(word["end"]), NONE, grammar.overall, real(word["value"]))


@inline
def _own_target(page: Page, place: int) -> int:
    """The target that an opinion holds among its own words: "long wait", "noise"."""
    for inner in range(place, page.words[place]["end"]):
        if page.words[inner]["role"] == TERM:
            return wide(page.words[inner]["target"])
    return NONE


@inline
def _is_only_a_term(page: Page, place: int) -> bool:
    for inner in range(place, page.words[place]["end"]):
        if page.words[inner]["role"] == OPINION:
            return False
    return True


@step
def _tie_opinions(page: Page, grammar: Grammar, ties: Array) -> int:
    """Find each opinion's target. Gives the number of opinions."""
    count = 0
    for place in range(len(page.words)):
        word = page.words[at(place)]
        if word["value"] != 0 or word["sense"] != NONE:
            target, link = _own_target(page, place), NONE
            if target == NONE:
                target, link = follow_links(page, grammar, place, wide(word["end"]))
            if target != NONE and not _is_only_a_term(page, place):
                page.targets[target]["opinions"] += 1
            ties[count]["place"], ties[count]["target"], ties[count]["link"] = place, target, link
            count += 1
    return count


@inline
def _add_bare_answers(page: Page, grammar: Grammar, rows: Rows, targets: int, lean: int) -> None:
    """Give the column's sign to targets with no opinion: to unlisted ones if all else fails."""
    for standing in (LISTED, INTRODUCED):
        for number in range(targets if standing == LISTED or rows.size[0] == rows.first else 0):
            target = page.targets[number]
            if target["standing"] == standing and not target["is_judged"]:
                start, end, topic = (
                    wide(target["start"]),
                    wide(target["end"]),
                    wide(target["topic"]),
                )
                # What is missing is a complaint: "there was no lift".
                may_lack = lean < 0 and topic != NONE and not grammar.is_general[topic]
                if may_lack or not page.state[page.text.first + start]["scope_of"]:
                    _add(page, grammar, rows, start, end, number, topic, lean * LEANING)


@inline
def _first_opinion(page: Page) -> int:
    for place in range(len(page.words)):
        if page.words[at(place)]["value"] != 0 or page.words[at(place)]["sense"] != NONE:
            return place
    return NONE


@inline
def _gather_text(page: Page, grammar: Grammar, rows: Rows, ties: Array, lean: int) -> bool:
    """Gives False if `rows` has too little room."""
    if not lean and _first_opinion(page) == NONE:
        return True
    targets = find_targets(page, grammar)
    opinions = _tie_opinions(page, grammar, ties)
    for tie in ties[:opinions]:
        place, first = wide(tie["place"]), wide(tie["target"])
        if rows.size[0] + targets + 1 > len(rows.aspects):
            return False
        # "Noise" is a complaint by itself, but not in "little noise" or as a bare answer.
        if _is_only_a_term(page, place):
            is_bare = lean != 0 and not page.state[page.text.first + place]["scope_of"]
            if is_bare or page.targets[first]["opinions"]:
                continue
        last = first
        if tie["link"] != NONE:
            last = list_end(page, grammar, grammar.links[tie["link"]], first, targets)
        for number in range(min(first, last), max(first, last) + 1):
            _add_opinion(page, grammar, rows, place, number)
    if rows.size[0] + opinions + targets > len(rows.aspects):
        return False
    for tie in ties[:opinions]:
        if tie["target"] == NONE and not page.words[tie["place"]]["is_used"]:
            _add_if_alone(page, grammar, rows, wide(tie["place"]))
    if lean:
        _add_bare_answers(page, grammar, rows, targets, lean)
    return True


@kernel
def gather(
    grammar: Grammar, not_targets: Matcher, chars: Array, tokens: Array, token_starts: Array,
    matches: Matches, sentiment: Array, sentiment_starts: Array, state: Array, weights: Array,
    lean: int, room: Room, aspects: Array, size: Array,
) -> int:  # fmt: skip
    """Fill `aspects` for a batch. Gives their number, or NO_ROOM."""
    for index in range(len(token_starts) - 1):
        text = Text(chars, tokens, token_starts[index], token_starts[index + 1], room.key)
        words = room.words[: text.end - text.first]
        page = Page(text, state, weights, words, room.targets, not_targets, room.probe)
        own = sentiment[sentiment_starts[index] : sentiment_starts[index + 1]]
        mark_words(page, grammar, matches, own, index, room.phrases)
        if not _gather_text(page, grammar, Rows(aspects, size, size[0], index), room.ties, lean):
            return NO_ROOM
    return size[0]

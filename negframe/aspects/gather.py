"""The kernel that gathers each text's opinions into aspects: one for each target and topic."""

from typing import NamedTuple

import numpy as np

from negframe.aspects.backlinks import follow_backlinks
from negframe.aspects.bare import add_bare_answers, add_headed
from negframe.aspects.chains import chained_target
from negframe.aspects.echoes import add_echoes, add_fronted_exceptions, keep_wholes_after_exceptions
from negframe.aspects.links import follow_links, list_end
from negframe.aspects.opinions import add_opinion, ties_before, topic_of, value_of
from negframe.aspects.rows import MAX_APART, Rows, add_to_aspect, is_near
from negframe.aspects.targets import find_targets
from negframe.aspects.words import NONE, OPINION, TERM, Grammar, Page, mark_words
from negframe.jit import Array, at, inline, kernel, real, step, wide
from negframe.patterns.matcher import Matcher, Text
from negframe.patterns.matches import Matches, Probe
from negframe.text import kinds

NO_ROOM = -1
SHORT_ANSWER = 4  # tokens; in so few, even a mild word is the verdict

# By opinion: its first word, its target, the link that led there, and the topic of both.
TIE = np.dtype([("place", "i4"), ("target", "i4"), ("link", "i4"), ("topic", "i4")])


class Room(NamedTuple):
    key: Array
    phrases: Array
    words: Array
    targets: Array
    ties: Array
    probe: Probe
    known: Array


@inline
def _topic_nearby(page: Page, grammar: Grammar, place: int) -> int:
    """The topic that the nearest word of the sentence implies, or else the whole."""
    topic, reach = grammar.overall, grammar.hint_reach
    for direction in (-1, 1):
        for distance in range(1, reach + 1):
            other = place + direction * distance
            if not 0 <= other < len(page.words) or page.words[other]["bits"] & kinds.SENTENCE_END:
                break
            if page.words[other]["hint"] != NONE:
                topic, reach = wide(page.words[other]["hint"]) >> 1, distance - 1
                break
    return topic


@inline
def _add_if_alone(page: Page, grammar: Grammar, rows: Rows, place: int) -> None:
    """An opinion with no target or topic is about the whole, if its sentence has no other aspect.

    Beside another, it is mostly more of the same.
    """
    word, first = page.words[place], page.text.first
    least = grammar.min_answer if len(page.words) <= SHORT_ANSWER else grammar.min_alone
    if abs(real(page.weights[first + place]["stated"])) < least or word["value"] == 0:
        return
    for other in range(max(place - MAX_APART, 0), min(place + MAX_APART, len(page.words))):
        if page.words[other]["is_used"] and is_near(page, min(other, place), max(other, place)):
            return
    topic = _topic_nearby(page, grammar, place)
    add_to_aspect(page, grammar, rows, place, wide(word["end"]), NONE, topic, real(word["value"]))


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
                target = chained_target(page, place, wide(word["end"]))
            if target == NONE:
                target, link = follow_links(page, grammar, place, wide(word["end"]))
            if target != NONE and not _is_only_a_term(page, place):
                page.targets[target]["opinions"] += value_of(page, grammar, place, target) != 0
            ties[count]["place"], ties[count]["target"], ties[count]["link"] = place, target, link
            ties[count]["topic"] = topic_of(page, grammar, place, target)
            count += 1
    return count


@inline
def _add_backlinked(page: Page, grammar: Grammar, rows: Rows, ties: Array, targets: int) -> None:
    """Let terms with no opinion share one: "the keyboard, for all its looks, drove me mad"."""
    passed = 0
    for number in range(targets):
        target = page.targets[number]
        passed = ties_before(ties, wide(target["start"]), passed)
        is_left_out = not (target["is_judged"] or target["opinions"])
        if is_left_out and target["topic"] != NONE and not target["inside"] & grammar.stand_ins:
            place = follow_backlinks(page, grammar, number, ties, passed)
            if place != NONE:
                add_opinion(page, grammar, rows, place, number, 1)


@inline
def _may_have_aspects(page: Page, grammar: Grammar) -> bool:
    for place in range(len(page.words)):
        word = page.words[at(place)]
        if word["value"] != 0 or word["sense"] != NONE or word["bits"] & grammar.headings:
            return True
    return False


@inline
def _gather_text(page: Page, grammar: Grammar, rows: Rows, ties: Array, lean: int) -> bool:
    """Gives False if `rows` has too little room."""
    if not lean and not _may_have_aspects(page, grammar):
        return True
    has_wholes = grammar.wholes != 0 and keep_wholes_after_exceptions(page, grammar)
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
            add_opinion(page, grammar, rows, place, number, 1)
    if rows.size[0] + opinions + targets > len(rows.aspects):
        return False
    if grammar.headings:
        add_headed(page, grammar, rows, targets)
    if grammar.echoes:
        add_echoes(page, grammar, rows, ties[:opinions], targets)
    for tie in ties[:opinions]:
        if tie["target"] == NONE and not page.words[tie["place"]]["is_used"]:
            _add_if_alone(page, grammar, rows, wide(tie["place"]))
    if has_wholes:
        add_fronted_exceptions(page, grammar, rows, ties[:opinions])
    if lean:
        add_bare_answers(page, grammar, rows, targets, lean)
    elif grammar.backlinks.size:
        _add_backlinked(page, grammar, rows, ties[:opinions], targets)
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
        page = Page(text, state, weights, words, room.targets, not_targets, room.probe, room.known)
        own = sentiment[sentiment_starts[index] : sentiment_starts[index + 1]]
        mark_words(page, grammar, matches, own, index, room.phrases)
        if not _gather_text(page, grammar, Rows(aspects, size, size[0], index), room.ties, lean):
            return NO_ROOM
    return size[0]

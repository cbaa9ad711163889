"""The phrases that an opinion may be about: a topic's terms, and nouns that no topic lists."""

from typing import Any

import numpy as np

from negframe.aspects.words import (
    MODIFIER,
    NO_HEAD,
    NO_NOUN,
    NONE,
    OPINION,
    PLAIN,
    TERM,
    Grammar,
    Page,
)
from negframe.jit import at, inline, wide, wrap
from negframe.patterns.matches import anchors_any, groups_at
from negframe.text import kinds

STANDINGS = ("any", "introduced", "listed", "judged")
ANY, INTRODUCED, LISTED, JUDGED = range(4)
LONGEST = 8  # words in one target
NEARBY = 6  # targets to each side from which a vague term may borrow its topic
MAX_LEAD = 6  # determiners, modifiers and opinions before a noun
ANSWER = NO_NOUN | NO_HEAD  # the bits of a remembered word that are not its hash
_MIXER = 0x2545F4914F6CDD1D

# Words `start:end`. `before` and `after` are the bits of its neighbours, past any determiner, and
# `inside` those of its own words. `opinions` counts those that a link led straight to it.
TARGET = np.dtype(
    [("before", "i8"), ("after", "i8"), ("inside", "i8"), ("start", "i4"), ("end", "i4"),
     ("topic", "i4"), ("standing", "i4"), ("opinions", "i4"), ("is_judged", "?")],
    align=True,
)  # fmt: skip


@inline
def _ruled_out(page: Page, grammar: Grammar, position: int) -> int:
    """NO_NOUN and NO_HEAD for a token. Probes cost most of all here, so answers are remembered."""
    token, known = page.text.tokens[at(position)], page.known
    key = wrap((wide(token["kind"]) if grammar.probes_one_word else position) * _MIXER)
    for place in range(token["start"], token["end"]):
        key = wrap((key ^ wide(page.text.chars[at(place)])) * _MIXER + wide(token["entry"]))
    slot = at(key >> 40 & len(known) - 1)
    if wide(known[slot]) | ANSWER != key | ANSWER:
        found = groups_at(page.not_targets, page.text, position, page.probe, grammar.ruled_out)
        known[slot] = key & ~ANSWER | found
    return wide(known[slot]) & ANSWER


@inline
def _may_be_noun(page: Page, grammar: Grammar, place: int) -> bool:
    """Also notes whether the word can head a target, since one probe tells both."""
    word, position = page.words[at(place)], page.text.first + place
    token = page.text.tokens[at(position)]
    if word["bits"] & (kinds.WORD | kinds.NUMBER | grammar.function_words) != kinds.WORD:
        return False
    if word["role"] != PLAIN or grammar.is_stop_word[at(token["entry"])]:
        return False
    if not anchors_any(page.not_targets, token):
        return True
    found = _ruled_out(page, grammar, position)
    word["is_no_head"] = found & NO_HEAD != 0
    return found & NO_NOUN == 0


@inline
def _run_end(page: Page, grammar: Grammar, start: int) -> int:
    """The end of the terms and possible nouns in a row from `start`."""
    end, topic = start, NONE
    while end < len(page.words):
        word = page.words[at(end)]
        if word["role"] == TERM:
            if not grammar.compounds and topic != NONE and topic != word["topic"]:
                break
            topic = wide(word["topic"])
        elif not _may_be_noun(page, grammar, end):
            break
        end += 1
    return end


@inline
def _up_to_head(page: Page, grammar: Grammar, start: int, end: int) -> tuple[int, int]:
    """A run without the words at its head's end that cannot be one."""
    while start < end:
        head = end - 1 if grammar.head_is_last else start
        if not page.words[at(head)]["is_no_head"]:
            break
        start, end = (start, head) if grammar.head_is_last else (head + 1, end)
    return start, end


@inline
def _likelier(grammar: Grammar, head: int, other: int) -> int:
    """The topic of a target with two nouns."""
    if head == NONE or other == NONE:
        return max(head, other)
    return other if grammar.is_general[head] and not grammar.is_general[other] else head


@inline
def _trimmed(page: Page, grammar: Grammar, start: int, end: int) -> tuple[int, int, int]:
    """The part of a run that is a target, and its topic."""
    first = last = topic = NONE
    for place in range(start, end):
        if page.words[at(place)]["role"] == TERM:
            first, last = place if first == NONE else first, place
            own = wide(page.words[at(place)]["topic"])
            head, other = (own, topic) if grammar.head_is_last else (topic, own)
            topic = _likelier(grammar, head, other)
    if first == NONE:
        if grammar.head_is_last:
            return max(start, end - 1 - grammar.before_term), end, NONE
        return start, min(end, start + 1 + grammar.after_term), NONE
    return max(start, first - grammar.before_term), min(end, last + 1 + grammar.after_term), topic


@inline
def _is_joined(page: Page, grammar: Grammar, last: Any, start: int, end: int) -> bool:
    """Whether only joiners stand between the last target and the words `start:end`."""
    is_joined = last["end"] < start and end - last["start"] <= LONGEST
    for place in range(last["end"], start if is_joined else 0):
        is_joined = is_joined and page.words[place]["bits"] & grammar.joiners != 0
    return is_joined


@inline
def _describe(page: Page, grammar: Grammar, target: Any, number: int) -> None:
    words, start, end = page.words, wide(target["start"]), wide(target["end"])
    target["inside"], target["opinions"], target["is_judged"] = 0, 0, False
    for place in range(start, end):
        words[at(place)]["target"] = number
        target["inside"] |= words[at(place)]["bits"]
    target["after"] = words[end]["bits"] if end < len(words) else kinds.EDGE
    before, standing, echoes = kinds.EDGE, ANY, 0
    for place in range(start - 1, max(start - 1 - MAX_LEAD, -1), -1):
        word = words[at(place)]
        if word["bits"] & grammar.determiners:
            standing = INTRODUCED
        elif standing == INTRODUCED or word["role"] not in (MODIFIER, OPINION):
            before = wide(word["bits"])
            break
        echoes |= wide(word["bits"]) & grammar.echoes  # "especially" may be a modifier too
    target["before"] = before | echoes
    target["standing"] = standing if target["topic"] == NONE else LISTED


@inline
def _borrow_topic(page: Page, grammar: Grammar, number: int, count: int) -> None:
    """Give a vague term the topic of the nearest target that lends it one."""
    target = page.targets[number]
    if target["topic"] == NONE or not grammar.is_general[target["topic"]]:
        return
    for distance in range(1, NEARBY + 1):
        for other in (number - distance, number + distance):
            topic = wide(page.targets[other]["topic"]) if 0 <= other < count else NONE
            if topic != NONE and grammar.borrowers[topic] & target["inside"]:
                target["topic"] = topic
                return


@inline
def find_targets(page: Page, grammar: Grammar) -> int:
    """Fill `page.targets`, and each word's `target`. Gives their number."""
    count, place, targets = 0, 0, page.targets
    while place < len(page.words):
        run_end = _run_end(page, grammar, place)
        start, end = _up_to_head(page, grammar, place, run_end)
        if end > start:
            start, end, topic = _trimmed(page, grammar, start, end)
            if count and _is_joined(page, grammar, targets[count - 1], start, end):
                target = targets[count - 1]
                target["end"] = end
                target["topic"] = _likelier(grammar, wide(target["topic"]), topic)
            else:
                target = targets[count]
                target["start"], target["end"], target["topic"] = start, end, topic
                count += 1
        is_cut = run_end < len(page.words) and page.words[at(run_end)]["role"] == TERM
        place = run_end if is_cut else run_end + 1
    for number in range(count):
        _describe(page, grammar, targets[number], number)
        if targets[number]["inside"] & grammar.vague_terms:
            _borrow_topic(page, grammar, number, count)
    return count

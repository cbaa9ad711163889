"""From an opinion to its target, by the pack's links, and on to the targets listed beside it."""

from typing import Any

import numpy as np

from negframe.aspects.targets import JUDGED
from negframe.aspects.words import NONE, PLAIN, Grammar, Page, hint_of
from negframe.jit import at, inline, step, wide
from negframe.text import kinds

MAX_STEPS = 120  # tokens in one walk, so that a text of opinions alone takes no longer
MAX_GAP = 4  # tokens between two items of a list

# `over` is -1 where anything may lie between. `direction` is 0 for a link that takes no target.
LINK = np.dtype(
    [("opinions", "i8"), ("over", "i8"), ("needs", "i8"), ("stop", "i8"), ("pass_over", "i8"),
     ("not_after", "i8"), ("not_before", "i8"), ("direction", "i4"), ("within", "i4"),
     ("standing", "i4"), ("lists", "?"), ("same_topic", "?")],
    align=True,
)  # fmt: skip


@inline
def _fits(link: Any, target: Any) -> bool:
    if target["before"] & link["not_after"] or target["after"] & link["not_before"]:
        return False
    if link["standing"] == JUDGED:
        return target["opinions"] > 0
    return target["standing"] >= link["standing"]


@inline
def _is_off_topic(page: Page, grammar: Grammar, start: int, topic: int) -> bool:
    """Whether the opinion at `start` suits another topic than this: "the waiter ... tasty"."""
    hint = hint_of(page, start)
    if hint == NONE or topic == NONE or grammar.is_general[topic]:
        return False
    return hint & 1 == 0 and hint >> 1 != topic


@inline
def _walk(page: Page, grammar: Grammar, link: Any, start: int, end: int) -> int:
    """The first target that fits, to one side of the opinion `start:end`."""
    direction, passed, has_met = wide(link["direction"]), 0, link["needs"] == 0
    place = end if direction == 1 else start - 1
    for _ in range(MAX_STEPS):
        if not 0 <= place < len(page.words) or passed > link["within"]:
            break
        word = page.words[at(place)]
        if word["target"] != NONE:
            target = page.targets[at(word["target"])]
            if has_met and _fits(link, target):
                topic = wide(target["topic"])
                if not (link["same_topic"] and _is_off_topic(page, grammar, start, topic)):
                    return wide(word["target"])
            place = wide(target["end"]) - 1 if direction == 1 else wide(target["start"])
        elif word["bits"] & link["stop"] and not word["bits"] & link["pass_over"]:
            break
        has_met = has_met or word["bits"] & link["needs"] != 0
        if word["role"] == PLAIN or word["target"] != NONE:
            if not word["bits"] & (link["over"] | link["needs"]):
                break
            passed += wide(word["bits"] & kinds.WORD != 0)
        place += direction
    return NONE


@inline
def follow_links(page: Page, grammar: Grammar, start: int, end: int) -> tuple[int, int]:
    """The target of the opinion `start:end` and the link that led there, or NONE for both."""
    for number in range(len(grammar.links)):
        link = grammar.links[number]
        if link["opinions"] and not page.words[start]["bits"] & link["opinions"]:
            continue
        if link["direction"] == 0:
            break
        if link["direction"] == -1 and page.words[start]["bits"] & grammar.wholes:
            continue  # the opinion is a phrase that holds the whole: "all good"
        target = _walk(page, grammar, link, start, end)
        if target != NONE:
            return target, number
    return NONE, NONE


@inline
def separator_of(page: Page, grammar: Grammar, left: Any, right: Any) -> int:
    """The bits of the commas and coordinators between two targets; 0 if anything else is there."""
    marks, found = kinds.COMMA | grammar.coordinators, 0
    if right["start"] - left["end"] > MAX_GAP:
        return 0
    for place in range(left["end"], right["start"]):
        bits = wide(page.words[place]["bits"])
        if not bits & (marks | grammar.determiners):
            return 0
        found |= bits & marks
    return found


@step
def list_end(page: Page, grammar: Grammar, link: Any, first: int, count: int) -> int:
    """The furthest of the `count` targets in one list with `first`, away from its opinion.

    A list needs its "and", and ends at an item that has an opinion of its own.
    """
    direction, last, here = wide(link["direction"]), first, first
    while link["lists"] and 0 <= here + direction < count and abs(here - first) < MAX_STEPS:
        other = page.targets[here + direction]
        left, right = (
            page.targets[min(here, here + direction)],
            page.targets[max(here, here + direction)],
        )
        separator = separator_of(page, grammar, left, right)
        if not separator or other["opinions"] or not _fits(link, other):
            break
        here += direction
        if separator & grammar.coordinators or (direction == -1 and last != first):
            last = here
        elif direction == -1:
            break
    return last

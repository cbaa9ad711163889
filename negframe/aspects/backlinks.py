"""From a term that no link reached back to an opinion of its clause."""

from typing import Any

import numpy as np

from negframe.aspects.words import NONE, Grammar, Page
from negframe.jit import Array, at, inline, real, step, wide
from negframe.text import kinds

MAX_REACH = 41  # tokens; one more than any backlink's `within`

# `after` and `before` are -1 where any word will do. `after` is 0 for a topic that it is not for.
BACKLINK = np.dtype(
    [("after", "i8"), ("not_after", "i8"), ("before", "i8"), ("within", "i4"),
     ("other_topics", "?")],
    align=True,
)  # fmt: skip


@inline
def _gap(page: Page, grammar: Grammar, start: int, end: int) -> int:
    """The number of tokens `start:end`, or MAX_REACH if a sentence or a clause breaks there."""
    if end - start >= MAX_REACH:
        return MAX_REACH
    for place in range(start, end):
        if page.words[at(place)]["bits"] & (kinds.SENTENCE_END | grammar.clause_breaks):
            return MAX_REACH
    return end - start


@inline
def _allows(grammar: Grammar, target: Any, tie: Any, gap: int) -> bool:
    topic, other = wide(target["topic"]), wide(tie["topic"])
    is_spare = other in (NONE, topic) or grammar.is_general[other]
    for backlink in grammar.backlinks[topic]:
        if target["before"] & backlink["not_after"]:
            continue
        fits = target["before"] & backlink["after"] and target["after"] & backlink["before"]
        if fits and gap <= backlink["within"] and (is_spare or backlink["other_topics"]):
            return True
    return False


@step
def follow_backlinks(page: Page, grammar: Grammar, number: int, ties: Array, passed: int) -> int:
    """The place of the opinion that this term may share, or NONE. `passed` ties come before it.

    Only its nearest opinion on each side counts, and neither does if they disagree.
    """
    target = page.targets[number]
    found, nearest, earlier = NONE, MAX_REACH, 0.0
    for tie in ties[max(passed - 1, 0) : passed + 1]:
        place = wide(tie["place"])
        if place < target["start"]:
            gap = _gap(page, grammar, wide(page.words[place]["end"]), wide(target["start"]))
        else:
            gap = _gap(page, grammar, wide(target["end"]), place)
        value = real(page.words[place]["value"])
        if gap < MAX_REACH and value != 0:
            if earlier * value < 0:
                return NONE
            earlier = value
            if gap <= nearest and _allows(grammar, target, tie, gap):
                found, nearest = place, gap
    return found

"""Terms with no opinion, which take another's or its opposite: "especially", "except"."""

from typing import Any

from negframe.aspects.links import separator_of
from negframe.aspects.opinions import add_opinion, ties_before
from negframe.aspects.rows import MAX_APART, Rows, is_near
from negframe.aspects.targets import LISTED
from negframe.aspects.words import NONE, Grammar, Page
from negframe.jit import Array, at, inline, wide
from negframe.text import kinds


@inline
def _is_excepted(grammar: Grammar, target: Any) -> bool:
    return (target["before"] | target["inside"]) & grammar.exceptions != 0


@inline
def _is_echo(page: Page, grammar: Grammar, opinion: int, number: int, echoed: int) -> bool:
    """Whether a term with no opinion is in or after `echoes`, or listed after target `echoed`."""
    target = page.targets[number]
    if target["is_judged"] or target["opinions"] or target["standing"] != LISTED:
        return False
    if target["before"] & grammar.exceptions:  # but not "apart from the pool there is a gym"
        return target["after"] & (kinds.CLAUSE_EDGE | grammar.coordinators) != 0
    if _is_excepted(grammar, target):
        return True
    # A negated term shares only a negated opinion: "not good, and nor was the wine".
    state, first = page.state, page.text.first
    if state[first + target["start"]]["scope_of"] and not state[first + opinion]["scope_of"]:
        return False
    if (target["before"] | target["inside"]) & grammar.echoes:
        return True
    return (
        0 <= echoed == number - 1 and separator_of(page, grammar, page.targets[echoed], target) != 0
    )


@inline
def add_echoes(page: Page, grammar: Grammar, rows: Rows, ties: Array, targets: int) -> None:
    """Share an opinion with later terms of its sentence: "good food, especially the fish"."""
    passed, echoed, sign = 0, NONE, 1
    for number in range(targets):
        start = wide(page.targets[number]["start"])
        passed = ties_before(ties, start, passed)
        place = wide(ties[passed - 1]["place"]) if passed else NONE
        if place != NONE and _is_echo(page, grammar, place, number, echoed):
            # An unjudged target changes the subject: "good room, we had wine, and bread too".
            last = page.targets[max(number - 1, 0)]
            has_moved_on = number > 0 and last["start"] > place and not last["is_judged"]
            if is_near(page, place, start) and not has_moved_on:
                if _is_excepted(grammar, page.targets[number]):
                    sign = -1
                elif echoed != number - 1:
                    sign = 1
                add_opinion(page, grammar, rows, place, number, sign)
                echoed = number


@inline
def _exception_before(page: Page, grammar: Grammar, end: int) -> int:
    """The last word of `exceptions` that is near `end` in its sentence, or NONE."""
    for place in range(end - 1, max(end - MAX_APART, 0) - 1, -1):
        bits = wide(page.words[at(place)]["bits"])
        if bits & grammar.exceptions:
            return place
        if bits & (kinds.SENTENCE_END | grammar.wholes):
            break
    return NONE


@inline
def keep_wholes_after_exceptions(page: Page, grammar: Grammar) -> bool:
    """Only there does "everything" stop a link: "except for the bed, everything was fine".

    Gives whether any is kept.
    """
    is_any_kept = False
    for place in range(len(page.words)):
        word = page.words[at(place)]
        if not word["bits"] & grammar.wholes:
            continue
        if _exception_before(page, grammar, place) == NONE:
            word["bits"] &= ~grammar.wholes
        else:
            is_any_kept = True
    return is_any_kept


@inline
def add_fronted_exceptions(page: Page, grammar: Grammar, rows: Rows, ties: Array) -> None:
    """Give the opposite of an opinion of the whole to the terms that were first set apart."""
    passed = 0
    for whole in range(len(page.words)):
        if not page.words[at(whole)]["bits"] & grammar.wholes:
            continue
        passed = ties_before(ties, whole, passed)
        if passed == len(ties) or not is_near(page, whole, wide(ties[passed]["place"])):
            continue
        for place in range(_exception_before(page, grammar, whole) + 1, whole):
            number = wide(page.words[at(place)]["target"])
            target = page.targets[max(number, 0)]
            if number != NONE and target["standing"] == LISTED and not target["is_judged"]:
                add_opinion(page, grammar, rows, wide(ties[passed]["place"]), number, -1)

"""Targets with no opinion, which take the sign of their heading or of their survey column."""

from typing import Any

from negframe.aspects.rows import Rows, add_to_aspect
from negframe.aspects.targets import INTRODUCED, LISTED
from negframe.aspects.words import NONE, Grammar, Page
from negframe.jit import at, inline, step, wide
from negframe.text import kinds
from negframe.text.lines import HEADING_TOKENS

LEANING = 1.5  # the weight of such a target
_STOPS = kinds.SENTENCE_END & ~kinds.LINE_BREAK


@step
def _add_bare(page: Page, grammar: Grammar, rows: Rows, number: int, lean: int) -> None:
    target = page.targets[number]
    start, end, topic = wide(target["start"]), wide(target["end"]), wide(target["topic"])
    # What is missing is a complaint: "there was no lift".
    may_lack = lean < 0 and topic != NONE and not grammar.is_general[topic]
    if may_lack or not page.state[page.text.first + start]["scope_of"]:
        add_to_aspect(page, grammar, rows, start, end, number, topic, lean * LEANING)


@inline
def add_bare_answers(page: Page, grammar: Grammar, rows: Rows, targets: int, lean: int) -> None:
    """Give the column's sign to targets with no opinion: to unlisted ones if all else fails."""
    for standing in (LISTED, INTRODUCED):
        for number in range(targets if standing == LISTED or rows.size[0] == rows.first else 0):
            target = page.targets[number]
            if target["standing"] == standing and not target["is_judged"]:
                _add_bare(page, grammar, rows, number, lean)


@inline
def _opens_field(page: Page, place: int) -> bool:
    """Whether a line starts here with a label, and no bullet: "Other comments:"."""
    for here in range(place, min(place + HEADING_TOKENS + 1, len(page.words))):
        bits = wide(page.words[at(here)]["bits"])
        if not bits & kinds.WORD:
            return here > place and bits & kinds.COLON != 0
    return False


@inline
def _ends_list(page: Page, grammar: Grammar, place: int) -> bool:
    """A full stop at the end of a line only ends one of the items."""
    bits = wide(page.words[at(place)]["bits"])
    if bits & kinds.LINE_BREAK:
        return _opens_field(page, place + 1)
    if bits & _STOPS:
        return not page.words[at(place + 1)]["bits"] & kinds.LINE_BREAK
    return bits & grammar.clause_breaks != 0


@inline
def _is_item(grammar: Grammar, target: Any, is_first: bool) -> bool:
    """Whether a target stands alone in a list. The first may go on: "the parking costs 30"."""
    edges = kinds.CLAUSE_EDGE | kinds.SYMBOL | grammar.coordinators | grammar.headings
    if target["is_judged"] or target["opinions"] or target["inside"] & grammar.headings:
        return False
    if not target["before"] & edges:
        return False
    if target["after"] & edges:
        return target["standing"] >= INTRODUCED
    return is_first and target["standing"] == LISTED


@inline
def add_headed(page: Page, grammar: Grammar, rows: Rows, targets: int) -> None:
    """Give a heading's sign to the items under it: "Cons: parking, wifi"."""
    lean, is_first, passed = 0, False, 0
    for number in range(targets):
        target = page.targets[number]
        for place in range(passed, target["start"]):
            bits = wide(page.words[at(place)]["bits"])
            if bits & grammar.headings:
                lean, is_first = 1 if bits & grammar.praise_headings else -1, True
            elif _ends_list(page, grammar, place):
                lean = 0
            elif bits & kinds.COMMA:
                is_first = False
        if lean and _is_item(grammar, target, is_first):
            _add_bare(page, grammar, rows, number, lean)
        is_first, passed = False, wide(target["end"])

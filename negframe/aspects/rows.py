"""The aspects found so far, each with its opinions' total and its quote."""

from typing import NamedTuple

import numpy as np

from negframe.aspects.words import NONE, Grammar, Page
from negframe.jit import Array, at, inline, step, wide
from negframe.text import kinds

QUOTE_REACH = 15  # tokens that a quote goes on for, to each side
MAX_APART = 40  # tokens between an opinion and a target that one quote holds
RECENT = 24  # rows among which an opinion looks for its aspect

# Spans are of the batch's tokens; `target` is NONE for one that is only implied. `opinion` is the
# weightiest of those whose values add up to `total`.
ASPECT = np.dtype(
    [(name, "f8") for name in ("total", "size", "squares", "weightiest")]
    + [(name, "i4") for name in ("text", "topic", "is_negated")]
    + [(f"{span}{edge}", "i4") for span in ("target", "opinion", "quote") for edge in ("", "_end")],
    align=True,
)


class Rows(NamedTuple):
    """The aspects so far, of which those from `first` on are of one text."""

    aspects: Array
    size: Array  # one number
    first: int
    index_of_text: int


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
def is_near(page: Page, start: int, end: int) -> bool:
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
            if target != NONE or is_near(page, min(other, start), max(other, start)):
                return number
    return NONE


@step
def add_to_aspect(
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
        if is_near(page, min(start, target - first), max(end, target_end - first)):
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
    if is_near(page, both[0], both[1]):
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

"""What one opinion says of one target: the topic and the weight."""

import math

import numpy as np

from negframe.aspects.rows import Rows, add_to_aspect
from negframe.aspects.words import NONE, Grammar, Page, hint_of
from negframe.jit import Array, inline, real, wide

LUKEWARM = 0.5  # a neutral word adds this much praise, and as much blame

# A sense's weight for targets in the groups `bits`, or else for those of a topic. NaN is neutral.
SENSE = np.dtype([("bits", "i8"), ("sense", "i4"), ("topic", "i4"), ("weight", "f4")], align=True)


@inline
def ties_before(ties: Array, place: int, passed: int) -> int:
    """How many opinions start before `place`, given that `passed` of them do."""
    while passed < len(ties) and ties[passed]["place"] < place:
        passed += 1
    return passed


@inline
def topic_of(page: Page, grammar: Grammar, place: int, number: int) -> int:
    topic = wide(page.targets[number]["topic"]) if number != NONE else NONE
    hint = hint_of(page, place)
    if hint != NONE and (hint & 1 or topic == NONE or grammar.is_general[topic]):
        return hint >> 1
    return topic


@inline
def value_of(page: Page, grammar: Grammar, place: int, number: int) -> float:
    """An opinion's weight for the target with this number, if any; NaN if it is neutral."""
    word, position = page.words[place], page.text.first + place
    if word["sense"] != NONE:
        inside, own, topic = 0, NONE, topic_of(page, grammar, place, number)
        if number != NONE:
            inside, own = wide(page.targets[number]["inside"]), wide(page.targets[number]["topic"])
        row = wide(word["sense"])
        for sense in grammar.senses[grammar.sense_starts[row] : grammar.sense_starts[row + 1]]:
            is_for = (
                sense["bits"] & inside != 0 if sense["bits"] else sense["topic"] in (own, topic)
            )
            if is_for:
                value = real(sense["weight"] * page.weights[position]["factor"])
                if page.state[position]["scope_of"]:
                    if math.isnan(value):
                        break
                    value *= grammar.negated_positive if value > 0 else grammar.negated_negative
                return value
    return real(word["value"])


@inline
def add_opinion(
    page: Page, grammar: Grammar, rows: Rows, place: int, number: int, sign: int
) -> None:
    value = sign * value_of(page, grammar, place, number)
    topic = topic_of(page, grammar, place, number)
    if value != 0 and (number != NONE or topic != NONE):
        page.words[place]["is_used"] = True
        end, is_neutral = wide(page.words[place]["end"]), math.isnan(value)
        add_to_aspect(
            page, grammar, rows, place, end, number, topic, LUKEWARM if is_neutral else value
        )
        if is_neutral:
            add_to_aspect(page, grammar, rows, place, end, number, topic, -LUKEWARM)

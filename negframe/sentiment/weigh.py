"""The kernel that gives each token its contribution to a text's score."""

import math
from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, kernel, real, wide
from negframe.patterns.matcher import Matcher, Text, match
from negframe.scopes.negations import CANCELLED_CUE, CUE
from negframe.text import kinds

REACHES = ("word", "clause", "sentence")
WORD, CLAUSE, SENTENCE = range(3)
LONG_TEXT = 100  # tokens from which a text's close has its full extra weight
CLEAR_WEIGHT = 0.5  # a fainter entry does not use up its negation
MAX_CHAIN = 3  # modifiers between one and its word: "really very very good"
FULL_OPINION = 2.0  # lexicon weight in a text from which fitted weights count in full
FAINTEST = 0.1  # their share where there is none: enough to lean, too little for a verdict
DAMPING = 9.0  # one word of weight 1, 2 or 3 scores 0.30, 0.49 or 0.58

MODIFIER = np.dtype(
    [("after", "f4"), ("before", "f4"), ("on_negative", "f4"), ("negated", "f4"), ("alone", "f4"),
     ("reach", "i4"), ("gap", "i4")],
    align=True,
)  # fmt: skip
# By token. An entry's `value` stands at its first token, and covers `length` tokens.
WEIGHT = np.dtype([("value", "f4"), ("factor", "f4"), ("length", "i4")], align=True)
UNUSED, USED = 0, 1  # by negation; 2 and above is the end of its last clear entry, plus 2


class Lexicon(NamedTuple):
    weights: Array  # by row: plain and negated
    fitted: Array  # by entry: plain and negated; empty where fitted weights are off
    modifiers: Array  # MODIFIER
    word_modifiers: int  # the bits of those that reach one word
    far_negated: float
    negative_weight: float
    closing_weight: float


@inline
def _is_listed(tokens: Array, state: Array, start: int, end: int) -> bool:
    """Whether the entries on both sides of `start:end` are items of one list: "bad, or slow"."""
    for position in range(start, end):
        if state[position]["cue_of"] or tokens[position]["kind"] & kinds.COMMA:
            return True
    return end - start <= 1


@inline
def _entry_value(
    lexicon: Lexicon, tokens: Array, state: Array, phrase: Any,
    rows: Array, members: Array, usage: Array,
) -> float:  # fmt: skip
    """A lexicon entry's weight where it stands, noting in `usage` the negations it used."""
    plain, negated = lexicon.weights[at(phrase["row"]), 0], lexicon.weights[at(phrase["row"]), 1]
    scope = state[phrase["start"]]["scope_of"] - 1
    for position in range(phrase["start"], phrase["end"]):
        cue = state[position]["cue_of"] - 1
        if cue >= 0:
            usage[cue] = max(usage[cue], USED)
            last = members[rows[cue]["end"] - 1]
            opened_before = members[rows[cue]["first"]]["token"] < phrase["start"]
            in_last_cue = position >= last["token"] - last["distance"]
            if last["role"] == CANCELLED_CUE and in_last_cue and opened_before:
                return 0.0  # "never fails to": neither word says anything
            if state[position]["scope_of"] == 0:
                scope = -1  # an entry that holds its own cue is negated already
    if scope < 0:
        return real(plain)
    value = real(negated * state[phrase["start"]]["strength"])
    if usage[scope] > USED and not _is_listed(tokens, state, usage[scope] - 2, phrase["start"]):
        value *= lexicon.far_negated
    if abs(negated) >= CLEAR_WEIGHT:
        usage[scope] = phrase["end"] + 2
    elif negated != 0:
        usage[scope] = max(usage[scope], USED)
    return value


@inline
def _nearest_entry(
    lexicon: Lexicon,
    tokens: Array,
    phrases: Array,
    weights: Array,
    index: int,
    direction: int,
    gap: int,
) -> int:
    """The first token of the weighted entry next to phrase `index` in its clause, or -1."""
    here = index
    for _ in range(MAX_CHAIN):
        index += direction
        if not 0 <= index < len(phrases):
            break
        start, end = phrases[min(here, index)]["end"], phrases[max(here, index)]["start"]
        if end - start > gap:
            break
        for position in range(start, end):
            if tokens[position]["kind"] & kinds.CLAUSE_EDGE:
                return -1
        if weights[phrases[index]["start"]]["value"] != 0:
            return phrases[index]["start"]
        if phrases[index]["bits"] & lexicon.word_modifiers:
            here = index  # the gap is counted anew from each modifier of a chain
        elif phrases[index]["bits"]:
            break  # a word such as "but" starts another clause
    return -1


@inline
def _scale_word(
    lexicon: Lexicon,
    tokens: Array,
    state: Array,
    phrases: Array,
    weights: Array,
    index: int,
    modifier: Any,
) -> None:
    own = phrases[index]["start"]
    is_negated = state[own]["scope_of"] != 0
    for direction in (1, -1):
        factor = modifier["after"] if direction == 1 else modifier["before"]
        target = -1
        if factor != 1 or (direction == 1 and modifier["before"] == 1):
            target = _nearest_entry(
                lexicon, tokens, phrases, weights, index, direction, modifier["gap"]
            )
        if target >= 0:
            if is_negated and not math.isnan(modifier["negated"]):
                factor = modifier["negated"]
            elif weights[target]["value"] < 0 and not math.isnan(modifier["on_negative"]):
                factor = modifier["on_negative"]
            weights[target]["value"] *= factor
            weights[own]["value"] = 0  # "terribly good" says nothing terrible
            return
    if weights[own]["value"] == 0 and not is_negated:
        weights[own]["value"] = modifier["alone"]


@inline
def _scale_stretch(
    text: Text, phrases: Array, weights: Array, index: int, bit: int, modifier: Any
) -> None:
    """Scale up to the clause's or sentence's edge, or to the next modifier of the same kind."""
    edges = kinds.CLAUSE_EDGE if modifier["reach"] == CLAUSE else kinds.SENTENCE_END
    for direction in (1, -1):
        factor = modifier["after"] if direction == 1 else modifier["before"]
        position = wide(phrases[index]["end"]) if direction == 1 else phrases[index]["start"] - 1
        other = index + direction
        while factor != 1 and text.first <= position < text.end:
            if text.tokens[at(position)]["kind"] & edges:
                break
            if 0 <= other < len(phrases) and phrases[other]["start"] == position:
                if phrases[other]["bits"] >> bit & 1:
                    break
                other += direction
            weights[at(position)]["factor"] *= factor
            position += direction


@inline
def _modify(lexicon: Lexicon, text: Text, state: Array, phrases: Array, weights: Array) -> None:
    # Backwards, so that a word which is both entry and modifier has settled which it is here.
    for index in range(len(phrases) - 1, -1, -1):
        bits, bit = phrases[index]["bits"], 0
        while bits:
            if bits & 1:
                modifier = lexicon.modifiers[bit]
                if modifier["reach"] == WORD:
                    _scale_word(lexicon, text.tokens, state, phrases, weights, index, modifier)
                else:
                    _scale_stretch(text, phrases, weights, index, bit, modifier)
            bits >>= 1
            bit += 1


@inline
def _total(lexicon: Lexicon, text: Text, state: Array, phrases: Array, weights: Array) -> float:
    """Settle each token's value, and give the text's score: their sum against their size."""
    length = text.end - text.first
    slope = (lexicon.closing_weight - 1) / max(length, LONG_TEXT)
    total, squares, opinion = 0.0, DAMPING, 0.0
    for phrase in phrases:
        opinion += abs(real(weights[at(phrase["start"])]["value"]))
    # Fitted weights come from opinions, and must not make one out of a plain statement.
    trust = min(1.0, max(FAINTEST, opinion / FULL_OPINION))
    for position in range(text.first, text.end):
        weight = weights[at(position)]
        value = real(weight["value"]) * (lexicon.negative_weight if weight["value"] < 0 else 1.0)
        if len(lexicon.fitted):
            is_negated = int(state[at(position)]["scope_of"] != 0)
            entry = text.tokens[at(position)]["entry"]
            value += trust * real(lexicon.fitted[at(entry), at(is_negated)])
        factor = real(weight["factor"]) * (1 + slope * (position - text.first))
        value *= factor
        weight["value"], weight["factor"] = value, factor
        total += value
        squares += value * value
    return total / math.sqrt(total * total + squares)


@kernel
def weigh(
    matcher: Matcher, lexicon: Lexicon, bare_weights: Array,
    chars: Array, tokens: Array, token_starts: Array, rows: Array, members: Array, state: Array,
    key: Array, room: Array, usage: Array, weights: Array, scores: Array,
) -> None:  # fmt: skip
    """Fill `weights` for each token and `scores` for each text."""
    for position in range(len(tokens)):
        weight = weights[position]
        weight["value"], weight["factor"], weight["length"] = 0, 1, 1
    row = 0
    for index in range(len(token_starts) - 1):
        text = Text(chars, tokens, token_starts[index], token_starts[index + 1], key)
        phrases = room[: match(matcher, text, room)]
        for phrase in phrases:
            weight = weights[at(phrase["start"])]
            weight["length"] = phrase["end"] - phrase["start"]
            if phrase["row"] >= 0:
                weight["value"] = _entry_value(lexicon, tokens, state, phrase, rows, members, usage)
        _modify(lexicon, text, state, phrases, weights)
        while row < len(rows) and rows[row]["text"] == index:
            first, last = rows[row]["first"], rows[row]["end"] - 1
            if usage[row] == UNUSED and members[last]["role"] != CANCELLED_CUE:
                while members[first]["role"] != CUE:
                    first += 1
                weights[members[first]["token"]]["value"] += bare_weights[rows[row]["rule"]]
            row += 1
        scores[index] = _total(lexicon, text, state, phrases, weights)

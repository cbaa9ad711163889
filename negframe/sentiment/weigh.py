"""The kernel that gives each token its contribution to a text's score."""

import math
from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, preload, real, steady_kernel, wide
from negframe.patterns.matches import choose
from negframe.scopes.negations import CANCELLED_CUE
from negframe.sentiment.contexts import CLEAR_WEIGHT, apply_context
from negframe.sentiment.modifiers import modify
from negframe.sentiment.names import NameRules, is_name
from negframe.sentiment.sheet import FIRST_MODIFIER, NAME, UNWEIGHED, Log, Sheet, note, weight_at
from negframe.text import kinds

LONG_TEXT = 100  # tokens from which a text's close has its full extra weight
FEW_ENTRIES, MANY_ENTRIES = 10, 40  # between these, `long_negative_weight` comes in
FULL_OPINION = 2.0  # lexicon weight in a text from which fitted weights count in full
FAINTEST = 0.1  # their share where there is none: enough to lean, too little for a verdict
DAMPING = 9.0  # one word of weight 1, 2 or 3 scores 0.30, 0.49 or 0.58

PAIR = np.dtype([("plain", "f4"), ("negated", "f4")])
# By negation: whether an entry has used it, where the last clear one ended (0 for none), and how
# far a comma has been sought.
USAGE = np.dtype([("used", "i4"), ("clear_end", "i4"), ("sought", "i4")])


class Lexicon(NamedTuple):
    weights: Array  # PAIR, by row
    fitted: Array  # PAIR, by entry
    is_fitted: Array  # by entry: whether it has either
    is_off: Array  # by row: plain and negated
    modifiers: Array  # MODIFIER
    modifier_bits: Array
    word_modifiers: int  # the bits of those that reach one word
    effects: Array  # EFFECT, by rule of the operators
    far_negated: float
    negative_weight: float
    long_negative_weight: float
    closing_weight: float
    min_opinion: float
    min_balance: float
    neutral_band: float


class Negated(NamedTuple):
    rows: Array
    members: Array
    bare_weights: Array  # by rule
    usage: Array  # USAGE


@inline
def _is_listed(sheet: Sheet, usage: Any, end: int) -> bool:
    """Whether the entry at `end` and the last clear one are items of one list: "bad, or slow"."""
    start = wide(usage["clear_end"])
    for position in range(max(start, wide(usage["sought"])), end):
        usage["sought"] = position
        if sheet.state[position]["cue_of"] or sheet.tokens[position]["kind"] & kinds.COMMA:
            return True
    return end - start <= 1


@inline
def _entry_value(lexicon: Lexicon, sheet: Sheet, phrase: Any, negations: Negated) -> float:
    """A lexicon entry's weight where it stands, noting the negations that it used."""
    rows, members, state = negations.rows, negations.members, sheet.state
    plain, negated = (
        lexicon.weights[at(phrase["row"])]["plain"],
        lexicon.weights[at(phrase["row"])]["negated"],
    )
    scope = state[phrase["start"]]["scope_of"] - 1
    for position in range(phrase["start"], phrase["end"]):
        cue = state[position]["cue_of"] - 1
        if cue >= 0:
            negations.usage[cue]["used"] = 1
            last = members[rows[cue]["end"] - 1]
            opened_before = members[rows[cue]["first"]]["token"] < phrase["start"]
            in_last_cue = position >= last["token"] - last["distance"]
            if last["role"] == CANCELLED_CUE and in_last_cue and opened_before:
                return 0.0  # "never fails to": neither word says anything
            if state[position]["scope_of"] == 0:
                scope = -1  # an entry that holds its own cue is negated already
    if scope < 0:
        return real(plain)
    value, usage = real(negated * state[phrase["start"]]["strength"]), negations.usage[scope]
    if usage["clear_end"] and not _is_listed(sheet, usage, phrase["start"]):
        value *= lexicon.far_negated
    if negated != 0:
        usage["used"] = 1
    if abs(negated) >= CLEAR_WEIGHT:  # a fainter entry does not use up its negation
        usage["clear_end"] = phrase["end"]
    return value


@inline
def _weigh_entries(
    lexicon: Lexicon, names: NameRules, chars: Array, sheet: Sheet, negations: Negated
) -> None:
    for phrase in sheet.phrases:
        start, end = wide(phrase["start"]), wide(phrase["end"])
        weight = weight_at(sheet, start)
        weight["length"] = end - start
        if phrase["row"] < 0:
            continue
        has_capital = sheet.tokens[at(start)]["kind"] & kinds.CAPITALISED != 0
        is_named = has_capital and is_name(sheet, names, chars, phrase)
        if not is_named:
            weight["value"] = _entry_value(lexicon, sheet, phrase, negations)
        elif lexicon.weights[at(phrase["row"])]["plain"] != 0:
            note(sheet.log, start, NAME, start, start)
        is_negated = wide(sheet.state[at(start)]["scope_of"] != 0)
        if is_named or lexicon.is_off[at(phrase["row"]), at(is_negated)]:
            for position in range(start, end):
                weight_at(sheet, position)["held"] = 0  # for any fitted weight, or a modifier's own


@inline
def _negative_weight(lexicon: Lexicon, sheet: Sheet, rows: Array) -> float:
    """Length is counted in different entries, so that repeating a text does not change it."""
    if len(sheet.phrases) <= FEW_ENTRIES:
        return lexicon.negative_weight
    count = 0
    for phrase in sheet.phrases:
        is_new = weight_at(sheet, phrase["start"])["value"] != 0
        for row in rows[:count]:
            is_new &= row != phrase["row"]
        rows[at(count)] = phrase["row"]
        count += wide(is_new)
        if count == MANY_ENTRIES:
            break
    share = max(count - FEW_ENTRIES, 0) / (MANY_ENTRIES - FEW_ENTRIES)
    return lexicon.negative_weight * (1 + share * (lexicon.long_negative_weight - 1))


@inline
def _total(lexicon: Lexicon, sheet: Sheet, places: Array, keeps_all: bool) -> float:
    """Settle each token's value, and give the text's score: their sum against their size."""
    length, count = sheet.end - sheet.first, 0
    slope = (lexicon.closing_weight - 1) / max(length, LONG_TEXT)
    negative_weight = _negative_weight(lexicon, sheet, places)
    total, squares, size, opinion, strongest = 0.0, DAMPING, 0.0, 0.0, 0.0
    for phrase in sheet.phrases:
        opinion += abs(real(weight_at(sheet, phrase["start"])["value"]))
    # Fitted weights come from opinions, and must not make one out of a plain statement.
    trust = min(1.0, max(FAINTEST, opinion / FULL_OPINION))
    for position in range(sheet.first, sheet.end):  # most tokens weigh nothing
        is_fitted = lexicon.is_fitted[at(sheet.tokens[at(position)]["entry"])]
        places[at(count)] = position
        count += wide((weight_at(sheet, position)["value"] != 0) | keeps_all | (is_fitted != 0))
    for position in places[:count]:
        weight = weight_at(sheet, position)
        stated, factor = real(weight["value"]), real(weight["factor"] * weight["held"])
        strongest = max(strongest, abs(stated * min(factor, 1.0)))
        value = stated * (negative_weight if stated < 0 else 1.0)
        fitted = lexicon.fitted[at(sheet.tokens[at(position)]["entry"])]
        plain, negated = fitted["plain"], fitted["negated"]
        value += trust * real(negated if sheet.state[at(position)]["scope_of"] else plain)
        factor *= 1 + slope * (position - sheet.first)
        value *= factor
        weight["value"], weight["factor"], weight["stated"] = value, factor, stated
        total += value
        size += abs(value)
        squares += value * value
    score = total / math.sqrt(total * total + squares)
    # Neither test depends on a text's length, so faint words never add up to a verdict.
    if strongest < lexicon.min_opinion or abs(total) < lexicon.min_balance * size:
        return score * lexicon.neutral_band
    return score


@steady_kernel
def weigh(
    lexicon: Lexicon, names: NameRules, chars: Array, tokens: Array, token_starts: Array,
    found: Array, found_starts: Array, negations: Negated, state: Array,
    contexts: Array, context_members: Array, room: Array, places: Array, log: Log,
    weights: Array, scores: Array,
) -> None:  # fmt: skip
    """Fill `scores` for each text and, if there is room for every token, `weights`."""
    negation, context, rows, keeps_all = 0, 0, negations.rows, len(weights) >= len(tokens)
    preload(lexicon.weights, len(tokens))
    preload(lexicon.fitted, len(tokens))
    for index in range(len(token_starts) - 1):
        matches = found[found_starts[index] : found_starts[index + 1]]
        phrases = room[: choose(matches, lexicon.modifier_bits, room)]
        first, end = token_starts[index], token_starts[index + 1]
        own = weights[first:end] if keeps_all else weights[: end - first]
        for place in range(len(own)):
            own[place] = UNWEIGHED[0]
        sheet = Sheet(tokens, first, end, state, phrases, own, log)
        _weigh_entries(lexicon, names, chars, sheet, negations)
        modify(sheet, lexicon.modifiers, lexicon.word_modifiers)
        while negation < len(rows) and rows[negation]["text"] == index:
            row = rows[negation]
            is_cancelled = negations.members[row["end"] - 1]["role"] == CANCELLED_CUE
            if not negations.usage[negation]["used"] and not is_cancelled:
                weight_at(sheet, row["cue"])["value"] += negations.bare_weights[row["rule"]]
            negation += 1
        while context < len(contexts) and contexts[context]["text"] == index:
            rule = wide(contexts[context]["rule"])
            cause = FIRST_MODIFIER + len(lexicon.modifiers) + rule
            apply_context(
                sheet, contexts[context], context_members, lexicon.effects[rule], cause, rows
            )
            context += 1
        scores[index] = _total(lexicon, sheet, places, keeps_all)

"""Telling a name from an opinion by its capital letter."""

from typing import Any, NamedTuple

from negframe.jit import Array, step, wide
from negframe.sentiment.sheet import Sheet
from negframe.text import kinds
from negframe.text.alphabet import UPPER, cell_of

NEAR = 8  # tokens to each side that show whether a sentence is in title case
USUAL_CAPITALS = 3  # in an ordinary sentence with a name: its first word's, and two more


class NameRules(NamedTuple):
    by_capital: bool
    is_name: Array  # by entry
    is_before_no_name: Array
    is_before_name: Array
    is_verdict: Array  # by lexicon row
    is_stop_word: Array
    alphabet: Array


@step
def _is_in_title_case(sheet: Sheet, rules: NameRules, own: int) -> bool:
    """Whether the words around one have capitals, but for a few stop words."""
    capitals, others = 1, 0
    for direction in (-1, 1):
        position = own + direction
        while sheet.first <= position < sheet.end and abs(position - own) <= NEAR:
            token = sheet.tokens[position]
            if token["kind"] & kinds.SENTENCE_END:
                break
            if token["kind"] & kinds.CAPITALISED:
                capitals += 1
            elif token["kind"] & (kinds.WORD | kinds.NUMBER) == kinds.WORD:
                if not rules.is_stop_word[token["entry"]]:
                    return False
                others += 1
            position += direction
    return others == 0 or capitals > min(others + 1, USUAL_CAPITALS)


@step
def _stands_as_name(sheet: Sheet, rules: NameRules, phrase: Any) -> bool:
    """Not if it goes on in lower case, as where a full stop is missing: "it came Great value"."""
    tokens, start, end = sheet.tokens, wide(phrase["start"]), wide(phrase["end"])
    if tokens[end - 1]["kind"] & kinds.CAPITALISED == 0:
        return False
    if end == sheet.end or end > start + 1 or tokens[start - 1]["kind"] & kinds.CAPITALISED:
        return True
    is_plain = tokens[end]["kind"] & (kinds.WORD | kinds.CAPITALISED) == kinds.WORD
    return not is_plain or rules.is_stop_word[tokens[end]["entry"]] != 0


@step
def _is_lone_verdict(sheet: Sheet, rules: NameRules, phrase: Any) -> bool:
    """Whether it is one strong word, with no other capital beside it: "it came Superb"."""
    start, end = wide(phrase["start"]), wide(phrase["end"])
    if end > start + 1 or not rules.is_verdict[phrase["row"]]:
        return False
    before = sheet.tokens[start - 1]
    if before["kind"] & (kinds.CAPITALISED | kinds.QUOTE) or rules.is_before_name[before["entry"]]:
        return False
    return end == sheet.end or sheet.tokens[end]["kind"] & kinds.CAPITALISED == 0


@step
def is_name(sheet: Sheet, rules: NameRules, chars: Array, phrase: Any) -> bool:
    """Whether a phrase that starts with a capital is a name."""
    own = wide(phrase["start"])
    token = sheet.tokens[own]
    is_shouted = cell_of(rules.alphabet, chars[token["end"] - 1]) & UPPER != 0
    if is_shouted or token["kind"] & kinds.HASHTAG:
        return False
    if rules.is_name[token["entry"]] and phrase["end"] == own + 1:
        return True
    before = own - 1
    if before >= sheet.first and sheet.tokens[before]["kind"] & kinds.QUOTE:
        before -= 1
    if not rules.by_capital or before < sheet.first:
        return False
    previous = sheet.tokens[before]
    if previous["kind"] & kinds.WORD == 0 or rules.is_before_no_name[previous["entry"]]:
        return False
    if _is_lone_verdict(sheet, rules, phrase):
        return False
    return _stands_as_name(sheet, rules, phrase) and not _is_in_title_case(sheet, rules, own)

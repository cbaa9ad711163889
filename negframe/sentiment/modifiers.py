"""Words that scale others: the nearest entry, or all up to the clause's or the sentence's edge."""

import math
from typing import Any

import numpy as np

from negframe.jit import Array, at, inline, wide
from negframe.sentiment.sheet import FIRST_MODIFIER, Sheet, note, weight_at
from negframe.text import kinds

REACHES = ("word", "clause", "sentence")
WORD, CLAUSE, SENTENCE = range(3)
MAX_CHAIN = 3  # modifiers between one and its word: "really very very good"

MODIFIER = np.dtype(
    [("after", "f4"), ("before", "f4"), ("on_negative", "f4"), ("negated", "f4"), ("alone", "f4"),
     ("reach", "i4"), ("gap", "i4")],
    align=True,
)  # fmt: skip


@inline
def _nearest_entry(sheet: Sheet, word_modifiers: int, index: int, direction: int, gap: int) -> int:
    """The first token of the weighted entry next to phrase `index` in its clause, or -1."""
    phrases, here = sheet.phrases, index
    for _ in range(MAX_CHAIN):
        index += direction
        if not 0 <= index < len(phrases):
            break
        start, end = phrases[min(here, index)]["end"], phrases[max(here, index)]["start"]
        if end - start > gap:
            break
        for position in range(start, end):
            if sheet.tokens[position]["kind"] & kinds.CLAUSE_EDGE:
                return -1
        if sheet.tokens[phrases[index]["start"]]["kind"] & kinds.SENTENCE_END:
            break  # a "!" may have a weight, but "Super!" does not modify it
        if weight_at(sheet, phrases[index]["start"])["value"] != 0:
            return wide(phrases[index]["start"])
        if phrases[index]["bits"] & word_modifiers:
            here = index  # the gap is counted anew from each modifier of a chain
        elif phrases[index]["bits"]:
            break  # a word such as "but" starts another clause
    return -1


@inline
def _scale_word(sheet: Sheet, word_modifiers: int, index: int, bit: int, modifier: Any) -> None:
    own = sheet.phrases[index]["start"]
    is_negated = sheet.state[own]["scope_of"] != 0
    for direction in (1, -1):
        factor = modifier["after"] if direction == 1 else modifier["before"]
        target = -1
        if factor != 1 or (direction == 1 and modifier["before"] == 1):
            target = _nearest_entry(sheet, word_modifiers, index, direction, modifier["gap"])
        if target >= 0:
            if is_negated and not math.isnan(modifier["negated"]):
                factor = modifier["negated"]
            elif weight_at(sheet, target)["value"] < 0 and not math.isnan(modifier["on_negative"]):
                factor = modifier["on_negative"]
            weight_at(sheet, target)["value"] *= factor
            weight_at(sheet, own)["value"] = 0  # "terribly good" says nothing terrible
            if factor != 1:
                note(sheet.log, target, FIRST_MODIFIER + bit, own, sheet.phrases[index]["end"])
            return
    if weight_at(sheet, own)["value"] == 0 and not is_negated:
        weight_at(sheet, own)["value"] = modifier["alone"]


@inline
def _scale_stretch(sheet: Sheet, index: int, bit: int, modifier: Any) -> None:
    """Scale up to the clause's or sentence's edge, or to the next modifier of the same kind."""
    edges = kinds.CLAUSE_EDGE if modifier["reach"] == CLAUSE else kinds.SENTENCE_END
    phrases, own = sheet.phrases, sheet.phrases[index]
    for direction in (1, -1):
        factor = modifier["after"] if direction == 1 else modifier["before"]
        position = wide(own["end"]) if direction == 1 else wide(own["start"]) - 1
        other = index + direction
        while factor != 1 and sheet.first <= position < sheet.end:
            if sheet.tokens[at(position)]["kind"] & edges:
                break
            if 0 <= other < len(phrases) and phrases[other]["start"] == position:
                if phrases[other]["bits"] >> bit & 1:
                    break
                note(sheet.log, position, FIRST_MODIFIER + bit, own["start"], own["end"])
                other += direction
            weight_at(sheet, position)["factor"] *= factor
            position += direction


@inline
def modify(sheet: Sheet, modifiers: Array, word_modifiers: int) -> None:
    """`word_modifiers` has the bits of those that reach one word."""
    # Backwards, so that a word which is both entry and modifier has settled which it is here.
    for index in range(len(sheet.phrases) - 1, -1, -1):
        bits, bit = wide(sheet.phrases[index]["bits"]), 0
        while bits:
            if bits & 1:
                if modifiers[bit]["reach"] == WORD:
                    _scale_word(sheet, word_modifiers, index, bit, modifiers[bit])
                else:
                    _scale_stretch(sheet, index, bit, modifiers[bit])
            bits >>= 1
            bit += 1

"""A batch spelt out in one run of folded letters, so that terms match however a pack cuts words.

A space stands between two words or two numbers, and nowhere else. So "B-12" is "B12", "Na +" is
"Na+", and a word that the pack cut into parts is whole again.
"""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, kernel, step, wide
from negframe.text import kinds
from negframe.text.alphabet import CLASS, COMBINING, DIGIT, SIZE, cell_of
from negframe.text.keys import HASH, KEY_ROOM, MAX_KEY, spell
from negframe.text.tokens import Tokens
from negframe.text.unspaced import MARK, SPACED

# A token or, in a script without spaces, a letter. It stands at `start:end` of the characters, and
# is spelt at `first:last` of the letters. A mention `opens` and `closes` only at a word's edge.
UNIT = np.dtype(
    [*((name, "i4") for name in ("start", "end", "first", "last", "kind")),
     ("opens", "?"), ("closes", "?")],
    align=True,
)  # fmt: skip
NO_ROOM = -1
OTHER, LETTERS, DIGITS = range(3)  # what stands at the edge of a unit
_SPACE, _HYPHEN, _ZERO, _NINE = map(ord, " -09")


class Script(NamedTuple):
    """What spelling needs of a compiled pack."""

    alphabet: Array
    unspaced_types: Array
    is_stop_word: Array


class Spelt(NamedTuple):
    """Text `i` has `units[starts[i]:starts[i + 1]]`."""

    letters: Array
    units: Array
    starts: Array

    @classmethod
    def of(cls, script: Script, tokens: Tokens, is_cue: Array) -> "Spelt":
        """`is_cue` is by token: beside an affix that negates, a part of a word counts as a word."""
        room = 2 * len(tokens.chars) + KEY_ROOM
        while True:
            units, starts = np.empty(len(tokens.chars) + 1, UNIT), np.empty_like(tokens.starts)
            spelt = cls(np.empty(room, np.int32), units, starts)
            if _spell_all(script, tokens.chars, tokens.rows, tokens.starts, is_cue, spelt) >= 0:
                return spelt
            room *= 2  # a ligature is several letters

    def is_whole(self, starts: Array, ends: Array) -> Array:
        """For some spans of characters, whether a mention may stand there."""
        units = self.units[: self.starts[-1]]
        opens = np.isin(starts, units["start"][units["opens"]])
        return opens & np.isin(ends, units["end"][units["closes"]])


@inline
def _type_at(script: Script, chars: Array, position: int) -> int:
    types = script.unspaced_types
    return wide(types[at(min(chars[at(position)], SIZE))]) if len(types) else SPACED


@inline
def _unit_end(script: Script, chars: Array, start: int, end: int) -> int:
    if not len(script.unspaced_types):
        return end
    goes_on, position = (SPACED if _type_at(script, chars, start) == SPACED else MARK), start + 1
    while position < end and _type_at(script, chars, position) == goes_on:
        position += 1
    return position


@inline
def _is_one_word(script: Script, chars: Array, rows: Array, index: int) -> bool:
    """Whether the pack cut a token from the one before it, where the writer left no gap."""
    before, token = rows[at(index - 1)], rows[at(index)]
    start = wide(token["start"])
    return (
        before["end"] == start
        and before["kind"] & token["kind"] & (kinds.WORD | kinds.HASHTAG) == kinds.WORD
        and cell_of(script.alphabet, chars[at(start - 1)]) & CLASS <= COMBINING
        and _type_at(script, chars, start - 1) == SPACED
        and _type_at(script, chars, start) == SPACED
    )


@inline
def _is_hyphen(rows: Array, index: int, first: int, end: int) -> bool:
    """Whether a dash is typed between two words, as a hyphen would be."""
    token = rows[at(index)]
    if not (token["kind"] & kinds.DASH and first < index < end - 1):
        return False
    before, after = rows[at(index - 1)], rows[at(index + 1)]
    is_tight = before["end"] + 1 == token["end"] == after["start"]
    return is_tight and before["kind"] & after["kind"] & kinds.WORD != 0


@step
def _spell_unit(script: Script, chars: Array, start: int, end: int, kind: int, out: Array) -> int:
    if kind & (kinds.LINK | kinds.MENTION):
        for offset in range(min(end - start, MAX_KEY)):
            out[offset] = chars[start + offset]
        return min(end - start, MAX_KEY)
    if kind & kinds.DASH:
        out[0] = _HYPHEN
        return 1
    return spell(chars, start, end, kind, script.alphabet, False, out)[0]


@kernel
def _spell_all(
    script: Script, chars: Array, rows: Array, starts: Array, is_cue: Array, out: Spelt
) -> int:
    count, written = 0, 0
    for text in range(len(starts) - 1):
        out.starts[text], left, is_small = count, OTHER, False
        for index in range(starts[text], starts[text + 1]):
            if _is_hyphen(rows, index, starts[text], starts[text + 1]):
                continue
            token = rows[at(index)]
            start, stop, kind = wide(token["start"]), wide(token["end"]), wide(token["kind"])
            start += wide(kind & kinds.WORD != 0 and chars[at(start)] == HASH)
            is_part = index > starts[text] and _is_one_word(script, chars, rows, index)
            while start < stop:
                if written + KEY_ROOM > len(out.letters):
                    return NO_ROOM
                end, right = stop, OTHER
                if kind & kinds.WORD:
                    end = _unit_end(script, chars, start, stop)
                    if _type_at(script, chars, start) == SPACED:
                        is_digit = cell_of(script.alphabet, chars[at(start)]) & CLASS == DIGIT
                        right = DIGITS if is_digit else LETTERS
                # "a 2 cm cyst" has no "A2".
                is_apart = left == right or (is_small and chars[at(start - 1)] == _SPACE)
                if left != OTHER and right != OTHER and is_apart and not is_part:
                    out.letters[at(written)] = _SPACE
                    written += 1
                unit = out.units[at(count)]
                unit["start"], unit["end"], unit["kind"], unit["first"] = start, end, kind, written
                written += _spell_unit(script, chars, start, end, kind, out.letters[written:])
                unit["last"], unit["closes"] = written, True
                unit["opens"] = not is_part or is_cue[at(index - 1)] != 0
                if is_part:
                    out.units[at(count - 1)]["closes"] = is_cue[at(index)] != 0
                ends_in_digit = written > 0 and _ZERO <= out.letters[at(written - 1)] <= _NINE
                left = OTHER if right == OTHER else DIGITS if ends_in_digit else LETTERS
                is_small = script.is_stop_word[at(token["entry"])] != 0
                count, start, is_part = count + 1, end, False
    out.starts[len(starts) - 1] = count
    return count

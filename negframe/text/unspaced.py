"""Cutting a script that has no spaces into the pack's own words.

A run of its letters is cut into as few tokens as possible. Each is a word that the pack lists, or
one letter. Of two cuts that are as short, the one with the longer words at its end wins.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, as_python, at, inline, kernel, step, wide
from negframe.text import kinds, scripts
from negframe.text.alphabet import CLASS, DIGRAPH, PAYLOAD, SIZE, SPACE, cell_of
from negframe.text.keys import HASH, KEY_ROOM
from negframe.text.scanner import entry_in, put_token, read_token
from negframe.text.table import MISSING, find

SPACED, LETTER, MARK = range(3)
MAX_WORD = 30  # letters
MAX_RUN = 1000  # letters that are cut together
PAIRS = 1 << 16
# A space after or before so many letters is a pause. Shorter runs may be words set apart by a tool.
PAUSE_BESIDE = 4
# By letter of a run: the best way to cut it from there on.
CUT = np.dtype([(name, "i4") for name in ("tokens", "end", "entry")])


@inline
def _pair(first: Any, second: Any) -> Any:
    return (first * 40503 + second) & PAIRS - 1


def character_types(names: Sequence[str]) -> Array:
    """By code point. The last is for all that the alphabet lacks."""
    types = np.zeros(SIZE + 1 if names else 0, np.uint8)
    types[[*map(ord, scripts.marks_of(names))]] = MARK
    types[[*map(ord, scripts.letters_of(names))]] = LETTER
    return types


def word_lengths(keys: Iterable[str]) -> Array:
    """By the hash of two letters: a bit for the length of each word that starts with them."""
    lengths, pair = np.zeros(PAIRS, np.int32), as_python(_pair)
    for key in keys:
        if 1 < len(key) <= MAX_WORD:
            lengths[pair(ord(key[0]), ord(key[1]))] |= 1 << len(key)
    return lengths


class Unspaced(NamedTuple):
    """With no `lengths` it leaves each run whole, as patterns are read."""

    types: Array
    lengths: Array
    alphabet: Array
    slots: Array
    pool: Array

    def recut(self, chars: Array, rows: Array, starts: Array) -> Array:
        out, key = np.empty(len(chars) + len(rows), rows.dtype), np.empty(KEY_ROOM, np.int32)
        room = np.empty(MAX_RUN, np.int32), np.empty(MAX_RUN + 1, CUT)
        return out[: _cut_all(self, chars, rows, starts, key, *room, out)]


@inline
def _type_at(script: Unspaced, chars: Array, position: int) -> int:
    return script.types[at(min(chars[at(position)], SIZE))]


@step
def _choose_cuts(
    script: Unspaced, chars: Array, start: int, size: int, letters: Array, cuts: Array
) -> None:
    cuts[size]["tokens"], letter_end = 0, size
    for first in range(size - 1, -1, -1):
        letters[first] = cell_of(script.alphabet, chars[at(start + first)]) >> PAYLOAD
        cut = cuts[at(first)]
        cut["tokens"], cut["end"], cut["entry"] = (
            cuts[letter_end]["tokens"] + 1,
            letter_end,
            MISSING,
        )
        if first + 1 < size:
            lengths = wide(script.lengths[at(_pair(wide(letters[first]), letters[first + 1]))])
            for end in range(first + 2, size + 1):
                if not lengths >> end - first:
                    break
                if lengths >> end - first & 1 and cuts[end]["tokens"] + 1 < cut["tokens"]:
                    value = find(script.slots, script.pool, letters[first:], end - first)
                    if value != MISSING:
                        cut["tokens"], cut["end"] = cuts[end]["tokens"] + 1, end
                        cut["entry"] = entry_in(value)
        if _type_at(script, chars, start + first) == LETTER:
            letter_end = first


@step
def _cut_run(
    script: Unspaced, chars: Array, start: int, size: int, kind: int,
    letters: Array, cuts: Array, out: Array, count: int,
) -> int:  # fmt: skip
    if not len(script.lengths):
        return put_token(out, count, start, start + size, kind, 0)
    _choose_cuts(script, chars, start, size, letters, cuts)
    first = 0
    while first < size:
        end, entry = wide(cuts[first]["end"]), wide(cuts[first]["entry"])
        if entry == MISSING:
            entry = entry_in(find(script.slots, script.pool, letters[first:], end - first))
        count, first = put_token(out, count, start + first, start + end, kind, entry), end
    return count


@step
def _cut_word(
    script: Unspaced, chars: Array, word: Any, key: Array,
    letters: Array, cuts: Array, out: Array, count: int,
) -> int:  # fmt: skip
    """Cut what the scanner took for one word. It may hold digits, or another script's words."""
    start, stop, before = wide(word["start"]), wide(word["end"]), count
    tagged = word["kind"] & (kinds.HASHTAG | kinds.EDGE)
    start += wide(chars[start] == HASH)
    while start < stop:
        is_spaced, end = _type_at(script, chars, start) == SPACED, start + 1
        while end < stop and (_type_at(script, chars, end) == SPACED) == is_spaced:
            end += 1
            if end - start == MAX_RUN and not is_spaced:
                break
        if not is_spaced:
            kind = kinds.WORD | tagged
            count = _cut_run(script, chars, start, end - start, kind, letters, cuts, out, count)
        elif count == before and end == stop:
            out[count] = word
            return count + 1
        elif cell_of(script.alphabet, chars[start]) & CLASS <= DIGRAPH:
            _, kind, value, _ = read_token(
                chars, start, start, end, script.alphabet, script.slots, script.pool, key
            )
            count = put_token(out, count, start, end, kind | tagged, entry_in(value))
        start, tagged = end, tagged & ~kinds.EDGE
    return count


@inline
def _is_pause(script: Unspaced, chars: Array, left: Any, right: Any) -> bool:
    sizes = left["end"] - left["start"], right["end"] - right["start"]
    return (
        left["kind"] & kinds.WORD != 0
        and left["end"] < right["start"]
        and cell_of(script.alphabet, chars[left["end"]]) & CLASS == SPACE
        and min(sizes) > 1
        and max(sizes) >= PAUSE_BESIDE
        and _type_at(script, chars, left["end"] - 1) != SPACED
        and _type_at(script, chars, right["start"]) != SPACED
    )


@kernel
def _cut_all(
    script: Unspaced, chars: Array, rows: Array, starts: Array, key: Array,
    letters: Array, cuts: Array, out: Array,
) -> int:  # fmt: skip
    count = 0
    for text in range(len(starts) - 1):
        first, end = starts[text], starts[text + 1]
        starts[text] = count
        for index in range(first, end):
            token = rows[index]
            if token["kind"] & kinds.WORD:
                if index > first and _is_pause(script, chars, rows[index - 1], token):
                    space = wide(rows[index - 1]["end"])
                    count = put_token(out, count, space, space + 1, kinds.COMMA, 0)
                count = _cut_word(script, chars, token, key, letters, cuts, out, count)
            else:
                out[count] = token
                count += 1
    starts[len(starts) - 1] = count
    return count

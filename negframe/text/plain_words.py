"""Finding and spelling the plain words and lone marks of a stretch of text, all in one go.

Each character first becomes a byte. The loops here have no branch, so the processor runs them on
many bytes or words at once. Whatever they doubt is left to `scanner.read_token`.
"""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array, as_python, at, eight_bytes, either, inline, lowest_bit, wrap
from negframe.text.alphabet import (
    CLASS,
    LETTER,
    MARKED,
    PAYLOAD,
    PUNCTUATION,
    SIZE,
    SPACE,
    TERMINAL,
)
from negframe.text.shapes import AT, COLON, DOT, EYES
from negframe.text.table import BLOCK, SHORT_KEY, byte_of, home_of

STRETCH = 1024  # bytes
PADDING = 96  # bytes that are read past a stretch
AHEAD = 40  # words whose slots are being fetched while one is looked up

# A plain letter's byte is the one that it has in short keys, with bit 7 set if it had a mark.
# The other bytes are made of the lower bits. UNUSUAL is any other part of a word, such as a digit.
BLANK = 0
ENDS_WORD, MAY_LINK, IS_MARK, MAY_SMILE, NEXT_TEXT, UNUSUAL, IS_LETTER = (1 << n for n in range(7))
_IN_WORD = UNUSUAL | IS_LETTER
_VISIBLE = 0xFF ^ NEXT_TEXT

# Doubts about a token. The first two count only where the table has the same flag for the word.
WITH_MARKS, BEFORE_DOT, UNREAD = 1, 2, 4

_EACH = 0x0101010101010101
_LETTERS = IS_LETTER * _EACH
_UNMARKED = 0x7F * _EACH
_GATHER = 0x0102040810204080  # multiplying by it brings each byte's lowest bit into the top byte


class Words(NamedTuple):
    """By token of a stretch. `heads` and `tails` are its key, and `homes` its slot in the table."""

    starts: Array
    lengths: Array
    heads: Array
    tails: Array
    homes: Array
    doubts: Array
    spare: Array  # bytes


def byte_table(alphabet: Array, pool: Array) -> Array:
    """Each code point's byte."""
    cells, table = alphabet[:SIZE], np.full(0x110000, UNUSUAL, np.uint8)
    group, letter = cells & CLASS, as_python(byte_of)(cells >> PAYLOAD, int(pool[BLOCK]))
    is_plain = (group == LETTER) & (letter >= IS_LETTER) & (letter < 0x80)
    table[:SIZE] = np.select(
        [is_plain, group < SPACE, group == SPACE, np.isin(group, [TERMINAL, PUNCTUATION])],
        [letter | (cells & MARKED) * (0x80 // MARKED), UNUSUAL, BLANK, ENDS_WORD | IS_MARK],
        ENDS_WORD,
    )
    for codes, bit in (((AT, COLON, DOT), MAY_LINK), (EYES, MAY_SMILE)):
        table[[code for code in codes if 0 < table[code] < UNUSUAL]] |= bit
    return table


@inline
def to_bytes(chars: Array, text_starts: Array, table: Array, raw: Array) -> int:
    """Write each text as bytes, with NEXT_TEXT before and after it. Gives how many there are."""
    raw[0] = NEXT_TEXT
    for text in range(len(text_starts) - 1):
        for position in range(text_starts[text], text_starts[text + 1]):
            raw[at(position + text + 1)] = table[at(chars[at(position)])]
        raw[at(text_starts[text + 1] + text + 1)] = NEXT_TEXT
    size = len(chars) + len(text_starts)
    for position in range(size, size + PADDING):
        raw[at(position)] = BLANK
    return size


@inline
def goes_on(raw: Array, place: int) -> bool:
    """Whether this byte and the one before it are both in a word."""
    return (raw[at(place)] & _IN_WORD != 0) & (raw[at(place - 1)] & _IN_WORD != 0)


@inline
def _doubts(length: int, first: int, second: int) -> int:
    """About a word of `length` letters, from the next two bytes. A mark is the first of those."""
    is_spaced, may_link = second & _VISIBLE == 0, first & MAY_LINK != 0
    may_go_on = may_link & ((not is_spaced) | (length == 1))  # as "www.x" and "U.S." do
    is_word = (first & _IN_WORD == 0) & (length <= SHORT_KEY) & (not may_go_on)
    is_lone = is_spaced | (second & _IN_WORD != 0) & (first & MAY_SMILE == 0)
    is_read = (length > 0) & is_word | (length == 0) & is_lone & (first & IS_MARK != 0)
    return either(is_read, either(may_link, BEFORE_DOT, 0), UNREAD)


@inline
def _byte_at(low: int, high: int, index: int) -> int:
    return either(index < 8, low, high) >> 8 * (index & 7) & 0xFF


@inline
def _list_starts(raw: Array, first: int, size: int, room: Array, starts: Array) -> int:
    for index in range(size + 64):
        room[index] = (raw[at(first + index)] != BLANK) & (not goes_on(raw, first + index))
    count = 0
    for origin in range(0, size, 56):  # a bit for each byte, short of the integer's sign
        bits = 0
        for part in range(7):
            bits |= (wrap(eight_bytes(room, origin + 8 * part) * _GATHER) >> 56 & 0xFF) << 8 * part
        bits &= (1 << min(size - origin, 56)) - 1
        while bits:
            starts[at(count)] = origin + lowest_bit(bits)
            bits &= bits - 1
            count += 1
    return count


@inline
def _leading_letters(eight: int) -> tuple[int, int]:
    """The run of letters that starts eight bytes, and its length."""
    others = ~eight & _LETTERS
    mask = ((others & -others) >> 6) - 1  # the bytes before the first that is no letter
    return eight & mask, wrap((mask & _EACH) * _EACH) >> 56  # the top byte sums all eight


@inline
def list_words(raw: Array, first: int, size: int, slots: Array, words: Words) -> int:
    """Fill `words` with the tokens that start in `size` bytes from `first`, and count them."""
    room = words.spare
    count = _list_starts(raw, first, size, room, words.starts)
    for index in range(size + 16):
        own = raw[at(first + index)]
        differs = (own ^ raw[at(first + index + 1)] | own ^ raw[at(first + index + 2)]) & 0x7F
        room[index] = UNUSUAL if (differs == 0) & (own & IS_LETTER != 0) else own  # as in "gooood"
    for index in range(count):
        start = words.starts[index]
        words.heads[index], words.tails[index] = (
            eight_bytes(room, start),
            eight_bytes(room, start + 8),
        )
    for index in range(count):
        low, high = words.heads[index], words.tails[index]
        (head, length), (tail, more) = _leading_letters(low), _leading_letters(high)
        tail, length = either(length == 8, tail, 0), either(length == 8, 8 + more, length)
        doubts = _doubts(length, _byte_at(low, high, length), _byte_at(low, high, length + 1))
        words.doubts[index] = doubts | either((head | tail) & ~_UNMARKED != 0, WITH_MARKS, 0)
        words.heads[index], words.tails[index] = head & _UNMARKED, tail & _UNMARKED
        words.homes[index] = home_of(slots, head & _UNMARKED, tail & _UNMARKED)
        words.lengths[index] = length
    return count

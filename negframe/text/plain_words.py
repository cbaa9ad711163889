"""Reading a plain word eight letters at a time, with no loop whose end the processor must guess.

Each character first becomes one byte: a letter that folds to one with a byte in short keys is that
byte, with bit 7 set if it had a mark. Any other word is left to `keys.read_word`.
"""

import numpy as np

from negframe.jit import Array, as_python, at, inline, wide, wrap
from negframe.text.alphabet import CLASS, LETTER, MARKED, PAYLOAD, SIZE, SPACE
from negframe.text.table import BLOCK, byte_of

PADDING = 24  # bytes that are read past the last character
UNUSUAL, ENDS_WORD, BLANK = 0, 1, 2
IS_LETTER = 0x40

_EACH = 0x0101010101010101
_LETTERS = IS_LETTER * _EACH
_UNMARKED = 0x7F * _EACH


def byte_table(alphabet: Array, pool: Array) -> Array:
    """Each code point's byte, and a last one for all that the alphabet lacks."""
    cells = alphabet[:SIZE]
    group, letter = cells & CLASS, as_python(byte_of)(cells >> PAYLOAD, int(pool[BLOCK]))
    is_plain = (group == LETTER) & (letter >= IS_LETTER) & (letter < 0x80)
    choices = [letter | (cells & MARKED) * (0x80 // MARKED), BLANK, ENDS_WORD]
    return np.append(np.select([is_plain, group == SPACE, group > SPACE], choices), 0).astype(
        np.uint8
    )


@inline
def fold_bytes(chars: Array, table: Array, raw: Array, folded: Array) -> None:
    """Write the characters as bytes into `folded`, through `raw`. Stretched ones are UNUSUAL."""
    size = len(chars) + PADDING
    for position in range(len(chars)):
        raw[position] = table[at(min(chars[position], SIZE))]
    for position in range(len(chars), size):
        raw[at(position)] = UNUSUAL
    for position in range(size - 2):
        differs = (raw[position] ^ raw[position + 1] | raw[position] ^ raw[position + 2]) & 0x7F
        folded[position] = raw[position] if differs else UNUSUAL


@inline
def _letters_at(folded: Array, position: int) -> tuple[int, int]:
    """The run of letters among eight bytes, packed, and its length."""
    eight = 0
    for offset in range(8):  # compiles to one load
        eight |= wide(folded[at(position + offset)]) << 8 * offset
    others = ~eight & _LETTERS
    mask = ((others & -others) >> 6) - 1  # the bytes before the first that is no letter
    return eight & mask, wrap((mask & _EACH) * _EACH) >> 56  # the top byte sums all eight


@inline
def read_plain(folded: Array, start: int) -> tuple[int, int, int, bool]:
    """Up to 16 letters at `start`: how many, their key's head and tail, and if any had a mark."""
    head, length = _letters_at(folded, start)
    tail, more = _letters_at(folded, start + 8)
    goes_on = -(length >> 3)  # all bits if the first eight were letters, else none
    tail &= goes_on
    return (
        length + (more & goes_on),
        head & _UNMARKED,
        tail & _UNMARKED,
        (head | tail) & ~_UNMARKED != 0,
    )

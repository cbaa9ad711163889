"""Keys: the normalised spellings by which tokens are looked up."""

from negframe.jit import Array, at, inline, step, wide
from negframe.text import kinds
from negframe.text.alphabet import (
    CLASS,
    DIGIT,
    DIGRAPH,
    JOINING_APOSTROPHE,
    LETTER,
    MARKED,
    PAST_THE_END,
    PAYLOAD,
    SPLITTING_APOSTROPHE,
    cell_of,
    spelling_of,
)

MAX_KEY = 250  # longer words are cut here, far beyond any that a pack lists
TRIAL_KEY = MAX_KEY + 1  # where, in the room for a key, a second one is tried out
KEY_ROOM = 2 * TRIAL_KEY
# The flags of a spelling.
HAS_MARKS = MARKED
STRETCHED = 1

HASH = ord("#")
FILLER = 0xE0000  # no character, and spelt as nothing: it pads a token that markup made longer

_NUMBER_SEPARATORS = tuple(map(ord, ",./:"))
_NOSE, _LAST_DIGIT, _CAPITAL_A, _CAPITAL_Z = map(ord, "-9AZ")


@inline
def class_at(chars: Array, position: int, stop: int, alphabet: Array) -> int:
    return cell_of(alphabet, chars[at(position)]) & CLASS if position < stop else PAST_THE_END


@inline
def _inside_number(chars: Array, position: int, stop: int, alphabet: Array) -> bool:
    """Whether a separator stands between two digits, as in 3,5 or 10/10."""
    return (
        chars[position] in _NUMBER_SEPARATORS
        and class_at(chars, position - 1, stop, alphabet) == DIGIT
        and class_at(chars, position + 1, stop, alphabet) == DIGIT
    )


@step
def read_word(
    chars: Array, start: int, stop: int, alphabet: Array, keep_marks: bool, key: Array
) -> tuple[int, int, int]:
    """Spell the word at `start` into `key`. Gives its end, the key's length, and flags."""
    position, length, flags = start, 0, 0
    last, before_last, spelling = -1, -1, 0
    while position < stop or spelling:
        if spelling:
            code = alphabet[spelling]
            spelling = spelling + 1 if code else 0
            flags |= HAS_MARKS * (code < 0)
            if code == 0 or (code < 0 and not keep_marks):
                continue
            code = abs(code)
        else:
            cell = cell_of(alphabet, chars[at(position)])
            code, group = cell >> PAYLOAD, cell & CLASS
            if group > DIGIT or (keep_marks and cell & MARKED):
                if group <= SPLITTING_APOSTROPHE:
                    following = class_at(chars, position + 1, stop, alphabet)
                    if group == JOINING_APOSTROPHE and following not in (LETTER, DIGRAPH):
                        break
                    spelling = spelling_of(alphabet, chars[position])
                    position += 1
                    stop = position if group == SPLITTING_APOSTROPHE else stop
                    continue
                if not _inside_number(chars, position, stop, alphabet):
                    break
                code = wide(chars[position])
            flags |= cell & MARKED
            position += 1
        flags |= STRETCHED * ((code == last) & (code == before_last))
        last, before_last = code, last
        key[at(length)] = code
        length += length < MAX_KEY
    return position, length, flags


@step
def spell(
    chars: Array, start: int, end: int, kind: int, alphabet: Array, keep_marks: bool, key: Array
) -> tuple[int, int]:
    """Write the key of any token into `key`. Gives its length and flags."""
    if kind & kinds.WORD:
        first = start + 1 if chars[start] == HASH else start
        _, length, flags = read_word(chars, first, end, alphabet, keep_marks, key)
        return length, flags
    key[0] = max(wide(chars[start]), 1)  # a break may stand on a NUL, which no key holds
    length = 1
    if kind & kinds.EMOJI and chars[start] < 128:
        for position in range(start + 1, min(end, start + 5)):
            code = wide(chars[position])
            if _CAPITAL_A <= code <= _CAPITAL_Z:
                code += ord("a") - _CAPITAL_A
            is_nose = position == start + 1 and code == _NOSE
            if not is_nose and code != FILLER and (code != key[length - 1] or length == 1):
                key[length] = code
                length += 1
    return length, 0


@step
def shorten_runs(key: Array, length: int, doubled: int, out: Array) -> int:
    """Copy a key, with each run of three or more letters cut to one.

    Bit n of `doubled` keeps two letters of the nth such run.
    """
    written, position = 0, 0
    while position < length:
        run = 1
        while position + run < length and key[position + run] == key[position]:
            run += 1
        kept = run
        if run >= 3 and key[position] > _LAST_DIGIT:
            kept = 1 + (doubled & 1)
            doubled >>= 1
        for _ in range(kept):
            out[written] = key[position]
            written += 1
        position += run
    return written

"""Keys: the normalised spellings by which tokens are looked up."""

from negframe.jit import Array, inline, step
from negframe.text import kinds
from negframe.text.alphabet import (
    ACCENTED,
    CLASS,
    DIGIT,
    JOINING_APOSTROPHE,
    LETTER,
    SPLITTING_APOSTROPHE,
    cell_of,
)

MAX_KEY = 250  # longer words are cut here, far beyond any that a pack lists
KEY_ROOM = 2 * (MAX_KEY + 30)  # a key, and a second one to try spellings in
HAS_MARKS = 1
STRETCHED = 2


@inline
def mix(digest: int, code: int) -> int:
    """One step of a key's hash."""
    return (digest * 0x01000193 + code) & 0xFFFFFFFF


@inline
def digest_of(key: Array, length: int) -> int:
    digest = 0
    for position in range(length):
        digest = mix(digest, key[position])
    return digest


@inline
def class_at(chars: Array, position: int, stop: int, alphabet: Array) -> int:
    """The class of a character, or one that matches nothing past the end of the text."""
    return cell_of(alphabet, chars[position]) & CLASS if position < stop else CLASS


@inline
def _inside_number(chars: Array, position: int, stop: int, alphabet: Array) -> bool:
    """Whether a separator stands between two digits, as in 3,5 or 10/10."""
    code = chars[position]
    return (
        (code == 44 or code == 46 or code == 47 or code == 58)
        and class_at(chars, position - 1, stop, alphabet) == DIGIT
        and class_at(chars, position + 1, stop, alphabet) == DIGIT
    )


@inline
def read_word(
    chars: Array, start: int, stop: int, alphabet: Array, keep_marks: bool, key: Array
) -> tuple[int, int, int, int]:
    """Spell the word at `start` into `key`. Gives its end, the key's length and hash, and flags."""
    position, length, digest, flags = start, 0, 0, 0
    last, before_last = -1, -1
    while position < stop:
        cell = cell_of(alphabet, chars[position])
        group = cell & CLASS
        if group <= DIGIT:
            code = cell >> 8
            flags |= STRETCHED * ((code == last) & (code == before_last) & (group == LETTER))
            last, before_last = code, last
        elif group <= SPLITTING_APOSTROPHE:
            if group == JOINING_APOSTROPHE:
                following = class_at(chars, position + 1, stop, alphabet)
                if following != LETTER and following != ACCENTED:
                    break
            cursor = cell >> 8
            while alphabet[cursor] != 0 and length < MAX_KEY:
                code = alphabet[cursor]
                cursor += 1
                if code < 0:
                    flags |= HAS_MARKS
                    if not keep_marks:
                        continue
                    code = -code
                flags |= STRETCHED * ((code == last) & (code == before_last))
                last, before_last = code, last
                key[length] = code
                length += 1
                digest = mix(digest, code)
            position += 1
            if group == SPLITTING_APOSTROPHE:
                break
            continue
        elif chars[position] != 32 and _inside_number(chars, position, stop, alphabet):
            code = chars[position] + 0
        else:
            break
        if length < MAX_KEY:
            key[length] = code
            length += 1
            digest = mix(digest, code)
        position += 1
    return position, length, digest, flags


@step
def spell(
    chars: Array, start: int, end: int, kind: int, alphabet: Array, keep_marks: bool, key: Array
) -> tuple[int, int]:
    """Write the key of any token into `key`. Gives its length and flags."""
    if kind & kinds.WORD:
        first = start + 1 if kind & kinds.HASHTAG else start
        _, length, _, flags = read_word(chars, first, end, alphabet, keep_marks, key)
        return length, flags
    key[0] = chars[start]
    length = 1
    if kind & kinds.EMOJI and chars[start] < 128:
        for position in range(start + 1, min(end, start + 5)):
            code = chars[position] | 32 if 65 <= chars[position] <= 90 else chars[position] + 0
            is_nose = position == start + 1 and code == 45
            if not is_nose and (code != key[length - 1] or length == 1):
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
        if run >= 3 and key[position] > 57:
            kept = 1 + (doubled & 1)
            doubled >>= 1
        for _ in range(kept):
            out[written] = key[position]
            written += 1
        position += run
    return written

"""The scanner: characters into tokens, each with its kind and its entry in the pack's words."""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array, at, either, inline, kernel, step
from negframe.text import kinds
from negframe.text.alphabet import (
    CLASS,
    DIGIT,
    DIGRAPH,
    LETTER,
    PAYLOAD,
    UPPER,
    cell_of,
)
from negframe.text.keys import HAS_MARKS, HASH, KEY_ROOM, STRETCHED, class_at, read_word, spell
from negframe.text.plain_words import (
    AHEAD,
    BEFORE_DOT,
    NEXT_TEXT,
    PADDING,
    STRETCH,
    UNREAD,
    WITH_MARKS,
    Words,
    goes_on,
    list_words,
    to_bytes,
)
from negframe.text.shapes import (
    AT,
    COLON,
    DOT,
    NO_TOKEN,
    code_at,
    is_dotted_letter,
    link_end,
    other_token,
)
from negframe.text.table import MISSING, expect, find, find_short, unstretch

# A value in the table of words is `entry << FLAG_BITS | flags`. Entry 0 is any unlisted word.
SPELLING_DECIDES = WITH_MARKS  # other words share this key once their marks are dropped
ABBREVIATION = BEFORE_DOT
FLAG_BITS = 2


class Source(NamedTuple):
    """The characters, a pack's alphabet and table, and room to spell a token."""

    chars: Array
    alphabet: Array
    slots: Array
    pool: Array
    key: Array


@inline
def entry_in(value: int) -> int:
    return max(value, 0) >> FLAG_BITS


@inline
def put_token(tokens: Array, count: int, start: int, end: int, kind: int, entry: int) -> int:
    token = tokens[at(count)]
    token["start"], token["end"], token["kind"], token["entry"] = start, end, kind, entry
    return count + 1


@inline
def _flags_in(value: int) -> int:
    return max(value, 0) & (1 << FLAG_BITS) - 1


@step
def _look_again(
    chars: Array, start: int, end: int, kind: int, value: int,
    alphabet: Array, slots: Array, pool: Array, key: Array,
) -> int:  # fmt: skip
    """The table's value for a token that one look-up did not settle."""
    if value == MISSING:
        length, flags = spell(chars, start, end, kind, alphabet, False, key)
        if flags & STRETCHED:
            length = unstretch(slots, pool, key, length)
        return find(slots, pool, key, length)
    length, _ = spell(chars, start, end, kind, alphabet, True, key)
    as_typed = find(slots, pool, key, length)
    return value if as_typed == MISSING else as_typed


@inline
def entry_of_part(
    chars: Array, start: int, end: int, value: int,
    alphabet: Array, slots: Array, pool: Array, key: Array,
) -> int:  # fmt: skip
    """The entry of a part of a word, whose letters without their marks have this `value`."""
    if _flags_in(value) & SPELLING_DECIDES:
        value = _look_again(chars, start, end, kinds.WORD, value, alphabet, slots, pool, key)
    return entry_in(value)


@step
def read_token(
    chars: Array, start: int, first: int, stop: int,
    alphabet: Array, slots: Array, pool: Array, key: Array,
) -> tuple[int, int, int, int]:  # fmt: skip
    """Any token's end, kind and value in the table, and where the next may start."""
    cell = cell_of(alphabet, chars[at(start)])
    group = cell & CLASS
    is_hashtag = chars[start] == HASH and class_at(chars, start + 1, stop, alphabet) <= DIGRAPH
    if group > DIGRAPH and not is_hashtag:
        end, kind = other_token(chars, start, first, stop, alphabet)
        value = MISSING
        if kind & kinds.SPELT:
            value = _look_again(chars, start, end, kind, value, alphabet, slots, pool, key)
        return end, kind, value, end
    end, length, flags = read_word(chars, start + is_hashtag, stop, alphabet, False, key)
    kind = kinds.WORD | kinds.HASHTAG * is_hashtag | kinds.NUMBER * (group == DIGIT)
    kind |= kinds.CAPITALISED * (cell & UPPER != 0)
    value = find(slots, pool, key, length)
    if flags & (STRETCHED if value == MISSING else HAS_MARKS * (value & SPELLING_DECIDES)):
        value = _look_again(chars, start, end, kind, value, alphabet, slots, pool, key)
    following = code_at(chars, end, stop)
    if following in (DOT, COLON, AT):
        last = link_end(chars, start, end, stop, alphabet)
        if last > end:
            return last, kinds.LINK, MISSING, last
    if following == DOT and code_at(chars, end + 1, stop) != DOT:
        listed = _flags_in(value) & ABBREVIATION != 0
        lone = length == 1 and group == LETTER
        if listed or (lone and is_dotted_letter(chars, start, first, stop, alphabet)):
            return end, kind, value, end + 1
    return end, kind, value, end


@inline
def _settle(
    source: Source, words: Words, index: int, count: int, origin: int, tokens: Array, shift: int
) -> int:
    """Write words `index:count` as tokens, up to the first that is in doubt. Gives its index.

    Their starts count from the character `origin`, and their tokens stand `shift` further on.
    """
    chars, alphabet, slots, pool, key = source
    while index < count:
        own = at(index)
        expect(slots, words.homes[at(index + AHEAD)])
        value = find_short(slots, pool, words.homes[own], words.heads[own], words.tails[own])
        start, length = origin + words.starts[own], words.lengths[own]
        if (_flags_in(value) | UNREAD) & words.doubts[own]:
            if words.doubts[own] != WITH_MARKS:
                break
            value = _look_again(
                chars, start, start + length, kinds.WORD, value, alphabet, slots, pool, key
            )
        cell = alphabet[at(chars[at(start)])]
        of_word = kinds.WORD | either(cell & UPPER != 0, kinds.CAPITALISED, 0)
        kind = either(length > 0, of_word, cell >> PAYLOAD)
        put_token(tokens, index + shift, start, start + max(length, 1), kind, entry_in(value))
        index += 1
    return index


def scan_room(characters: int, texts: int) -> tuple[Array, Array, Array]:
    """The `key`, `raw` and `room` that `scan` needs."""
    raw = np.empty(characters + texts + 1 + STRETCH + 2 * PADDING, np.uint8)
    return np.empty(KEY_ROOM, np.int32), raw, np.empty(6 * (STRETCH + AHEAD), np.int64)


@kernel
def scan(
    chars: Array, text_starts: Array, alphabet: Array, byte_table: Array, slots: Array, pool: Array,
    key: Array, raw: Array, room: Array, tokens: Array, token_starts: Array, seen: Array,
) -> tuple[int, int]:  # fmt: skip
    """Fill `tokens`, and `token_starts` with the index of each text's first.

    Plain words and lone marks are settled a stretch at a time, and all else by `read_token`, whose
    kinds go into `seen`, by text. Gives the number of tokens, and those kinds for all the texts.
    """
    source, row = Source(chars, alphabet, slots, pool, key), STRETCH + AHEAD
    words = Words(
        room, room[row:], room[2 * row :], room[3 * row :], room[4 * row :], room[5 * row :],
        raw[len(raw) - STRETCH - PADDING :],
    )  # fmt: skip
    last = to_bytes(chars, text_starts, byte_table, raw)
    # Places are in `raw`, where a text's characters stand `text + 1` further on.
    first, place, text, count, all_seen, token_starts[0] = 1, 1, 0, 0, 0, 0
    while first < last:
        listed, index = list_words(raw, first, min(STRETCH, last - first), slots, words), 0
        for ahead in range(min(AHEAD, listed)):
            expect(slots, words.homes[ahead])
        while index < listed:
            done = _settle(source, words, index, listed, first - text - 1, tokens, count - index)
            count, index = count + done - index, done
            if index == listed:
                break
            place = first + words.starts[at(index)]
            if raw[at(place)] == NEXT_TEXT:
                text, index = text + 1, index + 1
                token_starts[text] = count
                continue
            while True:
                start, stop = place - text - 1, text_starts[text + 1]
                end, kind, value, following = read_token(
                    chars, start, text_starts[text], stop, alphabet, slots, pool, key
                )
                if kind != NO_TOKEN:
                    count = put_token(tokens, count, start, end, kind, entry_in(value))
                    seen[text], all_seen = seen[text] | kind, all_seen | kind
                place = following + text + 1
                if not goes_on(raw, place):
                    break
            while index < listed and first + words.starts[at(index)] < place:
                index += 1
        first = max(first + STRETCH, place)
    return count, all_seen

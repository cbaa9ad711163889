"""The scanner: characters into tokens, each with its kind and its entry in the pack's words."""

import numpy as np

from negframe.jit import Array, at, inline, kernel, step, wide
from negframe.text import kinds
from negframe.text.alphabet import (
    CLASS,
    DIGIT,
    DIGRAPH,
    LETTER,
    PAYLOAD,
    PUNCTUATION,
    SPACE,
    TERMINAL,
    UPPER,
    cell_of,
)
from negframe.text.keys import HAS_MARKS, HASH, STRETCHED, class_at, read_word, spell
from negframe.text.plain_words import BLANK, UNUSUAL, fold_bytes, read_plain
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
from negframe.text.table import MISSING, SHORT_KEY, expect_short, find, find_short, unstretch

# A value in the table of words is `entry << FLAG_BITS | flags`. Entry 0 is any unlisted word.
SPELLING_DECIDES = 1  # other words share this key once their marks are dropped
ABBREVIATION = 2
FLAG_BITS = 2

# A plain word that is yet to be looked up.
WAITING = np.dtype([("head", "i8"), ("tail", "i8"), ("token", "i4"), ("has_marks", "i4")])


@inline
def entry_in(value: int) -> int:
    return max(value, 0) >> FLAG_BITS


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


@step
def _look_up_waiting(
    waiting: Array,
    chars: Array,
    alphabet: Array,
    slots: Array,
    pool: Array,
    key: Array,
    tokens: Array,
) -> None:
    """Look up plain words some time after reading them, when their slots have been fetched."""
    for word in waiting:
        token = tokens[at(word["token"])]
        value = find_short(slots, pool, wide(word["head"]), wide(word["tail"]))
        if _flags_in(value) & SPELLING_DECIDES * word["has_marks"]:
            start, end, kind = wide(token["start"]), wide(token["end"]), wide(token["kind"])
            value = _look_again(chars, start, end, kind, value, alphabet, slots, pool, key)
        token["entry"] = entry_in(value)


@kernel
def scan(
    chars: Array, text_starts: Array, alphabet: Array, byte_table: Array, slots: Array, pool: Array,
    key: Array, raw: Array, folded: Array, waiting: Array, tokens: Array, token_starts: Array,
) -> tuple[int, int]:  # fmt: skip
    """Fill `tokens`, and `token_starts` with the index of each text's first.

    Plain words and lone marks are settled here, and all else by `read_token`. Gives the number of
    tokens, and all the kinds that `read_token` found.
    """
    count, waits, seen = 0, 0, 0
    fold_bytes(chars, byte_table, raw, folded)
    for text in range(len(text_starts) - 1):
        token_starts[text] = count
        first, stop = text_starts[text], text_starts[text + 1]
        position = first
        while position < stop:
            start, value = position, MISSING
            cell = cell_of(alphabet, chars[at(start)])
            length, head, tail, has_marks = read_plain(folded, start)
            if length:
                end, kind = start + length, kinds.WORD | kinds.CAPITALISED * (cell & UPPER != 0)
                position, settled = end + 1, (length <= SHORT_KEY) & (end <= stop)
                if folded[at(end)] != BLANK:
                    # A mark with no space after it may start a link; a dot may be the word's own.
                    position = end
                    settled &= (folded[at(end)] != UNUSUAL) & (folded[at(end + 1)] == BLANK)
                    if settled and chars[end] == DOT:
                        listed = _flags_in(find_short(slots, pool, head, tail))
                        settled = length > 1 and listed & (ABBREVIATION | SPELLING_DECIDES) == 0
                word = waiting[at(waits)]
                word["head"], word["tail"] = head, tail
                word["token"], word["has_marks"] = count, has_marks
                waits += settled
                expect_short(slots, head, tail)
            elif cell & CLASS == SPACE:
                position += 1
                continue
            else:
                end, kind, position = start + 1, cell >> PAYLOAD, start + 2
                is_mark = cell & CLASS in (TERMINAL, PUNCTUATION)
                settled = is_mark and code_at(chars, end, stop) == ord(" ")
            if not settled:
                end, kind, value, position = read_token(
                    chars, start, first, stop, alphabet, slots, pool, key
                )
                if kind == NO_TOKEN:
                    continue
                seen |= kind
            token = tokens[at(count)]
            token["start"], token["end"], token["kind"] = start, end, kind
            token["entry"] = entry_in(value)
            count += 1
            if waits == len(waiting):
                _look_up_waiting(waiting, chars, alphabet, slots, pool, key, tokens)
                waits = 0
    _look_up_waiting(waiting[:waits], chars, alphabet, slots, pool, key, tokens)
    token_starts[len(text_starts) - 1] = count
    return count, seen

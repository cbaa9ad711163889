"""The scanner: characters into tokens, each with its kind and its entry in the pack's words."""

import numpy as np

from negframe.jit import Array, at, inline, kernel, step
from negframe.text import kinds
from negframe.text.alphabet import (
    CLASS,
    COMBINING,
    DIGIT,
    DIGRAPH,
    EMOJI,
    HYPHEN,
    JOINING_APOSTROPHE,
    LETTER,
    NEWLINE,
    PUNCTUATION,
    SPACE,
    SPLITTING_APOSTROPHE,
    TERMINAL,
    UPPER,
    cell_of,
)
from negframe.text.keys import HAS_MARKS, STRETCHED, class_at, read_word, spell
from negframe.text.plain_words import BLANK, UNUSUAL, fold_bytes, read_plain
from negframe.text.table import MISSING, SHORT_KEY, expect_short, find, find_short, unstretch

# A value in the table of words is `entry << FLAG_BITS | flags`. Entry 0 is any unlisted word.
SPELLING_DECIDES = 1  # other words share this key once their marks are dropped
ABBREVIATION = 2
FLAG_BITS = 2

WAITING = np.dtype([("head", "i8"), ("tail", "i8"), ("token", "i4"), ("has_marks", "i4")])

AT, HASH, DOT, COLON, SLASH, UNDERSCORE, MINUS = (ord(character) for character in "@#.:/_-")
LESS, CARET, THREE, TEAR, W = (ord(character) for character in "<^3'w")
EYES = tuple(map(ord, ":;="))
MOUTHS = tuple(map(ord, ")(][DPpOoS/|*"))
ESCAPE, ZERO_WIDTH_JOINER = 0x1B, 0x200D


@inline
def _code_at(chars: Array, position: int, stop: int) -> int:
    return chars[at(position)] if position < stop else 0


@step
def _emoticon_end(chars: Array, start: int, stop: int, alphabet: Array) -> int:
    """Where an emoticon that begins at `start` ends, or `start` if there is none."""
    first, second = chars[start], _code_at(chars, start + 1, stop)
    end = start
    if first in EYES:
        mouth = start + 2 if second in (MINUS, TEAR) else start + 1
        if _code_at(chars, mouth, stop) in MOUTHS:
            end = mouth + 1
    elif first == LESS:
        heart = start + 2 if second == SLASH else start + 1
        if _code_at(chars, heart, stop) == THREE:
            end = heart + 1
    elif first == second == CARET:
        end = start + 2
    elif first in (CARET, MINUS) and second == UNDERSCORE:
        end = start + 3 if _code_at(chars, start + 2, stop) == first else start
    if end == start:
        return start
    while _code_at(chars, end, stop) == chars[end - 1]:
        end += 1
    # ":Perfect" and ":(see below)" are no faces, but ":)great" is one.
    runs_on = class_at(chars, end, stop, alphabet) <= DIGRAPH and chars[end - 1] != ord(")")
    return start if runs_on else end


@step
def _emoji_end(chars: Array, start: int, stop: int, alphabet: Array) -> int:
    end = start + 1
    if 0x1F1E6 <= chars[start] <= 0x1F1FF and 0x1F1E6 <= _code_at(chars, end, stop) <= 0x1F1FF:
        end += 1  # the second letter of a flag
    while class_at(chars, end, stop, alphabet) == COMBINING:
        end += 1
        if chars[end - 1] == ZERO_WIDTH_JOINER and class_at(chars, end, stop, alphabet) == EMOJI:
            end += 1
    return end


@step
def _name_end(chars: Array, start: int, stop: int, alphabet: Array) -> int:
    """The end of a user name or of one label of a domain."""
    end = start
    while end < stop and (
        class_at(chars, end, stop, alphabet) <= COMBINING or chars[end] == UNDERSCORE
    ):
        end += 1
    return end


@step
def _link_end(chars: Array, start: int, end: int, stop: int, alphabet: Array) -> int:
    """Where a web or mail address that begins with the word `start:end` ends, or `end`."""
    if chars[end] == AT:
        dot = _name_end(chars, end + 1, stop, alphabet)
        is_link = (
            _code_at(chars, dot, stop) == DOT and class_at(chars, dot + 1, stop, alphabet) == LETTER
        )
        is_link = is_link and dot - end > 2  # "amig@s.Hoy" is no address
    elif chars[end] == COLON:
        is_link = _code_at(chars, end + 1, stop) == _code_at(chars, end + 2, stop) == SLASH
    else:
        is_link = end - start == 3 and class_at(chars, end + 1, stop, alphabet) <= DIGIT
        for position in range(start, end):
            is_link = is_link and chars[position] | 32 == W
    if not is_link:
        return end
    last = end
    for position in range(end, stop):
        group = class_at(chars, position, stop, alphabet)
        if group in (SPACE, NEWLINE, EMOJI) and chars[position] != UNDERSCORE:
            break
        if group != TERMINAL and group != PUNCTUATION:
            last = position + 1
    return last


@step
def _other_token(
    chars: Array, start: int, first: int, stop: int, alphabet: Array
) -> tuple[int, int]:
    """End and kind of the token at `start`, which is no word. Kind 0 means: skip to the end."""
    cell = cell_of(alphabet, chars[start])
    group, end = cell & CLASS, start + 1
    following = class_at(chars, end, stop, alphabet)
    if group == NEWLINE:
        breaks = 0
        while class_at(chars, end, stop, alphabet) in (SPACE, NEWLINE):
            breaks += chars[end] == chars[start]
            end += 1
        # A sentence that was only wrapped goes on in lower case.
        resumed = cell_of(alphabet, chars[end]) & (UPPER | CLASS) if end < stop else CLASS
        return end, 0 if breaks == 0 and resumed in (LETTER, DIGRAPH) else kinds.LINE_BREAK
    if group == TERMINAL:
        kind = cell >> 8
        while class_at(chars, end, stop, alphabet) == TERMINAL:
            kind |= cell_of(alphabet, chars[end]) >> 8
            end += 1
        return end, kinds.ELLIPSIS if kind == kinds.FULL_STOP and end - start > 1 else kind
    if chars[start] == ESCAPE:  # a colour code in pasted terminal output, such as ESC[1;32m
        if _code_at(chars, end, stop) == ord("["):
            end += 1
            while ord("0") <= _code_at(chars, end, stop) <= ord("?"):
                end += 1
            end = min(end + 1, stop)
        return end, 0
    if group == EMOJI:
        return _emoji_end(chars, start, stop, alphabet), kinds.EMOJI
    face_end = _emoticon_end(chars, start, stop, alphabet)
    if face_end > start:
        return face_end, kinds.EMOJI
    after_word = start > first and class_at(chars, start - 1, stop, alphabet) <= COMBINING
    if group == COMBINING or (group == HYPHEN and after_word and following <= DIGRAPH):
        return end, 0
    if chars[start] == AT and following <= DIGRAPH and not after_word:
        return _name_end(chars, end, stop, alphabet), kinds.MENTION
    if group in (JOINING_APOSTROPHE, SPLITTING_APOSTROPHE):
        return end, kinds.QUOTE
    if group in (HYPHEN, PUNCTUATION):
        while _code_at(chars, end, stop) == chars[start]:
            end += 1
        return end, kinds.DASH if group == HYPHEN else cell >> 8
    return end, kinds.SYMBOL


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


@step
def _is_dotted_letter(chars: Array, start: int, first: int, stop: int, alphabet: Array) -> bool:
    """Whether the one letter at `start` is part of something like "U.S." or "a.m."."""
    if class_at(chars, start + 2, stop, alphabet) == LETTER:
        return _code_at(chars, start + 3, stop) == DOT
    return (
        start >= first + 2
        and chars[start - 1] == DOT
        and not (start > first + 2 and class_at(chars, start - 3, stop, alphabet) <= COMBINING)
    )


@step
def _read_token(
    chars: Array, start: int, first: int, stop: int,
    alphabet: Array, slots: Array, pool: Array, key: Array,
) -> tuple[int, int, int, int]:  # fmt: skip
    """Any token's end, kind and value in the table, and where the next may start. Kind 0 is none."""
    cell = cell_of(alphabet, chars[at(start)])
    group = cell & CLASS
    is_hashtag = chars[start] == HASH and class_at(chars, start + 1, stop, alphabet) <= DIGRAPH
    if group > DIGRAPH and not is_hashtag:
        end, kind = _other_token(chars, start, first, stop, alphabet)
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
    following = _code_at(chars, end, stop)
    if following in (DOT, COLON, AT):
        link_end = _link_end(chars, start, end, stop, alphabet)
        if link_end > end:
            return link_end, kinds.LINK, MISSING, link_end
    if following == DOT and _code_at(chars, end + 1, stop) != DOT:
        listed = value != MISSING and value & ABBREVIATION != 0
        lone = length == 1 and group == LETTER
        if listed or (lone and _is_dotted_letter(chars, start, first, stop, alphabet)):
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
        token, value = (
            tokens[at(word["token"])],
            find_short(slots, pool, word["head"], word["tail"]),
        )
        if max(value, 0) & SPELLING_DECIDES * word["has_marks"]:
            start, end = token["start"] + 0, token["end"] + 0
            value = _look_again(
                chars, start, end, token["kind"] + 0, value, alphabet, slots, pool, key
            )
        token["entry"] = max(value, 0) >> FLAG_BITS


@kernel
def scan(
    chars: Array, text_starts: Array, alphabet: Array, byte_table: Array, slots: Array, pool: Array,
    key: Array, room: Array, waiting: Array, tokens: Array, token_starts: Array,
) -> int:  # fmt: skip
    """Fill `tokens`, and `token_starts` with the index of each text's first. Gives their number.

    Plain words and lone marks are settled here, and all else by `_read_token`.
    """
    count, waits, folded = 0, 0, room[len(room) // 2 :]
    fold_bytes(chars, byte_table, room, folded)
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
                    # A mark with no space after it may start a link, and a dot may be the word's own.
                    position = end
                    settled &= (folded[at(end)] != UNUSUAL) & (folded[at(end + 1)] == BLANK)
                    if settled and chars[end] == DOT:
                        listed = max(find_short(slots, pool, head, tail), 0)
                        settled = length > 1 and listed & (ABBREVIATION | SPELLING_DECIDES) == 0
                word = waiting[at(waits)]
                word["head"], word["tail"], word["token"], word["has_marks"] = (
                    head,
                    tail,
                    count,
                    has_marks,
                )
                waits += settled
                expect_short(slots, head, tail)
            elif cell & CLASS == SPACE:
                position += 1
                continue
            else:
                end, kind, position = start + 1, cell >> 8, start + 2
                settled = cell & CLASS in (TERMINAL, PUNCTUATION) and _code_at(
                    chars, end, stop
                ) == ord(" ")
            if not settled:
                end, kind, value, position = _read_token(
                    chars, start, first, stop, alphabet, slots, pool, key
                )
                if kind == 0:
                    continue
            token = tokens[at(count)]
            token["start"], token["end"], token["kind"] = start, end, kind
            token["entry"] = max(value, 0) >> FLAG_BITS
            count += 1
            if waits == len(waiting):
                _look_up_waiting(waiting, chars, alphabet, slots, pool, key, tokens)
                waits = 0
    _look_up_waiting(waiting[:waits], chars, alphabet, slots, pool, key, tokens)
    token_starts[len(text_starts) - 1] = count
    return count

"""Where the tokens that are no words end: punctuation, emoji, emoticons, links and mentions."""

from negframe.jit import Array, at, inline, step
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
    PAYLOAD,
    PUNCTUATION,
    SPACE,
    SPLITTING_APOSTROPHE,
    TERMINAL,
    UPPER,
    cell_of,
)
from negframe.text.keys import class_at

AT, DOT, COLON, SLASH, UNDERSCORE, MINUS = (ord(character) for character in "@.:/_-")
LESS, CARET, THREE, TEAR, W = (ord(character) for character in "<^3'w")
MAX_NAME_PARTS = 3  # after the first, in first.middle.last@…
EYES = tuple(map(ord, ":;="))
MOUTHS = tuple(map(ord, ")(][DPpOoS/|*"))
ESCAPE, ZERO_WIDTH_JOINER = 0x1B, 0x200D
NEW_PARAGRAPH = 0x2029
NO_TOKEN = 0  # the kind of characters that are skipped


@inline
def code_at(chars: Array, position: int, stop: int) -> int:
    return chars[at(position)] if position < stop else 0


@step
def _emoticon_end(chars: Array, start: int, stop: int, alphabet: Array) -> int:
    """Where an emoticon that begins at `start` ends, or `start` if there is none."""
    first, second = chars[start], code_at(chars, start + 1, stop)
    end = start
    if first in EYES:
        mouth = start + 2 if second in (MINUS, TEAR) else start + 1
        if code_at(chars, mouth, stop) in MOUTHS:
            end = mouth + 1
    elif first == LESS:
        heart = start + 2 if second == SLASH else start + 1
        if code_at(chars, heart, stop) == THREE:
            end = heart + 1
    elif first == second == CARET:
        end = start + 2
    elif first in (CARET, MINUS) and second == UNDERSCORE:
        end = start + 3 if code_at(chars, start + 2, stop) == first else start
    if end == start:
        return start
    while code_at(chars, end, stop) == chars[end - 1]:
        end += 1
    # ":Perfect" and ":(see below)" are no faces, but ":)great" is one.
    runs_on = class_at(chars, end, stop, alphabet) <= DIGRAPH and chars[end - 1] != ord(")")
    return start if runs_on else end


@step
def _emoji_end(chars: Array, start: int, stop: int, alphabet: Array) -> int:
    end = start + 1
    if 0x1F1E6 <= chars[start] <= 0x1F1FF and 0x1F1E6 <= code_at(chars, end, stop) <= 0x1F1FF:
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
def _is_mail_address(chars: Array, position: int, stop: int, alphabet: Array) -> bool:
    """Whether more of a name, an @ and a domain follow. "amig@s.Hoy" has no domain."""
    for _ in range(MAX_NAME_PARTS):
        if (
            code_at(chars, position, stop) == DOT
            and class_at(chars, position + 1, stop, alphabet) <= DIGIT
        ):
            position = _name_end(chars, position + 1, stop, alphabet)
    if code_at(chars, position, stop) != AT:
        return False
    dot = _name_end(chars, position + 1, stop, alphabet)
    has_ending = (
        code_at(chars, dot, stop) == DOT and class_at(chars, dot + 1, stop, alphabet) == LETTER
    )
    return has_ending and dot - position > 2


@step
def link_end(chars: Array, start: int, end: int, stop: int, alphabet: Array) -> int:
    """Where a web or mail address that begins with the word `start:end` ends, or `end`."""
    if chars[end] == COLON:
        is_link = code_at(chars, end + 1, stop) == code_at(chars, end + 2, stop) == SLASH
    else:
        is_link = (
            chars[end] == DOT
            and end - start == 3
            and class_at(chars, end + 1, stop, alphabet) <= DIGIT
        )
        for position in range(start, end):
            is_link = is_link and chars[position] | 32 == W
    if not (is_link or _is_mail_address(chars, end, stop, alphabet)):
        return end
    last = end
    for position in range(end, stop):
        group = class_at(chars, position, stop, alphabet)
        if group in (SPACE, NEWLINE, EMOJI) and chars[position] != UNDERSCORE:
            break
        if group != TERMINAL and group != PUNCTUATION:
            last = position + 1
    return last


@inline
def _is_lower_case(alphabet: Array, code: int) -> bool:
    """Only Latin, Greek, Cyrillic and Armenian start their sentences with a capital."""
    has_case = code < 0x590 or 0x1E00 <= code < 0x2000
    return has_case and cell_of(alphabet, code) & (UPPER | CLASS) in (LETTER, DIGRAPH)


@step
def other_token(
    chars: Array, start: int, first: int, stop: int, alphabet: Array
) -> tuple[int, int]:
    """End and kind of the token at `start`, which is no word."""
    cell = cell_of(alphabet, chars[start])
    group, end = cell & CLASS, start + 1
    following = class_at(chars, end, stop, alphabet)
    if group == NEWLINE:
        breaks = 0
        while class_at(chars, end, stop, alphabet) in (SPACE, NEWLINE):
            breaks += chars[end] == chars[start]
            end += 1
        # A sentence that was only wrapped goes on in lower case.
        may_wrap = breaks == 0 and end < stop and chars[start] != NEW_PARAGRAPH
        is_wrapped = may_wrap and _is_lower_case(alphabet, chars[end])
        return end, NO_TOKEN if is_wrapped else kinds.LINE_BREAK
    if group == TERMINAL:
        kind = cell >> PAYLOAD
        while class_at(chars, end, stop, alphabet) == TERMINAL:
            mark = cell_of(alphabet, chars[end]) >> PAYLOAD
            kind |= mark | (kinds.QUESTION_RUN if kind & mark & kinds.QUESTION_MARK else 0)
            end += 1
        return end, kinds.ELLIPSIS if kind == kinds.FULL_STOP and end - start > 1 else kind
    if chars[start] == ESCAPE:  # a colour code in pasted terminal output, such as ESC[1;32m
        if code_at(chars, end, stop) == ord("["):
            end += 1
            while ord("0") <= code_at(chars, end, stop) <= ord("?"):
                end += 1
            end = min(end + 1, stop)
        return end, NO_TOKEN
    if group == EMOJI:
        return _emoji_end(chars, start, stop, alphabet), kinds.EMOJI
    face_end = _emoticon_end(chars, start, stop, alphabet)
    if face_end > start:
        return face_end, kinds.EMOJI
    after_word = start > first and class_at(chars, start - 1, stop, alphabet) <= COMBINING
    if group == COMBINING or (group == HYPHEN and after_word and following <= DIGRAPH):
        return end, NO_TOKEN
    if chars[start] == AT and following <= DIGRAPH and not after_word:
        return _name_end(chars, end, stop, alphabet), kinds.MENTION
    if group in (JOINING_APOSTROPHE, SPLITTING_APOSTROPHE):
        return end, kinds.QUOTE
    if group in (HYPHEN, PUNCTUATION):
        while code_at(chars, end, stop) == chars[start]:
            end += 1
        return end, kinds.DASH if group == HYPHEN else cell >> PAYLOAD
    return end, kinds.SYMBOL


@step
def is_dotted_letter(chars: Array, start: int, first: int, stop: int, alphabet: Array) -> bool:
    """Whether the one letter at `start` is part of something like "U.S." or "a.m."."""
    if class_at(chars, start + 2, stop, alphabet) == LETTER:
        return code_at(chars, start + 3, stop) == DOT
    return (
        start >= first + 2
        and chars[start - 1] == DOT
        and not (start > first + 2 and class_at(chars, start - 3, stop, alphabet) <= COMBINING)
    )

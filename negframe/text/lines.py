"""Lines by their layout: which were only wrapped, and which end an item or a paragraph.

The scanner alone takes any line in lower case for wrapped, and any other for new.
"""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, kernel, step, wide
from negframe.text import kinds
from negframe.text.alphabet import CLASS, LETTER, NEWLINE, UPPER, cell_of
from negframe.text.roles import JOINS_LINES
from negframe.text.scanner import put_token

NARROWEST, WIDEST = 56, 132  # the widths, in characters, at which text is wrapped
RAGGED = 20  # by how much the lines of one paragraph may differ beyond their last word
EVEN_FROM = 30  # lines of a list are mostly shorter
HEADING_TOKENS = 4
SENTENCE_LINES = 20  # how far to look for the end of a sentence
LINE_FEED, RETURN = ord("\n"), ord("\r")
CLOSING_MARK = kinds.SENTENCE_END & ~kinds.LINE_BREAK
NEW_START = kinds.CAPITALISED | kinds.DASH | kinds.SYMBOL | kinds.LINE_BREAK


class Lines(NamedTuple):
    alphabet: Array
    roles: Array

    def recut(self, chars: Array, rows: Array, starts: Array) -> Array:
        out = np.empty(2 * len(rows), rows.dtype)
        _break_every_line(chars, self.alphabet, rows, starts, out)
        return out[: _join_wrapped(chars, self.alphabet, self.roles, out, starts)]


@inline
def _put_break(out: Array, count: int, start: int, end: int) -> int:
    return put_token(out, count, start, end, kinds.LINE_BREAK, 0)


@step
def _second_line_end(chars: Array, token: Any) -> int:
    """Where a line break repeats its first character, or 0."""
    for position in range(token["start"] + 1, token["end"]):
        if chars[position] == chars[token["start"]]:
            return position
    return 0


@inline
def _is_plain_word(token: Any) -> bool:
    return token["kind"] & (kinds.WORD | kinds.NUMBER) == kinds.WORD


@kernel
def _break_every_line(
    chars: Array, alphabet: Array, rows: Array, starts: Array, out: Array
) -> None:
    """Copy the tokens with a break at each line's end, and two for a blank line before a word."""
    count = 0
    for text in range(len(starts) - 1):
        first, stop = starts[text], starts[text + 1]
        starts[text] = count
        for index in range(first, stop):
            token = rows[at(index)]
            start, end = wide(token["start"]), wide(token["end"])
            if token["kind"] == kinds.LINE_BREAK and index + 1 < stop:
                second = _second_line_end(chars, token)
                # Markup ends each line so, whether or not a blank one follows.
                is_tag = second and chars[start] == LINE_FEED and chars[start + 1] == RETURN
                if second and not is_tag and _is_plain_word(rows[index + 1]):
                    count = _put_break(out, _put_break(out, count, start, second), second, end)
                    continue
            elif index > first:
                for position in range(rows[at(index - 1)]["end"], start):
                    if cell_of(alphabet, chars[at(position)]) & CLASS == NEWLINE:
                        count = _put_break(out, count, position, start)
                        break
            out[at(count)] = token
            count += 1
    starts[len(starts) - 1] = count


@step
def _line_end(rows: Array, index: int, stop: int) -> int:
    while index < stop and rows[index]["kind"] != kinds.LINE_BREAK:
        index += 1
    return index


@step
def _is_labelled(rows: Array, index: int, stop: int) -> bool:
    """Whether a line starts as "Plan:" or "2." does, and not as "at 10:30" or "2.5 cm"."""
    for position in range(index + 1, min(index + 1 + HEADING_TOKENS, stop)):
        mark, before = rows[position], rows[position - 1]
        if mark["kind"] & (kinds.SENTENCE_END | kinds.COLON | kinds.CLOSING_BRACKET):
            follows_number, after = before["kind"] & kinds.NUMBER, rows[min(position + 1, stop - 1)]
            if follows_number and after["kind"] & kinds.NUMBER and after["start"] == mark["end"]:
                return False
            is_numbered = follows_number != 0 and position == index + 1
            return is_numbered or mark["kind"] == kinds.COLON
    return False


@step
def _lines_to_closing_mark(chars: Array, rows: Array, index: int, stop: int) -> int:
    """On which line from here a sentence closes, as it does in prose. 0 if none does."""
    lines = 1
    for position in range(index, stop):
        if rows[position]["kind"] & CLOSING_MARK:
            return lines
        if rows[position]["kind"] == kinds.LINE_BREAK:
            lines += 1
            if lines > SENTENCE_LINES or position + 1 == stop:
                break
            if rows[position + 1]["kind"] & NEW_START or _second_line_end(chars, rows[position]):
                break
            if _is_labelled(rows, position + 1, stop):
                break
    return 0


@step
def _is_in_capitals(chars: Array, alphabet: Array, token: Any) -> bool:
    for position in range(token["start"], token["end"]):
        if cell_of(alphabet, chars[position]) & (UPPER | CLASS) == LETTER:
            return False
    return True


@step
def _is_wrap(
    chars: Array, alphabet: Array, roles: Array, rows: Array, index: int, stop: int,
    last: Any, line_start: int, began_in_capital: bool,
) -> bool:  # fmt: skip
    """Whether the break at `index`, after the token `last`, is in the middle of a sentence."""
    word = rows[index + 1]
    if last["kind"] & kinds.SENTENCE_END or not word["kind"] & kinds.WORD:
        return False
    if _second_line_end(chars, rows[index]):
        return False
    is_small = word["kind"] & (kinds.CAPITALISED | kinds.NUMBER) == 0
    is_unfinished = last["kind"] == kinds.COMMA or roles[last["entry"]] & JOINS_LINES != 0
    if is_small and last["kind"] != kinds.COMMA and is_unfinished:
        return True
    if _is_labelled(rows, index + 1, stop):
        return False
    if is_unfinished or (is_small and roles[word["entry"]] & JOINS_LINES != 0):
        return True
    if last["kind"] == kinds.COLON or not (is_small or _is_in_capitals(chars, alphabet, word)):
        return False
    closes = _lines_to_closing_mark(chars, rows, index + 1, stop)
    if is_small and (closes == 1 or (closes > 1 and began_in_capital)):
        return True
    # The line is full if the next word would not have fitted on it.
    width = wide(last["end"]) - line_start + 1 + wide(word["end"]) - wide(word["start"])
    next_width = wide(rows[_line_end(rows, index + 1, stop) - 1]["end"]) - wide(word["start"])
    is_full = max(NARROWEST, next_width - RAGGED) <= width <= WIDEST
    # In a narrow column, a sentence that began as prose goes on while its lines are even.
    if is_small and began_in_capital and min(width, next_width) >= EVEN_FROM and width > next_width:
        return True
    return is_full and (is_small or closes > 0 or next_width >= NARROWEST)


@kernel
def _join_wrapped(chars: Array, alphabet: Array, roles: Array, rows: Array, starts: Array) -> int:
    count = 0
    for text in range(len(starts) - 1):
        first, stop = starts[text], starts[text + 1]
        starts[text] = count
        line_start, began_in_capital, before = 0, False, kinds.LINE_BREAK
        for index in range(first, stop):
            kind = wide(rows[at(index)]["kind"])
            if before == kinds.LINE_BREAK:
                line_start = wide(rows[index]["start"])
            if count == starts[text] or rows[at(count - 1)]["kind"] & kinds.SENTENCE_END:
                began_in_capital = kind & kinds.CAPITALISED != 0
            before = kind
            is_inner_break = kind == kinds.LINE_BREAK and first < index < stop - 1
            if is_inner_break and _is_wrap(
                chars, alphabet, roles, rows, index, stop, rows[count - 1], line_start,
                began_in_capital,
            ):  # fmt: skip
                continue
            rows[at(count)] = rows[at(index)]
            count += 1
    starts[len(starts) - 1] = count
    return count

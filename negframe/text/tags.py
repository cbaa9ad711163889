"""Passes over scanned tokens for the tags of social media: hashtags, mentions and links.

`seen` has, for each text, the kinds of all its tags.
"""

from typing import Any

from negframe.jit import Array, at, inline, kernel, step, wide
from negframe.text import kinds
from negframe.text.alphabet import CLASS, DIGIT, DIGRAPH, UPPER, cell_of
from negframe.text.keys import HASH, class_at
from negframe.text.scanner import entry_in, put_token, read_token
from negframe.text.shapes import UNDERSCORE

TAG = kinds.HASHTAG | kinds.MENTION | kinds.LINK


@inline
def _copy(tokens: Array, out: Array, count: int) -> int:
    for index in range(len(tokens)):
        out[at(count + index)] = tokens[index]
    return count + len(tokens)


@inline
def _is_later_word(chars: Array, token: Any) -> bool:
    """Whether a token is a word of a hashtag, and not its first."""
    return token["kind"] & kinds.HASHTAG != 0 and chars[token["start"]] != HASH


@step
def _only_underscores(chars: Array, start: int, end: int) -> bool:
    while start < end and chars[start] == UNDERSCORE:
        start += 1
    return start == end


@step
def _word_end(chars: Array, start: int, end: int, alphabet: Array) -> int:
    """Where the first of the words that run together ends: at aB, the B of ABc, a1 or 1a."""
    begun = was_digit = was_upper = False
    for position in range(start, end):
        cell = cell_of(alphabet, chars[position])
        if cell & CLASS > DIGRAPH:
            continue
        is_digit, is_upper = cell & CLASS == DIGIT, cell & UPPER != 0
        following = class_at(chars, position + 1, end, alphabet)
        before_lower = following <= DIGRAPH and following != DIGIT
        before_lower = before_lower and cell_of(alphabet, chars[position + 1]) & UPPER == 0
        if begun and (is_digit != was_digit or (is_upper and (before_lower or not was_upper))):
            return position
        begun, was_digit, was_upper = True, is_digit, is_upper
    return end


@kernel
def split_hashtags(
    chars: Array, alphabet: Array, slots: Array, pool: Array, key: Array,
    tokens: Array, token_starts: Array, seen: Array, out: Array,
) -> None:  # fmt: skip
    """Copy the tokens with each hashtag as its words, and bring `token_starts` up to date.

    A word that the pack lists whole, such as "WiFi", stays whole.
    """
    count = 0
    for text in range(len(token_starts) - 1):
        first, hashtag_end = token_starts[text], -1
        token_starts[text] = count
        if not seen[text] & kinds.HASHTAG:
            count = _copy(tokens[first : token_starts[text + 1]], out, count)
            continue
        for token in tokens[first : token_starts[text + 1]]:
            start, end, kind = wide(token["start"]), wide(token["end"]), wide(token["kind"])
            goes_on = hashtag_end >= 0 and _only_underscores(chars, hashtag_end, start)
            if not (kind & kinds.HASHTAG or (goes_on and kind & kinds.WORD)):
                count, hashtag_end = put_token(out, count, start, end, kind, token["entry"]), -1
                continue
            while start < end:
                stop = end if token["entry"] else _word_end(chars, start, end, alphabet)
                _, kind, value, _ = read_token(
                    chars, start, start, stop, alphabet, slots, pool, key
                )
                # Here a capital only starts a word, and is no sign of a name.
                kind = kind & ~kinds.CAPITALISED | kinds.HASHTAG
                count, start = put_token(out, count, start, stop, kind, entry_in(value)), stop
            hashtag_end = end
    token_starts[len(token_starts) - 1] = count


@kernel
def mark_trailing_tags(chars: Array, tokens: Array, token_starts: Array, seen: Array) -> None:
    """Give EDGE to each tag after which its sentence has only tags and emoji.

    What stands before a question mark is a part of the question.
    """
    for text in range(len(token_starts) - 1):
        if not seen[text] & TAG:
            continue
        is_trailing = True
        for index in range(token_starts[text + 1] - 1, token_starts[text] - 1, -1):
            token = tokens[index]
            if token["kind"] & TAG:
                if is_trailing and not _is_later_word(chars, token):
                    token["kind"] |= kinds.EDGE
            elif token["kind"] & kinds.SENTENCE_END:
                is_trailing = token["kind"] & kinds.QUESTION_MARK == 0
            elif token["kind"] & kinds.EMOJI == 0:
                is_trailing = False


@kernel
def set_hashtags_apart(
    chars: Array, tokens: Array, token_starts: Array, seen: Array, out: Array
) -> int:
    """Copy the tokens with line breaks where no scope should pass, and give their number.

    One follows a hashtag of several words. One precedes a trailing hashtag, unless that is a single
    word which may complete its sentence, as in "not #happy".
    """
    count = 0
    for text in range(len(token_starts) - 1):
        first, stop = token_starts[text], token_starts[text + 1]
        token_starts[text], break_due = count, False
        if not seen[text] & kinds.HASHTAG:
            count = _copy(tokens[first:stop], out, count)
            continue
        for index in range(first, stop):
            token = tokens[index]
            start, kind = wide(token["start"]), wide(token["kind"])
            before = wide(tokens[index - 1]["kind"]) if index > first else kinds.LINE_BREAK
            is_later_word = _is_later_word(chars, token)
            has_more = index + 1 < stop and _is_later_word(chars, tokens[index + 1])
            if kind & kinds.HASHTAG and kind & kinds.EDGE and (has_more or before & TAG):
                break_due, kind = True, kind & ~kinds.EDGE
            break_due = break_due and (before | kind) & kinds.PUNCTUATION == 0
            if break_due and not is_later_word:
                gap = wide(tokens[index - 1]["end"])
                if gap == start and kind & kinds.HASHTAG:
                    start += 1  # a token needs a character, so the break takes the #
                if gap < start:
                    count, break_due = put_token(out, count, gap, start, kinds.LINE_BREAK, 0), False
            count = put_token(out, count, start, token["end"], kind, token["entry"])
            break_due = break_due or (is_later_word and not has_more)
    token_starts[len(token_starts) - 1] = count
    return count

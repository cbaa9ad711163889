"""A batch of texts as flat arrays of tokens."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from negframe.errors import NegframeError
from negframe.jit import Array, expect_work, kernel, wide
from negframe.text import encoded, kinds, roles, tags
from negframe.text.keys import FILLER, KEY_ROOM, STRETCHED, spell
from negframe.text.markup import EDIT, move_back, read_markup
from negframe.text.runs import owners
from negframe.text.scanner import scan, scan_room
from negframe.text.table import MAX_VALUE, USED, add, code_points, empty_table, keys_in, unstretch

MAX_TEXT = 10_000_000  # characters in one text
MAX_BATCH = 500_000_000  # a NumPy string holds under 2 GB, at four bytes each

# `start` and `end` index the batch's characters; `entry` is 0 for a word the pack does not list.
TOKEN = np.dtype([("start", "i4"), ("end", "i4"), ("kind", "i4"), ("entry", "i4")], align=True)

# Gives a batch's tokens anew from its characters and tokens, and updates where each text's start.
Recut = Callable[[Array, Array, Array], Array]


class Scanner(NamedTuple):
    """A pack's alphabet and its table of words and, as its `text` settings, what else it reads."""

    alphabet: Array
    byte_table: Array
    slots: Array
    pool: Array
    roles: Array = np.zeros(1, np.uint8)  # by entry
    recuts: tuple[Recut, ...] = ()
    markup: bool = False
    split_hashtags: bool = False
    trailing_tags: bool = False

    def __call__(self, texts: Sequence[str]) -> "Tokens":
        joined = encoded.joined(texts)
        if len(joined) > MAX_TEXT and (longest := max(map(len, texts))) > MAX_TEXT:
            raise NegframeError(
                f"a text has {longest:,} characters, and the limit is {MAX_TEXT:,}; split it."
            )
        if len(joined) > MAX_BATCH:
            raise NegframeError(
                f"at most {MAX_BATCH:,} characters can be learned from; use a sample."
            )
        expect_work(len(joined))
        text_starts = encoded.starts_of(texts)
        joined, edits = read_markup(joined, text_starts) if self.markup else (joined, [])
        chars = code_points(joined)
        rows, starts = self._scan(chars, text_starts)
        if edits:
            read, chars = chars, chars.copy()
            move_back(read, text_starts, np.array(edits, EDIT), rows, starts, chars)
            chars.flags.writeable = False  # or every kernel would be compiled for it anew
        return Tokens(texts, chars, text_starts, rows, starts, self)

    def _scan(self, chars: Array, text_starts: Array) -> tuple[Array, Array]:
        rows, starts = np.empty(len(chars), TOKEN), np.empty(len(text_starts), np.int64)
        key, raw, room = scan_room(len(chars), len(starts) - 1)
        by_text = np.zeros(len(starts), np.int32)
        count, seen = scan(
            chars, text_starts, self.alphabet, self.byte_table, self.slots, self.pool,
            key, raw, room, rows, starts, by_text,
        )  # fmt: skip
        if splits := self.split_hashtags and seen & kinds.HASHTAG:
            spare, rows = rows, np.empty_like(rows)
            tags.split_hashtags(
                chars, self.alphabet, self.slots, self.pool, key, spare, starts, by_text, rows
            )
        if self.trailing_tags and seen & tags.TAG:
            tags.mark_trailing_tags(chars, rows, starts, by_text)
        if splits:
            spare, rows = rows, spare
            count = tags.set_hashtags_apart(chars, spare, starts, by_text, rows)
        rows = rows[:count]
        for recut in self.recuts:
            rows = recut(chars, rows, starts)
        return rows, starts


@dataclass(slots=True)
class Tokens:
    """The tokens of text `i` are `rows[starts[i]:starts[i + 1]]`."""

    texts: Sequence[str]
    chars: Array  # int32 code points of all texts, joined; each token stands at its place, as read
    text_starts: Array  # where each text begins in `chars`, and where the last ends
    rows: Array  # TOKEN
    starts: Array
    scanner: Scanner
    longest: int = field(init=False)  # the most tokens in one text

    def __post_init__(self) -> None:
        is_single = len(self.texts) < 2
        self.longest = (
            len(self.rows) if is_single else int((self.starts[1:] - self.starts[:-1]).max())
        )

    def __len__(self) -> int:
        return len(self.rows)

    def text_of_token(self) -> Array:
        """For each token, the index of its text."""
        return owners(self.starts)

    def spans(self) -> Array:
        """For each token, `[start, end)` in its own text: an array of shape (tokens, 2)."""
        origin = self.text_starts[self.text_of_token()]
        return np.column_stack([self.rows["start"] - origin, self.rows["end"] - origin])

    def affix_sides(self) -> Array:
        """For each token: 1 if it is a prefix, -1 if a suffix, else 0. Its stem is on that side."""
        found = self.scanner.roles[self.rows["entry"]]
        return (found & roles.PREFIX != 0).astype(np.int8) - (found & roles.SUFFIX != 0)

    def as_typed(self) -> list[str]:
        """Each token as it stands in its text, but with any markup in it read."""
        joined, filler = self.chars.tobytes().decode("utf-32-le", "surrogatepass"), chr(FILLER)
        edges = zip(self.rows["start"].tolist(), self.rows["end"].tolist(), strict=True)
        words = [joined[start:end] for start, end in edges]
        is_padded = self.scanner.markup and filler in joined
        return [word.rstrip(filler) or word for word in words] if is_padded else words

    def distinct(self, keep_marks: bool = False) -> tuple[list[str], Array]:
        """The batch's distinct normalised tokens, and each token's index among them.

        Punctuation stands as its first character, a mention as "@" and a link as "://".
        """
        slots = empty_table(min(len(self), MAX_VALUE), 0)[0]
        ids, key = np.empty(len(self), np.int32), np.empty(KEY_ROOM, np.int32)
        pool = np.zeros(4096, np.int32)
        done = words = 0
        while done < len(self):
            pool = np.concatenate([pool, np.zeros_like(pool)])
            done, words = _intern(
                self.chars,
                self.rows,
                self.scanner.alphabet,
                self.scanner.slots,
                self.scanner.pool,
                keep_marks,
                key,
                slots,
                pool,
                ids,
                done,
                words,
            )
        return keys_in(pool), ids

    def keys_by_text(self, keep_marks: bool = False) -> list[tuple[str, ...]]:
        """Each text's normalised tokens. It runs Python for each, so it is for lists of words."""
        keys, ids = self.distinct(keep_marks)
        found = [keys[index] for index in ids.tolist()]
        return [tuple(found[start:end]) for start, end in pairwise(self.starts.tolist())]


@kernel
def _intern(
    chars: Array, rows: Array, alphabet: Array, known_slots: Array, known_pool: Array,
    keep_marks: bool, key: Array, slots: Array, pool: Array, ids: Array, done: int, words: int,
) -> tuple[int, int]:  # fmt: skip
    """Number the keys of the tokens from `done` on, until the pool is nearly full."""
    while done < len(rows) and pool[USED] + KEY_ROOM < len(pool):
        token = rows[done]
        if token["kind"] & kinds.LINK:
            key[0], key[1], key[2], length = ord(":"), ord("/"), ord("/"), 3
        else:
            start, end, kind = wide(token["start"]), wide(token["end"]), wide(token["kind"])
            length, flags = spell(chars, start, end, kind, alphabet, keep_marks, key)
            if flags & STRETCHED and known_pool[USED]:
                length = unstretch(known_slots, known_pool, key, length)
        ids[done] = add(slots, pool, key, length, words)
        words += ids[done] == words
        done += 1
    return done, words


@cache
def keep_freed_memory() -> None:
    """Stop glibc from handing back each batch's arrays, only to fault their pages in again.

    It stops once it has seen one large block freed. `benchmarks/memory_reuse.py` shows the gain.
    """
    np.empty(1 << 23, np.uint8)


def batches(texts: Sequence[str], characters: int) -> Iterator[Sequence[str]]:
    """Runs of whole texts that hold about `characters` characters each."""
    keep_freed_memory()
    ends = encoded.starts_of(texts)[1:] + np.arange(1, len(texts) + 1)
    expect_work(ends[-1] if len(ends) else 0)
    first = 0
    while first < len(texts):
        origin = ends[first - 1] if first else 0
        last = max(first + 1, int(np.searchsorted(ends, origin + characters, side="right")))
        yield texts[first:last]
        first = last

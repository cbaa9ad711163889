"""Words, pairs of words and pieces of words: the default features."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal, NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from negframe.jit import Array, kernel
from negframe.learning.features.terms import (
    keeping,
    looked_up,
    numbered,
    strengths,
    tally,
)
from negframe.learning.protocols import Counter, Parsed, Selection, State, Training
from negframe.learning.weights import documents_with
from negframe.text.table import MISSING, add, code_points, empty_table, find, keys_in
from negframe.text.table_builder import build_table

SHORTEST_PIECE, LONGEST_PIECE = 2, 5
PIECES_PER_LETTER = LONGEST_PIECE - SHORTEST_PIECE + 1
MIN_TEXTS = 2  # for a pair or a piece
# Pieces make up for scarce data. With more tokens than this they cost gigabytes and add little.
MAX_TOKENS_FOR_PIECES = 4_000_000


@kernel
def _cut(
    letters: Array,
    lengths: Array,
    slots: Array,
    pool: Array,
    learn: bool,
    pieces: Array,
    starts: Array,
) -> None:
    """List the numbers of each word's pieces; if `learn`, add those that the table lacks."""
    count, known, first = 0, 0, 0
    for word in range(len(lengths)):
        end = first + lengths[word]
        for start in range(first, end):
            for size in range(SHORTEST_PIECE, min(LONGEST_PIECE, end - start) + 1):
                if learn:
                    piece = add(slots, pool, letters[start:], size, known)
                    known += piece == known
                else:
                    piece = find(slots, pool, letters[start:], size)
                if piece == MISSING:
                    break  # a longer piece is no commoner than its start
                pieces[count] = piece
                count += 1
        starts[word + 1], first = count, end


def _pieces_of(words: list[str], slots: Array, pool: Array, size: int | None) -> csr_array:
    """Words × the table's `size` pieces; with no size, the table is filled from the words."""
    letters = code_points("".join(f" {word} " for word in words)).copy()
    lengths = np.fromiter(map(len, words), np.int64, len(words)) + 2
    pieces = np.empty(len(letters) * PIECES_PER_LETTER, np.int32)
    starts = np.zeros(len(words) + 1, np.int32)
    _cut(letters, lengths, slots, pool, size is None, pieces, starts)
    pieces = pieces[: starts[-1]]
    shape = len(words), pieces.max(initial=-1) + 1 if size is None else size
    return csr_array((np.ones(len(pieces), np.float32), pieces, starts), shape=shape)


def _pair_keys(parsed: Parsed, terms: Array) -> Array:
    """For each token, a number for it and the next in its text, each plain or negated; or -1."""
    marked = np.where(terms < 0, -1, 2 * terms + parsed.negations.negated)
    following = np.append(marked[1:], -1)[: len(marked)]
    following[parsed.tokens.starts[parsed.tokens.starts > 0] - 1] = -1
    return np.where((marked < 0) | (following < 0), -1, marked << 32 | following)


class _Tables(NamedTuple):
    terms: dict[str, int]
    pairs: Array
    slots: Array
    pool: Array
    pieces: int


def _count(tables: _Tables, parsed: Parsed, rows: Array, size: int) -> csr_array:
    terms = looked_up(parsed.terms.names, tables.terms)[parsed.terms.ids]
    negated, counts = parsed.negations.negated, strengths(parsed)
    marked = np.where(terms < 0, -1, 2 * terms + negated)
    keys, key_of_token = np.unique(_pair_keys(parsed, terms), return_inverse=True)
    places = np.searchsorted(tables.pairs, keys)
    pairs = np.where(np.append(tables.pairs, -2)[places] == keys, places, -1)[key_of_token]
    words = tally(rows, parsed.terms.ids, np.ones(len(rows)), (size, len(parsed.terms.names)))
    blocks = [
        tally(rows, marked, counts, (size, 2 * len(tables.terms))),
        tally(rows, pairs, counts, (size, len(tables.pairs))),
        words @ _pieces_of(parsed.terms.names, tables.slots, tables.pool, tables.pieces),
    ]
    return hstack(blocks, format="csr")


@dataclass(frozen=True)
class Ngrams:
    """Words and pairs with negation marks, and pieces of 2 to 5 characters."""

    name: ClassVar[str] = "ngrams"
    ignores: ClassVar[tuple[str, ...]] = ("lexicon", "groups")
    pairs: bool = True
    pieces: bool | Literal["auto"] = "auto"

    def vocabulary(self, parsed: Parsed) -> State:
        terms = sorted(parsed.terms.names)
        numbers = looked_up(parsed.terms.names, numbered(terms))[parsed.terms.ids]
        keys, counts = np.unique(_pair_keys(parsed, numbers), return_counts=True)
        pieces = []
        if len(parsed.tokens) <= MAX_TOKENS_FOR_PIECES if self.pieces == "auto" else self.pieces:
            room = (sum(map(len, terms)) + 2 * len(terms)) * PIECES_PER_LETTER
            slots, pool = empty_table(room, room * LONGEST_PIECE)
            uses = np.bincount(numbers, minlength=len(terms)) @ _pieces_of(terms, slots, pool, None)
            pieces = sorted(
                p for p, n in zip(keys_in(pool), uses.tolist(), strict=True) if n >= MIN_TEXTS
            )
        pairs = keys[(keys >= 0) & (counts >= MIN_TEXTS) & self.pairs]
        return {"terms": terms, "pairs": pairs, "pieces": pieces}

    def counter(self, vocabulary: State) -> Counter:
        pieces = vocabulary["pieces"]
        table = build_table(pieces, range(len(pieces)))
        return partial(
            _count, _Tables(numbered(vocabulary["terms"]), vocabulary["pairs"], *table, len(pieces))
        )

    def select(self, vocabulary: State, counts: csr_array, training: Training) -> Selection:
        sizes = [2 * len(vocabulary["terms"]), len(vocabulary["pairs"]), len(vocabulary["pieces"])]
        blocks = np.repeat(np.arange(3), sizes)
        return keeping(documents_with(counts) >= np.where(blocks == 0, 1, MIN_TEXTS), blocks)

"""Counts of terms, with a negated term as a feature of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress, repeat
from typing import ClassVar, Literal

import numpy as np
from scipy.sparse import csr_array

from negframe.jit import Array, kernel
from negframe.learning.protocols import Counter, Parsed, Selection, State, Training
from negframe.learning.weights import documents_with
from negframe.text import kinds


def numbered(names: Sequence[str]) -> dict[str, int]:
    return dict(zip(names, range(len(names)), strict=True))


def looked_up(names: Sequence[str], numbers: Mapping[str, int]) -> Array:
    """Each name's number, or -1."""
    return np.fromiter(map(numbers.get, names, repeat(-1)), np.int64, len(names))


@kernel
def _add_up(
    rows: Array, columns: Array, values: Array, cell_of: Array,
    sums: Array, indices: Array, ends: Array,
) -> None:  # fmt: skip
    """Fill a CSR matrix without sorting. `cell_of` is each column's latest cell, plus 1."""
    cells = row_start = 0
    for token in range(len(rows)):
        if token and rows[token] != rows[token - 1]:
            row_start = cells
        column = columns[token]
        if column >= 0 and values[token] > 0:
            if cell_of[column] <= row_start:
                indices[cells], sums[cells] = column, 0
                cells += 1
                cell_of[column] = cells
            sums[cell_of[column] - 1] += values[token]
        ends[rows[token]] = cells


def tally(rows: Array, columns: Array, values: Array, shape: tuple[int, int]) -> csr_array:
    """The sums of `values` by row and column, for sorted `rows`. Column -1 is left out."""
    if len(rows) and (rows[-1] >= shape[0] or columns.max() >= shape[1]):
        raise IndexError("a count falls outside its matrix")
    sums, indices = np.empty(len(rows), np.float32), np.empty(len(rows), np.int32)
    starts = np.zeros(shape[0] + 1, np.int32)
    _add_up(
        np.asarray(rows, np.int64), np.asarray(columns, np.int32), np.asarray(values, np.float32),
        np.zeros(shape[1], np.int32), sums, indices, starts[1:],
    )  # fmt: skip
    starts = np.maximum.accumulate(starts)  # a row with no token ends where the last one did
    return csr_array((sums[: starts[-1]], indices[: starts[-1]], starts), shape=shape)


def strengths(parsed: Parsed) -> Array:
    """What each token counts for: 1, or its negation's strength."""
    return np.where(parsed.negations.negated, parsed.negations.strength, 1)


def keeping(kept: Array, blocks: Array) -> Selection:
    """The selection of the columns where `kept` is true."""
    size = int(kept.sum())
    starts = np.append(0, np.cumsum(kept)).astype(np.int32)
    cells = np.ones(size, np.float32), np.arange(size, dtype=np.int32), starts
    return Selection(csr_array(cells, shape=(len(kept), size)), blocks[kept].astype(np.int8))


@dataclass(frozen=True)
class Terms:
    """Each term, and each negated term at its strength."""

    name: ClassVar[str] = "terms"
    ignores: ClassVar[tuple[str, ...]] = ("lexicon", "groups")
    mirrors: ClassVar[bool] = True
    stop_words: Literal["drop", "keep"] = "drop"

    def vocabulary(self, parsed: Parsed) -> State:
        uses = np.bincount(parsed.terms.ids, self.counted(parsed))
        return {"terms": sorted(compress(parsed.terms.names, uses.tolist()))}

    def counter(self, vocabulary: State) -> Counter:
        return partial(self._count, numbered(vocabulary["terms"]))

    def select(self, vocabulary: State, counts: csr_array, training: Training) -> Selection:
        return keeping(documents_with(counts) > 0, np.zeros(counts.shape[1]))

    def counted(self, parsed: Parsed) -> Array:
        rows = parsed.tokens.rows
        counted = rows["kind"] & (kinds.WORD | kinds.EMOJI) != 0
        if self.stop_words == "drop":
            counted &= parsed.language.compiled.is_stop_word[rows["entry"]] == 0
        return counted

    def _count(
        self, numbers: Mapping[str, int], parsed: Parsed, rows: Array, size: int
    ) -> csr_array:
        """Each term's plain counts, then each one's negated counts."""
        terms = looked_up(parsed.terms.names, numbers).astype(np.int32)[parsed.terms.ids]
        columns, values = np.where(self.counted(parsed), terms, -1), np.ones(len(terms), np.float32)
        negated = np.flatnonzero(parsed.negations.negated & (columns >= 0))
        columns[negated] += len(numbers)
        values[negated] = parsed.negations.strength[negated]
        return tally(rows, columns, values, (size, 2 * len(numbers)))

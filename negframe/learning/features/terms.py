"""Counts of terms, with a negated term as a feature of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from typing import ClassVar, Literal

import numpy as np
from scipy.sparse import csr_array

from negframe.jit import Array
from negframe.plugins.protocols import Counter, Parsed, Selection, State, Training
from negframe.text import kinds


def numbered(names: Sequence[str]) -> dict[str, int]:
    return dict(zip(names, range(len(names)), strict=True))


def looked_up(names: Sequence[str], numbers: Mapping[str, int]) -> Array:
    """Each name's number, or -1."""
    return np.fromiter(map(numbers.get, names, repeat(-1)), np.int64, len(names))


def tally(rows: Array, columns: Array, values: Array, shape: tuple[int, int]) -> csr_array:
    """The sums of `values` by row and column, for sorted `rows`. Column -1 is left out."""
    kept = (columns >= 0) & (values > 0)
    starts = np.searchsorted(rows[kept], np.arange(shape[0] + 1)).astype(np.int32)
    cells = values[kept].astype(np.float32), columns[kept].astype(np.int32), starts
    counts = csr_array(cells, shape=shape)
    counts.sum_duplicates()
    return counts


def strengths(parsed: Parsed) -> Array:
    """What each token counts for: 1, or its negation's strength."""
    return np.where(parsed.negations.negated, parsed.negations.strength, 1)


def documents_with(counts: csr_array) -> Array:
    """For each column, in how many rows it occurs."""
    return np.bincount(counts.indices, minlength=counts.shape[1])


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
    stop_words: Literal["drop", "keep"] = "drop"

    def vocabulary(self, parsed: Parsed) -> State:
        used = np.flatnonzero(np.bincount(parsed.terms.ids[self.counted(parsed)]))
        return {"terms": sorted(parsed.terms.names[index] for index in used.tolist())}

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
        terms = looked_up(parsed.terms.names, numbers)[parsed.terms.ids]
        columns = terms + len(numbers) * parsed.negations.negated
        columns[(terms < 0) | ~self.counted(parsed)] = -1
        return tally(rows, columns, strengths(parsed), (size, 2 * len(numbers)))

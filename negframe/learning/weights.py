"""Weight schemes. Equations 1 to 3 are those of Villalba-Osornio et al. (2015)."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from scipy.sparse import csr_array

from negframe.jit import Array, at, kernel, real
from negframe.learning.protocols import Documents, State, Training, Weighting


def with_values(matrix: csr_array, values: Array) -> csr_array:
    """`matrix` with other values in its stored cells."""
    return csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def sums_by_class(matrix: csr_array, training: Training) -> Array:
    """Classes × terms: the sum over each class's documents."""
    return (matrix.T @ np.eye(len(training.classes.names))[training.labels]).T


@kernel
def _count_cells(columns: Array, starts: Array, offsets: Array, counts: Array) -> None:
    for row in range(len(offsets)):
        own = counts[offsets[row] :]
        for column in columns[starts[row] : starts[row + 1]]:
            own[at(column)] += 1


def _documents_by(parts: Array, size: int, matrix: csr_array) -> Array:
    counts = np.zeros((size, matrix.shape[1]), np.int32)
    offsets = np.asarray(parts, np.int64) * matrix.shape[1]
    _count_cells(matrix.indices, matrix.indptr, offsets, counts.ravel())
    return counts


def documents_with(counts: csr_array) -> Array:
    """For each column, in how many rows it occurs."""
    return _documents_by(np.zeros(counts.shape[0]), 1, counts)[0]


def documents_by_class(counts: csr_array, training: Training) -> Array:
    """Classes × terms: how many of a class's documents hold the term."""
    return _documents_by(training.labels, len(training.classes.names), counts)


def _divided(by_class: Array, totals: Array) -> Array:
    return by_class / np.where(totals > 0, totals, 1)[:, np.newaxis]


class RelativeFrequency:
    """Eq. 1: the share of a class's documents that hold the term."""

    name = "relative-frequency"
    gives: ClassVar[Weighting] = "class weights"

    def fit(self, documents: Documents, training: Training) -> State:
        sizes = np.bincount(training.labels, minlength=len(training.classes.names))
        return {"weights": _divided(documents_by_class(documents.matrix, training), sizes)}


class Frequency:
    """Eq. 2: the term's share of all terms in a class."""

    name = "frequency"
    gives: ClassVar[Weighting] = "class weights"

    def fit(self, documents: Documents, training: Training) -> State:
        counts = sums_by_class(documents.matrix, training)
        return {"weights": _divided(counts, counts.sum(axis=1))}


class Vocabulary(RelativeFrequency):
    """Eq. 3: eq. 1 over the size of the class's vocabulary."""

    name = "vocabulary"

    def fit(self, documents: Documents, training: Training) -> State:
        shares = super().fit(documents, training)["weights"]
        return {"weights": _divided(shares, np.count_nonzero(shares, axis=1))}


class Counts:
    """The counts as they are."""

    name = "counts"
    gives: ClassVar[Weighting] = "documents"

    def fit(self, documents: Documents, training: Training) -> State:
        return {}

    def transform(self, documents: Documents, state: State) -> csr_array:
        return documents.matrix


class Binary(Counts):
    """Whether a feature occurs: counts, cut off at 1."""

    name = "binary"

    def transform(self, documents: Documents, state: State) -> csr_array:
        return with_values(documents.matrix, np.minimum(documents.matrix.data, 1))


@kernel
def _scale(
    values: Array, columns: Array, starts: Array, factors: Array, blocks: Array, norms: Array
) -> None:
    """Multiply each value by its column's factor, then give each block of each row length 1."""
    for row in range(len(starts) - 1):
        for block in range(len(norms)):
            norms[block] = 1e-30
        for cell in range(starts[row], starts[row + 1]):
            values[cell] *= factors[columns[cell]]
            norms[blocks[columns[cell]]] += values[cell] * values[cell]
        for block in range(len(norms)):
            norms[block] **= -0.5
        for cell in range(starts[row], starts[row + 1]):
            values[cell] = real(values[cell]) * norms[blocks[columns[cell]]]


@dataclass(frozen=True)
class Tfidf:
    """Counts times smoothed inverse document frequency, at length 1 for each kind of feature."""

    name: ClassVar[str] = "tfidf"
    gives: ClassVar[Weighting] = "documents"
    sublinear: bool = False

    def fit(self, documents: Documents, training: Training) -> State:
        rows, having = documents.matrix.shape[0], documents_with(documents.matrix)
        return {"idf": (np.log((1 + rows) / (1 + having)) + 1).astype(np.float32)}

    def transform(self, documents: Documents, state: State) -> csr_array:
        matrix, blocks = documents.matrix, documents.blocks.astype(np.uint8)
        idf = np.asarray(state["idf"], np.float32)
        if not idf.shape == blocks.shape == matrix.shape[1:]:
            raise ValueError("the weights are for other features")
        values = (np.log1p if self.sublinear else np.positive)(matrix.data)
        values = values.astype(np.float32, copy=False)
        norms = np.empty(int(blocks.max(initial=0)) + 1)
        _scale(values, matrix.indices, matrix.indptr, idf, blocks, norms)
        return with_values(matrix, values)

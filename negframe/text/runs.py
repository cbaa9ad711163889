"""Picking rows out of flat arrays with offsets."""

import numpy as np

from negframe.jit import Array


def ranges(firsts: Array, counts: Array) -> Array:
    """`counts[i]` numbers from each of `firsts`, joined."""
    return np.repeat(firsts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())


def owners(starts: Array) -> Array:
    """For each item, the row `i` whose run `starts[i]:starts[i + 1]` holds it."""
    return np.repeat(np.arange(len(starts) - 1), np.diff(starts))


def runs(starts: Array, rows: Array) -> tuple[Array, Array]:
    """The indices `starts[row]:starts[row + 1]` of each of `rows`, joined, and their own starts."""
    counts = starts[rows + 1] - starts[rows]
    return ranges(starts[rows], counts), np.append(0, np.cumsum(counts))

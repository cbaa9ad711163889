"""Picking rows out of flat arrays with offsets."""

import numpy as np

from negframe.jit import Array


def runs(starts: Array, rows: Array) -> tuple[Array, Array]:
    """The indices `starts[row]:starts[row + 1]` of each of `rows`, joined, and their own starts."""
    counts = starts[rows + 1] - starts[rows]
    edges = np.append(0, np.cumsum(counts))
    return np.repeat(starts[rows] - edges[:-1], counts) + np.arange(edges[-1]), edges

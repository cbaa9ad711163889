"""A column as its distinct values, so that each is worked on once."""

from collections.abc import Hashable, Sequence
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Value = TypeVar("Value", bound=Hashable)


def distinct(cells: Sequence[Value]) -> tuple[list[Value], NDArray[np.int64]]:
    """The values in the order that they first appear, and each cell's index among them."""
    indexes = dict(zip(dict.fromkeys(cells), count()))
    return list(indexes), np.fromiter(map(indexes.__getitem__, cells), np.int64, len(cells))

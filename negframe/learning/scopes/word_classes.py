"""Word classes induced from the training texts, which stand in for parts of speech.

Words are clustered by the common words beside them. A rare word takes the class of its ending.
"""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.jit import Array, kernel
from negframe.learning.scopes.spelling import Spelled
from negframe.text.table import MISSING, find
from negframe.text.table_builder import build_table

SIZES = {"broad": 12, "narrow": 48}  # the number of classes in each clustering
NEIGHBOURS = 100  # the commonest words, by which all others are described
ENDINGS = (4, 3, 2, 1)  # lengths, in the order in which they are tried
COMMON = 3  # uses of a word, or words with an ending, that earn it a class of its own
SMOOTHING = 3  # how many uses the profile of a word's ending counts for
RIGHT_WEIGHT = 0.6  # what follows a word says less about it than what precedes it
DIMENSIONS = 24


def _ending(word: str, length: int) -> str:
    return f" {word[-length:]}"  # no token holds a space


def _neighbours(ids: Array, uses: Array) -> Array:
    """Words × (left, right) × neighbours: how often each stands there. The last is any other."""
    rank = np.minimum(np.argsort(np.argsort(-uses, kind="stable")), NEIGHBOURS)
    counts = np.zeros((len(uses), 2, NEIGHBOURS + 1), np.float32)
    for side, (these, others) in enumerate([(ids[1:], ids[:-1]), (ids[:-1], ids[1:])]):
        np.add.at(counts[:, side], (these, rank[others]), 1)
    return counts


def _profiles(words: Sequence[str], ids: Array) -> tuple[list[str], Array, Array]:
    """Common endings and words, their neighbours' shares, and their uses (0 for endings)."""
    uses = np.bincount(ids)
    counts = _neighbours(ids, uses)
    shares = counts / uses[:, None, None].astype(np.float32)
    expected = np.broadcast_to(shares.mean(axis=0), shares.shape)
    profiles: dict[str, Array] = {}
    for length in reversed(ENDINGS):
        endings, first, ending_of, sizes = np.unique(
            [_ending(word, length) for word in words],
            return_index=True,
            return_inverse=True,
            return_counts=True,
        )
        totals = SMOOTHING * expected[first]
        np.add.at(totals, ending_of, shares)
        totals /= sizes[:, None, None] + SMOOTHING
        profiles |= zip(endings[sizes >= COMMON].tolist(), totals[sizes >= COMMON], strict=True)
        expected = totals[ending_of]
    weights = [0] * len(profiles)
    for word in np.flatnonzero(uses >= min(COMMON, uses.max())).tolist():
        total = counts[word] + SMOOTHING * expected[word]
        profiles[words[word]] = total / (uses[word] + SMOOTHING)
        weights.append(uses[word])
    return list(profiles), np.array(list(profiles.values())), np.array(weights)


def induce_classes(words: Sequence[str], ids: Array) -> dict[str, Any]:
    """The state of `WordClasses` for the running text `words[ids]`."""
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning
    from threadpoolctl import threadpool_limits

    names, profiles, uses = _profiles(words, ids)
    points = (np.sqrt(profiles) * [[1], [RIGHT_WEIGHT]]).reshape(len(names), -1)
    points -= points.mean(axis=0)
    is_word, classes = uses > 0, []
    # Threads would add up in varying order. A small text may fill fewer classes than there are.
    with (
        threadpool_limits(1),
        warnings.catch_warnings(action="ignore", category=ConvergenceWarning),
    ):
        points = points @ np.linalg.eigh(points.T @ points)[1][:, -DIMENSIONS:]
        for size in SIZES.values():
            means = KMeans(min(size, is_word.sum()), n_init=3, random_state=0)
            means.fit(points[is_word], sample_weight=np.sqrt(uses[is_word]))
            classes.append(means.predict(points))
    return {"names": names, "classes": np.array(classes, np.uint8)}


@kernel
def _look_up(
    slots: Array, pool: Array, words: Spelled, lengths: Array, ending: Array, columns: Array
) -> None:
    """Each word's column, or else that of its longest known ending, or else 0."""
    for word in range(len(columns)):
        letters = words.letters[words.starts[word] : words.ends[word]]
        column = find(slots, pool, letters, len(letters))
        for length in lengths:
            if column == MISSING:
                size = min(length, len(letters))
                for place in range(size):
                    ending[1 + place] = letters[len(letters) - size + place]
                column = find(slots, pool, ending, 1 + size)
        columns[word] = 0 if column == MISSING else column


class WordClasses:
    def __init__(self, state: dict[str, Any]) -> None:
        columns = {name: column for column, name in enumerate(state["names"], 1)}
        self._table = build_table(list(columns), list(columns.values()))
        known = np.array(state["classes"], np.int64).reshape(len(SIZES), len(state["names"]))
        self._classes = np.pad(known + 2, [(0, 0), (1, 0)], constant_values=1)

    def __call__(self, words: Spelled) -> dict[str, Array]:
        """For each clustering, each word's class: a number above 0."""
        columns = np.empty(len(words.starts), np.int64)
        ending = np.full(1 + max(ENDINGS), ord(" "), np.int32)
        _look_up(*self._table, words, np.array(ENDINGS), ending, columns)
        return dict(zip(SIZES, self._classes[:, columns], strict=True))

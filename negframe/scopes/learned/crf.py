"""Linear-chain CRFs over integer features: CRFsuite fits them, and stored arrays predict.

An item is a row of feature values, one for each template. A key is `template << 52 | value`.
"""

import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from negframe.jit import Array, kernel
from negframe.text.table import MISSING, add, empty_table, find

VALUE_BITS = 52


def _keys(items: Array) -> Array:
    return np.arange(items.shape[1]) << VALUE_BITS | items


def fit_crf(
    items: Array, starts: Array, tags: Array, tag_count: int, l1: float, l2: float
) -> dict[str, Any]:
    """Fit on the sequences `starts[i]:starts[i + 1]` of `items` and `tags`."""
    import pycrfsuite

    settings = {"c1": l1, "c2": l2, "max_iterations": 120, "feature.possible_transitions": True}
    trainer = pycrfsuite.Trainer(params=settings, verbose=False)
    keys = _keys(items)
    for start, end in pairwise(starts.tolist()):
        if end > start:
            rows = [list(map(str, row)) for row in keys[start:end].tolist()]
            trainer.append(rows, list(map(str, tags[start:end].tolist())))
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(file := str(Path(folder) / "crf"))
        with (tagger := pycrfsuite.Tagger()).open(file):
            fitted = tagger.info()
    used = np.unique([int(key) for key, _ in fitted.state_features]).astype(np.int64)
    weights = np.zeros((len(used), tag_count), np.float32)
    for (key, tag), weight in fitted.state_features.items():
        weights[np.searchsorted(used, int(key)), int(tag)] = weight
    transitions = np.zeros((tag_count, tag_count), np.float32)
    for (before, after), weight in fitted.transitions.items():
        transitions[int(before), int(after)] = weight
    # CRFsuite knows only the tags that it saw.
    unseen = np.where(np.isin(np.arange(tag_count), tags), 0, -1e9).astype(np.float32)
    return {"keys": used, "weights": weights, "transitions": transitions, "unseen": unseen}


@kernel
def _index(halves: Array, slots: Array, pool: Array) -> None:
    for row in range(len(halves) // 2):
        add(slots, pool, halves[2 * row :], 2, row)


@kernel
def _viterbi(
    halves: Array, starts: Array, slots: Array, pool: Array, weights: Array, transitions: Array,
    scores: Array, back: Array, tags: Array,
) -> None:  # fmt: skip
    tag_count = len(transitions)
    for sequence in range(len(starts) - 1):
        first, end = starts[sequence], starts[sequence + 1]
        for item in range(first, end):
            for template in range(0, halves.shape[1], 2):
                row = find(slots, pool, halves[item, template:], 2)
                if row != MISSING:
                    for tag in range(tag_count):
                        scores[item, tag] += weights[row, tag]
            for tag in range(tag_count if item > first else 0):
                best, best_score = 0, -np.inf
                for before in range(tag_count):
                    if scores[item - 1, before] + transitions[before, tag] > best_score:
                        best, best_score = (
                            before,
                            scores[item - 1, before] + transitions[before, tag],
                        )
                scores[item, tag] += best_score
                back[item, tag] = best
        if end > first:
            best = 0
            for tag in range(tag_count):
                if scores[end - 1, tag] > scores[end - 1, best]:
                    best = tag
            for item in range(end - 1, first - 1, -1):
                tags[item], best = best, back[item, best]


class Crf:
    def __init__(self, state: dict[str, Any]) -> None:
        keys = np.ascontiguousarray(state["keys"], np.int64)
        self._unseen = np.array(state["unseen"], np.float64).ravel()
        size = len(self._unseen)
        # The kernel checks no bounds, so the shapes of a stored tagger are checked here.
        self._weights = np.array(state["weights"], np.float32).reshape(len(keys), size)
        self._transitions = np.array(state["transitions"], np.float32).reshape(size, size)
        if keys.ndim != 1 or size == 0:
            raise ValueError("the tagger's arrays do not fit together")
        self._table = empty_table(len(keys), 2 * len(keys))
        _index(keys.view(np.int32), *self._table)

    def tag(self, items: Array, starts: Array) -> Array:
        scores = np.tile(self._unseen, (len(items), 1))
        back, tags = np.zeros(scores.shape, np.int8), np.zeros(len(items), np.int64)
        halves = np.ascontiguousarray(_keys(items)).view(np.int32)
        _viterbi(halves, starts, *self._table, self._weights, self._transitions, scores, back, tags)
        return tags

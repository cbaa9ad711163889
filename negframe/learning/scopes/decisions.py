"""Yes-or-no decisions by logistic regression: scikit-learn fits them, and one array predicts.

A template such as "cue.word gap" combines the features that it names. Each of its values is
hashed to a place in the array of weights.
"""

from collections.abc import Callable
from hashlib import blake2b

import numpy as np

from negframe.jit import Array, at, kernel, wrap
from negframe.learning.logistic import fit_logistic

Features = Callable[[str], Array]  # a name's value for each item, as 64-bit integers
Templates = dict[str, bool]  # each with whether it holds a verdict of the pack's rules

HASH_BITS = 22
ROOM = 8  # places for each weight, so that few share one
# Rules are often written from the very texts that are learned from, and fit others less well. So
# their weights are kept smaller than the rest, unless there are few items to go by.
TRUST_IN_RULES, MAX_TRUST, FEW_ITEMS = 0.6, 4.0, 2000


def _factor(template: str, name: str) -> int:
    """An arbitrary large number for one of a template's names, or under "" for itself."""
    return int.from_bytes(blake2b(f"{template}/{name}".encode()).digest()[:8], signed=True) | 1


@kernel
def _hash(
    values: Array, owns: Array, starts: Array, names: Array, factors: Array, hashes: Array
) -> None:
    """Fill templates × items from names × items, both laid flat."""
    items = len(hashes) // len(owns)
    for template in range(len(owns)):
        sums = hashes[template * items :]
        for item in range(items):
            sums[item] = owns[template]
        for term in range(starts[template], starts[template + 1]):
            factor, own = factors[term], values[names[term] * items :]
            for item in range(items):
                sums[item] = wrap(sums[item] + own[item] * factor)
        for item in range(items):
            sums[item] >>= 64 - HASH_BITS


@kernel
def _add_weights(hashes: Array, weights: Array, sums: Array) -> None:
    last = len(weights) - 1
    for first in range(0, len(hashes), max(len(sums), 1)):
        own = hashes[first:]
        for item in range(len(sums)):
            sums[item] += weights[at(own[item] & last)]


class _Hasher:
    def __init__(self, templates: Templates) -> None:
        terms = [(template, name) for template in templates for name in template.split()]
        self._names = list(dict.fromkeys(name for _, name in terms))
        columns = (
            [_factor(template, "") for template in templates],
            np.cumsum([0, *(len(template.split()) for template in templates)]),
            [self._names.index(name) for _, name in terms],
            [_factor(*term) for term in terms],
        )
        self._owns, *self._terms = (np.array(column, np.int64) for column in columns)

    def __call__(self, features: Features) -> Array:
        """Templates × items: the place of each one's weight."""
        values = np.array([features(name) for name in self._names], np.int64)
        hashes = np.empty((len(self._owns), values.shape[1]), np.int64)
        starts, names, factors = self._terms
        _hash(values.ravel(), self._owns, starts, names, factors, hashes.ravel())
        return hashes


def fit(templates: Templates, features: Features, answers: Array, freedom: float) -> Array:
    """The weights that predict `answers`. The less `freedom`, the smaller they are kept."""
    from scipy.sparse import csr_matrix
    from threadpoolctl import threadpool_limits

    hashes = _Hasher(templates)(features).T
    size = 1 << min((ROOM * len(np.unique(hashes))).bit_length(), HASH_BITS)
    rows = np.repeat(np.arange(len(answers)), len(templates))
    places, columns = np.unique(hashes.ravel() % size, return_inverse=True)
    trust = min(TRUST_IN_RULES * np.sqrt(1 + FEW_ITEMS / max(len(answers), 1)), MAX_TRUST)
    scales = np.ones(len(places))
    scales[columns[np.tile(list(templates.values()), len(answers))]] = trust
    # Two blank items, one for each answer, and a spare column let any data be fitted, even none.
    items = csr_matrix((scales[columns], (rows, columns)), (len(answers) + 2, len(places) + 1))
    with threadpool_limits(1):  # threads would add up in varying order
        labels = np.append(answers, [False, True])
        regression = fit_logistic(items, labels, freedom, fit_intercept=False)
    weights = np.zeros(size, np.float16)
    weights[places] = regression.coef_[0, :-1] * scales
    return weights


class Decision:
    def __init__(self, templates: Templates, weights: Array) -> None:
        self._hashes, self._weights = _Hasher(templates), np.array(weights, np.float32)
        size = len(self._weights)
        if self._weights.ndim != 1 or size.bit_count() != 1 or not np.isfinite(weights).all():
            raise ValueError("these are not a decision's weights")

    def chance(self, features: Features) -> Array:
        """For each item, the probability of a yes."""
        hashes = self._hashes(features)
        log_odds = np.zeros(hashes.shape[1], np.float32)
        _add_weights(hashes.ravel(), self._weights, log_odds)
        return (1 + np.tanh(log_odds / 2)) / 2

"""Yes-or-no decisions by logistic regression: scikit-learn fits them, and one array predicts.

A template such as "cue.word gap" combines the features that it names. Each of its values is
hashed to a place in the array of weights.
"""

from collections.abc import Callable, Iterator
from functools import cache
from hashlib import blake2b

import numpy as np

from negframe.jit import Array

Features = Callable[[str], Array]  # a name's value for each item, as 64-bit integers
Templates = dict[str, bool]  # each with whether it holds a verdict of the pack's rules

HASH_BITS = 22
ROOM = 8  # places for each weight, so that few share one
# Rules are often written from the very texts that are learned from, and fit others less well. So
# their weights are kept smaller than the rest, unless there are few items to go by.
TRUST_IN_RULES, MAX_TRUST, FEW_ITEMS = 0.6, 4.0, 2000


@cache
def _factors(template: str) -> dict[str, int]:
    """An arbitrary large number for each of a template's names, and under "" for itself."""
    return {
        name: int.from_bytes(blake2b(f"{template}/{name}".encode()).digest()[:8], signed=True) | 1
        for name in ("", *template.split())
    }


def _hashes(features: Features, templates: Templates) -> Iterator[Array]:
    for template in templates:
        factors = _factors(template)
        terms = (features(name) * factors[name] for name in template.split())
        yield np.asarray(sum(terms, factors[""])) >> 64 - HASH_BITS


def fit(templates: Templates, features: Features, answers: Array, freedom: float) -> Array:
    """The weights that predict `answers`. The less `freedom`, the smaller they are kept."""
    from scipy.sparse import csr_matrix
    from sklearn.linear_model import LogisticRegression

    hashes = np.column_stack(list(_hashes(features, templates)))
    size = 1 << min((ROOM * len(np.unique(hashes))).bit_length(), HASH_BITS)
    rows = np.repeat(np.arange(len(answers)), len(templates))
    places, columns = np.unique(hashes.ravel() % size, return_inverse=True)
    trust = min(TRUST_IN_RULES * np.sqrt(1 + FEW_ITEMS / max(len(answers), 1)), MAX_TRUST)
    scales = np.ones(len(places))
    scales[columns[np.tile(list(templates.values()), len(answers))]] = trust
    # Two blank items, one for each answer, and a spare column let any data be fitted, even none.
    items = csr_matrix((scales[columns], (rows, columns)), (len(answers) + 2, len(places) + 1))
    regression = LogisticRegression(
        C=freedom, fit_intercept=False, solver="liblinear", dual=True, tol=0.1, random_state=0
    ).fit(items, np.append(answers, [False, True]))
    weights = np.zeros(size, np.float16)
    weights[places] = regression.coef_[0, :-1] * scales
    return weights


class Decision:
    def __init__(self, templates: Templates, weights: Array) -> None:
        self._templates, self._weights = templates, np.array(weights, np.float32)
        size = len(self._weights)
        if self._weights.ndim != 1 or size.bit_count() != 1 or not np.isfinite(weights).all():
            raise ValueError("these are not a decision's weights")

    def chance(self, features: Features) -> Array:
        """For each item, the probability of a yes."""
        last = len(self._weights) - 1
        log_odds = sum(self._weights[h & last] for h in _hashes(features, self._templates))
        return (1 + np.tanh(log_odds / 2)) / 2

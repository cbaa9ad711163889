"""Whether a difference between two systems is more than chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from negframe.evaluation.metrics import ACTUAL, statistic
from negframe.jit import Array

ALPHA = 0.05
RESAMPLES = 10_000
_DRAWS_AT_ONCE = 5_000_000
_ANY_DIFFERENCE = (-1.0, 1.0)


class Difference(NamedTuple):
    """A system's metric less the baseline's, with its 95% interval and two-sided p-value."""

    value: float
    low: float
    high: float
    p: float

    @property
    def is_unbounded(self) -> bool:
        """Whether there was too little data to rule out any difference."""
        return (self.low, self.high) == _ANY_DIFFERENCE


def corrected_t_test(system: Array, baseline: Array, metric: str, folds: int) -> Difference:
    """Nadeau and Bengio's (2003) test, on the tallies of each fold of each repeat.

    Folds share training data, so their differences vary less than fresh samples' would. The
    correction adds the ratio of test size to training size to the variance's usual 1/n.
    """
    from scipy.special import stdtr, stdtrit

    differences = statistic(metric, system) - statistic(metric, baseline)
    if not differences.any():
        return Difference(0.0, 0.0, 0.0, 1.0)
    # A fold's figure moves by whole texts, so folds that happen to agree are no proof of certainty.
    rounding = (1 / system[:, ACTUAL].sum(axis=1).mean()) ** 2 / 12
    variance = max(differences.var(ddof=1), rounding)
    error = np.sqrt(variance * (1 / len(differences) + 1 / (folds - 1)))
    freedom = len(differences) - 1
    mean, margin = differences.mean(), stdtrit(freedom, 1 - ALPHA / 2) * error
    p = 2 * stdtr(freedom, -abs(mean) / error)
    return Difference(*map(float, (mean, mean - margin, mean + margin, p)))


def paired_bootstrap(system: Array, baseline: Array, metric: str, seed: int) -> Difference:
    """Resample the test set's independent parts, given each part's tallies under both systems."""
    pairs = np.stack([system, baseline], axis=1)
    # Parts with equal tallies are drawn together, so the cost hardly grows with the test set.
    kinds, sizes = np.unique(pairs.reshape(len(pairs), -1), axis=0, return_counts=True)
    random, step = np.random.default_rng(seed), max(1, _DRAWS_AT_ONCE // len(kinds))
    draws = (
        random.multinomial(len(pairs), sizes / len(pairs), min(step, RESAMPLES - done))
        for done in range(0, RESAMPLES, step)
    )
    totals = np.concatenate([drawn @ kinds.astype(float) for drawn in draws])
    resampled = statistic(metric, totals.reshape(-1, *pairs.shape[1:])) @ [1, -1]
    observed = statistic(metric, pairs.sum(axis=0)) @ [1, -1]
    as_far = np.count_nonzero(np.abs(resampled - observed) >= abs(observed) - 1e-12)
    low, high = np.quantile(resampled, [ALPHA / 2, 1 - ALPHA / 2])
    # Resampling a few parts cannot show their spread: k coins all fall alike once in 2^(k-1).
    differing = int((system != baseline).any(axis=(1, 2)).sum())
    p = max((as_far + 1) / (RESAMPLES + 1), 0.5 ** max(differing - 1, 0))
    if 0.5 ** (len(pairs) - 1) >= ALPHA:  # no result on so few could be a finding
        low, high = _ANY_DIFFERENCE
    return Difference(*map(float, (observed, low, high, p)))


def confirmed(difference: Difference, check: Difference) -> Difference:
    """`difference`, only as sure as a second test of it. Needing both adds no false finding."""
    agrees = difference.value * check.value > 0
    return difference._replace(p=max(difference.p, check.p) if agrees else 1.0)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjustment, which keeps the chance of any false finding in a grid below ALPHA."""
    order = np.argsort(p_values, kind="stable")
    adjusted, remaining = np.empty(len(order)), np.arange(len(order), 0, -1)
    adjusted[order] = np.maximum.accumulate(np.array(p_values)[order] * remaining)
    return np.minimum(adjusted, 1).tolist()

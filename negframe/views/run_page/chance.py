"""Telling differences between shares of reviews from noise."""

import math

import numpy as np

from negframe.jit import Array

LEVEL = 0.05  # the chance of any false finding in one part of the page
MIN_REVIEWS = 10  # a share of fewer is shown, but nothing is concluded from it
MIN_GAP, MIN_RATIO = 0.02, 1.2  # in a large file, smaller differences are sure but do not matter
MIN_PRIOR, MAX_PRIOR = 5, 200


def excess_chance(hits: int, size: int, other_hits: int, other_size: int) -> float:
    """Of so many hits or more among `size`, if both sides were alike (Fisher's exact test)."""

    def log_choose(n: int, k: int) -> float:
        return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)

    both = hits + other_hits
    first = log_choose(size, hits) + log_choose(other_size, other_hits)
    first -= log_choose(size + other_size, both)
    k = np.arange(hits, min(size, both), dtype=float)
    steps = np.log((size - k) * (both - k) / ((k + 1) * (other_size - both + k + 1)))
    return math.exp(first) + float(np.exp(first + np.cumsum(steps)).sum())


def stands_out(hits: int, size: int, all_hits: int, all_size: int, tests: int) -> bool:
    """Whether a part's share is above that of the rest, allowing for all the `tests` made."""
    other_hits, other_size = all_hits - hits, all_size - size
    if min(size, other_size) < MIN_REVIEWS:
        return False
    share, other = hits / size, other_hits / other_size
    if share < max(other + MIN_GAP, other * MIN_RATIO):
        return False
    return excess_chance(hits, size, other_hits, other_size) < LEVEL / tests


def shrunk(hits: Array, sizes: Array) -> Array:
    """Each group's share, drawn towards that of all: the more, the smaller and more alike they are.

    It is the mean under a beta prior, whose strength is fitted by the method of moments.
    """
    total = sizes.sum()
    mean = hits.sum() / total
    noise = mean * (1 - mean)
    spread = (sizes * (hits / sizes - mean) ** 2).sum() - (len(sizes) - 1) * noise
    room = total - (sizes.astype(float) ** 2).sum() / total - (len(sizes) - 1)
    prior = np.clip(noise * room / spread - 1, MIN_PRIOR, MAX_PRIOR) if spread > 0 else MAX_PRIOR
    return (hits + prior * mean) / (sizes + prior)


def turning_point(hits: Array, sizes: Array, series: int) -> int | None:
    """The period from which the share differs most from before, if that is beyond chance."""
    all_hits, total = int(hits.sum()), int(sizes.sum())
    early_hits, early = hits.cumsum()[:-1], sizes.cumsum()[:-1]
    splits = np.flatnonzero((np.minimum(early, total - early) >= MIN_REVIEWS) & (sizes[1:] > 0))
    if not len(splits):
        return None
    early_hits, early = early_hits[splits], early[splits]
    gaps = np.abs(early_hits - early * (all_hits / total)) / np.sqrt(early * (1 - early / total))
    best = gaps.argmax()
    before = int(early_hits[best]), int(early[best])
    after = all_hits - before[0], total - before[1]
    tests = 2 * len(splits) * series
    is_sure = any(stands_out(*side, all_hits, total, tests) for side in (before, after))
    return int(splits[best]) + 1 if is_sure else None

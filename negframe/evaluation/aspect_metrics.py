"""Micro precision, recall and F1 of aspects. Each part counts only with the right polarity."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from negframe.engine.aspects import Aspect
from negframe.evaluation.aspect_gold import AspectGold, GoldAspect
from negframe.jit import Array

PARTS = ("topic", "target", "overlap")
TESTED = {"topic-f1": 0, "target-f1": 1}  # by their place in PARTS


class Sides(NamedTuple):
    """One text's (polarity, topic) pairs, or its (polarity, target) pairs."""

    wanted: set[tuple[str, Any]]
    found: set[tuple[str, Any]]


def aspect_matches(
    gold: AspectGold, predicted: Iterable[Sequence[Aspect]]
) -> Iterator[tuple[Sides, Sides]]:
    """For each text, its topics and its targets. A topic that the gold never uses is ignored."""
    known = {each.topic for aspects in gold.aspects for each in aspects} - {None}
    sides: tuple[Sequence[Aspect | GoldAspect], ...]
    for sides in zip(gold.aspects, predicted, strict=True):
        yield (
            Sides(*({(a.polarity, a.topic) for a in side if a.topic in known} for side in sides)),
            Sides(*({(a.polarity, a.target) for a in side if a.target} for side in sides)),
        )


def aspect_tallies(matched: Iterable[tuple[Sides, Sides]]) -> Array:
    """Texts × 3 × (topic, target), laid out like `metrics.tallies`."""
    counts = [[(len(w & f), len(f), len(w)) for w, f in parts] for parts in matched]
    return np.array(counts, np.int64).swapaxes(1, 2)


def _overlapped(these: set[tuple[str, Any]], those: set[tuple[str, Any]]) -> int:
    return sum(any(p == q and a < d and c < b for q, (c, d) in those) for p, (a, b) in these)


def aspect_scores(matched: Sequence[tuple[Sides, Sides]]) -> dict[str, float]:
    topics, targets = aspect_tallies(matched).sum(axis=0).T.tolist()
    near_found = sum(_overlapped(found, wanted) for _, (wanted, found) in matched)
    near_wanted = sum(_overlapped(wanted, found) for _, (wanted, found) in matched)
    rows = (topics[0], *topics), (targets[0], *targets), (near_found, near_wanted, *targets[1:])
    scores: dict[str, float] = {}
    for part, (right, recalled, found, wanted) in zip(PARTS, rows, strict=True):
        precision, recall = right / max(found, 1), recalled / max(wanted, 1)
        f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
        figures = {"precision": precision, "recall": recall, "f1": f1}
        scores |= {f"{part}_{name}": round(value, 4) for name, value in figures.items()}
    return scores | {"gold_topics": topics[2], "gold_targets": targets[2]}

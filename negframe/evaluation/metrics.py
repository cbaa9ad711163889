"""How good a set of predicted labels is."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.jit import Array

METRICS = ("accuracy", "macro-f1", "weighted-f1")
RIGHT, PREDICTED, ACTUAL = range(3)


def tallies(truth: Array, predicted: Array, classes: int, parts: Array) -> Array:
    """Parts × 3 × classes: how many texts of each part are RIGHT, PREDICTED and ACTUAL."""
    counts = np.zeros((parts.max() + 1, 3, classes), np.int64)
    np.add.at(counts[:, RIGHT], (parts, truth), truth == predicted)
    np.add.at(counts[:, PREDICTED], (parts, predicted), 1)
    np.add.at(counts[:, ACTUAL], (parts, truth), 1)
    return counts


def statistic(metric: str, counts: Array) -> Array:
    """A metric of many tallies at once, which resampling needs and scikit-learn cannot do."""
    right, predicted, actual = np.moveaxis(counts, -2, 0)
    total = np.maximum(actual.sum(axis=-1), 1)
    if metric == "accuracy":
        return right.sum(axis=-1) / total
    f1 = 2 * right / np.maximum(predicted + actual, 1)
    if metric == "weighted-f1":
        return (f1 * actual).sum(axis=-1) / total
    return f1.sum(axis=-1) / np.maximum(np.count_nonzero(actual, axis=-1), 1)


def label_scores(truth: Array, predicted: Array, names: Sequence[str]) -> dict[str, Any]:
    """Accuracy, precision, recall, F1 and the confusion matrix, whose rows are the true labels.

    Means are over the classes that some text truly has.
    `predicted` may have a row for each repeat of a cross-validation; counts are then their means.
    """
    from sklearn.metrics import precision_recall_fscore_support

    repeats, labels = len(np.atleast_2d(predicted)), np.arange(len(names))
    confusion = np.zeros((len(names), len(names)), np.int64)
    np.add.at(confusion, (np.tile(truth, repeats), predicted.ravel()), 1)
    # One weighted sample for each cell of the matrix gives the same figures, at once.
    cells = np.repeat(labels, len(labels)), np.tile(labels, len(labels))
    *by_class, support = precision_recall_fscore_support(
        *cells, labels=labels, average=None, sample_weight=confusion.ravel(), zero_division=0
    )
    figures = dict(zip(("precision", "recall", "f1"), by_class, strict=True))
    return {
        "texts": len(truth),
        "accuracy": float(np.trace(confusion) / confusion.sum()),
        "majority_baseline": float(support.max() / support.sum()),
        "macro": {key: float(values[support > 0].mean()) for key, values in figures.items()},
        "weighted": {
            key: float(np.average(values, weights=support)) for key, values in figures.items()
        },
        "classes": {
            name: {key: float(values[index]) for key, values in figures.items()}
            | {"support": int(support[index]) // repeats}
            for index, name in enumerate(names)
        },
        "labels": list(names),
        "confusion": (confusion / repeats if repeats > 1 else confusion).tolist(),
    }


def sign_accuracy(scores: Array, valences: Array) -> float | None:
    """How often a score has the sign of its label, neutral labels aside. A 0 is half right."""
    agreement = (np.sign(scores) * np.sign(valences))[valences != 0]
    return float((agreement.mean() + 1) / 2) if len(agreement) else None

"""Which texts train and which test. Every cell of a comparison gets the same splits."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from negframe.errors import NegframeError
from negframe.evaluation.metrics import tallies
from negframe.evaluation.significance import Difference, corrected_t_test, paired_bootstrap
from negframe.jit import Array
from negframe.learning.folds import assign_folds, text_key
from negframe.learning.protocols import Training

TRAINING_ONLY = -1


@dataclass(frozen=True)
class Protocol:
    fold_of: Array  # repeats × texts: the fold that tests each text, or TRAINING_ONLY
    training: Training
    description: str
    seen: Array  # by tested text: whether it is among the training texts too

    @property
    def tested(self) -> Array:
        return np.flatnonzero(self.fold_of[0] != TRAINING_ONLY)

    @property
    def folds(self) -> int:
        return int(self.fold_of.max()) + 1

    def splits(self) -> Iterator[tuple[int, Array, Array]]:
        """Each repeat's number with the training and test rows of each of its folds."""
        for repeat, fold_of in enumerate(self.fold_of):
            for fold in range(self.folds):
                yield repeat, np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)

    def difference(self, system: Array, baseline: Array, metric: str, rows: Array) -> Difference:
        """Between two systems' predictions (repeats × texts), on some of the tested `rows`."""
        truth = np.tile(self.training.labels[rows], len(self.fold_of))
        if self.folds == 1:
            parts = self.training.groups[rows]
        else:
            parts = self.fold_of[:, rows] + self.folds * np.arange(len(self.fold_of))[:, np.newaxis]
        _, parts = np.unique(parts.ravel(), return_inverse=True)
        classes = len(self.training.classes.names)
        first = tallies(truth, system[:, rows].ravel(), classes, parts)
        second = tallies(truth, baseline[:, rows].ravel(), classes, parts)
        if self.folds == 1 or len(first) == 1:
            return paired_bootstrap(first, second, metric, self.training.seed)
        return corrected_t_test(first, second, metric, self.folds)


def cross_validation(training: Training, folds: int, repeats: int) -> Protocol:
    if folds < 2 or repeats < 1:
        raise NegframeError("cross-validation needs 2 or more folds, and 1 or more repeats.")
    for label, name in enumerate(training.classes.names):
        if (size := len(np.unique(training.groups[training.labels == label]))) < folds:
            raise NegframeError(
                f"the label {name!r} has {size} distinct text(s) or group(s), fewer than the "
                f"{folds} folds. Lower --folds, or leave it out with --label-map {name}=skip."
            )
    fold_of = [
        assign_folds(training.labels, training.groups, folds, [training.seed, repeat])
        for repeat in range(repeats)
    ]
    description = f"{repeats} × {folds}-fold cross-validation, corrected t-test"
    protocol = Protocol(
        np.array(fold_of), training, description, np.zeros(len(training.labels), bool)
    )
    classes = len(training.classes.names)
    if any(len(np.unique(training.labels[train])) < classes for _, train, _ in protocol.splits()):
        raise NegframeError("the groups are too few to train each fold on every label.")
    return protocol


def _overlaps(training: Training, seen: Array, first_test: int) -> Iterator[str]:
    same_text, tests = int(seen.sum()), len(seen)
    if same_text:
        yield f"{same_text:,} of the {tests:,} test texts are in the training data too"
    is_related = np.isin(training.groups[first_test:], training.groups[:first_test])
    if same_group := int(is_related.sum()) - same_text:
        yield f"{same_group:,} of the {tests:,} test texts share a group with training texts"


def fixed_test(training: Training, texts: Sequence[str], first_test: int) -> Protocol:
    """The texts from `first_test` on are the test set."""
    labels, names = training.labels, training.classes.names
    if first_test == len(texts):
        raise NegframeError("the test data holds no record.")
    if len(strange := np.setdiff1d(labels[first_test:], labels[:first_test])):
        listed = ", ".join(repr(names[label]) for label in strange[:10])
        raise NegframeError(
            f"the test data has labels that the training data lacks: {listed}. "
            "Rename or skip them with --label-map."
        )
    known = set(map(text_key, texts[:first_test]))
    seen = np.array([text_key(text) in known for text in texts[first_test:]])
    notes = list(_overlaps(training, seen, first_test))
    for note in notes:
        logging.getLogger("negframe").warning("Warning: %s, which flatters every figure.", note)
    description = "; ".join(["fixed test set, paired bootstrap", *notes])
    fold_of = np.where(np.arange(len(texts)) < first_test, TRAINING_ONLY, 0)
    return Protocol(fold_of[np.newaxis], training, description, seen)

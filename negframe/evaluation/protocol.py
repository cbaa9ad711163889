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
from negframe.plugins.protocols import Training

TRAINING_ONLY = -1


@dataclass(frozen=True)
class Protocol:
    fold_of: Array  # repeats × texts: the fold that tests each text, or TRAINING_ONLY
    training: Training
    description: str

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
        first, second = (
            tallies(truth, p[:, rows].ravel(), classes, parts) for p in (system, baseline)
        )
        if self.folds == 1 or len(first) == 1:
            return paired_bootstrap(first, second, metric, self.training.seed)
        return corrected_t_test(first, second, metric, self.folds)


def cross_validation(training: Training, folds: int, repeats: int) -> Protocol:
    if folds < 2 or repeats < 1:
        raise NegframeError("cross-validation needs 2 or more folds, and 1 or more repeats.")
    for label, name in enumerate(training.classes.names):
        if (size := len(np.unique(training.groups[training.labels == label]))) < folds:
            raise NegframeError(
                f"the label {name!r} has {size} distinct text(s) or group(s), fewer than the {folds} "
                f"folds. Lower --folds, or leave it out with --label-map {name}=skip."
            )
    fold_of = [
        assign_folds(training.labels, training.groups, folds, [training.seed, repeat])
        for repeat in range(repeats)
    ]
    protocol = Protocol(
        np.array(fold_of), training, f"{repeats} × {folds}-fold cross-validation, corrected t-test"
    )
    for _, train, test in protocol.splits():
        if not len(test) or len(np.unique(training.labels[train])) < len(training.classes.names):
            raise NegframeError(
                "the groups are too few to give each fold every label; lower --folds."
            )
    return protocol


def fixed_test(training: Training, texts: Sequence[str], first_test: int) -> Protocol:
    """The texts from `first_test` on are the test set."""
    labels, names = training.labels, training.classes.names
    if strange := sorted(set(labels[first_test:].tolist()) - set(labels[:first_test].tolist())):
        raise NegframeError(
            f"the test data has labels that the training data lacks: "
            f"{', '.join(repr(names[label]) for label in strange)}. Rename or skip them with --label-map."
        )
    known = set(map(text_key, texts[:first_test]))
    description = "fixed test set, paired bootstrap"
    if overlap := sum(text_key(text) in known for text in texts[first_test:]):
        note = f"{overlap:,} of the {len(texts) - first_test:,} test texts are in the training data too"
        logging.getLogger("negframe").warning("Warning: %s, which flatters every figure.", note)
        description += f"; {note}"
    fold_of = np.where(np.arange(len(texts)) < first_test, TRAINING_ONLY, 0)
    return Protocol(fold_of[np.newaxis], training, description)

"""Training a model, and estimating how often it will be right."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.learning.classes import label_numbers, order_classes, refuse_single_class
from negframe.learning.corpus import Corpus
from negframe.learning.fingerprint import fingerprint
from negframe.learning.folds import related, trial_splits
from negframe.learning.model import Fitted, Model, silent_label, silent_texts
from negframe.learning.protocols import Training
from negframe.learning.recipe import Recipe
from negframe.learning.scales import NO_HINTS, ScaleHints
from negframe.learning.tasks import Progress, run_tasks

TRIED_TEXTS = 100


class Estimate(NamedTuple):
    """Accuracy on texts that were held out in turn."""

    accuracy: float
    texts: int


def training_facts(
    language: Language,
    texts: Sequence[str],
    labels: Sequence[str],
    groups: Sequence[str] | None,
    seed: int,
    hints: ScaleHints = NO_HINTS,
) -> Training:
    if seed < 0:
        raise NegframeError(f"the seed must be 0 or more, not {seed}.")
    refuse_single_class(labels)
    classes = order_classes(labels, language, hints)
    if classes.valences and len(classes.names) > 3 and all(map(str.isdigit, classes.names)):
        sides = (("skip", "positive", "negative")[int(np.sign(v))] for v in classes.valences)
        logging.getLogger("negframe").info(
            "The labels look like ratings, and each is a class of its own. For polarity, give "
            "--label-map %s or the like.",
            ",".join(f"{name}={side}" for name, side in zip(classes.names, sides, strict=True)),
        )
    return Training(label_numbers(labels, classes), classes, related(texts, groups), seed)


def fit_and_estimate(
    untrained: Pipeline, recipe: Recipe, texts: Sequence[str], training: Training,
    folds: int = 0, jobs: int = 1, progress: Progress = lambda share: None,
) -> tuple[Pipeline, Estimate | None]:  # fmt: skip
    """The pipeline with a trained model and, given `folds`, its cross-validated accuracy."""
    language = untrained.language
    corpus = Corpus(language, texts, training)
    counted = corpus.count([recipe], untrained)
    silent = silent_texts(untrained, corpus.tokens)
    del corpus  # its tokens are the bulk of the memory

    def fit_all() -> Fitted:
        rows = np.arange(len(texts))
        fitted = next(counted.fit([recipe], rows))
        # Scores that cannot be used are refused now, and not after the model is saved.
        counted.labels(recipe, fitted, rows[:: 1 + len(rows) // TRIED_TEXTS])
        return fitted

    def judged(known: Array, test: Array) -> Array:
        names = np.array(training.classes.names)
        [predicted] = counted.predict([recipe], known, test)
        given = np.where(np.isin(test, silent), silent_label(training.classes), names[predicted])
        return given == names[training.labels[test]]

    splits = trial_splits(training.labels, training.groups, folds, training.seed) if folds else ()
    tasks: list[Callable[[], Any]] = [fit_all, *(partial(judged, *split) for split in splits)]
    fitted, *by_fold = run_tasks(tasks, jobs, progress)
    right = np.concatenate([[], *by_fold])
    estimate = Estimate(float(right.mean()), len(right)) if len(right) else None
    model = Model(
        language, recipe, training.classes, counted.vocabulary, fitted, fingerprint(texts)
    )
    return replace(untrained, predictor=model), estimate

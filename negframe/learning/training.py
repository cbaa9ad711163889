"""Training a model, and estimating how often it will be right."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from negframe.analyzer import Analyzer, as_texts
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.language import Language
from negframe.learning.classes import label_numbers, learnable_classes
from negframe.learning.corpus import Corpus
from negframe.learning.folds import related, trial_splits
from negframe.learning.model import Fitted, Model
from negframe.learning.recipe import Options, Recipe
from negframe.learning.tasks import Progress, run_tasks
from negframe.loading import PathLike, load_language
from negframe.plugins.protocols import Training
from negframe.plugins.registry import Registry
from negframe.tables.batch import as_string
from negframe.tables.labels import label_key


class Estimate(NamedTuple):
    """Accuracy on texts that were held out in turn."""

    accuracy: float
    texts: int


def _name(value: Any) -> str:
    value = value.item() if isinstance(value, np.generic) else value
    if (value == value) is not True:  # NaN, or pandas' NA
        return ""
    is_whole = isinstance(value, float) and value.is_integer()
    return as_string(int(value) if is_whole else value).strip()


def as_names(column: Iterable[Any], texts: Sequence[str], what: str) -> list[str]:
    """A column of labels or groups as strings; a missing value becomes an empty one."""
    if isinstance(column, str | bytes) or getattr(column, "ndim", 1) != 1:
        raise NegframeError(f"expected one column or list of {what}.")
    values = column.to_pylist() if hasattr(column, "to_pylist") else column
    names = [_name(value) for value in values]
    if len(names) != len(texts):
        raise NegframeError(f"there are {len(texts):,} texts but {len(names):,} {what}.")
    return names


def as_labels(labels: Iterable[Any], texts: Sequence[str]) -> list[str]:
    names = as_names(labels, texts, "labels")
    if missing := [str(row) for row, name in enumerate(names) if not name]:
        raise NegframeError(
            f"these rows, counted from 0, have no label: {', '.join(missing[:10])}."
        )
    spellings: dict[str, str] = {}
    same = {
        name: spellings.setdefault(label_key(name), name)
        for name, _ in Counter(names).most_common()
    }
    return [same[name] for name in names]


def training_facts(
    language: Language,
    texts: Sequence[str],
    labels: Sequence[str],
    groups: Sequence[str] | None,
    seed: int,
) -> Training:
    if seed < 0:
        raise NegframeError(f"the seed must be 0 or more, not {seed}.")
    classes = learnable_classes(labels, language)
    if len(classes.names) > 3 and all(name.isdigit() for name in classes.names):
        logging.getLogger("negframe").info(
            "The labels look like ratings, and each is a class of its own. For polarity, give "
            "--label-map 1=negative,2=negative,3=skip,4=positive,5=positive or the like."
        )
    return Training(label_numbers(labels, classes), classes, related(texts, groups), seed)


def fit_and_estimate(
    language: Language, recipe: Recipe, texts: Sequence[str], training: Training,
    folds: int = 0, jobs: int = 1, progress: Progress = lambda share: None,
) -> tuple[Analyzer, Estimate | None]:  # fmt: skip
    """A trained analyzer and, given `folds` and enough texts, its cross-validated accuracy."""
    strategy = language.strategy(recipe.specs.scope)
    corpus = Corpus(language, texts, training)
    counted = corpus.count([recipe], strategy.find(corpus.tokens))
    del corpus  # its tokens are the bulk of the memory

    def fit_all() -> Fitted:
        return next(counted.fit([recipe], np.arange(len(texts))))

    def judged(known: Array, test: Array) -> Array:
        return counted.predict([recipe], known, test)[0] == training.labels[test]

    splits = trial_splits(training.labels, training.groups, folds, training.seed) if folds else ()
    tasks: list[Callable[[], Any]] = [fit_all, *(partial(judged, *split) for split in splits)]
    fitted, *by_fold = run_tasks(tasks, jobs, progress)
    right = np.concatenate([[], *by_fold])
    estimate = Estimate(float(right.mean()), len(right)) if len(right) else None
    model = Model(language, recipe, training.classes, counted.vocabulary, fitted)
    return Analyzer(language, recipe.specs.scope, strategy, model), estimate


def train(
    lang: PathLike,
    texts: Iterable[Any],
    labels: Iterable[Any],
    *,
    preset: str | None = None,
    scope: PathLike | None = None,
    stemmer: str | None = None,
    features: str | None = None,
    weights: str | None = None,
    classifier: str | None = None,
    lexicon: PathLike | Iterable[PathLike] | None = None,
    seed: int = 0,
    registry: Registry | None = None,
) -> Analyzer:
    """An analyzer trained on labelled texts. Its `save` writes a model file."""
    language = load_language(lang, lexicon, registry)
    options = Options(os.fspath(scope) if scope else None, stemmer, features, weights, classifier)
    recipe = Recipe.of(language, options, preset)
    strings = as_texts(texts)
    training = training_facts(language, strings, as_labels(labels, strings), None, seed)
    return fit_and_estimate(language, recipe, strings, training)[0]

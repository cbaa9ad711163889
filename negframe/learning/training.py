"""Training a model, and estimating how often it will be right."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from negframe.analyzer import Analyzer, as_texts
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.language import Language
from negframe.learning.classes import label_numbers, learnable_classes
from negframe.learning.corpus import Corpus
from negframe.learning.folds import related, trial_splits
from negframe.learning.model import Model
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


def as_labels(labels: Iterable[Any], texts: Sequence[str]) -> list[str]:
    values = labels.to_pylist() if hasattr(labels, "to_pylist") else labels
    names = [as_string(label).strip() for label in values]
    if len(names) != len(texts):
        raise NegframeError(f"there are {len(texts):,} texts but {len(names):,} labels.")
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
    """A trained analyzer and, if there are `folds` and enough texts, its cross-validated accuracy."""
    strategy = language.strategy(recipe.specs.scope)
    corpus = Corpus(language, texts, training)
    counted = corpus.count([recipe], strategy.find(corpus.tokens))
    del corpus
    [fitted] = counted.fit([recipe], np.arange(len(texts)))
    model = Model(language, recipe, training.classes, counted.vocabulary, fitted)

    def judged(known: Array, test: Array) -> list[bool]:
        return (counted.predict([recipe], known, test)[0] == training.labels[test]).tolist()

    splits = trial_splits(training.labels, training.groups, folds, training.seed) if folds else ()
    tasks = [partial(judged, *split) for split in splits]
    right = list(chain.from_iterable(run_tasks(tasks, jobs, progress)))
    estimate = Estimate(float(np.mean(right)), len(right)) if right else None
    return Analyzer(language, recipe.specs.scope, strategy, model), estimate


def train(
    lang: PathLike,
    texts: Iterable[Any],
    labels: Iterable[Any],
    *,
    preset: str | None = None,
    scope: str | None = None,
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
    recipe = Recipe.of(language, Options(scope, stemmer, features, weights, classifier), preset)
    strings = as_texts(texts)
    training = training_facts(language, strings, as_labels(labels, strings), None, seed)
    return fit_and_estimate(language, recipe, strings, training)[0]

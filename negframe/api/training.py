"""`negframe.train`."""

import os
from collections.abc import Iterable
from typing import Any

from negframe.api.analyzer import Analyzer
from negframe.api.columns import as_labels, as_texts, column_name
from negframe.learning.recipe import Options
from negframe.learning.scales import ScaleHints
from negframe.learning.training import fit_and_estimate, training_facts
from negframe.plugins.recipes import choose_recipe, refuse_idle_choices
from negframe.plugins.registry import Registry
from negframe.toolkit import Lexicons, PathLike, Toolkit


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
    lexicon: Lexicons = None,
    scale: str | None = None,
    seed: int = 0,
    registry: Registry | None = None,
) -> Analyzer:
    """An analyzer trained on labelled texts. Its `save` writes a model file."""
    toolkit = Toolkit.load(lang, lexicon, registry)
    options = Options(os.fspath(scope) if scope else None, stemmer, features, weights, classifier)
    recipe = choose_recipe(*toolkit, options, preset)
    refuse_idle_choices([recipe], vars(options) | {"lexicon": lexicon})
    strings = as_texts(texts)
    names, hints = as_labels(labels, strings), ScaleHints(column_name(labels), scale)
    training = training_facts(toolkit.language, strings, names, None, seed, hints)
    pipeline, _ = fit_and_estimate(toolkit.pipeline(recipe.specs.scope), recipe, strings, training)
    return Analyzer(pipeline, toolkit.registry)

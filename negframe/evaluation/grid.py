"""A grid of recipes, and their predictions with all shared work done once."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from threading import Lock

import numpy as np

from negframe.engine.pipeline import Pipeline
from negframe.jit import Array
from negframe.learning.corpus import Corpus, Counted
from negframe.learning.recipe import Options, Recipe, Specs
from negframe.learning.tasks import Progress, run_tasks
from negframe.plugins.recipes import Mismatch, choose_recipe
from negframe.toolkit import Toolkit

# Quick, and with no word pairs it can tell what is negated only through the strategy.
SINGLE_WORDS = Options(features="terms:stop_words=keep", weights="counts", classifier="naive-bayes")

Split = tuple[int, Array, Array]  # the repeat, training rows, test rows


def recipes_of(
    toolkit: Toolkit, choices: Mapping[str, Sequence[str]], preset: str | None
) -> list[Recipe]:
    """Every sensible combination, with the strategy varying fastest."""
    order = [*Specs._fields[1:], "scope"]
    recipes, refusals = {}, []
    for values in product(*(choices.get(key) or [""] for key in order)):
        options = Options(**dict(zip(order, values, strict=True)))
        try:
            recipe = choose_recipe(*toolkit, options, preset, SINGLE_WORDS)
            recipes[recipe.specs] = recipe
        except Mismatch as refusal:
            refusals.append(str(refusal))
    if not recipes:
        raise Mismatch(refusals[0])
    for reason in dict.fromkeys(refusals):
        logging.getLogger("negframe").warning("Left out of the grid: %s", reason)
    return list(recipes.values())


def predict_grid(
    corpus: Corpus,
    recipes: Sequence[Recipe],
    pipelines: Mapping[str, Pipeline],
    splits: Iterable[Split],
    jobs: int = 1,
    progress: Progress = lambda share: None,
) -> dict[Specs, Array]:
    """Each recipe's predicted classes, as repeats × texts, with -1 where a text was not tested."""
    splits = list(splits)
    shape = splits[-1][0] + 1, len(corpus.tokens.texts)
    predictions = {recipe.specs: np.full(shape, -1, np.int16) for recipe in recipes}
    sharing: defaultdict[tuple[object, ...], list[Recipe]] = defaultdict(list)
    for recipe in recipes:
        specs = recipe.specs
        sharing[specs.scope, specs.stemmer, specs.features, recipe.mirrors].append(recipe)
    blocks, lock = list(sharing.values()), Lock()

    @lru_cache(maxsize=2)  # tasks run in order, so only the latest counts are needed again
    def counted(block: int) -> Counted:
        return corpus.count(blocks[block], pipelines[blocks[block][0].specs.scope])

    def run(block: int, repeat: int, train: Array, test: Array) -> None:
        with lock:
            counts = counted(block)
        by_recipe = counts.predict(blocks[block], train, test)
        for recipe, predicted in zip(blocks[block], by_recipe, strict=True):
            predictions[recipe.specs][repeat, test] = predicted

    tasks = [partial(run, block, *split) for block in range(len(blocks)) for split in splits]
    run_tasks(tasks, jobs, progress)
    return predictions

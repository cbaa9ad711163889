"""Comparing strategies on labelled texts, or on gold scopes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError, unknown
from negframe.evaluation.gold import Gold
from negframe.evaluation.grid import predict_grid, recipes_of
from negframe.evaluation.metrics import METRICS, label_scores
from negframe.evaluation.outcome import Cell, Change, Comparison
from negframe.evaluation.protocol import Protocol, cross_validation, fixed_test
from negframe.evaluation.scope_metrics import PARTS, matches, scope_scores, scope_tallies, scopes_of
from negframe.evaluation.signature import signature, signed_scope
from negframe.evaluation.significance import paired_bootstrap
from negframe.jit import Array
from negframe.learning.classes import refuse_single_class
from negframe.learning.corpus import Corpus
from negframe.learning.folds import group_numbers
from negframe.learning.recipe import Recipe, Specs
from negframe.learning.scales import ScaleHints
from negframe.learning.tasks import Progress
from negframe.learning.training import training_facts
from negframe.packs.schema import NEGATED
from negframe.plugins.recipes import refuse_idle_choices
from negframe.tables import Labelled
from negframe.tables.labels import label_key
from negframe.toolkit import Toolkit

NO_NEGATION = "none"
FOLDS, REPEATS = 5, 3  # more repeats make the corrected t-test a little too bold
EXAMPLES = 3
Scored = tuple[dict[str, Any], Array]  # all figures, and each text's tallies for the tested one


def _recipes(
    toolkit: Toolkit, choices: Mapping[str, Sequence[str]], preset: str | None
) -> list[Recipe]:
    """The grid, with each set-up's baseline first."""
    scopes = list(dict.fromkeys(choices.get("scope") or map(str, toolkit.language.settings.scopes)))
    if NO_NEGATION in scopes or all(len(set(specs)) <= 1 for specs in choices.values()):
        scopes = [NO_NEGATION, *(scope for scope in scopes if scope != NO_NEGATION)]
    recipes = recipes_of(toolkit, {**choices, "scope": scopes}, preset)
    if len(recipes) < 2:
        refuse_idle_choices(recipes, choices)  # the likelier cause, if there is one
        raise NegframeError("there is only one system to compare; give another --scope.")
    return recipes


def _names(grid: Sequence[Specs]) -> dict[Specs, str]:
    """Each cell's name: the fewest of its settings that tell it from the others."""
    keys = ["classifier", "weights", "features", "stemmer", "scope"]
    for key in keys[::-1]:
        rest = [other for other in keys if other != key]
        if len({tuple(getattr(specs, other) for other in rest) for specs in grid}) == len(grid):
            keys = rest
    return {specs: " / ".join(getattr(specs, key) for key in keys) for specs in grid}


def _cell(
    name: str, specs: Specs, predicted: Array, protocol: Protocol, metric: str, negated: Array
) -> Cell:
    truth, names = protocol.training.labels, protocol.training.classes.names
    scores = label_scores(truth[protocol.tested], predicted[:, protocol.tested], names)
    value = scores[metric] if metric == "accuracy" else scores[metric.removesuffix("-f1")]["f1"]
    cell = Cell(name, specs._asdict(), value, scores)
    if len(negated):
        cell.with_negation = label_scores(truth[negated], predicted[:, negated], names)
    return cell


def _add_changes(
    cell: Cell,
    system: Array,
    baseline: Array,
    protocol: Protocol,
    texts: Sequence[str],
    pipeline: Pipeline,
) -> None:
    """Count the first repeat's mended and broken texts, and keep the shortest of each to show."""
    rows, truth, names = protocol.tested, protocol.training.labels, protocol.training.classes.names
    right, was_right = (predicted[0, rows] == truth[rows] for predicted in (system, baseline))
    mended, broke = rows[right & ~was_right].tolist(), rows[~right & was_right].tolist()
    cell.mended, cell.broke = len(mended), len(broke)
    for kind, changed in (("mended", mended), ("broke", broke)):
        shortest = sorted(changed, key=lambda row: len(texts[row]))[: 10 * EXAMPLES]
        found = pipeline.analyze([texts[row] for row in shortest]).negations
        changes = [
            Change(texts[row], negations, *(names[c[row]] for c in (truth, baseline[0], system[0])))
            for row, negations in zip(shortest, found, strict=True)
        ]
        cell.examples[kind] = sorted(changes, key=lambda change: not change.negations)[:EXAMPLES]


def _prediction_columns(
    protocol: Protocol, texts: Sequence[str], predictions: Mapping[str, Array]
) -> dict[str, Sequence[Any]]:
    rows, repeats = protocol.tested, len(protocol.fold_of)
    names = np.array(protocol.training.classes.names, object)
    return {
        "record": np.tile(rows - rows[0] + 1, repeats).tolist(),
        "repeat": np.repeat(np.arange(repeats) + 1, len(rows)).tolist(),
        "fold": (protocol.fold_of[:, rows].ravel() + 1).tolist(),
        "label": np.tile(names[protocol.training.labels[rows]], repeats).tolist(),
        **{name: names[classes[:, rows].ravel()].tolist() for name, classes in predictions.items()},
        "text": [texts[row] for row in rows] * repeats,
    }


def _protocol(
    language: Language, data: Labelled, test: Labelled | None, folds: int, repeats: int, seed: int,
    scale: str | None,
) -> tuple[Protocol, list[str]]:  # fmt: skip
    hints = ScaleHints(data.column, scale)
    if test is None:
        training = training_facts(language, data.texts, data.labels, data.groups, seed, hints)
        return cross_validation(training, folds, repeats), data.texts
    refuse_single_class(data.labels)
    spellings = {label_key(name): name for name in set(data.labels)}
    labels = data.labels + [spellings.get(label_key(label), label) for label in test.labels]
    texts, groups = data.texts + test.texts, None
    if data.groups:
        groups = data.groups + (test.groups or [""] * len(test.texts))
    training = training_facts(language, texts, labels, groups, seed, hints)
    return fixed_test(training, texts, len(data.texts)), texts


def _signed_settings(grid: Iterable[Specs], pipelines: Mapping[str, Pipeline]) -> dict[str, str]:
    signed = (s._replace(scope=signed_scope(pipelines[s.scope])) for s in grid)
    columns = zip(Specs._fields, zip(*signed, strict=True), strict=True)
    return {key: "+".join(dict.fromkeys(specs)) for key, specs in columns}


def compare_labels(
    toolkit: Toolkit, data: Labelled, test: Labelled | None, choices: Mapping[str, Sequence[str]],
    *, preset: str | None, metric: str, folds: int, repeats: int, seed: int, jobs: int,
    progress: Progress = lambda share: None, has_lexicon: bool = False, scale: str | None = None,
) -> Comparison:  # fmt: skip
    if metric not in METRICS:
        raise NegframeError(unknown("metric", metric, METRICS))
    language, recipes = toolkit.language, _recipes(toolkit, choices, preset)
    refuse_idle_choices(recipes, {**choices, "lexicon": has_lexicon})
    scopes = list(dict.fromkeys(recipe.specs.scope for recipe in recipes))
    pipelines = {scope: toolkit.pipeline(scope) for scope in scopes}
    protocol, texts = _protocol(language, data, test, folds, repeats, seed, scale)
    corpus = Corpus(language, texts, protocol.training)
    predictions = predict_grid(corpus, recipes, pipelines, protocol.splits(), jobs, progress)

    # One subset for all cells: the texts in which the pack's default strategy finds a negation.
    default = language.rules(language.settings.default_scope).find(corpus.tokens)
    negated = np.intersect1d(default.rows["text"], protocol.tested)
    names, cells = _names(list(predictions)), []
    for specs, predicted in predictions.items():
        cells.append(cell := _cell(names[specs], specs, predicted, protocol, metric, negated))
        base = specs._replace(scope=scopes[0]) if len(scopes) > 1 else recipes[0].specs
        if base != specs:
            pair = predicted, predictions[base]
            cell.baseline = names[base]
            cell.difference = protocol.difference(*pair, metric, protocol.tested)
            if len(negated):
                cell.difference_with_negation = protocol.difference(*pair, metric, negated)
            _add_changes(cell, *pair, protocol, texts, pipelines[specs.scope])
    settings = _signed_settings(predictions, pipelines)
    split = "test" if test else f"{repeats}x{folds}"
    parts = [data, test] if test else [data]
    read = [cells for part in parts for cells in (part.texts, part.labels, part.groups) if cells]
    if scale is not None:
        settings["scale"] = scale
    return Comparison(
        metric,
        protocol.description,
        cells,
        signature(language.pack, read, **settings, split=split, metric=metric, seed=seed),
        _prediction_columns(protocol, texts, {names[s]: p for s, p in predictions.items()}),
    )


def against_default(language: Language, scopes: Sequence[str]) -> Sequence[str]:
    """The first is the baseline; by default, the pack's own."""
    default = str(language.settings.default_scope)
    if not scopes:
        return [default, *(str(name) for name in language.settings.scopes if name != NO_NEGATION)]
    if len(set(scopes)) == 1:
        return [NO_NEGATION if scopes[0] == default else default, *scopes]
    return scopes


def compare_scopes(
    toolkit: Toolkit, gold: Gold, scopes: Sequence[str], seed: int, jobs: int,
    groups: Sequence[str] | None = None, kind: str = NEGATED,
) -> Comparison:  # fmt: skip
    """Strategies against the gold scopes of negation, or of another operator."""
    settings, name = toolkit.language.settings, "negations"
    if kind != NEGATED:
        name, default = f"scopes of {kind}", str(settings.default_scope)
        if not set(scopes) - {default}:  # the rest would give the default's scopes
            changing = (str(n) for n, s in settings.scopes.items() if kind in s.operators)
            scopes = list(dict.fromkeys([default, *changing]))
        if set(scopes) == {default}:
            raise NegframeError(
                f"no strategy of this pack changes {kind!r}; name a learned tagger with --scope."
            )

    def score(pipeline: Pipeline) -> Scored:
        tallied = scope_tallies(matches(gold, scopes_of(pipeline, gold.texts, kind, jobs)))
        return scope_scores(tallied), tallied[..., [PARTS.index("scope")]]

    scopes = against_default(toolkit.language, scopes)
    return compare_on_gold(toolkit, name, gold, scopes, "scope-f1", score, seed, groups)


def compare_on_gold(
    toolkit: Toolkit, kind: str, gold: Sequence[Any], scopes: Sequence[str], metric: str,
    score: Callable[[Pipeline], Scored], seed: int, groups: Sequence[str] | None,
) -> Comparison:  # fmt: skip
    """Each of `scopes` against the first. `gold` is the texts, and what is marked in each."""
    pipelines = {scope: toolkit.pipeline(scope) for scope in scopes}
    parts = group_numbers(groups or [""] * len(gold[0]))
    cells, counts = [], []
    for scope, pipeline in pipelines.items():
        scores, tallied = score(pipeline)
        cells.append(
            cell := Cell(scope, {"scope": scope}, scores["_".join(metric.rsplit("-", 1))], scores)
        )
        counts.append(np.zeros((parts.max() + 1, 3, 1), np.int64))
        np.add.at(counts[-1], parts, tallied)
        if scope != scopes[0]:
            cell.baseline = scopes[0]
            cell.difference = paired_bootstrap(counts[-1], counts[0], "macro-f1", seed)
    listed, read = (
        "+".join(map(signed_scope, pipelines.values())),
        [*gold, groups] if groups else gold,
    )
    signed = signature(toolkit.language.pack, read, scope=listed, seed=seed)
    resampled = f" of {parts.max() + 1:,} groups" if groups else ""
    return Comparison(metric, f"gold {kind}, paired bootstrap{resampled}", cells, signed)

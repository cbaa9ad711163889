"""Comparing strategies on labelled texts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError, unknown
from negframe.evaluation.grid import recipes_of
from negframe.evaluation.metrics import METRICS, label_scores
from negframe.evaluation.outcome import Cell, Change, Comparison
from negframe.evaluation.protocol import Protocol, cross_validation, fixed_test
from negframe.evaluation.signature import signature, signed_scope
from negframe.evaluation.significance import Difference
from negframe.evaluation.systems import (
    System,
    is_untrained,
    refuse_unlike_tasks,
    run_systems,
    shares_a_sign,
)
from negframe.jit import Array
from negframe.learning.classes import refuse_single_class
from negframe.learning.classifiers import Untrained
from negframe.learning.corpus import Corpus
from negframe.learning.protocols import Classes
from negframe.learning.recipe import PLUGINS, Recipe, Specs
from negframe.learning.scales import ScaleHints
from negframe.learning.tasks import Progress
from negframe.learning.training import training_facts
from negframe.plugins.recipes import refuse_idle_choices
from negframe.tables import Labelled
from negframe.tables.labels import label_key
from negframe.toolkit import Toolkit

NO_NEGATION = "none"
FOLDS, REPEATS = 5, 3  # more repeats make the corrected t-test a little too bold
EXAMPLES = 3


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


def _untrained_beside(
    toolkit: Toolkit, scopes: Sequence[str], classes: Classes, notes: list[str]
) -> list[Recipe]:
    """The pack's own scorer under each strategy, if it has anything to say about these labels."""
    if not toolkit.language.compiled.weights[:, 0].any():
        notes.append("untrained is left out, as the pack has no lexicon.")
    elif classes.valences is None:
        notes.append(
            "untrained is left out, as it cannot tell what the labels mean; "
            "--label-map can rename them positive, negative or neutral."
        )
    else:
        return recipes_of(toolkit, {"scope": scopes, "classifier": [Untrained.name]}, None)
    return []


def _notes_on_untrained(language: Language, classes: Classes) -> list[str]:
    notes = ["untrained is scored as in evaluate: it may say neutral, whatever the labels are."]
    if shares_a_sign(classes):
        notes.append(
            "It is scored on each label's polarity, and not on the label itself, "
            "so do not set its figures against a trained classifier's."
        )
    if language.compiled.fitted.any():
        notes.append("Its p must also hold without the pack's fitted weights.")
    return [" ".join(notes)]


def _figure(scores: Mapping[str, Any], metric: str) -> float:
    return float(
        scores[metric] if metric == "accuracy" else scores[metric.removesuffix("-f1")]["f1"]
    )


def _notes_on_folds(cells: Sequence[Cell], metric: str) -> list[str]:
    """Where subtracting one row from another would not give the difference that is shown."""
    by_name, gaps = {cell.name: cell for cell in cells}, []
    for cell in cells:
        base = by_name[cell.baseline or cell.name]
        for found, ours, theirs in (
            (cell.difference, cell.scores, base.scores),
            (cell.difference_with_negation, cell.with_negation, base.with_negation),
        ):
            if found and ours and theirs:
                gaps.append(_figure(ours, metric) - _figure(theirs, metric) - found.value)
    note = "A difference is the mean over the folds, so it is not quite the gap between two rows."
    return [note] * any(abs(gap) >= 0.0005 for gap in gaps)


def _cell(name: str, specs: Specs, system: System, metric: str, negated: Array) -> Cell:
    truth, predicted, rows = system.truth, system.predicted, system.protocol.tested
    scores = label_scores(truth[rows], predicted[:, rows], system.names)
    value = _figure(scores, metric)
    cell = Cell(name, specs._asdict(), value, scores, seen_in_training=system.exposure.seen_count)
    if len(negated):
        cell.with_negation = label_scores(truth[negated], predicted[:, negated], system.names)
    return cell


def _add_tests(cell: Cell, system: System, baseline: System, metric: str, negated: Array) -> None:
    rows = system.protocol.tested

    def on(chosen: Array) -> Difference:
        return system.difference(baseline, metric, rows[chosen])

    cell.judge(on(np.arange(len(rows))), (system.exposure, baseline.exposure), on)
    if len(negated):
        found = system.difference(baseline, metric, negated)
        cell.difference_with_negation = found._replace(p=1.0) if cell.is_withheld else found


def _add_changes(
    cell: Cell, system: System, baseline: System, texts: Sequence[str], pipeline: Pipeline
) -> None:
    """Count the first repeat's mended and broken texts, and keep the shortest of each to show."""
    rows = system.protocol.tested
    labels = system.truth, baseline.predicted[0], system.predicted[0]
    was_right, right = (predicted[rows] == system.truth[rows] for predicted in labels[1:])
    mended, broke = rows[right & ~was_right].tolist(), rows[~right & was_right].tolist()
    cell.mended, cell.broke = len(mended), len(broke)
    for kind, changed in (("mended", mended), ("broke", broke)):
        shortest = sorted(changed, key=lambda row: len(texts[row]))[: 10 * EXAMPLES]
        found = pipeline.analyze([texts[row] for row in shortest]).negations
        changes = [
            Change(texts[row], negations, *(system.names[own[row]] for own in labels))
            for row, negations in zip(shortest, found, strict=True)
        ]
        cell.examples[kind] = sorted(changes, key=lambda change: not change.negations)[:EXAMPLES]


def _prediction_columns(
    protocol: Protocol, texts: Sequence[str], systems: Mapping[str, System]
) -> dict[str, Sequence[Any]]:
    rows, repeats = protocol.tested, len(protocol.fold_of)
    names = np.array(protocol.training.classes.names, object)
    return {
        "record": np.tile(rows - rows[0] + 1, repeats).tolist(),
        "repeat": np.repeat(np.arange(repeats) + 1, len(rows)).tolist(),
        "fold": (protocol.fold_of[:, rows].ravel() + 1).tolist(),
        "label": np.tile(names[protocol.training.labels[rows]], repeats).tolist(),
        **{
            name: np.array(system.names, object)[system.predicted[:, rows].ravel()].tolist()
            for name, system in systems.items()
        },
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
    scopes = list(dict.fromkeys(recipe.specs.scope for recipe in recipes))
    pipelines = {scope: toolkit.pipeline(scope) for scope in scopes}
    protocol, texts = _protocol(language, data, test, folds, repeats, seed, scale)
    classes, notes = protocol.training.classes, list[str]()
    names = _names([recipe.specs for recipe in recipes])
    if not preset and not any(choices.get(option) for option in PLUGINS):
        # The trained systems keep their plain names, which programs look up.
        recipes += _untrained_beside(toolkit, scopes, classes, notes)
    titles = _names([recipe.specs for recipe in recipes])
    names = titles | names
    refuse_idle_choices(recipes, {**choices, "lexicon": has_lexicon})
    if any(map(is_untrained, recipes)):
        notes += _notes_on_untrained(language, classes)
    for recipe in recipes if len(scopes) == 1 else ():
        refuse_unlike_tasks(recipe, recipes[0], classes)
    corpus = Corpus(language, texts, protocol.training)
    systems = run_systems(corpus, recipes, pipelines, protocol, jobs, progress)

    # One subset for all cells: the texts in which the pack's default strategy finds a negation.
    default = language.rules(language.settings.default_scope).find(corpus.tokens)
    negated, cells = np.intersect1d(default.rows["text"], protocol.tested), []
    description = protocol.description
    for specs, system in systems.items():
        cells.append(cell := _cell(names[specs], specs, system, metric, negated))
        cell.title = titles[specs]
        base = specs._replace(scope=scopes[0]) if len(scopes) > 1 else recipes[0].specs
        if base != specs:
            pair = system.in_classes_of(systems[base]), systems[base]
            cell.baseline = names[base]
            if protocol.folds > 1 and not any(each.is_trained for each in pair):
                description = f"{protocol.description}; untrained by a paired bootstrap"
            _add_tests(cell, *pair, metric, negated)
            _add_changes(cell, *pair, texts, pipelines[specs.scope])
    if all(map(is_untrained, recipes)) and protocol.folds > 1:
        description = "all texts, paired bootstrap"  # with nothing to learn, no fold is held out
    if any(map(is_untrained, recipes)) and shares_a_sign(classes):
        description += "; untrained is scored on polarity only"
    settings = _signed_settings(systems, pipelines)
    split = "test" if test else f"{repeats}x{folds}"
    parts = [data, test] if test else [data]
    read = [cells for part in parts for cells in (part.texts, part.labels, part.groups) if cells]
    if scale is not None:
        settings["scale"] = scale
    return Comparison(
        metric,
        description,
        cells,
        signature(language.pack, read, **settings, split=split, metric=metric, seed=seed),
        _prediction_columns(protocol, texts, {names[specs]: own for specs, own in systems.items()}),
        list(dict.fromkeys(c for system in systems.values() for c in system.exposure.cautions)),
        notes + _notes_on_folds(cells, metric),
    )

"""Comparing strategies on gold marks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.evaluation.comparison import NO_NEGATION
from negframe.evaluation.exposure import exposure
from negframe.evaluation.gold import Gold
from negframe.evaluation.outcome import Cell, Comparison
from negframe.evaluation.scope_metrics import PARTS, matches, scope_scores, scope_tallies, scopes_of
from negframe.evaluation.signature import signature, signed_scope
from negframe.evaluation.significance import Difference, paired_bootstrap
from negframe.jit import Array
from negframe.learning.folds import group_numbers
from negframe.packs.schema import NEGATED
from negframe.toolkit import Toolkit

Scored = tuple[dict[str, Any], Array]  # all figures, and each text's tallies for the tested one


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
    exposures = {scope: exposure(pipeline, gold[0]) for scope, pipeline in pipelines.items()}
    cells, tallied = [], dict[str, Array]()

    def difference(scope: str, rows: Array) -> Difference:
        kept, own_parts = np.unique(parts[rows], return_inverse=True)
        ours, theirs = np.zeros((2, len(kept), 3, 1), np.int64)
        np.add.at(ours, own_parts, tallied[scope][rows])
        np.add.at(theirs, own_parts, tallied[scopes[0]][rows])
        return paired_bootstrap(ours, theirs, "macro-f1", seed)

    for scope, pipeline in pipelines.items():
        scores, tallied[scope] = score(pipeline)
        value, seen = scores["_".join(metric.rsplit("-", 1))], exposures[scope].seen_count
        cells.append(cell := Cell(scope, {"scope": scope}, value, scores, seen_in_training=seen))
        if scope != scopes[0]:
            cell.baseline, on = scopes[0], partial(difference, scope)
            cell.judge(on(np.arange(len(parts))), (exposures[scope], exposures[scopes[0]]), on)
    listed, read = (
        "+".join(map(signed_scope, pipelines.values())),
        [*gold, groups] if groups else gold,
    )
    signed = signature(toolkit.language.pack, read, scope=listed, seed=seed)
    resampled = f" of {parts.max() + 1:,} group{'s' * bool(parts.max())}" if groups else ""
    cautions = [caution for known in exposures.values() for caution in known.cautions]
    protocol = f"gold {kind}, paired bootstrap{resampled}"
    return Comparison(metric, protocol, cells, signed, cautions=cautions)

"""One analyzer, or several strategies, against gold findings."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.engine.pipeline import Pipeline
from negframe.engine.spans import Span
from negframe.evaluation.exposure import exposure
from negframe.evaluation.finding_gold import FindingGold
from negframe.evaluation.gold_comparison import Scored, against_default, compare_on_gold
from negframe.evaluation.outcome import Comparison
from negframe.evaluation.scope_metrics import scope_scores
from negframe.evaluation.signature import signature, signed_scope
from negframe.jit import Array
from negframe.toolkit import Toolkit


def decided(pipeline: Pipeline, gold: FindingGold, jobs: int = 1) -> list[dict[str, Span]]:
    """For each record, the kinds that hold for its span, with their cues."""
    texts = list(dict.fromkeys(gold.texts))
    results = dict(zip(texts, pipeline.analyze(texts, jobs, also=["contexts"]), strict=True))
    return [results[text].cues(*span) for text, span in zip(gold.texts, gold.spans, strict=True)]


def finding_tallies(gold: FindingGold, statuses: Sequence[Any]) -> Array:
    """Records × 3 × kinds, laid out like `metrics.tallies`. Each status holds some kinds."""
    truth = np.array(list(gold.holds.values()), float).T
    found = np.array([[kind in status for kind in gold.holds] for status in statuses])
    found, wanted = found & ~np.isnan(truth), truth == 1
    return np.stack([found & wanted, found, wanted], axis=1).astype(np.int64)


def finding_scores(gold: FindingGold, tallies: Array) -> dict[str, Any]:
    wanted = dict(zip(gold.holds, tallies[:, 2].sum(axis=0).tolist(), strict=True))
    return {"gold_findings": wanted, **scope_scores(tallies, list(gold.holds))}


def _error(gold: FindingGold, row: int, cues: dict[str, Span]) -> dict[str, Any]:
    text, (start, end) = gold.texts[row], gold.spans[row]
    faults = {}
    for kind, values in gold.holds.items():
        if values[row] and kind not in cues:
            faults[f"missed_{kind}"] = [text[start:end]]
        elif values[row] is False and kind in cues:
            faults[f"spurious_{kind}"] = [f"{text[start:end]} (by {text[slice(*cues[kind])]})"]
    return {"record": row + 1, "start": start, **faults, "text": text}


def evaluate_findings(
    pipeline: Pipeline, gold: FindingGold, errors: int = 0, jobs: int = 1
) -> dict[str, Any]:
    statuses = decided(pipeline, gold, jobs)
    tallies = finding_tallies(gold, statuses)
    wrong = np.flatnonzero((tallies[:, 1] != tallies[:, 2]).any(axis=1))[:errors].tolist()
    return {
        "findings": len(gold.texts),
        **finding_scores(gold, tallies),
        **exposure(pipeline, gold.texts).as_dict(),
        "errors": [_error(gold, row, statuses[row]) for row in wrong],
        "signature": signature(pipeline.language.pack, gold, scope=signed_scope(pipeline)),
    }


def compare_findings(
    toolkit: Toolkit, gold: FindingGold, scopes: Sequence[str], seed: int, jobs: int,
    groups: Sequence[str] | None = None,
) -> Comparison:  # fmt: skip
    """It tests the first of the gold's kinds. The findings of one text are resampled together."""

    def score(pipeline: Pipeline) -> Scored:
        tallies = finding_tallies(gold, decided(pipeline, gold, jobs))
        return finding_scores(gold, tallies), tallies[..., :1]

    scopes, metric = against_default(toolkit.language, scopes), f"{next(iter(gold.holds))}-f1"
    groups = groups or gold.texts
    return compare_on_gold(toolkit, "findings", gold, scopes, metric, score, seed, groups)

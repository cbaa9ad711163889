"""One analyzer, or several strategies, against gold aspects."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError, unknown
from negframe.evaluation.aspect_gold import AspectGold
from negframe.evaluation.aspect_metrics import (
    TESTED,
    Sides,
    aspect_matches,
    aspect_scores,
    aspect_tallies,
)
from negframe.evaluation.comparison import NO_NEGATION
from negframe.evaluation.exposure import exposure
from negframe.evaluation.gold_comparison import Scored, compare_on_gold
from negframe.evaluation.outcome import Comparison
from negframe.evaluation.signature import signature, signed_scope
from negframe.settings import quoted
from negframe.tables.batch import notify
from negframe.tables.columns import fold
from negframe.toolkit import Toolkit


def _in_packs_topics(gold: AspectGold, language: Language) -> AspectGold:
    """Gold may call a topic by its key or its name, in any case, as a `--topics` file may."""
    keys = {fold(name): key for key, name in language.topics.items()}
    keys |= {fold(key): key for key in language.topics}
    used = {each.topic for aspects in gold.aspects for each in aspects if each.topic}
    if lacking := sorted(topic for topic in used if fold(topic) not in keys):
        listed = ", ".join(map(quoted, lacking[:10])) + ", …" * (len(lacking) > 10)
        notify(f"Topics that the pack lacks count as missed: {listed}. --topics can add them.")
    own: dict[str | None, str] = {topic: keys.get(fold(topic), topic) for topic in used}
    renamed = [[a._replace(topic=own.get(a.topic)) for a in aspects] for aspects in gold.aspects]
    return gold._replace(aspects=renamed)


def _error(row: int, text: str, topics: Sides, targets: Sides) -> dict[str, Any]:
    def named(pairs: set[tuple[str, Any]]) -> list[str]:
        return [
            f"{thing if isinstance(thing, str) else text[slice(*thing)]} ({polarity})"
            for polarity, thing in sorted(pairs)
        ]

    faults = {
        f"{fault}_{part}": named(pairs)
        for part, (wanted, found) in (("topic", topics), ("target", targets))
        for fault, pairs in (("missed", wanted - found), ("spurious", found - wanted))
    }
    start = min((span[0] for _, span in targets.wanted ^ targets.found), default=0)
    return {"record": row + 1, "start": start, **faults, "text": text}


def evaluate_aspects(
    pipeline: Pipeline, gold: AspectGold, errors: int = 0, jobs: int = 1
) -> dict[str, Any]:
    gold = _in_packs_topics(gold, (source := pipeline.aspect_source).language)
    matched = list(aspect_matches(gold, pipeline.aspects(gold.texts, jobs)))
    scores = aspect_scores(matched)
    # Where the gold marks no target at all, one that is found is no error.
    judged = ((a, b if scores["gold_targets"] else Sides(set(), set())) for a, b in matched)
    wrong = (
        _error(row, gold.texts[row], *parts)
        for row, parts in enumerate(judged)
        if any(wanted != found for wanted, found in parts)
    )
    return {
        "texts": len(gold.texts),
        **scores,
        **exposure(source, gold.texts).as_dict(),
        "errors": list(islice(wrong, errors)),
        "signature": signature(source.language.pack, gold[:2], scope=signed_scope(source)),
    }


def compare_aspects(
    toolkit: Toolkit, gold: AspectGold, scopes: Sequence[str], metric: str | None, seed: int,
    jobs: int, groups: Sequence[str] | None = None,
) -> Comparison:  # fmt: skip
    """The baseline is no negation, unless several `scopes` are given without it."""
    gold = _in_packs_topics(gold, toolkit.language)
    marked = [each for aspects in gold.aspects for each in aspects]
    metrics = [m for m, part in TESTED.items() if any(each[part] for each in marked)]
    tested = metric or next(iter(metrics), "topic-f1")
    if tested not in metrics:
        raise NegframeError(unknown("metric for these gold aspects", tested, metrics))
    settings = toolkit.language.settings
    if len(set(scopes)) < 2 or NO_NEGATION in scopes:
        others = [scope for scope in scopes if scope != NO_NEGATION]
        scopes = [NO_NEGATION, *(others or map(str, settings.scopes))]

    def score(pipeline: Pipeline) -> Scored:
        matched = list(aspect_matches(gold, pipeline.aspects(gold.texts, jobs)))
        return aspect_scores(matched), aspect_tallies(matched)[..., [TESTED[tested]]]

    groups = groups or (gold.reviews if any(gold.reviews) else None)
    return compare_on_gold(toolkit, "aspects", gold[:2], scopes, tested, score, seed, groups)

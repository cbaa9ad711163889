"""One analyzer against labels or gold scopes."""

from collections.abc import Sequence
from itertools import compress, islice
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.engine.results import TOP_EVIDENCE
from negframe.errors import IdleOptions, NegframeError
from negframe.evaluation.exposure import exposure
from negframe.evaluation.gold import Gold
from negframe.evaluation.label_causes import wrong_pulls
from negframe.evaluation.metrics import label_scores, sign_accuracy
from negframe.evaluation.scope_causes import scope_causes
from negframe.evaluation.scope_metrics import (
    BY_WORD,
    Match,
    matches,
    scope_scores,
    scope_tallies,
    scopes_of,
)
from negframe.evaluation.signature import digest, signature, signed_scope
from negframe.learning.classes import label_numbers, valences_of
from negframe.learning.protocols import Classes
from negframe.learning.scales import NO_HINTS, ScaleHints
from negframe.learning.scopes.tagger import Tagger
from negframe.packs.schema import NEGATED
from negframe.tables.labels import label_key


def _signature(pipeline: Pipeline, data: Any, scale: str | None = None) -> str:
    settings = {"scope": "", "classifier": "untrained"}
    if learned := pipeline.predictor.learned():
        settings = learned["specs"] | {"model": digest([*learned["learned"].values()])}
    settings["scope"] = signed_scope(pipeline)
    if scale is not None:
        settings["scale"] = scale
    return signature(pipeline.language.pack, data, **settings)


def _as_predicted(
    pipeline: Pipeline, labels: Sequence[str], hints: ScaleHints
) -> dict[str, tuple[str, float]]:
    """For each of the data's labels, the predictor's class and its valence.

    Labels are matched by name or, failing that, to the only class that has their valence's sign.
    """
    names, known = sorted(set(labels)), pipeline.predictor.valences
    by_key = {label_key(name): (name, np.nan_to_num(valence)) for name, valence in known.items()}
    found = {name: by_key[label_key(name)] for name in names if label_key(name) in by_key}
    if len(found) == len(names):
        if hints.given is not None:
            raise IdleOptions(["--scale"], "where the labels are the analyzer's own")
    else:
        valences = valences_of(names, pipeline.language, hints) or ()
        for name, valence in zip(names, valences, strict=False):
            if name in found and found[name][1] * valence < 0:
                del found[name]  # one star is not the 1 of a model that knows 0 and 1
            alike = [own for own in known if np.sign(known[own]) == np.sign(valence)]
            if len(alike) == 1:
                found.setdefault(name, (alike[0], valence))
    if strange := [name for name in names if name not in found]:
        raise NegframeError(
            f"the data has the labels {', '.join(map(repr, strange[:10]))}, but the analyzer gives "
            f"{', '.join(known)}; rename or skip them with --label-map OLD=NEW,OLD=skip."
        )
    return found


def evaluate_labels(
    pipeline: Pipeline, texts: Sequence[str], labels: Sequence[str], errors: int = 0, jobs: int = 1,
    hints: ScaleHints = NO_HINTS, causes: bool = False,
) -> dict[str, Any]:  # fmt: skip
    known = _as_predicted(pipeline, labels, hints)
    truth, valences = zip(*(known[label] for label in labels), strict=True)
    results = pipeline.analyze(texts, jobs)
    polarities = results.polarity.tolist()
    used = {*truth, *polarities}
    names = tuple(name for name in dict.fromkeys(pipeline.predictor.labels) if name in used)
    actual, predicted = (label_numbers(side, Classes(names, None)) for side in (truth, polarities))
    negated, with_negation = np.flatnonzero(np.diff(results.negations.starts)), None
    if len(negated):
        with_negation = label_scores(actual[negated], predicted[negated], names)
    is_wrong, known_texts = actual != predicted, exposure(pipeline, texts, on_labels=True)
    wrong, more = np.flatnonzero(is_wrong)[:errors].tolist(), known_texts.as_dict()
    if known_texts.seen_count and not known_texts.seen.all():
        more["accuracy_on_unseen"] = float(1 - is_wrong[~known_texts.seen].mean())
    if causes:
        more["entries"] = wrong_pulls(pipeline, texts, labels, valences, polarities, is_wrong, jobs)
    evidence = pipeline.explain([texts[row] for row in wrong], TOP_EVIDENCE)
    return label_scores(actual, predicted, names) | {
        "sign_accuracy": sign_accuracy(results.score, np.array(valences)),
        "with_negation": with_negation,
        **more,
        "errors": [
            {
                "record": row + 1,
                "label": labels[row],
                "polarity": polarities[row],
                "evidence": [word.as_dict() for word in words],
                "text": texts[row],
            }
            for row, words in zip(wrong, evidence, strict=True)
        ],
        "signature": _signature(pipeline, [texts, labels], hints.given),
    }


def _scope_error(row: int, text: str, parts: Sequence[Match]) -> dict[str, Any]:
    """The words that are missed or spurious, and where in the text the first of them starts."""
    faults = {
        f"{fault}_{part}": sorted(words)
        for part, (wanted, found) in zip(BY_WORD, parts, strict=False)
        for fault, words in (("missed", wanted - found), ("spurious", found - wanted))
    }
    first = min(words[0][0] for words in faults.values() if words)
    quoted = {fault: [text[start:end] for start, end in words] for fault, words in faults.items()}
    return {"record": row + 1, "start": first, **quoted, "text": text}


def evaluate_scopes(
    pipeline: Pipeline, gold: Gold, errors: int = 0, jobs: int = 1, kind: str = NEGATED,
    causes: bool = False,
) -> dict[str, Any]:  # fmt: skip
    predicted = list(scopes_of(pipeline, gold.texts, kind, jobs))
    matched, known_texts = list(matches(gold, predicted)), exposure(pipeline, gold.texts)
    tallied, more = scope_tallies(matched), known_texts.as_dict()
    if known_texts.seen_count and not known_texts.seen.all():
        more["scope_f1_on_unseen"] = scope_scores(tallied[~known_texts.seen])["scope_f1"]
    if causes:
        more["causes"] = scope_causes(gold, predicted, matched)
    wrong = (
        _scope_error(row, gold.texts[row], parts)
        for row, parts in enumerate(matched)
        if any(wanted != found for wanted, found in parts[: len(BY_WORD)])
    )
    return {
        "texts": len(gold.texts),
        "kind": kind,
        **scope_scores(tallied),
        **more,
        "errors": list(islice(wrong, errors)),
        "signature": _signature(pipeline, gold),
    }


def estimate_tagger(
    language: Language, gold: Gold, errors: int = 0, kind: str = NEGATED
) -> dict[str, Any] | None:
    """A tagger's scores on a fifth of the texts after training on the rest, if there are enough."""
    # Runs of texts are held out, because neighbouring sentences of one document are alike.
    is_held_out = np.arange(len(gold.texts)) // max(1, len(gold.texts) // 50) % 5 == 4
    known, held_out = (
        Gold(list(compress(gold.texts, chosen)), list(compress(gold.negations, chosen)))
        for chosen in (~is_held_out, is_held_out)
    )
    if not any(known.negations) or not any(held_out.negations):
        return None
    pipeline = Pipeline(language, "learned", Tagger.train(language, *known, kind), language.scorer)
    return evaluate_scopes(pipeline, held_out, errors, kind=kind)

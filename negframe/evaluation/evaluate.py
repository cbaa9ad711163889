"""One analyzer against labels or gold negations."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from negframe.analyzer import Analyzer
from negframe.errors import NegframeError
from negframe.evaluation.gold import Gold
from negframe.evaluation.metrics import label_scores, sign_accuracy
from negframe.evaluation.scope_metrics import PARTS, matches, scope_scores, scope_tallies
from negframe.evaluation.signature import signature
from negframe.language import Language
from negframe.learning.classes import valences_of
from negframe.learning.model import Model
from negframe.results import TOP_EVIDENCE
from negframe.scopes.learned.tagger import Tagger
from negframe.tables.labels import label_key


def _signature(analyzer: Analyzer, data: Any) -> str:
    model = analyzer.predictor
    specs = (
        model.recipe.specs._asdict() if isinstance(model, Model) else {"classifier": "untrained"}
    )
    return signature(analyzer.language.pack, data, **specs | {"scope": analyzer.scope})


def _as_predicted(analyzer: Analyzer, labels: Sequence[str]) -> dict[str, tuple[str, float]]:
    """For each of the data's labels, the analyzer's name for it and its valence."""
    names, model = sorted(set(labels)), analyzer.predictor
    valences = dict(zip(names, valences_of(names, analyzer.language) or (), strict=False))
    if isinstance(model, Model):
        own = dict(
            zip(
                model.classes.names,
                model.classes.valences or [0.0] * len(model.labels),
                strict=False,
            )
        )
        by_key = {label_key(name): name for name in own}
        renamed = {name: by_key[label_key(name)] for name in names if label_key(name) in by_key}
        found = {name: (new, own[new]) for name, new in renamed.items()}
    else:
        found = {name: (model.labels[int(np.sign(v)) + 1], v) for name, v in valences.items()}
    if strange := [name for name in names if name not in found]:
        known = model.classes.names if isinstance(model, Model) else model.labels
        raise NegframeError(
            f"the data has the labels {', '.join(map(repr, strange[:10]))}, but the analyzer gives "
            f"{', '.join(known)}; rename or skip them with --label-map OLD=NEW,OLD=skip."
        )
    return found


def evaluate_labels(
    analyzer: Analyzer, texts: Sequence[str], labels: Sequence[str], errors: int = 0, jobs: int = 1
) -> dict[str, Any]:
    known = _as_predicted(analyzer, labels)
    truth, valences = map(np.array, zip(*(known[label] for label in labels), strict=True))
    results = analyzer.analyze(texts, jobs)
    used = {*truth.tolist(), *results.polarity.tolist()}
    names = [name for name in dict.fromkeys(analyzer.predictor.labels) if name in used]
    numbers = {name: index for index, name in enumerate(names)}
    actual, predicted = (
        np.array([numbers[n] for n in side.tolist()]) for side in (truth, results.polarity)
    )
    has_negation = np.diff(results.negations.starts) > 0
    wrong = np.flatnonzero(actual != predicted)[:errors].tolist()
    evidence = analyzer.explain([texts[row] for row in wrong], TOP_EVIDENCE)
    return label_scores(actual, predicted, names) | {
        "sign_accuracy": sign_accuracy(results.score, valences),
        "with_negation": label_scores(actual[has_negation], predicted[has_negation], names)
        if has_negation.any()
        else None,
        "errors": [
            {
                "record": row + 1,
                "label": labels[row],
                "polarity": results[row].polarity,
                "evidence": [word._asdict() for word in words],
                "text": texts[row],
            }
            for row, words in zip(wrong, evidence, strict=True)
        ],
        "signature": _signature(analyzer, [texts, labels]),
    }


def evaluate_scopes(
    analyzer: Analyzer, gold: Gold, errors: int = 0, jobs: int = 1
) -> dict[str, Any]:
    matched = list(matches(gold, analyzer.analyze(gold.texts, jobs).negations))
    wrong = (
        {"record": row + 1, "text": text}
        | {
            f"{fault}_{part}": [text[start:end] for start, end in sorted(words)]
            for part, (wanted, found) in zip(PARTS, parts, strict=True)
            for fault, words in (("missed", wanted - found), ("spurious", found - wanted))
        }
        for row, (text, parts) in enumerate(zip(gold.texts, matched, strict=True))
        if any(wanted != found for wanted, found in parts)
    )
    return {
        "texts": len(gold.texts),
        **scope_scores(scope_tallies(matched)),
        "errors": list(islice(wrong, errors)),
        "signature": _signature(analyzer, gold),
    }


def estimate_tagger(language: Language, gold: Gold, errors: int = 0) -> dict[str, Any] | None:
    """The scores on every fifth run of texts of a tagger trained on the rest, if there are enough."""
    # Runs, not single texts, because neighbouring sentences of one document are alike.
    run = max(1, len(gold.texts) // 50)
    known, held_out = (
        Gold(
            *(
                [item for row, item in enumerate(column) if (row // run % 5 == 4) == wanted]
                for column in gold
            )
        )
        for wanted in (False, True)
    )
    if not any(known.negations) or not any(held_out.negations):
        return None
    analyzer = Analyzer(language, "learned", Tagger.train(language, *known), language.scorer)
    return evaluate_scopes(analyzer, held_out, errors)

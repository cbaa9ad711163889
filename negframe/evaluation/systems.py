"""Each system's labels, just as `run` would give them, so that accuracy is that of `evaluate`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.evaluation.exposure import Exposure, exposure
from negframe.evaluation.grid import predict_grid
from negframe.evaluation.protocol import Protocol
from negframe.evaluation.significance import Difference, confirmed
from negframe.jit import Array
from negframe.learning.classifiers import Untrained, valences_for_untrained
from negframe.learning.corpus import Corpus
from negframe.learning.features.terms import numbered
from negframe.learning.model import silent_label, silent_texts
from negframe.learning.protocols import Classes
from negframe.learning.recipe import Recipe, Specs
from negframe.learning.tasks import Progress
from negframe.sentiment.scorer import LexiconScorer


class System(NamedTuple):
    predicted: Array  # repeats × texts
    protocol: Protocol  # with the classes that this system can give
    exposure: Exposure
    is_trained: bool = True
    unfitted: Array | None = None  # its labels without the weights that the pack has fitted

    @property
    def names(self) -> tuple[str, ...]:
        return self.protocol.training.classes.names

    @property
    def truth(self) -> Array:
        return self.protocol.training.labels

    def difference(self, baseline: "System", metric: str, rows: Array) -> Difference:
        """A pack's fitted weights may know the texts, so it must hold without them too."""
        protocol = self.protocol
        if not (self.is_trained or baseline.is_trained):  # with nothing learned, folds mean nothing
            protocol = replace(protocol, fold_of=np.minimum(protocol.fold_of[:1], 0))

        def between(*pair: Array) -> Difference:
            ours, theirs = (labels[: len(protocol.fold_of)] for labels in pair)
            return protocol.difference(ours, theirs, metric, rows)

        found = between(self.predicted, baseline.predicted)
        if self.unfitted is None and baseline.unfitted is None:
            return found
        plain = (s.predicted if s.unfitted is None else s.unfitted for s in (self, baseline))
        return confirmed(found, between(*plain))

    def in_classes_of(self, other: "System") -> "System":
        """For a test against a system that numbers the same labels in another way."""
        if self.names == other.names:
            return self
        numbers = numbered(list(dict.fromkeys(other.names + self.names)))
        renumbered = np.array([numbers[name] for name in self.names])
        return System(
            renumbered[self.predicted],
            _relabelled(self.protocol, renumbered[self.truth], tuple(numbers)),
            self.exposure,
            self.is_trained,
            None if self.unfitted is None else renumbered[self.unfitted],
        )


def _relabelled(protocol: Protocol, labels: Array, names: tuple[str, ...]) -> Protocol:
    training = protocol.training._replace(labels=labels, classes=Classes(names, None))
    return replace(protocol, training=training)


def is_untrained(recipe: Recipe) -> bool:
    return isinstance(recipe.classifier, Untrained)


def shares_a_sign(classes: Classes) -> bool:
    """Whether the pack's three polarities cannot tell some classes apart, such as 4 and 5 stars."""
    return len(set(np.sign(valences_for_untrained(classes)))) < len(classes.names)


def refuse_unlike_tasks(recipe: Recipe, baseline: Recipe, classes: Classes) -> None:
    if is_untrained(recipe) != is_untrained(baseline) and shares_a_sign(classes):
        raise NegframeError(
            f"untrained gives only a polarity, so it cannot be set against a classifier that "
            f"tells {', '.join(classes.names)} apart; use --label-map to rename them positive, "
            "negative or neutral."
        )


def _by_polarity(protocol: Protocol) -> Protocol:
    """Classes are the three signs. One that a single label has keeps that label's name."""
    classes = protocol.training.classes
    sides = np.sign(valences_for_untrained(classes)).astype(int) + 1
    names = tuple(
        classes.names[own[0]] if len(own := np.flatnonzero(sides == side)) == 1 else polarity
        for side, polarity in enumerate(LexiconScorer.labels)
    )
    return _relabelled(protocol, sides[protocol.training.labels], names)


def _untrained(
    band: float, pipeline: Pipeline, corpus: Corpus, protocol: Protocol, known: Exposure
) -> System:
    language, scoped = pipeline.language, pipeline.find_scopes(corpus.tokens)

    def labels(scorer: LexiconScorer) -> Array:
        scores = scorer.weigh(scoped).scores
        return np.tile(1 + (scores > band) - (scores < -band), (len(protocol.fold_of), 1))

    unfitted = labels(language.unfitted_scorer) if language.compiled.fitted.any() else None
    return System(labels(language.scorer), _by_polarity(protocol), known, False, unfitted)


def run_systems(
    corpus: Corpus, recipes: Sequence[Recipe], pipelines: Mapping[str, Pipeline],
    protocol: Protocol, jobs: int, progress: Progress,
) -> dict[Specs, System]:  # fmt: skip
    trained = [recipe for recipe in recipes if not is_untrained(recipe)]
    predictions = predict_grid(corpus, trained, pipelines, protocol.splits(), jobs, progress)
    tested = [corpus.tokens.texts[row] for row in protocol.tested]
    exposures = {scope: exposure(pipeline, tested) for scope, pipeline in pipelines.items()}
    classes = protocol.training.classes
    silent = silent_texts(pipelines[recipes[0].specs.scope], corpus.tokens)
    names = tuple(dict.fromkeys([*classes.names, *[silent_label(classes)] * bool(len(silent))]))
    with_silence, systems = _relabelled(protocol, protocol.training.labels, names), {}
    for recipe in recipes:
        specs, known = recipe.specs, exposures[recipe.specs.scope]
        if isinstance(recipe.classifier, Untrained):
            band = recipe.classifier.neutral_band or 0
            systems[specs] = _untrained(band, pipelines[specs.scope], corpus, protocol, known)
            continue
        if len(silent):
            predictions[specs][:, silent] = names.index(silent_label(classes))
        known = known._replace(seen=known.seen | protocol.seen)
        systems[specs] = System(predictions[specs], with_silence, known)
    return systems

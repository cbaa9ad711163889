"""What a learned lexicon gains on texts that it was not learned from."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from negframe.authoring.lexicons.learning import Learner
from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.evaluation.metrics import sign_accuracy
from negframe.jit import Array
from negframe.learning.classes import label_numbers, order_classes, refuse_single_class
from negframe.learning.folds import trial_splits
from negframe.learning.scales import ScaleHints
from negframe.learning.tasks import Progress
from negframe.packs.lexicon import Sheet
from negframe.patterns.compiled import compile_pack
from negframe.settings import Faults
from negframe.toolkit import Toolkit


class Gain(NamedTuple):
    """Each measure without the learned entries, and with them."""

    texts: int
    signs: tuple[float, float]  # of the scores, on texts whose label has one
    labels: tuple[float, float]  # of positive, neutral and negative, on all texts

    @property
    def losses(self) -> list[str]:
        """The measures that the entries make worse."""
        return [name for name, (before, after) in self.measures.items() if after < before]

    @property
    def measures(self) -> dict[str, tuple[float, float]]:
        return {"sign accuracy": self.signs, "label accuracy": self.labels}


def signs_of(labels: Sequence[str], language: Language, hints: ScaleHints) -> Array:
    """For each label 1, 0 or -1. There must be both praise and blame to learn from."""
    refuse_single_class(labels)
    classes = order_classes(labels, language, hints)
    names = ", ".join(map(repr, classes.names[:10]))
    if classes.valences is None:
        raise NegframeError(
            f"cannot tell which of the labels {names} are positive; rename them, as in "
            "--label-map good=positive,bad=negative."
        )
    if not min(classes.valences) < 0 < max(classes.valences):
        raise NegframeError(
            f"the labels are {names}; a lexicon is learned from both positive and negative texts."
        )
    return np.sign(classes.valences).astype(np.int64)[label_numbers(labels, classes)]


def with_lexicon(toolkit: Toolkit, lexicon: str) -> Toolkit:
    """As --lexicon would give it, but compiled for this one use and kept out of the cache."""
    pack, faults = toolkit.language.pack, list[str]()
    sheet = Sheet(Path("the new lexicon"), lexicon.encode(), pack.next_level)
    pack = replace(pack, lexicons=(*pack.lexicons, sheet))
    arrays = compile_pack(pack, faults)
    if faults:
        raise Faults(faults)
    return toolkit._replace(language=Language(pack, arrays))


def _verdicts(pipeline: Pipeline, texts: Sequence[str]) -> Array:
    """Two rows: the sign of each text's label, and its score."""
    labels, scores = np.hstack(pipeline.map_batches(pipeline.predictor.predict, texts))
    return np.array([labels - 1, scores])


def held_out_gain(
    toolkit: Toolkit, scope: str | None, learner: Learner, texts: Sequence[str], signs: Array,
    groups: Array, folds: int, seed: int, progress: Progress = lambda share: None,
) -> Gain | None:  # fmt: skip
    """Each fold is scored by the pack itself, with the file that the other folds would give."""
    plain, held, before, after = toolkit.pipeline(scope), [], [], []
    for done, (train, test) in enumerate(trial_splits(signs + 1, groups, folds, seed)):
        progress(done / folds)
        entries, unseen = learner.learn(train), [texts[row] for row in test.tolist()]
        grown = with_lexicon(toolkit, learner.as_lexicon(entries)) if entries else toolkit
        held.append(signs[test])
        before.append(_verdicts(plain, unseen))
        after.append(_verdicts(grown.pipeline(scope), unseen))
    if not held or not (truth := np.concatenate(held)).any():
        return None
    old, new = (
        (sign_accuracy(scores, truth) or 0.0, float(np.mean(labels == truth)))
        for labels, scores in map(np.hstack, (before, after))
    )
    return Gain(len(truth), (old[0], new[0]), (old[1], new[1]))

"""Which of the texts that a system is scored on it has learned from, and what follows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from negframe.engine.pipeline import Pipeline
from negframe.evaluation.significance import Difference, confirmed
from negframe.jit import Array
from negframe.learning.fingerprint import recognised
from negframe.learning.model import Model
from negframe.learning.scopes.tagger import Tagger

# Stock sentences recur in fresh data too. From this share on, it is the training data.
TOO_MANY_SEEN = 0.5


class Exposure(NamedTuple):
    seen: Array  # by scored text
    cautions: tuple[str, ...] = ()
    is_known: bool = True  # false if a file has no fingerprint

    @property
    def seen_count(self) -> int | None:
        return int(self.seen.sum()) if self.is_known or self.seen.any() else None

    def as_dict(self) -> dict[str, Any]:
        return {"seen_in_training": self.seen_count, "cautions": list(self.cautions)}

    def guarded(
        self, difference: Difference, on: Callable[[Array], Difference]
    ) -> Difference | None:
        """A difference in this system's favour, with the p that its unseen texts bear out too.

        `on` gives the difference on some of the texts. None means that it cannot be tested.
        """
        if self.seen.mean() >= TOO_MANY_SEEN:
            return None
        return confirmed(difference, on(~self.seen)) if self.seen.any() else difference


def exposure(pipeline: Pipeline, texts: Sequence[str], on_labels: bool = False) -> Exposure:
    """That of a pipeline's tagger and, where labels are scored, of its model."""
    learners: dict[str, Array | None] = {}
    if isinstance(tagger := pipeline.strategy, Tagger):
        name = "The tagger" + f" {pipeline.scope}" * (pipeline.scope != "learned")
        learners[name] = tagger.fingerprint
    if on_labels and isinstance(model := pipeline.predictor, Model):
        learners |= {"The model": model.fingerprint} if model.recipe.reads("features") else {}
    seen, cautions = np.zeros(len(texts), bool), []
    for name, known in learners.items():
        if known is None:
            cautions.append(
                f"{name} has no record of its training texts, so it is unknown whether these are "
                "among them. If they are, its figures are too high. Train it again to find out."
            )
        elif (own := recognised(known, texts)).any():
            seen |= own
            share = "all" if own.all() else f"{own.sum():,} of"
            cautions.append(
                f"{name} was trained on {share} these {len(texts):,} texts, "
                "which flatters its figures."
            )
    return Exposure(seen, tuple(cautions), all(known is not None for known in learners.values()))

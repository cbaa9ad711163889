"""A logistic regression on top of a pack's own sum, which learns only what that misses."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack
from scipy.special import expit, log_expit

from negframe.jit import Array
from negframe.scopes.scoper import Scoped
from negframe.sentiment.scorer import LexiconScorer
from negframe.sentiment.weigh import DAMPING

STEEPNESS = 2.0  # log-odds for each unit of a text's sum over its size
_OFFSET = 10  # a source's own offset is scaled up by this, so that it is hardly penalised


class Sums(NamedTuple):
    """A pack's reading of texts. Both parts are over the size of each text's evidence."""

    totals: Array  # by text
    factors: Array  # by token: what a weight of 1 would add there

    @classmethod
    def of(cls, scorer: LexiconScorer, scoped: Scoped) -> "Sums":
        weights = scorer.weigh(scoped).weights
        texts, size = scoped.tokens.text_of_token(), len(scoped.tokens.texts)
        scale = np.sqrt(np.bincount(texts, weights["value"] ** 2, size) + DAMPING)
        totals = np.bincount(texts, weights["value"], size) / scale
        return cls(totals, weights["factor"] / scale[texts])


def corrections(
    inputs: csr_array, totals: Array, signs: Array, share: Array, penalty: float,
    sources: Array | None = None,
) -> Array:  # fmt: skip
    """The weight of each column of `inputs` that brings the `totals` nearest to their `signs`.

    A sign of 0 pulls a total towards 0. With `sources`, each has an offset that no weight bears.
    """
    width, wanted = inputs.shape[1], (signs + 1) / 2
    if sources is not None:
        offsets = csr_array(_OFFSET * np.eye(sources.max() + 1)[sources])
        inputs = hstack([inputs, offsets], format="csr")

    def loss(weights: Array) -> tuple[float, Array]:
        odds = STEEPNESS * (totals + inputs @ weights)
        fit = share @ (wanted * log_expit(odds) + (1 - wanted) * log_expit(-odds))
        slopes = inputs.T @ (share * (wanted - expit(odds))) * STEEPNESS
        return penalty * weights @ weights - fit, 2 * penalty * weights - slopes

    return minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x[:width]

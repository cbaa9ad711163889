"""The default classifier: linear models on naive-Bayes-scaled features, and the lexicon.

The scaling follows Wang and Manning (2012), "Baselines and Bigrams".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Annotated, ClassVar, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from negframe.jit import Array
from negframe.learning.classifiers import Linear, linear_state, per_class
from negframe.learning.folds import trial_splits
from negframe.learning.protocols import Documents, State, Training
from negframe.learning.ridge import fit_ridges
from negframe.learning.weights import documents_by_class
from negframe.settings import Between

PENALTIES = (0.3, 1.0, 4.0)
INNER_FOLDS = 4
BLEND_FREEDOM = 10
MIN_HELD_OUT = 5  # of each class, for the blend to be learned


class _Block(NamedTuple):
    """Some of the documents."""

    matrix: csr_array
    labels: Array
    by_class: Array  # classes × features: how many of them hold each

    @classmethod
    def of(cls, matrix: csr_array, training: Training) -> "_Block":
        return cls(matrix, training.labels, documents_by_class(matrix, training))


def _scales(by_class: Array) -> Iterator[tuple[int, Array]]:
    """For each class that needs a model: how far each feature tells it from the others."""
    total = by_class.sum(axis=0)
    for label, counts in list(enumerate(by_class))[len(by_class) == 2 :]:
        inside, outside = ((n + 1).astype(np.float32) for n in (counts, total - counts))
        yield label, np.sqrt(np.abs(np.log(inside / outside * (outside.sum() / inside.sum()))))


def _fit_ridges(blocks: Sequence[_Block], penalties: tuple[float, ...]) -> tuple[Array, Array]:
    """Coefficients (penalties × classes × features) and intercepts (penalties × classes)."""
    matrices, labels, counts = zip(*blocks, strict=True)
    fits = [
        fit_ridges(matrices, scale, np.where(np.concatenate(labels) == label, 1.0, -1.0), penalties)
        for label, scale in _scales(reduce(np.add, counts))
    ]
    coefficients, intercepts = (np.stack(part, axis=1) for part in zip(*fits, strict=True))
    return coefficients, intercepts


def _is_inverted(mix: Array, own: Array) -> bool:
    """Whether evidence for some class counts against it. Both are classes × models."""
    if mix.shape[1] > 1:  # as one model's output rises, the others' fall
        mix = mix - mix.mean(axis=1, keepdims=True)
    return bool((mix[own] < 0).any())


def fit_blend(
    inputs: Array, labels: Array, classes: int, models: int = 0
) -> tuple[float, Array, Array]:
    """A logistic regression's log loss, coefficients (classes × inputs) and intercepts.

    It is scikit-learn's with C=10, whose import would take longer than all these small fits.
    The first inputs are the outputs of `models`, one for each of the last classes. On few texts
    these can look worse than chance, and the blend must not learn to say the opposite.
    """
    from scipy.optimize import Bounds, minimize
    from scipy.special import log_softmax

    inputs, truth = np.column_stack([inputs, np.ones(len(inputs))]), np.eye(classes)[labels]
    # Two classes share one row, as its halves.
    penalty = np.append(np.full(inputs.shape[1] - 1, (1 + (classes == 2)) / BLEND_FREEDOM), 0)

    def cost(flat: Array) -> tuple[float, Array]:
        weights = flat.reshape(classes, -1)
        logs = log_softmax(inputs @ weights.T, axis=1)
        slope = (np.exp(logs) - truth).T @ inputs + penalty * weights
        return (penalty * weights**2).sum() / 2 - (truth * logs).sum(), slope.ravel()

    start = np.zeros((classes, inputs.shape[1]))
    found = minimize(cost, start.ravel(), jac=True, method="L-BFGS-B")
    own = np.eye(classes, dtype=bool)[:, classes - models :]
    if _is_inverted(found.x.reshape(classes, -1)[:, :models], own):
        low, high = start - np.inf, start + np.inf
        low[:, :models][own] = high[:, :models][~own] = 0
        bounds = Bounds(low.ravel(), high.ravel())
        found = minimize(cost, start.ravel(), jac=True, method="L-BFGS-B", bounds=bounds)
    weights = found.x.reshape(classes, -1)
    return found.fun - (penalty * weights**2).sum() / 2, weights[:, :-1], weights[:, -1]


@dataclass(frozen=True)
class NbLinear(Linear):
    """Ridge models on naive-Bayes-scaled features, blended with the lexicon.

    Inner cross-validation picks the penalty, and its held-out outputs teach the blend how far to
    trust the model and the lexicon. With too few texts for that, the model stands alone.
    """

    name: ClassVar[str] = "nb-linear"
    default_features: ClassVar[str] = "ngrams"
    default_weights: ClassVar[str] = "tfidf:sublinear=true"
    penalty: Annotated[float, Between(1e-6, 1e6)] | None = None

    def fit(self, documents: Documents, training: Training) -> State:
        penalties = (self.penalty,) if self.penalty else PENALTIES
        labels, classes = training.labels, len(training.classes.names)
        held_out = [
            test for _, test in trial_splits(labels, training.groups, INNER_FOLDS, training.seed)
        ]
        rows = np.concatenate(held_out) if held_out else np.arange(0)
        parts = [*held_out, np.setdiff1d(np.arange(len(labels)), rows)]
        blocks = [_Block.of(documents.matrix[p], training.of_rows(p)) for p in parts if len(p)]
        if np.bincount(labels[rows], minlength=classes).min() < MIN_HELD_OUT:
            [slopes], [offsets] = _fit_ridges(blocks, (penalties[len(penalties) // 2],))
            return linear_state(3 * per_class(slopes, classes), 3 * per_class(offsets, classes))

        outputs, blends = [], []
        for fold, tested in enumerate(blocks[: len(held_out)]):
            fits = zip(*_fit_ridges(blocks[:fold] + blocks[fold + 1 :], penalties), strict=True)
            outputs.append([tested.matrix @ slopes.T + offsets for slopes, offsets in fits])
        for output in np.concatenate(outputs, axis=1):
            inputs = np.hstack([output, documents.lexicon[rows]])
            blends.append(fit_blend(inputs, labels[rows], classes, output.shape[1]))
        best = int(np.argmin([loss for loss, _, _ in blends]))
        [slopes], [offsets] = _fit_ridges(blocks, (penalties[best],))
        _, mix, bias = blends[best]
        coefficients = (mix[:, :-2] @ slopes).astype(np.float32)
        return linear_state(coefficients, mix[:, :-2] @ offsets + bias, mix[:, -2:])

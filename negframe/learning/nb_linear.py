"""The default classifier: linear models on naive-Bayes-scaled features, and the lexicon.

The scaling follows Wang and Manning (2012), "Baselines and Bigrams".
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar

import numpy as np
from scipy.sparse import csr_array

from negframe.jit import Array
from negframe.learning.classifiers import Linear, linear_state, per_class
from negframe.learning.folds import trial_splits
from negframe.learning.protocols import Documents, State, Training
from negframe.learning.weights import documents_by_class, with_values
from negframe.settings import Between

PENALTIES = (0.3, 1.0, 4.0)
INNER_FOLDS = 4
MIN_HELD_OUT = 5  # of each class, for the blend to be learned


def _log_ratios(matrix: csr_array, training: Training) -> Array:
    """Classes × features: how much commoner a feature is in a class than in the others."""
    inside = documents_by_class(matrix, training)
    outside = inside.sum(axis=0) - inside
    inside, outside = ((n + 1) / (n + 1).sum(axis=1, keepdims=True) for n in (inside, outside))
    return np.log(inside / outside)


def _fit_ridges(
    matrix: csr_array, training: Training, penalties: tuple[float, ...]
) -> tuple[Array, Array]:
    """Coefficients (penalties × classes × features) and intercepts (penalties × classes)."""
    from sklearn.linear_model import Ridge

    classes = len(training.classes.names)
    coefficients, intercepts = [], []
    for label, ratio in list(enumerate(_log_ratios(matrix, training)))[classes == 2 :]:
        scale = np.sqrt(np.abs(ratio)).astype(np.float32)
        scaled = with_values(matrix, matrix.data * scale[matrix.indices])
        target = np.where(training.labels == label, 1, -1).astype(np.float32)
        fitted = Ridge(alpha=np.array(penalties), solver="sparse_cg", tol=1e-2)
        fitted.fit(scaled, np.tile(target[:, np.newaxis], len(penalties)))
        coefficients.append(np.atleast_2d(fitted.coef_) * scale)
        intercepts.append(np.atleast_1d(fitted.intercept_))
    return np.stack(coefficients, axis=1), np.stack(intercepts, axis=1)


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
        from sklearn.linear_model import LogisticRegression
        from sklearn.metrics import log_loss

        penalties = (self.penalty,) if self.penalty else PENALTIES
        labels, classes = training.labels, len(training.classes.names)
        held_out, outputs = [], []
        for train, test in trial_splits(labels, training.groups, INNER_FOLDS, training.seed):
            slopes, offsets = _fit_ridges(
                documents.matrix[train], training._replace(labels=labels[train]), penalties
            )
            held_out.append(test)
            outputs.append(
                [documents.matrix[test] @ w.T + b for w, b in zip(slopes, offsets, strict=True)]
            )
        rows = np.concatenate(held_out) if held_out else np.arange(0)
        if np.bincount(labels[rows], minlength=classes).min() < MIN_HELD_OUT:
            [slopes], [offsets] = _fit_ridges(
                documents.matrix, training, (penalties[len(penalties) // 2],)
            )
            return linear_state(3 * per_class(slopes, classes), 3 * per_class(offsets, classes))

        blends = []
        for output in np.concatenate(outputs, axis=1):
            inputs = np.hstack([output, documents.lexicon[rows]])
            blend = LogisticRegression(C=10, solver="newton-cholesky").fit(inputs, labels[rows])
            blends.append((log_loss(labels[rows], blend.predict_proba(inputs)), blend))
        best = int(np.argmin([loss for loss, _ in blends]))
        [slopes], [offsets] = _fit_ridges(documents.matrix, training, (penalties[best],))
        mix, bias = (
            per_class(part, classes) for part in (blends[best][1].coef_, blends[best][1].intercept_)
        )
        coefficients = (mix[:, :-2] @ slopes).astype(np.float32)
        return linear_state(coefficients, mix[:, :-2] @ offsets + bias, mix[:, -2:])

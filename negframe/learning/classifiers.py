"""The papers' classifiers. scikit-learn fits them; predictions need only the stored arrays."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

import numpy as np
from scipy.sparse import csr_array, vstack

from negframe.engine.language import Language
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.learning.logistic import fit_logistic
from negframe.learning.protocols import Classes, Documents, State, Training, Weighting
from negframe.learning.weights import with_values
from negframe.settings import Between

FEW_FEATURES = 16
DISTANCES_AT_ONCE = 4_000_000


def linear_state(coefficients: Array, intercepts: Array, lexicon: Array | None = None) -> State:
    """From classes × features, classes, and classes × 2."""
    return {
        "coefficients": np.ascontiguousarray(coefficients.T),
        "intercepts": intercepts,
        "lexicon": np.zeros((2, len(intercepts))) if lexicon is None else lexicon.T,
    }


def per_class(fitted: Array, classes: int) -> Array:
    """scikit-learn keeps one row for two classes; this gives each class its own."""
    return np.concatenate([-fitted / 2, fitted / 2]) if classes == 2 else fitted


class Linear:
    """A classifier whose state is a `linear_state`."""

    takes: ClassVar[Weighting] = "documents"

    def sums(self, documents: Documents, state: State) -> Array:
        by_words = documents.matrix @ state["coefficients"]
        return by_words + documents.lexicon @ state["lexicon"] + state["intercepts"]

    def scores(self, documents: Documents, state: State) -> Array:
        sums = self.sums(documents, state)
        return np.exp(sums - sums.max(axis=1, keepdims=True))

    def contributions(
        self, documents: Documents, state: State, directions: Array
    ) -> tuple[csr_array, Array]:
        matrix = documents.matrix
        by_cell = np.repeat(directions, np.diff(matrix.indptr), axis=0)
        slopes = np.einsum("ij,ij->i", state["coefficients"][matrix.indices], by_cell)
        by_lexicon = documents.lexicon * (directions @ state["lexicon"].T)
        return with_values(matrix, matrix.data * slopes), by_lexicon


def valences_for_untrained(classes: Classes) -> Array:
    if classes.valences is None:
        raise NegframeError(
            f"the untrained scorer cannot tell what {', '.join(classes.names)} mean; "
            "use --label-map to rename them positive, negative or neutral."
        )
    return np.array(classes.valences)


@dataclass(frozen=True)
class Untrained(Linear):
    """The pack's lexicon, learning nothing: the class whose valence has the score's sign."""

    name: ClassVar[str] = "untrained"
    ignores: ClassVar[tuple[str, ...]] = ("groups",)
    reads_features: ClassVar[bool] = False
    default_features: ClassVar[str] = "lexicon:domain=false"
    neutral_band: Annotated[float, Between(0, 1)] | None = None

    def for_language(self, language: Language) -> "Untrained":
        band = language.settings.sentiment.neutral_band
        return replace(self, neutral_band=band) if self.neutral_band is None else self

    def fit(self, documents: Documents, training: Training) -> State:
        valences = valences_for_untrained(training.classes)
        nothing = np.zeros((len(valences), documents.matrix.shape[1]))
        # Class v wins where score × v − band × v² is highest, so neutral wins within the band.
        margins = -(self.neutral_band or 0) * valences**2
        return linear_state(nothing, margins, np.outer(valences, [1, -1]))


class MirroredSum(Linear):
    """Eq. 4: each class's sum of weights, where a negated term takes the opposite class's."""

    name = "mirrored-sum"
    ignores: ClassVar[tuple[str, ...]] = ("lexicon", "groups")
    takes: ClassVar[Weighting] = "class weights"
    default_weights = "vocabulary"

    def fit(self, documents: Documents, training: Training) -> State:
        weights, classes = training.class_weights, training.classes
        if weights is None or not classes.have_opposites:
            raise NegframeError(
                "mirrored-sum needs to know which classes are opposites; use two labels, or "
                "--label-map to rename them negative, neutral and positive."
            )
        return linear_state(np.hstack([weights, weights[::-1]]), np.zeros(len(weights)))

    def scores(self, documents: Documents, state: State) -> Array:
        return self.sums(documents, state)

    def contributions(
        self, documents: Documents, state: State, directions: Array
    ) -> tuple[csr_array, Array]:
        # As shares of all the sums, since the weights themselves are tiny.
        totals = self.sums(documents, state).sum(axis=1, keepdims=True)
        return super().contributions(documents, state, directions / np.where(totals > 0, totals, 1))


@dataclass(frozen=True)
class NaiveBayes(Linear):
    """Multinomial naive Bayes."""

    name: ClassVar[str] = "naive-bayes"
    ignores: ClassVar[tuple[str, ...]] = ("lexicon", "groups")
    default_features: ClassVar[str] = "ngrams:pieces=false"
    default_weights: ClassVar[str] = "binary"
    alpha: Annotated[float, Between(1e-6, 1000)] = 1.0

    def fit(self, documents: Documents, training: Training) -> State:
        from sklearn.naive_bayes import MultinomialNB

        fitted = MultinomialNB(alpha=self.alpha).fit(documents.matrix, training.labels)
        return linear_state(fitted.feature_log_prob_, fitted.class_log_prior_)


@dataclass(frozen=True)
class Logistic(Linear):
    """Multinomial logistic regression; a smaller `c` regularises more."""

    name: ClassVar[str] = "logistic"
    ignores: ClassVar[tuple[str, ...]] = ("lexicon", "groups")
    default_features: ClassVar[str] = "ngrams"
    default_weights: ClassVar[str] = "tfidf:sublinear=true"
    c: Annotated[float, Between(1e-6, 1e6)] = 10.0

    def fit(self, documents: Documents, training: Training) -> State:
        fitted = fit_logistic(documents.matrix.astype(np.float64), training.labels, self.c)
        classes = len(training.classes.names)
        return linear_state(per_class(fitted.coef_, classes), per_class(fitted.intercept_, classes))


def _squared_lengths(matrix: csr_array) -> Array:
    return with_values(matrix, matrix.data.astype(np.float64) ** 2).sum(axis=1)


@dataclass(frozen=True)
class Neighbours:
    """The vote of the `k` nearest training texts, and of any that are just as near.

    A tied vote goes to the class with the nearest text, and then to the more negative class.
    `auto` measures a few sums by their Euclidean distance, and many features by their angle.
    """

    name: ClassVar[str] = "knn"
    ignores: ClassVar[tuple[str, ...]] = ("lexicon", "groups")
    takes: ClassVar[Weighting] = "documents"
    default_features: ClassVar[str] = "ngrams"
    default_weights: ClassVar[str] = "tfidf:sublinear=true"
    k: Annotated[int, Between(1, 1000)] = 3
    distance: Literal["auto", "cosine", "euclidean"] = "auto"

    def fit(self, documents: Documents, training: Training) -> State:
        matrix, lengths = documents.matrix, _squared_lengths(documents.matrix)
        many_features = matrix.shape[1] > FEW_FEATURES
        if self.distance == "cosine" or (self.distance == "auto" and many_features):
            norms = np.repeat(np.sqrt(lengths), np.diff(matrix.indptr))
            matrix, lengths = with_values(matrix, matrix.data / norms), np.ones(len(lengths))
        return {
            "by_feature": csr_array(matrix.T, dtype=np.float64),
            "lengths": lengths,
            "classes": np.eye(len(training.classes.names))[training.labels],
        }

    def _neighbours(self, documents: Documents, state: State) -> Iterator[tuple[Array, Array]]:
        """For some documents at a time: which training texts vote, and which are the nearest."""
        rows = max(1, DISTANCES_AT_ONCE // len(state["lengths"]))
        kth = min(self.k, len(state["lengths"])) - 1
        for first in range(0, max(documents.matrix.shape[0], 1), rows):
            products = (documents.matrix[first : first + rows] @ state["by_feature"]).toarray()
            # Less the document's own length, which changes no order.
            distances = (state["lengths"] - 2 * products).round(5)
            limit = np.partition(distances, kth, axis=1)[:, [kth]]
            yield distances <= limit, distances == distances.min(axis=1, keepdims=True)

    def scores(self, documents: Documents, state: State) -> Array:
        return np.vstack([
            voters @ state["classes"] + 1e-6 * (nearest @ state["classes"] > 0)
            for voters, nearest in self._neighbours(documents, state)
        ])  # fmt: skip

    def contributions(
        self, documents: Documents, state: State, directions: Array
    ) -> tuple[csr_array, Array]:
        """What each feature adds to the likeness with the voters, signed by their classes."""
        votes = (v / v.sum(axis=1, keepdims=True) for v, _ in self._neighbours(documents, state))
        voters = vstack([csr_array(part) for part in votes], "csr")
        by_cell = np.repeat(directions, np.diff(voters.indptr), axis=0)
        signs = (state["classes"][voters.indices] * by_cell).sum(axis=1)
        signed = with_values(voters, voters.data * signs)
        shared = documents.matrix.multiply(signed @ state["by_feature"].T)
        return csr_array(shared), np.zeros_like(documents.lexicon)

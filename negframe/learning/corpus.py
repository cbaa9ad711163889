"""Labelled texts, scanned once, with the work that recipes and folds share."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.learning.model import Fitted, lexicon_parts, selected, shares, weighted
from negframe.learning.protocols import Documents, Parsed, Selection, State, Terms, Training
from negframe.learning.recipe import Recipe
from negframe.scopes.negations import Negations

KEPT_FITS = 256


def _refuse_if_empty(matrix: csr_array) -> None:
    if not matrix.shape[1]:
        raise NegframeError("the texts hold no word to learn from; check --text-column.")


def _selected(counts: csr_array, lexicon: Array, selection: Selection | None) -> Documents:
    """Most projections only leave columns out, which slicing does faster on many rows."""
    if selection:
        projection = selection.projection
        kept = np.flatnonzero(np.diff(projection.indptr))
        is_in_order = np.array_equal(projection.indices, np.arange(projection.shape[1]))
        if is_in_order and len(kept) == projection.nnz and (projection.data == 1).all():
            return Documents(counts[:, kept], selection.blocks, lexicon)
    return selected(counts, lexicon, selection)


class AsWritten:
    """Terms counted without negation. Class weights come from these, whatever the strategy."""

    def __init__(self, recipe: Recipe, parsed: Parsed, rows: Array, training: Training) -> None:
        self.vocabulary = recipe.features.vocabulary(parsed)
        self.count = recipe.features.counter(self.vocabulary)
        plain = parsed._replace(negations=Negations.of(parsed.tokens, ()))
        self._counts = self.count(plain, rows, len(training.labels))
        self._training = training
        self._fits: dict[tuple[str, str, bytes], Fitted] = {}
        _refuse_if_empty(self._counts)

    def fit(self, recipe: Recipe, rows: Array) -> Fitted:
        digest = hashlib.sha256(rows.tobytes()).digest()
        if (key := (recipe.specs.weights, recipe.specs.classifier, digest)) in self._fits:
            return self._fits[key]
        known, paired = self._training.of_rows(rows), self._counts[rows]
        plain, lexicon = paired[:, : paired.shape[1] // 2], np.zeros((len(rows), 2))
        weights = recipe.weights.fit(selected(plain, lexicon, None), known)["weights"]
        known = known._replace(class_weights=weights)
        fitted = Fitted(None, {}, recipe.classifier.fit(selected(paired, lexicon, None), known))
        if len(self._fits) < KEPT_FITS:
            self._fits[key] = fitted
        return fitted


@dataclass(frozen=True)
class Counted:
    """A corpus under one strategy, stemmer and feature set. The counts have seen no label."""

    vocabulary: State
    counts: csr_array
    lexicon: Array
    training: Training  # of all rows
    as_written: AsWritten | None = None  # for recipes that mirror

    def fit(self, recipes: Sequence[Recipe], rows: Array) -> Iterator[Fitted]:
        """Fit recipes that share these counts, on `rows` alone."""
        if self.as_written:
            yield from (self.as_written.fit(recipe, rows) for recipe in recipes)
            return
        known, counts = self.training.of_rows(rows), self.counts[rows]
        selection = Selection(*recipes[0].features.select(self.vocabulary, counts, known))
        documents = _selected(counts, self.lexicon[rows], selection)
        _refuse_if_empty(documents.matrix)
        for recipe in recipes:
            weights = recipe.weights.fit(documents, known)
            classifier = recipe.classifier.fit(weighted(recipe, documents, weights), known)
            yield Fitted(selection, weights, classifier)

    def labels(self, recipe: Recipe, fitted: Fitted, rows: Array) -> Array:
        """The classes that a fitted recipe gives to `rows`."""
        documents = _selected(self.counts[rows], self.lexicon[rows], fitted.selection)
        return shares(recipe, fitted, documents, self.training.classes).argmax(axis=1)

    def predict(self, recipes: Sequence[Recipe], train: Array, test: Array) -> list[Array]:
        """For each recipe, the classes of the `test` rows after learning from the `train` rows."""
        return [
            self.labels(recipe, fitted, test)
            for recipe, fitted in zip(recipes, self.fit(recipes, train), strict=True)
        ]


class Corpus:
    def __init__(self, language: Language, texts: Sequence[str], training: Training) -> None:
        self.language, self.training = language, training
        self.tokens = language.scan(texts)
        self._rows = self.tokens.text_of_token()
        self._terms: dict[str, Terms] = {}
        self._as_written: dict[tuple[str, str], AsWritten] = {}

    def count(self, recipes: Sequence[Recipe], pipeline: Pipeline) -> Counted:
        """The counts for recipes with one stemmer and feature set, of which all or none mirror."""
        recipe, size = recipes[0], len(self.tokens.texts)
        stemmer = recipe.specs.stemmer
        if stemmer not in self._terms:
            self._terms[stemmer] = Terms(*recipe.stemmer.stem(self.tokens, self.language))
        scoped = pipeline.find_scopes(self.tokens)
        parsed = Parsed(self.language, self.tokens, scoped.negations, self._terms[stemmer])
        if recipe.mirrors:
            if (key := (stemmer, recipe.specs.features)) not in self._as_written:
                self._as_written[key] = AsWritten(recipe, parsed, self._rows, self.training)
            written = self._as_written[key]
            counts = written.count(parsed, self._rows, size)
            return Counted(written.vocabulary, counts, np.zeros((size, 2)), self.training, written)
        vocabulary = recipe.features.vocabulary(parsed)
        counts = recipe.features.counter(vocabulary)(parsed, self._rows, size)
        lexicon = lexicon_parts(self.language, scoped)[1]
        return Counted(vocabulary, counts, lexicon, self.training)

"""Labelled texts, scanned once, with the work that recipes and folds share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.language import Language
from negframe.learning.model import Fitted, lexicon_parts, selected, shares, weighted
from negframe.learning.recipe import Recipe
from negframe.plugins.protocols import Parsed, State, Terms, Training
from negframe.scopes.negations import Negations


@dataclass(frozen=True)
class Counted:
    """A corpus under one strategy, stemmer and feature set. Nothing here has seen a label."""

    vocabulary: State
    counts: csr_array
    as_written: csr_array | None  # term counts with no negation, which class weights are made from
    lexicon: Array
    training: Training  # of all rows

    def fit(self, recipes: Sequence[Recipe], rows: Array) -> Iterator[Fitted]:
        """Fit recipes that share these counts, on `rows` alone."""
        known = self.training._replace(
            labels=self.training.labels[rows], groups=self.training.groups[rows]
        )
        counts, lexicon = self.counts[rows], self.lexicon[rows]
        if self.as_written is not None:
            written = selected(self.as_written[rows], lexicon, None)
        if not all(recipe.mirrors for recipe in recipes):
            selection = recipes[0].features.select(self.vocabulary, counts, known)
            documents = selected(counts, lexicon, selection)
            if not documents.matrix.shape[1]:
                raise NegframeError("the texts hold no word to learn from; check --text-column.")
        for recipe in recipes:
            if recipe.mirrors:
                weights = recipe.weights.fit(written, known)["weights"]
                paired = selected(counts, lexicon, None)
                yield Fitted(
                    None, {}, recipe.classifier.fit(paired, known._replace(class_weights=weights))
                )
            else:
                state = recipe.weights.fit(documents, known)
                yield Fitted(
                    selection,
                    state,
                    recipe.classifier.fit(weighted(recipe, documents, state), known),
                )

    def predict(self, recipes: Sequence[Recipe], train: Array, test: Array) -> list[Array]:
        """For each recipe, the classes of the `test` rows after learning from the `train` rows."""
        counts, lexicon = self.counts[test], self.lexicon[test]
        return [
            shares(recipe, fitted, selected(counts, lexicon, fitted.selection)).argmax(axis=1)
            for recipe, fitted in zip(recipes, self.fit(recipes, train), strict=True)
        ]


class Corpus:
    def __init__(self, language: Language, texts: Sequence[str], training: Training) -> None:
        self.language, self.training = language, training
        self.tokens = language.scan(texts)
        self._rows = self.tokens.text_of_token()
        self._terms: dict[str, Terms] = {}
        self._as_written: dict[tuple[str, str], csr_array] = {}

    def count(self, recipes: Sequence[Recipe], negations: Negations) -> Counted:
        """The counts for recipes that have one stemmer and one feature set."""
        specs, stemmer, features, *_ = recipes[0]
        if specs.stemmer not in self._terms:
            self._terms[specs.stemmer] = stemmer.stem(self.tokens, self.language)
        parsed = Parsed(self.language, self.tokens, negations, self._terms[specs.stemmer])
        vocabulary = features.vocabulary(parsed)
        count, size = features.counter(vocabulary), len(self.tokens.texts)
        key = specs.stemmer, specs.features
        if any(recipe.mirrors for recipe in recipes) and key not in self._as_written:
            counts = count(
                parsed._replace(negations=Negations.of(self.tokens, ())), self._rows, size
            )
            self._as_written[key] = counts[:, : counts.shape[1] // 2]
        lexicon = np.zeros((size, 2))
        if not all(recipe.mirrors for recipe in recipes):
            lexicon = lexicon_parts(self.language, self.tokens, negations)[1]
        counts = count(parsed, self._rows, size)
        return Counted(vocabulary, counts, self._as_written.get(key), lexicon, self.training)

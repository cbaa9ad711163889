"""A fitted recipe, and how it labels and explains texts."""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.learning.protocols import (
    Classes,
    Documents,
    Explaining,
    GivesMargins,
    Parsed,
    Selection,
    State,
    Terms,
)
from negframe.learning.recipe import Recipe
from negframe.learning.weights import with_values
from negframe.scopes.scoper import Scoped
from negframe.sentiment.scorer import Contributions
from negframe.text import kinds
from negframe.text.tokens import Tokens

NEUTRAL = "neutral"
FIRST_IDEOGRAPH = 0x2E80  # from here on, one character can be a whole word


class Fitted(NamedTuple):
    """All that a recipe learned from labels."""

    selection: Selection | None
    weights: State
    classifier: State


def selected(counts: csr_array, lexicon: Array, selection: Selection | None) -> Documents:
    if selection is None:
        return Documents(counts, np.zeros(counts.shape[1], np.int8), lexicon)
    return Documents(counts @ selection.projection, selection.blocks, lexicon)


def weighted(recipe: Recipe, documents: Documents, state: State) -> Documents:
    if recipe.mirrors:
        return documents
    return documents._replace(matrix=recipe.weights.transform(documents, state))


def shares(recipe: Recipe, fitted: Fitted, documents: Documents, classes: Classes) -> Array:
    """Documents × classes, each row summing to 1."""
    documents = weighted(recipe, documents, fitted.weights)
    classifier, name = recipe.classifier, recipe.specs.classifier
    scores = np.asarray(classifier.scores(documents, fitted.classifier))
    if scores.shape != (len(documents.lexicon), len(classes.names)):
        raise NegframeError(
            f"the classifier {name} gave scores of shape {scores.shape}; "
            "it must give a row for each document, with a column for each class."
        )
    if isinstance(classifier, GivesMargins) and classifier.gives_margins:
        scores = np.exp(scores - scores.max(axis=1, keepdims=True))
    if not np.isfinite(scores).all():
        raise NegframeError(f"the classifier {name} gave a score that is not a finite number.")
    if (scores < 0).any():
        raise NegframeError(
            f"the classifier {name} gave a score below 0. If its scores are margins or "
            "log-odds, set `gives_margins = True` in its class."
        )
    scores = np.where(scores.any(axis=1, keepdims=True), scores, 1)
    return scores / scores.sum(axis=1, keepdims=True)


def lexicon_parts(language: Language, scoped: Scoped) -> tuple[Array, Array]:
    """The lexicon's positive and negative parts, by token and by text."""
    tokens = scoped.tokens
    parts, texts = language.unfitted_scorer.parts(scoped), tokens.text_of_token()
    return parts, np.column_stack([np.bincount(texts, part, len(tokens.texts)) for part in parts.T])


def _says_nothing(tokens: Tokens, parts: Array) -> Array:
    """For each text, whether it has no word, no emoji and no mark that the lexicon weighs (10/10).

    A lone letter is no word, so the "N/A" of a survey is as good as an empty cell.
    """
    rows, kind = tokens.rows, tokens.rows["kind"]
    is_long = (rows["end"] - rows["start"] > 1) | (tokens.chars[rows["start"]] >= FIRST_IDEOGRAPH)
    tells = (kind & kinds.EMOJI != 0) | (kind & kinds.WORD != 0) & is_long
    numbers = np.flatnonzero(kind & kinds.NUMBER)
    tells[numbers] = parts[numbers].any(axis=1)
    return np.diff(np.searchsorted(np.flatnonzero(tells), tokens.starts)) == 0


def silent_texts(pipeline: Pipeline, tokens: Tokens) -> Array:
    """The rows of the texts that a model gives its `silent_label`, whatever it has learned."""
    rows = np.flatnonzero(_says_nothing(tokens, np.zeros((len(tokens), 1), bool)))
    if not len(rows):
        return rows
    scoped = pipeline.read([tokens.texts[row] for row in rows.tolist()])
    return rows[_says_nothing(scoped.tokens, lexicon_parts(pipeline.language, scoped)[0])]


def silent_label(classes: Classes) -> str:
    pairs = zip(classes.names, classes.valences or (), strict=False)
    return next((name for name, valence in pairs if valence == 0), NEUTRAL)


class Model:
    batch_size = 1 << 19

    def __init__(
        self,
        language: Language,
        recipe: Recipe,
        classes: Classes,
        vocabulary: State,
        fitted: Fitted,
        fingerprint: Array | None,  # of its training texts
    ) -> None:
        self.language, self.recipe, self.classes = language, recipe, classes
        self.vocabulary, self.fitted, self.fingerprint = vocabulary, fitted, fingerprint
        self._count = recipe.features.counter(vocabulary)
        self._valences = np.array(classes.valences or [np.nan] * len(classes.names), float)
        self.valences = dict(zip(classes.names, self._valences.tolist(), strict=True))
        # A text with no word says nothing, whichever class is the largest.
        self.labels = (*classes.names, silent_label(classes))

    def learned(self) -> dict[str, Any]:
        return {
            "specs": self.recipe.specs._asdict(),
            "settings": self.recipe.settings,
            "classes": self.classes,
            "vocabulary": self.vocabulary,
            "learned": self.fitted._asdict(),
            "fingerprint": self.fingerprint,
        }

    def _read(self, scoped: Scoped) -> tuple[Parsed, Array, Documents]:
        tokens = scoped.tokens
        terms = Terms(*self.recipe.stemmer.stem(tokens, self.language))
        parsed = Parsed(self.language, tokens, scoped.negations, terms)
        counts = self._count(parsed, tokens.text_of_token(), len(tokens.texts))
        parts, lexicon = lexicon_parts(self.language, scoped)
        return parsed, parts, selected(counts, lexicon, self.fitted.selection)

    def probabilities(self, scoped: Scoped) -> Array:
        return shares(self.recipe, self.fitted, self._read(scoped)[2], self.classes)

    def predict(self, scoped: Scoped) -> tuple[Array, Array]:
        _, parts, documents = self._read(scoped)
        probabilities = shares(self.recipe, self.fitted, documents, self.classes)
        is_empty = _says_nothing(scoped.tokens, parts)
        labels = np.where(is_empty, len(self.classes.names), probabilities.argmax(axis=1))
        scores = (probabilities * self._valences).sum(axis=1) * ~is_empty
        return labels, np.clip(scores, -1, 1) + 0.0  # adding 0 turns -0.0 into 0.0

    def _directions(self, documents: Documents) -> Array:
        """Towards the positive classes or, where labels have no valence, the winning one."""
        if self.classes.valences is not None:
            return np.tile(self._valences - self._valences.mean(), (len(documents.lexicon), 1))
        classes = len(self.classes.names)
        found = shares(self.recipe, self.fitted, documents, self.classes)
        winners = np.eye(classes)[found.argmax(axis=1)]
        return (winners * classes - 1) / (classes - 1)

    def contributions(self, scoped: Scoped) -> Contributions:
        """A word that the lexicon lacks is a reason only if it outweighs every word that it has."""
        values, known = self._by_token(scoped), self.language.unfitted_scorer.contributions(scoped)
        tokens, texts = scoped.tokens, scoped.tokens.text_of_token()
        # The words of a phrase share its first token's standing.
        places = np.arange(len(values))
        starts = np.maximum.accumulate(np.where(known.is_reason, places, 0))
        is_opinion = known.is_reason[starts] & (places < starts + known.lengths[starts])
        weightiest = np.zeros(len(tokens.texts))
        if self.classes.valences is not None:
            np.maximum.at(weightiest, texts[is_opinion], np.abs(values[is_opinion]))
        is_word = tokens.rows["kind"] & (kinds.WORD | kinds.NUMBER | kinds.EMOJI)
        says_something = np.isin(is_word, (kinds.WORD, kinds.EMOJI))
        says_something &= self.language.compiled.is_stop_word[tokens.rows["entry"]] == 0
        is_reason = is_opinion | says_something & (np.abs(values) > weightiest[texts])
        is_reason |= scoped.negations.state["cue_of"] > 0
        lengths = np.ones(len(values), np.int64)
        return known._replace(values=values, lengths=lengths, is_reason=is_reason)

    def _by_token(self, scoped: Scoped) -> Array:
        """Each feature's contribution, shared out among the tokens that it was counted from."""
        tokens, classifier = scoped.tokens, self.recipe.classifier
        if not isinstance(classifier, Explaining) or not len(tokens):
            return np.zeros(len(tokens))
        parsed, parts, documents = self._read(scoped)
        by_feature, by_part = classifier.contributions(
            weighted(self.recipe, documents, self.fitted.weights),
            self.fitted.classifier,
            self._directions(documents),
        )
        texts = tokens.text_of_token()
        counts = self._count(parsed, np.arange(len(tokens)), len(tokens))
        own = selected(counts, parts, self.fitted.selection).matrix
        cells = documents.matrix.data  # a plugin's counter may store zeros
        inverse_counts = with_values(documents.matrix, 1 / np.where(cells > 0, cells, 1))
        per_count = csr_array(by_feature.multiply(inverse_counts))
        per_count.sum_duplicates()  # sorts each row, so that looking a cell up is a binary search
        cell_texts = np.repeat(texts, np.diff(own.indptr))
        rates = per_count[cell_texts, own.indices] if own.nnz else 0
        by_words = with_values(own, own.data * rates).sum(axis=1)
        per_part = by_part / np.where(documents.lexicon > 0, documents.lexicon, 1)
        by_token = by_words + (parts * per_part[texts]).sum(axis=1)
        return np.where(_says_nothing(tokens, parts)[texts], 0, by_token)

"""The few sums of Ljaić, Marovac and Avdić: general lexicon terms, and a domain lexicon's."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, ClassVar

import numpy as np
from scipy.sparse import block_diag, csr_array, hstack

from negframe.engine.language import Language
from negframe.jit import Array
from negframe.learning.features.terms import Terms, strengths, tally
from negframe.learning.protocols import Counter, Parsed, Selection, State, Training
from negframe.learning.weights import documents_by_class
from negframe.patterns.compiler import SENTIMENT
from negframe.sentiment.contexts import CLEAR_WEIGHT
from negframe.settings import Between
from negframe.text.tokens import Tokens


def word_weights(language: Language, tokens: Tokens) -> Array:
    """Each token's weight in the lexicon as a word on its own, or 0 if that is faint."""
    entries, patterns = language.compiled.single_words(SENTIMENT)
    listed = patterns["row"] >= 0
    by_entry = np.zeros(len(language.compiled.is_stop_word))
    by_entry[entries[listed]] = language.compiled.weights[patterns["row"][listed], 0]
    return np.where(np.abs(by_entry) >= CLEAR_WEIGHT, by_entry, 0)[tokens.rows["entry"]]


def _count(count_terms: Counter, parsed: Parsed, rows: Array, size: int) -> csr_array:
    """Negative and positive lexicon words, then the terms. Negation swaps a word's side."""
    weights = word_weights(parsed.language, parsed.tokens)
    sides = np.where(weights != 0, (weights > 0) != parsed.negations.negated, -1)
    general = tally(rows, sides, strengths(parsed), (size, 2))
    return hstack([general, count_terms(parsed, rows, size)], format="csr")


@dataclass(frozen=True)
class LexiconSums:
    """Sums of negative and of positive lexicon words, and of each class's domain terms."""

    name: ClassVar[str] = "lexicon"
    ignores: ClassVar[tuple[str, ...]] = ("groups",)
    domain: bool = True
    min_texts: Annotated[int, Between(1, 1000)] = 3
    min_ratio: Annotated[float, Between(1, 100)] = 3.0

    def vocabulary(self, parsed: Parsed) -> State:
        return Terms().vocabulary(parsed) if self.domain else {"terms": []}

    def counter(self, vocabulary: State) -> Counter:
        return partial(_count, Terms().counter(vocabulary))

    def domain_lexicon(self, plain_counts: csr_array, training: Training) -> Array:
        """Classes × terms: whether a term is much commoner in a class than in the others."""
        inside = documents_by_class(plain_counts, training)
        outside = inside.sum(axis=0) - inside
        sizes = np.bincount(training.labels, minlength=len(inside))[:, np.newaxis]
        ratio = (inside / np.maximum(sizes, 1)) / ((outside + 1) / (sizes.sum() - sizes + 1))
        return (inside >= self.min_texts) & (ratio >= self.min_ratio)

    def select(self, vocabulary: State, counts: csr_array, training: Training) -> Selection:
        sums = [np.eye(2)]
        if self.domain:
            terms = self.domain_lexicon(counts[:, 2 : 2 + len(vocabulary["terms"])], training)
            # Classes run from negative to positive, so a negated term counts for the opposite one.
            negated = terms[::-1] & training.classes.have_opposites
            sums.append(np.vstack([terms.T, negated.T]))
        projection = csr_array(block_diag([csr_array(part) for part in sums]), dtype=np.float32)
        return Selection(projection, np.zeros(projection.shape[1], np.int8))

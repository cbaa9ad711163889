"""Learning lexicon entries from labelled texts: what the pack still gets wrong."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack

from negframe.authoring.lexicons import words
from negframe.authoring.lexicons.candidates import candidates_in
from negframe.authoring.lexicons.output import COLUMNS, as_csv, as_quote, as_term, as_weight
from negframe.authoring.lexicons.regression import Sums, corrections
from negframe.engine.pipeline import Pipeline
from negframe.jit import Array
from negframe.packs.lexicon import USUAL_WEIGHT

# These were chosen by cross-validation inside the training rows of benchmarks/lexicons.py.
PENALTIES = 0.15, 0.45  # where the pack has an opinion on no text, and on all
OWN, FAMILY, NEGATED = 0.6, 0.8, 0.5  # how freely each part of a weight may move
SLOPE, FLATTEST = 5.0, 0.5  # the same for the factor of the pack's own sum, and its least value
NEUTRAL_SHARE = 0.5  # a neutral text says less of its words than one with a sign
MIN_TEXTS = 2  # that hold a word or another of its family
SMALLEST = 0.1  # change that is worth a row
SMALLEST_OVERRIDE = 0.3
CLEAR = 1.0  # a weight that needs no support


class Learned(NamedTuple):
    term: int  # among the candidates
    weight: float
    negated: float | None
    change: float
    texts: int


class Learner:
    """Reads the texts once, and then learns from any choice of them."""

    def __init__(
        self, pipeline: Pipeline, texts: Sequence[str], signs: Array, most: int | None = None
    ) -> None:
        self._most = most  # entries
        language = pipeline.language
        self._settings, self._signs = language.settings.sentiment, signs
        scoped = pipeline.read(texts)
        self._tokens, sums = scoped.tokens, Sums.of(language.scorer, scoped)
        found = self._found = candidates_in(language, scoped)
        self._totals, self._old = sums.totals, language.compiled.weights[found.rows]
        self._old[found.rows < 0, 1] = np.nan
        self._turn = (self._settings.negated_positive + self._settings.negated_negative) / 2
        self._texts = scoped.tokens.text_of_token()[found.places]
        self._is_negated = scoped.negations.negated[found.places]

        def by_text(values: Array) -> csr_array:
            cells = self._texts, found.ids
            return csr_array((values, cells), shape=(len(texts), len(found.terms)))

        factors = sums.factors[found.places]
        negated = factors * scoped.negations.strength[found.places]
        self._negated = by_text(negated)
        self._turned = by_text(np.where(self._is_negated, self._turn * negated, factors))
        self._holds = by_text(np.ones(len(factors))).sign()
        size = len(found.terms)
        self._families = csr_array(
            (np.ones(size), (np.arange(size), found.families)), shape=(size, size)
        )

    def _changes(self, rows: Array, counts: Array) -> tuple[Array, Array]:
        """By term: what to add to its weight, and what more under negation."""
        signs, families = self._signs[rows], self._families
        is_seen = diags_array(1.0 * (counts > 0) * (families @ (counts @ families) >= MIN_TEXTS))
        parts = hstack([OWN * is_seen, FAMILY * is_seen @ families], format="csr")
        sizes = np.bincount(signs + 1, minlength=3)
        share = np.where(signs, (sizes[0] + sizes[2]) / 2 / sizes[signs + 1], NEUTRAL_SHARE)
        # As in NB-SVM, a word that keeps to one sign may move further than one that has both.
        agreement = diags_array(1.0 * signs) @ (self._turned[rows] @ parts)
        praise, blame = (share @ side + 1 for side in (agreement > 0, agreement < 0))
        parts = parts @ diags_array(np.sqrt(np.abs(np.log(praise / blame))))
        inputs = hstack(
            [self._turned[rows] @ parts, NEGATED * self._negated[rows] @ is_seen], format="csr"
        )
        used, found = np.unique(inputs.indices), np.zeros(inputs.shape[1])
        # The pack's sum gets a slope of its own, or words would be spent on making it steeper.
        totals = self._totals[rows]
        known = np.mean(totals != 0)
        freedom, penalty = SLOPE * known, float(np.interp(known, (0, 1), PENALTIES))
        inputs = hstack([inputs[:, used], csr_array(freedom * totals[:, np.newaxis])], format="csr")
        weights = corrections(inputs, totals, signs, share, penalty)
        found[used] = weights[:-1] / max(1 + freedom * weights[-1], FLATTEST)
        return parts @ found[: parts.shape[1]], NEGATED * found[parts.shape[1] :]

    def _changed(self, old: Array, change: Array) -> Array:
        """The weights to write, given that the scorer will scale those below 0."""
        heavier = self._settings.negative_weight or 1
        new = np.where(old < 0, old * heavier, old) + change
        limit = np.maximum(np.abs(old), USUAL_WEIGHT)
        return np.clip(np.where(new < 0, new / heavier, new), -limit, limit)

    def learn(self, rows: Array) -> list[Learned]:
        """The entries that these texts call for, those that matter most first."""
        if not self._found.terms:
            return []
        counts = self._holds[rows].sum(axis=0)
        plain, more = self._changes(rows, counts)
        smallest = np.where(self._old[:, 0] == 0, SMALLEST, SMALLEST_OVERRIDE)
        is_kept = np.maximum(np.abs(plain), np.abs(more)) >= smallest
        # That a clear word is right once more is no reason to restate it.
        is_kept &= (
            (np.abs(self._old[:, 0]) < CLEAR)
            | (plain * self._old[:, 0] < 0)
            | (np.abs(more) >= smallest)
        )
        # A word of two letters hides them, so it bears their weights too.
        plain, more = (w + np.append(w, 0)[self._found.letters].sum(axis=1) for w in (plain, more))
        old, own = self._old.T
        factor = np.where(old > 0, self._settings.negated_positive, self._settings.negated_negative)
        weights = self._changed(old, plain)
        negated = self._changed(
            np.where(np.isnan(own), old * factor, own), self._turn * plain + more
        )
        has_own = ~np.isnan(own) | (np.abs(more) >= SMALLEST)
        order = np.argsort(-np.abs(plain) * np.sqrt(counts), kind="stable")
        return [
            Learned(
                n,
                float(weights[n]),
                float(negated[n]) if has_own[n] else None,
                plain[n],
                int(counts[n]),
            )
            for n in order[is_kept[order]][: self._most].tolist()
        ]

    def _examples(self, entries: Sequence[Learned]) -> list[str]:
        """For each entry, its place in the shortest text whose label bears its change out."""
        found, changes = self._found, np.zeros(len(self._found.terms))
        changes[[entry.term for entry in entries]] = [entry.change for entry in entries]
        agrees = np.sign(changes[found.ids]) == self._signs[self._texts]
        lengths = np.diff(self._tokens.starts)[self._texts]
        order = np.lexsort((lengths, ~agrees, self._is_negated, found.ids))
        best = found.places[order[np.unique(found.ids[order], return_index=True)[1]]]
        return [words.example(self._tokens, best[entry.term]) for entry in entries]

    def as_lexicon(self, entries: Sequence[Learned], notes: Sequence[str] = ()) -> str:
        """The file of these entries. Only one with `notes` is for people, and has examples."""
        terms, old = self._found.terms, self._old[:, 0].tolist()
        rows = [
            [
                as_term(terms[e.term]),
                as_weight(e.weight),
                as_weight(e.negated),
            ]
            for e in entries
        ]
        if not notes:
            return as_csv((), COLUMNS, rows)
        for row, entry, example in zip(rows, entries, self._examples(entries), strict=True):
            row += [as_weight(old[entry.term] or None), str(entry.texts), as_quote(example)]
        return as_csv(notes, (*COLUMNS, "was", "texts", "example"), rows)

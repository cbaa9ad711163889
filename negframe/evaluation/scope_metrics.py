"""Precision, recall and F1 of cues and scopes: word by word, and as wholes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from negframe.engine.pipeline import Pipeline
from negframe.engine.spans import Context, Negation, Span
from negframe.errors import NegframeError, unknown
from negframe.evaluation.gold import Gold
from negframe.jit import Array
from negframe.packs.schema import NEGATED

BY_WORD = ("cue", "scope")
PARTS = (*BY_WORD, "exact_cue", "exact_scope")
# Not the pack's tokens, so that every system is scored on the same words.
_WORD = re.compile(r"\w+(?:['’]\w+)*")
Scope = Negation | Context


class Match(NamedTuple):
    """What gold and a system mark in one text: words, or whole cues or scopes."""

    wanted: set[Any]
    found: set[Any]


def words_of(text: str) -> list[Span]:
    return [word.span() for word in _WORD.finditer(text)]


def covered(words: list[Span], negations: Sequence[Scope], part: str) -> set[Span]:
    """The words that any span of a cue, or of a scope, overlaps."""
    covered: set[Span] = set()
    for negation in negations:
        for start, end in getattr(negation, part):
            first = bisect_right(words, start, key=itemgetter(1))
            covered.update(words[first : bisect_left(words, end, key=itemgetter(0))])
    return covered


def _wholes(
    words: list[Span], truth: Sequence[Scope], guess: Sequence[Scope], skipped: set[Span]
) -> tuple[Match, Match]:
    """A scope is exact if it has just the words of a gold one, and their cues share a word."""
    wanted, found = (
        [
            (
                frozenset(covered(words, [s], "cue")),
                frozenset(covered(words, [s], "scope") - skipped),
            )
            for s in side
        ]
        for side in (truth, guess)
    )
    gold_cues = {(word, scope): cue for cue, scope in wanted for word in cue}
    paired = (
        (next((gold_cues[w, scope] for w in sorted(cue) if (w, scope) in gold_cues), cue), scope)
        for cue, scope in found
    )
    cues = Match(*({cue for cue, _ in side if cue} for side in (wanted, found)))
    return cues, Match(*({pair for pair in side if pair[1]} for side in (wanted, paired)))


def matches(gold: Gold, predicted: Iterable[Sequence[Scope]]) -> Iterator[tuple[Match, ...]]:
    """For each text, its `PARTS`. Gold cue words count for neither side's scope."""
    for text, truth, guess in zip(*gold, predicted, strict=True):
        words = words_of(text) if truth or guess else []
        cues = Match(*(covered(words, side, "cue") for side in (truth, guess)))
        scopes = Match(*(covered(words, side, "scope") - cues.wanted for side in (truth, guess)))
        yield cues, scopes, *_wholes(words, truth, guess, cues.wanted)


def scopes_of(
    pipeline: Pipeline, texts: Sequence[str], kind: str, jobs: int
) -> Iterable[Sequence[Scope]]:
    if kind == NEGATED:
        return pipeline.analyze(texts, jobs).negations
    if kind not in pipeline.kinds:
        raise NegframeError(unknown("operator of this pack", kind, [NEGATED, *pipeline.kinds]))
    return ([c for c in own if c.kind == kind] for own in pipeline.contexts(texts, jobs))


def scope_tallies(matched: Iterable[Sequence[Match]]) -> Array:
    """Texts × 3 × PARTS, laid out like `metrics.tallies`."""
    counts = [[(len(w & f), len(f), len(w)) for w, f in parts] for parts in matched]
    return np.array(counts, np.int64).reshape(-1, len(PARTS), 3).swapaxes(1, 2)


def scope_scores(counts: Array, parts: Sequence[str] = PARTS) -> dict[str, float]:
    scores = {}
    for part, (right, found, wanted) in zip(parts, counts.sum(axis=0).T.tolist(), strict=True):
        scores[f"{part}_precision"] = round(right / max(found, 1), 4)
        scores[f"{part}_recall"] = round(right / max(wanted, 1), 4)
        scores[f"{part}_f1"] = round(2 * right / max(wanted + found, 1), 4)
    return scores

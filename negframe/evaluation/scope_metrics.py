"""Word-level precision, recall and F1 of cues and scopes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from negframe.engine.spans import Negation, Span
from negframe.evaluation.gold import Gold
from negframe.jit import Array

PARTS = ("cue", "scope")
# Not the pack's tokens, so that every system is scored on the same words.
_WORD = re.compile(r"\w+(?:['’]\w+)*")


class Match(NamedTuple):
    """The words of one text that gold and a system mark as cue, or as scope."""

    wanted: set[Span]
    found: set[Span]


def _covered(words: list[Span], negations: Sequence[Negation], part: str) -> set[Span]:
    """The words that any span of a cue, or of a scope, overlaps."""
    covered: set[Span] = set()
    for negation in negations:
        for start, end in getattr(negation, part):
            first = bisect_right(words, start, key=itemgetter(1))
            covered.update(words[first : bisect_left(words, end, key=itemgetter(0))])
    return covered


def matches(gold: Gold, predicted: Iterable[Sequence[Negation]]) -> Iterator[tuple[Match, Match]]:
    """For each text, its cues and its scopes. Gold cue words count for neither side's scope."""
    for text, truth, guess in zip(*gold, predicted, strict=True):
        words = [word.span() for word in _WORD.finditer(text)] if truth or guess else []
        cues = Match(*(_covered(words, side, "cue") for side in (truth, guess)))
        scopes = Match(*(_covered(words, side, "scope") - cues.wanted for side in (truth, guess)))
        yield cues, scopes


def scope_tallies(matched: Iterable[tuple[Match, Match]]) -> Array:
    """Texts × 3 × PARTS, laid out like `metrics.tallies`."""
    counts = [[(len(w & f), len(f), len(w)) for w, f in parts] for parts in matched]
    return np.array(counts, np.int64).reshape(-1, len(PARTS), 3).swapaxes(1, 2)


def scope_scores(counts: Array) -> dict[str, float]:
    scores = {}
    for part, (right, found, wanted) in zip(PARTS, counts.sum(axis=0).T.tolist(), strict=True):
        scores[f"{part}_precision"] = round(right / max(found, 1), 4)
        scores[f"{part}_recall"] = round(right / max(wanted, 1), 4)
        scores[f"{part}_f1"] = round(2 * right / max(wanted + found, 1), 4)
    return scores

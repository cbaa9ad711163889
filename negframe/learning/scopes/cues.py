"""Which words are cues, and which of them belong to one negation."""

from itertools import pairwise
from typing import Any

import numpy as np

from negframe.jit import Array
from negframe.learning.scopes.batch import NOWHERE, Batch, Marks, band, templates
from negframe.learning.scopes.decisions import Decision, Features, fit

MAX_JOIN = 20  # tokens between two words of one cue
RARELY_A_CUE = 0.01  # below this share of its uses, a word is tried only within a known pair
FREEDOM = 0.3
_NEIGHBOURS = ("left3", "left2", "left", "this", "right", "right2", "right3")

IS_CUE = templates(
    """
    this.word, this.tag, this.prefix, this.suffix, this.kind, this.narrow,
    left2.word, left.word, right.word, right2.word, left.tag, right.tag, right2.tag,
    this.prefix left.word, this.prefix right.word, this.prefix left.tag, this.prefix right.tag
    """,
    by_rules="""
    RULES_cue, this.RULES_rule follows, this.RULES_groups, this.word this.RULES_groups,
    this.word full_cue plain_cue, full_cue this.prefix, full_cue this.suffix, full_cue start.word,
    full_cue left.word, full_cue right.word, full_cue right2.word, full_cue closer.word
    """,
) | templates(
    """
    left3.word, left2.word, left.word, right.word, right2.word, right3.word,
    left2.tag, left.tag, right.tag, right2.tag, right3.tag, left.narrow, right.narrow,
    right.prefix, right2.prefix, right.suffix, left2.word left.word, left.word right.word,
    right.word right2.word, left.broad right.broad, start.word, end.word, clause_start.word,
    closer.word, past_closer.word, past_scope.word, room,
    earlier_cue.word, later_cue.word, follows, follows since_cue, follows right.tag
    """,
    by_rules="this.full_negated, this.full_negated right.tag",
    always="this.word",
)
JOINS = templates(
    """
    distance, marks, this.word, earlier.word, this.word earlier.word, this.word distance,
    this.word marks, earlier.word marks, this.word earlier.word marks, this.word left.tag
    """,
    by_rules="RULES_joins, RULES_joins this.word, this.word this.full_negated",
)


def _same_negation(cue_of: Array, tokens: Array, others: Array) -> Array:
    """0 where a token is no cue, 2 where the other token is in the same cue, else 1."""
    return (cue_of[tokens] > 0) * (1 + (cue_of[others] == cue_of[tokens]))


def _cue_features(batch: Batch, tokens: Array) -> Features:
    start, end = batch.sentence_start[tokens], batch.sentence_end[tokens]
    rule_cues = Marks(batch.verdicts["full"].cue_of[:-1] > 0)
    earlier, later = (rule_cues.nearest(tokens, side) for side in (-1, 1))
    opener, closer = (batch.punctuation.nearest(tokens, side) for side in (-1, 1))
    places = {name: tokens + offset for offset, name in enumerate(_NEIGHBOURS, -3)} | {
        "start": start,
        "end": end - 1,
        "clause_start": np.maximum(opener + 1, start),
        "closer": closer,
        "past_closer": closer + 1,
        "past_scope": Marks(batch.columns["full_negated"][:-1] == 0).nearest(tokens, 1),
        "earlier_cue": earlier,
        "later_cue": np.where(later < closer, later, NOWHERE),
    }
    values = {
        "follows": (earlier >= start) * (1 + (earlier > opener)),
        "since_cue": (earlier >= start) * band(tokens - earlier),
        "room": band(np.minimum(closer, end) - tokens),
    }
    for name, verdict in batch.verdicts.items():
        values[f"{name}_cue"] = _same_negation(verdict.cue_of, tokens, tokens - 1)
    return batch.features(tokens, places, values)


def _join_features(batch: Batch, earlier: Array, tokens: Array) -> Features:
    values = {
        "distance": band(tokens - earlier),
        "marks": np.minimum(batch.punctuation.between(earlier, tokens), 2),
    }
    for name, verdict in batch.verdicts.items():
        values[f"{name}_joins"] = _same_negation(verdict.cue_of, tokens, earlier)
    return batch.features(tokens, {"earlier": earlier, "left": tokens - 1, "this": tokens}, values)


def _pairs(batch: Batch) -> Array:
    """A number for each token together with the next of its sentence."""
    word, tokens = batch.columns["word"], np.arange(len(batch.kinds))
    return word[:-1] << 31 ^ word[batch.beside(tokens, tokens + 1)]


def _candidates(batch: Batch, cue_words: Array, cue_pairs: Array) -> Array:
    """The words that the gold data or the rules have as cues."""
    opens_pair = np.isin(_pairs(batch), cue_pairs)
    possible = np.isin(batch.columns["word"][:-1], cue_words) | opens_pair | np.roll(opens_pair, 1)
    for verdict in batch.verdicts.values():
        possible |= verdict.cue_of[:-1] > 0
    return batch.words.tokens[possible[batch.words.tokens]]


def _joinable(batch: Batch, cue_words: Array) -> tuple[Array, Array]:
    """Successive cue words that are near enough to be one cue: the earlier and the later."""
    earlier, later = cue_words[:-1], cue_words[1:]
    near = (later - earlier <= MAX_JOIN) & (batch.beside(later, earlier) != NOWHERE)
    return earlier[near], later[near]


def fit_cues(batch: Batch, cue_of: Array) -> dict[str, Any]:
    """The state of a `CueFinder`. `cue_of` is each token's negation, or -1."""
    is_cue = cue_of >= 0
    words, ids = np.unique(batch.columns["word"][:-1], return_inverse=True)
    words = words[np.bincount(ids, is_cue) > RARELY_A_CUE * np.bincount(ids)]
    opens_pair = is_cue[:-1] & is_cue[1:] & (np.diff(batch.sentence_start) == 0)
    pairs = np.unique(_pairs(batch)[:-1][opens_pair])
    candidates = _candidates(batch, words, pairs)
    earlier, later = _joinable(batch, np.flatnonzero(is_cue))
    joins = cue_of[earlier] == cue_of[later]
    return {
        "words": words,
        "pairs": pairs,
        "is_cue": fit(IS_CUE, _cue_features(batch, candidates), is_cue[candidates], FREEDOM),
        "joins": fit(JOINS, _join_features(batch, earlier, later), joins, FREEDOM),
    }


class CueFinder:
    def __init__(self, state: dict[str, Any]) -> None:
        self._words, self._pairs = (np.array(state[key], np.int64) for key in ("words", "pairs"))
        self._is_cue = Decision(IS_CUE, state["is_cue"])
        self._joins = Decision(JOINS, state["joins"])

    def __call__(self, batch: Batch) -> tuple[list[list[int]], Array]:
        """Each cue's tokens, and the chance of its likeliest word."""
        candidates = _candidates(batch, self._words, self._pairs)
        chances = self._is_cue.chance(_cue_features(batch, candidates))
        words, chances = candidates[chances > 0.5], chances[chances > 0.5]
        earlier, later = _joinable(batch, words)
        joining = later[self._joins.chance(_join_features(batch, earlier, later)) > 0.5]
        starts = np.flatnonzero(~np.isin(words, joining))
        cues = [words[start:end].tolist() for start, end in pairwise([*starts, len(words)])]
        return cues, np.maximum.reduceat(chances, starts)

"""The frequent words of unlabelled texts that a pack does not know, by what they are likely to be.

A word is judged by its company: how often its neighbours stand beside the pack's own opinion
words, or beside its topics' terms. All counts have a fixed size, so any amount of text fits.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from negframe.authoring.lexicons import words
from negframe.engine.pipeline import Pipeline
from negframe.jit import Array
from negframe.patterns.compiler import RULES
from negframe.scopes.scoper import Scoped
from negframe.text import kinds
from negframe.text.tokens import Tokens, batches

KEPT_WORDS = 50_000  # the rarest are forgotten whenever there are twice as many
BATCH = 1 << 20  # characters
BUCKETS = 1 << 17  # for the neighbours at each place
PLACES = (-2, -1, 1)
PRIOR = 5  # sightings of a neighbour that count as much as the usual rate
DOUBT = 3  # the same, for a word's own sightings
MIN_TEXTS = 2
LIKELY = 1.25  # times the usual rate
TOPIC_REACH = 3  # words between a topic and its opinion
OPINION, TOPIC, OTHER = "opinion", "topic", "other"
# The sums that are kept for each word.
TEXTS, SEEN, AS_OPINION, AS_TOPIC, SCORE = range(5)


class Gap(NamedTuple):
    kind: str
    term: str
    texts: int
    leaning: float  # how far the scores of its texts lie above those of all texts
    example: str


class Gaps(NamedTuple):
    texts: int
    without_opinion: int  # texts in which the pack weighs no word
    found: list[Gap]  # of each kind, the most promising first


def _shifted(values: Array, place: int, texts: Array) -> Array:
    """For each token, the value of the one `place` further on in its text, or 0."""
    others = np.arange(len(values)) + place
    inside = others.clip(0, len(values) - 1)
    return values[inside] * ((others == inside) & (texts[inside] == texts))


class _Company:
    """Learns which neighbours go with opinion words, and which with topics."""

    def __init__(self) -> None:
        self._counts = np.zeros((len(PLACES), 3, BUCKETS))

    def lifts(self, neighbours: Sequence[Array], marks: Array) -> Array:
        """For each word, how many times likelier than usual it is an opinion, and a topic.

        `marks` has three rows: all ones, the known opinions, and the known topics.
        """
        logs = np.zeros((2, marks.shape[1]))
        for counts, buckets in zip(self._counts, neighbours, strict=True):
            counts += [np.bincount(buckets, mark, BUCKETS) for mark in marks]
            usual = (counts[1:].sum(axis=1, keepdims=True) + 1e-9) / counts[0].sum()
            others = counts[:, buckets] - marks  # a word is no evidence for itself
            logs += np.log((others[1:] / usual + PRIOR) / (others[0] + PRIOR))
        return np.exp(logs / 2)  # the neighbours say much the same


class _Survey:
    def __init__(self, pipeline: Pipeline) -> None:
        self._language = pipeline.language
        self._topic_terms, self._company = words.TopicTerms(self._language), _Company()
        self._numbers: dict[str, int] = {}
        self._shown: list[tuple[str, str]] = []  # each word as typed, and an example
        self._sums = np.zeros((0, 5))
        self._texts = self._without_opinion = 0
        self._score = 0.0
        modifiers = self._language.settings.sentiment.modifiers.values()
        self._scales_next = np.array(
            [*(m.reach == "word" and m.after != 1 for m in modifiers), False]
        )

    def _units(self, tokens: Tokens, is_unknown: Array) -> tuple[list[str], Array, Array]:
        """The keys, each token's among them, and whether it starts a word of two lone letters."""
        keys, ids = tokens.distinct()
        is_lone = words.is_lone_letter(self._language, tokens) & is_unknown
        starts_pair = is_lone & _shifted(is_lone, 1, tokens.text_of_token())
        firsts = np.flatnonzero(starts_pair)
        pairs, numbers = np.unique(
            ids[firsts].astype(np.int64) * len(keys) + ids[firsts + 1], False, True
        )
        ids[firsts] = len(keys) + numbers
        is_unknown[firsts + 1] = starts_pair[firsts + 1]
        joined = [keys[pair // len(keys)] + keys[pair % len(keys)] for pair in pairs.tolist()]
        return keys + joined, ids, starts_pair

    def _marks(self, scoped: Scoped, found: words.Words, stated: Array, is_term: Array) -> Array:
        """By token: 1, whether it is an opinion, and whether a topic, as far as the pack shows."""
        tokens, texts = scoped.tokens, scoped.tokens.text_of_token()
        is_scaled = _shifted(self._scales_next[found.modifiers], -1, texts)
        is_opinion = (found.rows >= 0) & (np.abs(stated) >= 0.5) | is_scaled & found.is_free
        if not self._language.settings.topics:
            # With no terms to learn from: a word behind a function word, with an opinion near it.
            is_stop_word = words.is_word(tokens) & ~words.is_content_word(self._language, tokens)
            clauses = texts + np.cumsum(tokens.rows["kind"] & kinds.CLAUSE_EDGE != 0)
            is_near = [_shifted(is_opinion, n + 1, clauses) for n in range(TOPIC_REACH)]
            is_first = ~_shifted(words.is_word(tokens), -1, texts)
            is_term = (_shifted(is_stop_word, -1, texts) | is_first) & np.any(is_near, axis=0)
        return np.array([np.ones(len(tokens)), is_opinion, is_term & ~is_opinion])

    def add(self, scoped: Scoped) -> None:
        tokens, texts = scoped.tokens, scoped.tokens.text_of_token()
        weighed, found = self._language.scorer.weigh(scoped), words.words_of(self._language, scoped)
        stated, is_term = weighed.weights["stated"], self._topic_terms(tokens)
        self._texts += len(tokens.texts)
        self._without_opinion += len(tokens.texts) - len(np.unique(texts[stated != 0]))
        self._score += weighed.scores.sum()
        if not len(content := np.flatnonzero(found.is_content)):
            return
        is_unknown = found.is_free & ~is_term & ~self._is_in_rules(scoped)
        keys, ids, starts_pair = self._units(tokens, is_unknown)
        buckets = np.array([1 + crc32(k.encode(errors="replace")) % (BUCKETS - 1) for k in keys])
        neighbours = [_shifted(buckets[ids], place, texts)[content] for place in PLACES]
        marks = self._marks(scoped, found, stated, is_term)[:, content]
        lifts = self._company.lifts(neighbours, marks)[:, is_unknown[content]]

        places = np.flatnonzero(is_unknown)
        own, firsts, inverse = np.unique(ids[places], return_index=True, return_inverse=True)
        is_first = np.zeros(len(places))
        is_first[np.unique(inverse * len(tokens.texts) + texts[places], True)[1]] = 1
        parts = is_first, np.ones(len(places)), *lifts, is_first * weighed.scores[texts[places]]
        sums = np.column_stack([np.bincount(inverse, part, len(own)) for part in parts])
        self._count([keys[n] for n in own.tolist()], sums, tokens, places[firsts], starts_pair)

    def _is_in_rules(self, scoped: Scoped) -> Array:
        """Whether each token is a boundary, a look-alike or an operator's cue."""
        return words.covered(scoped.matches.listed(RULES), len(scoped.tokens))

    def _count(
        self, keys: list[str], sums: Array, tokens: Tokens, places: Array, starts_pair: Array
    ) -> None:
        numbers = np.array([self._numbers.setdefault(k, len(self._numbers)) for k in keys], int)
        added = len(self._numbers) - len(self._shown)
        self._shown += [("", "")] * added
        self._sums = np.concatenate([self._sums, np.zeros((added, 5))])
        before = self._sums[numbers, TEXTS]
        self._sums[numbers] += sums
        # Most words are met once, and are never shown.
        due = np.flatnonzero((before < MIN_TEXTS) & (self._sums[numbers, TEXTS] >= MIN_TEXTS))
        typed = words.written(self._language, tokens, places[due])
        listed = words.as_listed(self._language, typed, tokens.rows["entry"][places[due]])
        for index, word in zip(due.tolist(), listed, strict=True):
            term = keys[index] if starts_pair[places[index]] else word
            self._shown[numbers[index]] = term, words.example(tokens, places[index])
        if len(self._shown) > 2 * KEPT_WORDS:
            kept = np.argsort(-self._sums[:, TEXTS], kind="stable")[:KEPT_WORDS].tolist()
            old = list(self._numbers)
            self._numbers = {old[number]: new for new, number in enumerate(kept)}
            self._shown, self._sums = [self._shown[number] for number in kept], self._sums[kept]

    def gaps(self) -> Gaps:
        texts, seen, *lifts, scores = self._sums.T
        opinion, topic = ((lift + DOUBT) / (seen + DOUBT) for lift in lifts)
        leanings = scores / np.maximum(texts, 1) - self._score / max(self._texts, 1)
        is_opinion = (opinion >= LIKELY) & (opinion >= topic)
        is_topic = (topic >= LIKELY) & ~is_opinion
        found: dict[str, Gap] = {}
        for kind, is_such, promise in (
            (OPINION, is_opinion, np.log(opinion) * np.log1p(texts)),
            (TOPIC, is_topic, np.log(topic) * np.log1p(texts)),
            (OTHER, ~is_opinion & ~is_topic, texts),
        ):
            order = np.argsort(-promise, kind="stable")
            for n in order[(is_such & (texts >= MIN_TEXTS))[order]].tolist():
                term, example = self._shown[n]
                found.setdefault(term, Gap(kind, term, int(texts[n]), leanings[n], example))
        return Gaps(self._texts, self._without_opinion, list(found.values()))


def _regrouped(parts: Iterable[Sequence[str]]) -> Iterable[Sequence[str]]:
    """The texts in batches of one size, so that the result does not depend on the file's format."""
    waiting: list[str] = []
    for part in parts:
        *full, rest = list(batches([*waiting, *part], BATCH)) or [[]]
        yield from full
        waiting = list(rest)
    yield waiting


def find_gaps(pipeline: Pipeline, parts: Iterable[Sequence[str]]) -> Gaps:
    survey = _Survey(pipeline)
    for texts in _regrouped(parts):
        survey.add(pipeline.read(texts))
    return survey.gaps()

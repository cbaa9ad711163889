"""All that the page keeps of its input: counts of reviews, and samples from the whole of it."""

from collections import Counter
from functools import cache
from itertools import compress

import numpy as np

from negframe.jit import Array
from negframe.packs.schema import TextSettings
from negframe.tables.dates import OPEN, parts
from negframe.views.phrases import each_phrase
from negframe.views.run_page import stars
from negframe.views.run_page.counts import Counts, Sample, first_of_each
from negframe.views.run_page.names import Names, plain_spelling
from negframe.views.run_page.reviews import Quote, Review, Reviews
from negframe.views.run_page.words import Words, aspect_words

MAX_GROUPS, MAX_TOPICS, MAX_LABELS, MAX_TEXTS = 500, 1_000, 1_000, 2_000
MANY = 30  # quotes for one figure
ROOM = 2_000  # quotes for all the figures of groups, or of periods
SEED = 0
FAINT = 0.1  # a label whose valence is nearer to 0 is neutral
DAYS_APART = 250  # with more dates than this, no period is shorter than a month
COMPLAINT, PRAISE = 0, 1
NO_TOPIC = ""
GROUPS, TOPICS, LABELS, DATES = MAX_GROUPS + 1, MAX_TOPICS + 1, MAX_LABELS + 1, 2 * OPEN


class Tally:
    """Topics and labels are known by their keys, so the batches of several packs add up."""

    def __init__(self, text: TextSettings) -> None:
        self.groups = Names(MAX_GROUPS, plain_spelling(text.letters))
        self.topics, self.labels = Names(MAX_TOPICS), Names(MAX_LABELS)
        self.valences: dict[str, float] = {}
        self.languages: Counter[str] = Counter()
        self.unread = 0  # records in a language with no pack
        self.records = self.mixed = 0
        self._random = np.random.default_rng(SEED)
        self._days: set[int] = set()

        self.group_labels = Counts(GROUPS, LABELS)
        self.group_topics = Counts(GROUPS, TOPICS, 2)
        self.group_complainers = Counts(GROUPS)
        self.group_stars = Counts(GROUPS, stars.CODES)
        self.date_labels = Counts(DATES, LABELS)
        self.date_complaints = Counts(DATES, TOPICS)
        self.group_date_labels = Counts(GROUPS, DATES, LABELS)
        self.group_date_complaints = Counts(GROUPS, DATES, TOPICS)
        self.star_labels = Counts(stars.CODES, LABELS)
        self.star_complaints = Counts(stars.CODES, TOPICS)
        self.words = Words(text, GROUPS, 2 * TOPICS)
        self.phrases = Words(text, GROUPS, 1)

        self.topic_quotes: Sample[Quote] = Sample(MANY, TOPICS, 2)
        self.group_quotes: Sample[Quote] = Sample(MANY, GROUPS, TOPICS, 2, room=2 * ROOM)
        self.date_quotes: Sample[Quote] = Sample(MANY, DATES, TOPICS, room=ROOM)
        self.listed: Sample[Review] = Sample(MAX_TEXTS, 1)
        self.label_reviews: Sample[Review] = Sample(MANY, LABELS)
        self.group_reviews: Sample[Review] = Sample(MANY, GROUPS, LABELS, room=ROOM // 2)
        self.date_reviews: Sample[Review] = Sample(MANY, DATES, room=ROOM)  # negative ones
        self.star_reviews: Sample[Review] = Sample(MANY // 2, stars.CODES, 2)  # the most decided
        self.mixed_reviews: Sample[Review] = Sample(MANY, 1)
        self.doubtful: Sample[Review] = Sample(MANY // 2, 1)

    def signs(self) -> Array:
        """Of each label: -1, 0 or 1. One with no valence has 0."""
        valences = np.nan_to_num([self.valences.get(label, 0) for label in self.labels.numbers])
        return np.sign(valences).astype(np.int64) * (np.abs(valences) > FAINT)

    def add(self, reviews: Reviews) -> None:
        self.records += len(reviews)
        lots = self._random.random(len(reviews))
        periods = self._periods(reviews.date)
        self._add_labels(reviews, lots, periods)
        self._add_aspects(reviews, lots, periods)
        self._add_phrases(reviews, lots)

    def _periods(self, dates: Array) -> Array:
        """The dates of quotes and of groups' counts: days while they are few, and then months."""
        if len(self._days) <= DAYS_APART:
            self._days.update(np.unique(dates).tolist())
        is_exact = (dates >= OPEN) | (len(self._days) <= DAYS_APART)
        return np.where(is_exact, dates, dates - parts(dates)[2])

    def _add_labels(self, reviews: Reviews, lots: Array, periods: Array) -> None:
        rows, make = reviews.answered, reviews.review
        labels = self.labels.number(reviews.label[rows].tolist())
        groups, rated, lots = reviews.group[rows], reviews.stars[rows], lots[rows]
        self.group_labels.add(groups, labels)
        self.group_stars.add(groups, rated)
        self.date_labels.add(reviews.date[rows], labels)
        self.group_date_labels.add(groups, periods[rows], labels)
        self.star_labels.add(rated, labels)
        self.listed.offer(make, rows, lots, 0 * rows)
        self.label_reviews.offer(make, rows, lots, labels)
        self.group_reviews.offer(make, rows, lots, groups, labels)

        signs, strengths = self.signs()[labels], np.abs(reviews.score[rows])
        dated = (signs < 0) & (periods[rows] > 0)
        self.date_reviews.offer(make, rows[dated], lots[dated], periods[rows][dated])
        signed = signs != 0
        self.doubtful.offer(make, rows[signed], strengths[signed], 0 * rows[signed])
        signed &= rated != stars.NO_STARS
        sides = (signs[signed] > 0).astype(np.int64)
        self.star_reviews.offer(make, rows[signed], -strengths[signed], rated[signed], sides)

    def _add_aspects(self, reviews: Reviews, lots: Array, periods: Array) -> None:
        table, quote = reviews.aspects, cache(reviews.quote)
        keys = np.where(np.equal(table.topics, None), NO_TOPIC, table.topics)  # type: ignore[call-overload]
        topics = self.topics.number(keys.tolist())
        sides = (table.polarity == "positive").astype(np.int64)
        kinds, owners = 2 * topics + sides, reviews.owners[reviews.aspect_texts]
        is_blank = reviews.is_blank[reviews.aspect_texts]
        held = np.flatnonzero((table.polarity != "neutral") & ~is_blank)
        spellings, whose = aspect_words(reviews, held)
        self.words.add(
            spellings, lambda index: quote(int(whose[index])), owners[whose], kinds[whose],
            reviews.group, lots,
        )  # fmt: skip

        # A review counts once for a topic's praise and once for its blame, by its strongest words.
        held = held[np.argsort(-np.abs(table.score[held]), kind="stable")]
        held = held[first_of_each(owners[held], kinds[held])]
        rows, topics, sides = owners[held], topics[held], sides[held]
        self.group_topics.add(reviews.group[rows], topics, sides)
        self.topic_quotes.offer(quote, held, lots[rows], topics, sides)
        self.group_quotes.offer(quote, held, lots[rows], reviews.group[rows], topics, sides)

        blames = sides == COMPLAINT
        mixed = np.intersect1d(rows[blames], rows[~blames])
        self.mixed += len(mixed)
        self.mixed_reviews.offer(reviews.review, mixed, lots[mixed], 0 * mixed)
        held, rows, topics = held[blames], rows[blames], topics[blames]
        self.group_complainers.add(reviews.group[np.unique(rows)])
        self.date_complaints.add(reviews.date[rows], topics)
        self.group_date_complaints.add(reviews.group[rows], periods[rows], topics)
        self.star_complaints.add(reviews.stars[rows], topics)
        dated = periods[rows] > 0
        rows = rows[dated]
        self.date_quotes.offer(quote, held[dated], lots[rows], periods[rows], topics[dated])

    def _add_phrases(self, reviews: Reviews, lots: Array) -> None:
        has_scope = np.diff(reviews.negations.scope_starts) > 0
        has_scope &= ~reviews.is_blank[reviews.negation_texts]
        phrases = list(compress(each_phrase(reviews.texts, reviews.negations), has_scope.tolist()))
        found = np.flatnonzero(has_scope)
        rows = reviews.owners[reviews.negation_texts[found]]
        self.phrases.add(
            phrases, lambda index: reviews.negation_quote(found[index]), rows, 0 * rows,
            reviews.group, lots,
        )  # fmt: skip

"""A batch of reviews as arrays, and the single reviews and quotes that the page keeps."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from negframe.engine.aspects import AspectTable
from negframe.engine.pipeline import Pipeline
from negframe.engine.results import Verdicts
from negframe.engine.spans import Negation, NegationTable
from negframe.jit import Array
from negframe.tables.columns import fold
from negframe.tables.distinct import distinct
from negframe.text.runs import owners

MAX_TEXT, MAX_QUOTE, CONTEXT = 3_000, 240, 110  # characters that are kept
MAX_BLANK = 30  # a longer text is no empty answer


class Answers(NamedTuple):
    """The verdicts on one text column. `rows` says whose they are, if not every record's."""

    results: Verdicts[Any]
    pipeline: Pipeline
    rows: Array | None = None
    language: str | None = None  # where it was chosen among several
    is_read: bool = True  # not in a language with no pack

    @property
    def aspects(self) -> AspectTable:
        if self.pipeline.finds_aspects:
            return self.results.aspects
        return AspectTable.empty(len(self.results))


class Origin(NamedTuple):
    """A review's number in the input, and its group, date and stars as codes."""

    number: int
    group: int
    date: int
    stars: int


class Quote(NamedTuple):
    origin: Origin
    before: str
    clause: tuple[str, str, str]  # with the opinion in the middle
    after: str
    score: float


class Text(NamedTuple):
    text: str
    negations: list[Negation]
    is_cut: bool
    pipeline: Pipeline


class Review(NamedTuple):
    origin: Origin
    label: str
    texts: list[Text]


class Reviews:
    """A review is a record. It has a text for each column, and each text has its aspects."""

    def __init__(self, answers: Sequence[Answers], origins: Array, blanks: Collection[str]) -> None:
        """`origins` has a row for each field of `Origin`."""
        self._origins = origins
        _, self.group, self.date, self.stars = origins
        results = [each.results for each in answers]
        self._pipelines = [each.pipeline for each in answers]
        self._columns = np.repeat(np.arange(len(results)), list(map(len, results)))
        self.texts = list(chain.from_iterable(each.texts for each in results))
        self.owners = np.concatenate(
            [np.arange(len(found)) if rows is None else rows for found, _, rows, *_ in answers]
        )
        self.aspects = AspectTable.join([each.aspects for each in answers])
        self.negations = NegationTable.join([each.negations for each in results])
        self._lengths = np.fromiter(map(len, self.texts), np.int64, len(self.texts))

        scores = np.concatenate([each.score for each in results])
        strengths = np.abs(np.nan_to_num(scores))
        self.is_blank = self._blank(strengths, blanks)
        # A review with several texts takes the verdict of its most decided one.
        order = np.lexsort((-strengths, self.is_blank, self.owners))
        leading = order[np.diff(self.owners[order], prepend=-1) != 0]
        leading = leading[~self.is_blank[leading]]
        self.answered = self.owners[leading]
        self.label, self.score = np.empty(len(self), object), np.full(len(self), np.nan)
        self.label[self.answered] = np.concatenate([each.polarity for each in results])[leading]
        self.score[self.answered] = scores[leading]
        self.by_column = np.bincount(self._columns[leading], minlength=len(results))
        self._made: dict[int, Review] = {}

    def __len__(self) -> int:
        return len(self.group)

    def _blank(self, strengths: Array, blanks: Collection[str]) -> Array:
        is_blank = self._lengths <= MAX_BLANK
        short = np.flatnonzero(is_blank)
        texts, which = distinct(list(map(self.texts.__getitem__, short.tolist())))
        words = np.array(list(map(fold, texts)), object)[which]
        is_emoji = (words == "") & (strengths[short] > 0)
        is_blank[short] = np.isin(words, list(blanks)) & ~is_emoji
        return is_blank

    @cached_property
    def aspect_texts(self) -> Array:
        return self.aspects.text_of_row()

    @cached_property
    def negation_texts(self) -> Array:
        return self.negations.text_of_row()

    @cached_property
    def offsets(self) -> Array:
        """Where each text starts when all are joined."""
        return np.cumsum(self._lengths) - self._lengths

    @cached_property
    def cues(self) -> Array:
        """The spans of all negation cues, in the joined texts."""
        texts = np.repeat(self.negation_texts, np.diff(self.negations.cue_starts))
        return self.negations.cues + self.offsets[texts, None]

    @cached_property
    def aspect_cues(self) -> Array:
        """The span of the cue that negates each aspect's opinion from outside it, or (-1, -1)."""
        table, opinions, texts = self.negations, self.aspects.opinions, self.aspect_texts
        if not len(table.scopes):
            return np.full_like(opinions, -1)
        rows = owners(table.scope_starts)
        starts = table.scopes[:, 0] + self.offsets[self.negation_texts[rows]]
        order = np.argsort(starts, kind="stable")
        # It belongs to the last scope that starts before the opinion ends.
        last = np.searchsorted(starts[order], opinions[:, 1] + self.offsets[texts]) - 1
        rows = rows[order[last]]
        cues = table.cues[table.cue_starts[rows]]
        is_outside = (cues[:, 1] <= opinions[:, 0]) | (cues[:, 0] >= opinions[:, 1])
        is_cue = self.aspects.negated & (self.negation_texts[rows] == texts) & is_outside
        return np.where(is_cue[:, None], cues, -1)

    def origin(self, row: int) -> Origin:
        return Origin(*self._origins[:, row].tolist())

    def review(self, row: int) -> Review:
        if row not in self._made:
            own = np.flatnonzero((self.owners == row) & ~self.is_blank).tolist()
            self._made[row] = Review(self.origin(row), self.label[row], list(map(self._text, own)))
        return self._made[row]

    def _text(self, index: int) -> Text:
        text = self.texts[index]
        negations = [n for n in self.negations[index] if max(n.cue + n.scope)[1] <= MAX_TEXT]
        pipeline = self._pipelines[self._columns[index]]
        return Text(text[:MAX_TEXT], negations, len(text) > MAX_TEXT, pipeline)

    def quote(self, aspect: int) -> Quote:
        table = self.aspects
        clause, words = table.quotes[aspect].tolist(), table.opinions[aspect].tolist()
        if max(clause[0], words[0] - CONTEXT) <= (cue := int(self.aspect_cues[aspect, 0])):
            words[0] = min(words[0], cue)  # stressing `clean` in `not clean` would mislead
        return self._quote(self.aspect_texts[aspect], clause, words, float(table.score[aspect]))

    def negation_quote(self, row: int) -> Quote:
        table = self.negations
        cues = table.cues[table.cue_starts[row] : table.cue_starts[row + 1]]
        scopes = table.scopes[table.scope_starts[row] : table.scope_starts[row + 1]]
        spans = np.concatenate([cues, scopes])
        whole = [int(spans.min()), int(spans.max())]
        return self._quote(self.negation_texts[row], whole, whole, 0)

    def _quote(self, index: int, clause: list[int], word: list[int], score: float) -> Quote:
        text, first = self.texts[index], word[0]
        last = min(word[1], first + MAX_QUOTE)
        start = max(min(clause[0], first), first - MAX_QUOTE // 2)
        end = min(max(clause[1], last), last + MAX_QUOTE // 2)
        before, after = text[max(start - CONTEXT, 0) : start], text[end : end + CONTEXT]
        return Quote(
            self.origin(self.owners[index]),
            f"… {before.partition(' ')[2]}" if start > CONTEXT else before,
            (text[start:first], text[first:last], text[last:end]),
            f"{after.rpartition(' ')[0]} …" if end + CONTEXT < len(text) else after,
            score,
        )

"""Batches in, HTML out."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.tables import Batch
from negframe.tables.columns import named_column
from negframe.tables.dates import DateReader
from negframe.version import __version__
from negframe.views.highlight import highlighted_html
from negframe.views.pages import render_page
from negframe.views.run_page import overview, topics
from negframe.views.run_page.chance import MIN_REVIEWS
from negframe.views.run_page.figures import Figures, Part
from negframe.views.run_page.groups import heat_map
from negframe.views.run_page.options import PageOptions
from negframe.views.run_page.ratings import ratings
from negframe.views.run_page.reviews import Answers, Reviews
from negframe.views.run_page.stars import StarReader
from negframe.views.run_page.tally import COMPLAINT, PRAISE, Tally
from negframe.views.run_page.trends import trends
from negframe.views.run_page.wording import Wording


class RunPage:
    def __init__(self, pipeline: Pipeline, options: PageOptions) -> None:
        """The page is written in the words of this pipeline's pack."""
        language = pipeline.aspect_source.language
        settings = language.settings
        self._options = options
        self._method = f"{settings.name}, scope {Path(pipeline.scope).name}"
        self._say = say = Wording(settings)
        self._topic_names = language.topics
        self._dates = DateReader(say.date_locales, say.blanks, options.date_order)
        self._stars = StarReader(say.blanks, settings.columns, options.scale)
        self._columns: dict[str, str] = {}  # as the input spells them
        self._missing: dict[str, NegframeError] = {}
        self.tally = Tally(settings.text)

    def add(self, batch: Batch, answers: Sequence[Answers]) -> None:
        """The records of `batch`, with the verdicts on each of their text columns."""
        tally, options = self.tally, self._options
        origins = np.zeros((4, len(batch)), np.int64)
        origins[0] = tally.records + 1 + np.arange(len(batch))
        column = self._column(batch, options.group_column)
        origins[1] = tally.groups.number(batch.strings(column) if column else [""] * len(batch))
        if column := self._column(batch, options.date_column):
            origins[2] = self._dates.read(batch, column)
        if column := self._column(batch, options.stars_column):
            origins[3] = self._stars.read(batch, column)
        reviews = Reviews(answers, origins, self._say.blanks)
        counted = reviews.answered
        for each, count in zip(answers, reviews.by_column.tolist(), strict=True):
            language = each.pipeline.aspect_source.language
            tally.valences |= each.pipeline.predictor.valences
            if not each.is_read:  # a record counts once, and not if another of its texts was read
                rows = np.setdiff1d(np.asarray(each.rows), counted)
                counted, count = np.append(counted, rows), len(rows)
                tally.unread += count
            if each.language and count:
                tally.languages[self._say.locale.languages.get(each.language, each.language)] += (
                    count
                )
            self._topic_names = language.topics | self._topic_names
        tally.add(reviews)

    def _column(self, batch: Batch, wanted: str | None) -> str | None:
        """JSON records may lack a field for a whole batch; a table without it is an error."""
        if wanted is None:
            return None
        try:
            self._columns[wanted] = column = named_column(batch, wanted)
        except NegframeError as error:
            if batch.objects is None and batch.source != "--text":
                raise
            self._missing[wanted] = error
            return None
        return column

    def html(self) -> str:
        tally, options, say = self.tally, self._options, self._say
        for wanted, error in self._missing.items():
            if wanted not in self._columns:
                raise error
        self._dates.finish()
        figures = Figures(tally, say, self._topic_names, self._dates, bool(options.group_column))
        mixed = Part("", tally.mixed, tally.mixed_reviews.of(0))
        return render_page(
            "run_page/page.html",
            options.title or options.source or say("title"),
            say=say,
            figures=figures,
            options=options,
            method=f"{self._method} · negframe {__version__}",
            group_column=self._columns.get(options.group_column or ""),
            min_reviews=MIN_REVIEWS,
            labels=overview.labels(figures),
            shares=overview.shares(figures),
            mixed_link=figures.link("mixed", say("mixed"), mixed),
            top=[topics.top_topics(figures, side) for side in (COMPLAINT, PRAISE)],
            topics=topics.all_topics(figures),
            heat=heat_map(figures) if options.group_column and figures.total else None,
            trends=trends(figures),
            ratings=ratings(figures, self._stars),
            phrases=overview.phrases(figures),
            listings=overview.listings(figures),
            reasons=overview.reasons(tally.listed.of(0) + tally.doubtful.of(0)),
            highlighted=highlighted_html,
        )

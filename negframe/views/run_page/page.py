"""Batches in, HTML out."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from negframe.engine.pipeline import Pipeline
from negframe.routing.chooser import shows_its_language
from negframe.tables import Batch
from negframe.tables.dates import DateReader
from negframe.tables.sparse import SparseColumn
from negframe.version import __version__
from negframe.views.highlight import highlighted_html
from negframe.views.pages import render_page
from negframe.views.run_page import overview, topics
from negframe.views.run_page.chance import MIN_REVIEWS
from negframe.views.run_page.figures import Figures, Part
from negframe.views.run_page.group_trends import group_trends
from negframe.views.run_page.groups import heat_map
from negframe.views.run_page.options import PageOptions
from negframe.views.run_page.ratings import ratings
from negframe.views.run_page.reviews import Answers, Reviews
from negframe.views.run_page.stars import StarReader
from negframe.views.run_page.tally import COMPLAINT, PRAISE, Tally
from negframe.views.run_page.trends import trends
from negframe.views.run_page.wording import Wording, blanks_of, known_locales


class RunPage:
    def __init__(
        self, pipeline: Pipeline, options: PageOptions, others: Sequence[str] = ()
    ) -> None:
        """The page is written in this pipeline's language. Dates may be in the `others` too."""
        language = pipeline.aspect_source.language
        settings = language.settings
        self._options = options
        self._method = f"{settings.name}, scope {Path(pipeline.scope).name}"
        self._say = say = Wording(settings)
        self._topic_names = language.topics
        self._dates = DateReader(
            say.date_locales, say.blanks, options.date_order, known_locales(*others)
        )
        self._stars = StarReader(say.blanks, settings.columns, options.scale)
        named = options.group_column, options.date_column, options.stars_column
        self._columns = list(map(SparseColumn, named))
        self._shown_languages: set[str] = set()  # not those that only a word or two suggests
        self.tally = Tally(settings.text)

    def add(self, batch: Batch, answers: Sequence[Answers]) -> None:
        """The records of `batch`, with the verdicts on each of their text columns."""
        tally, (groups, dates, stars) = self.tally, self._columns
        origins = np.zeros((4, len(batch)), np.int64)
        origins[0] = tally.records + 1 + np.arange(len(batch))
        origins[1] = tally.groups.number(groups.cells(batch))
        if column := dates.name_in(batch):
            origins[2] = self._dates.read(batch, column)
        if column := stars.name_in(batch):
            origins[3] = self._stars.read(batch, column)
        packs = (each.pipeline.aspect_source.language.settings for each in answers)
        reviews = Reviews(answers, origins, self._say.blanks.union(*map(blanks_of, packs)))
        counted = reviews.answered
        for each, count in zip(answers, reviews.by_column.tolist(), strict=True):
            language = each.pipeline.aspect_source.language
            tally.valences |= each.pipeline.predictor.valences
            if not each.is_read:  # a record counts once, and not if another of its texts was read
                rows = np.setdiff1d(np.asarray(each.rows), counted)
                counted, count = np.append(counted, rows), len(rows)
                tally.unread += count
            if each.language and count:
                name = self._say.locale.languages.get(each.language, each.language)
                tally.languages[name] += count
                if not each.is_read or any(map(shows_its_language, each.results.texts)):
                    self._shown_languages.add(name)
            self._topic_names = language.topics | self._topic_names
        tally.add(reviews)

    def html(self) -> str:
        tally, options, say = self.tally, self._options, self._say
        group_column, _, _ = (column.name() for column in self._columns)
        self._dates.finish()
        tally.languages = Counter(
            {name: tally.languages[name] for name in sorted(self._shown_languages)}
        )
        figures = Figures(tally, say, self._topic_names, self._dates, bool(options.group_column))
        mixed = Part("", tally.mixed, tally.mixed_reviews.of(0))
        heat = heat_map(figures) if options.group_column and figures.total else None
        over_time = trends(figures)
        return render_page(
            "run_page/page.html",
            options.title or options.source or say("title"),
            say=say,
            figures=figures,
            options=options,
            method=f"{self._method} · negframe {__version__}",
            group_column=group_column,
            min_reviews=MIN_REVIEWS,
            labels=overview.labels(figures),
            shares=overview.shares(figures),
            mixed_link=figures.link("mixed", say("mixed"), mixed),
            top=[topics.top_topics(figures, side) for side in (COMPLAINT, PRAISE)],
            topics=topics.all_topics(figures),
            heat=heat,
            trends=over_time,
            group_trends=heat and over_time and group_trends(figures, heat, over_time.timeline),
            ratings=ratings(figures, self._stars),
            phrases=overview.phrases(figures),
            listings=overview.listings(figures),
            reasons=overview.reasons(tally.listed.of(0) + tally.doubtful.of(0)),
            highlighted=highlighted_html,
        )

"""Complaints over time, and the changes in them that are beyond chance."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.tables.dates import NO_DATE
from negframe.views.run_page.chance import MIN_REVIEWS, turning_point
from negframe.views.run_page.figures import SIDES, Figures, Part
from negframe.views.run_page.periods import Periods, periods_for, usual_dates
from negframe.views.run_page.tally import COMPLAINT

MAX_CHARTS, QUOTES = 6, 10
NEGATIVE = -1  # in place of a topic: the negative reviews


class Change(NamedTuple):
    period: int
    before: float
    after: float
    link: str = ""

    @property
    def is_fall(self) -> bool:
        return self.after < self.before


class Chart(NamedTuple):
    name: str
    link: str
    counts: list[int]
    top: float  # the share at its top edge; the topics have one scale
    links: list[str]
    change: Change | None
    periods: list[str]
    sizes: list[int]
    is_sure: bool = True  # or the change is one that some of so many charts show by chance


class Trends(NamedTuple):
    timeline: Periods
    span: tuple[str, str]
    negative: Chart | None
    topics: list[Chart]  # those that changed most come first
    undated: int
    strays: int


def change_in(hits: Array, sizes: Array, series: int) -> Change | None:
    """`series` is the number of those that are searched for a change."""
    if (turn := turning_point(hits, sizes, series)) is None:
        return None
    before, after = (hits[part].sum() / sizes[part].sum() for part in np.s_[:turn, turn:])
    return Change(turn, before, after)


def highest(hits: Array, sizes: Array) -> float:
    """The top edge of the charts of these periods × series."""
    sure = sizes >= min(MIN_REVIEWS, sizes.max())  # a review or two must not set the scale
    return float((hits[sure].T / sizes[sure]).max(initial=0.1))


def trends(figures: Figures) -> Trends | None:
    tally, say, settled = figures.tally, figures.say, figures.dates.settled
    codes, labels, counts = tally.date_labels.table()
    by_date: Counter[int] = Counter()
    for code, count in zip(codes.tolist(), counts.tolist(), strict=True):
        by_date[settled(code)] += count
    undated = by_date.pop(NO_DATE, 0)
    if not by_date:
        return None
    usual = usual_dates(by_date)
    periods = periods_for(usual)
    names = periods.names(say)
    labelled = periods.table([codes, labels, counts], len(tally.labels), settled)
    complaints = periods.table([*tally.date_complaints.table()], len(tally.topics), settled)
    sizes = labelled.sum(axis=1)
    samples: dict[tuple[int, int], list[Any]] = defaultdict(list)
    for (code, topic), quote in tally.date_quotes:
        samples[topic, periods.of(settled(code))].append(quote)
    for (code,), review in tally.date_reviews:
        samples[NEGATIVE, periods.of(settled(code))].append(review)
    ranked = figures.ranked()

    def change(hits: Array) -> Change | None:
        return change_in(hits, sizes, len(ranked) + 1)

    def chart(topic: int, name: str, hits: Array, turn: Change | None) -> Chart:
        parts = [
            Part(period, hits[n], samples[topic, n][:QUOTES], SIDES[COMPLAINT])
            for n, period in enumerate(names)
        ]
        links = [figures.link(f"time-{topic}-{n}", name, part) for n, part in enumerate(parts)]
        if turn:
            turn = turn._replace(link=figures.link(f"since-{topic}", name, *parts[turn.period :]))
        link = "" if topic == NEGATIVE else figures.topic_link(topic, COMPLAINT)
        top = highest(hits if topic == NEGATIVE else complaints[:, shown], sizes)
        return Chart(name, link, hits.tolist(), top, links, turn, names, sizes.tolist())

    changes = {topic: change(complaints[:, topic]) for topic in ranked}
    shown = sorted(ranked, key=lambda n: -abs(c.after - c.before) if (c := changes[n]) else 0)
    shown = shown[: max(MAX_CHARTS, sum(map(bool, changes.values())))]
    negative = labelled[:, figures.signs < 0].sum(axis=1)
    return Trends(
        periods,
        (say.date(usual[0]), say.date(usual[-1])),
        chart(NEGATIVE, say("negative_reviews"), negative, change(negative))
        if figures.has_signs
        else None,
        [chart(n, figures.topic_names[n], complaints[:, n], changes[n]) for n in shown],
        undated,
        by_date.total() - int(sizes.sum()),
    )

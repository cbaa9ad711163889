"""Each group's negative reviews and complaints over time."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.views.run_page.chance import MIN_REVIEWS
from negframe.views.run_page.counts import Counts
from negframe.views.run_page.figures import SIDES, Figures, Part
from negframe.views.run_page.groups import HeatMap
from negframe.views.run_page.periods import Periods, periods_for
from negframe.views.run_page.tally import COMPLAINT
from negframe.views.run_page.topics import TOP_TOPICS
from negframe.views.run_page.trends import NEGATIVE, Chart, change_in, highest

MAX_ROWS = 30
MIN_DATED = 2 * MIN_REVIEWS  # enough for a before and an after


class Row(NamedTuple):
    name: str
    reviews: int
    charts: list[Chart]  # the negative reviews, the topics that changed, and the commonest

    @property
    def changed(self) -> list[Chart]:
        """Rises come before falls, and topics before the negative reviews."""
        found = [chart for chart in [*self.charts[1:], *self.charts[:1]] if chart.is_sure]
        return sorted(found, key=lambda chart: bool(chart.change and chart.change.is_fall))


class GroupTrends(NamedTuple):
    unit: str
    rows: list[Row]
    hidden: int  # groups past `MAX_ROWS`
    min_dated: int  # reviews that a group needs, if any has fewer


def group_trends(figures: Figures, heat: HeatMap, whole: Periods) -> GroupTrends | None:
    """Groups that got worse come first, then those that got better, then as in the heat map."""
    tally, say = figures.tally, figures.say
    if not (periods := _periods(figures, whole)):
        return None
    labelled = _by_group(figures, tally.group_date_labels, len(tally.labels), periods)
    complaints = _by_group(figures, tally.group_date_complaints, len(tally.topics), periods)
    sizes = {group: table.sum(axis=1) for group, table in labelled.items()}
    groups = [group for group in heat.ranked if sizes[group].sum() >= MIN_DATED]
    if not groups or periods.length < 2 or len(labelled) < 2:
        return None

    series: dict[tuple[int, int], Array] = {}
    for group in groups:
        if figures.has_signs:
            series[group, NEGATIVE] = labelled[group][:, figures.signs < 0].sum(axis=1)
        series |= {(group, n): complaints[group][:, n] for n in figures.ranked(COMPLAINT, group)}
    # A rare complaint can hardly show a change, and testing it would raise the bar for the rest.
    tested = [key for key, hits in series.items() if hits.sum() >= MIN_REVIEWS]
    found = {key: change_in(series[key], sizes[key[0]], len(tested)) for key in tested}
    changes = {key: change for key, change in found.items() if change}

    def topics_of(group: int) -> list[int]:
        topics = sorted(figures.ranked(COMPLAINT, group), key=lambda n: (group, n) not in changes)
        changed = sum((group, topic) in changes for topic in topics)
        return [NEGATIVE] * figures.has_signs + topics[: max(TOP_TOPICS, changed)]

    def urgency(group: int) -> int:
        rises = [not each.is_fall for (n, _), each in changes.items() if n == group]
        return any(rises) + bool(rises)

    shown = {n: topics_of(n) for n in sorted(groups, key=urgency, reverse=True)[:MAX_ROWS]}
    tops = {True: 0.0, False: 0.0}  # one scale for negative reviews, and one for all topics
    for group, topic in ((group, topic) for group, topics in shown.items() for topic in topics):
        top = highest(series[group, topic], sizes[group])
        tops[topic == NEGATIVE] = max(tops[topic == NEGATIVE], top)
    names = periods.names(say)

    def chart(group: int, topic: int) -> Chart:
        change = changes.get((group, topic)) or change_in(series[group, topic], sizes[group], 1)
        name = say("negative_reviews") if topic == NEGATIVE else figures.topic_names[topic]
        hits, samples = series[group, topic].tolist(), list[list[Any]]([] for _ in names)
        for item in _sample(figures, group, topic):
            if (index := periods.of(figures.dates.settled(item.origin.date))) >= 0:
                samples[index].append(item)
        parts = [Part(*each, SIDES[COMPLAINT]) for each in zip(names, hits, samples, strict=True)]
        title = f"{figures.group_name(group)} · {name}"
        link = figures.link(f"course-{group}-{topic}", title, *reversed(parts))
        return Chart(
            name, link, hits, tops[topic == NEGATIVE], [link if n else "" for n in hits],
            change and change._replace(link=link), names, sizes[group].tolist(),
            (group, topic) in changes,
        )  # fmt: skip

    rows = [
        Row(figures.group_name(n), sizes[n].sum(), [chart(n, topic) for topic in own])
        for n, own in shown.items()
    ]
    has_small = any(own.sum() < MIN_DATED for own in sizes.values())
    return GroupTrends(periods.unit, rows, len(groups) - len(rows), MIN_DATED * has_small)


def _periods(figures: Figures, whole: Periods) -> Periods | None:
    """Long enough that the usual group has `MIN_REVIEWS` in each."""
    dates = np.unique(figures.tally.group_date_labels.table()[1]).tolist()
    codes = sorted(code for code in map(figures.dates.settled, dates) if whole.overlaps(code))
    sizes = figures.group_labels.sum(axis=1)
    if not (codes and len(sizes := sizes[sizes >= MIN_DATED])):
        return None
    return periods_for(codes, float(np.median(sizes)) / MIN_REVIEWS)


def _by_group(figures: Figures, counts: Counts, width: int, periods: Periods) -> dict[int, Array]:
    groups, *entries = counts.table()
    edges = np.searchsorted(groups, np.arange(len(figures.tally.groups) + 1))
    return {
        n: periods.table(
            [e[edges[n] : edges[n + 1]] for e in entries], width, figures.dates.settled
        )
        for n in np.flatnonzero(figures.group_labels.any(axis=1)).tolist()
    }


def _sample(figures: Figures, group: int, topic: int) -> list[Any]:
    if topic != NEGATIVE:
        return figures.tally.group_quotes.of(group, topic, COMPLAINT)
    labels = np.flatnonzero(figures.signs < 0).tolist()
    return [review for label in labels for review in figures.tally.group_reviews.of(group, label)]

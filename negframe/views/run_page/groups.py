"""The heat map of topics by group, worst first."""

from typing import NamedTuple

import numpy as np

from negframe.views.run_page.chance import MIN_REVIEWS, shrunk, stands_out
from negframe.views.run_page.figures import Figures
from negframe.views.run_page.overview import Share, shares
from negframe.views.run_page.stars import NO_STARS, stars_of
from negframe.views.run_page.tally import COMPLAINT
from negframe.views.run_page.topics import TOP_TOPICS, Said, said

MAX_ROWS, MAX_COLUMNS, SHADES = 100, 8, 6
DARKEST = 0.3  # the least share of complaints that gets the darkest shade


class Cell(NamedTuple):
    reviews: int
    shade: int
    stands_out: bool
    link: str


class Row(NamedTuple):
    name: str
    reviews: int
    is_small: bool
    unhappy: int
    stands_out: bool
    stars: float | None
    shares: list[Share]
    cells: list[Cell]


class HeatMap(NamedTuple):
    topics: list[int]
    rows: list[Row]
    hidden: int  # groups past `MAX_ROWS`
    unhappy: int
    ranked: list[int]  # the groups that are large enough, worst first
    problems: list[Said]  # of the first row


def heat_map(figures: Figures) -> HeatMap:
    """The unhappy are the negative reviews or, where labels have no valence, those that blame."""
    tally, sizes = figures.tally, figures.group_labels.sum(axis=1)
    if figures.has_signs:
        unhappy = figures.group_labels[:, figures.signs < 0].sum(axis=1)
    else:
        unhappy = tally.group_complainers.dense(len(sizes))
    present = np.flatnonzero(sizes)
    badness = dict(zip(present.tolist(), shrunk(unhappy[present], sizes[present]), strict=True))
    # Reviews with no group, and those past the limit, are no one place that could be the worst.
    pooled = (tally.groups.numbers.get(""), tally.groups.most)
    ranked = [n for n in badness if sizes[n] >= MIN_REVIEWS and n not in pooled]
    ranked.sort(key=lambda n: (-badness[n], figures.group_name(n)))
    small = [n for n in badness if sizes[n] < MIN_REVIEWS and n not in pooled]
    small.sort(key=lambda n: (-sizes[n], figures.group_name(n)))
    named = ranked + small
    shown = named[:MAX_ROWS] + [n for n in badness if n in pooled]

    worst = figures.ranked(COMPLAINT, ranked[0])[:TOP_TOPICS] if ranked else []
    chosen = list(dict.fromkeys(worst + figures.ranked()))[:MAX_COLUMNS]
    topics = [topic for topic in figures.ranked() if topic in chosen]
    complaints = figures.group_topics[:, topics, COMPLAINT]
    rates = np.zeros(complaints.shape)
    for column, counts in enumerate(complaints.T):
        rates[present, column] = shrunk(counts[present], sizes[present])
    shades = np.rint(SHADES * np.minimum(rates / rates[ranked].max(initial=DARKEST), 1))
    shades *= (complaints > 0) & (sizes >= MIN_REVIEWS)[:, None]

    groups, codes, counts = tally.group_stars.table()
    rated = np.bincount(groups, counts * (codes != NO_STARS), len(sizes))
    stars = np.bincount(groups, counts * (codes != NO_STARS) * stars_of(codes), len(sizes))

    def is_high(hits: np.ndarray, group: int, columns: int) -> bool:
        figures_of = int(hits[group]), int(sizes[group]), int(hits.sum()), figures.total
        return group in ranked and stands_out(*figures_of, len(ranked) * columns)

    def row(n: int) -> Row:
        cells = [
            Cell(hits[n], int(shade), is_high(hits, n, len(topics)), figures.cell_link(n, topic))
            for topic, hits, shade in zip(topics, complaints.T, shades[n], strict=True)
        ]
        return Row(
            figures.group_name(n), sizes[n], sizes[n] < MIN_REVIEWS, unhappy[n],
            is_high(unhappy, n, 1), stars[n] / rated[n] if rated[n] else None, shares(figures, n),
            cells,
        )  # fmt: skip

    problems = [said(figures, topic, COMPLAINT, ranked[0]) for topic in worst]
    hidden = len(named[MAX_ROWS:])
    return HeatMap(topics, list(map(row, shown)), hidden, unhappy.sum(), ranked, problems)

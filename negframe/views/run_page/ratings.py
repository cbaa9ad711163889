"""The topics that go with low ratings, and the reviews whose text and stars disagree."""

from typing import NamedTuple

import numpy as np

from negframe.learning.scales import Scale
from negframe.views.run_page.chance import stands_out
from negframe.views.run_page.figures import Figures, Part
from negframe.views.run_page.reviews import Review
from negframe.views.run_page.stars import CODES, NO_STARS, StarReader, stars_of
from negframe.views.run_page.tally import COMPLAINT, MANY, PRAISE

CLEAR = 0.5  # the valence of 4 stars in 5; that of 2 is its opposite


class Cost(NamedTuple):
    """The mean rating of the reviews that complain about a topic, and of the others."""

    name: str
    reviews: int
    stars: float
    others: float
    link: str


class Mismatch(NamedTuple):
    name: str
    reviews: int
    examples: list[Review]
    link: str


class Ratings(NamedTuple):
    scale: Scale
    mean: float
    unrated: int
    costs: list[Cost]
    mismatches: list[Mismatch]


def ratings(figures: Figures, reader: StarReader) -> Ratings | None:
    tally = figures.tally
    by_label = tally.star_labels.dense(CODES, len(tally.labels))
    unrated, by_label[NO_STARS] = by_label[NO_STARS].sum(), 0
    if not len(codes := np.flatnonzero(by_label.sum(axis=1))):
        return None
    by_label, stars = by_label[codes], stars_of(codes).round(1)
    by_topic = tally.star_complaints.dense(CODES, len(tally.topics))[codes]
    scale, sizes = reader.scale(stars.tolist()), by_label.sum(axis=1)
    mean = float(np.average(stars, weights=sizes))

    costs, topics, is_low = [], figures.ranked(), stars < mean
    for topic in topics:
        hits = by_topic[:, topic]
        counts = hits[is_low].sum(), hits.sum(), sizes[is_low].sum(), sizes.sum()
        if stands_out(*map(int, counts), tests=len(topics)):  # type: ignore[misc]
            own, others = (float(np.average(stars, weights=w)) for w in (hits, sizes - hits))
            link = figures.topic_link(topic, COMPLAINT)
            costs.append(Cost(figures.topic_names[topic], hits.sum(), own, others, link))

    mismatches, valences = [], np.array(list(map(scale.valence, stars)))
    for name, side, sign in (("high_but_negative", COMPLAINT, -1), ("low_but_positive", PRAISE, 1)):
        against = -sign * valences >= CLEAR
        keys = {(code, side) for code in codes[against].tolist()}
        found = [review for key, review in tally.star_reviews if key in keys][:MANY]
        count = by_label[against][:, figures.signs == sign].sum()
        link = figures.link(name, figures.say(name), Part("", count, found))
        mismatches += [Mismatch(figures.say(name), count, found, link)] * figures.has_signs
    return Ratings(scale, mean, unrated, sorted(costs, key=lambda cost: cost.stars), mismatches)

"""Whole reviews: their labels, their negated phrases, and the list of them."""

from collections import defaultdict
from typing import NamedTuple

from negframe.engine.evidence import Evidence
from negframe.engine.pipeline import Pipeline
from negframe.engine.results import TOP_EVIDENCE
from negframe.views.run_page.figures import Figures, Part
from negframe.views.run_page.reviews import Review
from negframe.views.run_page.topics import Word

TOP_PHRASES = 10
BY_SIGN = {-1: ("#c2412d", "#d9826f"), 0: ("#8791a0",), 1: ("#17787f", "#5aa6ab")}
PALETTE = ("#4c6fb3", "#b8741a", "#7a5aa6", "#4f8a3d", "#b0507e", "#6b6257")


class Label(NamedTuple):
    number: int
    key: str
    name: str
    colour: str


class Share(NamedTuple):
    label: Label
    reviews: int
    link: str


class Listing(NamedTuple):
    name: str
    total: int
    phrases: list[Word]
    reviews: list[Review]


def labels(figures: Figures) -> list[Label]:
    """From the most negative to the most positive. The strongest have the darkest colours."""
    numbers = figures.tally.labels.numbers
    valences = {key: figures.tally.valences.get(key, 0) for key in numbers}
    found: list[Label] = []
    for key in sorted(numbers, key=lambda key: (valences[key] if figures.has_signs else 0, key)):
        shades = BY_SIGN[figures.signs[numbers[key]]]
        shade = shades[0] if abs(valences[key]) > 0.75 else shades[-1]
        colour = shade if figures.has_signs else PALETTE[len(found) % len(PALETTE)]
        found.append(Label(numbers[key], key, figures.label_name(key, 2), colour))
    return found


def shares(figures: Figures, group: int | None = None) -> list[Share]:
    """The reviews of each label, in the whole file or in one group."""
    tally, found = figures.tally, []
    for label in labels(figures):
        if group is None:
            count = figures.group_labels[:, label.number].sum()
            name, title, reviews = "all", label.name, tally.label_reviews.of(label.number)
        else:
            count = figures.group_labels[group, label.number]
            name, title = str(group), f"{figures.group_name(group)} · {label.name}"
            reviews = tally.group_reviews.of(group, label.number)
        link = figures.link(f"label-{label.number}-{name}", title, Part("", count, reviews))
        found += [Share(label, int(count), link)] if count else []
    return found


def phrases(figures: Figures, group: int | None = None, most: int = TOP_PHRASES) -> list[Word]:
    counted, found = figures.tally.phrases, []
    for phrase, text, times in counted.commonest(0, most, group):
        quotes = counted.quotes.of(0, phrase) if group is None else []
        link = figures.link(f"phrase-{phrase}", text, Part("", times, quotes))
        found.append(Word(text, times, link))
    return found


def listings(figures: Figures) -> list[Listing]:
    """The listed reviews in the order of the input, by group, from the largest group down."""
    by_group = defaultdict(list)
    for review in sorted(figures.tally.listed.of(0), key=lambda review: review.origin):
        by_group[review.origin.group].append(review)
    sizes = figures.group_labels.sum(axis=1)
    return [
        Listing(figures.group_name(n), int(sizes[n]), phrases(figures, n, 3), by_group[n])
        for n in sorted(by_group, key=lambda group: (-sizes[group], group))
    ]


def reasons(reviews: list[Review]) -> dict[tuple[Pipeline, str], list[Evidence]]:
    """The words that weighed most in each text that is shown whole."""
    texts = defaultdict(list)
    for text in (text for review in reviews for text in review.texts if not text.is_cut):
        texts[text.pipeline].append(text.text)
    return {
        (pipeline, text): evidence
        for pipeline, own in texts.items()
        for text, evidence in zip(own, pipeline.explain(own, TOP_EVIDENCE), strict=True)
    }

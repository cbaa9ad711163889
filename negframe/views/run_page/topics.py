"""What people complain about and praise, with their words."""

from typing import NamedTuple

from negframe.views.run_page.figures import SIDES, Figures, Part
from negframe.views.run_page.reviews import Quote
from negframe.views.run_page.tally import COMPLAINT, PRAISE

TOP_TOPICS, TOP_WORDS, TOP_QUOTES = 3, 5, 2
SHORT = range(20, 100)  # characters of a quote that is read at a glance


class Word(NamedTuple):
    text: str
    reviews: int
    link: str


class Said(NamedTuple):
    """The complaints or the praise of one topic."""

    name: str
    reviews: int
    link: str
    words: list[Word]
    quotes: list[Quote]


def said(figures: Figures, topic: int, side: int, group: int | None = None) -> Said:
    tally, name, kind = figures.tally, figures.topic_names[topic], 2 * topic + side
    if group is None:
        count, link = figures.topic_counts[topic, side], figures.topic_link(topic, side)
        quotes = tally.topic_quotes.of(topic, side)
    else:
        count, link = figures.group_topics[group, topic, side], figures.cell_link(group, topic)
        quotes = tally.group_quotes.of(group, topic, side)
    words = []
    for word, text, times in tally.words.commonest(kind, TOP_WORDS, group, but=name):
        found = tally.words.quotes.of(kind, word) if group is None else []
        part = Part(figures.say(SIDES[side]), times, found, SIDES[side])
        own = figures.link(f"word-{kind}-{word}", f"{name} · {text}", part)
        words.append(Word(text, times, own or link))
    return Said(name, int(count), link, words, _telling(quotes, words))


def _telling(quotes: list[Quote], words: list[Word]) -> list[Quote]:
    """Short, typical and decided quotes, each with another opinion word."""

    def merit(quote: Quote) -> tuple[bool, float]:
        clause = "".join(quote.clause).lower()
        is_typical = any(word.text in clause for word in words)
        return len(clause) in SHORT, abs(quote.score) + is_typical / 2

    by_word: dict[str, Quote] = {}
    for quote in sorted(quotes, key=merit, reverse=True):
        by_word.setdefault(quote.clause[1].lower(), quote)
    return list(by_word.values())[:TOP_QUOTES]


def top_topics(figures: Figures, side: int) -> list[Said]:
    return [said(figures, topic, side) for topic in figures.ranked(side)[:TOP_TOPICS]]


def all_topics(figures: Figures) -> list[tuple[Said, Said]]:
    """Each topic's complaints and praise, from the most blamed down."""
    counts = figures.topic_counts
    order = sorted(
        (topic for topic in range(len(counts)) if counts[topic].any()),
        key=lambda n: (n not in figures.specific, *-counts[n], figures.topic_names[n]),
    )
    return [(said(figures, topic, COMPLAINT), said(figures, topic, PRAISE)) for topic in order]

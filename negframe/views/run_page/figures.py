"""What the sections share: the totals, names to show, and the panels behind the figures."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from negframe.packs.aspect_schema import OVERALL
from negframe.tables.dates import DateReader
from negframe.views.run_page.reviews import Origin, Quote, Review
from negframe.views.run_page.stars import NO_STARS, stars_of
from negframe.views.run_page.tally import COMPLAINT, NO_TOPIC, Tally
from negframe.views.run_page.wording import Wording

SIDES = ("complaints", "praise")


class Part(NamedTuple):
    """Some of the reviews behind a figure."""

    heading: str
    reviews: int
    items: Sequence[Quote] | Sequence[Review]
    tone: str = ""


class Panel(NamedTuple):
    title: str
    parts: list[Part]


class Figures:
    def __init__(
        self,
        tally: Tally,
        say: Wording,
        topic_names: Mapping[str, str],
        dates: DateReader,
        is_grouped: bool,
    ) -> None:
        self.tally, self.say, self.dates, self.is_grouped = tally, say, dates, is_grouped
        self.panels: dict[str, Panel] = {}
        groups = len(tally.groups)
        self.group_labels = tally.group_labels.dense(groups, len(tally.labels))
        self.group_topics = tally.group_topics.dense(groups, len(tally.topics), 2)
        self.topic_counts = self.group_topics.sum(axis=0)
        self.total = int(self.group_labels.sum())
        self.signs = tally.signs()
        self.has_signs = any(valence < 0 for valence in tally.valences.values())

        keys = list(tally.topics.numbers)
        self.topic_names = [topic_names.get(key) or key or say("no_topic") for key in keys]
        self.topic_names.append(say("no_topic"))  # for those past the limit
        # "Overall" and "other things" name nothing that could be mended, so they are not ranked.
        self.specific = [n for n, key in enumerate(keys) if key not in (OVERALL, NO_TOPIC)]

    def ranked(self, side: int = COMPLAINT, group: int | None = None) -> list[int]:
        """The specific topics that anyone blames or praises, from the commonest down."""
        counts = (self.topic_counts if group is None else self.group_topics[group])[:, side]
        found = [topic for topic in self.specific if counts[topic]]
        return sorted(found, key=lambda topic: (-counts[topic], self.topic_names[topic]))

    def group_name(self, group: int) -> str:
        if group == self.tally.groups.most:
            return self.say("other_groups")
        return " ".join(self.tally.groups[group].split()) or self.say("no_group")

    def label_name(self, label: str, reviews: int = 1) -> str:
        return self.say(f"label_{label}", n=reviews) if f"label_{label}" in self.say else label

    def caption(self, origin: Origin) -> str:
        """Where a quote is from."""
        say = self.say
        known = [
            self.is_grouped and self.group_name(origin.group),
            origin.date and say.date(self.dates.settled(origin.date)),
            origin.stars != NO_STARS and f"{say.number(float(stars_of(origin.stars)))}\xa0★",
        ]
        return " · ".join(part for part in known if isinstance(part, str))

    def link(self, name: str, title: str, *parts: Part) -> str:
        """Where a figure leads: to a panel with these parts, or nowhere if they are empty."""
        if not (filled := [part for part in parts if part.items]):
            return ""
        self.panels.setdefault(name, Panel(title, filled))
        return f"#{name}"

    def topic_link(self, topic: int, side: int) -> str:
        quotes = self.tally.topic_quotes.of(topic, side)
        part = Part(self.say(SIDES[side]), self.topic_counts[topic, side], quotes, SIDES[side])
        return self.link(f"topic-{topic}-{side}", self.topic_names[topic], part)

    def cell_link(self, group: int, topic: int) -> str:
        counts, quotes = self.group_topics[group, topic], self.tally.group_quotes
        parts = (
            Part(self.say(name), counts[side], quotes.of(group, topic, side), name)
            for side, name in enumerate(SIDES)
        )
        title = f"{self.group_name(group)} · {self.topic_names[topic]}"
        return self.link(f"cell-{group}-{topic}", title, *parts)

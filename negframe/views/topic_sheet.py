"""A workbook's summary: how many texts praise each topic and complain about it, and of what."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from negframe.engine.results import Verdicts
from negframe.views.aspect_columns import NO_TOPIC, SIGNS
from negframe.views.details import Columns

TOP_TARGETS, MAX_TARGETS, MAX_CHARACTERS = 5, 2_000, 80  # so that memory stays flat
HEADER = (
    "topic", "name", "texts", "complaints", "praise", "share of complaints", "mean score",
    "most complained about", "most praised",
)  # fmt: skip


@dataclass
class _Topic:
    """A text counts once, but as both if it praises one thing of a topic and blames another."""

    texts: int = 0
    total: float = 0
    signs: Counter[str] = field(default_factory=Counter)
    targets: dict[str, Counter[str]] = field(default_factory=lambda: {s: Counter() for s in SIGNS})

    def add(self, said: list[tuple[str, float, str]]) -> None:
        self.texts += 1
        self.total += sum(score for _, score, _ in said) / len(said)
        self.signs.update({polarity for polarity, _, _ in said})
        for polarity, target in dict.fromkeys((p, target) for p, _, target in said if target):
            counts = self.targets[polarity]
            counts[target] += 1
            if len(counts) > 2 * MAX_TARGETS:
                self.targets[polarity] = Counter(dict(counts.most_common(MAX_TARGETS)))

    def cells(self) -> list[Any]:
        sides = "negative", "positive"
        return [
            self.texts,
            *(self.signs[side] for side in sides),
            round(self.signs["negative"] / self.texts, 2),
            round(self.total / self.texts, 2),
            *(
                ", ".join(f"{t} ({n})" for t, n in self.targets[side].most_common(TOP_TARGETS))
                for side in sides
            ),
        ]


class TopicSheet:
    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` has each topic's name for people."""
        self._names = names
        self._columns: dict[str, int] = {}  # each text column, with its place
        self._topics: dict[tuple[str, str | None], _Topic] = defaultdict(_Topic)

    def add(self, column: str, results: Verdicts) -> None:
        self._columns.setdefault(column, len(self._columns))
        table = results.aspects
        texts = table.text_of_row()
        rows = (
            c.tolist() for c in (texts, table.topics, table.polarity, table.score, table.targets)
        )
        said = defaultdict(list)
        for text, topic, polarity, score, (start, end) in zip(*rows, strict=True):
            target = " ".join(results.texts[text][start:end].lower().split())[:MAX_CHARACTERS]
            said[text, topic].append((polarity, score, target))
        for (_, topic), aspects in said.items():
            self._topics[column, topic].add(aspects)

    def columns(self) -> Columns:
        """The topics that came up, for each text column in turn, the most complaints first."""
        order = self._columns
        ranked = sorted(
            self._topics.items(),
            key=lambda item: (order[item[0][0]], -item[1].signs["negative"], -item[1].texts),
        )
        rows = [
            [topic or NO_TOPIC, self._names.get(topic or "", ""), *counted.cells()]
            for (_, topic), counted in ranked
        ]
        first = {"column": [column for (column, _), _ in ranked]} if any(order) else {}
        return first | {name: [row[place] for row in rows] for place, name in enumerate(HEADER)}

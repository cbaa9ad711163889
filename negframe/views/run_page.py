"""One self-contained HTML page: a chart of the labels, common negated phrases, and the texts."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from negframe.engine.results import Verdicts
from negframe.views.highlight import highlighted_html, reason
from negframe.views.pages import render_page
from negframe.views.phrases import each_phrase

# The page's size, and the memory it takes, do not grow with the input.
MAX_TEXTS, MAX_CHARACTERS, MAX_GROUPS, MAX_PHRASES = 5_000, 10_000_000, 100, 5_000
TOP_PHRASES = 10
OTHER_GROUPS = "(all other groups)"
NEGATIVE, NEUTRAL, POSITIVE = "#c8452f", "#8791a0", "#1f7f8c"
PALETTE = ("#4c6fb3", "#b8741a", "#7a5aa6", "#4f8a3d", "#b0507e", "#6b6257")


class Row(NamedTuple):
    number: int
    polarity: str
    score: float | None
    html: str
    reason: str


@dataclass
class Group:
    labels: Counter[str] = field(default_factory=Counter)
    phrases: Counter[str] = field(default_factory=Counter)
    with_negation: int = 0
    rows: list[Row] = field(default_factory=list)

    def count(self, polarity: str, phrases: list[str]) -> None:
        self.labels[polarity] += 1
        self.with_negation += bool(phrases)
        self.phrases.update(phrases)
        if len(self.phrases) > 2 * MAX_PHRASES:
            self.phrases = Counter(dict(self.phrases.most_common(MAX_PHRASES)))


class RunPage:
    def __init__(self, title: str, settings: str, group_column: str | None) -> None:
        self.title, self.settings, self.group_column = title, settings, group_column
        self.all = Group()
        self.groups: dict[str, Group] = {}
        self.score_sums: dict[str, float] = {}
        self.shown = self.characters = 0

    def add(self, results: Verdicts, groups: list[str] | None) -> None:
        written, starts = each_phrase(results.texts, results.negations), results.negations.starts
        for index, result in enumerate(results):
            found = written[starts[index] : starts[index + 1]]
            phrases = [" ".join(text.lower().split())[:200] for text in found if text[-1] == "]"]
            label, group = result.polarity, self.all
            self.all.count(label, phrases)
            self.score_sums[label] = self.score_sums.get(label, 0) + (result.score or 0)
            if groups:
                group = self._group(groups[index].strip() or "(blank)")
                group.count(label, phrases)
            if self.shown < MAX_TEXTS and self.characters < MAX_CHARACTERS:
                self.shown += 1
                self.characters += len(result.text)
                html = highlighted_html(result.text, result.negations)
                why = reason(results.evidence[index])
                group.rows.append(Row(self.shown, label, result.score, html, why))

    def _group(self, name: str) -> Group:
        if name not in self.groups and len(self.groups) >= MAX_GROUPS:
            name = OTHER_GROUPS
        return self.groups.setdefault(name, Group())

    def _colours(self) -> dict[str, str]:
        """The labels from the most negative to the most positive, each with its colour."""
        means = {label: total / self.all.labels[label] for label, total in self.score_sums.items()}
        labels = sorted(means, key=lambda label: (means[label], label))
        colours = [
            NEGATIVE if means[label] < -0.1 else POSITIVE if means[label] > 0.1 else NEUTRAL
            for label in labels
        ]
        if len(set(colours)) < len(labels):
            colours = [PALETTE[index % len(PALETTE)] for index in range(len(labels))]
        return dict(zip(labels, colours, strict=True))

    def html(self) -> str:
        groups = sorted(self.groups.items(), key=lambda item: -item[1].labels.total())
        return render_page(
            "run_page.html",
            self.title,
            page=self,
            groups=groups,
            colours=self._colours(),
            top=TOP_PHRASES,
        )

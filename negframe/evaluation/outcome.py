"""What a comparison found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from negframe.engine.spans import Negation
from negframe.evaluation.exposure import Exposure
from negframe.evaluation.significance import ALPHA, Difference, holm
from negframe.jit import Array

SEEN = "seen in training"  # the finding where the system that leads has learned from the texts
_SHOWN_ELSEWHERE = ("examples", "title", "is_withheld")


class Change(NamedTuple):
    """A text that one of a cell and its baseline got right, and the other wrong."""

    text: str
    negations: list[Negation]
    label: str
    baseline: str
    predicted: str


@dataclass
class Cell:
    """One system of a grid. A baseline has no `difference`."""

    name: str
    settings: dict[str, str]
    value: float  # of the tested metric
    scores: dict[str, Any]
    baseline: str | None = None
    difference: Difference | None = None
    p_holm: float | None = None
    with_negation: dict[str, Any] | None = None  # scores on the texts that hold a negation
    difference_with_negation: Difference | None = None
    mended: int = 0
    broke: int = 0
    examples: dict[str, list[Change]] = field(default_factory=dict)
    seen_in_training: int | None = 0  # of the scored texts; None where a file cannot tell
    is_withheld: bool = False
    title: str = ""  # for people: the name, with the classifier if there are several

    def __post_init__(self) -> None:
        self.title = self.title or self.name

    def judge(
        self,
        difference: Difference,
        exposures: Sequence[Exposure],
        on: Callable[[Array], Difference],
    ) -> None:
        """`exposures` are this system's and its baseline's. Only the leader's can mislead."""
        guarded = exposures[difference.value < 0].guarded(difference, on)
        self.difference, self.is_withheld = guarded or difference._replace(p=1.0), guarded is None

    @property
    def finding(self) -> str:
        if self.difference is None or self.p_holm is None:
            return "baseline"
        if self.is_withheld:
            return SEEN
        if self.p_holm >= ALPHA:
            return "no clear difference"
        return "better" if self.difference.value > 0 else "worse"

    def as_dict(self) -> dict[str, Any]:
        return {
            key: value._asdict() if isinstance(value, Difference) else value
            for key, value in vars(self).items()
            if key not in _SHOWN_ELSEWHERE
        } | {"finding": self.finding}


@dataclass
class Comparison:
    """`predictions` holds columns: each text's label, fold and predictions, for each repeat."""

    metric: str
    protocol: str
    cells: list[Cell]
    signature: str
    predictions: dict[str, Sequence[Any]] = field(default_factory=dict, repr=False)
    cautions: list[str] = field(default_factory=list)  # about texts that a system has learned from
    notes: list[str] = field(default_factory=list)  # about how a system was scored

    def __post_init__(self) -> None:
        tested = [(cell, cell.difference.p) for cell in self.cells if cell.difference]
        for (cell, _), adjusted in zip(tested, holm([p for _, p in tested]), strict=True):
            cell.p_holm = adjusted

    def _named(self, finding: str) -> str:
        """Each such cell, its difference, and any classifier that it shares with its baseline."""
        settings, gains = {cell.name: cell.settings for cell in self.cells}, dict[str, list[str]]()
        for cell in self.cells:
            if cell.finding == finding and cell.difference and cell.baseline:
                name, gain = cell.name, f"{cell.difference.value:+z.3f}"
                classifier = cell.settings.get("classifier")
                if classifier and classifier == settings[cell.baseline]["classifier"]:
                    name, gain = name.removeprefix(f"{classifier} / "), f"{gain} with {classifier}"
                gains.setdefault(name, []).append(gain)
        return ", ".join(f"{name} ({', '.join(own)})" for name, own in gains.items())

    def _gains(self) -> list[str]:
        """What is better, and what was tested in vain. It speaks only of the cells judged."""
        by_name = {cell.name: cell for cell in self.cells}
        pairs = [(c, by_name[c.baseline]) for c in self.cells if c.baseline and not c.is_withheld]
        if not pairs:
            return []
        if all(cell.difference and cell.difference.is_unbounded for cell, _ in pairs):
            return ["There are too few texts or groups to test a difference."]
        are_strategies = all(c.settings["scope"] != base.settings["scope"] for c, base in pairs)
        first = pairs[0][1]
        baseline = first.settings["scope"] if are_strategies else first.name
        metric = f" in {self.metric}" * (self.metric != "accuracy")
        claim = f"better{metric} on this data (baseline: {baseline})"
        tested = [cell for cell, _ in pairs if are_strategies and "classifier" in cell.settings]
        gaining = {cell.settings["classifier"] for cell in tested if cell.finding == "better"}
        others = dict.fromkeys(
            name for cell in tested if (name := cell.settings["classifier"]) not in gaining
        )
        if better := self._named("better"):
            in_vain = [f"No gain is shown with {' or '.join(others)}."] * bool(others)
            return [f"Reliably {claim}: {better}.", *in_vain]
        names = dict.fromkeys(c.settings["scope"] if are_strategies else c.name for c, _ in pairs)
        sentence = f"No {'strategy' if are_strategies else 'system'} is reliably {claim}."
        classifiers = f", with {' and '.join(others)}" * bool(others)
        return [sentence, f"Tested: {', '.join(names)}{classifiers}."]

    @property
    def verdict(self) -> str:
        sentences = self._gains()
        if worse := self._named("worse"):
            sentences.append(f"Reliably worse: {worse}.")
        if seen := self._named(SEEN):
            sentences.append(f"Not judged, as the scored texts were seen in training: {seen}.")
        return " ".join([*sentences, *self.cautions])

    def as_dict(self) -> dict[str, Any]:
        return {
            "metric": self.metric,
            "protocol": self.protocol,
            "cells": [cell.as_dict() for cell in self.cells],
            "verdict": self.verdict,
            "cautions": self.cautions,
            "notes": self.notes,
            "signature": self.signature,
        }

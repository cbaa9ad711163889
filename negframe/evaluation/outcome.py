"""What a comparison found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from negframe.engine.spans import Negation
from negframe.evaluation.significance import ALPHA, Difference, holm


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

    @property
    def finding(self) -> str:
        if self.difference is None or self.p_holm is None:
            return "baseline"
        if self.p_holm >= ALPHA:
            return "no clear difference"
        return "better" if self.difference.value > 0 else "worse"

    def as_dict(self) -> dict[str, Any]:
        return {
            key: value._asdict() if isinstance(value, Difference) else value
            for key, value in vars(self).items()
            if key != "examples"
        } | {"finding": self.finding}


@dataclass
class Comparison:
    """`predictions` holds columns: each text's label, fold and predictions, for each repeat."""

    metric: str
    protocol: str
    cells: list[Cell]
    signature: str
    predictions: dict[str, Sequence[Any]] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        tested = [(cell, cell.difference.p) for cell in self.cells if cell.difference]
        for (cell, _), adjusted in zip(tested, holm([p for _, p in tested]), strict=True):
            cell.p_holm = adjusted

    @property
    def verdict(self) -> str:
        def named(finding: str) -> str:
            cells = [cell for cell in self.cells if cell.finding == finding]
            return ", ".join(
                f"{cell.name} ({cell.difference.value:+z.3f})" for cell in cells if cell.difference
            )

        baselines = {cell.baseline for cell in self.cells if cell.baseline}
        baseline = baselines.pop() if len(baselines) == 1 else self.cells[0].settings["scope"]
        better, worse = named("better"), named("worse")
        verdict = f"No strategy is reliably better on this data (baseline: {baseline})."
        if better:
            verdict = f"Reliably better on this data (baseline: {baseline}): {better}."
        return verdict + (f" Reliably worse: {worse}." if worse else "")

    def as_dict(self) -> dict[str, Any]:
        return {
            "metric": self.metric,
            "protocol": self.protocol,
            "cells": [cell.as_dict() for cell in self.cells],
            "verdict": self.verdict,
            "signature": self.signature,
        }

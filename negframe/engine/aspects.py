"""Aspects as spans of characters: a table for a batch, objects for one text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from negframe.engine.spans import Span
from negframe.engine.table import Table
from negframe.jit import Array
from negframe.sentiment.weigh import DAMPING
from negframe.text.tokens import Tokens

POLARITIES = np.array(["negative", "neutral", "positive"], object)
MIXED = 0.1  # where praise and blame of one target differ by less than this share, it is neutral


class Aspect(NamedTuple):
    """What a text says of one thing. `target` is None where that is only implied."""

    topic: str | None
    target: Span | None
    polarity: str
    score: float
    quote: Span


@dataclass(frozen=True)
class AspectTable(Table[Aspect]):
    """Spans are int32, of shape (rows, 2). An implied target is (-1, -1)."""

    topics: Array  # str objects, or None
    targets: Array
    sides: Array  # places in POLARITIES
    score: Array
    quotes: Array
    opinions: Array  # the span of each one's weightiest word
    negated: Array  # whether that word is negated

    @classmethod
    def of(cls, tokens: Tokens, found: Array, topics: Sequence[str]) -> Self:
        """From the rows of an `AspectFinder`, in the order of their targets or opinions."""
        places = np.where(found["target"] < 0, found["opinion"], found["target"])
        found = found.take(np.argsort(places, kind="stable"))  # far faster than indexing
        origins, total = tokens.text_starts[found["text"]], found["total"]

        def spans(name: str) -> Array:
            starts = tokens.rows["start"][found[name]] - origins
            ends = tokens.rows["end"][np.maximum(found[f"{name}_end"] - 1, 0)] - origins
            return np.where(found[name] < 0, -1, [starts, ends]).T.astype(np.int32, order="C")

        signs = np.sign(total).astype(np.int8) * (np.abs(total) >= MIXED * found["size"])
        return cls(
            np.searchsorted(found["text"], np.arange(len(tokens.starts))),
            np.array([*topics, None], object)[found["topic"]],
            spans("target"),
            signs + 1,
            (total / np.sqrt(total**2 + found["squares"] + DAMPING)).round(3) + 0.0,
            spans("quote"),
            spans("opinion"),
            found["is_negated"] != 0,
        )

    @classmethod
    def empty(cls, texts: int) -> Self:
        names, spans = np.zeros(0, object), np.zeros((0, 2), np.int32)
        starts, sides = np.zeros(texts + 1, np.int64), np.zeros(0, np.int8)
        return cls(starts, names, spans, sides, np.zeros(0), spans, spans, np.zeros(0, bool))

    @property
    def polarity(self) -> Array:
        return POLARITIES[self.sides]

    def _row(self, row: int) -> Aspect:
        (start, end), (first, last) = self.targets[row].tolist(), self.quotes[row].tolist()
        target = None if start < 0 else (start, end)
        polarity = POLARITIES[self.sides[row]]
        return Aspect(self.topics[row], target, polarity, self.score[row].item(), (first, last))

"""What the pipeline gives back: arrays for a batch, plain objects for one text."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, overload

import numpy as np

from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.scopes.negations import CUE, SCOPE, Negations
from negframe.text.tokens import Tokens

Span = tuple[int, int]  # [start, end) in code points
TOP_EVIDENCE = 5


class Negation(NamedTuple):
    cue: list[Span]
    scope: list[Span]
    rule: str
    ended_by: str


class Evidence(NamedTuple):
    """A word or phrase as typed, and what it added to the verdict."""

    word: str
    span: Span
    contribution: float
    negated: bool


class ScopeIndex:
    """One text's negations, sorted so that asking about every word of a book stays quick."""

    def __init__(self, negations: Sequence[Negation]) -> None:
        self.negations = negations
        self._spans = sorted((a, b, row) for row, n in enumerate(negations) for a, b in n.scope)
        self._reach = list(accumulate((b for _, b, _ in self._spans), max))

    def find(self, start: int, end: int) -> Negation | None:
        """Of the negations whose scopes overlap `start:end`, the one with the nearest cue.

        A cue inside the phrase is a part of it, as in a title, and does not negate it.
        """
        near = self._spans[bisect_right(self._reach, start) : bisect_left(self._spans, (end,))]
        gaps = []
        for _, scope_end, row in near:
            cue = self.negations[row].cue
            if start < scope_end and not start <= cue[0][0] < cue[-1][1] <= end:
                gaps.append((min(max(a - end, start - b) for a, b in cue), -row))
        return self.negations[-min(gaps)[1]] if gaps else None


def _join_starts(parts: Sequence[Array]) -> Array:
    return np.concatenate([[0], *map(np.diff, parts)]).cumsum()


@dataclass(frozen=True, slots=True)
class NegationTable:
    """All negations of many texts, laid out like Arrow's nested lists.

    Text `i` has negations `starts[i]:starts[i + 1]`, and negation `n` has the spans
    `cues[cue_starts[n]:cue_starts[n + 1]]`, and likewise for its scope.
    """

    starts: Array
    cues: Array  # int32, of shape (spans, 2)
    cue_starts: Array
    scopes: Array
    scope_starts: Array
    rules: Array  # by negation, as str objects
    ended_by: Array

    @classmethod
    def of(cls, tokens: Tokens, negations: Negations) -> "NegationTable":
        rows = negations.rows
        return cls(
            np.searchsorted(rows["text"], np.arange(len(tokens.starts))),
            *negations.spans(tokens, CUE),
            *negations.spans(tokens, SCOPE),
            np.array(negations.rule_names, object)[rows["rule"]],
            np.array(negations.ending_names, object)[rows["ending"]],
        )

    @classmethod
    def join(cls, tables: Sequence["NegationTable"]) -> "NegationTable":
        columns = {name: [getattr(table, name) for table in tables] for name in cls.__slots__}
        return cls(**{
            name: _join_starts(parts) if name.endswith("starts") else np.concatenate(parts)
            for name, parts in columns.items()
        })  # fmt: skip

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, text: int) -> list[Negation]:
        text = range(len(self))[text]

        def spans(column: Array, starts: Array, row: int) -> list[Span]:
            return [(start, end) for start, end in column[starts[row] : starts[row + 1]].tolist()]

        return [
            Negation(
                spans(self.cues, self.cue_starts, row),
                spans(self.scopes, self.scope_starts, row),
                self.rules[row],
                self.ended_by[row],
            )
            for row in range(self.starts[text], self.starts[text + 1])
        ]

    def __iter__(self) -> Iterator[list[Negation]]:
        return (self[text] for text in range(len(self)))


class Source(Protocol):
    """What gave a verdict, and can work out its details on demand."""

    def mark(self, texts: Sequence[str]) -> list[list[str]]: ...

    def explain(self, texts: Sequence[str], most: int | None = None) -> list[list[Evidence]]: ...


@dataclass(eq=False)
class Verdict:
    """One text's verdict. `score` is None for a model whose labels have no valence."""

    text: str
    polarity: str
    score: float | None
    _find_negations: Callable[[], list[Negation]] = field(repr=False)
    _source: Source = field(repr=False)

    def __post_init__(self) -> None:
        if self.score != self.score:
            self.score = None

    @cached_property
    def negations(self) -> list[Negation]:
        return self._find_negations()

    @cached_property
    def marked(self) -> list[str]:
        """The tokens, with `no_` before each negated one."""
        return self._source.mark([self.text])[0]

    @cached_property
    def contributions(self) -> list[Evidence]:
        """Every word that weighed anything, in the order of the text."""
        return sorted(self._source.explain([self.text])[0], key=lambda evidence: evidence.span)

    @cached_property
    def evidence(self) -> list[Evidence]:
        """The words that weighed most."""
        return self._source.explain([self.text], TOP_EVIDENCE)[0]

    @cached_property
    def _scopes(self) -> ScopeIndex:
        return ScopeIndex(self.negations)

    def negation_of(self, start: int, end: int) -> Negation | None:
        """The negation, if any, of the phrase `text[start:end]`."""
        if not 0 <= start < end <= len(self.text):
            raise NegframeError(
                f"{start}:{end} is no span of a text of {len(self.text)} characters."
            )
        return self._scopes.find(start, end)

    def is_negated(self, start: int, end: int) -> bool:
        return self.negation_of(start, end) is not None

    def __reduce__(self) -> tuple[Any, ...]:
        found = self.negations.copy
        return type(self), (self.text, self.polarity, self.score, found, self._source)


V = TypeVar("V", bound=Verdict)


@dataclass(frozen=True, eq=False, repr=False)
class Verdicts(Generic[V]):
    """The verdicts of many texts. `score` is NaN for a model whose labels have no valence."""

    texts: Sequence[str]
    polarity: Array
    score: Array
    negations: NegationTable
    source: Source
    one: ClassVar[type[Verdict]] = Verdict

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} texts>"

    def __len__(self) -> int:
        return len(self.texts)

    @overload
    def __getitem__(self, index: int) -> V: ...
    @overload
    def __getitem__(self, index: slice) -> list[V]: ...
    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[position] for position in range(len(self))[index]]
        return self.one(
            self.texts[index], str(self.polarity[index]), float(self.score[index]),
            lambda: self.negations[index], self.source,
        )  # fmt: skip

    def __iter__(self) -> Iterator[V]:
        return (self[index] for index in range(len(self)))

    @cached_property
    def marked(self) -> list[list[str]]:
        return self.source.mark(self.texts)

    @cached_property
    def evidence(self) -> list[list[Evidence]]:
        return self.source.explain(self.texts, TOP_EVIDENCE)

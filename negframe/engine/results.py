"""What the pipeline gives back: arrays for a batch, plain objects for one text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeVar, overload

import numpy as np

from negframe.engine.aspects import Aspect, AspectTable
from negframe.engine.evidence import Evidence
from negframe.engine.findings import Finding, FindingTable
from negframe.engine.spans import (
    Context,
    ContextTable,
    Negation,
    NegationTable,
    Span,
    StatusIndex,
)
from negframe.errors import NegframeError
from negframe.jit import Array

TOP_EVIDENCE = 5


class Source(Protocol):
    """What gave a verdict, and can work out its details on demand."""

    def languages(self, texts: Sequence[str]) -> Array: ...

    def aspects(self, texts: Sequence[str]) -> AspectTable: ...

    def contexts(self, texts: Sequence[str]) -> ContextTable: ...

    def findings(self, texts: Sequence[str]) -> FindingTable: ...

    def mark(self, texts: Sequence[str]) -> list[list[str]]: ...

    def explain(self, texts: Sequence[str], most: int | None = None) -> list[list[Evidence]]: ...


@dataclass(eq=False)
class Verdict:
    """One text's verdict. `score` is None for a model whose labels have no valence."""

    text: str
    polarity: str | None  # None in a language that has no pack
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
    def language(self) -> str | None:
        """An ISO 639-1 code. Among several languages, a text with no letters has None."""
        return self._source.languages([self.text])[0]

    @cached_property
    def aspects(self) -> list[Aspect]:
        """What the text praises and complains about."""
        return self._source.aspects([self.text])[0]

    @cached_property
    def contexts(self) -> list[Context]:
        """The scopes of operators other than negation."""
        return self._source.contexts([self.text])[0]

    @cached_property
    def findings(self) -> list[Finding]:
        """Each mention of the analyzer's terms, with its status."""
        return self._source.findings([self.text])[0]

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
    def _statuses(self) -> StatusIndex:
        return StatusIndex(self.text, self.negations, lambda: self.contexts)

    def _checked(self, start: int, end: int) -> Span:
        if not 0 <= start < end <= len(self.text):
            raise NegframeError(
                f"{start}:{end} is no span of a text of {len(self.text)} characters."
            )
        return start, end

    def status(self, start: int, end: int) -> set[str]:
        """The kinds of scope that hold for `text[start:end]`; none if it is plainly asserted."""
        return set(self.cues(start, end))

    def cues(self, start: int, end: int) -> dict[str, Span]:
        """Each kind in `status`, with the span of the cue that decided it."""
        return self._statuses.cues(*self._checked(start, end))

    def negation_of(self, start: int, end: int) -> Negation | None:
        """The negation, if any, of the phrase `text[start:end]`."""
        span = self._checked(start, end)
        return self._statuses.negations.find(*span) if self.negations else None

    def is_negated(self, start: int, end: int) -> bool:
        return self.negation_of(start, end) is not None

    def __reduce__(self) -> tuple[Any, ...]:
        found = self.negations.copy
        return type(self), (self.text, self.polarity, self.score, found, self._source)


T = TypeVar("T")
V = TypeVar("V", bound=Verdict)


@dataclass(frozen=True, eq=False, repr=False)
class Verdicts(Generic[V]):
    """The verdicts of many texts. `score` is NaN for a model whose labels have no valence."""

    texts: Sequence[str]
    polarity: Array
    score: Array
    negations: NegationTable
    source: Source
    ready: dict[str, Any] = field(default_factory=dict)  # tables that came with the labels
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
        one = self.one(
            self.texts[index], self.polarity.item(index), float(self.score[index]),
            lambda: self.negations[index], self.source,
        )  # fmt: skip
        for name, table in self.ready.items():
            setattr(one, name, table[index])
        return one

    def __iter__(self) -> Iterator[V]:
        return (self[index] for index in range(len(self)))

    @cached_property
    def numbered_polarity(self) -> tuple[list[str | None], Array]:
        """The labels that occur, and each text's index among them."""
        labels: list[str | None] = []
        numbers = np.full(len(self), -1)
        while len(rest := np.flatnonzero(numbers < 0)):
            labels.append(self.polarity.item(rest[0]))
            numbers[self.polarity == labels[-1]] = len(labels) - 1
        return labels, numbers

    def _ready_or(self, name: str, find: Callable[[Sequence[str]], T]) -> T:
        return self.ready[name] if name in self.ready else find(self.texts)

    @cached_property
    def language(self) -> Array:
        return self._ready_or("language", self.source.languages)

    @cached_property
    def contexts(self) -> ContextTable:
        return self._ready_or("contexts", self.source.contexts)

    @cached_property
    def aspects(self) -> AspectTable:
        return self._ready_or("aspects", self.source.aspects)

    @cached_property
    def findings(self) -> FindingTable:
        return self._ready_or("findings", self.source.findings)

    @cached_property
    def marked(self) -> list[list[str]]:
        return self.source.mark(self.texts)

    @cached_property
    def evidence(self) -> list[list[Evidence]]:
        return self.source.explain(self.texts, TOP_EVIDENCE)

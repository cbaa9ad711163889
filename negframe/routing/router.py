"""A pipeline that hands each text to the pack of its language, and keeps their order."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import chain
from typing import Any, ClassVar, NamedTuple, NoReturn, TypeVar

import numpy as np

from negframe.engine.aspects import AspectTable
from negframe.engine.evidence import Evidence
from negframe.engine.findings import FindingTable
from negframe.engine.pipeline import Pipeline
from negframe.engine.results import Verdict, Verdicts
from negframe.engine.spans import ContextTable, Negation
from negframe.engine.table import Table
from negframe.errors import NegframeError
from negframe.findings.term_file import Term
from negframe.jit import Array
from negframe.plugins.registry import Registry
from negframe.routing.chooser import Chooser
from negframe.routing.shelf import Shelf
from negframe.toolkit import Toolkit

T = TypeVar("T", bound=Table[Any])


class Share(NamedTuple):
    """The texts of one language. Where that has no pack, they are empty."""

    code: str | None
    pipeline: Pipeline
    rows: Array
    texts: Sequence[str]


def _in_order(shares: Sequence[Share]) -> Array:
    return np.argsort(np.concatenate([share.rows for share in shares]))


def _joined(shares: Sequence[Share], tables: Sequence[T]) -> T:
    whole = tables[0].join(tables)
    return whole.take(_in_order(shares)) if len(shares) > 1 else whole


def _analyzed(
    pipeline: Pipeline, texts: Sequence[str], jobs: int, also: Sequence[str], lean: int
) -> Verdicts[Verdict]:
    """One pack that finds no aspects must not keep the others from it."""
    named = [also] if isinstance(also, str) else also
    if pipeline.finds_aspects or not (lean or "aspects" in named):
        return pipeline.analyze(texts, jobs, also, lean)
    found = pipeline.analyze(texts, jobs, [name for name in named if name != "aspects"])
    return replace(found, ready=found.ready | {"aspects": AspectTable.empty(len(texts))})


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Router(Pipeline):
    """As a plain pipeline it is that of the shelf's common pack."""

    shelf: Shelf
    registry: Registry
    asked_scope: str | None = None
    asked_terms: Sequence[Term] = ()
    _pipelines: dict[str | None, Pipeline] = field(default_factory=dict, init=False)
    is_mixed: ClassVar[bool] = True

    @classmethod
    def of(cls, shelf: Shelf, registry: Registry) -> "Router":
        own = Toolkit(shelf.common, registry).pipeline()
        parts = own.language, own.scope, own.strategy, own.predictor
        return cls(*parts, shelf=shelf, registry=registry)

    def with_scope(self, scope: str) -> "Router":
        """Every pack must have the strategy, so one that is named is first tried on a real pack."""
        named = (
            self.shelf[next(iter(self.shelf.packs))] if self.shelf.is_narrowed else self.language
        )
        Toolkit(named, self.registry).strategy(scope)
        return replace(self, scope=scope, asked_scope=scope)

    def with_terms(self, terms: Sequence[Term]) -> "Router":
        return replace(
            self, terms=self.pipeline_of(None).with_terms(terms).terms, asked_terms=terms
        )

    @property
    def finds_aspects(self) -> bool:
        return True

    @cached_property
    def _choose(self) -> Chooser:
        shelf = self.shelf
        # With its default strategy, so that a text has one language under every `scope`.
        plain = cache(lambda code: Toolkit(shelf[code], self.registry).pipeline())
        return Chooser(shelf.reads, plain, shelf.loans, shelf.is_narrowed)

    def languages(self, texts: Sequence[str]) -> Array:
        return self._choose(texts)

    def has_pack(self, code: str | None) -> bool:
        return code is None or code in self.shelf.packs

    def pipeline_of(self, code: str | None) -> Pipeline:
        code = code if code in self.shelf.packs else None
        if code not in self._pipelines:
            toolkit = Toolkit(self.shelf[code] if code else self.language, self.registry)
            own = toolkit.pipeline(self.asked_scope if code else None)
            self._pipelines[code] = own.with_terms(self.asked_terms) if self.asked_terms else own
        return self._pipelines[code]

    def shares(self, texts: Sequence[str], codes: Array) -> list[Share]:
        """There is always one."""
        rows_of: defaultdict[str | None, list[int]] = defaultdict(list)
        for row, code in enumerate(codes.tolist()):
            rows_of[code].append(row)
        return [
            Share(
                code, self.pipeline_of(code), np.array(rows, np.int64),
                [*map(texts.__getitem__, rows)] if self.has_pack(code) else [""] * len(rows),
            )
            for code, rows in (rows_of or {None: []}).items()
        ]  # fmt: skip

    def judge(self, text: str) -> tuple[str | None, float, Callable[[], list[Negation]]]:
        [code] = self.languages([text])
        return self.pipeline_of(code).judge(text) if self.has_pack(code) else (None, np.nan, list)

    def analyze(
        self, texts: Sequence[str], jobs: int = 1, also: Sequence[str] = (), lean: int = 0
    ) -> Verdicts[Verdict]:
        shares = self.shares(texts, codes := self.languages(texts))
        parts = [_analyzed(share.pipeline, share.texts, jobs, also, lean) for share in shares]
        polarity, score = np.full(len(texts), None), np.full(len(texts), np.nan)
        for share, part in zip(shares, parts, strict=True):
            if self.has_pack(share.code):
                polarity[share.rows], score[share.rows] = part.polarity, part.score
        ready = {n: _joined(shares, [part.ready[n] for part in parts]) for n in parts[0].ready}
        negations = _joined(shares, [part.negations for part in parts])
        return Verdicts(texts, polarity, score, negations, self, ready | {"language": codes})

    def by_pack(self, found: Verdicts[Any]) -> Iterator[tuple[Verdicts[Any], Share]]:
        """What `analyze` gave, taken apart again."""
        for share in self.shares(found.texts, found.language):
            rows, tables = share.rows, {n: t for n, t in found.ready.items() if n != "language"}
            own = found.polarity[rows], found.score[rows], found.negations.take(rows)
            ready = {name: table.take(rows) for name, table in tables.items()}
            yield Verdicts(share.texts, *own, share.pipeline, ready), share

    def _table(self, find: Callable[..., T], texts: Sequence[str], jobs: int) -> T:
        shares = self.shares(texts, self.languages(texts))
        return _joined(shares, [find(share.pipeline, share.texts, jobs) for share in shares])

    def _list(self, find: Callable[..., list[Any]], texts: Sequence[str], *more: Any) -> list[Any]:
        shares = self.shares(texts, self.languages(texts))
        found = list(chain(*(find(share.pipeline, share.texts, *more) for share in shares)))
        return [found[index] for index in _in_order(shares).tolist()]

    def aspects(self, texts: Sequence[str], jobs: int = 1) -> AspectTable:
        return self.analyze(texts, jobs, ["aspects"]).aspects

    def contexts(self, texts: Sequence[str], jobs: int = 1) -> ContextTable:
        return self._table(Pipeline.contexts, texts, jobs)

    def findings(self, texts: Sequence[str], jobs: int = 1) -> FindingTable:
        return self._table(Pipeline.findings, texts, jobs)

    def mark(self, texts: Sequence[str], jobs: int = 1) -> list[list[str]]:
        return self._list(Pipeline.mark, texts, jobs)

    def explain(
        self, texts: Sequence[str], most: int | None = None, jobs: int = 1
    ) -> list[list[Evidence]]:
        return self._list(Pipeline.explain, texts, most, jobs)

    def read(self, texts: Sequence[str]) -> NoReturn:
        raise NegframeError("this works on one language at a time; name one pack.")

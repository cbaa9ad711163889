"""Negations and other scopes as spans of characters: tables for a batch, objects for one text."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Generic, NamedTuple, Self, TypeVar

import numpy as np

from negframe.engine.table import Table
from negframe.jit import Array
from negframe.scopes.negations import CUE, SCOPE, Scopes
from negframe.scopes.scoper import Scoped
from negframe.text.tokens import Tokens

Span = tuple[int, int]  # [start, end) in code points


class Negation(NamedTuple):
    cue: list[Span]
    scope: list[Span]
    rule: str
    ended_by: str


class Context(NamedTuple):
    """The scope of an operator other than negation."""

    kind: str
    cue: list[Span]
    scope: list[Span]
    rule: str
    ended_by: str


S = TypeVar("S", Negation, Context)


class ScopeIndex(Generic[S]):
    """One text's scopes, sorted so that asking about every word of a book stays quick."""

    def __init__(self, scopes: Sequence[S]) -> None:
        self.scopes: Sequence[S] = scopes
        self._spans = sorted((a, b, row) for row, s in enumerate(scopes) for a, b in s.scope)
        self._reach = list(accumulate((b for _, b, _ in self._spans), max))

    def find(self, start: int, end: int) -> S | None:
        """Of the scopes that overlap `start:end`, the one with the nearest cue.

        A cue inside the phrase is a part of it, as in a title, and does nothing to it.
        """
        near = self._spans[bisect_right(self._reach, start) : bisect_left(self._spans, (end,))]
        gaps = []
        for _, scope_end, row in near:
            cue = self.scopes[row].cue
            if start < scope_end and not start <= cue[0][0] < cue[-1][1] <= end:
                gaps.append((min(max(a - end, start - b) for a, b in cue), -row))
        return self.scopes[-min(gaps)[1]] if gaps else None


def index_by_kind(contexts: Sequence[Context]) -> dict[str, ScopeIndex[Context]]:
    kinds = {context.kind for context in contexts}
    return {kind: ScopeIndex([c for c in contexts if c.kind == kind]) for kind in kinds}


@dataclass(frozen=True)
class ScopeTable(Table[S]):
    """Row `n` has the spans `cues[cue_starts[n]:cue_starts[n + 1]]`, and likewise its scope."""

    cues: Array  # int32, of shape (spans, 2)
    cue_starts: Array
    scopes: Array
    scope_starts: Array
    rules: Array  # by row, as str objects
    ended_by: Array

    @classmethod
    def of(cls, tokens: Tokens, found: Scopes, *more: Array) -> Self:
        rows = found.rows
        return cls(
            np.searchsorted(rows["text"], np.arange(len(tokens.starts))),
            *found.spans(tokens, CUE),
            *found.spans(tokens, SCOPE),
            np.array(found.rule_names, object)[rows["rule"]],
            np.array(found.ending_names, object)[rows["ending"]],
            *more,
        )

    def _fields(self, row: int) -> tuple[list[Span], list[Span], str, str]:
        cue, scope = (
            [(start, end) for start, end in spans[starts[row] : starts[row + 1]].tolist()]
            for spans, starts in ((self.cues, self.cue_starts), (self.scopes, self.scope_starts))
        )
        return cue, scope, self.rules[row], self.ended_by[row]


class NegationTable(ScopeTable[Negation]):
    def _row(self, row: int) -> Negation:
        return Negation(*self._fields(row))


@dataclass(frozen=True)
class ContextTable(ScopeTable[Context]):
    kinds: Array

    @classmethod
    def of_kinds(cls, scoped: Scoped, kinds: Sequence[str]) -> Self:
        """In the order of their cues. `kinds` has each rule's."""
        rows = scoped.contexts.rows
        rows = rows[np.argsort(rows["cue"], kind="stable")]
        found = replace(scoped.contexts, rows=rows)
        return cls.of(scoped.tokens, found, np.array(kinds, object)[rows["rule"]])

    def _row(self, row: int) -> Context:
        return Context(self.kinds[row], *self._fields(row))

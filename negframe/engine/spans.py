"""Negations and other scopes as spans of characters: tables for a batch, objects for one text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import numpy as np

from negframe.engine.table import Table
from negframe.jit import Array
from negframe.packs.schema import NEGATED
from negframe.scopes.negations import CUE, SCOPE, Scopes
from negframe.scopes.scoper import Scoped
from negframe.scopes.status import NONE, Reaches
from negframe.text.runs import runs
from negframe.text.table import code_points
from negframe.text.tokens import Tokens

Span = tuple[int, int]  # [start, end) in code points
SECOND_CUE = "second_cue"  # as what ended a scope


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
    """One text's scopes of one kind, so that asking about every word of a book stays quick."""

    def __init__(self, scopes: Sequence[S], chars: Array) -> None:
        self.scopes: Sequence[S] = scopes
        columns: list[object] = []
        for lists in ([s.cue for s in scopes], [s.scope for s in scopes]):
            columns += [list(chain(*lists)), list(accumulate(map(len, lists), initial=0))]
        cut_until = [len(chars) * (s.ended_by == SECOND_CUE) for s in scopes]
        self._reaches = Reaches.of(chars, *columns, cut_until)

    def deciding(self, start: int, end: int) -> tuple[S, Span] | None:
        """The scope that holds for `start:end`, and the nearest piece of its cue."""
        [(row, cue)] = self._reaches.deciding(np.array([(start, end)])).tolist()
        if row == NONE:
            return None
        return self.scopes[row], self.scopes[row].cue[cue - self._reaches.cue_starts[row]]

    def find(self, start: int, end: int) -> S | None:
        found = self.deciding(start, end)
        return found[0] if found else None


class StatusIndex:
    """One text's scopes of every kind. Its contexts are not asked for until they are needed."""

    def __init__(
        self, text: str, negations: Sequence[Negation], contexts: Callable[[], Sequence[Context]]
    ) -> None:
        self._chars, self._contexts = code_points(text), contexts
        self.negations = ScopeIndex(negations, self._chars)

    @cached_property
    def _by_kind(self) -> dict[str, ScopeIndex[Any]]:
        contexts = self._contexts()
        return {NEGATED: self.negations} | {
            kind: ScopeIndex([c for c in contexts if c.kind == kind], self._chars)
            for kind in dict.fromkeys(context.kind for context in contexts)
        }

    def cues(self, start: int, end: int) -> dict[str, Span]:
        """Each kind that holds for `start:end`, with the cue that decides it."""
        found = {kind: index.deciding(start, end) for kind, index in self._by_kind.items()}
        return {kind: each[1] for kind, each in found.items() if each}


@dataclass(frozen=True)
class ScopeTable(Table[S]):
    """Row `n` has the spans `cues[cue_starts[n]:cue_starts[n + 1]]`, and likewise its scope."""

    cues: Array  # int32, of shape (spans, 2)
    cue_starts: Array
    scopes: Array
    scope_starts: Array
    rules: Array  # by row, as str objects
    ended_by: Array
    nested: ClassVar = {"cue_starts": ("cues",), "scope_starts": ("scopes",)}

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

    def replacing(self, kind: str, tokens: Tokens, found: Scopes) -> "ContextTable":
        """The same texts, with `found` as their scopes of one kind."""
        both = self.join([self, self.of(tokens, found, np.full(len(found.rows), kind, object))])
        texts = both.text_of_row()
        rows = np.flatnonzero((both.kinds != kind) | (texts >= len(self)))
        texts = texts[rows] % max(len(self), 1)
        order = np.lexsort((both.cues[both.cue_starts[rows], 0], texts))
        rows = rows[order]
        (cues, cue_starts), (scopes, scope_starts) = (
            runs(starts, rows) for starts in (both.cue_starts, both.scope_starts)
        )
        return ContextTable(
            np.searchsorted(texts[order], np.arange(len(self.starts))),
            both.cues[cues], cue_starts, both.scopes[scopes], scope_starts,
            both.rules[rows], both.ended_by[rows], both.kinds[rows],
        )  # fmt: skip

    def _row(self, row: int) -> Context:
        return Context(self.kinds[row], *self._fields(row))

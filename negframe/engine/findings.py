"""Mentions of a user's terms with their status: a table for a batch, objects for one text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from negframe.engine.spans import SECOND_CUE, ContextTable, NegationTable, ScopeTable, Span
from negframe.engine.table import Table
from negframe.jit import Array
from negframe.packs.schema import NEGATED
from negframe.scopes.status import NONE, Reaches
from negframe.text import kinds
from negframe.text.runs import runs
from negframe.text.tokens import Tokens

QUOTED_TOKENS = 25  # to each side of a mention, where its sentence is longer


class Finding(NamedTuple):
    """One mention. `term` is its label, and an empty `status` means that it is affirmed."""

    term: str
    span: Span
    status: list[str]


def _reaches(tokens: Tokens, table: ScopeTable[Any], rows: Array) -> Reaches:
    texts, columns = table.text_of_row()[rows], []
    origins, ends = tokens.text_starts[texts], tokens.text_starts[texts + 1]
    for spans, starts in ((table.cues, table.cue_starts), (table.scopes, table.scope_starts)):
        picked, edges = runs(starts, rows)
        columns += [spans[picked] + np.repeat(origins, np.diff(edges))[:, None], edges]
    return Reaches.of(tokens.chars, *columns, ends * (table.ended_by[rows] == SECOND_CUE))


def _sentences(tokens: Tokens, spans: Array, texts: Array) -> Array:
    starts, ends = tokens.rows["start"], tokens.rows["end"]
    first = np.searchsorted(starts, spans[:, 0], side="right") - 1
    last = np.searchsorted(starts, spans[:, 1]) - 1
    closing = np.flatnonzero(tokens.rows["kind"] & kinds.SENTENCE_END)
    closing = np.concatenate([[-1], closing, [len(starts)]])
    before = closing[np.searchsorted(closing, first) - 1] + 1
    after = closing[np.searchsorted(closing, last, side="right")]
    before = np.maximum.reduce([before, tokens.starts[texts], first - QUOTED_TOKENS])
    after = np.minimum.reduce([after, tokens.starts[texts + 1] - 1, last + QUOTED_TOKENS])
    after -= tokens.rows["kind"][after] == kinds.LINE_BREAK
    return np.column_stack([starts[before], ends[after]])


@dataclass(frozen=True)
class FindingTable(Table[Finding]):
    """Row `n` has `kinds[status_starts[n]:status_starts[n + 1]]`, each decided by one of `cues`.

    Spans are int32, of shape (rows, 2).
    """

    terms: Array  # str objects
    spans: Array
    sentences: Array
    status_starts: Array
    kinds: Array  # str objects
    cues: Array
    nested: ClassVar = {"status_starts": ("kinds", "cues")}

    @classmethod
    def of(
        cls, tokens: Tokens, spans: Array, terms: Array, negations: NegationTable,
        contexts: ContextTable, operators: Sequence[str],
    ) -> Self:  # fmt: skip
        """`spans` are in the batch's characters, in order. `operators` gives the kinds' order."""
        by_kind: list[tuple[ScopeTable[Any], Array]] = [
            (negations, np.arange(len(negations.rules)))
        ]
        by_kind += [(contexts, np.flatnonzero(contexts.kinds == kind)) for kind in operators]
        cues = np.full((len(spans), len(by_kind), 2), NONE)
        for number, (table, rows) in enumerate(by_kind):
            if len(rows) and len(spans):
                reaches = _reaches(tokens, table, rows)
                cue = reaches.deciding(spans)[:, 1]
                cues[cue != NONE, number] = reaches.cues.reshape(-1, 2)[cue[cue != NONE]]
        rows, numbers = np.nonzero(cues[:, :, 0] != NONE)
        texts = np.searchsorted(tokens.text_starts, spans[:, 0], side="right") - 1
        origins = tokens.text_starts[texts, None]
        return cls(
            np.searchsorted(texts, np.arange(len(tokens.starts))),
            terms,
            (spans - origins).astype(np.int32),
            (_sentences(tokens, spans, texts) - origins).astype(np.int32),
            np.searchsorted(rows, np.arange(len(spans) + 1)),
            np.array([NEGATED, *map(str, operators)], object)[numbers],
            (cues[rows, numbers] - origins[rows]).astype(np.int32),
        )

    def _row(self, row: int) -> Finding:
        start, end = self.spans[row].tolist()
        status = self.kinds[self.status_starts[row] : self.status_starts[row + 1]].tolist()
        return Finding(self.terms[row], (start, end), status)

"""Negations and other scopes written out as `cue [scope]`, for all the texts of a batch at once."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.engine.spans import ScopeTable
from negframe.jit import Array
from negframe.views.splicing import Cells, Pool, numbered

_MARKS = ("", " … ", " [", "]", "; ")
NOTHING, GAP, OPEN, CLOSE, NEXT = range(len(_MARKS))


def each_phrase(texts: Sequence[str], table: ScopeTable[Any]) -> list[str]:
    """One for each negation."""
    return _written(texts, table, np.arange(len(table.cue_starts))).strings()


def phrase_cells(texts: Sequence[str], table: ScopeTable[Any], kinds: Array | None = None) -> Any:
    """One cell for each text, with all its scopes, each after its kind if those are given."""
    return _written(texts, table, table.starts, kinds).column()


def _written(
    texts: Sequence[str], table: ScopeTable[Any], cells: Array, kinds: Array | None = None
) -> Cells:
    """Cell `i` has negations `cells[i]:cells[i + 1]`."""
    names = [] if kinds is None else list(set(kinds.tolist()))
    pool = Pool([*_MARKS, *(f"{name}: " for name in names)], texts, table.starts)

    # A negation's cue spans come first, then its scope spans, each between two marks.
    firsts = table.cue_starts + table.scope_starts
    cue_counts, scope_counts = np.diff(table.cue_starts), np.diff(table.scope_starts)
    of_cues = np.arange(len(table.cues)) + np.repeat(table.scope_starts[:-1], cue_counts)
    of_scopes = np.arange(len(table.scopes)) + np.repeat(table.cue_starts[1:], scope_counts)
    order = np.empty(firsts[-1], np.int64)
    order[np.append(of_cues, of_scopes)] = np.arange(len(order))
    spans = np.repeat(pool.origins, 2 * np.diff(firsts)).reshape(-1, 2)
    spans += np.concatenate([table.cues, table.scopes]).take(order, axis=0)
    before, after = np.full(len(spans) + 1, GAP), np.full(len(spans), NOTHING)
    before[firsts] = NEXT
    before[firsts[cells]] = NOTHING
    before[(firsts[:-1] + cue_counts)[scope_counts > 0]] = OPEN
    after[firsts[1:][scope_counts > 0] - 1] = CLOSE
    pieces = [pool.marks(before[:-1]), spans, pool.marks(after)]
    if kinds is not None:
        labels = np.full(len(spans), NOTHING)
        labels[firsts[:-1]] = len(_MARKS) + numbered(kinds, names)
        pieces.insert(1, pool.marks(labels))
    return pool.splice(pieces, firsts[cells])

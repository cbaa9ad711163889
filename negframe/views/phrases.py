"""Negations and other scopes written out as `cue [scope]`, for all the texts of a batch at once."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from negframe.engine.spans import ScopeTable
from negframe.jit import Array
from negframe.text.table import code_points

_MARKS = ("", " … ", " [", "]", "; ")
NOTHING, GAP, OPEN, CLOSE, NEXT = range(len(_MARKS))
_MARK_SPANS = np.array(list(pairwise(np.cumsum([0, *map(len, _MARKS)]))))


def each_phrase(texts: Sequence[str], table: ScopeTable[Any]) -> list[str]:
    """One for each negation."""
    return _strings(*_written(texts, table, np.arange(len(table.cue_starts))))


def phrase_cells(texts: Sequence[str], table: ScopeTable[Any]) -> Any:
    """One cell for each text, with all its negations: an Arrow array, where UTF-8 can hold them."""
    from negframe.tables.arrays import from_utf8

    whole, offsets = _written(texts, table, table.starts)
    try:
        data = whole.encode()
    except UnicodeEncodeError:  # half a surrogate pair
        return _strings(whole, offsets)
    # Each continuation byte moves the characters after it on by one.
    continuations = np.flatnonzero(np.frombuffer(data, np.int8) < -64)
    characters_before = continuations - np.arange(len(continuations))
    return from_utf8(data, offsets + np.searchsorted(characters_before, offsets, side="right"))


def _strings(whole: str, offsets: Array) -> list[str]:
    return [whole[start:end] for start, end in pairwise(offsets.tolist())]


def _written(texts: Sequence[str], table: ScopeTable[Any], cells: Array) -> tuple[str, Array]:
    """The cells as one string, and offsets. Cell `i` has negations `cells[i]:cells[i + 1]`."""
    pool = code_points("".join([*_MARKS, *texts]))
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    origins = np.repeat(_MARK_SPANS[-1, 1] + np.cumsum(lengths) - lengths, np.diff(table.starts))

    # A negation's cue spans come first, then its scope spans, each between two marks.
    firsts = table.cue_starts + table.scope_starts
    cue_counts, scope_counts = np.diff(table.cue_starts), np.diff(table.scope_starts)
    is_scope = np.ones(firsts[-1], bool)
    is_scope[np.arange(len(table.cues)) + np.repeat(table.scope_starts[:-1], cue_counts)] = False
    spans = np.repeat(origins, np.diff(firsts)).repeat(2).reshape(-1, 2)
    spans[~is_scope] += table.cues
    spans[is_scope] += table.scopes
    before, after = np.full(len(spans) + 1, GAP), np.full(len(spans), NOTHING)
    before[firsts] = NEXT
    before[firsts[cells]] = NOTHING
    before[(firsts[:-1] + cue_counts)[scope_counts > 0]] = OPEN
    after[firsts[1:][scope_counts > 0] - 1] = CLOSE

    starts, ends = np.hstack([_MARK_SPANS[before[:-1]], spans, _MARK_SPANS[after]]).reshape(-1, 2).T
    offsets = np.append(0, np.cumsum(ends - starts))
    sources = np.repeat(starts - offsets[:-1], ends - starts) + np.arange(offsets[-1])
    return str(pool.take(sources).data, "utf-32-le", "surrogatepass"), offsets[3 * firsts[cells]]

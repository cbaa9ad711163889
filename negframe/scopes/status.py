"""Which scope holds for a phrase. Findings, `result.status` and spaCy all ask here.

A scope holds for a phrase that it overlaps, even in part: "no chest pain" needs only "chest". But
a cue inside the phrase is a part of its name, as in "no response", and does nothing to it. Where
that cue is bound to the next word, as in "non-Hodgkin", an outer scope reaches through it.
"""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array, inline, kernel, step

NONE = -1
_SPACE, _COMMA, _HYPHEN = map(ord, " ,-")
_UNICODE_HYPHENS = (0x2010, 0x2011)
_MAX_BLANKS = 8  # between a scope and the cue that ended it


class Reaches(NamedTuple):
    """Scopes of one kind. All arrays are int64, and span `n` is `[2 * n], [2 * n + 1]`."""

    chars: Array  # int32
    cues: Array
    cue_starts: Array  # row `n` has the cues `cue_starts[n]:cue_starts[n + 1]`
    scopes: Array
    scope_starts: Array
    is_cut: Array  # by row: whether a second cue ended it
    lowest: Array  # by row: where the first of it and all later rows starts
    highest: Array  # and where the last of it and all earlier ones ends

    @classmethod
    def of(cls, chars: Array, *columns: object) -> "Reaches":
        """From the first six fields, with spans as pairs."""
        arrays = [np.array(column, np.int64).ravel() for column in columns]
        reaches = cls(chars, *arrays, *np.empty((2, len(arrays[-1])), np.int64))
        _bound(reaches)
        return reaches

    def deciding(self, spans: Array) -> Array:
        """For each span: the row with the nearest cue of those that hold, and that cue; or NONE."""
        found = np.empty(2 * len(spans), np.int64)
        _decide(self, np.array(spans, np.int64).ravel(), found)
        return found.reshape(-1, 2)


@kernel
def _bound(reaches: Reaches) -> None:
    rows, highest = len(reaches.is_cut), 0
    for row in range(rows):
        lowest = reaches.cues[2 * reaches.cue_starts[row]]
        highest = max(highest, reaches.cues[2 * reaches.cue_starts[row + 1] - 1] + _MAX_BLANKS)
        for piece in range(reaches.scope_starts[row], reaches.scope_starts[row + 1]):
            lowest = min(lowest, reaches.scopes[2 * piece])
            highest = max(highest, reaches.scopes[2 * piece + 1] + _MAX_BLANKS)
        reaches.lowest[row], reaches.highest[row] = lowest, highest
    for row in range(rows - 2, -1, -1):
        reaches.lowest[row] = min(reaches.lowest[row], reaches.lowest[row + 1])


@step
def _is_cut_by_a_prefix(reaches: Reaches, row: int, start: int, end: int) -> bool:
    """Whether a scope ends just before the phrase, at a cue that a hyphen ties into it."""
    edge = reaches.cues[2 * reaches.cue_starts[row + 1] - 1]
    if reaches.scope_starts[row] < reaches.scope_starts[row + 1]:
        last = reaches.scopes[2 * reaches.scope_starts[row + 1] - 1]
        if last <= reaches.cues[2 * reaches.cue_starts[row]]:
            return False  # it runs leftwards
        edge = max(edge, last)
    if not 0 <= start - edge < _MAX_BLANKS:
        return False
    for position in range(edge, end):
        code = reaches.chars[position]
        if (code <= _COMMA) == (position >= start):
            return False
        if code == _HYPHEN or code in _UNICODE_HYPHENS:
            return position + 1 < end
    return False


@inline
def _is_inside(reaches: Reaches, cue: int, start: int, end: int) -> bool:
    return start <= reaches.cues[2 * cue] and reaches.cues[2 * cue + 1] <= end


@step
def _holds(reaches: Reaches, row: int, start: int, end: int) -> bool:
    limit = end  # the scope must start before the phrase's own cue
    for cue in range(reaches.cue_starts[row], reaches.cue_starts[row + 1]):
        if _is_inside(reaches, cue, start, end):
            after = reaches.cues[2 * cue + 1]
            is_bound = after < end and reaches.chars[after] > _SPACE
            if cue == reaches.cue_starts[row] or not is_bound:
                limit = min(limit, reaches.cues[2 * cue])
    for piece in range(reaches.scope_starts[row], reaches.scope_starts[row + 1]):
        if max(reaches.scopes[2 * piece], start) < min(reaches.scopes[2 * piece + 1], limit):
            return True
    return reaches.is_cut[row] != 0 and _is_cut_by_a_prefix(reaches, row, start, end)


@kernel
def _decide(reaches: Reaches, spans: Array, found: Array) -> None:
    rows = len(reaches.is_cut)
    for index in range(0, len(spans), 2):
        start, end, row, past = spans[index], spans[index + 1], 0, rows
        while row < past:
            middle = (row + past) // 2
            row, past = (middle + 1, past) if reaches.highest[middle] <= start else (row, middle)
        found[index], found[index + 1], least = NONE, NONE, len(reaches.chars)
        while row < rows and reaches.lowest[row] < end:
            if _holds(reaches, row, start, end):  # but only by a cue outside the phrase
                for cue in range(reaches.cue_starts[row], reaches.cue_starts[row + 1]):
                    gap = max(reaches.cues[2 * cue] - end, start - reaches.cues[2 * cue + 1])
                    if gap <= least and not _is_inside(reaches, cue, start, end):
                        found[index], found[index + 1], least = row, cue, gap
            row += 1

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
    """Scopes of one kind. All arrays are int64, and span `n` is `[2 * n], [2 * n + 1]`.

    A row's cues are in the order of the text and do not overlap, and likewise its scope's pieces.
    """

    chars: Array  # int32
    cues: Array
    cue_starts: Array  # row `n` has the cues `cue_starts[n]:cue_starts[n + 1]`
    scopes: Array
    scope_starts: Array
    cut_until: Array  # by row: where its text ends, if a second cue ended it; or else 0
    lowest: Array  # by row: where the first of it and all later rows starts
    highest: Array  # where it ends
    outer: Array  # the nearest earlier row that ends later, or NONE

    @classmethod
    def of(cls, chars: Array, *columns: object) -> "Reaches":
        """From the first six fields, with spans as pairs."""
        arrays = [np.array(column, np.int64).ravel() for column in columns]
        reaches = cls(chars, *arrays, *np.empty((3, len(arrays[-1])), np.int64))
        _bound(reaches)
        return reaches

    def deciding(self, spans: Array) -> Array:
        """For each span: the row with the nearest cue of those that hold, and that cue; or NONE."""
        found = np.empty(2 * len(spans), np.int64)
        _decide(self, np.array(spans, np.int64).ravel(), found)
        return found.reshape(-1, 2)


@kernel
def _bound(reaches: Reaches) -> None:
    rows = len(reaches.cut_until)
    for row in range(rows):
        lowest = reaches.cues[2 * reaches.cue_starts[row]]
        highest = reaches.cues[2 * reaches.cue_starts[row + 1] - 1]
        for piece in range(reaches.scope_starts[row], reaches.scope_starts[row + 1]):
            lowest = min(lowest, reaches.scopes[2 * piece])
            highest = max(highest, reaches.scopes[2 * piece + 1])
        reaches.lowest[row], reaches.highest[row], outer = lowest, highest + _MAX_BLANKS, row - 1
        while outer != NONE and reaches.highest[outer] <= reaches.highest[row]:
            outer = reaches.outer[outer]
        reaches.outer[row] = outer
    for row in range(rows - 2, -1, -1):
        reaches.lowest[row] = min(reaches.lowest[row], reaches.lowest[row + 1])


@step
def _first_past(values: Array, width: int, first: int, end: int, position: int) -> int:
    """The first of the sorted items `first:end` whose last number is past `position`, or `end`."""
    while first < end:
        middle = (first + end) // 2
        is_past = values[width * middle + width - 1] > position
        first, end = (first, middle) if is_past else (middle + 1, end)
    return first


@step
def _cues_around(reaches: Reaches, row: int, start: int, end: int) -> tuple[int, int]:
    """The range of a row's cues that touch a phrase, with the nearest one on each side."""
    first, last = reaches.cue_starts[row], reaches.cue_starts[row + 1]
    low = _first_past(reaches.cues, 2, first, last, start)
    return max(low - 1, first), min(_first_past(reaches.cues, 2, low, last, end) + 2, last)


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
    first, last = _cues_around(reaches, row, start, end)
    for cue in range(first, last):
        if _is_inside(reaches, cue, start, end):
            after = reaches.cues[2 * cue + 1]
            is_bound = after < end and reaches.chars[after] > _SPACE
            if cue == reaches.cue_starts[row] or not is_bound:
                limit = min(limit, reaches.cues[2 * cue])
    pieces_end = reaches.scope_starts[row + 1]
    piece = _first_past(reaches.scopes, 2, reaches.scope_starts[row], pieces_end, start)
    if piece < pieces_end and max(reaches.scopes[2 * piece], start) < limit:
        return True
    return start < reaches.cut_until[row] and _is_cut_by_a_prefix(reaches, row, start, end)


@kernel
def _decide(reaches: Reaches, spans: Array, found: Array) -> None:
    """Goes backwards, so of two cues that are as near the later decides."""
    for index in range(0, len(spans), 2):
        start, end = spans[index], spans[index + 1]
        found[index], found[index + 1], least = NONE, NONE, len(reaches.chars) + 1
        row = _first_past(reaches.lowest, 1, 0, len(reaches.lowest), end - 1) - 1
        while row != NONE:
            if reaches.highest[row] <= start:
                row = reaches.outer[row]
                continue
            if _holds(reaches, row, start, end):  # but only by a cue outside the phrase
                first, last = _cues_around(reaches, row, start, end)
                for cue in range(last - 1, first - 1, -1):
                    gap = max(reaches.cues[2 * cue] - end, start - reaches.cues[2 * cue + 1])
                    if gap < least and not _is_inside(reaches, cue, start, end):
                        found[index], found[index + 1], least = row, cue, gap
            row -= 1

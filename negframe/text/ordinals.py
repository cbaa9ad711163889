"""The full stop of an ordinal number, which ends no sentence."""

from typing import Any, NamedTuple

from negframe.jit import Array, inline, kernel
from negframe.text import kinds
from negframe.text.roles import AFTER_ORDINAL, BEFORE_ORDINAL

MAX_DIGITS = 3  # a longer number is a year or a price


class Ordinals(NamedTuple):
    roles: Array

    def recut(self, chars: Array, rows: Array, starts: Array) -> Array:
        return rows[: _drop_dots(self.roles, rows, starts)]


@inline
def _is_ordinal(roles: Array, number: Any, dot: Any, following: Any, is_announced: bool) -> bool:
    if not (number["kind"] & kinds.NUMBER and following["kind"] & kinds.WORD):
        return False
    if number["end"] != dot["start"] or number["end"] - number["start"] > MAX_DIGITS:
        return False
    goes_on = following["kind"] & kinds.CAPITALISED == 0
    return goes_on or is_announced or roles[following["entry"]] & AFTER_ORDINAL != 0


@kernel
def _drop_dots(roles: Array, rows: Array, starts: Array) -> int:
    count = 0
    for text in range(len(starts) - 1):
        first, end = starts[text], starts[text + 1]
        starts[text] = count
        for index in range(first, end):
            kept = count - starts[text]
            if rows[index]["kind"] == kinds.FULL_STOP and kept and index + 1 < end:
                is_announced = kept > 1 and roles[rows[count - 2]["entry"]] & BEFORE_ORDINAL != 0
                if _is_ordinal(roles, rows[count - 1], rows[index], rows[index + 1], is_announced):
                    continue
            rows[count] = rows[index]
            count += 1
    starts[len(starts) - 1] = count
    return count

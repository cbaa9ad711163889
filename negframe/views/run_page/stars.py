"""A column of ratings as people write them: 4, 4,5, 4/5, 4 stars, ★★★★☆."""

from collections.abc import Collection
from contextlib import suppress

import numpy as np

from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.learning.ratings import is_drawn, read_rating
from negframe.learning.scales import Scale, ScaleHints, find_scale
from negframe.packs.schema import Columns
from negframe.settings import quoted
from negframe.tables import Batch
from negframe.tables.columns import fold
from negframe.tables.distinct import distinct

# A rating is held as a code: its tenths, counted from below the lowest that there can be.
NO_STARS, REACH = 0, 100
CODES = 20 * REACH + 2


def stars_of(code: Array | int) -> Array:
    return (np.asarray(code) - 1) / 10 - REACH


class StarReader:
    def __init__(self, blanks: Collection[str], columns: Columns, given: str | None) -> None:
        self._blanks, self._columns, self._column = blanks, columns, ""
        self._given = None if given is None else find_scale([], ScaleHints(given=given), columns)
        if given is not None and self._given is None:
            raise NegframeError("ratings need an order; write --scale as 1-5, 0-10 or the like.")
        self._tops: dict[int, str] = {}  # the 5 of 4/5, and where it first stood

    def read(self, batch: Batch, column: str) -> Array:
        self._column = column
        cells, which = distinct(batch.strings(column))
        codes = np.full(len(cells), NO_STARS)
        for index, cell in enumerate(cells):
            try:
                codes[index], top = self._parse(cell)
            except ValueError as error:
                place = batch.where(int(np.argmax(which == index)))
                message = f"{place}: {quoted(cell)} in column {column!r} {error}"
                raise NegframeError(message) from None
            if top and top not in self._tops:
                self._tops[top] = f"{batch.where(int(np.argmax(which == index)))}: {quoted(cell)}"
        if len(self._tops) > 1:
            one, other, *_ = self._tops.values()
            raise NegframeError(f"{one} and {other} are on different scales; put them on one.")
        return codes[which]

    def scale(self, numbers: list[float]) -> Scale:
        """The scale of all the ratings that were read."""
        stated = [Scale(int(min(numbers) >= 1), top) for top in self._tops]
        if scale := self._given or next((s for s in stated if s.holds(numbers)), None):
            return scale
        with suppress(NegframeError):  # its advice is about labels
            scale = find_scale(numbers, ScaleHints(self._column, is_rating=True), self._columns)
        if scale is None:
            raise NegframeError(
                f"the ratings in column {self._column!r} run from {min(numbers):g} to "
                f"{max(numbers):g}, which fits more than one scale. Name it, as in --scale 1-5 or "
                "--scale 0-10. Under a scale from 1, a 0 counts as no rating."
            )
        return scale

    def _parse(self, cell: str) -> tuple[int, int]:
        """The code, and the top of the scale if the cell states it."""
        if fold(cell) in self._blanks and not is_drawn(cell):
            return NO_STARS, 0
        if (rating := read_rating(cell)) is None:
            raise ValueError("is no rating. Write it as 4, 4.5 or 4/5, or leave the cell empty.")
        number, top = rating
        if self._given and not self._given.holds([number]):
            if number == 0:
                return NO_STARS, 0
            raise ValueError(f"is not on the scale from {self._given}; mend it, or --scale.")
        if abs(number) > min(top or REACH, REACH):
            raise ValueError(f"is no rating, since it is beyond {min(top or REACH, REACH)}.")
        return round((number + REACH) * 10) + 1, top

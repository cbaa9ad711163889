"""The scale of labels that are numbers, which says where on it an opinion turns positive."""

import logging
import re
from collections.abc import Sequence
from typing import NamedTuple

from negframe.errors import NegframeError
from negframe.packs.schema import Columns
from negframe.settings import to_number
from negframe.tables.columns import fold

UNORDERED = "none"
_NUMBER = r"([-+−]?\d+(?:[.,]\d+)?)"
_TYPED = re.compile(rf"\s*{_NUMBER}\s*(?:[-–:]|\.\.|to)\s*{_NUMBER}\s*")
# Both are matched in a folded name, and pass over the number of a survey's question, as in Q10.
_NAMED_RANGE = re.compile(r"(?<!\w)([01]) (?:[^\W\d]{1,3} )?([3-9]|10|20|100)(?!\w)")
_NAMED_TOP = re.compile(r"(?<= )(5|10|20|100)$")


class UnclearScale(NegframeError):
    """The labels could be on more than one scale."""


class Scale(NamedTuple):
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.low:g} to {self.high:g}"

    def holds(self, numbers: Sequence[float]) -> bool:
        return self.low <= min(numbers) and max(numbers) <= self.high

    def valence(self, number: float) -> float:
        return round(2 * (number - self.low) / (self.high - self.low) - 1, 9)


class ScaleHints(NamedTuple):
    """What is known of the scale beside the labels themselves."""

    column: str = ""  # the name of the labels' column
    given: str | None = None  # as in --scale
    is_rating: bool = False  # whatever the column is called
    is_stars: bool = False  # likewise


NO_HINTS = ScaleHints()
FIVE_STARS = Scale(1, 5)


def find_scale(numbers: Sequence[float], hints: ScaleHints, columns: Columns) -> Scale | None:
    """The scale of these labels, or None if the user says that they have no order."""
    if hints.given is not None:
        return _given(hints.given, numbers)
    name = fold(hints.column)
    is_stars = hints.is_stars or is_among(name, columns.stars)
    is_rating = hints.is_rating or is_stars or is_among(name, columns.rating)
    scale = _named(name, numbers, is_rating) or _usual(numbers, is_stars, is_rating)
    if scale is None:
        of_column = f" of column {hints.column!r}" if hints.column else ""
        raise UnclearScale(
            f"cannot tell which of the labels{of_column} are positive: {_in_brief(numbers)} could "
            "be on more than one scale. Name it, as in --scale 1-5 or --scale 0-10 (in Python, "
            f'scale="1-5"); give --scale {UNORDERED} if they only number classes; or rename them '
            "with --label-map."
        )
    if scale != (min(numbers), max(numbers)):
        message = "Reading the labels on a scale from %s (see --scale)."
        logging.getLogger("negframe").info(message, scale)
    return scale


def parse_scale(typed: str, otherwise: str = "") -> Scale:
    ends = _TYPED.fullmatch(str(typed))
    if not ends or (scale := Scale(*map(to_number, ends.groups()))).low >= scale.high:
        raise NegframeError(
            f"--scale {typed!r} is no scale; write the worst and the best label, as in 1-5, 0-10 "
            f"or -2..2{otherwise}."
        )
    return scale


def _given(typed: str, numbers: Sequence[float]) -> Scale | None:
    if str(typed).strip().lower() == UNORDERED:
        return None
    scale = parse_scale(typed, f", or else {UNORDERED}")
    if outside := [number for number in numbers if not scale.holds([number])]:
        raise NegframeError(
            f"the scale from {scale} has no {_in_brief(outside)}; mend --scale, or leave those "
            f"records out with --label-map={outside[0]:g}=skip."
        )
    return scale


def is_among(name: str, listed: Sequence[str]) -> bool:
    return any(f" {fold(words)} " in f" {name} " for words in listed)


def _named(name: str, numbers: Sequence[float], is_rating: bool) -> Scale | None:
    """A scale that the column's name states, as in "Score (0-10)" or "Rating out of 10"."""
    if ends := _NAMED_RANGE.search(name):
        scale = Scale(*map(int, ends.groups()))
    elif is_rating and (top := _NAMED_TOP.search(name)):
        scale = Scale(int(min(numbers) >= 1), int(top[1]))
    else:
        return None
    return scale if scale.holds(numbers) else None


def _usual(numbers: Sequence[float], is_stars: bool, is_rating: bool) -> Scale | None:
    """The one usual scale that the numbers are likely to be on."""
    low, high = min(numbers), max(numbers)
    if low < 0:
        # A lone -1 under 1 to 5 marks a missing rating, and is not the scale's other half.
        reach = max(-low, high, 1)
        return Scale(-reach, reach) if reach <= max(-2 * low, 1) else None
    if high <= 1 and (low < high or high % 1):
        return Scale(0, 1)
    if is_stars and high <= 5:
        return FIVE_STARS if low >= 1 else None  # no stars may be the worst, or no rating
    if low >= 1 and high <= 5:
        # Without a name, 4 and 5 may be the middle of ten points, and 1 and 2 two classes.
        is_likely = (is_rating and (high == 5 or high <= 2)) or (high == 5 and low <= 2)
        return FIVE_STARS if is_likely else None
    if low >= 1 and 7 < high <= 10:  # a top of 6 or 7 may be a survey's
        return Scale(1, 10)
    # Data sets number their two to five classes of sentiment from 0.
    tops = (5, 10, 100) if is_rating else (2, 4, 5, 10, 100)
    return Scale(0, high) if low < 1 and high in tops else None


def _in_brief(numbers: Sequence[float]) -> str:
    listed = [f"{number:g}" for number in sorted(numbers)]
    return ", ".join(listed if len(listed) <= 7 else [*listed[:3], "…", *listed[-2:]])

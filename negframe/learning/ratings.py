"""Ratings as people write them: 4, 4,5, 4/5, 4 stars, ★★★★☆."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from negframe.learning.scales import ScaleHints, is_among
from negframe.packs.schema import Columns
from negframe.settings import to_number
from negframe.tables.columns import fold

_RATING = re.compile(
    r"[^\d#/]{0,40}?((?<!\w)[-−])?(\d+(?:[.,]\d+)?(?:[eE][-+]0\d)?)"  # not the 0 of #DIV/0!
    r"(?:(?:\s*/\s*|\s[^\d(]{1,20}\s)(\d+)(?:[.,]0)?)?\D*"
)
_GOOGLE = ("ONE", "TWO", "THREE", "FOUR", "FIVE")  # its exports spell the stars out
_DRAWN = re.compile(r"([★⭐*]+)(½?)(☆*)")


class Rating(NamedTuple):
    number: float
    top: int  # the 5 of 4/5, or 0


def is_drawn(cell: str) -> re.Match[str] | None:
    return _DRAWN.fullmatch(re.sub("[\\s\ufe0f]", "", cell))


def read_rating(cell: str) -> Rating | None:
    if drawn := is_drawn(cell):
        return Rating(len(drawn[1]) + len(drawn[2]) / 2, 0)
    if cell in _GOOGLE:
        return Rating(_GOOGLE.index(cell) + 1, len(_GOOGLE))
    if written := _RATING.fullmatch(cell.strip()):
        return Rating(to_number((written[1] or "") + written[2]), int(written[3] or 0))
    return None


def rated_labels(
    names: Sequence[str], hints: ScaleHints, columns: Columns
) -> tuple[list[float], ScaleHints]:
    """The labels' numbers, if all are stars or state one scale. `Topic 4` is no rating."""
    ratings = [rating for rating in map(read_rating, names) if rating]
    numbers, tops = [rating.number for rating in ratings], {rating.top for rating in ratings}
    if len(ratings) < len(names) or len(tops) != 1:
        return [], hints
    if (top := tops.pop()) >= max(*numbers, 2):
        return numbers, hints._replace(given=hints.given or f"{int(min(numbers) >= 1)}-{top}")
    if not top and all(is_drawn(name) or is_among(fold(name), columns.stars) for name in names):
        return numbers, hints._replace(is_stars=True)
    return [], hints

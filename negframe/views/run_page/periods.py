"""The days, weeks, months, quarters or years into which a file's dates fall."""

import datetime
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.tables.dates import first_day, parts
from negframe.views.run_page.wording import Wording

MAX_PERIODS = 27  # the shortest unit that needs no more is taken
MIN_PERIODS = 4  # that are left where they are made longer to hold more reviews
DAYS = {"day": 1, "week": 7}
MONTHS = {"month": 1, "quarter": 3, "year": 12}
STRAY_SHARE, MIN_DATES, MIN_MARGIN = 0.01, 20, 366


class Periods(NamedTuple):
    unit: str
    first: datetime.date
    last: datetime.date

    @property
    def length(self) -> int:
        return self._number(self.last) - self._number(self.first) + 1

    def of(self, code: int) -> int:
        """The period of a date, or -1 if there is none."""
        if not code:
            return -1
        index = self._number(first_day(code)) - self._number(self.first)
        return index if 0 <= index < self.length else -1

    def overlaps(self, code: int) -> bool:
        """Whether a date, which may be only a month, shares a month with the span."""
        first, last = (100 * day.year + day.month for day in (self.first, self.last))
        return self.of(code) >= 0 or (not code % 100 and first <= code // 100 <= last)

    def table(self, entries: list[Array], width: int, settled: Callable[[int], int]) -> Array:
        """Periods × `width`, from `entries`: dates, columns and counts."""
        codes, columns, counts = entries
        dates, which = np.unique(codes, return_inverse=True)
        indexes = np.array([self.of(settled(code)) for code in dates.tolist()], np.int64)
        table = np.zeros((self.length + 1, width), np.int64)  # the last row is for no period
        np.add.at(table, (indexes[which], columns), counts)
        return table[:-1]

    def names(self, say: Wording) -> list[str]:
        return [self._name(index, say) for index in range(self.length)]

    def _name(self, index: int, say: Wording) -> str:
        number = self._number(self.first) + index
        if self.unit in DAYS:
            day = say.day(datetime.date.fromordinal(number * DAYS[self.unit] + 1))
            return say("week_of", date=day) if self.unit == "week" else day
        year, month = divmod(number * MONTHS[self.unit], 12)
        skeleton = {"month": "yMMM", "quarter": "yQQQ", "year": "y"}[self.unit]
        return say.day(datetime.date(year, month + 1, 1), skeleton)

    def _number(self, day: datetime.date) -> int:
        if self.unit in DAYS:
            return (day.toordinal() - 1) // DAYS[self.unit]  # day 1 was a Monday
        return (day.year * 12 + day.month - 1) // MONTHS[self.unit]


def usual_dates(counts: Mapping[int, int]) -> list[int]:
    """The dates in order, without a few far from all the rest, such as a mistyped year."""
    codes = sorted(counts)
    days = np.array([first_day(code).toordinal() for code in codes])
    running = np.cumsum([counts[code] for code in codes])
    strays = np.ceil(STRAY_SHARE * running[-1]) * (running[-1] >= MIN_DATES)
    low, high = days[np.searchsorted(running, [strays + 1, running[-1] - strays])]
    margin = max(high - low, MIN_MARGIN)
    return np.array(codes)[(low - margin <= days) & (days <= high + margin)].tolist()


def periods_for(codes: list[int], wanted: float = MAX_PERIODS) -> Periods:
    """`codes` are in order. No period is shorter than the vaguest of them.

    There are no more than `wanted`, if that leaves enough to show a trend.
    """
    _, months, days = parts(np.array(codes))
    units = [*DAYS, *MONTHS] if days.all() else [*MONTHS] if months.all() else ["year"]
    choices = [Periods(unit, first_day(codes[0]), first_day(codes[-1])) for unit in units]
    first, *longer = [each for each in choices if each.length <= MAX_PERIODS] or choices[-1:]
    choices = [first, *(each for each in longer if each.length >= MIN_PERIODS)]
    return next((each for each in choices if each.length <= wanted), choices[-1])

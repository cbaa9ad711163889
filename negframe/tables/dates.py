"""A column of dates as people write them.

A date is held as the number yyyymmdd, with 00 for a day or month that is not given. Whether
3/4/2024 is in April may be known only at the file's end, so until then it is marked `OPEN`.
"""

import datetime
import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import product
from operator import itemgetter
from typing import Any

import numpy as np
from babel import Locale
from numpy.typing import NDArray

from negframe.errors import NegframeError, unknown
from negframe.settings import quoted
from negframe.tables.batch import Batch
from negframe.tables.columns import fold
from negframe.tables.distinct import distinct

NO_DATE, OPEN = 0, 100_000_000
ORDERS = ("dmy", "mdy", "ymd")
YEARS = range(1900, 2100)
MAX_LENGTH = 200
MAX_SHORT_YEARS = 20  # more numbers than this beside months' names are days
EXCEL_1970, DAY_SECONDS = 25_569, 86_400

_TIME = re.compile(
    r"T?\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[ap]\.?\s?m\b)?(?:Z|\s*[A-Z]{0,3}[+-]\d\d?:?\d{0,2})?",
    re.IGNORECASE,
)
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)(?:T?\d{4}\d?\d?Z?|\.0)?")
_UNIX = re.compile(r"\s*([4-9]\d{8}|[1-3]\d{9})(?:\d{3}){0,3}(?:[.,]\d+)?\s*")  # s, ms, µs or ns
_EXCEL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_MONTH_AND_YEAR = re.compile(r"(0?[1-9]|1[0-2])[-/](1[3-9]|[2-9]\d)")
_DOTTED = re.compile(r"\d\. ?\d\d?\. ?\d")


class DateReader:
    def __init__(
        self,
        locales: Iterable[Locale],
        blanks: Collection[str],
        order: str | None,
        further: Iterable[Locale] = (),
    ) -> None:
        """`blanks` are folded. Month names come from `locales`; the first to have one wins.

        A name that none of them has is sought in the `further` ones, which must agree on it.
        """
        if order is not None and order.lower() not in ORDERS:
            raise NegframeError(unknown("--date-order", order, ORDERS))
        self._blanks, self._given = blanks, order and order.lower()
        self._further = further
        self._months: dict[str, int] = {}
        self._weekdays: set[str] = set()
        for locale in locales:
            self._weekdays.update(name for name, _ in _names(locale.days))
            self._months = dict(_names(locale.months)) | self._months
        self._seen: dict[str, str] = {}  # where each kind of date first stood
        self._short_years: set[int] = set()
        self._short_firsts: set[int] = set()
        self._yearless: set[tuple[int, int]] = set()  # the month and the number of each `Mar-25`
        self._parsed = lru_cache(20_000)(self._parse)

    def read(self, batch: Batch, column: str) -> NDArray[np.int64]:
        cells = batch.strings(column)
        days, which = distinct(list(map(partial(_TIME.sub, " "), cells)))
        codes = np.empty(len(days), np.int64)
        # No two Unix times are alike, so they are worked out together.
        stamps = list(map(_UNIX.fullmatch, days))
        is_stamp = np.fromiter(map(bool, stamps), bool, len(days))
        seconds = np.fromiter(map(int, map(itemgetter(1), filter(None, stamps))), np.int64)
        codes[is_stamp] = _of_days(seconds // DAY_SECONDS)
        for index in np.flatnonzero(~is_stamp).tolist():
            day = days[index]
            codes[index], kind = self._parsed(day) if len(day) <= MAX_LENGTH else (0, "unreadable")
            if kind and kind not in self._seen:
                row = int(np.argmax(which == index))
                self._seen[kind] = f"{batch.where(row)}: {quoted(cells[row])}"
                self._refuse_faults(column)
        if not self._seen.keys().isdisjoint(ORDERS):
            codes[codes >= OPEN] = list(map(self.settled, codes[codes >= OPEN].tolist()))
        return codes[which]

    def finish(self) -> None:
        """Refuse a column that has not shown its order, or what `Mar-25` means."""
        if self._yearless and not _are_years(self._yearless):
            raise NegframeError(
                f"{self._seen['yearless']} may be a month and its year or a day with no year, and "
                "the column does not show which. Write the year in full, as in 2025-03."
            )
        if self._given:
            return
        many_years = len(self._short_years) > max(len(self._short_firsts), 7)
        if "dmy" in self._seen and many_years:
            raise NegframeError(
                f"{self._seen['dmy']} may start with its day or with its year. "
                "Add --date-order dmy or --date-order ymd."
            )
        if "open" in self._seen and self._seen.keys().isdisjoint(ORDERS):
            raise NegframeError(
                f"{self._seen['open']} may have its day or its month first, and no date in the "
                "column shows which. Add --date-order dmy (day first) or --date-order mdy."
            )

    def settled(self, code: int) -> int:
        """A code of `read` as yyyymmdd, once the whole column has been read."""
        if code < OPEN:
            return code
        year, month, day = parts(code - OPEN)
        return _code(year, day, month) if "mdy" in self._seen else code - OPEN

    def _refuse_faults(self, column: str) -> None:
        if place := self._seen.get("unreadable"):
            order = f" in the order {self._given}" if self._given else ""
            raise NegframeError(
                f"{place} in column {column!r} is no date{order}. Write it as 2024-03-31, "
                "or leave the cell empty."
            )
        if "dmy" in self._seen and "mdy" in self._seen:
            raise NegframeError(
                f"{self._seen['dmy']} has its day first, but {self._seen['mdy']} has its month "
                "first. Write all the dates in one order."
            )

    def _parse(self, text: str) -> tuple[int, str]:
        """The code, and what the text shows of the column's order."""
        text = text.strip()
        if fold(text) in self._blanks or not text.strip("0-/. "):
            return NO_DATE, ""
        numbers = re.findall(r"\d+", text)
        words = re.findall(r"[^\W\d]+", fold(text))
        try:
            if compact := _COMPACT.fullmatch(text):
                return _checked(*map(int, compact.groups())), ""
            if serial := _EXCEL.fullmatch(text):
                return int(_of_days(int(serial[1]) - EXCEL_1970)), ""
            if short := _MONTH_AND_YEAR.fullmatch(text):
                return self._with_short_year(int(short[1]), short[2], text)
            if month := self._month(words, must_have_one=len(numbers) < 3):
                if list(map(len, numbers)) == [2]:
                    return self._with_short_year(month, numbers[0], text)
                return _with_month(numbers, month), ""
            if len(numbers) >= 3:
                return self._in_figures(numbers[:3], bool(_DOTTED.search(text)))
            *months, year = sorted(numbers, key=len)
            if len(year) == 4 and not words:  # Q1 2024 is no month
                return _checked(int(year), *map(int, months)), ""
        except ValueError:
            pass
        return NO_DATE, "unreadable"

    def _with_short_year(self, month: int, digits: str, text: str) -> tuple[int, str]:
        is_sure = not 1 <= int(digits) <= 31 or re.search(r"['\u2019]\d", text)
        if not is_sure:
            self._yearless.add((month, int(digits)))
        return _checked(_year(digits), month), "" if is_sure else "yearless"

    @cached_property
    def _further_months(self) -> set[tuple[str, int]]:
        return {named for locale in self._further for named in _names(locale.months)}

    def _month(self, words: list[str], must_have_one: bool) -> int:
        # A weekday's name may be a month's too, and a month's may be inflected.
        named = [word for word in words if word in self._months]
        named = [word for word in named if word not in self._weekdays] or named
        stems = (word[:3] for word in words if word not in self._weekdays)
        found = {self._months[word] for word in named or stems if word in self._months}
        if must_have_one and words and not named:
            further = [(name, number) for name, number in self._further_months if name in words]
            # A short word beside the name, such as `del`, may be a month somewhere too.
            longest = max((len(name) for name, _ in further), default=0)
            found = {number for name, number in further if len(name) == longest} or found
            # Windows may shorten a month to its consonants, as in `Mrz`.
            every = [*self._months.items(), *self._further_months] if not found else []
            found = found or {n for name, n in every if re.sub("(?<=.)[aeiou]", "", name) in words}
        if len(found) > 1:
            raise ValueError(words)
        return found.pop() if found else 0

    def _in_figures(self, numbers: list[str], is_dotted: bool) -> tuple[int, str]:
        first, second, third = map(int, numbers)
        if len(numbers[0]) == 4 or self._given == "ymd":
            return _checked(_year(numbers[0]), second, third), ""
        year = _year(numbers[2])
        if len(numbers[2]) == 2:
            self._short_years.add(year)
            self._short_firsts.add(first)
        if order := self._given or ("dmy" if first > 12 else "mdy" if second > 12 else ""):
            month, day = (second, first) if order == "dmy" else (first, second)
            return _checked(year, month, day), order
        # With full stops the day comes first, unless the column shows otherwise.
        return OPEN + _checked(year, second, first), "" if is_dotted or first == second else "open"


def _are_years(pairs: set[tuple[int, int]]) -> bool:
    """Years follow one another, and one has several months. Days leave gaps, or fill a month."""
    numbers = {number for _, number in pairs}
    is_run = max(numbers) - min(numbers) < len(numbers) <= MAX_SHORT_YEARS
    turns_year = any({(12, number), (1, number + 1)} <= pairs for number in numbers)
    return is_run and (len(pairs) > len(numbers) or turns_year)


def _names(calendar: Any) -> Iterator[tuple[str, int]]:
    """A locale's names of months or of weekdays, folded, each with its number."""
    for context, width in product(("format", "stand-alone"), ("wide", "abbreviated")):
        for number, name in calendar[context][width].items():
            yield max(fold(name).split(), key=len), number


def parts(code: Any) -> tuple[Any, Any, Any]:
    """Year, month and day, of one code or an array of them."""
    return code // 10_000, code // 100 % 100, code % 100


def first_day(code: int) -> datetime.date:
    year, month, day = parts(code)
    return datetime.date(year, month or 1, day or 1)


def _code(year: Any, month: Any = 0, day: Any = 0) -> Any:
    return year * 10_000 + month * 100 + day


def _checked(year: int, *month_and_day: int) -> int:
    if datetime.date(year, *[*month_and_day, 1, 1][:2]).year not in YEARS:
        raise ValueError(year)
    return _code(year, *month_and_day)


def _year(digits: str) -> int:
    return int(digits) + (len(digits) == 2) * (2000 if int(digits) < 69 else 1900)


def _of_days(days: Any) -> Any:
    """The codes of days that are counted from 1970."""
    dates = np.asarray(days, "datetime64[D]")
    months = dates.astype("datetime64[M]")
    years, month = np.divmod(months.astype(np.int64), 12)
    return _code(1970 + years, month + 1, (dates - months).astype(np.int64) + 1)


def _with_month(numbers: list[str], month: int) -> int:
    if len(numbers) == 1 and len(numbers[0]) == 4:
        return _checked(int(numbers[0]), month)
    day, year = sorted(numbers, key=lambda digits: len(digits) == 4)
    return _checked(_year(year), month, int(day))

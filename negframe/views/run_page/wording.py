"""The page's phrases, numbers and dates, in the pack's language."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from babel import Locale, UnknownLocaleError, dates, numbers

from negframe.packs.page import SLOT, standard_page
from negframe.packs.schema import PackSettings
from negframe.tables.columns import fold
from negframe.tables.dates import first_day, parts

PLURALS = ("zero", "one", "two", "few", "many", "other")
# A page repeats the same numbers and dates thousands of times.
_decimal = lru_cache(5_000)(numbers.format_decimal)
_day = lru_cache(5_000)(dates.format_skeleton)


def blanks_of(settings: PackSettings) -> frozenset[str]:
    """The answers that say nothing, folded."""
    return frozenset(map(fold, ["", *standard_page().blanks, *settings.page.blanks]))


class Wording:
    def __init__(self, settings: PackSettings) -> None:
        own, standard = settings.page, standard_page()
        self._words = standard.words | {name: forms for name, forms in own.words.items() if forms}
        self.blanks = blanks_of(settings)
        self.locale = next(known_locales(own.locale, standard.locale))
        self.date_locales = [
            *known_locales(own.locale, settings.code.split("-")[0], standard.locale)
        ]
        self._plurals = sorted(set(map(self.locale.plural_form, range(200))), key=PLURALS.index)

    def __contains__(self, name: str) -> bool:
        return name in self._words

    def __call__(self, name: str, /, **slots: Any) -> str:
        """A phrase with its slots filled. The slot `n` is a count, and chooses the plural."""
        forms, index = self._words[name], 0
        if "n" in slots:
            plural = self.locale.plural_form(int(slots["n"]))
            index = self._plurals.index(plural) if plural in self._plurals else len(forms)
            slots["n"] = self.number(slots["n"])
        return SLOT.sub(lambda slot: str(slots.get(slot[1], "")), forms[min(index, len(forms) - 1)])

    def number(self, number: float, pattern: str = "#,##0.#") -> str:
        return _decimal(float(number), pattern, self.locale)

    def mean(self, number: float) -> str:
        return self.number(number, "0.0")

    def percent(self, part: float, whole: float = 1) -> str:
        share = part / whole if whole else 0
        sign = "<" if 0 < share <= 0.005 else ">" if 0.995 <= share < 1 else ""
        share = min(max(share, 0.01), 0.99) if sign else share
        return sign + numbers.format_percent(float(share), locale=self.locale)

    def day(self, day: datetime.date, skeleton: str = "yMMMd") -> str:
        return _day(skeleton, day, locale=self.locale)

    def date(self, code: int) -> str:
        """As exactly as it was given."""
        _, month, day = parts(code)
        return self.day(first_day(code), "yMMMd" if day else "yMMM" if month else "y")


def known_locales(*names: str) -> Iterator[Locale]:
    for name in names:
        with suppress(ValueError, UnknownLocaleError):  # a pack's code need not be a language's
            yield Locale.parse(name)

"""Numbers for the names of groups, topics and labels. Spelling variants get one number."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from negframe.jit import Array
from negframe.tables.distinct import distinct

MAX_NAME, MAX_SPELLINGS = 200, 20
_ACCENTS = re.compile("[\u0300-\u036f]")


def plain_spelling(letters: Mapping[str, str]) -> Callable[[str], str]:
    """Takes away case, accents, spacing and a second script. Signs stay: A+ is not A-."""
    table = str.maketrans(dict(letters))

    def plain(name: str) -> str:
        name = name.casefold()
        if not name.isascii():
            name = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.translate(table)))
        return " ".join(name.split())

    return plain


class Names:
    """The first `most` names are numbered from 0, and all later ones share the number `most`."""

    def __init__(self, most: int, key: Callable[[str], str] = str) -> None:
        self.most, self._key = most, key
        self.numbers: dict[str, int] = {}
        self._spellings: list[Counter[str]] = []

    def __len__(self) -> int:
        return len(self._spellings)

    def __getitem__(self, number: int) -> str:
        """The commonest spelling."""
        return self._spellings[number].most_common(1)[0][0]

    def number(self, cells: Sequence[str]) -> Array:
        names, which = distinct(cells)
        counts, numbers = np.bincount(which), np.empty(len(names), np.int64)
        for index in np.argsort(-counts, kind="stable").tolist():  # the large get a place first
            name = names[index][:MAX_NAME]
            key = self._key(name)
            numbers[index] = number = self.numbers.get(key, min(len(self.numbers), self.most))
            if number == len(self._spellings):
                self._spellings.append(Counter())
            if number < self.most:
                self.numbers[key] = number
            if name in (spellings := self._spellings[number]) or len(spellings) < MAX_SPELLINGS:
                spellings[name] += int(counts[index])
        return numbers[which]

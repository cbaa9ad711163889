"""A pack's word forms as tokens. The scanner spells them, so packs and texts cannot disagree.

A lexicon may have millions of forms, so they are held as lines: many to a string.
"""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import filterfalse, pairwise

import numpy as np

from negframe.text import kinds, scripts
from negframe.text.alphabet import CLASS, DIGRAPH, LETTER, SIZE, Orthography, folded_marks
from negframe.text.table import code_points
from negframe.text.tokens import Scanner

Form = tuple[str | int, ...]  # for each token its key or, if it has no spelling, its kind

PLAIN_LENGTH = 30  # so many letters cannot overrun a key, however each is spelt
_AT_ONCE = 1000


def as_lines(keys: Iterable[str]) -> str:
    """The same string for the same set of keys."""
    return "\n".join(sorted(dict.fromkeys(keys)))


def keys_of(lines: str) -> list[str]:
    return lines.split("\n") if lines else []


def _any_of(characters: Iterable[str]) -> str:
    return f"[{listed}]" if (listed := re.escape("".join(characters))) else "(?:(?!))"


class Speller:
    """Spells the forms that it was made for, which are given as lines.

    Most are letters alone, whose keys follow from those of the letters. So little is left to scan
    that a pack loads before any kernel is compiled.
    """

    def __init__(self, scanner: Scanner, text: Orthography, written: Sequence[str]) -> None:
        self._scanner, self._bare = scanner, dict[str, str]()
        self._marks = re.compile(_any_of(folded_marks(text)))
        letters = self._letters(written, text.unspaced)
        keys = {letter: str(key) for letter, (key,) in self._scan(letters).items() if key}
        self._respelt = {ord(letter): key for letter, key in keys.items() if key != letter}
        self._changed = re.compile(_any_of(map(chr, self._respelt)) + "+")
        plain = f"{_any_of(keys)}{{1,{PLAIN_LENGTH}}}+"
        is_plain = re.compile(f"{plain}(?:\n{plain})*+").fullmatch
        self._unusual = dict.fromkeys(filterfalse(is_plain, written))
        forms = (form for lines in self._unusual for form in lines.split("\n"))
        self._scanned = self._scan(list(dict.fromkeys(filterfalse(is_plain, forms))))

    def _letters(self, written: Sequence[str], unspaced: Sequence[str]) -> list[str]:
        is_typed = np.zeros(sys.maxunicode + 1, bool)
        for first in range(0, len(written), _AT_ONCE):
            is_typed[code_points("".join(written[first : first + _AT_ONCE]))] = True
        is_letter = np.isin(self._scanner.alphabet[:SIZE] & CLASS, (LETTER, DIGRAPH))
        typed = set(map(chr, np.flatnonzero(is_typed[:SIZE] & is_letter).tolist()))
        # A change of script starts another token.
        return sorted(typed.intersection(scripts.letters_of(unspaced)) if unspaced else typed)

    def _scan(self, forms: Sequence[str]) -> dict[str, Form]:
        tokens = self._scanner(forms)
        (marked, marked_ids), (bare, bare_ids) = tokens.distinct(True), tokens.distinct(False)
        spelt = [marked[index] for index in marked_ids.tolist()]
        self._bare.update(zip(spelt, map(bare.__getitem__, bare_ids.tolist()), strict=True))
        found = [
            key if kind & kinds.SPELT else kind
            for key, kind in zip(spelt, tokens.rows["kind"].tolist(), strict=True)
        ]
        edges = zip(forms, pairwise(tokens.starts.tolist()), strict=True)
        return {form: tuple(found[start:end]) for form, (start, end) in edges}

    def plain_keys(self, lines: str) -> str | None:
        """The key of each line, if all are letters alone."""
        return None if lines in self._unusual else self._keys(lines)

    def _keys(self, lines: str) -> str:
        return self._changed.sub(lambda letters: letters[0].translate(self._respelt), lines)

    def tokens(self, form: str) -> Form:
        return self._scanned[form] if form in self._scanned else (self._keys(form),)

    def bare(self, lines: str) -> str:
        """Keys without their marks."""
        if "'" in lines:  # a mark in a word, but not in an emoticon
            lines = "\n".join([self._bare.get(key, key) for key in keys_of(lines)])
        return lines if lines.isascii() else self._marks.sub("", lines)

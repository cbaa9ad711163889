"""The table that tells the scanner what each character is, and how a pack spells it.

An alphabet is one int32 array. Cell `c` describes code point `c` as
`payload << PAYLOAD | flags | class`, where the payload is a plain lower-case letter or, for
punctuation, a token kind. Cell `SIZE + c` points to the full spelling of any character that is more
than its payload. Spellings stand from `SPELLINGS` on and end in 0; a negative value is a mark (an
accent or an apostrophe), which look-ups first try without.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Protocol

import numpy as np

from negframe.jit import Array, at, inline
from negframe.text import kinds, scripts
from negframe.text.scripts import SIZE

SPELLINGS = 2 * SIZE  # the first is empty
PAYLOAD = 8
UPPER = 0x80
MARKED = 0x40
CLASS = 0x3F

# The order matters: up to DIGRAPH a class starts a word, and up to the apostrophes it goes on one.
LETTER = 0
DIGIT = 1
DIGRAPH = 2  # a letter that is spelt as several
COMBINING = 3  # belongs to the character before it: accents, joiners, skin tones
JOINING_APOSTROPHE = 4
SPLITTING_APOSTROPHE = 5
SPACE = 6
NEWLINE = 7
HYPHEN = 8
TERMINAL = 9  # may run together with its like: "?!", "..."
PUNCTUATION = 10
EMOJI = 11
SYMBOL = 12
PAST_THE_END = CLASS  # no character has this class

_APOSTROPHES = "'’ʼ‘´`′"
_CLASSES = {
    "\u200b_": SPACE,
    "\n\r\x0b\x0c\x85\u2028\u2029": NEWLINE,
    "-‐‑": HYPHEN,
    "\x1b": SYMBOL,
    "‼⁉⭐⭕⌛⌚⏰⏳": EMOJI,
    "…": kinds.ELLIPSIS << PAYLOAD | TERMINAL,
    "¿¡": kinds.OPENING_MARK << PAYLOAD | PUNCTUATION,
    "•·|": kinds.DASH << PAYLOAD | PUNCTUATION,
}
_PUNCTUATION_BY_CATEGORY = {
    "Ps": kinds.OPENING_BRACKET,
    "Pe": kinds.CLOSING_BRACKET,
    "Pd": kinds.DASH,
}
STAND_IN = "\u0335"  # the mark of a letter that folds to another, and has no accent to show for it


class Orthography(Protocol):
    """The settings that say how a pack spells."""

    @property
    def fold_diacritics(self) -> bool: ...
    @property
    def apostrophe(self) -> str: ...
    @property
    def letters(self) -> Mapping[str, str]: ...
    @property
    def lower_case(self) -> Mapping[str, str]: ...
    @property
    def fold_letters(self) -> Mapping[str, str]: ...
    @property
    def fold_marks_of(self) -> Sequence[str]: ...
    @property
    def keep_marks_of(self) -> Sequence[str]: ...
    @property
    def unspaced(self) -> Sequence[str]: ...


@inline
def cell_of(alphabet: Array, code: int) -> int:
    if code < SIZE:
        return alphabet[at(code)]
    return COMBINING if 0xE0000 <= code < 0xE01F0 else SYMBOL  # tags end some emoji flags


@inline
def spelling_of(alphabet: Array, code: int) -> int:
    return alphabet[SIZE + code] if code < SIZE else SPELLINGS


def _is_accent(character: str) -> bool:
    return "\u0300" <= character <= "\u036f"


@cache
def _unicode_classes() -> Array:
    codes = np.arange(SIZE)
    categories = np.array(list(map(unicodedata.category, scripts.all_characters())))
    majors = categories.astype("U1")

    def within(*ranges: tuple[int, int]) -> Array:
        return np.logical_or.reduce([(low <= codes) & (codes <= high) for low, high in ranges])

    joins = within((0x300, 0x36F), (0xFE00, 0xFE0F), (0x1F3FB, 0x1F3FF))  # accents, styles, tones
    by_precedence = {
        COMBINING: joins | np.isin(categories, ["Cf", "Me"]),
        LETTER: np.isin(majors, ["L", "M"]),
        DIGIT: categories == "Nd",
        SPACE: (majors == "Z") | (categories == "Cc"),
        EMOJI: (codes >= 0x1F000) | within((0x2600, 0x27BF)) & (categories == "So"),
    }
    for category, kind in _PUNCTUATION_BY_CATEGORY.items():
        by_precedence[kind << PAYLOAD | PUNCTUATION] = categories == category
    cells = np.select([*by_precedence.values()], [*by_precedence], SYMBOL).astype(np.int32)
    for mark, kind in scripts.closing_marks().items():
        group = TERMINAL if kind & kinds.SENTENCE_END else PUNCTUATION
        cells[ord(mark)] = kind << PAYLOAD | group
    cells[[*map(ord, scripts.quotation_marks())]] = kinds.QUOTE << PAYLOAD | PUNCTUATION
    for characters, cell in _CLASSES.items():
        cells[[ord(character) for character in characters]] = cell
    return cells


@cache
def _unicode_spellings() -> dict[int, str]:
    """Lower-case, decomposed spellings of the word characters that are not their own."""
    codes = np.flatnonzero(_unicode_classes() < COMBINING).tolist()
    lines = "\n".join(map(chr, codes))
    spelt = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", lines).casefold())
    spellings = {
        code: spelling
        for code, own, spelling in zip(codes, lines[::2], spelt.split("\n"), strict=True)
        if spelling != own and " " not in spelling
    }
    for code in np.flatnonzero(_unicode_classes() == COMBINING).tolist():
        spellings[code] = unicodedata.normalize("NFKD", chr(code)).casefold() * _is_accent(
            chr(code)
        )
    # Ordinal signs are marks, so that a pack can tell an abbreviation from the word it folds to.
    return spellings | {ord("º"): "o\u030a", ord("ª"): "a\u030a"}


def folded_marks(text: Orthography) -> set[str]:
    """The marks that look-ups first try without."""
    accents = [chr(code) for code in range(0x300, 0x370)] if text.fold_diacritics else []
    kept = unicodedata.normalize("NFD", "".join(text.keep_marks_of))
    stand_in = STAND_IN * bool(text.fold_letters)
    return {*accents, *stand_in, *scripts.marks_of(text.fold_marks_of)} - set(kept)


def build_alphabet(text: Orthography) -> Array:
    cells, marks = _unicode_classes().copy(), folded_marks(text)
    own_marks = scripts.marks_of(text.fold_marks_of)
    cells[[*map(ord, own_marks)]] = COMBINING
    plain = np.flatnonzero(cells <= DIGIT).astype(np.int32)
    cells[plain] |= plain << PAYLOAD
    letters = {**text.letters, **{old: new + STAND_IN for old, new in text.fold_letters.items()}}
    respelt = {unicodedata.normalize("NFD", old.casefold()): new for old, new in letters.items()}
    spellings = {ord(old): old for old in [*respelt, *own_marks] if len(old) == 1}
    spellings |= _unicode_spellings()
    spellings |= {
        ord(old): unicodedata.normalize("NFD", new) for old, new in text.lower_case.items()
    }
    pointers, pool = np.full(SIZE, SPELLINGS, np.int32), [0]
    unspaced = {*map(ord, scripts.letters_of(text.unspaced))}
    for code, spelling in spellings.items():
        if respelt:
            spelling = respelt.get(spelling) or "".join(respelt.get(c, c) for c in spelling)
        values = [
            -ord(part) if part in marks else ord(part)
            for part in unicodedata.normalize("NFD", spelling.casefold())
        ]
        plain_letters = [value for value in values if value > 0]
        if len(plain_letters) > 1 and code in unspaced:
            continue  # such a script is cut between characters, so each stays one letter
        if (group := cells[code] & CLASS) != COMBINING:
            cell = plain_letters[0] << PAYLOAD | group if len(plain_letters) == 1 else DIGRAPH
            cells[code] = cell | UPPER * chr(code).isupper() | MARKED * (values != plain_letters)
        pointers[code] = SPELLINGS + len(pool)
        pool += [*values, 0]
    apostrophes = [ord(character) for character in _APOSTROPHES]
    cells[apostrophes] = SPLITTING_APOSTROPHE if text.apostrophe == "splits" else JOINING_APOSTROPHE
    pointers[apostrophes] = SPELLINGS + len(pool)
    return np.concatenate([cells, pointers, np.array([*pool, -ord("'"), 0], np.int32)])

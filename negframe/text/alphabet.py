"""The table that tells the scanner what each character is, and how a pack spells it.

An alphabet is one int32 array. Cell `c` describes code point `c` as
`payload << PAYLOAD | flags | class`, where the payload is a plain lower-case letter or, for
punctuation, a token kind. Cell `SIZE + c` points to the full spelling of any character that is more
than its payload. Spellings stand from `SPELLINGS` on and end in 0; a negative value is a mark (an
accent or an apostrophe), which look-ups first try without.
"""

import unicodedata
from collections.abc import Mapping
from functools import cache

import numpy as np

from negframe.jit import Array, at, inline
from negframe.text import kinds

SIZE = 0x1FB00  # through the last emoji block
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
    ".。．।": kinds.FULL_STOP << PAYLOAD | TERMINAL,
    "?？؟\u037e": kinds.QUESTION_MARK << PAYLOAD | TERMINAL,
    "!！": kinds.EXCLAMATION_MARK << PAYLOAD | TERMINAL,
    "…": kinds.ELLIPSIS << PAYLOAD | TERMINAL,
    "¿¡": kinds.OPENING_MARK << PAYLOAD | PUNCTUATION,
    ",，、،": kinds.COMMA << PAYLOAD | PUNCTUATION,
    ":：": kinds.COLON << PAYLOAD | PUNCTUATION,
    ";；؛": kinds.SEMICOLON << PAYLOAD | PUNCTUATION,
    '"„‚“”«»‹›': kinds.QUOTE << PAYLOAD | PUNCTUATION,
    "•·|": kinds.DASH << PAYLOAD | PUNCTUATION,
}
_PUNCTUATION_BY_CATEGORY = {
    "Ps": kinds.OPENING_BRACKET,
    "Pe": kinds.CLOSING_BRACKET,
    "Pd": kinds.DASH,
}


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


def _class_of(character: str) -> int:
    code, category = ord(character), unicodedata.category(character)
    if _is_accent(character) or category in ("Cf", "Me"):
        return COMBINING
    if 0xFE00 <= code <= 0xFE0F or 0x1F3FB <= code <= 0x1F3FF:
        return COMBINING
    if category[0] in "LM":
        return LETTER
    if category == "Nd":
        return DIGIT
    if category[0] == "Z" or category == "Cc":
        return SPACE
    if code >= 0x1F000 or (0x2600 <= code <= 0x27BF and category == "So"):
        return EMOJI
    if category in _PUNCTUATION_BY_CATEGORY:
        return _PUNCTUATION_BY_CATEGORY[category] << PAYLOAD | PUNCTUATION
    return SYMBOL


@cache
def _unicode_classes() -> Array:
    cells = np.array([_class_of(chr(code)) for code in range(SIZE)], np.int32)
    for characters, cell in _CLASSES.items():
        cells[[ord(character) for character in characters]] = cell
    return cells


@cache
def _unicode_spellings() -> dict[int, str]:
    """Lower-case, decomposed spellings of the word characters that are not their own."""
    spellings = {}
    for code in np.flatnonzero(_unicode_classes() <= COMBINING).tolist():
        character = chr(code)
        spelling = unicodedata.normalize(
            "NFKD", unicodedata.normalize("NFKD", character).casefold()
        )
        if _unicode_classes()[code] == COMBINING:
            spellings[code] = spelling if _is_accent(character) else ""
        elif spelling != character and not any(part.isspace() for part in spelling):
            spellings[code] = spelling
    # Ordinal signs are marks, so that a pack can tell an abbreviation from the word it folds to.
    return spellings | {ord("º"): "o\u030a", ord("ª"): "a\u030a"}


def build_alphabet(
    letters: Mapping[str, str], fold_diacritics: bool, split_apostrophe: bool
) -> Array:
    """The alphabet of a pack that writes each key of `letters` as its value."""
    cells = _unicode_classes().copy()
    plain = np.flatnonzero(cells <= DIGIT).astype(np.int32)
    cells[plain] |= plain << PAYLOAD
    respelt = {unicodedata.normalize("NFD", old.casefold()): new for old, new in letters.items()}
    spellings = {ord(old): old for old in respelt if len(old) == 1} | _unicode_spellings()
    pointers, pool = np.full(SIZE, SPELLINGS, np.int32), [0]
    for code, spelling in spellings.items():
        if respelt:
            spelling = respelt.get(spelling) or "".join(respelt.get(c, c) for c in spelling)
        values = [
            -ord(part) if fold_diacritics and _is_accent(part) else ord(part)
            for part in unicodedata.normalize("NFD", spelling.casefold())
        ]
        plain_letters = [value for value in values if value > 0]
        if (group := cells[code] & CLASS) != COMBINING:
            cell = plain_letters[0] << PAYLOAD | group if len(plain_letters) == 1 else DIGRAPH
            cells[code] = cell | UPPER * chr(code).isupper() | MARKED * (values != plain_letters)
        pointers[code] = SPELLINGS + len(pool)
        pool += [*values, 0]
    apostrophes = [ord(character) for character in _APOSTROPHES]
    cells[apostrophes] = SPLITTING_APOSTROPHE if split_apostrophe else JOINING_APOSTROPHE
    pointers[apostrophes] = SPELLINGS + len(pool)
    return np.concatenate([cells, pointers, np.array([*pool, -ord("'"), 0], np.int32)])

"""What a cell or a column holds, judged by its look alone, in any language."""

import re
from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

NUMBER = re.compile(r"[+-]?\d[\d.,]*(?:[eE][+-]?\d+)?%?")
PROSE_WORDS = 2.5  # names and places have fewer words than this, on average
LOOKED_AT = 300  # characters of a cell

_LETTER = re.compile(r"[^\W\d_]")
_UNSPACED = re.compile("[\u0e00-\u0eff]{1,4}|[\u3040-\u9fff]{1,2}")  # about a word of such scripts
_MISSING = re.compile(r"|-+|#?N/?A|n/a|NULL|null|NaN|nan|None|-?[Ii]nf(?:inity)?|#[\w/¡¿]+[!?]")
_MOMENT = re.compile(r"[\d /.:,+-]+(?:T[\d:.+-]+)? ?(?:Z|UTC|GMT[\d+:-]*|[AaPp]\.? ?[Mm]\.?)?")
_ADDRESS = re.compile(r"(?:\w+://|www\.|[^\s@]+@[^\s@.]+\.)\S+")
_CODE = re.compile(r"(?=.*\d)[!-~]+")


class Shape(Enum):
    """Of one cell."""

    MISSING = auto()
    FIGURES = auto()  # a number, an amount, a date or a time
    ADDRESS = auto()  # a link or an e-mail address
    CODE = auto()  # letters and digits, such as A17
    WORDS = auto()


class Holds(IntEnum):
    """Of a column, from the least like a text to the most."""

    NO_WORDS = auto()
    NOTHING = auto()  # so far
    CHOICES = auto()  # a few short answers that keep coming back, such as Yes and No
    DETAILS = auto()  # single words, names, addresses, dates in words, or a survey's questions
    PHRASES = auto()  # short, or often repeated
    PROSE = auto()


class Profile(NamedTuple):
    holds: Holds
    words: float  # in a cell, on average


def shape_of(cell: str) -> Shape:
    cell = cell.strip()[:LOOKED_AT]
    if _MISSING.fullmatch(cell):
        return Shape.MISSING
    if _ADDRESS.fullmatch(cell):
        return Shape.ADDRESS
    has_letters = _LETTER.search(cell) and not (NUMBER.fullmatch(cell) or _MOMENT.fullmatch(cell))
    if not has_letters and any(map(str.isdigit, cell)):
        return Shape.FIGURES
    return Shape.CODE if _CODE.fullmatch(cell) else Shape.WORDS


def words_in(cell: str) -> list[str]:
    return list(filter(_LETTER.search, _UNSPACED.sub(r" \g<0> ", cell[:LOOKED_AT]).split()))


def profile_of(cells: Sequence[str]) -> Profile:
    """`cells` are the first of a column that are not empty."""
    if not cells:
        return Profile(Holds.NOTHING, 0)
    worded = [words_in(cell) if shape_of(cell) is Shape.WORDS else [] for cell in cells]
    lengths = list(map(len, worded))
    mean, distinct = sum(lengths) / len(cells), len(set(cells)) / len(cells)
    if not mean:
        holds = Holds.NO_WORDS
    elif max(map(len, cells)) <= 3 or (mean < PROSE_WORDS and max(lengths) <= 6 and distinct < 0.7):
        holds = Holds.CHOICES
    elif max(lengths) == 1 or _are_details(cells, worded):
        holds = Holds.DETAILS
    else:
        holds = Holds.PHRASES if mean < PROSE_WORDS or distinct <= 0.5 else Holds.PROSE
    return Profile(holds, mean)


def _are_details(cells: Sequence[str], worded: list[list[str]]) -> bool:
    later = [word for words in worded for word in words[1:]]
    are_names = sum(map(str.istitle, later)) > 0.6 * len(later)
    are_numbered = all(
        2 * len(re.findall(r"\d+", cell[:LOOKED_AT])) >= len(words)
        for cell, words in zip(cells, worded, strict=True)
    )
    are_questions = len(cells) > 1 and all(cell.rstrip().endswith("?") for cell in cells)
    return are_names or are_numbered or are_questions

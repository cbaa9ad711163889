"""The kinds of value that a pack's settings take."""

from typing import Annotated
from unicodedata import category

from negframe.settings import Between, Fits
from negframe.text.scripts import is_script


def _are_letters(text: str, most: int) -> bool:
    return len(text) <= most and all(c.isalnum() or category(c)[0] == "M" for c in text)


def _is_letter(text: str) -> bool:
    return text != "" and _are_letters(text, 1) and text < "\U0001f000"


def _is_encoding(name: str) -> bool:
    try:
        return "a".encode(name).decode(name) == "a"
    except (LookupError, ValueError):
        return False


Words = tuple[str, ...]
Word = Annotated[str, Fits("a word", lambda text: any(map(str.isalnum, text)))]
Letter = Annotated[str, Fits("one letter", _is_letter)]
Spelling = Annotated[str, Fits("up to 8 letters", lambda text: _are_letters(text, 8))]
Encoding = Annotated[str, Fits("an encoding, such as cp1252", _is_encoding)]
Script = Annotated[str, Fits("a script as Unicode names it, such as Han", is_script)]
Count = Annotated[int, Between(0, 1000)]
Share = Annotated[float, Between(0, 1)]
Factor = Annotated[float, Between(-10, 10)]
Scale = Annotated[float, Between(0, 10)]

"""Lexicon files as the commands write them."""

import csv
import io
from collections.abc import Iterable, Sequence

import regex

COLUMNS = ("term", "weight", "negated")

_WORD = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*"
_PLAIN = regex.compile(rf"{_WORD}(?:['’ ·-]{_WORD})*|\p{{So}}[\p{{So}}\p{{Sk}}\p{{M}}\u200d]*")
_UNFIT = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def as_term(text: str) -> str:
    """A pattern that matches just this text. No spreadsheet takes it for a formula."""
    return text if _PLAIN.fullmatch(text) else f"|{text}|"


def as_weight(weight: float | None) -> str:
    return "" if weight is None else f"{round(weight, 2) + 0:g}"


def as_quote(text: str) -> str:
    """Someone's words for a cell, where the marks keep a spreadsheet from running them."""
    return f"“{text}”"


def as_csv(notes: Iterable[str], header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO()
    file.writelines(f"# {_UNFIT.sub(' ', note)}\n" for note in notes)
    cleaned = ([_UNFIT.sub(" ", str(cell)) for cell in row] for row in (header, *rows))
    csv.writer(file, lineterminator="\n").writerows(cleaned)
    return file.getvalue()

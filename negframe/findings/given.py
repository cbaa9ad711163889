"""Terms as `load` takes them: a file, a list, or a mapping from labels to synonyms."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from negframe.errors import NegframeError
from negframe.findings.term_file import Term, read_terms
from negframe.packs.schema import PackSettings
from negframe.settings import quoted

Terms = str | os.PathLike[str] | Iterable[str] | Mapping[str, str | Iterable[str]]


def _text(value: Any, where: str) -> str:
    if not isinstance(value, str):
        raise NegframeError(f"{where} is {type(value).__name__} {quoted(value)}, not a string.")
    return value


def given_terms(given: Terms, settings: PackSettings) -> list[Term]:
    if isinstance(given, str | os.PathLike):
        return read_terms(Path(given), settings)
    if isinstance(given, Mapping):
        terms = []
        for label, own in given.items():
            where = f"terms[{quoted(_text(label, 'a label of terms'))}]"
            listed = list(own) if isinstance(own, Iterable) and not isinstance(own, str) else [own]
            terms += [Term(label, _text(term, where), where) for term in listed or [label]]
    elif isinstance(given, Iterable) and not hasattr(type(given), "columns"):
        places = ((term, f"terms[{index}]") for index, term in enumerate(given))
        terms = [Term("", _text(term, where), where) for term, where in places]
    else:
        raise NegframeError(
            f"terms must be a file, a list or a mapping of labels, not {type(given).__name__}."
        )
    if not terms:
        raise NegframeError("terms is empty; give at least one.")
    return terms

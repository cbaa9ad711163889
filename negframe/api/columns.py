"""Columns of texts, labels or groups, from any library, as lists of strings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from negframe.errors import NegframeError
from negframe.tables.batch import as_string
from negframe.tables.labels import label_key
from negframe.text.encoded import Encoded


def as_list(column: Iterable[Any], what: str = "texts") -> list[Any]:
    """The values of a list, or of a NumPy, pandas, Polars or Arrow column."""
    if isinstance(column, str | bytes) and what == "texts":
        raise NegframeError("expected a column or list of texts; for one text, call the analyzer.")
    is_table = hasattr(type(column), "columns") or getattr(column, "ndim", 1) != 1
    if is_table or isinstance(column, Mapping | str | bytes) or not isinstance(column, Iterable):
        raise NegframeError(
            f"expected one column or list of {what}, not {type(column).__name__}; "
            f'of a table, give one column, as in table["{what.removesuffix("s")}"].'
        )
    for method in ("to_pylist", "to_list", "tolist"):
        if hasattr(column, method):
            return list(getattr(column, method)())
    return list(column)


def _is_missing(value: Any) -> bool:
    if isinstance(value, float | np.floating):
        return bool(np.isnan(value))
    return value is None or type(value).__name__ in ("NAType", "NaTType")  # pandas' own


def as_texts(texts: Iterable[Any]) -> Sequence[str]:
    """Any column of strings as a sequence; a missing value becomes an empty text."""
    if isinstance(texts, Encoded):
        return texts
    values = as_list(texts)
    if set(map(type, values)) <= {str}:
        return values
    for index, value in enumerate(values):
        if not isinstance(value, str):
            if not _is_missing(value):
                raise NegframeError(
                    f"text {index} is {type(value).__name__} {value!r:.40}, not a string."
                )
            values[index] = ""
    return values


def _name(value: Any) -> str:
    value = value.item() if isinstance(value, np.generic) else value
    if (value == value) is not True:  # NaN, or pandas' NA
        return ""
    is_whole = isinstance(value, float) and value.is_integer()
    return as_string(int(value) if is_whole else value).strip()


def as_names(column: Iterable[Any], texts: Sequence[str], what: str) -> list[str]:
    """A column of labels or groups as strings; a missing value becomes an empty one."""
    names = [_name(value) for value in as_list(column, what)]
    if len(names) != len(texts):
        raise NegframeError(f"there are {len(texts):,} texts but {len(names):,} {what}.")
    return names


def as_labels(labels: Iterable[Any], texts: Sequence[str]) -> list[str]:
    names = as_names(labels, texts, "labels")
    if missing := [str(row) for row, name in enumerate(names) if not name]:
        raise NegframeError(
            f"these rows, counted from 0, have no label: {', '.join(missing[:10])}."
        )
    spellings: dict[str, str] = {}
    same = {
        name: spellings.setdefault(label_key(name), name)
        for name, _ in Counter(names).most_common()
    }
    return [same[name] for name in names]


def column_name(column: object) -> str:
    """The name of a pandas or Polars column; a list has none."""
    name = getattr(column, "name", None)
    return name if isinstance(name, str) else ""

"""Columns as the XML of a sheet's cells. Text is always stored as text."""

import datetime
import math
import re
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from negframe.tables.arrays import as_mask, from_numbers, from_strings, literal, utf8_of
from negframe.tables.batch import Column, as_string, as_values
from negframe.tables.delimited_output import as_text

MAX_CELL = 32_767  # UTF-16 units
EXACT_DIGITS, MAX_EXPONENT = 15, 307  # Excel rounds longer numbers, and has none larger
# A cell names its style by its place here, counted from 1.
STYLES: dict[Any, dict[str, Any]] = {
    "header": {"bold": True},
    "link": {"underline": 1, "font_color": "#0563C1"},
    "score": {"num_format": "0.000"},
    datetime.datetime: {"num_format": "yyyy-mm-dd hh:mm:ss"},
    datetime.date: {"num_format": "yyyy-mm-dd"},
    datetime.time: {"num_format": "hh:mm:ss"},
    datetime.timedelta: {"num_format": "[h]:mm:ss"},
}
STYLED = {name: f' s="{number}"' for number, name in enumerate(STYLES, 1)}
_TEXT_OPENS, _TEXT_CLOSES = ' t="inlineStr"><is><t xml:space="preserve">', "</t></is></c>"
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# What XML cannot hold is written as _x0000_, and so is the start of what looks like that.
_UNWRITABLE = "[\x00-\x08\x0b-\x1f\ufffe\uffff]"
_TO_ESCAPE = re.compile(_UNWRITABLE + "|_(?=x[0-9A-Fa-f]{4})")


class TooLong(Exception):
    """The text at the index that is given does not fit into a cell."""


def cell_ends(column: Column) -> pa.StringArray:
    """What follows `<c r="A1"` for each value; null for an empty cell."""
    if getattr(column, "type", None) == pa.string():
        return _texts(as_text(column))
    values = as_values(column)
    kinds = set(map(type, values))
    if kinds == {str}:
        return _texts(from_strings(values))
    ends = ["" if type(value) is str else _typed(value) for value in values]
    typed = from_strings(ends)
    if all(ends):
        return typed
    texts = ["" if end else as_string(value) for end, value in zip(ends, values, strict=True)]
    return pc.if_else(_are_filled(typed), typed, _texts(from_strings(texts)))


def score_ends(column: pa.DoubleArray) -> pa.StringArray:
    """Shown with three decimals, and stored whole."""
    ends = joined(f"{STYLED['score']}><v>", as_text(column), "</v></c>")
    return pc.if_else(column.is_valid(), ends, pa.nulls(len(column), pa.string()))


def joined(*pieces: str | pa.StringArray) -> pa.StringArray:
    parts = [literal(piece) if isinstance(piece, str) else piece for piece in (*pieces, "")]
    return pc.binary_join_element_wise(*parts)


def _are_filled(cells: pa.StringArray) -> pa.BooleanArray:
    return pc.binary_length(cells).cast(pa.bool_())


def _texts(cells: pa.StringArray) -> pa.StringArray:
    for index in np.flatnonzero(np.diff(utf8_of(cells)[1]) > MAX_CELL):
        if len(cells[index].as_py().encode("utf-16-le")) > 2 * MAX_CELL:
            raise TooLong(index)
    is_odd = pc.match_substring_regex(cells, f"{_UNWRITABLE}|_x")
    if len(odd := np.flatnonzero(as_mask(is_odd))):
        texts = cells.take(from_numbers(odd)).to_pylist()
        escaped = [_TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text) for text in texts]
        cells = pc.replace_with_mask(cells, is_odd, from_strings(escaped))
    data = bytes(utf8_of(cells)[0])
    for character, entity in _ENTITIES.items():
        if character.encode() in data:
            cells = pc.replace_substring(cells, character, entity)
    nothing = pa.nulls(len(cells), pa.string())
    return pc.if_else(_are_filled(cells), joined(_TEXT_OPENS, cells, _TEXT_CLOSES), nothing)


def _typed(value: Any) -> str:
    """Empty for a value that has to be written as text."""
    if type(value) is float:
        return f"><v>{value}</v></c>" if math.isfinite(value) else ""
    if isinstance(value, bool):
        return f' t="b"><v>{value:d}</v></c>'
    if isinstance(value, int | Decimal):
        return f"><v>{value}</v></c>" if _is_exact(value) else ""
    if type(value) in STYLED and _is_excel_time(value):
        from openpyxl.utils.datetime import to_excel

        return f"{STYLED[type(value)]}><v>{to_excel(value)}</v></c>"
    return ""


def _is_exact(number: int | Decimal) -> bool:
    if isinstance(number, int):
        return abs(number) < 10**EXACT_DIGITS
    is_short = number.is_finite() and len(number.as_tuple().digits) <= EXACT_DIGITS
    return is_short and abs(number.adjusted()) <= MAX_EXPONENT


def _is_excel_time(value: Any) -> bool:
    """Excel has no time zones, no year before 1900 and no negative duration."""
    if isinstance(value, datetime.timedelta):
        return value.days >= 0
    return not getattr(value, "tzinfo", None) and getattr(value, "year", 1901) > 1900

"""A sheet's XML as rows of values.

openpyxl builds several objects for each cell, and keeps one for each row that has a height.
"""

import datetime
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import IO, Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel, from_ISO8601
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import MAX_ROW, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

_DATA, _ROW, _VALUE, _INLINE, _RUN, _TEXT = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("sheetData", "row", "v", "is", "r", "t")
)
_BY_TYPE = {"b": lambda stored: bool(int(stored)), "d": from_ISO8601}


def typed_rows(stored: IO[bytes], sheet: Any, shared: list[str]) -> Iterator[list[Any]]:
    """Every row from the first, with None for an empty cell."""
    numbers = cache(partial(_number_reader, sheet))
    count = 0
    for node in _row_nodes(stored):
        if (number := int(float(node.get("r", count + 1)))) > MAX_ROW:
            raise ValueError(f"it has a row {number}")
        for _ in range(count + 1, number):
            yield []
        count, row = number, list[Any]()
        for cell in node:
            kind = cell.get("t", "n")
            if kind == "inlineStr":
                value = None if (text := cell.find(_INLINE)) is None else stored_text(text)
            elif not (value := cell.findtext(_VALUE)):
                value = None
            elif kind == "s":
                value = shared[int(value)]
            elif kind == "n":
                value = numbers(cell.get("s"))(value)
            else:
                value = _BY_TYPE.get(kind, _unescaped)(value)
            _put(row, cell.get("r"), value)
        yield row


def _put(row: list[Any], place: str | None, value: Any) -> None:
    column = column_index_from_string(place.rstrip("0123456789")) if place else len(row) + 1
    if column == len(row) + 1:
        row.append(value)
    else:
        row += [None] * (column - len(row))
        row[column - 1] = value


def _row_nodes(stored: IO[bytes]) -> Iterator[Any]:
    data = None
    for event, node in iterparse(stored, ("start", "end")):
        if node.tag == _ROW and event == "end" and data is not None:
            yield node
            data.clear()
        elif node.tag == _DATA:
            if event == "end":
                return
            data = node


def stored_text(node: Any) -> str:
    """A string or its runs of formatting, without the phonetic guides."""
    text = node.findtext(_TEXT, "")
    for run in node.findall(_RUN):
        text += run.findtext(_TEXT, "")
    return _unescaped(text)


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    # An emoji may be escaped as the two halves of its surrogate pair.
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _number_reader(sheet: Any, style: str | None) -> Callable[[str], Any]:
    """Only a cell's style tells a date or a code from a number."""
    shown = ReadOnlyCell(sheet, 1, 1, None, "n", int(style or 0)).number_format
    if is_date_format(shown):
        return partial(_time, sheet.parent.epoch, is_timedelta_format(shown), "h" in shown.lower())
    return partial(_code, len(shown)) if re.fullmatch("00+", shown) else _number


def _number(stored: str) -> int | float:
    return float(stored) if "." in stored or "e" in stored or "E" in stored else int(stored)


def _code(digits: int, stored: str) -> str | float:
    """Such as 7 that is shown as 007."""
    return str(number).zfill(digits) if type(number := _number(stored)) is int else number


def _time(epoch: datetime.datetime, is_duration: bool, has_hours: bool, stored: str) -> Any:
    try:
        value = from_excel(_number(stored), epoch, is_duration)
    except (OverflowError, ValueError):  # no date lies that far
        return _number(stored)
    is_day = isinstance(value, datetime.datetime) and value.time() == datetime.time()
    return value.date() if is_day and not has_hours else value

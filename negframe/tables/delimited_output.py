"""Writing CSV and TSV that a spreadsheet opens safely.

Arrow's own writer would put every cell in quotes, so lines are joined from whole columns here.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, BinaryIO

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc

from negframe.tables.arrays import (
    as_mask,
    from_numbers,
    from_strings,
    from_utf8,
    literal,
    offsets_of,
    utf8_of,
)
from negframe.tables.batch import Batch, Column, as_strings, notify
from negframe.tables.contents import NUMBER

_STARTS_FORMULA = np.isin(np.arange(256), list(b"-=+@\t\r"))
_IS_SIGN = np.isin(np.arange(256), list(b"-+"))


def write_delimited(batches: Iterable[Batch], file: BinaryIO, delimiter: str) -> None:
    guarded = 0
    for number, batch in enumerate(batches):
        columns = batch.columns()
        if not number:
            guarded += _write_lines([[name] for name in columns], file, delimiter)
        guarded += _write_lines(columns.values(), file, delimiter)
        file.flush()
    if guarded:
        notify(
            f"{guarded:,} cell{'s' * (guarded > 1)} gained a leading ' so that a spreadsheet does "
            "not run a formula. The formats xlsx, jsonl, json and parquet need none."
        )


def _write_lines(columns: Iterable[Column], file: BinaryIO, delimiter: str) -> int:
    """Gives the number of guarded cells. If one cell needs quotes, its column gets them."""
    pieces, guarded, gap = [], 0, ""
    for cells, lead in _stretches(columns, delimiter):
        if lead is not None:  # numbers need neither quotes nor a guard
            pieces += [literal(gap.removesuffix(lead)), cells]
            gap = delimiter
            continue
        view, offsets = utf8_of(cells)
        data = bytes(view)
        # A spreadsheet may split at `;` as well, which would start a cell in the middle of a text.
        quote = '"' * any(special in data for special in delimiter.encode() + b'"\n\r;')
        pieces.append(literal(gap + quote))
        if count := int((formulas := _formulas(cells)).sum()):
            pieces.append(from_utf8(b"'" * count, offsets_of(formulas)))
            guarded += count
        pieces.append(_with_quotes_doubled(data, offsets) if b'"' in data else cells)
        gap = quote + delimiter
    ending = literal(gap.removesuffix(delimiter) + "\r\n")
    file.write(utf8_of(pc.binary_join_element_wise(*pieces, ending, literal("")))[0])
    return guarded


def _stretches(columns: Iterable[Column], delimiter: str) -> Iterator[tuple[Any, str | None]]:
    """Each column as text and, if it holds numbers, what its cells start with.

    Neighbours that hold numbers come as one, with their delimiters.
    """
    first, *rest = columns
    yield as_text(first), None
    for is_numbers, group in groupby(rest, _is_finite_numbers):
        run = list(group)
        if is_numbers and len(run) > 1 and any(column.null_count < len(column) for column in run):
            yield _joined_numbers(run, delimiter), delimiter
        else:
            yield from ((as_text(column), "" if is_numbers else None) for column in run)


def _is_finite_numbers(column: Column) -> bool:
    is_floats = isinstance(column, pa.DoubleArray)
    return is_floats and pc.all(pc.is_finite(column), min_count=0).as_py()


def _joined_numbers(columns: list[pa.DoubleArray], delimiter: str) -> pa.StringArray:
    """Each cell after a delimiter. An empty one costs a byte, and most scores of topics are."""
    length, width = len(columns[0]), len(columns)
    places, rows = np.divmod(np.flatnonzero([as_mask(c.is_valid()) for c in columns]), length)
    numbers = _floats(pa.concat_arrays(columns).drop_null())
    order = np.argsort(filled := rows * width + places)
    listed = orjson.dumps(numbers[order], option=orjson.OPT_SERIALIZE_NUMPY)
    source = np.frombuffer(delimiter.encode() + listed[1:-1].replace(b",", delimiter.encode()), "B")
    starts = np.append(np.flatnonzero(source == ord(delimiter)), len(source))
    empties_before = (filled := filled[order]) - np.arange(len(filled))
    data = np.full(len(source) + length * width - len(filled), ord(delimiter), np.uint8)
    data[np.arange(len(source)) + np.repeat(empties_before, np.diff(starts))] = source
    cells_before = np.arange(length + 1) * width
    filled_before = np.searchsorted(filled, cells_before)
    return from_utf8(data, starts[filled_before] + cells_before - filled_before)


def _floats(column: pa.DoubleArray) -> np.ndarray:
    return np.frombuffer(column.buffers()[1] or b"", float, len(column), 8 * column.offset)


def as_text(column: Column) -> pa.StringArray:
    kind = column.type if isinstance(column, pa.Array) else pa.null()
    if kind in (pa.string(), pa.large_string()) or pa.types.is_integer(kind):
        cells = column.cast(pa.string())
        return cells.fill_null(literal("")) if cells.null_count else cells
    if _is_finite_numbers(column):  # Arrow's own cast is slower, and writes 1.0 as 1
        listed = orjson.dumps(_floats(column.drop_null()), option=orjson.OPT_SERIALIZE_NUMPY)
        cells = pc.split_pattern(from_utf8(listed, np.array([1, len(listed) - 1])), ",").values
        data, offsets = utf8_of(cells)
        return from_utf8(data, offsets[offsets_of(as_mask(column.is_valid()))])
    return from_strings(as_strings(column))


def _formulas(cells: pa.StringArray) -> np.ndarray:
    """Which cells a spreadsheet would run: not numbers, nor single characters."""
    data, offsets = utf8_of(cells)
    is_long, firsts = np.diff(offsets) > 1, np.zeros(len(cells), np.uint8)
    firsts[is_long] = np.frombuffer(data, np.uint8)[offsets[:-1][is_long]]
    found, signed = _STARTS_FORMULA[firsts], np.flatnonzero(_IS_SIGN[firsts])
    if len(signed):
        suspects = cells.take(from_numbers(signed))
        found[signed] = ~as_mask(pc.match_substring_regex(suspects, f"^(?:{NUMBER.pattern})$"))
    return found


def _with_quotes_doubled(data: bytes, offsets: np.ndarray) -> pa.StringArray:
    quotes = np.flatnonzero(np.frombuffer(data, np.uint8) == ord('"'))
    return from_utf8(data.replace(b'"', b'""'), offsets + np.searchsorted(quotes, offsets))

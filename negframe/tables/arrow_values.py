"""Arrow columns as Python values, which are the same whether or not pandas is installed."""

from contextlib import suppress
from itertools import islice
from typing import Any

import pyarrow as pa

from negframe.errors import NegframeError


def python_values(column: pa.Array) -> list[Any]:
    kind = column.type
    if not _needs_care(kind):
        return column.to_pylist()
    if pa.types.is_dictionary(kind):
        return python_values(column.dictionary_decode())
    if pa.types.is_float32(kind):  # 0.1, not 0.10000000149011612
        return column.cast(pa.string()).cast(pa.float64()).to_pylist()
    if pa.types.is_temporal(kind):
        return _times(column)
    if pa.types.is_map(kind):
        entry = pa.struct([kind.key_field.with_name("key"), kind.item_field.with_name("value")])
        return [
            entries and [(entry["key"], entry["value"]) for entry in entries]
            for entries in python_values(column.cast(pa.list_(entry)))
        ]
    if pa.types.is_struct(kind):
        names = [field.name for field in kind]
        rows = zip(*map(python_values, column.flatten()), strict=True)
        return [
            dict(zip(names, row, strict=True)) if is_valid else None
            for row, is_valid in zip(rows, column.is_valid().to_pylist(), strict=True)
        ]
    items = iter(python_values(column.flatten()))
    lengths = column.value_lengths().to_pylist()
    return [None if length is None else list(islice(items, length)) for length in lengths]


def _needs_care(kind: pa.DataType) -> bool:
    if pa.types.is_dictionary(kind):
        return _needs_care(kind.value_type)
    inner = (kind.field(index).type for index in range(kind.num_fields))
    return pa.types.is_temporal(kind) or pa.types.is_float32(kind) or any(map(_needs_care, inner))


def _times(column: pa.Array) -> list[Any]:
    """`datetime` objects, or text where they cannot hold nanoseconds or a far date."""
    kind = column.type
    with suppress(ValueError, OverflowError):
        return column.cast(_in_microseconds(kind)).to_pylist()
    unit = f" {kind.unit}" if pa.types.is_duration(kind) else ""
    try:
        return [text and text + unit for text in column.cast(pa.string()).to_pylist()]
    except pa.ArrowInvalid as error:  # such as a time zone that this machine lacks
        raise NegframeError(f"a column of the type {kind} cannot be read: {error}.") from error


def _in_microseconds(kind: pa.DataType) -> pa.DataType:
    if getattr(kind, "unit", None) != "ns":
        return kind
    if pa.types.is_timestamp(kind):
        return pa.timestamp("us", kind.tz)
    return pa.duration("us") if pa.types.is_duration(kind) else pa.time64("us")

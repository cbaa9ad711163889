"""The one Arrow type that holds all of a column's values, when its batches may differ."""

import datetime
from typing import Any, NamedTuple

import pyarrow as pa

from negframe.tables.batch import Column
from negframe.tables.json_text import WrittenNumber

EXACT_IN_FLOAT = 2**53
PYTHON_TYPES = {
    bool: pa.bool_(),
    int: pa.int64(),
    float: pa.float64(),
    WrittenNumber: pa.float64(),
    datetime.datetime: pa.timestamp("us"),
    datetime.date: pa.date32(),
    datetime.time: pa.time64("us"),
}


class Kind(NamedTuple):
    """What some values of a column need of its type."""

    type: pa.DataType
    is_null: bool = False  # the type is only declared, so any other will do
    needs_integers: bool = False  # a float would round them


def kinds_in(column: Column) -> set[Kind]:
    if isinstance(column, list | tuple):
        return _python_kinds(column)
    if column.null_count == len(column):
        return {Kind(column.type, is_null=True)}
    if pa.types.is_integer(column.type):
        values = column.drop_null().to_numpy()
        largest = max(int(values.max()), -int(values.min()))
        return {Kind(column.type, needs_integers=largest > EXACT_IN_FLOAT)}
    return {Kind(column.type)}


def _python_kinds(values: Any) -> set[Kind]:
    types = set(map(type, values)) - {type(None)}
    kinds = {Kind(PYTHON_TYPES.get(found, pa.string())) for found in types}
    if int in types:
        largest = max(abs(value) for value in values if type(value) is int)
        kinds.add(Kind(pa.int64() if largest < 2**63 else pa.string()))
        kinds.add(Kind(pa.int64(), needs_integers=largest > EXACT_IN_FLOAT))
    if WrittenNumber in types and not all(
        value.fits_float() for value in values if type(value) is WrittenNumber
    ):
        kinds.add(Kind(pa.string()))
    return kinds


def common_type(kinds: set[Kind]) -> pa.DataType:
    """Text, if no other type keeps every value."""
    types = {kind.type for kind in ([kind for kind in kinds if not kind.is_null] or kinds)}
    if not types:
        return pa.string()
    schemas = [pa.schema([("column", found)]) for found in sorted(types, key=str)]
    try:
        common = pa.unify_schemas(schemas, promote_options="permissive").field(0).type
    except pa.ArrowException:
        return pa.string()
    if len(types - {pa.null()}) < 2:
        return common
    if any(kind.needs_integers for kind in kinds):
        # Arrow would make signed integers of unsigned ones, and floats of either.
        is_kept = all(kind.type == common for kind in kinds if kind.needs_integers)
        return common if is_kept else pa.string()
    is_lossy = pa.types.is_floating(common) and any(map(pa.types.is_decimal, types))
    return pa.string() if is_lossy or pa.types.is_binary(common) else common

"""Fields inside JSON objects and Parquet structs, which are named with dots: `review.text`."""

from collections import deque
from collections.abc import Mapping
from itertools import chain, islice
from typing import Any

MAX_NESTED = 500  # fields that are offered as choices; any other can still be named


def with_nested(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The columns, then the fields inside them, the shallowest first."""
    found, waiting = dict(fields), deque(fields.items())
    while waiting and (room := len(fields) + MAX_NESTED - len(found)):
        name, column = waiting.popleft()
        for key in islice(_keys(column), room):
            if (path := f"{name}.{key}") not in found:
                found[path] = _inner(column, key)
                waiting.append((path, found[path]))
    return found


def column_at(fields: Mapping[str, Any], path: str) -> Any | None:
    """The column or nested field of that name, if any record has it. Keys may hold dots too."""
    if path in fields:
        return fields[path]
    for name, column in fields.items():
        if path.startswith(f"{name}."):
            rest = path[len(name) + 1 :]
            keys = [key for key in _keys(column) if f"{rest}.".startswith(f"{key}.")]
            if (found := column_at({key: _inner(column, key) for key in keys}, rest)) is not None:
                return found
    return None


def _keys(column: Any) -> list[str]:
    if isinstance(column, list | tuple):
        return list(dict.fromkeys(chain.from_iterable(v for v in column if isinstance(v, dict))))
    import pyarrow as pa

    return [field.name for field in column.type] if pa.types.is_struct(column.type) else []


def _inner(column: Any, key: str) -> Any:
    if isinstance(column, list | tuple):
        return [value.get(key) if isinstance(value, dict) else None for value in column]
    return column.flatten()[_keys(column).index(key)]  # unlike `field`, it keeps a struct's nulls

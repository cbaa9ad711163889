"""A Parquet file's metadata, carried over to a file with more columns."""

import json
from collections.abc import Sequence
from typing import Any

import pyarrow as pa

# Copies of the schema that their owners trust over the file's own, which would hide the results.
STALE_SCHEMAS = (
    b"org.apache.spark.sql.parquet.row.metadata",
    b"parquet.avro.schema",
    b"avro.schema",
)


def carried_over(
    inputs: Sequence[pa.Schema], output: pa.Schema, names: dict[str, str]
) -> dict[bytes, bytes]:
    """The inputs' metadata; `names` has each input column's name in `output`."""
    metadata: dict[bytes, bytes] = {}
    for schema in reversed(inputs):
        metadata |= schema.metadata or {}
    for key in (*STALE_SCHEMAS, b"pandas"):
        metadata.pop(key, None)
    try:
        if described := [schema for schema in inputs if schema.pandas_metadata]:
            metadata[b"pandas"] = json.dumps(_for_pandas(described, output, names)).encode()
    except (ValueError, LookupError, TypeError, AttributeError):
        pass  # pandas could not have used it either
    return metadata


def _for_pandas(
    inputs: Sequence[pa.Schema], output: pa.Schema, names: dict[str, str]
) -> dict[str, Any]:
    """The index, and the dtype of each column from a file in which it has its final type."""
    columns: dict[str, Any] = {}
    for schema in inputs:
        for column in schema.pandas_metadata["columns"]:
            old = column.get("field_name", column["name"])
            if old not in schema.names:  # a partition, which is now text
                continue
            new = names[old]
            column |= {"field_name": new} | ({"name": new} if new != old else {})
            if schema.field(old).type == output.field(new).type:
                columns.setdefault(new, column)
    first = inputs[0].pandas_metadata
    index = [
        level if isinstance(level, dict) else names[level]
        for level in first["index_columns"]
        if isinstance(level, dict) or names.get(level) in columns
    ]
    # Column labels that were numbers or tuples cannot be restored beside the results' names.
    labels = first.get("column_indexes", [])
    is_text = len(labels) == 1 and labels[0]["numpy_type"] in ("object", "str", "string")
    is_text = is_text and labels[0]["pandas_type"] in ("unicode", "string", "object")
    return first | {
        "columns": list(columns.values()),
        "index_columns": index,
        "column_indexes": labels if is_text else [],
    }

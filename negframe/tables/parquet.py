"""Parquet. Columns stay Arrow arrays, so their types pass through unchanged."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from negframe.errors import NegframeError
from negframe.tables.batch import BATCH_CHARACTERS, BATCH_ROWS, Batch, as_strings, as_values
from negframe.tables.column_types import Kind, common_type
from negframe.tables.parquet_metadata import carried_over
from negframe.tables.source import BLOCK, Source

ROW_GROUP_BYTES = 16_000_000


def read_parquet(source: Source) -> Iterator[Batch]:
    row = 1
    try:
        file = pq.ParquetFile(source.stream, buffer_size=BLOCK, pre_buffer=False)
        schema = file.schema_arrow
        for chunk in file.iter_batches(batch_size=BATCH_ROWS // 4, use_threads=False):
            chunk.validate(full=True)
            step = max(1, len(chunk) * 2 * BATCH_CHARACTERS // max(chunk.nbytes, 1))
            for start in range(0, len(chunk), step):
                part = chunk.slice(start, step)
                fields = dict(zip(part.schema.names, part.columns, strict=True))
                if len(fields) < part.num_columns:
                    raise NegframeError(f"{source.name}: two columns have one name; rename one.")
                places = range(row, row + len(part))
                yield Batch(source.name, places, fields, unit="row", schemas=[schema])
                row += len(part)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise NegframeError(
            f"{source.name}, row {row}: the file is cut short, damaged or not Parquet ({error})"
        ) from error


def write_parquet(batches: Iterable[Batch], file: BinaryIO, kinds: dict[str, set[Kind]]) -> None:
    """`kinds` has what was met in each column, if that may differ from batch to batch."""
    types = {name: common_type(found) for name, found in kinds.items()}
    group: list[pa.RecordBatch] = []
    rest = iter(batches)
    if (first := next(rest, None)) is None:
        return
    schema = _schema(first, types)
    with pq.ParquetWriter(file, schema) as writer:
        for batch in chain([first], rest):
            group.append(_record_batch(batch, schema))
            if sum(part.nbytes for part in group) > ROW_GROUP_BYTES:
                writer.write_table(pa.Table.from_batches(group))
                group = []
        if group:
            writer.write_table(pa.Table.from_batches(group))


def _schema(first: Batch, types: dict[str, pa.DataType]) -> pa.Schema:
    """Columns from Parquet keep their own metadata and, from one file, their `not null`."""
    names = dict(zip(first.fields, first.columns(), strict=False))
    given = {names[field.name]: field for schema in first.schemas for field in schema}
    fields = []
    for name, column in first.columns().items():
        kind = types.get(name, getattr(column, "type", pa.string()))
        field = given.get(name, pa.field("", kind))
        nullable = field.nullable or not first.uniform or len(first.schemas) > 1
        spelt = name.encode("utf-8", "backslashreplace")
        fields.append(pa.field(spelt, kind, nullable, field.metadata))
    return pa.schema(fields, carried_over(first.schemas, pa.schema(fields), names))


def _record_batch(batch: Batch, schema: pa.Schema) -> pa.RecordBatch:
    arrays = []
    for column, field in zip(batch.columns().values(), schema, strict=True):
        try:
            arrays.append(_array(column, field.type))
        except pa.ArrowException as error:
            raise NegframeError(
                f"{batch.source}: {field.name!r} cannot take the type that it has in other "
                f"inputs ({error}); label the inputs one by one, or write .jsonl."
            ) from error
    return pa.record_batch(arrays, schema=schema)


def _array(column: Any, kind: pa.DataType) -> pa.Array:
    is_arrow = isinstance(column, pa.Array)
    if is_arrow and column.type == kind:
        return column
    if (column.null_count if is_arrow else column.count(None)) == len(column):
        return pa.nulls(len(column), kind)
    if kind == pa.string():
        return _text(column)
    if is_arrow:
        return column.cast(kind)
    if pa.types.is_floating(kind):
        column = [None if value is None else float(value) for value in column]
    return pa.array(column, kind)


def _text(column: Any) -> pa.Array:
    cells = [
        None if value is None else text.encode("utf-8", "backslashreplace")
        for value, text in zip(as_values(column), as_strings(column), strict=True)
    ]
    return pa.array(cells, pa.string())

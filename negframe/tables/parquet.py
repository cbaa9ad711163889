"""Parquet. Columns stay Arrow arrays, so their types pass through unchanged."""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from negframe.errors import NegframeError
from negframe.tables.batch import BATCH_CHARACTERS, BATCH_ROWS, Batch, as_strings, as_values
from negframe.tables.source import BLOCK, Source

ROW_GROUP_BYTES = 16_000_000
TYPES = {
    frozenset([bool]): pa.bool_(),
    frozenset([int]): pa.int64(),
    frozenset([float]): pa.float64(),
    frozenset([int, float]): pa.float64(),
    frozenset([datetime.datetime]): pa.timestamp("us"),
    frozenset([datetime.date]): pa.date32(),
    frozenset([datetime.time]): pa.time64("us"),
}


def read_parquet(source: Source) -> Iterator[Batch]:
    row = 1
    try:
        file = pq.ParquetFile(source.stream, buffer_size=BLOCK, pre_buffer=False)
        for chunk in file.iter_batches(batch_size=BATCH_ROWS // 4, use_threads=False):
            chunk.validate(full=True)
            step = max(1, len(chunk) * 2 * BATCH_CHARACTERS // max(chunk.nbytes, 1))
            for start in range(0, len(chunk), step):
                part = chunk.slice(start, step)
                fields = dict(zip(part.schema.names, part.columns, strict=True))
                if len(fields) < part.num_columns:
                    raise NegframeError(f"{source.name}: two columns have one name; rename one.")
                yield Batch(source.name, range(row, row + len(part)), fields, unit="row")
                row += len(part)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise NegframeError(
            f"{source.name}, row {row}: the file is cut short, damaged or not Parquet ({error})"
        ) from error


def write_parquet(batches: Iterable[Batch], file: BinaryIO, kinds: dict[str, set[Any]]) -> None:
    """`kinds` has the types met in each column, if they may differ from batch to batch."""
    with ExitStack() as stack:
        writer = None
        for table in _row_groups(batches, kinds):
            writer = writer or stack.enter_context(pq.ParquetWriter(file, table.schema))
            writer.write_table(table)


def _row_groups(batches: Iterable[Batch], kinds: dict[str, set[Any]]) -> Iterator[pa.Table]:
    group: list[pa.RecordBatch] = []
    for batch in batches:
        columns = batch.columns()
        arrays = {name: _array(column, kinds.get(name)) for name, column in columns.items()}
        group.append(pa.record_batch(list(arrays.values()), _text(list(arrays)).to_pylist()))
        if sum(part.nbytes for part in group) > ROW_GROUP_BYTES:
            yield pa.Table.from_batches(group)
            group = []
    if group:
        yield pa.Table.from_batches(group)


def _array(column: Any, kinds: set[Any] | None) -> pa.Array:
    """A column in the one type that holds all its values, which is text if they are mixed."""
    if kinds is None:
        return column if isinstance(column, pa.Array) else _text(column)
    if len(kinds) == 1 and isinstance(kind := next(iter(kinds)), pa.DataType):
        return column if getattr(column, "type", None) == kind else pa.nulls(len(column), kind)
    kind = TYPES.get(frozenset(kinds))
    return _text(column) if kind is None else pa.array(as_values(column), kind)


def _text(column: Any) -> pa.Array:
    cells = [
        None if value is None else text.encode("utf-8", "backslashreplace")
        for value, text in zip(as_values(column), as_strings(column), strict=True)
    ]
    return pa.array(cells, pa.string())

"""A column of texts in, and a data frame of the same library out."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from negframe.api.columns import as_list, as_texts
from negframe.engine.results import Verdicts
from negframe.extras import require
from negframe.jit import Array
from negframe.tables.arrays import as_encoded, as_mask
from negframe.tables.batch import as_values
from negframe.text.tokens import batches
from negframe.views.details import Columns, Details
from negframe.views.run_columns import as_arrow, as_cells, as_objects

PART = 1 << 24  # characters that are labelled at once, since Arrow's strings hold only 2 GB
TEXT_TYPES = (pa.string(), pa.large_string(), pa.string_view())


def label_column(
    analyze: Callable[[Sequence[str]], Verdicts], column: Any, details: Details, nested: bool
) -> Any:
    # By name, so that asking imports neither library; a subclass counts as its parent.
    libraries = {kind.__module__.partition(".")[0] for kind in type(column).__mro__}
    pandas = None if libraries & {"polars", "pyarrow"} else require("pandas", "pandas")
    shape = (as_objects if pandas else as_arrow) if nested else as_cells
    texts, missing = _texts(column)
    parts = list(batches(texts, PART)) or [texts]
    found = (shape(analyze(part), details) for part in parts)
    labelled = zip(
        found, np.split(missing, np.cumsum([*map(len, parts[:-1])], dtype=int)), strict=True
    )
    if pandas:
        frames = [_pandas_frame(pandas, column, *part, nested) for part in labelled]
        frame = pandas.concat(frames, ignore_index=True)
        return frame.set_axis(column.index) if isinstance(column, pandas.Series) else frame
    table = pa.concat_tables([_table(*part, nested) for part in labelled])
    return require("polars", "polars").from_arrow(table) if "polars" in libraries else table


def _texts(column: Any) -> tuple[Sequence[str], Array]:
    """A column's texts, and which are missing. Those that are UTF-8 already stay so."""
    kind = getattr(column, "dtype", None)
    is_utf8 = str(kind) == "String" or getattr(kind, "storage", "") == "pyarrow"  # Polars; pandas
    if is_utf8 and hasattr(column, "__arrow_c_stream__"):
        column = pa.chunked_array(column)
    if isinstance(column, pa.Array | pa.ChunkedArray) and column.type in TEXT_TYPES:
        strings = column.cast(pa.large_string())
        strings = strings if isinstance(strings, pa.Array) else strings.combine_chunks()
        return as_encoded(strings.fill_null("")), as_mask(strings.is_null())
    values = as_list(column)
    return as_texts(values), np.array([not isinstance(value, str) for value in values], bool)


def _is_numbers(cells: Any) -> bool:
    return isinstance(cells, pa.DoubleArray)


def _table(columns: Columns, missing: Array, nested: bool) -> pa.Table:
    if not nested:
        columns = {
            name: cells if _is_numbers(cells) else pa.array(cells, pa.string())
            for name, cells in columns.items()
        }
    table = pa.table(columns)
    return table.take(pa.array(np.arange(len(missing)), mask=missing)) if missing.any() else table


def _pandas_frame(pandas: Any, column: Any, columns: Columns, missing: Array, nested: bool) -> Any:
    # Python strings may hold half a surrogate pair, which pandas' `str` refuses.
    text = str if isinstance(column, pandas.Series) and column.dtype != object else object
    # Nested values are Python lists: pandas cannot read back a Parquet file of Arrow-typed ones.
    types = dict.fromkeys(columns, object if nested else text) | {"polarity": str, "score": float}
    series = {
        name: cells.to_pandas()
        if _is_numbers(cells)
        else pandas.Series(as_values(cells), dtype=types[name])
        for name, cells in columns.items()
    }
    if missing.any():
        series = {name: cells.mask(missing, None) for name, cells in series.items()}
    return pandas.DataFrame(series, copy=False)

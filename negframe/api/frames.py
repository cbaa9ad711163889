"""A column of texts in, and a data frame of the same library out."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa

from negframe.api.columns import as_list, as_texts
from negframe.engine.pipeline import Pipeline
from negframe.extras import require
from negframe.jit import Array
from negframe.tables.batch import as_values
from negframe.views.run_columns import Columns, as_arrow, as_cells, as_objects


def label_column(
    pipeline: Pipeline, column: Iterable[Any], marked: bool, evidence: bool, nested: bool, jobs: int
) -> Any:
    # By name, so that asking imports neither library; a subclass counts as its parent.
    libraries = {kind.__module__.partition(".")[0] for kind in type(column).__mro__}
    pandas = None if libraries & {"polars", "pyarrow"} else require("pandas", "pandas")
    values = as_list(column)
    results = pipeline.analyze(as_texts(values), jobs)
    missing = np.array([not isinstance(value, str) for value in values], bool)
    if pandas:
        columns = (as_objects if nested else as_cells)(results, marked, evidence)
        return _pandas_frame(pandas, column, columns, missing, nested)
    table = _table((as_arrow if nested else as_cells)(results, marked, evidence), missing, nested)
    return require("polars", "polars").from_arrow(table) if "polars" in libraries else table


def _table(columns: Columns, missing: Array, nested: bool) -> pa.Table:
    if not nested:
        types = dict.fromkeys(columns, pa.string()) | {"score": pa.float64()}
        columns = {name: pa.array(cells, types[name]) for name, cells in columns.items()}
    table = pa.table(columns)
    return table.take(pa.array(np.arange(len(missing)), mask=missing)) if missing.any() else table


def _pandas_frame(pandas: Any, column: Any, columns: Columns, missing: Array, nested: bool) -> Any:
    is_series = isinstance(column, pandas.Series)
    # Python strings may hold half a surrogate pair, which pandas' `str` refuses.
    text = str if is_series and column.dtype != object else object
    # Nested values are Python lists: pandas cannot read back a Parquet file of Arrow-typed ones.
    types = dict.fromkeys(columns, object if nested else text) | {"polarity": str, "score": float}
    series = {
        name: pandas.Series(as_values(cells), dtype=types[name]) for name, cells in columns.items()
    }
    if missing.any():
        series = {name: cells.mask(missing, None) for name, cells in series.items()}
    frame = pandas.DataFrame(series, copy=False)
    if is_series:
        frame.index = column.index
    return frame

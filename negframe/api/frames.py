"""A column of texts in, and a data frame of the same library out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from negframe.api.columns import as_list, as_texts
from negframe.engine.results import Verdicts
from negframe.extras import require
from negframe.jit import Array
from negframe.tables.batch import as_values
from negframe.views.details import Columns, Details
from negframe.views.run_columns import as_arrow, as_cells, as_objects


def label_column(
    analyze: Callable[[Sequence[str]], Verdicts],
    column: Iterable[Any],
    details: Details,
    nested: bool,
) -> Any:
    # By name, so that asking imports neither library; a subclass counts as its parent.
    libraries = {kind.__module__.partition(".")[0] for kind in type(column).__mro__}
    pandas = None if libraries & {"polars", "pyarrow"} else require("pandas", "pandas")
    values = as_list(column)
    results = analyze(as_texts(values))
    missing = np.array([not isinstance(value, str) for value in values], bool)
    if pandas:
        columns = (as_objects if nested else as_cells)(results, details)
        return _pandas_frame(pandas, column, columns, missing, nested)
    table = _table((as_arrow if nested else as_cells)(results, details), missing, nested)
    return require("polars", "polars").from_arrow(table) if "polars" in libraries else table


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
    is_series = isinstance(column, pandas.Series)
    # Python strings may hold half a surrogate pair, which pandas' `str` refuses.
    text = str if is_series and column.dtype != object else object
    # Nested values are Python lists: pandas cannot read back a Parquet file of Arrow-typed ones.
    types = dict.fromkeys(columns, object if nested else text) | {"polarity": str, "score": float}
    types |= {name: float for name, cells in columns.items() if _is_numbers(cells)}
    series = {
        name: pandas.Series(as_values(cells), dtype=types[name]) for name, cells in columns.items()
    }
    if missing.any():
        series = {name: cells.mask(missing, None) for name, cells in series.items()}
    frame = pandas.DataFrame(series, copy=False)
    if is_series:
        frame.index = column.index
    return frame

"""Arrow arrays made from buffers, and their buffers seen from NumPy.

`pyarrow.array`, `pyarrow.scalar` and `to_numpy` would do, but they import pandas where it is
installed, which takes as long as labelling 20 MB.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from negframe.text.encoded import Encoded


def from_utf8(data: Any, offsets: NDArray[Any]) -> pa.StringArray:
    """The strings `data[offsets[i]:offsets[i + 1]]`."""
    edges = pa.py_buffer(offsets.astype(np.int32))
    return pa.StringArray.from_buffers(len(offsets) - 1, edges, pa.py_buffer(data))


def from_strings(strings: Sequence[str]) -> pa.StringArray:
    """Half a surrogate pair, which UTF-8 cannot hold, is written as its escape."""
    cells: Sequence[Any] = strings
    if (whole := "".join(strings)).isascii():
        data = whole.encode()
    else:
        cells = [string.encode("utf-8", "backslashreplace") for string in strings]
        data = b"".join(cells)
    return from_utf8(data, offsets_of(np.fromiter(map(len, cells), np.int64, len(cells))))


def from_numbers(numbers: NDArray[Any], is_null: NDArray[np.bool_] | None = None) -> pa.Array:
    """By default, NaN becomes null."""
    is_valid = numbers == numbers if is_null is None else ~is_null
    buffers = np.packbits(is_valid, bitorder="little"), np.ascontiguousarray(numbers)
    kind = pa.from_numpy_dtype(numbers.dtype)
    return pa.Array.from_buffers(kind, len(numbers), list(map(pa.py_buffer, buffers)))


def taken(column: Any, rows: list[int]) -> Any:
    """Of an Arrow array or a Python sequence."""
    if not isinstance(column, pa.Array):
        return list(map(column.__getitem__, rows))
    try:
        return column.take(from_numbers(np.array(rows, np.int64)))
    except pa.ArrowNotImplementedError:  # for string views, also inside other types
        return pa.concat_arrays([column[:0], *(column[row : row + 1] for row in rows)])


def compacted(column: Any) -> Any:
    """A slice of an Arrow array holds the whole array's buffers, and pickles them too."""
    return pa.concat_arrays([column]) if isinstance(column, pa.Array) else column


def literal(string: str) -> pa.Scalar:
    return from_strings([string])[0]


def offsets_of(lengths: NDArray[Any]) -> NDArray[Any]:
    """Where each of consecutive runs starts, and where the last ends."""
    return np.concatenate([[0], np.cumsum(lengths)])


def utf8_of(strings: pa.StringArray) -> tuple[memoryview, NDArray[Any]]:
    """The reverse of `from_utf8`, with no copy of the text."""
    _, edges, data = strings.buffers()
    width = 8 if strings.type == pa.large_string() else 4
    offsets = np.frombuffer(edges, f"i{width}", len(strings) + 1, width * strings.offset)
    return memoryview(data or b"").cast("B")[offsets[0] : offsets[-1]], offsets - offsets[0]


def as_encoded(strings: pa.StringArray) -> Encoded:
    data, offsets = utf8_of(strings)
    lengths = np.frombuffer(pc.utf8_length(strings).buffers()[1], offsets.dtype, len(strings))
    return Encoded(data, offsets, offsets_of(lengths))


def has_values(column: pa.Array) -> bool:
    """Whether a column holds more than nulls and empty strings."""
    is_filled = column.null_count < len(column)
    return is_filled and (column.type != pa.string() or bool(utf8_of(column)[0]))


def as_mask(flags: pa.BooleanArray) -> NDArray[np.bool_]:
    bits = np.unpackbits(np.frombuffer(flags.buffers()[1], np.uint8), bitorder="little")
    return bits[flags.offset : flags.offset + len(flags)].view(bool)

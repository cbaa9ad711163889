"""Files that hold JSON, arrays and bytes, and never code: a zip of two JSON files and parts."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from negframe.errors import NegframeError
from negframe.files import atomic_write, unpacked_size
from negframe.version import __version__

MAX_UNPACKED = 2_000_000_000
_HEADER, _CONTENTS = "header.json", "contents.json"
_LIBRARIES = ("numpy", "scipy", "scikit-learn", "pystemmer")


class _NotFinite(ValueError):
    """A number that would make every result that it touches meaningless."""


def _finite(value: Any) -> Any:
    if np.asarray(value).dtype.kind in "fc" and not np.isfinite(value).all():
        raise _NotFinite
    return value


def _finite_number(text: str) -> float:
    return _finite(float(text))


def write_archive(path: Path, kind: str, file_format: int, contents: dict[str, Any]) -> None:
    parts: dict[str, bytes] = {}

    def stored(value: Any) -> Any:
        if isinstance(value, csr_array):
            return {"$sparse": [value.data, value.indices, value.indptr], "shape": value.shape}
        if isinstance(value, np.generic):
            return value.item()
        if isinstance(value, bytes):
            parts[name := f"{len(parts)}.bin"] = value
            return {"$bytes": name}
        if isinstance(value, np.ndarray) and value.dtype != object:
            np.save(buffer := io.BytesIO(), _finite(value), allow_pickle=False)
            parts[name := f"{len(parts)}.npy"] = buffer.getvalue()
            return {"$array": name}
        raise NegframeError(f"a {kind} holds only JSON and arrays, not {type(value).__name__}.")

    versions = {"negframe": __version__} | {name: version(name) for name in _LIBRARIES}
    header = {"kind": kind, "format": file_format, "versions": versions}
    documents = {_HEADER: json.dumps(header)}
    try:
        documents[_CONTENTS] = json.dumps(contents, default=stored, allow_nan=False)
    except NegframeError:
        raise
    except ValueError as error:
        raise NegframeError(f"cannot save a {kind} with a NaN or infinite weight.") from error
    with atomic_write(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, data in (documents | parts).items():
            # A fixed date, so that the same training gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)


def _restored(archive: zipfile.ZipFile, value: dict[str, Any]) -> Any:
    if "$bytes" in value:
        return archive.read(value["$bytes"])
    if "$array" in value:
        return _finite(np.load(io.BytesIO(archive.read(value["$array"])), allow_pickle=False))
    if "$sparse" in value:
        matrix = csr_array(tuple(value["$sparse"]), shape=tuple(value["shape"]))
        matrix.check_format(full_check=True)  # SciPy trusts indices from here on
        if (matrix.indptr[1:] < matrix.indptr[:-1]).any():  # it skips this if the last is 0 or less
            raise ValueError("the rows of a matrix are out of order")
        return matrix
    return value


def _check_header(header: dict[str, Any], path: Path, kind: str, file_format: int) -> None:
    if header["kind"] != kind:
        raise NegframeError(f"{path} is a {header['kind']}, not a {kind}.")
    if header["format"] > file_format:
        raise NegframeError(
            f"{path} has format {header['format']}, which is newer than this negframe's "
            f"{file_format}; upgrade negframe."
        )


@contextmanager
def read_archive(path: Path, kind: str, file_format: int) -> Iterator[dict[str, Any]]:
    """A file's contents. If the block cannot make sense of them, the file is called damaged."""
    try:
        with zipfile.ZipFile(path) as archive:
            if unpacked_size(archive) > MAX_UNPACKED:
                raise NegframeError(f"{path} unpacks to more than {MAX_UNPACKED:,} bytes.")
            # The header first, since a newer format may store its contents in another way.
            _check_header(json.loads(archive.read(_HEADER)), path, kind, file_format)
            contents = json.loads(
                archive.read(_CONTENTS), object_hook=partial(_restored, archive),
                parse_float=_finite_number, parse_constant=_finite_number,
            )  # fmt: skip
        yield contents
    except NegframeError:
        raise
    except _NotFinite as error:
        raise NegframeError(
            f"{path} is damaged: it holds a NaN or infinite weight; make it again."
        ) from error
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise NegframeError(f"cannot read {path}: {error.strerror}.") from error
    except (
        zipfile.BadZipFile, zlib.error, OSError, EOFError, LookupError, ValueError, TypeError,
        AttributeError, ArithmeticError, RuntimeError, MemoryError,
    ) as error:  # fmt: skip
        raise NegframeError(
            f"{path} is damaged, or is no {kind} of negframe; make it again."
        ) from error

"""Compiled packs and other arrays, kept in the user's cache folder for the runs after the first."""

import logging
import os
import unicodedata
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs

from negframe.collection import without_collection
from negframe.errors import NegframeError
from negframe.files import atomic_write
from negframe.jit import Array
from negframe.packs.loader import Pack
from negframe.patterns.compiled import Compiled, compile_pack
from negframe.settings import FaultLog, Faults
from negframe.version import source_digest

KEPT_BYTES = 1_000_000_000
SLOW_BYTES = 20_000  # a smaller lexicon compiles before anyone wonders
_KINDS = ("pack-*.npz", "check-*.json", "identifier-*.npz")


def cache_folder() -> Path:
    return Path(os.environ.get("NEGFRAME_CACHE") or platformdirs.user_cache_path("negframe"))


def read_arrays(file: Path, names: Iterable[str]) -> dict[str, Array] | None:
    """None if anything is wrong with the file, since making it anew mends that."""
    arrays = {}
    with suppress(Exception), zipfile.ZipFile(file) as archive:
        for name in names:
            with archive.open(f"{name}.npy") as part:
                arrays[name] = np.lib.format.read_array(part)
                # Kernels trust these arrays, and the checksum is tested only at the part's end.
                if part.read(1):
                    raise zipfile.BadZipFile(name)
        with suppress(OSError):
            file.touch()
        return arrays
    return None


def _store(file: Path, arrays: Mapping[str, Any]) -> None:
    """Add a file, and drop those that have gone unused the longest."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(file) as out:
        np.savez(out, **arrays)
    size = 0
    for old in sorted(
        [old for kind in _KINDS for old in file.parent.glob(kind)],
        key=os.path.getmtime,
        reverse=True,
    ):
        size += old.stat().st_size
        if size > KEPT_BYTES and old != file:
            old.unlink()


def keep_arrays(file: Path, arrays: Mapping[str, Array]) -> None:
    with suppress(OSError, NegframeError):  # the cache only saves time
        _store(file, arrays)


def compile_once(pack: Pack, faults: list[str]) -> Compiled:
    """As much of a pack as compiles; what is wrong with it goes into `faults`."""
    compiler = source_digest("text/*.py", "patterns/*.py", "packs/*.py", "settings.py")
    file = cache_folder() / f"pack-{pack.digest[:32]}-{compiler}-{unicodedata.unidata_version}.npz"
    if (kept := read_arrays(file, Compiled._fields)) is not None:
        return Compiled(**kept)
    if sum(len(sheet.data) for sheet in pack.lexicons) > SLOW_BYTES:
        message = "Compiling the %s pack; later runs start faster."
        logging.getLogger("negframe").info(message, pack.code)
    with without_collection():
        arrays = compile_pack(pack, faults)
    if not faults:
        keep_arrays(file, arrays._asdict())
    return arrays


def compiled(pack: Pack) -> Compiled:
    faults = FaultLog()
    arrays = compile_once(pack, faults)
    if faults:
        raise Faults(faults)
    return arrays

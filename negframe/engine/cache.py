"""Compiled packs, kept in the user's cache folder so that only the first run expands a lexicon."""

import gc
import logging
import os
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import platformdirs

from negframe.errors import NegframeError
from negframe.files import atomic_write
from negframe.packs.loader import Pack
from negframe.patterns.compiled import Compiled, compile_pack
from negframe.settings import FaultLog, Faults
from negframe.version import source_digest

KEPT_BYTES = 1_000_000_000
SLOW_BYTES = 20_000  # a smaller lexicon compiles before anyone wonders


def cache_folder() -> Path:
    return Path(os.environ.get("NEGFRAME_CACHE") or platformdirs.user_cache_path("negframe"))


def _read(file: Path) -> Compiled:
    arrays = []
    with zipfile.ZipFile(file) as archive:
        for name in Compiled._fields:
            with archive.open(f"{name}.npy") as part:
                arrays.append(np.lib.format.read_array(part))
                # Kernels trust these arrays, and the checksum is tested only at the part's end.
                if part.read(1):
                    raise zipfile.BadZipFile(name)
    with suppress(OSError):
        file.touch()
    return Compiled(*arrays)


def _store(file: Path, arrays: Compiled) -> None:
    """Add a file, and drop those that have gone unused the longest."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(file) as out:
        np.savez(out, **arrays._asdict())
    size = 0
    for old in sorted(
        [*file.parent.glob("pack-*.npz"), *file.parent.glob("check-*.json")],
        key=os.path.getmtime,
        reverse=True,
    ):
        size += old.stat().st_size
        if size > KEPT_BYTES and old != file:
            old.unlink()


@contextmanager
def _without_collection() -> Iterator[None]:
    """Compiling makes many objects and no cycles, so looking for those only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def compile_once(pack: Pack, faults: list[str]) -> Compiled:
    """As much of a pack as compiles; what is wrong with it goes into `faults`."""
    compiler = source_digest("text/*.py", "patterns/*.py", "packs/*.py", "settings.py")
    file = cache_folder() / f"pack-{pack.digest[:32]}-{compiler}-{unicodedata.unidata_version}.npz"
    with suppress(Exception):  # whatever is wrong with the file, compiling mends it
        return _read(file)
    if sum(len(sheet.data) for sheet in pack.lexicons) > SLOW_BYTES:
        message = "Compiling the %s pack; later runs start faster."
        logging.getLogger("negframe").info(message, pack.code)
    with _without_collection():
        arrays = compile_pack(pack, faults)
    if not faults:
        with suppress(OSError, NegframeError):  # the cache only saves time
            _store(file, arrays)
    return arrays


def compiled(pack: Pack) -> Compiled:
    faults = FaultLog()
    arrays = compile_once(pack, faults)
    if faults:
        raise Faults(faults)
    return arrays

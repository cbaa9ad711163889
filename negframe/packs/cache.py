"""Compiled packs, kept in the user's cache folder so that only the first run expands a lexicon."""

import hashlib
import logging
import os
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

from negframe.errors import NegframeError
from negframe.files import atomic_write
from negframe.packs.compiled import Compiled, compile_pack
from negframe.packs.loader import Pack
from negframe.settings import Faults

KEPT_FILES = 24


@cache
def _compiler_digest() -> str:
    """Changes with the code that decides what the arrays mean."""
    engine = Path(__file__).parents[1]
    sources = sorted(
        f for part in ("text", "patterns", "packs") for f in engine.glob(f"{part}/*.py")
    )
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()


def compiled(pack: Pack) -> Compiled:
    folder = Path(os.environ.get("NEGFRAME_CACHE") or platformdirs.user_cache_path("negframe"))
    file = folder / f"pack-{pack.digest[:32]}-{_compiler_digest()[:12]}.npz"
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), np.load(file) as stored:
        return Compiled(**stored)
    logging.getLogger("negframe").info("Compiling the %s pack; later runs start faster.", pack.code)
    faults: list[str] = []
    arrays = compile_pack(pack, faults)
    if faults:
        raise Faults(faults)
    with suppress(OSError, NegframeError):  # the cache only saves time
        folder.mkdir(parents=True, exist_ok=True)
        with atomic_write(file) as out:
            np.savez(out, **arrays._asdict())
        for old in sorted(folder.glob("pack-*.npz"), key=os.path.getmtime)[:-KEPT_FILES]:
            old.unlink()
    return arrays

"""Kernels' machine code on disk.

Numba notices changes only in a kernel's own file, trusts whatever it finds, and ignores a folder
that it cannot write to. Here a file's name carries a digest of all that its code was made from, a
file that does not load is made anew, and a read-only folder is read.
"""

import hashlib
import pickle
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core import types
from numba.core.caching import IndexDataCacheFile, NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from negframe.version import source_digest

KEPT_SECONDS = 30 * 24 * 3600  # since a file's last use
_SETUP = source_digest("jit/*.py")


def _code_parts(code: CodeType, scope: dict[str, Any], seen: set[Any]) -> Iterator[Any]:
    yield code.co_code, code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_parts(constant, scope, seen)
        else:
            yield constant
    for value in (scope[name] for name in code.co_names if name in scope):
        # Of a module, it can use only the names that it mentions, as in `kinds.WORD`.
        members = vars(value) if isinstance(value, ModuleType) else {}
        for used in (value, *(members[name] for name in code.co_names if name in members)):
            yield from _ingredients(used, seen)


def _function_parts(function: Any, seen: set[Any]) -> Iterator[Any]:
    yield from _code_parts(function.__code__, function.__globals__, seen)
    for cell in function.__closure__ or ():
        yield from _ingredients(cell.cell_contents, seen)


def _ingredients(value: Any, seen: set[Any]) -> Iterator[Any]:
    """The code and constants that Numba reaches from `value`, whichever files they stand in."""
    if isinstance(function := getattr(value, "py_func", None), FunctionType):
        yield function.__qualname__, value.targetoptions.get("forceinline"), function.__defaults__
        if function not in seen:
            seen.add(function)
            yield from _function_parts(function, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif isinstance(value, type | ModuleType) or callable(value):
        yield getattr(value, "__name__", None), getattr(value, "_fields", None)
    elif isinstance(value, int | float | str | bytes | tuple | np.generic | np.dtype):
        yield value


def _layout(argument: Any) -> Any:
    """An argument's type, with the names of a tuple's fields, which Numba's own name omits."""
    if isinstance(argument, types.NamedTuple | types.NamedUniTuple):
        return argument.instance_class, argument.fields, [*map(_layout, argument.types)]
    return str(argument)


def _digest(*parts: Any) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def _folders(source: Path) -> list[Path]:
    """Where the code of a file's kernels may be. It is written to the first that takes it."""
    own = f"{source.parent.name}-{_digest(str(source.parent))}"
    chosen = numba.config.CACHE_DIR  # type: ignore[attr-defined]
    first = Path(chosen, own) if chosen else source.parent / "__pycache__"
    return [first, platformdirs.user_cache_path("negframe") / "engine" / own]


def _files(folder: Path, name: str) -> IndexDataCacheFile:
    return IndexDataCacheFile(str(folder), name, source_stamp=None)


class KernelCache(NullCache):
    """Stands in for a dispatcher's own cache. Files are `KERNEL-CODE-MACHINE-TYPES.kernel.*`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        module = function.__module__.rpartition(".")[2]
        self._function, self._folders = function, _folders(Path(function.__code__.co_filename))
        self._kernel = f"{module}.{function.__name__}.{sys.implementation.cache_tag}"

    @cached_property
    def _current(self) -> str:
        """How the names of this kernel's files start, as its code now stands."""
        return f"{self._kernel}-{_digest(_SETUP, *_function_parts(self._function, set()))}"

    def _for_machine(self, context: Any) -> str:
        checked = numba.config.BOUNDSCHECK  # type: ignore[attr-defined]
        machine = context.codegen().magic_tuple()
        return f"{self._current}-{_digest(numba.__version__, machine, checked)}"

    def _name_for(self, arguments: Any, context: Any) -> str:
        return f"{self._for_machine(context)}-{_digest(*map(_layout, arguments))}.kernel"

    def has_code(self, dispatcher: Any) -> bool:
        pattern = f"{self._for_machine(dispatcher.targetctx)}-*"
        for folder in self._folders:
            with suppress(OSError):
                if any(folder.glob(pattern)):
                    return True
        return False

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Numba would first import its whole compiler, and SciPy with it; loading needs neither.
        name = self._name_for(sig, target_context)
        for folder in self._folders:
            with suppress(Exception):  # whatever is wrong with the files, compiling mends it
                checksum, data = _files(folder, name).load(name)
                if zlib.crc32(data) == checksum:
                    with suppress(OSError):
                        for file in folder.glob(f"{name}.*"):
                            file.touch()
                    return CompileResult._rebuild(target_context, *pickle.loads(data))
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        if data.library.has_dynamic_globals:  # addresses that hold only in this process
            return
        name, stored = self._name_for(sig, data.target_context), dumps(data._reduce())
        for folder in self._folders:
            with suppress(OSError):  # the cache only saves time
                folder.mkdir(parents=True, exist_ok=True)
                self._drop_stale_files(folder)
                files = _files(folder, name)
                files.flush()  # saving reads the index, which may be the damaged file
                files.save(name, (zlib.crc32(stored), stored))
                return

    def _drop_stale_files(self, folder: Path) -> None:
        """Drop this kernel's earlier code, and whatever has long gone unused."""
        for file in folder.glob("*.kernel.*"):
            is_own = file.name.startswith(f"{self._kernel}-")
            is_outdated = is_own and not file.name.startswith(self._current)
            with suppress(OSError):
                if is_outdated or time.time() - file.stat().st_mtime > KEPT_SECONDS:
                    file.unlink()

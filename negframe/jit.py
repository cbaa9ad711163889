"""How kernels are compiled.

Kernels never allocate: their callers pass every array. That lets Numba leave out reference
counting (`_nrt=False`), whose atomic operations would cost more than the work on a token.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils, event
from numba.extending import intrinsic
from numpy.typing import NDArray

from negframe.version import source_digest

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "no_cfunc_wrapper": True,
    "_nrt": False,
    "error_model": "numpy",
}


class _CompileNotice(event.Listener):
    """Explains the wait, once, when no machine code is on disk yet."""

    said = False

    def on_start(self, started: event.Event) -> None:
        if not self.said and started.data["dispatcher"].__module__.startswith("negframe."):
            self.said = True
            logging.getLogger("negframe").info("Compiling the engine; later runs start faster.")

    def on_end(self, ended: event.Event) -> None:
        pass


event.register("numba:compile", _CompileNotice())


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep the machine code on disk."""
    # Numba notices changes only in a kernel's own file, so its name carries those of the others.
    shared = source_digest("jit.py", "text/*.py", "patterns/matcher.py", "scopes/negations.py")
    function.__qualname__ += f"_{shared}"
    compiled = numba.njit(**_OPTIONS)(function)
    # With no writable folder at all, each process compiles for itself.
    with suppress(RuntimeError, AttributeError):
        compiled.enable_caching()
    return cast(Function, compiled)


def _inner(function: Function, **options: Any) -> Function:
    options.update(_OPTIONS, no_cpython_wrapper=True)
    return cast(Function, numba.njit(**options)(function))


def step(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return _inner(function)


def inline(function: Function) -> Function:
    """Compile a function that kernels call for most tokens, into its callers."""
    return _inner(function, forceinline=True)


@inline
def wide(number: Any) -> Any:
    """A number as int64. Numba compiles a function anew for each width that it is called with."""
    return numba.int64(number)


@inline
def at(index: int) -> Any:
    """An index known not to be negative, which saves Numba's test for counting from the end."""
    return numba.uint64(index)


def _prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(function, [address, *map(cgutils.int32_t, (0, 3, 1))])  # read, keep, data
        return context.get_dummy_value()

    return numba.void(array, numba.intp), generate


# Asks the processor to fetch an item of a one-dimensional array, and does not wait for it.
prefetch = cast(Callable[[Array, int], None], intrinsic(_prefetch))

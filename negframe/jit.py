"""How kernels are compiled, and how they run as plain Python under `NUMBA_DISABLE_JIT=1`.

Kernels never allocate: their callers pass every array. That lets Numba leave out reference
counting (`_nrt=False`), whose atomic operations would cost more than the work on a token.

Compiled code reckons in 64 bits, NumPy's scalars keep their own width, and Python's integers never
overflow. For both modes to give the same results:

- A one-dimensional array of integers reaches an uncompiled kernel as a `memoryview`, also inside a
  tuple, so its items are Python's integers. Only index it, slice it, loop over it and take its
  `len`. Store in it only what fits its type.
- Put any other integer, such as a record's field, through `wide` before it is shifted, multiplied,
  counted on, or combined with a value that its own type cannot hold. Do the same to a comparison
  of such fields that is used as a number.
- Put a float32 through `real` before it meets anything but another float32. (Compiled, `float`
  does not widen it.)
- Put a result that is meant to overflow, such as a hash, through `wrap`. Shift by less than 64.
- Never divide by zero or read past an array's end, even if the result is not used.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, event, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from negframe.jit_cache import KernelCache

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

UNCOMPILED = bool(numba.config.DISABLE_JIT)  # type: ignore[attr-defined]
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


def _with_plain_integers(value: Any) -> Any:
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(_with_plain_integers, value))
    if isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype.kind in "iu":
        return value.data
    return int(value) if isinstance(value, np.integer) else value


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep the machine code on disk."""
    if UNCOMPILED:
        return cast(Function, wraps(function)(lambda *args: function(*_with_plain_integers(args))))
    compiled: Any = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError):  # with no writable folder, each process compiles for itself
        compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def steady_kernel(function: Function) -> Function:
    """A kernel whose one caller always passes the same types, in contiguous arrays.

    Only its first call works those types out, which takes longer than labelling a sentence.
    """
    checked: Any = kernel(function)
    if UNCOMPILED or numba.config.BOUNDSCHECK:  # type: ignore[attr-defined]
        return cast(Function, checked)
    machine_code = None

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal machine_code
        machine_code = machine_code or checked.compile(tuple(map(numba.typeof, arguments)))
        return machine_code(*arguments)

    return cast(Function, call)


def _general(argument: Any) -> Any:
    return types.int64 if isinstance(argument, types.Integer) else types.unliteral(argument)


def _inner(function: Function, **options: Any) -> Function:
    if UNCOMPILED:
        return function
    options.update(_OPTIONS, no_cpython_wrapper=True)
    compiled: Any = numba.njit(**options)(function)
    # Numba would compile it anew for each constant, and each width of integer, that it is given.
    template = compiled.get_call_template
    compiled.get_call_template = lambda args, named: template(tuple(map(_general, args)), named)
    return cast(Function, compiled)


def step(function: Function) -> Function:
    """Compile a function that only kernels call. Its integer arguments are int64."""
    return _inner(function)


def inline(function: Function) -> Function:
    """The same for a function that kernels call for most tokens: it is copied into its callers."""
    return _inner(function, forceinline=True)


def _uncompiled_as(plain: Callable[..., Any]) -> Callable[[Function], Function]:
    def choose(compiled: Function) -> Function:
        return cast(Function, plain) if UNCOMPILED else compiled

    return choose


@_uncompiled_as(int)
@inline
def wide(number: Any) -> Any:
    """An integer or a truth value as int64."""
    return numba.int64(number)


@_uncompiled_as(float)
@inline
def real(number: Any) -> Any:
    """A number as float64."""
    return numba.float64(number)


@_uncompiled_as(lambda number: (number + 2**63) % 2**64 - 2**63)
@inline
def wrap(number: int) -> int:
    """What is left of a result in a signed 64-bit integer."""
    return number


@_uncompiled_as(int)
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
prefetch = cast(
    Callable[[Array, int], None], (lambda *_: None) if UNCOMPILED else intrinsic(_prefetch)
)

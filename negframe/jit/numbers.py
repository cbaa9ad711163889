"""The few operations that differ between compiled code and Python."""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray

from negframe.jit.kernels import Function, inline
from negframe.jit.plain import register

Array = NDArray[Any]


def _in_python(plain: Callable[..., Any]) -> Callable[[Function], Function]:
    def replace(compiled: Function) -> Function:
        register(compiled, plain)
        return compiled

    return replace


@_in_python(int)
@inline
def wide(number: Any) -> Any:
    """An integer or a truth value as int64."""
    return numba.int64(number)


@_in_python(float)
@inline
def real(number: Any) -> Any:
    """A number as float64."""
    return numba.float64(number)


@_in_python(lambda number: (number + 2**63) % 2**64 - 2**63)
@inline
def wrap(number: int) -> int:
    """What is left of a result in a signed 64-bit integer."""
    return number


@_in_python(int)
@inline
def at(index: int) -> Any:
    """An index known not to be negative, which saves Numba's test for counting from the end."""
    return numba.uint64(index)


@_in_python(lambda bits: (int(bits) & -int(bits)).bit_length() - 1)
@inline
def lowest_bit(bits: int) -> int:
    """The index of the lowest bit that is set. One must be."""
    return trailing_zeros(bits)  # type: ignore[call-arg]


@_in_python(lambda data, start: int.from_bytes(data[start : start + 8], "little", signed=True))
@inline
def eight_bytes(data: Array, start: int) -> int:
    """Eight bytes of an array as one integer, the first lowest. It compiles to one read."""
    eight = 0
    for offset in range(8):
        eight |= wide(data[at(start + offset)]) << 8 * offset
    return eight


def _either(typing_context: Any, condition: Any, chosen: Any, other: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        choice = builder.select(*arguments)
        choice.set_metadata("unpredictable", builder.module.add_metadata([]))
        return choice

    return numba.int64(numba.boolean, numba.int64, numba.int64), generate


# One of two integers, with no branch: for a condition that the processor could not guess.
either = cast(
    Callable[[Any, Any, Any], int],
    _in_python(lambda condition, chosen, other: int(chosen if condition else other))(
        intrinsic(_either)
    ),
)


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
prefetch = cast(Callable[[Array, int], None], _in_python(lambda *_: None)(intrinsic(_prefetch)))


@_in_python(lambda *_: None)
@inline
def preload(table: Array, reads: int) -> None:
    """Fetch a table that is about to be read so many times, if that is quicker than the reads.

    Memory hands over lines in order several times as fast as at random.
    """
    per_line = max(64 // table.itemsize, 1)
    if reads * per_line > len(table):
        for index in range(0, len(table), per_line):
            prefetch(table, index)

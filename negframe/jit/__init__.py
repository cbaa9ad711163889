"""Kernels: functions that run as plain Python on a small job, and compiled on a large one.

Kernels never allocate: their callers pass every array. That lets Numba leave out reference
counting, whose atomic operations would cost more than the work on a token.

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

from negframe.jit.kernels import expect_work, inline, kernel, steady_kernel, step
from negframe.jit.numbers import (
    Array,
    at,
    eight_bytes,
    either,
    lowest_bit,
    prefetch,
    preload,
    real,
    wide,
    wrap,
)
from negframe.jit.plain import as_python

__all__ = ["Array", "as_python", "at", "eight_bytes", "either", "expect_work", "inline", "kernel"]
__all__ += ["lowest_bit", "prefetch", "preload", "real", "steady_kernel", "step", "wide", "wrap"]

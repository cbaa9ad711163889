"""When a kernel is compiled: once the work seen so far would have repaid it."""

import logging
import time
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from negframe.errors import PROGRESS
from negframe.jit.cache import KernelCache
from negframe.jit.compiler import compiled_kernel, compiled_step
from negframe.jit.plain import as_python, register, with_plain_integers

Function = TypeVar("Function", bound=Callable[..., Any])

NEVER_COMPILED = bool(numba.config.DISABLE_JIT)  # type: ignore[attr-defined]
# Compiling takes several times as long, but only once, and a job may be run again and again.
PATIENCE = 2.0  # seconds
SECONDS_PER_CHARACTER = 2e-5  # for the whole engine, as plain Python


class _Work:
    """What this process has run as plain Python."""

    seconds = 0.0
    is_large = False


def expect_work(characters: float) -> None:
    """Announce a batch of text. Once Python would take too long, kernels are compiled."""
    if _Work.seconds + characters * SECONDS_PER_CHARACTER > PATIENCE:
        _Work.is_large = True


class _Progress(event.Listener):
    """Explains the wait, and then counts the functions for whoever shows progress."""

    def __init__(self) -> None:
        self._done = self._depth = 0

    def on_start(self, started: event.Event) -> None:
        if started.data["dispatcher"].__module__.startswith("negframe."):
            self._done, self._depth = self._done + 1, self._depth + 1
            if self._done == 1:
                message = "Compiling the engine for large jobs; later runs start at once."
                logging.getLogger("negframe").info(message)
            logging.getLogger(PROGRESS).debug("%d functions so far", self._done)

    def on_end(self, ended: event.Event) -> None:
        if ended.data["dispatcher"].__module__.startswith("negframe."):
            self._depth -= 1
            if not self._depth:
                logging.getLogger(PROGRESS).debug("")


event.register("numba:compile", _Progress())


def _kernel(function: Function, is_steady: bool) -> Function:
    compiled, machine_code = compiled_kernel(function), None
    compiled._cache = stored = KernelCache(function)
    is_on_disk = cache(lambda: stored.has_code(compiled))
    python = cache(lambda: as_python(function))

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal machine_code
        if machine_code is None:
            if NEVER_COMPILED or not (_Work.is_large or is_on_disk()):
                start = time.thread_time()
                result = python()(*with_plain_integers(arguments))
                _Work.seconds += time.thread_time() - start
                expect_work(0)
                return result
            is_fixed = is_steady and not numba.config.BOUNDSCHECK  # type: ignore[attr-defined]
            machine_code = (
                compiled.compile(tuple(map(numba.typeof, arguments))) if is_fixed else compiled
            )
        return machine_code(*arguments)

    vars(call)["compiled"] = compiled
    return cast(Function, call)


def kernel(function: Function) -> Function:
    """A function that Python calls. Its machine code is kept on disk, and used whenever it is."""
    return _kernel(function, is_steady=False)


def steady_kernel(function: Function) -> Function:
    """A kernel whose one caller always passes the same types, in contiguous arrays.

    Only its first call works those types out, which takes longer than labelling a sentence.
    """
    return _kernel(function, is_steady=True)


def _step(function: Function, is_inline: bool) -> Function:
    compiled = function if NEVER_COMPILED else compiled_step(function, is_inline)
    register(compiled, function)
    return cast(Function, compiled)


def step(function: Function) -> Function:
    """A function that only kernels call. Its integer arguments are int64."""
    return _step(function, is_inline=False)


def inline(function: Function) -> Function:
    """The same for a function that kernels call for most tokens: it is copied into its callers."""
    return _step(function, is_inline=True)

"""The same kernels as plain Python."""

from collections.abc import Callable
from threading import RLock
from types import FunctionType
from typing import Any

import numpy as np

Function = Callable[..., Any]

_stands_for: dict[int, Function] = {}  # by the identity of a step: the function it was made from
_namespaces: dict[int, dict[str, Any]] = {}
_lock = RLock()


def register(compiled: object, function: Function) -> None:
    _stands_for[id(compiled)] = function


def _namespace(module: dict[str, Any]) -> dict[str, Any]:
    """A module's names, with each step among them as Python."""
    if id(module) not in _namespaces:
        own = _namespaces[id(module)] = dict(module)
        own |= {name: as_python(value) for name, value in own.items() if id(value) in _stands_for}
    return _namespaces[id(module)]


def as_python(step: Function) -> Function:
    """A step or a kernel's own function, which calls other steps as Python too."""
    function = _stands_for.get(id(step), step)
    if not isinstance(function, FunctionType):
        return function
    with _lock:
        names = _namespace(function.__globals__)
    return FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)


def with_plain_integers(value: Any) -> Any:
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(with_plain_integers, value))
    if isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype.kind in "iu":
        return value.data
    return int(value) if isinstance(value, np.integer) else value

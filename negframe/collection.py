"""Making many objects without setting off Python's search for cycles again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collection() -> Iterator[None]:
    """For work that makes no cycles. It also serves as a decorator."""
    if was_on := gc.isenabled():  # if not, another thread may be about to switch it on
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()

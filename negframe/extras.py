"""Libraries that may be missing, or may not fit together."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from negframe.errors import NegframeError


def require(module: str, extra: str) -> Any:
    """A module that comes with one of negframe's extras."""
    try:
        with explaining_library_clash():
            return import_module(module)
    except ImportError as error:
        raise NegframeError(
            f"this needs the {extra} extra ({error}); in negframe's folder, run: "
            f'pip install ".[{extra}]"'
        ) from error


@contextmanager
def explaining_library_clash() -> Iterator[None]:
    """PyArrow 26 needs NumPy 2 but does not declare it, so pip installs it beside NumPy 1."""
    try:
        yield
    except ImportError as error:
        if "pyarrow requires numpy" not in str(error).lower():
            raise
        raise NegframeError(
            f'{error}. Run: pip install "numpy>=2"; or, to keep this NumPy: '
            'pip install "pyarrow<26"'
        ) from None

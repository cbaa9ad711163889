"""Libraries that come only with one of negframe's extras."""

from importlib import import_module
from typing import Any

from negframe.errors import NegframeError


def require(module: str, extra: str) -> Any:
    """A module that comes with one of negframe's extras."""
    try:
        return import_module(module)
    except ImportError as error:
        raise NegframeError(
            f"this needs the {extra} extra ({error}); in negframe's folder, run: "
            f'pip install ".[{extra}]"'
        ) from error

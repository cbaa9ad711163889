"""Negation-aware sentiment analysis, driven by language packs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from negframe.errors import NegframeError
from negframe.version import __version__

if TYPE_CHECKING:
    from negframe.analyzer import Analyzer
    from negframe.evaluation.comparison import compare
    from negframe.learning.training import train
    from negframe.loading import load
    from negframe.plugins.hooks import hookimpl
    from negframe.results import Evidence, Negation, Result, Results

__all__ = [
    "Analyzer",
    "Evidence",
    "Negation",
    "NegframeError",
    "Result",
    "Results",
    "__version__",
    "compare",
    "hookimpl",
    "load",
    "train",
]

# Imported on use, so that `negframe --help` waits for neither Numba nor scikit-learn.
_MODULES = {
    "Analyzer": "analyzer",
    "compare": "evaluation.comparison",
    "hookimpl": "plugins.hooks",
    "load": "loading",
    "train": "learning.training",
} | dict.fromkeys(["Evidence", "Negation", "Result", "Results"], "results")


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'negframe' has no attribute {name!r}")
    return getattr(import_module(f"negframe.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

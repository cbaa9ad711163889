"""Negation-aware sentiment analysis, driven by language packs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from negframe.errors import NegframeError
from negframe.extras import explaining_library_clash
from negframe.version import __version__

if TYPE_CHECKING:
    from negframe.api.analyzer import Analyzer
    from negframe.api.comparing import compare
    from negframe.api.loading import load
    from negframe.api.results import Result, Results
    from negframe.api.training import train
    from negframe.engine.aspects import Aspect
    from negframe.engine.evidence import Evidence
    from negframe.engine.findings import Finding
    from negframe.engine.spans import Context, Negation
    from negframe.plugins.hooks import hookimpl

__all__ = [
    "Analyzer",
    "Aspect",
    "Context",
    "Evidence",
    "Finding",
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
    "Analyzer": "api.analyzer",
    "Aspect": "engine.aspects",
    "Context": "engine.spans",
    "Evidence": "engine.evidence",
    "Finding": "engine.findings",
    "Negation": "engine.spans",
    "Result": "api.results",
    "Results": "api.results",
    "compare": "api.comparing",
    "hookimpl": "plugins.hooks",
    "load": "api.loading",
    "train": "api.training",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'negframe' has no attribute {name!r}")
    with explaining_library_clash():
        return getattr(import_module(f"negframe.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

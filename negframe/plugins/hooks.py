"""The hooks that a plugin may implement. Built-ins use the same ones.

Each class needs a `name`. If it is a dataclass, its fields are the settings after the colon.
"""

from collections.abc import Iterable
from pathlib import Path

import pluggy

hookspec = pluggy.HookspecMarker("negframe")
hookimpl = pluggy.HookimplMarker("negframe")


@hookspec
def negframe_packs() -> Iterable[Path]:
    """Folders that hold a pack.yaml. A folder's name is its pack's code."""
    raise NotImplementedError


@hookspec
def negframe_scopes() -> Iterable[type]:
    """Classes like `protocols.ScopeStrategy`."""
    raise NotImplementedError


@hookspec
def negframe_stemmers() -> Iterable[type]:
    """Classes like `protocols.Stemmer`."""
    raise NotImplementedError


@hookspec
def negframe_features() -> Iterable[type]:
    """Classes like `protocols.Features`."""
    raise NotImplementedError


@hookspec
def negframe_weights() -> Iterable[type]:
    """Classes like `protocols.WeightScheme`."""
    raise NotImplementedError


@hookspec
def negframe_classifiers() -> Iterable[type]:
    """Classes like `protocols.Classifier`."""
    raise NotImplementedError

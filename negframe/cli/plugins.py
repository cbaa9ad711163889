"""`negframe plugins`."""

import dataclasses
import inspect
from pathlib import Path
from typing import Any

from negframe.cli.output import deliver


def _as_typed(default: Any) -> str:
    if default is None or default is dataclasses.MISSING:
        return "…"
    if isinstance(default, tuple):
        return "+".join(map(str, default))
    return str(default).lower() if isinstance(default, bool) else str(default)


def _summary(item: Any) -> list[str]:
    """A plugin's settings with their defaults, and the first line of its description."""
    if isinstance(item, Path):
        return ["", ""]
    fields = dataclasses.fields(item) if dataclasses.is_dataclass(item) else ()
    settings = ",".join(
        f"{field.name}={_as_typed(field.default)}" for field in fields if field.init
    )
    # A dataclass with no docstring is given its signature as one.
    summary = inspect.cleandoc(item.__doc__ or "").partition("\n")[0]
    return [settings, "" if summary.startswith(f"{item.__name__}(") else summary]


def plugins() -> None:
    """List the packs, stemmers, features, weight schemes and classifiers that are installed."""
    from negframe.plugins.registry import KINDS, installed
    from negframe.views.grid import plain_grid

    rows = [
        [KINDS[kind], name, offer.plugin, *_summary(offer.item)]
        for kind in KINDS
        for name, offer in installed().offers(kind).items()
    ]
    deliver(plain_grid(["kind", "name", "from", "settings", ""], rows))

"""The hooks. Every command imports this module, so it leaves heavier imports to them."""

from pathlib import Path

from negframe import hookimpl


@hookimpl
def negframe_packs() -> list[Path]:
    return [Path(__file__).parent / "eo"]


@hookimpl
def negframe_weights() -> list[type]:
    from negframe_example.learning import LogCounts

    return [LogCounts]


@hookimpl
def negframe_classifiers() -> list[type]:
    from negframe_example.learning import Centroid

    return [Centroid]

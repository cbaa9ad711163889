"""`negframe prepare`."""

from typing import Annotated

from typer import Option

from negframe.cli.output import say


def prepare(
    lang: Annotated[
        str | None, Option("--lang", help="Codes or paths, with commas. Default: every pack.")
    ] = None,
) -> None:
    """Compile the engine and the packs now, so that no later job waits."""
    from negframe.api.preparing import prepare_engine, prepare_pack
    from negframe.plugins.registry import installed

    names = [name.strip() for name in lang.split(",")] if lang else sorted(installed().packs)
    for name in names:
        prepare_pack(name)
    prepare_engine()
    say(f"The engine and {len(names)} pack{'s' * (len(names) != 1)} are ready.")

"""`negframe prepare`."""

from typing import Annotated

from typer import Option

from negframe.cli.output import say


def prepare(
    lang: Annotated[
        str | None, Option("--lang", help="The packs, as in es,./my-pack. Default: all installed.")
    ] = None,
) -> None:
    """Compile everything now, so that no later job waits.

    The jobs must run on the same kind of processor, unless NUMBA_CPU_NAME=generic is set.
    NUMBA_CACHE_DIR and NEGFRAME_CACHE choose where the compiled engine and packs are kept.
    Set these variables for the jobs too.
    """
    from negframe.api.preparing import prepare_engine, prepare_pack
    from negframe.packs.paths import AUTO
    from negframe.plugins.registry import installed

    names = [name.strip() for name in (lang or "").split(",") if name.strip()]
    if names in ([], [AUTO]):
        names = sorted(installed().packs)
    for name in names:
        prepare_pack(name)
    prepare_engine()
    say(f"The engine and {len(names)} pack{'s' * (len(names) != 1)} are ready.")

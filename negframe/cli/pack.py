"""`negframe pack …`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from negframe.cli import options
from negframe.cli.command import Command
from negframe.cli.inputs import refuse_idle_reading
from negframe.cli.output import deliver
from negframe.errors import NegframeError

app = typer.Typer(no_args_is_help=True, help="List, show, start and check language packs.")

Pack = Annotated[str | None, typer.Argument(help="A pack's code, or the path of a pack.")]


def _named(pack: str | None, lang: str | None) -> str:
    if pack and lang:
        raise NegframeError(f"the pack is named twice, as {pack} and by --lang; name it once.")
    if name := pack or lang:
        return name
    raise NegframeError("name a pack by its code or path; `negframe pack list` shows the codes.")


@app.command("list", cls=Command)
def list_packs() -> None:
    """List the installed packs."""
    from negframe.packs.loader import load_pack
    from negframe.plugins.registry import installed
    from negframe.views.grid import plain_grid

    rows = []
    for code, folder in sorted(installed().packs.items()):
        try:
            settings = load_pack(folder, installed().packs).settings
            rows.append([code, settings.name, ", ".join(settings.scopes)])
        except NegframeError:
            rows.append([code, "(faulty)", f"see `negframe pack check {code}`"])
    deliver(plain_grid(["code", "name", "strategies"], rows))


@app.command(cls=Command)
def show(pack: Pack = None, lang: options.Lang = None) -> None:
    """Print a pack as YAML, with all that it extends and includes."""
    from negframe.authoring.writing import as_yaml
    from negframe.plugins.registry import installed

    deliver(as_yaml(_named(pack, lang), installed().packs))


@app.command(cls=Command)
def new(
    folder: Annotated[Path, typer.Argument(help="The new pack's code, which names its folder.")],
    extends: Annotated[str | None, typer.Option(help="Start a variant of this pack.")] = None,
) -> None:
    """Write a small working pack for you to fill in."""
    from negframe.authoring.writing import start_pack
    from negframe.plugins.registry import installed

    file = start_pack(folder, extends, installed().packs)
    path = shlex.quote(str(folder) if folder.is_absolute() else f"./{folder}")
    deliver(f"Wrote {file}. Edit it, then try: negframe pack check {path}")


@app.command(cls=Command)
def check(
    ctx: typer.Context,
    pack: Pack = None,
    lang: options.Lang = None,
    watch: Annotated[bool, typer.Option("--watch", help="Check again after each save.")] = False,
    data: Annotated[
        Path | None, typer.Option(help="Show which of this file's texts the last edit changed.")
    ] = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
) -> None:
    """Report every fault of a pack, and run its examples."""
    from negframe.cli.pack_check import Checker

    refuse_idle_reading(ctx, [data] if data else [])
    reading = {"text_column": text_column, "encoding": encoding, "delimiter": delimiter}
    checker = Checker(_named(pack, lang), data, reading | {"no_header": no_header, "sheet": sheet})
    if watch:
        checker.watch()
    elif checker.check().faults:
        raise typer.Exit(1)


@app.command(cls=Command)
def schema(
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print it as a reference page in Markdown.")
    ] = False,
) -> None:
    """Print the JSON Schema of pack.yaml, for editors."""
    import json

    from negframe.authoring.reference import json_schema, reference_page

    deliver(reference_page() if markdown else json.dumps(json_schema(), indent=2))

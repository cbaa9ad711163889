"""The commands, gathered. Each imports the engine only when it runs."""

from typing import Annotated

import typer

from negframe.cli import compare, evaluate, explain, lexicon, pack, plugins, prepare, run, train
from negframe.cli.command import Command
from negframe.version import __version__

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"negframe {__version__}")
        raise typer.Exit


@app.callback()
def negframe(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Negation-aware sentiment analysis."""


for _command in (
    run.run, explain.explain, train.train, train.train_scope, evaluate.evaluate, compare.compare,
    evaluate.stats, plugins.plugins, prepare.prepare,
):  # fmt: skip
    app.command(cls=Command)(_command)
app.add_typer(pack.app, name="pack")
app.add_typer(lexicon.app, name="lexicon")

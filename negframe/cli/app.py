"""The commands, gathered. Each imports the engine only when it runs."""

import functools
from collections.abc import Callable
from typing import Annotated, Any

import typer

from negframe.cli import compare, evaluate, explain, pack, plugins, run, train
from negframe.cli.output import discard_output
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


def _quiet_on_closed_pipe(command: Callable[..., None]) -> Callable[..., None]:
    """Typer would exit with 1, which here means that a check failed."""

    @functools.wraps(command)
    def guarded(**options: Any) -> None:
        try:
            command(**options)
        except BrokenPipeError:
            discard_output()

    return guarded


for _command in (
    run.run, explain.explain, train.train, train.train_scope, evaluate.evaluate, compare.compare,
    evaluate.stats, plugins.plugins,
):  # fmt: skip
    app.command()(_quiet_on_closed_pipe(_command))
app.add_typer(pack.app, name="pack")

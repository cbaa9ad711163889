"""`negframe explain`."""

from typing import Annotated

from typer import Argument, Option

from negframe.cli import options
from negframe.cli.output import deliver


def explain(
    text: Annotated[str, Argument(help="The text to explain.")],
    lang: options.Lang = None,
    scope: Annotated[
        list[str] | None, Option(help="A strategy; repeat it to compare several.")
    ] = None,
    model: options.Model = None,
    lexicon: options.Lexicon = None,
) -> None:
    """Show each word's contribution, under one strategy or several side by side."""
    from negframe.api.loading import load
    from negframe.views.explanation import explanation

    analyzer = load(lang, model=model, lexicon=lexicon)
    analyzers = [analyzer.with_scope(name) for name in scope or ()] or [analyzer]
    deliver(explanation([(each.scope, each(text)) for each in analyzers]))

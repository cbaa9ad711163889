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
    topics: options.Topics = None,
) -> None:
    """Show each word's contribution, under one strategy or several side by side."""
    from negframe.api.loading import load
    from negframe.views.explanation import explanation

    analyzer = load(lang, model=model, lexicon=lexicon, topics=topics)
    analyzers = [analyzer.with_scope(name) for name in scope or ()] or [analyzer]
    results = [(each.scope, each(text)) for each in analyzers]
    deliver(explanation(results, with_aspects=bool(topics) or analyzer.pipeline.finds_aspects))

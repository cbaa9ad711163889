"""`negframe explain`."""

from typing import Annotated

from typer import Argument, Option

from negframe.cli import options
from negframe.cli.output import deliver


def explain(
    text: Annotated[str, Argument(help="The text to explain.")],
    lang: options.AnyLang = None,
    scope: Annotated[
        list[str] | None, Option(help="A scope strategy; repeat it to compare several.")
    ] = None,
    model: options.Model = None,
    lexicon: options.Lexicon = None,
    topics: options.Topics = None,
    terms: options.Terms = None,
) -> None:
    """Show what each word of a text adds to its score."""
    from negframe.api.loading import load
    from negframe.views.explanation import explanation
    from negframe.views.mentions import mention_grid

    analyzer = load(lang, model=model, lexicon=lexicon, topics=topics, terms=terms)
    analyzers = [analyzer.with_scope(name) for name in scope or ()] or [analyzer]
    results = [(each.scope, each(text)) for each in analyzers]
    with_aspects = bool(topics) or (analyzer.pipeline.finds_aspects and not terms)
    found = [mention_grid([(a.scope, a.analyze([text])) for a in analyzers])] if terms else []
    if analyzer.pipeline.is_mixed:
        _, result = results[0]
        if not result.polarity:
            deliver(f"Language: {result.language}, with no pack. If that is wrong, use --lang.")
            return
        found.insert(0, f"Language: {result.language or 'none'}.")
    deliver("\n\n".join([*found, explanation(results, with_aspects)]))

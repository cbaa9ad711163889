"""One text under several strategies, word by word."""

from collections.abc import Sequence

from negframe.engine.results import Verdict
from negframe.engine.spans import Span
from negframe.views.grid import plain_grid
from negframe.views.highlight import changes


def _quoted(text: str, spans: Sequence[Span]) -> str:
    return " … ".join(text[start:end] for start, end in spans)


def explanation(results: Sequence[tuple[str, Verdict]], with_aspects: bool = False) -> str:
    text = results[0][1].text
    weighed = [{evidence.span: evidence for evidence in r.contributions} for _, r in results]
    rows = [
        [
            text[start:end],
            *(
                f"{e.contribution:+z.2f} {changes(e.changed_by)}"
                if (e := by_span.get((start, end)))
                else "-"
                for by_span in weighed
            ),
        ]
        for start, end in sorted(set().union(*weighed))
    ]
    rows.append(["= score", *("-" if r.score is None else f"{r.score:+z.2f}" for _, r in results)])
    rows.append(["= polarity", *(result.polarity or "-" for _, result in results)])
    negations = [
        [name, _quoted(text, n.cue), _quoted(text, n.scope) or "-", n.rule, n.ended_by]
        for name, result in results
        for n in result.negations
    ]
    header = ["strategy", "cue", "scope", "rule", "ended by"]
    contexts = [
        [c.kind, _quoted(text, c.cue), _quoted(text, c.scope) or "-", c.rule, c.ended_by]
        for c in results[0][1].contexts
    ]
    aspects = [
        [name, a.topic or "-", text[slice(*a.target)] if a.target else "-", a.polarity,
         f"{a.score:+z.2f}", text[slice(*a.quote)]]
        for name, result in (results if with_aspects else ())
        for a in result.aspects
    ]  # fmt: skip
    aspect_header = ["strategy", "topic", "target", "polarity", "score", "quote"]
    return "\n\n".join([
        plain_grid(header, negations) if negations else "No negation.",
        *([plain_grid(["operator", *header[1:]], contexts)] if contexts else []),
        *([plain_grid(aspect_header, aspects)] if aspects else []),
        plain_grid(["words", *(name for name, _ in results)], rows),
    ])  # fmt: skip

"""Results as HTML, for Jupyter."""

from html import escape
from typing import Any

from negframe.engine.results import Verdict, Verdicts
from negframe.views.highlight import STYLE, highlighted_html, reason

ROWS = 20
CHARACTERS = 5000  # shared among the texts shown
# Jupyter would otherwise typeset whatever stands between two dollar signs.
NO_MATHS = "tex2jax_ignore mathjax_ignore"
_STYLE = (
    f"{STYLE}.negframe table tr>*{{text-align:start;vertical-align:top;white-space:pre-line}}"
    ".negframe small{opacity:.7}"
)


def _row(index: int, result: Verdict, characters: int) -> str:
    text = highlighted_html(result.text[:characters], result.negations)
    score = "" if result.score is None else f"{result.score:+z.2f}"
    return (
        f"<tr><th>{index}</th><td>{escape(result.polarity or '')}</td><td>{score}</td>"
        f'<td dir="auto">{text}{" …" * (len(result.text) > characters)}'
        f"<br><small>{escape(reason(result.evidence))}</small></td></tr>"
    )


def _encodable(html: str) -> str:
    """Half a surrogate pair would keep the notebook from being saved."""
    return html.encode(errors="replace").decode()


def as_html(results: Verdicts[Any] | list[Verdict]) -> str:
    """A table of the first results, with their cues, scopes and weightiest words."""
    shown = results[:ROWS]
    rows = "".join(_row(index, r, CHARACTERS // len(shown)) for index, r in enumerate(shown))
    more = f"<p>The first {ROWS} of {len(results):,} texts.</p>" * (len(results) > ROWS)
    return _encodable(
        f'<div class="negframe {NO_MATHS}"><style>{_STYLE}</style><table><thead><tr><th></th>'
        f"<th>polarity</th><th>score</th><th>text</th></tr></thead><tbody>{rows}</tbody></table>"
        f"{more}</div>"
    )


def framed(title: str, page: str) -> str:
    """A whole page, in a frame that keeps its styles out of the notebook."""
    return _encodable(
        f'<iframe sandbox title="{escape(title)}" srcdoc="{escape(page)}" '
        'style="width:100%;height:40rem;border:0;resize:vertical"></iframe>'
    )

"""A comparison as one self-contained HTML page."""

import math

from negframe.evaluation.outcome import Change, Comparison
from negframe.views.grid import numeric_columns
from negframe.views.highlight import highlighted_html
from negframe.views.pages import render_page
from negframe.views.reports import class_table, comparison_tables, p_value

EXCERPT = 420  # characters of a long text


def _excerpt(change: Change) -> str:
    """The text as HTML, from shortly before its first cue if it is long."""
    first = change.negations[0].cue[0][0] if change.negations and len(change.text) > EXCERPT else 0
    start = change.text.rfind(" ", 0, max(first - 60, 0)) + 1

    def moved(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
        return [(max(a - start, 0), max(b - start, 0)) for a, b in spans]

    negations = [n._replace(cue=moved(n.cue), scope=moved(n.scope)) for n in change.negations]
    html = highlighted_html(change.text[start : start + EXCERPT], negations)
    return "… " * (start > 0) + html + " …" * (len(change.text) > start + EXCERPT)


def _ticks(low: float, high: float) -> list[float]:
    """Up to five round values for the plot's axis, 0 among them."""
    steps = (factor * 10.0**power for power in range(-6, 2) for factor in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step < 5)
    return [count * step for count in range(math.ceil(low / step), math.floor(high / step) + 1)]


def comparison_page(comparison: Comparison) -> str:
    tested = [cell for cell in comparison.cells if cell.difference]
    ends = [0.0, *(end for cell in tested if cell.difference for end in cell.difference[:3])]
    margin = 0.06 * (max(ends) - min(ends)) or 0.01
    low, high = min(ends) - margin, max(ends) + margin
    return render_page(
        "comparison_page.html",
        "Comparison",
        comparison=comparison,
        tested=tested,
        tables=comparison_tables(comparison),
        place=lambda value: round(100 * (value - low) / (high - low), 2),
        ticks=_ticks(low, high),
        class_table=class_table,
        excerpt=_excerpt,
        p_value=p_value,
        numeric_columns=numeric_columns,
    )

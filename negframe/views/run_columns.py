"""Results as the columns of an output file, in the shape that suits its format."""

from typing import Any

import numpy as np

from negframe.collection import without_collection
from negframe.engine.results import Verdicts
from negframe.views import nested
from negframe.views.details import Columns, Details
from negframe.views.phrases import phrase_cells


def _arrow_polarity(results: Verdicts) -> Any:
    from negframe.tables.arrays import from_numbers, from_strings

    labels, numbers = results.numbered_polarity
    is_none = np.array([label is None for label in labels], bool)[numbers]
    return from_strings([label or "" for label in labels]).take(from_numbers(numbers, is_none))


def as_cells(results: Verdicts, details: Details) -> Columns:
    """For CSV and Excel, whose cells hold text that people read. A column may be Arrow's."""
    from negframe.tables.arrays import from_numbers

    columns = {
        "polarity": _arrow_polarity(results),
        "score": from_numbers(results.score.astype(float)),
        "negations": phrase_cells(results.texts, results.negations),
    }
    for name, detail in details.chosen.items():
        own = {name: detail.cells(results)}
        own |= detail.spread(results, details) if detail.spread else {}
        columns = own | columns if name == "findings" else columns | own
    return columns


@without_collection()
def as_objects(results: Verdicts, details: Details) -> Columns:
    """For JSON."""
    return {
        "polarity": results.polarity.tolist(),
        "score": np.where(np.isnan(results.score), np.array(None), results.score).tolist(),
        "negations": nested.negation_objects(results.negations),
    } | {name: detail.objects(results) for name, detail in details.chosen.items()}


def as_arrow(results: Verdicts, details: Details) -> Columns:
    """For Parquet: what JSON has, in types that do not depend on the values."""
    from negframe.tables.arrays import from_numbers

    return {
        "polarity": _arrow_polarity(results),
        "score": from_numbers(results.score.astype(float)),
        "negations": nested.arrow_scopes(results.negations),
    } | {name: detail.arrow(results) for name, detail in details.chosen.items()}

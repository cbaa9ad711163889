"""Results as the columns of an output file, in the shape that suits its format."""

from itertools import pairwise
from typing import Any

import numpy as np

from negframe.engine.results import Verdicts
from negframe.engine.spans import NegationTable
from negframe.jit import Array
from negframe.views.highlight import reason
from negframe.views.phrases import phrase_cells

Columns = dict[str, Any]


def as_cells(results: Verdicts, marked: bool, evidence: bool) -> Columns:
    """For CSV and Excel, whose cells hold text that people read. A column may be Arrow's."""
    from negframe.tables.arrays import from_numbers

    columns = {
        "polarity": results.polarity.tolist(),
        "score": from_numbers(results.score.astype(float)),
        "negations": phrase_cells(results.texts, results.negations),
    }
    if marked:
        columns["marked"] = list(map(" ".join, results.marked))
    if evidence:
        columns["evidence"] = list(map(reason, results.evidence))
    return columns


def as_objects(results: Verdicts, marked: bool, evidence: bool) -> Columns:
    """For JSON."""
    table = results.negations
    parts = zip(
        _split(table.cues.tolist(), table.cue_starts),
        _split(table.scopes.tolist(), table.scope_starts),
        table.rules.tolist(),
        table.ended_by.tolist(),
        strict=True,
    )
    negations = [
        {"cue": cue, "scope": scope, "rule": rule, "ended_by": ended_by}
        for cue, scope, rule, ended_by in parts
    ]
    columns = _verdicts(results) | {"negations": _split(negations, table.starts)}
    return columns | _details(results, marked, evidence)


def as_arrow(results: Verdicts, marked: bool, evidence: bool) -> Columns:
    """For Parquet: what JSON has, in types that do not depend on the values."""
    import pyarrow as pa

    weighed = {
        "word": pa.string(),
        "span": pa.list_(pa.int32()),
        "contribution": pa.float64(),
        "negated": pa.bool_(),
        "changed_by": pa.list_(pa.struct({"kind": pa.string(), "by": pa.string()})),
    }
    types = {"marked": pa.list_(pa.string()), "evidence": pa.list_(pa.struct(weighed))}
    details = _details(results, marked, evidence)
    return {
        "polarity": pa.array(results.polarity.tolist(), pa.string()),
        "score": pa.array(results.score, pa.float64(), mask=np.isnan(results.score)),
        "negations": arrow_negations(results.negations),
    } | {name: pa.array(column, types[name]) for name, column in details.items()}


def arrow_negations(table: NegationTable) -> Any:
    """A list of `cue`, `scope`, `rule` and `ended_by` structs for each text."""
    import pyarrow as pa

    def nested(starts: Array, values: Any) -> Any:
        return pa.ListArray.from_arrays(starts.astype(np.int32), values)

    def spans(pairs: Array, starts: Array) -> Any:
        return nested(starts, nested(np.arange(0, pairs.size + 1, 2), pairs.ravel()))

    fields = {
        "cue": spans(table.cues, table.cue_starts),
        "scope": spans(table.scopes, table.scope_starts),
        "rule": pa.array(table.rules, pa.string()),
        "ended_by": pa.array(table.ended_by, pa.string()),
    }
    return nested(table.starts, pa.StructArray.from_arrays(list(fields.values()), list(fields)))


def _verdicts(results: Verdicts) -> Columns:
    scores = [None] * len(results) if np.isnan(results.score).any() else results.score.tolist()
    return {"polarity": results.polarity.tolist(), "score": scores}


def _details(results: Verdicts, marked: bool, evidence: bool) -> Columns:
    columns: Columns = {"marked": results.marked} if marked else {}
    if evidence:
        columns["evidence"] = [[word.as_dict() for word in words] for words in results.evidence]
    return columns


def _split(items: list[Any], starts: Array) -> list[list[Any]]:
    return [items[start:end] for start, end in pairwise(starts.tolist())]

"""What each text has several of, as a list for each text: of JSON objects, or in Arrow."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from negframe.engine.aspects import AspectTable
from negframe.engine.evidence import Evidence
from negframe.engine.spans import ContextTable, NegationTable, ScopeTable
from negframe.jit import Array


def split(items: list[Any], starts: Array) -> list[list[Any]]:
    return [items[start:end] for start, end in pairwise(starts.tolist())]


def _scope_rows(table: ScopeTable[Any], *more: Array) -> Iterator[tuple[Any, ...]]:
    cues = split(table.cues.tolist(), table.cue_starts)
    scopes = split(table.scopes.tolist(), table.scope_starts)
    names = (column.tolist() for column in (table.rules, table.ended_by, *more))
    return zip(cues, scopes, *names, strict=True)


def negation_objects(table: NegationTable) -> list[list[Any]]:
    rows = [
        {"cue": cue, "scope": scope, "rule": rule, "ended_by": ended_by}
        for cue, scope, rule, ended_by in _scope_rows(table)
    ]
    return split(rows, table.starts)


def context_objects(table: ContextTable) -> list[list[Any]]:
    rows = [
        {"kind": kind, "cue": cue, "scope": scope, "rule": rule, "ended_by": ended_by}
        for cue, scope, rule, ended_by, kind in _scope_rows(table, table.kinds)
    ]
    return split(rows, table.starts)


def aspect_objects(table: AspectTable) -> list[list[Any]]:
    arrays = table.topics, table.targets, table.polarity, table.score, table.quotes
    columns = (array.tolist() for array in arrays)
    rows = [
        {"topic": topic, "target": target if target[0] >= 0 else None, "polarity": polarity,
         "score": score, "quote": quote}
        for topic, target, polarity, score, quote in zip(*columns, strict=True)
    ]  # fmt: skip
    return split(rows, table.starts)


def evidence_objects(evidence: list[list[Evidence]]) -> list[list[Any]]:
    return [[word.as_dict() for word in words] for words in evidence]


def arrow_lists(starts: Array, values: Any) -> Any:
    import pyarrow as pa

    return pa.ListArray.from_arrays(starts.astype(np.int32), values)


def arrow_spans(pairs: Array) -> Any:
    """Each as a list of two numbers; (-1, -1) is null."""
    import pyarrow as pa

    is_given = pairs[:, 0] >= 0
    starts = np.append(0, np.cumsum(2 * is_given)).astype(np.int32)
    mask = None if is_given.all() else pa.array(~is_given)
    return pa.ListArray.from_arrays(starts, pairs[is_given].ravel(), mask=mask)


def arrow_strings(strings: Any) -> Any:
    import pyarrow as pa

    return pa.array(strings, pa.string())


def arrow_structs(starts: Array, **fields: Any) -> Any:
    import pyarrow as pa

    return arrow_lists(starts, pa.StructArray.from_arrays(list(fields.values()), list(fields)))


def arrow_scopes(table: ScopeTable[Any], **first: Array) -> Any:
    return arrow_structs(
        table.starts,
        **{name: arrow_strings(column) for name, column in first.items()},
        cue=arrow_lists(table.cue_starts, arrow_spans(table.cues)),
        scope=arrow_lists(table.scope_starts, arrow_spans(table.scopes)),
        rule=arrow_strings(table.rules),
        ended_by=arrow_strings(table.ended_by),
    )


def arrow_aspects(table: AspectTable) -> Any:
    return arrow_structs(
        table.starts,
        topic=arrow_strings(table.topics),
        target=arrow_spans(table.targets),
        polarity=arrow_strings(table.polarity),
        score=table.score,
        quote=arrow_spans(table.quotes),
    )


def arrow_tokens(marked: list[list[str]]) -> Any:
    import pyarrow as pa

    return pa.array(marked, pa.list_(pa.string()))


def arrow_evidence(evidence: list[list[Evidence]]) -> Any:
    import pyarrow as pa

    fields = {
        "word": pa.string(),
        "span": pa.list_(pa.int32()),
        "contribution": pa.float64(),
        "negated": pa.bool_(),
        "changed_by": pa.list_(pa.struct({"kind": pa.string(), "by": pa.string()})),
    }
    return pa.array(evidence_objects(evidence), pa.list_(pa.struct(fields)))

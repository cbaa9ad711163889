"""Findings for each format: a cell that lists them, a column for each label, a row for each."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.engine.findings import FindingTable
from negframe.jit import Array
from negframe.views import nested
from negframe.views.splicing import Cells, Pool, numbered

AFFIRMED = "affirmed"
MAX_COLUMNS = 40  # with more labels than this, none gets a column


def statuses(table: FindingTable) -> tuple[list[str], Array]:
    """The statuses that occur, such as `negated+family`, and each row's index. 0 is affirmed."""
    kinds = list(set(table.kinds.tolist()))
    bits = np.append(0, np.cumsum(1 << numbered(table.kinds, kinds)))
    masks = np.append(0, np.diff(bits[table.status_starts]))
    _, firsts, numbers = np.unique(masks, return_index=True, return_inverse=True)
    edges = table.status_starts
    names = ["+".join(table.kinds[edges[row - 1] : edges[row]]) for row in firsts[1:]]
    return [AFFIRMED, *names], numbers[1:]


def _between(count: int, starts: Array, mark: int) -> Array:
    """For each of `count` items: `mark`, or 0 for the first of each run."""
    marks = np.full(count + 1, mark)
    marks[starts] = 0
    return marks[:-1]


def excerpts(texts: Sequence[str], table: FindingTable, spans: Array) -> Cells:
    """For each row, the text of its span."""
    pool = Pool((), texts, table.starts)
    return pool.splice([spans + pool.origins[:, None]], np.arange(len(spans) + 1))


def cue_cells(texts: Sequence[str], table: FindingTable) -> Cells:
    """For each row, its cues in the order of its kinds."""
    pool, edges = Pool(("", " + "), texts, table.starts), table.status_starts
    origins = np.repeat(pool.origins, np.diff(edges))
    gaps = pool.marks(_between(len(origins), edges, 1))
    return pool.splice([gaps, table.cues + origins[:, None]], edges)


def finding_cells(texts: Sequence[str], table: FindingTable) -> Any:
    """One for each text, such as `fever: negated (denies); cough: affirmed`."""
    terms, (names, numbers) = list(set(table.terms.tolist())), statuses(table)
    said = (f": {name}{' (' * (name != AFFIRMED)}" for name in names)
    cues = cue_cells(texts, table)
    pool = Pool(["", ")", "; ", *terms, *said], cues, np.arange(len(numbers) + 1))
    pieces = [
        pool.marks(_between(len(numbers), table.starts, 2)),
        pool.marks(3 + numbered(table.terms, terms)),
        pool.marks(3 + len(terms) + numbers),
        np.column_stack([pool.origins, np.append(pool.origins, pool.end)[1:]]),
        pool.marks(np.sign(numbers)),
    ]
    return pool.splice(pieces, table.starts).column()


def status_columns(table: FindingTable, labels: Sequence[str]) -> dict[str, Any]:
    """`affirmed` if any mention is; otherwise each status that the text gives, in its order."""
    if len(labels) > MAX_COLUMNS:
        return {}
    names, numbers = statuses(table)
    cells = numbered(table.terms, labels) * len(table) + table.text_of_row()
    kept = np.flatnonzero((numbers == 0) | ~np.isin(cells, cells[numbers == 0]))
    kept = kept[np.unique(cells[kept] * len(names) + numbers[kept], return_index=True)[1]]
    kept = kept[np.lexsort((kept, cells[kept]))]
    starts = np.searchsorted(cells[kept], np.arange(len(labels) * len(table) + 1))
    pool = Pool(["", "; ", *names], (), np.arange(1))
    pieces = [pool.marks(_between(len(kept), starts, 1)), pool.marks(2 + numbers[kept])]
    (whole, offsets), columns = pool.splice(pieces, starts), {}
    for number, label in enumerate(labels):
        own = offsets[number * len(table) : (number + 1) * len(table) + 1]
        columns[f"{label}_status"] = Cells(whole[own[0] : own[-1]], own - own[0]).column()
    return columns


def finding_objects(table: FindingTable) -> list[list[Any]]:
    status = nested.split(table.kinds.tolist(), table.status_starts)
    rows = [
        {"term": term, "span": span, "status": kinds}
        for term, span, kinds in zip(
            table.terms.tolist(), table.spans.tolist(), status, strict=True
        )
    ]
    return nested.split(rows, table.starts)


def arrow_findings(table: FindingTable) -> Any:
    return nested.arrow_structs(
        table.starts,
        term=nested.arrow_strings(table.terms),
        span=nested.arrow_spans(table.spans),
        status=nested.arrow_lists(table.status_starts, nested.arrow_strings(table.kinds)),
    )


def mention_columns(texts: Sequence[str], table: FindingTable) -> dict[str, list[Any]]:
    """A row for each mention."""
    names, numbers = statuses(table)
    return {
        "term": table.terms.tolist(),
        "status": np.array(names, object)[numbers].tolist(),
        "cue": cue_cells(texts, table).strings(),
        "mention": excerpts(texts, table, table.spans).strings(),
        "start": table.spans[:, 0].tolist(),
        "end": table.spans[:, 1].tolist(),
        "sentence": excerpts(texts, table, table.sentences).strings(),
    }

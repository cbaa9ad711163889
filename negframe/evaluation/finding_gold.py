"""Gold findings: a span in a text, and for each kind of status whether it holds."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from negframe.engine.spans import Span
from negframe.errors import NegframeError
from negframe.evaluation.gold import checked_spans
from negframe.settings import quoted
from negframe.tables import ReadOptions, read_batches
from negframe.tables.batch import as_string

_ADVICE = 'write each span like "span": [3, 8], or give the columns start and end'
_TRUTH: dict[str, bool | None] = {"": None, "null": None}
_TRUTH |= dict.fromkeys(("true", "yes", "1", "1.0"), True)
_TRUTH |= dict.fromkeys(("false", "no", "0", "0.0"), False)


class FindingGold(NamedTuple):
    texts: list[str]
    spans: list[Span]
    holds: dict[str, list[bool | None]]  # by kind; None where it was not annotated


def _number(value: Any) -> Any:
    """A table's cells are text."""
    with suppress(ValueError):
        return json.loads(value.removesuffix(".0")) if isinstance(value, str) else value
    return value


def _span(record: dict[str, Any], text: str, where: str) -> Span:
    edges = [_number(as_string(record.get(edge))) for edge in ("start", "end")]
    return checked_spans([_number(record.get("span", edges))], text, where, _ADVICE)[0]


def _truth(value: Any, kind: str, where: str) -> bool | None:
    if (written := as_string(value).strip().lower()) not in _TRUTH:
        raise NegframeError(f"{where}: {kind} is {quoted(value)}; write true, false or nothing.")
    return _TRUTH[written]


def read_finding_gold(path: Path, options: ReadOptions, kinds: Collection[str]) -> FindingGold:
    """Of `kinds`, it keeps those that any record has."""
    gold = FindingGold([], [], {kind: [] for kind in kinds})
    for batch in read_batches([path], options):
        for index, (text, given) in enumerate(zip(batch.texts, batch.records(), strict=True)):
            record, where = {k.strip().lower(): v for k, v in given.items()}, batch.where(index)
            gold.texts.append(text)
            gold.spans.append(_span(record, text, where))
            for kind, values in gold.holds.items():
                values.append(_truth(record.get(kind.lower()), kind, where))
    holds = {kind: values for kind, values in gold.holds.items() if {True, False} & {*values}}
    if not holds:
        raise NegframeError(f"{path} says of no span whether it is {' or '.join(kinds)}.")
    return gold._replace(holds=holds)

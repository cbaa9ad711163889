"""What a run may add to each record, beside its polarity, score and negations."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from negframe.engine.results import Verdicts
from negframe.views import aspect_columns, finding_columns, nested
from negframe.views.highlight import reason
from negframe.views.phrases import phrase_cells

Columns = dict[str, Any]
Writer = Callable[[Verdicts], Any]  # gives one column: a list or an Arrow array


class Detail(NamedTuple):
    """One column, in each of its shapes."""

    cells: Writer  # text, for CSV, Excel and the terminal
    objects: Writer  # for JSON
    arrow: Writer  # for Parquet: what JSON has, in types that do not depend on the values
    is_table: bool = False  # whether `Pipeline.analyze` can find it in the same pass
    spread: Callable[[Verdicts, "Details"], Columns] | None = None  # more cells, by topic or term


KNOWN = {
    "language": Detail(
        lambda found: found.language.tolist(),
        lambda found: found.language.tolist(),
        lambda found: nested.arrow_strings(found.language.tolist()),
    ),
    "marked": Detail(
        lambda found: list(map(" ".join, found.marked)),
        lambda found: found.marked,
        lambda found: nested.arrow_tokens(found.marked),
    ),
    "evidence": Detail(
        lambda found: list(map(reason, found.evidence)),
        lambda found: nested.evidence_objects(found.evidence),
        lambda found: nested.arrow_evidence(found.evidence),
    ),
    "contexts": Detail(
        lambda found: phrase_cells(found.texts, found.contexts, found.contexts.kinds),
        lambda found: nested.context_objects(found.contexts),
        lambda found: nested.arrow_scopes(found.contexts, kind=found.contexts.kinds),
        is_table=True,
    ),
    "aspects": Detail(
        lambda found: aspect_columns.aspect_cells(found.texts, found.aspects),
        lambda found: nested.aspect_objects(found.aspects),
        lambda found: nested.arrow_aspects(found.aspects),
        is_table=True,
        spread=lambda found, asked: aspect_columns.score_columns(found.aspects, asked.topics),
    ),
    "findings": Detail(
        lambda found: finding_columns.finding_cells(found.texts, found.findings),
        lambda found: finding_columns.finding_objects(found.findings),
        lambda found: finding_columns.arrow_findings(found.findings),
        is_table=True,
        spread=lambda found, asked: finding_columns.status_columns(found.findings, asked.terms),
    ),
}


@dataclass(frozen=True)
class Details:
    """Those of `KNOWN` that were asked for, and the topics and terms that each get a column."""

    names: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, topics: Iterable[str] = (), terms: Sequence[str] = (), **wanted: object
    ) -> "Details":
        """`terms` are an analyzer's labels; with any, findings are wanted."""
        wanted["findings"] = terms
        return cls(tuple(name for name in KNOWN if wanted.get(name)), tuple(topics), tuple(terms))

    @property
    def chosen(self) -> dict[str, Detail]:
        return {name: KNOWN[name] for name in self.names}

    @property
    def tables(self) -> list[str]:
        """What `analyze` should `also` find."""
        return [name for name in self.names if KNOWN[name].is_table]

"""The object that `load` and `train` give: a pipeline that takes any library's columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from negframe.api.columns import as_texts
from negframe.api.results import Result, Results
from negframe.engine.aspects import AspectTable
from negframe.engine.evidence import Evidence
from negframe.engine.findings import FindingTable
from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.engine.spans import ContextTable
from negframe.errors import NegframeError
from negframe.extras import explaining_library_clash
from negframe.jit import Array
from negframe.plugins.registry import Registry, installed
from negframe.routing.router import Router
from negframe.toolkit import Toolkit
from negframe.views.details import Details


@dataclass(frozen=True, eq=False, repr=False)
class Analyzer:
    """Finds negations and labels texts. It never changes, so threads may share it."""

    pipeline: Pipeline
    registry: Registry

    @property
    def language(self) -> Language:
        return self.pipeline.language

    @property
    def scope(self) -> str:
        return self.pipeline.scope

    @property
    def topics(self) -> dict[str, str]:
        """The topics that an aspect may have, each with its name for people."""
        return self.pipeline.aspect_source.language.topics

    @property
    def terms(self) -> list[str]:
        """The labels that a finding may have; none unless `load` was given terms."""
        return self.pipeline.terms.labels.tolist() if self.pipeline.terms else []

    def __repr__(self) -> str:
        return f"<Analyzer {self.language.pack.code}, scope {self.scope}>"

    def __call__(self, text: str) -> Result:
        if not isinstance(text, str):
            raise NegframeError(
                f"expected a string, not {type(text).__name__}; for many, use analyze, or frame "
                "for a column. Both take missing values."
            )
        return Result(text, *self.pipeline.judge(text), self)

    def analyze(
        self, texts: Iterable[Any], jobs: int = 1, *, also: Sequence[str] = (), lean: int = 0
    ) -> Results:
        """Label a list or a pandas, Polars or Arrow column, on `jobs` threads.

        `also` names what to find in the same pass: `aspects`, `contexts`. `lean` is 1 for answers
        to "what did you like?" and -1 for complaints.
        """
        found = self.pipeline.analyze(as_texts(texts), jobs, also, lean)
        return Results(found.texts, found.polarity, found.score, found.negations, self, found.ready)

    def languages(self, texts: Iterable[Any]) -> Array:
        """Each text's ISO 639-1 code, without labelling it."""
        return self.pipeline.languages(as_texts(texts))

    def aspects(self, texts: Iterable[Any], jobs: int = 1) -> AspectTable:
        """What each text praises and complains about."""
        return self.pipeline.aspects(as_texts(texts), jobs)

    def contexts(self, texts: Iterable[Any], jobs: int = 1) -> ContextTable:
        """Each text's scopes of operators other than negation."""
        return self.pipeline.contexts(as_texts(texts), jobs)

    def findings(self, texts: Iterable[Any], jobs: int = 1) -> FindingTable:
        """Each text's mentions of the terms, without labelling it."""
        return self.pipeline.findings(as_texts(texts), jobs)

    def mark(self, texts: Iterable[Any], jobs: int = 1) -> list[list[str]]:
        """Each text's tokens, with `no_` before the negated ones."""
        return self.pipeline.mark(as_texts(texts), jobs)

    def explain(
        self, texts: Iterable[Any], most: int | None = None, jobs: int = 1
    ) -> list[list[Evidence]]:
        """Each text's `most` weightiest words, or all that weigh anything, the weightiest first."""
        return self.pipeline.explain(as_texts(texts), most, jobs)

    def probabilities(self, texts: Iterable[Any], jobs: int = 1) -> dict[str, Array]:
        """For each label of a trained model, from the most negative up, each text's probability."""
        return self.pipeline.probabilities(as_texts(texts), jobs)

    def details(self, **wanted: bool) -> Details:
        """The columns that it writes beside the verdict, with those that are `wanted`."""
        topics = self.topics if wanted.get("aspects") else ()
        return Details.of(topics, self.terms, language=self.pipeline.is_mixed, **wanted)

    def frame(
        self, column: Iterable[Any], *,
        marked: bool = False, evidence: bool = False, contexts: bool = False, aspects: bool = False,
        nested: bool = False, lean: int = 0, jobs: int = 1,
    ) -> Any:  # fmt: skip
        """Label a pandas, Polars or Arrow column, and give a data frame of the same library.

        A missing text gives missing results. With `nested`, the columns hold lists and offsets.
        `lean` is as in `analyze`.
        """
        with explaining_library_clash():
            from negframe.api.frames import label_column

        details = self.details(marked=marked, evidence=evidence, contexts=contexts, aspects=aspects)
        analyze = partial(self.analyze, jobs=jobs, also=details.tables, lean=lean)
        return label_column(analyze, column, details, nested)

    def with_scope(self, scope: str | PathLike[str]) -> "Analyzer":
        """The same analyzer with another scope strategy, or with a learned tagger's file."""
        scope = fspath(scope)
        if isinstance(self.pipeline, Router):
            return replace(self, pipeline=self.pipeline.with_scope(scope))
        strategy = Toolkit(self.language, self.registry).strategy(scope)
        return replace(self, pipeline=replace(self.pipeline, scope=scope, strategy=strategy))

    def save(self, path: str | PathLike[str]) -> None:
        """Write a trained analyzer to a model file."""
        from negframe.storage.model_file import save_model

        save_model(self.pipeline, self.registry, Path(path))

    def to_bytes(self) -> bytes:
        """Any analyzer as data, with its pack, lexicons, terms, model and tagger inside."""
        from negframe.routing.stored import router_to_bytes
        from negframe.storage.portable import to_bytes

        if isinstance(self.pipeline, Router):
            return router_to_bytes(self.pipeline)
        return to_bytes(self.pipeline, self.registry)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Analyzer":
        from negframe.routing.stored import MIXED, router_from_bytes
        from negframe.storage.portable import from_bytes

        read = router_from_bytes if data.startswith(MIXED) else from_bytes
        return cls(read(data, installed()), installed())

    def __reduce__(self) -> tuple[Any, ...]:
        return Analyzer.from_bytes, (self.to_bytes(),)

    def __copy__(self) -> "Analyzer":
        return self

    def __deepcopy__(self, memo: object) -> "Analyzer":
        return self

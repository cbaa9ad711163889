"""The one way through: texts, tokens, scopes, verdicts."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import compress, pairwise
from typing import Any, ClassVar, Protocol, TypeVar

import numpy as np

from negframe.collection import without_collection
from negframe.engine.answers import answer_verdicts, without_clauses, without_evasions
from negframe.engine.aspects import AspectTable
from negframe.engine.evidence import Evidence, list_evidence
from negframe.engine.findings import FindingTable
from negframe.engine.language import Language
from negframe.engine.results import Verdict, Verdicts
from negframe.engine.spans import ContextTable, Negation, NegationTable
from negframe.errors import NegframeError, unknown
from negframe.findings.finder import TermFinder
from negframe.findings.term_file import Term
from negframe.jit import Array
from negframe.packs.aspect_schema import OVERALL
from negframe.packs.loader import Pack
from negframe.scopes.negations import Negations
from negframe.scopes.scoper import Scoped, Scoper, ScopeStrategy, found_by
from negframe.sentiment.scorer import Contributions, LexiconScorer
from negframe.text import kinds
from negframe.text.tokens import Tokens, batches

T = TypeVar("T")
MARK = "no_"


class Predictor(Protocol):
    """The untrained scorer, or a trained model."""

    labels: tuple[str, ...]
    valences: dict[str, float]  # of its classes, from the most negative up; NaN for none
    batch_size: int  # in characters

    def predict(self, scoped: Scoped) -> tuple[Array, Array]:
        """Each text's index in `labels`, and its score."""

    def probabilities(self, scoped: Scoped) -> Array:
        """Texts × classes."""

    def contributions(self, scoped: Scoped) -> Contributions: ...

    def learned(self) -> dict[str, Any]:
        """All that it holds beside its pack, as JSON values and arrays."""


@dataclass(frozen=True, eq=False, repr=False)
class Pipeline:
    """A pack, a scope strategy and a predictor. It never changes, so threads may share it."""

    language: Language
    scope: str
    strategy: ScopeStrategy
    predictor: Predictor
    lent_pack: Callable[[], Pack] | None = None  # gives a model its aspects, in place of its own
    terms: TermFinder | None = None
    is_mixed: ClassVar[bool] = False  # whether texts may go to different packs

    def languages(self, texts: Sequence[str]) -> Array:
        return np.full(len(texts), self.language.settings.language_codes[0], object)

    def with_terms(self, terms: Sequence[Term]) -> "Pipeline":
        return replace(self, terms=TermFinder(terms, self.language.pack, self.language.compiled))

    @cached_property
    def _untrained(self) -> "Pipeline | None":
        """What gives a model's aspects and contexts, where its own scopes would give others."""
        language = Language(self.lent_pack()) if self.lent_pack else self.language
        scope = language.settings.default_scope
        if not self.lent_pack and (scope == self.scope or not self._is_trained):
            return None
        return Pipeline(language, scope, language.rules(scope), language.scorer)

    @property
    def _is_trained(self) -> bool:
        return not isinstance(self.predictor, LexiconScorer)

    @property
    def aspect_source(self) -> "Pipeline":
        return self._untrained or self

    @property
    def finds_aspects(self) -> bool:
        return bool(self.aspect_source.language.settings.aspects.links)

    @property
    def _learned_kind(self) -> str | None:
        """The operator that the strategy finds in place of negation, if it was trained on one."""
        return getattr(self.strategy, "learned_operator", None)

    @property
    def kinds(self) -> list[str]:
        """Of the contexts that it may find."""
        declared = map(str, self.aspect_source.language.settings.operators)
        return list(dict.fromkeys(filter(None, [*declared, self._learned_kind])))

    @cached_property
    def find_scopes(self) -> Scoper:
        language, strategy = self.language, self.strategy
        if self._learned_kind:
            strategy = language.rules(language.settings.default_scope)
        return Scoper(strategy, language.operators_under(self.scope), language.compiled)

    def read(self, texts: Sequence[str]) -> Scoped:
        return self.find_scopes(self.language.scan(texts))

    def map_batches(
        self, work: Callable[[Scoped], T], texts: Sequence[str], jobs: int = 1
    ) -> list[T]:
        """What `work` gives for each batch of `texts`, in order. There is always a batch."""
        if jobs < 1:
            raise NegframeError(f"jobs must be 1 or more, not {jobs}.")
        parts = list(batches(texts, self.predictor.batch_size)) or [texts]
        if jobs == 1 or len(parts) == 1:
            return [work(self.read(part)) for part in parts]
        with ThreadPoolExecutor(jobs) as pool:
            return list(pool.map(lambda part: work(self.read(part)), parts))

    def judge(self, text: str) -> tuple[str | None, float, Callable[[], list[Negation]]]:
        """The parts of one text's `Verdict`, without the cost of batching."""
        scoped = self.read((text,))
        labels, scores = self.predictor.predict(scoped)
        # Not all of `scoped`: a list of many results would keep it alive, and slow every call.
        negations = partial(_only_negations, scoped.tokens, scoped.negations)
        return self.predictor.labels[labels[0]], scores.item(), negations

    def analyze(
        self, texts: Sequence[str], jobs: int = 1, also: Sequence[str] = (), lean: int = 0
    ) -> Verdicts[Verdict]:
        """`also` names tables, such as `aspects`, to work out in the same pass and not on demand.

        `lean` is 1 for a column of praise and -1 for one of complaints: a bare target's sign.
        """
        makers: dict[str, Callable[..., Any]] = {
            "contexts": self._contexts,
            "aspects": partial(self._aspects, lean=lean),
            "findings": self._findings,
        }
        if lean not in (-1, 0, 1):
            raise NegframeError(f"lean must be 1, 0 or -1, not {lean!r}.")
        named = [*([also] if isinstance(also, str) else also), *["findings"] * bool(self.terms)]
        also, scorer = list(dict.fromkeys([*named, *["aspects"] * abs(lean)])), self.language.scorer
        if strange := [name for name in also if name not in makers]:
            raise NegframeError(unknown("table", strange[0], makers))

        def label(scoped: Scoped) -> tuple[Any, ...]:
            negations = NegationTable.of(scoped.tokens, scoped.negations)
            if "aspects" in also and self.predictor is scorer:  # one weighing serves both
                weighed = scorer.weigh(scoped)
                verdicts = scorer.labelled(weighed.scores)
                own = makers | {"aspects": partial(makers["aspects"], weights=weighed.weights)}
            else:
                verdicts, own = self.predictor.predict(scoped), makers
            return *verdicts, negations, *(own[name](scoped) for name in also)

        labels, scores, *by_table = zip(*self.map_batches(label, texts, jobs), strict=True)
        negations, *ready = (parts[0].join(parts) for parts in by_table)
        tables = dict(zip(also, ready, strict=True))
        polarity = np.array(self.predictor.labels)[np.concatenate(labels)]
        score = np.concatenate(scores)
        if lean and not self._is_trained:
            polarity, score = answer_verdicts(polarity, score, tables["aspects"], lean)
        return Verdicts(texts, polarity, score, negations, self, tables)

    def aspects(self, texts: Sequence[str], jobs: int = 1) -> AspectTable:
        return AspectTable.join(self.map_batches(self._aspects, texts, jobs))

    @without_collection()
    def mark(self, texts: Sequence[str], jobs: int = 1) -> list[list[str]]:
        return [marked for batch in self.map_batches(_marked, texts, jobs) for marked in batch]

    @without_collection()
    def explain(
        self, texts: Sequence[str], most: int | None = None, jobs: int = 1
    ) -> list[list[Evidence]]:
        found = self.map_batches(partial(self._evidence, most=most), texts, jobs)
        return [evidence for batch in found for evidence in batch]

    def contexts(self, texts: Sequence[str], jobs: int = 1) -> ContextTable:
        return ContextTable.join(self.map_batches(self._contexts, texts, jobs))

    def findings(self, texts: Sequence[str], jobs: int = 1) -> FindingTable:
        return FindingTable.join(self.map_batches(self._findings, texts, jobs))

    def probabilities(self, texts: Sequence[str], jobs: int = 1) -> dict[str, Array]:
        found = np.concatenate(self.map_batches(self.predictor.probabilities, texts, jobs))
        return dict(zip(self.predictor.valences, found.T, strict=True))

    def _aspects(self, scoped: Scoped, lean: int = 0, weights: Array | None = None) -> AspectTable:
        """From the pack's own scorer, whatever the predictor."""
        if other := self._untrained:
            return other._aspects(other.read(scoped.tokens.texts), lean)
        find = self.language.find_aspects
        weights = self.language.scorer.weigh(scoped).weights if weights is None else weights
        found = find(scoped, weights, lean)
        if lean:
            found = without_evasions(found, find.topics.index(OVERALL), lean)
        if lean < 0:
            clauses = self.language.settings.aspects.no_complaint
            found = without_clauses(found, scoped.tokens, find.topics.index(OVERALL), clauses)
        return AspectTable.of(scoped.tokens, found, find.topics)

    def _evidence(self, scoped: Scoped, most: int | None) -> list[list[Evidence]]:
        return list_evidence(scoped, self.predictor.contributions(scoped), most)

    def _findings(self, scoped: Scoped) -> FindingTable:
        if not self.terms:
            raise NegframeError('findings need terms, as in negframe.load(…, terms=["fever"]).')
        tokens, (spans, labels) = scoped.tokens, self.terms(scoped)
        return FindingTable.of(
            tokens, spans, self.terms.labels[labels], NegationTable.of(tokens, scoped.negations),
            self._contexts(scoped), self.kinds,
        )  # fmt: skip

    def _contexts(self, scoped: Scoped) -> ContextTable:
        if other := self._untrained:
            table = other._contexts(other.read(scoped.tokens.texts))
        else:
            table = ContextTable.of_kinds(scoped, self.language.operators.rule_kinds)
        if kind := self._learned_kind:
            return table.replacing(kind, scoped.tokens, found_by(self.strategy, scoped.tokens))
        return table


def _only_negations(tokens: Tokens, negations: Negations) -> list[Negation]:
    return NegationTable.of(tokens, negations)[0]


def _marked(scoped: Scoped) -> list[list[str]]:
    tokens, negations = scoped.tokens, scoped.negations
    words = tokens.as_typed()
    for index in np.flatnonzero(negations.negated).tolist():
        words[index] = MARK + words[index]
    shown = tokens.rows["kind"] != kinds.LINE_BREAK
    starts = np.append(0, np.cumsum(shown))[tokens.starts].tolist()
    words = list(compress(words, shown.tolist()))
    return [words[start:end] for start, end in pairwise(starts)]

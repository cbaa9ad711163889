"""The one way through: texts, tokens, negations, verdicts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, pairwise
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import numpy as np

from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.language import Language
from negframe.results import Evidence, NegationTable, Result, Results
from negframe.scopes.negations import Negations
from negframe.text import kinds
from negframe.text.tokens import Tokens, batches

if TYPE_CHECKING:
    from negframe.plugins.protocols import ScopeStrategy

T = TypeVar("T")
MARK = "no_"
MINOR = 0.08  # beside a text's weightiest word, one with this share of its weight is no reason


class Predictor(Protocol):
    """The untrained scorer, or a trained model."""

    labels: tuple[str, ...]
    batch_size: int  # in characters

    def predict(self, tokens: Tokens, negations: Negations) -> tuple[Array, Array]:
        """Each text's index in `labels`, and its score."""

    def contributions(self, tokens: Tokens, negations: Negations) -> tuple[Array, Array]:
        """For each token, what the words that start there add, and how many they are."""


def as_list(column: Iterable[Any]) -> list[Any]:
    """The values of a list, or of a NumPy, pandas, Polars or Arrow column."""
    if isinstance(column, str | bytes):
        raise NegframeError("expected a column or list of texts; for one text, call the analyzer.")
    is_table = hasattr(type(column), "columns") or getattr(column, "ndim", 1) != 1
    if is_table or isinstance(column, Mapping) or not isinstance(column, Iterable):
        raise NegframeError(
            f"expected one column or list of texts, not {type(column).__name__}; "
            'of a table, give one column, as in table["text"].'
        )
    for method in ("to_pylist", "to_list", "tolist"):
        if hasattr(column, method):
            return list(getattr(column, method)())
    return list(column)


def _is_missing(value: Any) -> bool:
    if isinstance(value, float | np.floating):
        return bool(np.isnan(value))
    return value is None or type(value).__name__ in ("NAType", "NaTType")  # pandas' own


def as_texts(texts: Iterable[Any]) -> list[str]:
    """Any column of strings as a list; a missing value becomes an empty text."""
    values = as_list(texts)
    if set(map(type, values)) <= {str}:
        return values
    for index, value in enumerate(values):
        if not isinstance(value, str):
            if not _is_missing(value):
                raise NegframeError(
                    f"text {index} is {type(value).__name__} {value!r:.40}, not a string."
                )
            values[index] = ""
    return values


@dataclass(frozen=True, eq=False, repr=False)
class Analyzer:
    """Finds negations and labels texts. It never changes, so threads may share it."""

    language: Language
    scope: str
    strategy: "ScopeStrategy"
    predictor: Predictor

    def __repr__(self) -> str:
        return f"<Analyzer {self.language.pack.code}, scope {self.scope}>"

    def __call__(self, text: str) -> Result:
        if not isinstance(text, str):
            raise NegframeError(
                f"expected a string, not {type(text).__name__}; for many, use analyze."
            )
        tokens = self.language.scan((text,))
        negations = self.strategy.find(tokens)
        labels, scores = self.predictor.predict(tokens, negations)
        return Result(
            text, self.predictor.labels[labels[0]], scores.item(), self,
            lambda: NegationTable.of(tokens, negations)[0],
        )  # fmt: skip

    def analyze(self, texts: Iterable[Any], jobs: int = 1) -> Results:
        """Label a list or a pandas, Polars or Arrow column, on `jobs` threads."""
        strings = as_texts(texts)
        labels, scores, tables = zip(*self.map_batches(self._label, strings, jobs), strict=True)
        return Results(
            strings,
            np.array(self.predictor.labels)[np.concatenate(labels)],
            np.concatenate(scores),
            NegationTable.join(tables),
            self,
        )

    def mark(self, texts: Iterable[Any], jobs: int = 1) -> list[list[str]]:
        """Each text's tokens, with `no_` before the negated ones."""
        found = self.map_batches(_marked, as_texts(texts), jobs)
        return [marked for batch in found for marked in batch]

    def explain(
        self, texts: Iterable[Any], most: int | None = None, jobs: int = 1
    ) -> list[list[Evidence]]:
        """Each text's `most` weightiest words, or all that weigh anything, the weightiest first."""
        found = self.map_batches(partial(self._evidence, most=most), as_texts(texts), jobs)
        return [evidence for batch in found for evidence in batch]

    def probabilities(self, texts: Iterable[Any], jobs: int = 1) -> dict[str, Array]:
        """For each label of a trained model, from the most negative up, each text's probability."""
        from negframe.learning.model import Model

        if not isinstance(model := self.predictor, Model):
            raise NegframeError("only a trained analyzer has probabilities; this one has scores.")
        found = np.concatenate(self.map_batches(model.probabilities, as_texts(texts), jobs))
        return dict(zip(model.classes.names, found.T, strict=True))

    def frame(
        self, column: Iterable[Any], *,
        marked: bool = False, evidence: bool = False, nested: bool = False, jobs: int = 1,
    ) -> Any:  # fmt: skip
        """Label a pandas, Polars or Arrow column, and give a data frame of the same library.

        A missing text gives missing results. With `nested`, the columns hold lists and offsets.
        """
        from negframe.integrations.frames import label_column

        return label_column(self, column, marked, evidence, nested, jobs)

    def with_scope(self, scope: str) -> "Analyzer":
        """The same analyzer with another scope strategy."""
        return replace(self, scope=scope, strategy=self.language.strategy(scope))

    def save(self, path: str | PathLike[str]) -> None:
        """Write a trained analyzer to a model file."""
        from negframe.learning.model_file import save_model

        save_model(self, Path(path))

    def __reduce__(self) -> tuple[Any, ...]:
        from negframe.integrations.portable import from_bytes, to_bytes

        return from_bytes, (to_bytes(self),)

    def __copy__(self) -> "Analyzer":
        return self

    def __deepcopy__(self, memo: object) -> "Analyzer":
        return self

    def map_batches(
        self, work: Callable[[Tokens, Negations], T], texts: Sequence[str], jobs: int = 1
    ) -> list[T]:
        """What `work` gives for each batch of `texts`, in order. There is always a batch."""

        def run(batch: Sequence[str]) -> T:
            tokens = self.language.scan(batch)
            return work(tokens, self.strategy.find(tokens))

        if jobs < 1:
            raise NegframeError(f"jobs must be 1 or more, not {jobs}.")
        parts = list(batches(texts, self.predictor.batch_size)) or [texts]
        if jobs == 1 or len(parts) == 1:
            return [run(part) for part in parts]
        with ThreadPoolExecutor(jobs) as pool:
            return list(pool.map(run, parts))

    def _label(self, tokens: Tokens, negations: Negations) -> tuple[Array, Array, NegationTable]:
        return *self.predictor.predict(tokens, negations), NegationTable.of(tokens, negations)

    def _evidence(
        self, tokens: Tokens, negations: Negations, most: int | None
    ) -> list[list[Evidence]]:
        values, lengths = self.predictor.contributions(tokens, negations)
        first = np.flatnonzero(np.abs(values) >= 0.0005)
        texts = tokens.text_of_token()[first]
        order = np.lexsort((-np.abs(values[first]), texts))
        if most is not None:
            sizes, leader = np.abs(values[first[order]]), np.searchsorted(texts, texts)
            order = order[(np.arange(len(order)) - leader < most) & (sizes > MINOR * sizes[leader])]
        first, texts, spans = first[order], texts[order], tokens.spans()
        columns = (
            texts,
            spans[first, 0],
            spans[first + lengths[first] - 1, 1],
            values[first].astype(float).round(3),
            negations.negated[first],
        )
        found: list[list[Evidence]] = [[] for _ in tokens.texts]
        for text, start, end, value, negated in zip(*(c.tolist() for c in columns), strict=True):
            found[text].append(
                Evidence(tokens.texts[text][start:end], (start, end), value, negated)
            )
        return found


def _marked(tokens: Tokens, negations: Negations) -> list[list[str]]:
    words = tokens.as_typed()
    for index in np.flatnonzero(negations.negated).tolist():
        words[index] = MARK + words[index]
    shown = tokens.rows["kind"] != kinds.LINE_BREAK
    starts = np.append(0, np.cumsum(shown))[tokens.starts].tolist()
    words = list(compress(words, shown.tolist()))
    return [words[start:end] for start, end in pairwise(starts)]

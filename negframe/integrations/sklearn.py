"""Transformers and a classifier for scikit-learn. Each takes one column of texts."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

import numpy as np

from negframe.api.analyzer import Analyzer
from negframe.api.columns import as_labels, as_list, as_texts, column_name
from negframe.api.loading import load
from negframe.api.training import train
from negframe.engine.pipeline import MARK
from negframe.errors import NegframeError
from negframe.extras import explaining_library_clash
from negframe.jit import Array
from negframe.learning.model import lexicon_parts
from negframe.learning.scales import UNORDERED, UnclearScale
from negframe.scopes.scoper import Scoped
from negframe.text import kinds
from negframe.toolkit import Lexicons, PathLike

with explaining_library_clash():  # scikit-learn imports PyArrow where it is installed
    from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_is_fitted, column_or_1d


def _texts(X: Any) -> Sequence[str]:
    """A ColumnTransformer, or an earlier step, hands a column over as a table."""
    return as_texts(np.asarray(X, object).ravel() if getattr(X, "shape", ())[1:] == (1,) else X)


class _Labels(list[str]):
    """Labels under the name of the column that they came from, which may tell their scale."""

    def __init__(self, labels: list[str], y: Any) -> None:
        super().__init__(labels)
        self.name = str(y.columns[0]) if hasattr(type(y), "columns") else column_name(y)


class _TextColumn(list[str]):
    """A list of texts to a vectorizer, and a table of one column to a ColumnTransformer."""

    ndim = 2

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), 1

    # Not `__array__`, with which pandas would no longer take the list as a column.
    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        def plain(value: Any) -> Any:
            if isinstance(value, _TextColumn):
                texts = np.array(value, object)
                return texts.reshape(value.shape) if function is np.hstack else texts
            return type(value)(map(plain, value)) if type(value) in (list, tuple) else value

        return function(*plain(args), **{key: plain(value) for key, value in kwargs.items()})


class _TextEstimator(BaseEstimator):
    analyzer_: Analyzer

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


class _Transformer(TransformerMixin, _TextEstimator):
    def __init__(self, lang: PathLike, *, scope: PathLike | None = None, lexicon: Lexicons = None):
        self.lang, self.scope, self.lexicon = lang, scope, lexicon

    def fit(self, X: Any, y: Any = None) -> Self:
        """Loads the pack, and learns nothing from the data."""
        self.analyzer_ = load(self.lang, scope=self.scope, lexicon=self.lexicon)
        return self


class NegationMarker(_Transformer):
    """Texts as they were typed, with `no_` before each negated word, for a vectorizer."""

    def __init__(self, lang: PathLike, *, scope: PathLike | None = None, lexicon: Lexicons = None):
        super().__init__(lang, scope=scope, lexicon=lexicon)
        # Whatever `transform_output` says: of a data frame, a vectorizer reads only the header.
        self.set_output(transform="default")

    def transform(self, X: Any) -> list[str]:
        check_is_fitted(self)
        batches = self.analyzer_.pipeline.map_batches(self._mark, _texts(X))
        texts = [text for batch in batches for text in batch]
        return _TextColumn(texts) if hasattr(X, "shape") else texts

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        return np.array(["marked"], object)

    @staticmethod
    def _mark(scoped: Scoped) -> list[str]:
        tokens, negated = scoped.tokens, scoped.negations.negated
        joined, rows = "".join(tokens.texts), tokens.rows
        cuts = rows["start"][negated & (rows["kind"] & kinds.HASHTAG == 0)]
        marked = MARK.join([joined[a:b] for a, b in pairwise([0, *cuts.tolist(), len(joined)])])

        def moved(places: Array) -> list[int]:
            return (places + len(MARK) * np.searchsorted(cuts, places)).tolist()

        edges = moved(tokens.text_starts)
        texts = [marked[start:end] for start, end in pairwise(edges)]
        for first, words in reversed(_negated_hashtags(scoped, joined)):
            text = int(np.searchsorted(tokens.starts, first, "right")) - 1
            span = np.array([rows["start"][first], rows["end"][first + len(words) - 1]])
            start, end = (place - edges[text] for place in moved(span))
            texts[text] = f"{texts[text][:start]}{' '.join(words)}{texts[text][end:]}"
        return texts


def _negated_hashtags(scoped: Scoped, joined: str) -> list[tuple[int, list[str]]]:
    """The first token and the marked words of each. A vectorizer needs them parted by spaces."""
    rows, negated = scoped.tokens.rows, scoped.negations.negated
    chosen = np.flatnonzero(rows["kind"] & kinds.HASHTAG)
    tags: list[tuple[int, list[str]]] = []
    goes_on = np.isin(chosen - 1, chosen) & ~np.isin(chosen, scoped.tokens.starts)
    for index, is_later in zip(chosen.tolist(), goes_on.tolist(), strict=True):
        typed = joined[rows["start"][index] : rows["end"][index]]
        sign = "#" * typed.startswith("#")  # a first word lacks it in a script without spaces
        if sign or not is_later:
            tags.append((index, []))
        tags[-1][1].append(sign + MARK * bool(negated[index]) + typed.removeprefix(sign))
    return [(first, words) for first, words in tags if negated[first : first + len(words)].any()]


class SentimentFeatures(_Transformer):
    """Four numbers a text, none below 0, from the pack's rules and lexicon."""

    def transform(self, X: Any) -> Array:
        check_is_fitted(self)
        return np.concatenate(self.analyzer_.pipeline.map_batches(self._count, _texts(X)))

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        return np.array(["positive", "negative", "negations", "negated_share"], object)

    def _count(self, scoped: Scoped) -> Array:
        tokens, negations = scoped.tokens, scoped.negations

        def by_text(chosen: Array) -> Array:
            return np.diff(np.searchsorted(np.flatnonzero(chosen), tokens.starts))

        words = by_text(tokens.rows["kind"] & kinds.WORD != 0)
        return np.column_stack([
            lexicon_parts(self.analyzer_.language, scoped)[1],
            np.bincount(negations.rows["text"], minlength=len(words)),
            by_text(negations.negated) / np.maximum(words, 1),
        ])  # fmt: skip


class SentimentClassifier(ClassifierMixin, _TextEstimator):
    """`negframe.train` as an estimator. Once fitted, `analyzer_` is the trained analyzer."""

    scale: str | None = None  # pickles of 0.1.0 have none

    def __init__(
        self, lang: PathLike, *, preset: str | None = None, scope: str | None = None,
        stemmer: str | None = None, features: str | None = None, weights: str | None = None,
        classifier: str | None = None, lexicon: Lexicons = None, scale: str | None = None,
        seed: int = 0,
    ):  # fmt: skip
        self.lang, self.preset, self.scope = lang, preset, scope
        self.stemmer, self.features, self.weights = stemmer, features, weights
        self.classifier, self.lexicon, self.scale, self.seed = classifier, lexicon, scale, seed

    def fit(self, X: Any, y: Any) -> Self:
        texts, labels = _texts(X), column_or_1d(y, warn=True)
        # As numbers, True and False have a valence.
        names = as_labels(as_list(labels.astype(int) if labels.dtype == bool else labels), texts)
        check_classification_targets(labels)
        classes, firsts = np.unique(labels, return_index=True)
        by_name: dict[str, int] = {}
        for index, first in enumerate(firsts):
            if (twin := by_name.setdefault(names[first], index)) != index:
                both = " and ".join(map(repr, classes[[twin, index]].tolist()))
                raise NegframeError(f"the labels {both} are one label; spell it one way.")
        given = self.get_params() | {"texts": texts, "labels": _Labels(names, y)}
        try:
            self.analyzer_ = train(**given)
        except UnclearScale:  # the numbers only name classes, which is all that `predict` needs
            self.analyzer_ = train(**given | {"scale": UNORDERED})
        self.classes_, self._class_of = classes, by_name
        return self

    def predict(self, X: Any) -> Array:
        # Not the analyzer's label, which for an empty text may be none of the classes.
        probabilities, classes = self._probabilities(X)
        return self.classes_[classes[probabilities.argmax(axis=1)]]

    def predict_proba(self, X: Any) -> Array:
        probabilities, classes = self._probabilities(X)
        return probabilities[:, np.argsort(classes)]

    def _probabilities(self, X: Any) -> tuple[Array, Array]:
        """Columns in the model's order, which settles ties, and the index of each in `classes_`."""
        check_is_fitted(self)
        found = self.analyzer_.probabilities(_texts(X))
        return np.column_stack([*found.values()]), np.array([self._class_of[n] for n in found])

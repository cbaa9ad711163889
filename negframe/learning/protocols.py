"""What each kind of learning plugin does. Every method works on a batch.

What a plugin learns, it returns as a `State`, and gets back when it predicts. That is what a model
file stores, so loading a model never runs code of the file's.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, runtime_checkable

from scipy.sparse import csr_array

from negframe.engine.language import Language
from negframe.jit import Array
from negframe.scopes.negations import Negations
from negframe.text.tokens import Tokens

State = dict[str, Any]  # JSON values, NumPy arrays and SciPy CSR arrays
Weighting = Literal["documents", "class weights"]


class Terms(NamedTuple):
    """Token `i` is the term `names[ids[i]]`."""

    names: list[str]
    ids: Array


class Parsed(NamedTuple):
    language: Language
    tokens: Tokens
    negations: Negations
    terms: Terms


class Classes(NamedTuple):
    """The labels, from the most negative up. `valences` is None unless each has one."""

    names: tuple[str, ...]
    valences: tuple[float, ...] | None

    @property
    def have_opposites(self) -> bool:
        """Whether reversing the order gives each class its opposite."""
        return len(self.names) == 2 or self.valences is not None


class Training(NamedTuple):
    """What is known of the training documents beside their features."""

    labels: Array  # indices into `classes`
    classes: Classes
    groups: Array  # documents with one number must stay together in any inner split
    seed: int
    class_weights: Array | None = None  # classes × terms, from a scheme that gives them

    def of_rows(self, rows: Array) -> "Training":
        return self._replace(labels=self.labels[rows], groups=self.groups[rows])


class Documents(NamedTuple):
    matrix: csr_array  # documents × features, never below 0
    blocks: Array  # by feature: its kind (words, pairs…), numbered from 0
    lexicon: Array  # documents × 2: the untrained scorer's positive and negative parts


class Selection(NamedTuple):
    """Features are `counts @ projection`."""

    projection: csr_array
    blocks: Array


Counter = Callable[[Parsed, Array, int], csr_array]


class Stemmer(Protocol):
    def stem(self, tokens: Tokens, language: Language) -> Terms: ...


class Features(Protocol):
    def vocabulary(self, parsed: Parsed) -> State:
        """What there is to count. It sees test texts too; `select` drops what only they hold."""

    def counter(self, vocabulary: State) -> Counter:
        """A function of a batch, each token's row and the number of rows, that counts."""

    def select(self, vocabulary: State, counts: csr_array, training: Training) -> Selection:
        """The features that the training documents' counts support."""


class WeightScheme(Protocol):
    gives: ClassVar[Weighting]

    def fit(self, documents: Documents, training: Training) -> State:
        """One that gives "class weights" returns them as `{"weights": classes × terms}`."""


class Transforming(WeightScheme, Protocol):
    """A weight scheme that gives "documents"."""

    def transform(self, documents: Documents, state: State) -> csr_array: ...


class Classifier(Protocol):
    """One that takes "class weights" gets each term twice: the plain counts, then the negated.

    It is fitted on the texts as written, where nothing is negated.
    """

    takes: ClassVar[Weighting]

    def fit(self, documents: Documents, training: Training) -> State: ...

    def scores(self, documents: Documents, state: State) -> Array:
        """Documents × classes, none below 0 unless it `GivesMargins`. The first highest wins."""


# Optional members. A plugin has one by defining it, and inherits nothing.


@runtime_checkable
class Mirroring(Protocol):
    """Features whose columns are each term's plain counts, then its negated ones, in one order."""

    mirrors: bool


@runtime_checkable
class GivesMargins(Protocol):
    """A classifier whose scores have any sign, such as log-odds. A softmax makes them shares."""

    gives_margins: bool


@runtime_checkable
class Explaining(Protocol):
    """A classifier that can give evidence."""

    def contributions(
        self, documents: Documents, state: State, directions: Array
    ) -> tuple[csr_array, Array]:
        """What each feature and lexicon part adds along its document's direction among the classes.

        `directions` is documents × classes; the results are documents × features, and × 2.
        """


@runtime_checkable
class NamesFeatures(Protocol):
    """A classifier with its own default for `--features`."""

    default_features: str


@runtime_checkable
class NamesWeights(Protocol):
    """A classifier with its own default for `--weights`."""

    default_weights: str


@runtime_checkable
class PackAware(Protocol):
    """A classifier that takes defaults from the pack."""

    def for_language(self, language: Language) -> Classifier: ...


@runtime_checkable
class LexiconOnly(Protocol):
    """A classifier that reads only `documents.lexicon`, if `reads_features` is false."""

    reads_features: bool


@runtime_checkable
class Ignoring(Protocol):
    """Features or a classifier that never read the pack's "lexicon", or the texts' "groups".

    An option that would then have no effect is refused.
    """

    ignores: tuple[str, ...]

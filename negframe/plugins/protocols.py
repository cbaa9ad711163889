"""What each kind of plugin does. Every method works on a batch.

What a plugin learns, it returns as a `State`, and gets back when it predicts. That is what a model
file stores, so loading a model never runs code of the file's.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from scipy.sparse import csr_array

from negframe.jit import Array
from negframe.language import Language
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


class ScopeStrategy(Protocol):
    def find(self, tokens: Tokens) -> Negations:
        """`Negations.of` builds the table from a list."""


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
    """One that gives "documents" also has `transform(documents, state) -> csr_array`.

    One that gives "class weights" returns them as `{"weights": classes × terms}`.
    """

    gives: ClassVar[Weighting]

    def fit(self, documents: Documents, training: Training) -> State: ...


class Classifier(Protocol):
    """It may also have `default_features` and `default_weights`, and, to give evidence,
    `contributions(documents, state, directions) -> (documents × features, documents × 2)`:
    what each feature and lexicon part adds along each document's direction among the classes.

    `for_language(language)` may return it with defaults from the pack, and
    `reads_features = False` says that it reads only `documents.lexicon`.

    One that takes "class weights" gets each term twice: the plain counts, then the negated.
    It is fitted on the texts as written, where nothing is negated.
    """

    takes: ClassVar[Weighting]

    def fit(self, documents: Documents, training: Training) -> State: ...

    def scores(self, documents: Documents, state: State) -> Array:
        """Documents × classes, never below 0. The first of the highest wins."""

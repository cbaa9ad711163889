"""Every type that a plugin needs, wherever it is defined."""

from negframe.engine.language import Language
from negframe.learning.protocols import (
    Classes,
    Classifier,
    Counter,
    Documents,
    Explaining,
    Features,
    GivesMargins,
    Ignoring,
    LexiconOnly,
    Mirroring,
    NamesFeatures,
    NamesWeights,
    PackAware,
    Parsed,
    Selection,
    State,
    Stemmer,
    Terms,
    Training,
    Transforming,
    Weighting,
    WeightScheme,
)
from negframe.plugins.registry import Registry
from negframe.scopes.negations import Found, Negations
from negframe.scopes.scoper import ScopeStrategy
from negframe.settings import Between
from negframe.text import kinds
from negframe.text.tokens import Tokens

__all__ = [
    "Between",
    "Classes",
    "Classifier",
    "Counter",
    "Documents",
    "Explaining",
    "Features",
    "Found",
    "GivesMargins",
    "Ignoring",
    "Language",
    "LexiconOnly",
    "Mirroring",
    "NamesFeatures",
    "NamesWeights",
    "Negations",
    "PackAware",
    "Parsed",
    "Registry",
    "ScopeStrategy",
    "Selection",
    "State",
    "Stemmer",
    "Terms",
    "Tokens",
    "Training",
    "Transforming",
    "WeightScheme",
    "Weighting",
    "kinds",
]

"""A choice of strategy, stemmer, features, weights and classifier, with its defaults filled in."""

from typing import Any, NamedTuple

from negframe.learning.protocols import Classifier, Features, Ignoring, LexiconOnly, Stemmer
from negframe.packs.schema import Preset
from negframe.settings import annotations

Options = Preset
PLUGINS = ("stemmer", "features", "weights", "classifier")


class Specs(NamedTuple):
    """The choices as users type them."""

    scope: str
    stemmer: str
    features: str
    weights: str
    classifier: str


class Recipe(NamedTuple):
    specs: Specs
    stemmer: Stemmer
    features: Features
    weights: Any  # a WeightScheme, which is `Transforming` unless the recipe mirrors
    classifier: Classifier

    @property
    def mirrors(self) -> bool:
        return self.classifier.takes == "class weights"

    def reads(self, option: str) -> bool:
        """Whether one of `PLUGINS`, the "lexicon" or the "groups" can change what it learns."""
        if option in ("stemmer", "features", "weights"):
            return not isinstance(self.classifier, LexiconOnly) or self.classifier.reads_features
        parts = self.features, self.classifier
        return not all(isinstance(part, Ignoring) and option in part.ignores for part in parts)

    @property
    def settings(self) -> dict[str, dict[str, str]]:
        return {option: _settings_of(getattr(self, option)) for option in PLUGINS}


def _settings_of(plugin: object) -> dict[str, str]:
    """Its defaults too, so that a later release may change them."""
    kind: type = type(plugin)
    values = {key: getattr(plugin, key) for key in annotations(kind)}
    return {
        key: str(value) for key, value in values.items() if isinstance(value, str | float | int)
    }

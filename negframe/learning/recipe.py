"""A choice of strategy, stemmer, features, weights and classifier, with its defaults filled in."""

import dataclasses
from typing import Any, NamedTuple

from negframe.errors import NegframeError, unknown
from negframe.language import Language
from negframe.learning.features.terms import Terms
from negframe.packs.schema import Preset as Options
from negframe.plugins.protocols import Classifier, Features, Stemmer

DEFAULT_CLASSIFIERS = {"documents": "nb-linear", "class weights": "mirrored-sum"}


class Specs(NamedTuple):
    """The choices as users type them."""

    scope: str
    stemmer: str
    features: str
    weights: str
    classifier: str


class Mismatch(NegframeError):
    """Plugins that make no sense together."""


class Recipe(NamedTuple):
    specs: Specs
    stemmer: Stemmer
    features: Features
    weights: Any  # a WeightScheme, whose methods depend on what it gives
    classifier: Classifier

    @property
    def mirrors(self) -> bool:
        return self.classifier.takes == "class weights"

    @classmethod
    def of(cls, language: Language, options: Options, preset: str | None = None) -> "Recipe":
        """`options` win over the preset, and that over the defaults."""
        presets, create = language.settings.presets, language.registry.create
        if preset is not None and preset not in presets:
            raise NegframeError(unknown("preset", preset, presets))
        layers = (presets[preset] if preset else Options(), options)
        given = {k: str(v) for layer in layers for k, v in dataclasses.asdict(layer).items() if v}
        gives = create("weights", given["weights"]).gives if "weights" in given else "documents"
        given.setdefault("classifier", DEFAULT_CLASSIFIERS[gives])
        classifier = create("classifiers", given["classifier"])
        if options.classifier and not options.weights and gives != classifier.takes:
            given.pop("weights", None)  # the preset's weights were for the preset's classifier
        defaults = {
            "scope": str(language.settings.default_scope),
            "stemmer": "none",
            "features": getattr(classifier, "default_features", "terms"),
            "weights": getattr(
                classifier,
                "default_weights",
                "counts" if classifier.takes == "documents" else "vocabulary",
            ),
        }
        specs = Specs(**defaults | given)
        recipe = cls(
            specs, create("stemmers", specs.stemmer), create("features", specs.features),
            create("weights", specs.weights), classifier,
        )  # fmt: skip
        if recipe.weights.gives != classifier.takes:
            schemes = language.registry.offers("weights")
            fitting = [
                name for name, offer in schemes.items() if offer.item.gives == classifier.takes
            ]
            raise Mismatch(
                f"{specs.classifier} takes {classifier.takes}, but {specs.weights} gives "
                f"{recipe.weights.gives}; use --weights {' or '.join(fitting)}."
            )
        if recipe.mirrors and not isinstance(recipe.features, Terms):
            raise Mismatch(
                f"{specs.classifier} mirrors the weights of single terms, which {specs.features} "
                "does not give; use --features terms."
            )
        return recipe

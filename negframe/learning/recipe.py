"""A choice of strategy, stemmer, features, weights and classifier, with its defaults filled in."""

from typing import Any, NamedTuple

from negframe.errors import NegframeError, unknown
from negframe.language import Language
from negframe.learning.features.terms import Terms
from negframe.packs.schema import Preset as Options
from negframe.plugins.protocols import Classifier, Features, Stemmer

USUAL, USUAL_MIRRORING = Options(classifier="nb-linear"), Options(classifier="mirrored-sum")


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
    def of(
        cls,
        language: Language,
        options: Options,
        preset: str | None = None,
        usual: Options = USUAL,
    ) -> "Recipe":
        """`options` win over the preset. If neither names a classifier, `usual` fills in."""
        create, given = language.registry.create, _given(language, options, preset)
        gives = create("weights", given["weights"]).gives if "weights" in given else "documents"
        if "classifier" not in given:
            given = _chosen(usual if gives == "documents" else USUAL_MIRRORING) | given
        classifier = create("classifiers", given["classifier"])
        if hasattr(classifier, "for_language"):
            classifier = classifier.for_language(language)
        if options.classifier and not options.weights and gives != classifier.takes:
            given.pop("weights", None)  # the preset's weights were for the preset's classifier
        usual_weights = "counts" if classifier.takes == "documents" else "vocabulary"
        defaults = {
            "stemmer": "none",
            "features": getattr(classifier, "default_features", "terms"),
            "weights": getattr(classifier, "default_weights", usual_weights),
        }
        if not getattr(classifier, "reads_features", True):
            given |= defaults  # so that a grid holds such a classifier once
        specs = Specs(**{"scope": str(language.settings.default_scope)} | defaults | given)
        recipe = cls(
            specs, create("stemmers", specs.stemmer), create("features", specs.features),
            create("weights", specs.weights), classifier,
        )  # fmt: skip
        _refuse_mismatch(recipe, language)
        return recipe


def _chosen(options: Options) -> dict[str, str]:
    return {key: str(spec) for key, spec in vars(options).items() if spec}


def _given(language: Language, options: Options, preset: str | None) -> dict[str, str]:
    presets = language.settings.presets
    if preset is not None and preset not in presets:
        raise NegframeError(unknown("preset", preset, presets))
    return _chosen(presets[preset] if preset else Options()) | _chosen(options)


def _refuse_mismatch(recipe: Recipe, language: Language) -> None:
    specs, takes = recipe.specs, recipe.classifier.takes
    if recipe.weights.gives != takes:
        schemes = language.registry.offers("weights")
        fitting = [name for name, offer in schemes.items() if offer.item.gives == takes]
        raise Mismatch(
            f"{specs.classifier} takes {takes}, but {specs.weights} gives "
            f"{recipe.weights.gives}; use --weights {' or '.join(fitting)}."
        )
    if recipe.mirrors and not isinstance(recipe.features, Terms):
        raise Mismatch(
            f"{specs.classifier} mirrors the weights of single terms, which {specs.features} "
            "does not give; use --features terms."
        )

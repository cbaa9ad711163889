"""The options that users give for training, into a recipe of plugins that fit together."""

from collections.abc import Mapping, Sequence

from negframe.engine.language import Language
from negframe.errors import IdleOptions, NegframeError, unknown
from negframe.learning.protocols import (
    Classifier,
    LexiconOnly,
    Mirroring,
    NamesFeatures,
    NamesWeights,
    PackAware,
)
from negframe.learning.recipe import Options, Recipe, Specs
from negframe.plugins.registry import Registry

USUAL, USUAL_MIRRORING = Options(classifier="nb-linear"), Options(classifier="mirrored-sum")


class Mismatch(NegframeError):
    """Plugins that make no sense together."""


def choose_recipe(
    language: Language, registry: Registry, options: Options,
    preset: str | None = None, usual: Options = USUAL,
) -> Recipe:  # fmt: skip
    """`options` win over the preset. If neither names a classifier, `usual` fills in."""
    create, given = registry.create, _given(language, options, preset)
    gives = create("weights", given["weights"]).gives if "weights" in given else "documents"
    if "classifier" not in given:
        given = _chosen(usual if gives == "documents" else USUAL_MIRRORING) | given
    classifier = create("classifiers", given["classifier"])
    if isinstance(classifier, PackAware):
        classifier = classifier.for_language(language)
    if options.classifier and not options.weights and gives != classifier.takes:
        given.pop("weights", None)  # the preset's weights were for the preset's classifier
    defaults = _defaults(classifier)
    if isinstance(classifier, LexiconOnly) and not classifier.reads_features:
        given |= defaults  # so that a grid holds such a classifier once
    specs = Specs(**{"scope": str(language.settings.default_scope)} | defaults | given)
    recipe = Recipe(
        specs, create("stemmers", specs.stemmer), create("features", specs.features),
        create("weights", specs.weights), classifier,
    )  # fmt: skip
    _refuse_mismatch(recipe, registry)
    return recipe


def refuse_idle_choices(recipes: Sequence[Recipe], given: Mapping[str, object]) -> None:
    """Refuse an option that none of `recipes` reads. In a grid, it is enough that one does."""
    for option, value in given.items():
        if value and not any(recipe.reads(option) for recipe in recipes):
            classifiers = " or ".join(dict.fromkeys(r.specs.classifier for r in recipes))
            why = "reads the lexicon only through --features lexicon"
            why = why if option == "lexicon" else "reads the pack's lexicon alone"
            raise IdleOptions([f"--{option}"], f"with {classifiers}, which {why}")


def _defaults(classifier: Classifier) -> dict[str, str]:
    weights = "counts" if classifier.takes == "documents" else "vocabulary"
    defaults = {"stemmer": "none", "features": "terms", "weights": weights}
    if isinstance(classifier, NamesFeatures):
        defaults["features"] = classifier.default_features
    if isinstance(classifier, NamesWeights):
        defaults["weights"] = classifier.default_weights
    return defaults


def _chosen(options: Options) -> dict[str, str]:
    return {key: str(spec) for key, spec in vars(options).items() if spec}


def _given(language: Language, options: Options, preset: str | None) -> dict[str, str]:
    presets = language.settings.presets
    if preset is not None and preset not in presets:
        raise NegframeError(unknown("preset", preset, presets))
    return _chosen(presets[preset] if preset else Options()) | _chosen(options)


def _refuse_mismatch(recipe: Recipe, registry: Registry) -> None:
    specs, takes = recipe.specs, recipe.classifier.takes
    if recipe.weights.gives != takes:
        schemes = registry.offers("weights")
        fitting = [name for name, offer in schemes.items() if offer.item.gives == takes]
        raise Mismatch(
            f"{specs.classifier} takes {takes}, but {specs.weights} gives "
            f"{recipe.weights.gives}; use --weights {' or '.join(fitting)}."
        )
    if recipe.mirrors and not (isinstance(recipe.features, Mirroring) and recipe.features.mirrors):
        raise Mismatch(
            f"{specs.classifier} mirrors the weights of single terms, which {specs.features} "
            "does not give; use --features terms."
        )

"""Model files. One holds all that its predictions depend on, its pack included."""

from pathlib import Path
from typing import Any

from negframe.analyzer import Analyzer
from negframe.archive import read_archive, write_archive
from negframe.errors import NegframeError
from negframe.language import Language
from negframe.learning.model import Fitted, Model
from negframe.learning.recipe import Options, Recipe
from negframe.packs.lexicon import Sheet
from negframe.packs.loader import Pack, from_tree
from negframe.plugins.protocols import Classes, Selection
from negframe.plugins.registry import KINDS, Registry
from negframe.scopes.learned.tagger import Tagger
from negframe.settings import Faults, annotations, configure, split_spec

KIND, FORMAT = "model", 1
_PLUGIN_KINDS = {
    "scope": "scopes",
    "stemmer": "stemmers",
    "features": "features",
    "weights": "weights",
    "classifier": "classifiers",
}
_RECIPE_PLUGINS = ("stemmer", "features", "weights", "classifier")


def _settings_of(plugin: object) -> dict[str, str]:
    """Its defaults too, so that a later release may change them."""
    kind: type = type(plugin)
    values = {key: getattr(plugin, key) for key in annotations(kind)}
    return {
        key: str(value) for key, value in values.items() if isinstance(value, str | float | int)
    }


def _recipe(stored: dict[str, Any], language: Language) -> Recipe:
    recipe, plugins = Recipe.of(language, Options(**stored["specs"])), {}
    for option in _RECIPE_PLUGINS:
        spec = stored["specs"][option]
        settings = split_spec(spec)[1] | stored["settings"][option]
        plugins[option] = configure(type(getattr(recipe, option)), settings, spec)
    return recipe._replace(**plugins)


def save_model(analyzer: Analyzer, path: Path) -> None:
    model, language = analyzer.predictor, analyzer.language
    if not isinstance(model, Model):
        raise NegframeError("only a trained analyzer can be saved; this one is just its pack.")
    tagger = analyzer.strategy.state if isinstance(analyzer.strategy, Tagger) else None
    specs = model.recipe.specs._replace(scope="learned" if tagger else analyzer.scope)._asdict()
    plugins = []
    for option, kind in _PLUGIN_KINDS.items():
        name = split_spec(specs[option])[0]
        if offer := language.registry.offers(kind).get(name):
            plugins.append([kind, name, offer.plugin])
    contents = {
        **stored_pack(language.pack),
        "specs": specs,
        "settings": {key: _settings_of(getattr(model.recipe, key)) for key in _RECIPE_PLUGINS},
        "plugins": plugins,
        "tagger": tagger,
        "classes": model.classes,
        "vocabulary": model.vocabulary,
        "learned": model.fitted._asdict(),
    }
    write_archive(path, KIND, FORMAT, contents)


def stored_pack(pack: Pack) -> dict[str, Any]:
    """A pack as plain values, which `stored_language` reads."""
    return {
        "pack": pack.tree,
        "lexicons": [[sheet.path.name, sheet.data, sheet.level] for sheet in pack.lexicons],
        "fitted": [[sheet.path.name, sheet.data, sheet.level] for sheet in pack.fitted],
    }


def stored_language(stored: dict[str, Any], registry: Registry) -> Language:
    lexicons, fitted = (
        tuple(Sheet(Path(name), data, level) for name, data, level in stored[key])
        for key in ("lexicons", "fitted")
    )
    faults: list[str] = []
    pack = from_tree(stored["pack"], lexicons, fitted, faults)
    if faults:
        raise ValueError(Faults(faults))
    return Language(pack, registry)


def load_model(path: Path, registry: Registry) -> Analyzer:
    with read_archive(path, KIND, FORMAT) as stored:
        for kind, name, plugin in stored["plugins"]:
            if name not in registry.offers(kind):
                raise NegframeError(
                    f"{path} needs the {KINDS[kind]} {name!r} from the plugin {plugin!r}; "
                    "install it."
                )
        language = stored_language(stored, registry)
        recipe = _recipe(stored, language)
        (names, valences), learned = stored["classes"], stored["learned"]
        selection = learned["selection"] and Selection(*learned["selection"])
        model = Model(
            language, recipe, Classes(tuple(names), valences and tuple(valences)),
            stored["vocabulary"], Fitted(selection, learned["weights"], learned["classifier"]),
        )  # fmt: skip
        tagger, scope = stored["tagger"], recipe.specs.scope
        strategy = Tagger(tagger, language) if tagger else language.strategy(scope)
        analyzer = Analyzer(language, scope, strategy, model)
        # Parts that do not fit together fail here, not halfway through a run.
        analyzer.analyze(["a b"])
    return analyzer

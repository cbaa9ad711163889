"""Model files. One holds all that its predictions depend on, its pack included."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.learning.fingerprint import checked_fingerprint
from negframe.learning.model import Fitted, Model
from negframe.learning.protocols import Classes, Selection
from negframe.learning.recipe import PLUGINS, Options, Recipe
from negframe.packs.loader import Pack, load_pack
from negframe.plugins.recipes import choose_recipe
from negframe.plugins.registry import KINDS, Registry
from negframe.plugins.strategies import named_strategy
from negframe.settings import configure, split_spec
from negframe.storage.archive import read_archive, write_archive
from negframe.storage.stored_pack import restored_pack, stored_language, stored_pack
from negframe.storage.tagger_file import embedded_tagger, restored_tagger

KIND, FORMAT = "model", 2
_PLUGIN_KINDS = {
    "scope": "scopes",
    "stemmer": "stemmers",
    "features": "features",
    "weights": "weights",
    "classifier": "classifiers",
}
# A model stores every setting, so one that lacks these is from a time when they were fixed.
_BEFORE_IT_WAS_A_SETTING = {("stemmer", "snowball"): {"accents": "false"}}


def _recipe(stored: dict[str, Any], language: Language, registry: Registry) -> Recipe:
    recipe, plugins = choose_recipe(language, registry, Options(**stored["specs"])), {}
    for option in PLUGINS:
        spec = stored["specs"][option]
        name, typed = split_spec(spec)
        settings = _BEFORE_IT_WAS_A_SETTING.get((option, name), {}) | typed
        settings |= stored["settings"][option]
        plugins[option] = configure(type(getattr(recipe, option)), settings, spec)
    return recipe._replace(**plugins)


def save_model(pipeline: Pipeline, registry: Registry, path: Path) -> None:
    if not (learned := pipeline.predictor.learned()):
        raise NegframeError("only a trained analyzer can be saved; this one is just its pack.")
    tagger = embedded_tagger(pipeline)
    specs = learned["specs"] | {"scope": "learned" if tagger else pipeline.scope}
    plugins = []
    for option, kind in _PLUGIN_KINDS.items():
        name = split_spec(specs[option])[0]
        if offer := registry.offers(kind).get(name):
            plugins.append([kind, name, offer.plugin])
    around = {"specs": specs, "plugins": plugins, "tagger": tagger}
    if pipeline.lent_pack:
        around["lent_pack"] = stored_pack(pipeline.lent_pack())
    write_archive(path, KIND, FORMAT, stored_pack(pipeline.language.pack) | learned | around)


def _lender(
    stored: dict[str, Any], language: Language, registry: Registry
) -> Callable[[], Pack] | None:
    """The pack that was saved for a model's aspects or, if its own has none, the installed one."""
    if "lent_pack" in stored:
        pack = restored_pack(stored["lent_pack"])
        return lambda: pack
    if language.pack.is_negation_only and language.pack.code in registry.packs:
        return cache(partial(load_pack, language.pack.code, registry.packs))
    return None


def load_model(path: Path, registry: Registry) -> Pipeline:
    with read_archive(path, KIND, FORMAT) as stored:
        for kind, name, plugin in stored["plugins"]:
            if name not in registry.offers(kind):
                raise NegframeError(
                    f"{path} needs the {KINDS[kind]} {name!r} from the plugin {plugin!r}; "
                    "install it."
                )
        language = stored_language(stored)
        recipe = _recipe(stored, language, registry)
        (names, valences), learned = stored["classes"], stored["learned"]
        selection = learned["selection"] and Selection(*learned["selection"])
        model = Model(
            language, recipe, Classes(tuple(names), valences and tuple(valences)),
            stored["vocabulary"], Fitted(selection, learned["weights"], learned["classifier"]),
            checked_fingerprint(stored.get("fingerprint")),
        )  # fmt: skip
        scope = recipe.specs.scope
        tagger = stored["tagger"] and restored_tagger(stored["tagger"], language)
        strategy = tagger or named_strategy(language, registry, scope)
        pipeline = Pipeline(language, scope, strategy, model, _lender(stored, language, registry))
        # Parts that do not fit together fail here, not halfway through a run.
        pipeline.analyze(["a b"])
    return pipeline

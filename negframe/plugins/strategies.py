"""Scope strategies by name. A pack's own wins over a plugin's."""

from negframe.engine.language import Language
from negframe.errors import NegframeError, unknown
from negframe.plugins.registry import Registry
from negframe.scopes.scoper import ScopeStrategy


def strategy_names(language: Language, registry: Registry) -> list[str]:
    return [*language.settings.scopes, *registry.offers("scopes")]


def named_strategy(language: Language, registry: Registry, spec: str) -> ScopeStrategy:
    name = spec.partition(":")[0].strip()
    if name in language.settings.scopes:
        return language.rules(spec)
    if name in registry.offers("scopes"):
        return registry.create("scopes", spec)
    message = unknown("scope strategy", name, strategy_names(language, registry))
    raise NegframeError(f"{message} A file from `negframe train-scope` is named by its path.")

"""A pack with the installed plugins: it turns the names that users type into working parts."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from negframe.aspects.user_topics import with_topics
from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.packs.loader import load_pack
from negframe.packs.paths import names_several
from negframe.plugins.registry import Registry, installed
from negframe.plugins.strategies import named_strategy, strategy_names
from negframe.scopes.scoper import ScopeStrategy

PathLike = str | os.PathLike[str]
Lexicons = PathLike | Iterable[PathLike] | None


def as_paths(files: Lexicons) -> list[Path]:
    if isinstance(files, Mapping):  # as `terms` may be
        raise NegframeError("lexicon and topics name files; save these words as CSV first.")
    return list(map(Path, [files] if isinstance(files, str | os.PathLike) else files or ()))


def require_one_language(lang: PathLike | None, registry: Registry) -> PathLike:
    if lang is None or names_several(lang):
        codes = ", ".join(sorted(registry.packs))
        raise NegframeError(f"name a language with --lang, and only one: {codes}.")
    return lang


class Toolkit(NamedTuple):
    language: Language
    registry: Registry

    @classmethod
    def load(
        cls, lang: PathLike | None, lexicon: Lexicons = None, registry: Registry | None = None,
        topics: Lexicons = None,
    ) -> "Toolkit":  # fmt: skip
        registry = registry or installed()
        pack = load_pack(require_one_language(lang, registry), registry.packs).with_lexicons(
            as_paths(lexicon)
        )
        return cls(Language(with_topics(pack, as_paths(topics))), registry)

    def strategy(self, spec: str) -> ScopeStrategy:
        """The pack's strategy, the plugin or the learned tagger's file that `spec` names."""
        if spec.partition(":")[0].strip() not in strategy_names(*self) and Path(spec).is_file():
            from negframe.storage.tagger_file import load_tagger

            return load_tagger(Path(spec), self.language, self.registry.packs)
        return named_strategy(*self, spec)

    def pipeline(self, scope: PathLike | None = None) -> Pipeline:
        """The pack's untrained scorer, under one strategy."""
        spec = str(os.fspath(scope or self.language.settings.default_scope))
        return Pipeline(self.language, spec, self.strategy(spec), self.language.scorer)

"""`negframe.load`."""

import os
from collections.abc import Iterable
from pathlib import Path

from negframe.analyzer import Analyzer
from negframe.errors import NegframeError
from negframe.language import Language
from negframe.packs.loader import load_pack
from negframe.plugins.registry import Registry, installed

PathLike = str | os.PathLike[str]


def load_language(
    lang: PathLike | None,
    lexicon: PathLike | Iterable[PathLike] | None = None,
    registry: Registry | None = None,
) -> Language:
    registry = registry or installed()
    if lang is None:
        raise NegframeError(f"name a language with --lang: {', '.join(sorted(registry.packs))}.")
    lexicons = [lexicon] if isinstance(lexicon, str | os.PathLike) else lexicon or ()
    return Language(load_pack(lang, registry).with_lexicons(lexicons), registry)


def load(
    lang: PathLike | None = None,
    *,
    scope: PathLike | None = None,
    model: PathLike | None = None,
    lexicon: PathLike | Iterable[PathLike] | None = None,
    registry: Registry | None = None,
) -> Analyzer:
    """An analyzer for the pack with this code or path, or for a trained model.

    `scope` names a strategy or a learned tagger's file. `lexicon` names CSV files whose words
    add to the pack's or override them.
    """
    if model is None:
        language = load_language(lang, lexicon, registry)
        spec = os.fspath(scope or language.settings.default_scope)
        return Analyzer(language, str(spec), language.strategy(spec), language.scorer)

    from negframe.learning.model_file import load_model

    if lexicon:
        raise NegframeError(
            "a model holds the lexicon it was trained with; give --lexicon to train."
        )
    analyzer = load_model(Path(model), registry or installed())
    code = analyzer.language.pack.code
    if lang is not None and (asked := load_pack(lang, analyzer.language.registry).code) != code:
        raise NegframeError(f"{model} was trained for {code!r}, not {asked!r}; leave out --lang.")
    return analyzer.with_scope(os.fspath(scope)) if scope else analyzer

"""`negframe.load`."""

import os
from pathlib import Path

from negframe.api.analyzer import Analyzer
from negframe.errors import NegframeError
from negframe.packs.loader import load_pack
from negframe.plugins.registry import Registry, installed
from negframe.toolkit import Lexicons, PathLike, Toolkit


def load(
    lang: PathLike | None = None,
    *,
    scope: PathLike | None = None,
    model: PathLike | None = None,
    lexicon: Lexicons = None,
    registry: Registry | None = None,
) -> Analyzer:
    """An analyzer for the pack with this code or path, or for a trained model.

    `scope` names a strategy or a learned tagger's file. `lexicon` names CSV files whose words
    add to the pack's or override them.
    """
    registry = registry or installed()
    if model is None:
        return Analyzer(Toolkit.load(lang, lexicon, registry).pipeline(scope), registry)

    from negframe.storage.model_file import load_model

    if lexicon:
        raise NegframeError(
            "a model holds the lexicon it was trained with; give --lexicon to train."
        )
    analyzer = Analyzer(load_model(Path(model), registry), registry)
    code = analyzer.language.pack.code
    if lang is not None and (asked := load_pack(lang, registry.packs).code) != code:
        raise NegframeError(f"{model} was trained for {code!r}, not {asked!r}; leave out --lang.")
    return analyzer.with_scope(os.fspath(scope)) if scope else analyzer

"""`negframe.load`."""

import os
from dataclasses import replace
from pathlib import Path

from negframe.api.analyzer import Analyzer
from negframe.aspects.user_topics import with_topics
from negframe.errors import NegframeError
from negframe.findings.given import Terms, given_terms
from negframe.packs.loader import load_pack
from negframe.plugins.registry import Registry, installed
from negframe.toolkit import Lexicons, PathLike, Toolkit, as_paths


def load(
    lang: PathLike | None = None,
    *,
    scope: PathLike | None = None,
    model: PathLike | None = None,
    lexicon: Lexicons = None,
    topics: Lexicons = None,
    terms: Terms | None = None,
    registry: Registry | None = None,
) -> Analyzer:
    """An analyzer for the pack with this code or path, or for a trained model.

    `scope` names a strategy or a learned tagger's file. `lexicon` names CSV files whose words
    add to the pack's or override them, and `topics` files of `topic,term` rows. `terms` are what
    `findings` lists: a file, a list, or a mapping from labels to their synonyms.
    """
    if terms is not None:
        plain = load(
            lang, scope=scope, model=model, lexicon=lexicon, topics=topics, registry=registry
        )
        listed = given_terms(terms, plain.language.settings)
        return replace(plain, pipeline=plain.pipeline.with_terms(listed))
    registry = registry or installed()
    if model is None:
        return Analyzer(Toolkit.load(lang, lexicon, registry, topics).pipeline(scope), registry)

    from negframe.storage.model_file import load_model

    if lexicon:
        raise NegframeError(
            "a model holds the lexicon it was trained with; give --lexicon to train."
        )
    pipeline = load_model(Path(model), registry)
    own, named = pipeline.language.pack, None if lang is None else load_pack(lang, registry.packs)
    if named and named.code != own.code:
        raise NegframeError(
            f"{model} was trained for {own.code!r}, not {named.code!r}; leave out --lang."
        )
    lent = named if own.is_negation_only else None
    if topics:  # in a second pack, since new words could change how the model's own reads a text
        lent = lent or (pipeline.lent_pack() if pipeline.lent_pack else own)
        lent = with_topics(lent, as_paths(topics))
    analyzer = Analyzer(replace(pipeline, lent_pack=lambda: lent) if lent else pipeline, registry)
    return analyzer.with_scope(os.fspath(scope)) if scope else analyzer

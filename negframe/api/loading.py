"""`negframe.load`."""

import os
from dataclasses import replace
from pathlib import Path

from negframe.api.analyzer import Analyzer
from negframe.aspects.user_topics import with_topics
from negframe.errors import NegframeError
from negframe.findings.given import Terms, given_terms
from negframe.packs.loader import load_pack
from negframe.packs.paths import AUTO, names_several
from negframe.plugins.registry import Registry, installed
from negframe.routing.router import Router
from negframe.routing.shelf import shelf_for
from negframe.toolkit import Lexicons, PathLike, Toolkit, as_paths


def load(
    lang: PathLike | list[PathLike] | tuple[PathLike, ...] | None = None,
    *,
    scope: PathLike | None = None,
    model: PathLike | None = None,
    lexicon: Lexicons = None,
    topics: Lexicons = None,
    terms: Terms | None = None,
    registry: Registry | None = None,
) -> Analyzer:
    """An analyzer for the pack with this code or path, or for a trained model.

    With `"auto"`, the default, each text goes to its language's pack; a list, or codes with commas,
    narrows the choice.
    `scope` names a strategy or a learned tagger's file. `lexicon` names files whose words
    add to the pack's or override them, and `topics` files of `topic,term` rows. `terms` are what
    `findings` lists: a file, a list, or a mapping from labels to their synonyms.
    """
    registry = registry or installed()
    if isinstance(lang, list | tuple):
        lang = "".join(f"{os.fspath(name)}," for name in lang)
    if model is not None:
        analyzer = _trained(lang, model, lexicon, topics, registry)
    elif names_several(lang):
        files = as_paths(lexicon), as_paths(topics)
        shelf = shelf_for(str(lang or AUTO), registry.packs, *files, for_terms=terms is not None)
        analyzer = Analyzer(Router.of(shelf, registry), registry)
    else:
        analyzer = Analyzer(Toolkit.load(lang, lexicon, registry, topics).pipeline(), registry)
    if scope:
        analyzer = analyzer.with_scope(scope)
    if terms is None:
        return analyzer
    listed = given_terms(terms, analyzer.language.settings)
    return replace(analyzer, pipeline=analyzer.pipeline.with_terms(listed))


def _trained(
    lang: PathLike | None, model: PathLike, lexicon: Lexicons, topics: Lexicons, registry: Registry
) -> Analyzer:
    from negframe.storage.model_file import load_model

    if lexicon:
        raise NegframeError(
            "a model holds the lexicon it was trained with; give --lexicon to train."
        )
    if lang is not None and names_several(lang):
        raise NegframeError("a model reads the one language it was trained for; leave out --lang.")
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
    return Analyzer(replace(pipeline, lent_pack=lambda: lent) if lent else pipeline, registry)

"""Learned scope taggers, in files of their own and inside models and pickles.

A stored tagger is its state, and under "trained_with" the pack that it reads texts with.
"""

from pathlib import Path
from typing import Any

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.learning.scopes.tagger import Tagger
from negframe.packs.paths import Installed
from negframe.storage.archive import read_archive, write_archive
from negframe.storage.format_1_rules import format_1_language
from negframe.storage.stored_pack import restored_pack, stored_pack

KIND, FORMAT = "scope tagger", 2
_PACK = "trained_with"


def _stored(tagger: Tagger) -> dict[str, Any]:
    return tagger.state | {_PACK: stored_pack(tagger.language.pack)}


def embedded_tagger(pipeline: Pipeline) -> dict[str, Any] | None:
    """A pipeline's tagger, if it has one, for a file that holds the pipeline's pack already."""
    if not isinstance(tagger := pipeline.strategy, Tagger):
        return None
    return tagger.state if tagger.language is pipeline.language else _stored(tagger)


def restored_tagger(stored: dict[str, Any], language: Language) -> Tagger:
    """The tagger for a pipeline of `language`, which it reads if it names no other pack."""
    state = dict(stored)
    if _PACK in state and (pack := restored_pack(state.pop(_PACK))).digest != language.pack.digest:
        language = Language(pack)
    return Tagger(state, language)


def save_tagger(tagger: Tagger, path: Path) -> None:
    write_archive(path, KIND, FORMAT, _stored(tagger))


def load_tagger(path: Path, language: Language, installed: Installed) -> Tagger:
    with read_archive(path, KIND, FORMAT) as stored:
        if stored["pack"] != language.pack.code:
            raise NegframeError(f"{path} was trained with --lang {stored['pack']}; use that pack.")
        if _PACK not in stored:
            language = format_1_language(language, installed)
        return restored_tagger(stored, language)

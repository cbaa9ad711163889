"""Files of learned scope taggers."""

from pathlib import Path

from negframe.engine.language import Language
from negframe.errors import NegframeError
from negframe.learning.scopes.tagger import Tagger
from negframe.storage.archive import read_archive, write_archive

KIND, FORMAT = "scope tagger", 1


def save_tagger(tagger: Tagger, path: Path) -> None:
    write_archive(path, KIND, FORMAT, tagger.state)


def load_tagger(path: Path, language: Language) -> Tagger:
    with read_archive(path, KIND, FORMAT) as state:
        if state["pack"] != language.pack.code:
            raise NegframeError(f"{path} was trained with --lang {state['pack']}; use that pack.")
        return Tagger(state, language)

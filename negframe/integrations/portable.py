"""An analyzer as bytes, for pickle and spaCy. Like a model file, they hold data and no code."""

from pathlib import Path
from tempfile import TemporaryDirectory

from negframe.analyzer import Analyzer
from negframe.archive import read_archive, write_archive
from negframe.learning.model import Model
from negframe.learning.model_file import load_model, stored_language, stored_pack
from negframe.plugins.registry import installed
from negframe.scopes.learned.tagger import Tagger

KIND, FORMAT = "untrained analyzer", 1
TRAINED, UNTRAINED = b"T", b"U"  # the first byte; an archive follows


def to_bytes(analyzer: Analyzer) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "analyzer")
        if isinstance(analyzer.predictor, Model):
            analyzer.save(path)
            return TRAINED + path.read_bytes()
        tagger = analyzer.strategy.state if isinstance(analyzer.strategy, Tagger) else None
        contents = stored_pack(analyzer.language.pack) | {"scope": analyzer.scope, "tagger": tagger}
        write_archive(path, KIND, FORMAT, contents)
        return UNTRAINED + path.read_bytes()


def from_bytes(data: bytes) -> Analyzer:
    with TemporaryDirectory() as folder:
        path = Path(folder, "stored analyzer")
        path.write_bytes(data[1:])
        if data.startswith(TRAINED):
            return load_model(path, installed())
        with read_archive(path, KIND, FORMAT) as stored:
            language, scope = stored_language(stored, installed()), stored["scope"]
            tagger = stored["tagger"] and Tagger(stored["tagger"], language)
            return Analyzer(language, scope, tagger or language.strategy(scope), language.scorer)

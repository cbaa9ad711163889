"""An analyzer as bytes, for pickle and spaCy. Like a model file, they hold data and no code."""

import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from negframe.engine.pipeline import Pipeline
from negframe.findings.term_file import Term
from negframe.plugins.registry import Registry
from negframe.plugins.strategies import named_strategy
from negframe.storage.archive import read_archive, write_archive
from negframe.storage.model_file import load_model, save_model
from negframe.storage.stored_pack import stored_language, stored_pack
from negframe.storage.tagger_file import embedded_tagger, restored_tagger

KIND, FORMAT = "untrained analyzer", 2
TRAINED, UNTRAINED = b"T", b"U"  # the first byte; an archive follows
WITH_TERMS = b"F"  # a line of JSON follows, and then the rest


def to_bytes(pipeline: Pipeline, registry: Registry) -> bytes:
    if pipeline.terms:
        listed = json.dumps([(label, text) for label, text, _ in pipeline.terms.terms]).encode()
        return WITH_TERMS + listed + b"\n" + to_bytes(replace(pipeline, terms=None), registry)
    with TemporaryDirectory() as folder:
        path = Path(folder, "analyzer")
        if pipeline.predictor.learned():
            save_model(pipeline, registry, path)
            return TRAINED + path.read_bytes()
        tagger = embedded_tagger(pipeline)
        contents = stored_pack(pipeline.language.pack) | {"scope": pipeline.scope, "tagger": tagger}
        write_archive(path, KIND, FORMAT, contents)
        return UNTRAINED + path.read_bytes()


def from_bytes(data: bytes, registry: Registry) -> Pipeline:
    if data.startswith(WITH_TERMS):
        listed, _, rest = data[1:].partition(b"\n")
        pipeline = from_bytes(rest, registry)  # first, as it reports bytes that were cut short
        return pipeline.with_terms(
            [Term(label, text, "terms") for label, text in json.loads(listed)]
        )
    with TemporaryDirectory() as folder:
        path = Path(folder, "stored analyzer")
        path.write_bytes(data[1:])
        if data.startswith(TRAINED):
            return load_model(path, registry)
        with read_archive(path, KIND, FORMAT) as stored:
            language, scope = stored_language(stored), stored["scope"]
            tagger = stored["tagger"] and restored_tagger(stored["tagger"], language)
            strategy = tagger or named_strategy(language, registry, scope)
            return Pipeline(language, scope, strategy, language.scorer)

"""One line that says what produced a figure."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import Any

from scipy.sparse import csr_array

from negframe.engine.pipeline import Pipeline
from negframe.learning.scopes.tagger import Tagger
from negframe.packs.loader import Pack
from negframe.version import __version__

DIGITS = 10


def digest(value: Any) -> str:
    """A short hash of JSON values and arrays."""

    def plain(array: Any) -> Any:
        if isinstance(array, csr_array):
            return [array.data, array.indices, array.indptr]
        return hashlib.sha256(array.tobytes()).hexdigest()

    return hashlib.sha256(json.dumps(value, default=plain).encode()).hexdigest()[:DIGITS]


class RunningDigest:
    """The `digest` of `[texts, labels]`, where both come in parts, and the texts first."""

    def __init__(self) -> None:
        self._hash, self._separator = hashlib.sha256(b"[["), ""

    def add(self, strings: Sequence[str]) -> None:
        if strings:
            self._hash.update(f"{self._separator}{json.dumps(strings)[1:-1]}".encode())
            self._separator = ", "

    def finish(self, labels: Iterable[Sequence[str]]) -> str:
        self._hash.update(b"], [")
        self._separator = ""
        for part in labels:
            self.add(part)
        self._hash.update(b"]]")
        return self._hash.hexdigest()[:DIGITS]


def signed_scope(pipeline: Pipeline) -> str:
    """A learned tagger is known by what it learned, not by its file's name."""
    if isinstance(tagger := pipeline.strategy, Tagger):
        return f"learned@{digest([tagger.state, tagger.language.pack.digest])}"
    return pipeline.scope


def signature(pack: Pack, data: Any, **settings: Any) -> str:
    """`data` is the texts and labels as read, so a file's format or name changes nothing.

    A string is their digest.
    """
    parts = {
        "negframe": __version__,
        "pack": f"{pack.code}@{pack.digest[:DIGITS]}",
        "data": data if isinstance(data, str) else digest(data),
    }
    return " | ".join(f"{key}:{value}" for key, value in (parts | settings).items())

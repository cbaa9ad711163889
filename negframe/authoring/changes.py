"""Which texts' results a pack's last edit changed.

The results of the last check wait in the cache folder, as labels and offsets with none of the text.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import orjson

from negframe.authoring.examples import bracketed
from negframe.engine.cache import cache_folder
from negframe.engine.pipeline import Pipeline
from negframe.engine.spans import Span
from negframe.errors import NegframeError
from negframe.files import atomic_write
from negframe.packs.paths import real

MAX_TEXTS = 50_000
SHOWN = 20
CLEAR_SHIFT = 0.05  # of a score
WIDTH = 200  # characters of a text


class Outcome(NamedTuple):
    polarity: str
    score: float
    scopes: list[Span]

    def distance(self, other: "Outcome") -> tuple[bool, bool, float]:
        shift = abs(self.score - other.score)
        return self.polarity != other.polarity, self.scopes != other.scopes, shift

    def shown(self, text: str) -> str:
        words = " ".join(bracketed(text[:WIDTH], self.scopes).split())
        return f"{self.polarity:8}  {self.score:+z.2f}  {words}{'…' * (len(text) > WIDTH)}"


def _outcomes(pipeline: Pipeline, texts: Sequence[str]) -> list[Outcome]:
    found = pipeline.analyze(texts)
    table = found.negations
    edges = table.scope_starts[table.starts].tolist()
    spans = [(start, end) for start, end in table.scopes.tolist()]
    scopes = (spans[first:end] for first, end in pairwise(edges))
    return list(map(Outcome, found.polarity.tolist(), found.score.tolist(), scopes))


def _swap(file: Path, now: list[Outcome]) -> list[Outcome] | None:
    """Store these outcomes, and give the ones that were there."""
    before = None
    with suppress(OSError, ValueError):
        stored = orjson.loads(file.read_bytes())
        before = [
            Outcome(label, score, [(a, b) for a, b in spans]) for label, score, spans in stored
        ]
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise NegframeError(f"cannot write to {file.parent}; set NEGFRAME_CACHE.") from error
    with atomic_write(file) as out:
        out.write(orjson.dumps(list(map(tuple, now))))
    return before


def changes_report(pipeline: Pipeline, texts: Sequence[str]) -> str:
    """The texts whose label, scopes or score differ from the last time, the clearest first."""
    key = ascii([real(pipeline.language.pack.file or Path()), texts]).encode()
    now = _outcomes(pipeline, texts)
    before = _swap(cache_folder() / f"check-{hashlib.sha256(key).hexdigest()[:32]}.json", now)
    if before is None:
        return f"Noted the results of {len(texts):,} texts; the next check shows what changes."
    distances = [old.distance(new) for old, new in zip(before, now, strict=True)]
    rows = [row for row, distance in enumerate(distances) if distance >= (0, 0, CLEAR_SHIFT)]
    lines = []
    for row in sorted(rows, key=distances.__getitem__, reverse=True)[:SHOWN]:
        old, new = (outcomes[row].shown(texts[row]) for outcomes in (before, now))
        lines += [f"text {row + 1}", f"  was  {old}", f"  now  {new}"]
    labels, scopes = (sum(distances[row][part] for row in rows) for part in (0, 1))
    counts = f": {labels:,} in their label, {scopes:,} in their scopes" * bool(rows)
    return "\n".join([*lines, f"{len(rows):,} of {len(texts):,} texts changed{counts}."])

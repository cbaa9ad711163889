"""A learned scope strategy: it finds cues, and then the scope of each."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.engine.spans import Negation, Span
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.learning.fingerprint import checked_fingerprint, fingerprint
from negframe.learning.scopes.batch import Batch, Reader
from negframe.learning.scopes.cues import CueFinder, fit_cues
from negframe.learning.scopes.reach import ScopeFinder, fit_reach
from negframe.learning.scopes.steps import Surroundings
from negframe.learning.scopes.word_classes import WordClasses, induce_classes
from negframe.packs.schema import NEGATED
from negframe.scopes.negations import Found, Negations
from negframe.text import kinds
from negframe.text.tokens import Tokens

RULE = "learned"
_CUT = ("start", "end", "kind")  # two packs that agree on these cut a text into the same words


def _overlapped(spans: Sequence[Span], words: Array, starts: Array, ends: Array) -> list[int]:
    """Those of one text's `words` that any span overlaps."""
    runs = (words[ends.searchsorted(a, "right") : starts.searchsorted(b)] for a, b in spans)
    return sorted({word for run in runs for word in run.tolist()})


def _gold_words(
    tokens: Tokens, gold: Sequence[Sequence[Negation]]
) -> list[tuple[list[int], list[int]]]:
    """The words of each gold negation's cue and scope, in the order of the cues."""
    (starts, ends), is_word, found = tokens.spans().T, tokens.rows["kind"] & kinds.WORD != 0, []
    for (first, end), negations in zip(pairwise(tokens.starts), gold, strict=True):
        words = first + np.flatnonzero(is_word[first:end])
        text = words, starts[words], ends[words]
        found += [(_overlapped(n.cue, *text), _overlapped(n.scope, *text)) for n in negations]
    return sorted((cue, scope) for cue, scope in found if cue)


def _moved(found: list[Found], source: Tokens, target: Tokens) -> Iterator[Found]:
    """Negations among one scanner's tokens, as the words of another's that they overlap."""
    words = np.flatnonzero(target.rows["kind"] & kinds.WORD)
    first = target.rows["end"][words].searchsorted(source.rows["start"], "right")
    end = target.rows["start"][words].searchsorted(source.rows["end"])

    def moved(tokens: Sequence[int]) -> list[int]:
        return sorted({word for t in tokens for word in words[first[t] : end[t]].tolist()})

    for negation in found:
        if cue := moved(negation.cue):
            yield negation._replace(cue=cue, scope=moved(negation.scope))


class Tagger:
    """It reads texts with `language`, the pack that it was trained with, in any pipeline."""

    def __init__(self, state: dict[str, Any], language: Language) -> None:
        self.state, self.language = state, language
        self.fingerprint = checked_fingerprint(state.get("fingerprint"))
        for name in state["strategies"]:
            if name not in language.settings.scopes:
                raise NegframeError(
                    f"the tagger needs the strategy {name!r}, which the pack lacks."
                )
        kind, classes = state.get("kind", NEGATED), WordClasses(state["word_classes"])
        self.learned_operator: str | None = None if kind == NEGATED else kind
        self._reader = Reader(language, state["strategies"], classes, kind)
        self._cues, self._scopes = CueFinder(state["cues"]), ScopeFinder(state["scopes"])

    @classmethod
    def train(
        cls,
        language: Language,
        texts: Sequence[str],
        gold: Sequence[Sequence[Negation]],
        kind: str = NEGATED,
    ) -> "Tagger":
        tokens = language.scan(texts)
        if not (negations := _gold_words(tokens, gold)):
            raise NegframeError("the gold data marks no cue, so there is nothing to learn.")
        strategies = ["full-clause", str(language.settings.default_scope)]
        classes = induce_classes(*tokens.distinct())
        batch = Batch(tokens, Reader(language, strategies, WordClasses(classes), kind))
        around = Surroundings(batch, [cue for cue, _ in negations])
        state = {
            "pack": language.pack.code,
            "strategies": strategies,
            "word_classes": classes,
            "cues": fit_cues(batch, around.cue_of[:-1]),
            "scopes": fit_reach(around, [scope for _, scope in negations]),
            "fingerprint": fingerprint(texts),
        }
        return cls(state if kind == NEGATED else state | {"kind": kind}, language)

    def find(self, tokens: Tokens) -> Negations:
        if tokens.scanner is self.language.scan:
            return Negations.of(tokens, self._tag(tokens))
        own = self.language.scan(tokens.texts)
        found = self._tag(own)
        is_alike = all(np.array_equal(own.rows[key], tokens.rows[key]) for key in _CUT)
        return Negations.of(tokens, found if is_alike else _moved(found, own, tokens))

    def _tag(self, tokens: Tokens) -> list[Found]:
        batch = Batch(tokens, self._reader)
        cues, chances = self._cues(batch)
        scopes = self._scopes(Surroundings(batch, cues), chances)
        return [Found(cue, scope, RULE, RULE) for cue, scope in zip(cues, scopes, strict=True)]

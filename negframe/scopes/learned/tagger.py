"""A learned scope strategy: one CRF finds cues, and another the scope of each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from negframe.archive import read_archive, write_archive
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.language import Language
from negframe.results import Negation
from negframe.scopes.learned.crf import Crf, fit_crf
from negframe.scopes.learned.features import Names, Seen
from negframe.scopes.negations import Found, Negations
from negframe.scopes.rules import RuleStrategy
from negframe.text import kinds
from negframe.text.tokens import Tokens

KIND, FORMAT = "scope tagger", 1
RULE = "learned"
NO_CUE, OPENS, JOINS = range(3)  # JOINS is a later word of the last opened negation's cue
SCOPE_TAGS = 12  # the side of the cue, whether in the scope, and whether that has just changed
MAX_JOIN = 20  # tokens between two words of one cue


def _strategies(language: Language, names: Sequence[str]) -> dict[str, RuleStrategy]:
    return {name: language.rules(name) for name in names}


def _candidates(seen: Seen, cue_words: set[str]) -> tuple[Array, Array]:
    """The tokens that may be cues, and where each text's begin among them."""
    possible = np.array([word in cue_words for word in seen.words], bool)[seen.word_ids]
    for rule in seen.rules:
        possible |= rule.cue_rule > 0
    tokens = np.flatnonzero(possible)
    return tokens, np.searchsorted(tokens, seen.starts)


def _cue_owners(cues: Sequence[Sequence[int]], size: int) -> Array:
    cue_of = np.full(size, -1)
    for number, cue in enumerate(cues):
        cue_of[list(cue)] = number
    return cue_of


def _gold_tokens(
    tokens: Tokens, gold: Sequence[Sequence[Negation]]
) -> list[tuple[list[int], list[int]]]:
    """Each gold negation's cue words and scope tokens, in the order of the cues."""
    spans, is_word, found = tokens.spans(), tokens.rows["kind"] & kinds.WORD != 0, []
    for first, end, negations in zip(tokens.starts, tokens.starts[1:], gold, strict=False):
        starts, ends = spans[first:end].T
        for negation in negations:
            cue, scope = (
                sorted({
                    int(first + index)
                    for a, b in part
                    for index in range(np.searchsorted(ends, a, "right"), np.searchsorted(starts, b))
                })
                for part in (negation.cue, negation.scope)
            )  # fmt: skip
            if cue := [token for token in cue if is_word[token]]:
                found.append((cue, scope))
    return sorted(found)


def _scope_tags(seen: Seen, cue: Sequence[int], scope: Sequence[int], window: Array) -> Array:
    """A window's tags. Punctuation and the cue's later words count as what lies beyond them."""
    inside, centre = np.isin(window, scope), cue[0] - window[0]
    neutral = (seen.kinds[window] & kinds.WORD == 0) | np.isin(window, cue)
    for outwards in (range(centre, len(window)), range(centre, -1, -1)):
        beyond = False
        for index in reversed(outwards[1:]):
            beyond = inside[index] = beyond if neutral[index] else inside[index]
    inside[centre] = True
    side = np.sign(window - cue[0])
    changed = inside != inside[np.arange(len(window)) - side]
    return 4 * (side + 1) + 2 * changed + inside


class Tagger:
    def __init__(self, state: dict[str, Any], language: Language) -> None:
        self.state, self._language = state, language
        if missing := [
            name for name in state["strategies"] if name not in language.settings.scopes
        ]:
            raise NegframeError(
                f"the tagger needs the strategy {missing[0]!r}, which the pack lacks."
            )
        self._strategies = _strategies(language, state["strategies"])
        self._names, self._cue_words = Names(state["names"]), set(state["cue_words"])
        self._cues, self._scopes = Crf(state["cues"]), Crf(state["scopes"])

    @classmethod
    def load(cls, path: Path, language: Language) -> "Tagger":
        with read_archive(path, KIND, FORMAT) as state:
            if state["pack"] != language.pack.code:
                raise NegframeError(
                    f"{path} was trained with --lang {state['pack']}; use that pack."
                )
            return cls(state, language)

    def save(self, path: Path) -> None:
        write_archive(path, KIND, FORMAT, self.state)

    @classmethod
    def train(
        cls, language: Language, texts: Sequence[str], gold: Sequence[Sequence[Negation]]
    ) -> "Tagger":
        tokens, names = language.scan(texts), Names(learning=True)
        if not (negations := _gold_tokens(tokens, gold)):
            raise NegframeError("the gold data marks no cue, so there is nothing to learn.")
        strategies = ["full-clause", str(language.settings.default_scope)]
        strategies = list(dict.fromkeys(strategies))
        seen = Seen(tokens, language, _strategies(language, strategies), names)

        cue_words = {seen.words[seen.word_ids[token]] for cue, _ in negations for token in cue}
        cue_tags = np.zeros(len(tokens), np.int64)
        cue_tags[[token for cue, _ in negations for token in cue[1:]]] = JOINS
        openers = np.array([cue[0] for cue, _ in negations])
        cue_tags[openers] = OPENS
        candidates, text_starts = _candidates(seen, cue_words)

        starts, window, cues = seen.windows(openers)
        scope_tags = [
            _scope_tags(seen, *negation, window[start:end])
            for negation, start, end in zip(negations, starts, starts[1:], strict=False)
        ]
        cue_of = _cue_owners([cue for cue, _ in negations], len(tokens))
        state = {
            "pack": language.pack.code,
            "strategies": strategies,
            "names": list(map(str, names.numbers)),
            "cue_words": sorted(cue_words),
            "cues": fit_crf(
                seen.cue_items(candidates), text_starts, cue_tags[candidates], 3, 0.1, 0.3
            ),
            "scopes": fit_crf(
                seen.scope_items(window, cues, cue_of),
                starts,
                np.concatenate(scope_tags),
                SCOPE_TAGS,
                0.1,
                2.0,
            ),
        }
        return cls(state, language)

    def _find_cues(self, seen: Seen) -> list[list[int]]:
        candidates, starts = _candidates(seen, self._cue_words)
        tags = self._cues.tag(seen.cue_items(candidates), starts)
        cues: list[list[int]] = []
        for token, tag in zip(candidates[tags > 0].tolist(), tags[tags > 0].tolist(), strict=True):
            last = cues[-1][-1] if cues else token
            if (
                tag == JOINS
                and 0 < token - last <= MAX_JOIN
                and seen.texts[last] == seen.texts[token]
            ):
                cues[-1].append(token)
            else:
                cues.append([token])
        return cues

    def find(self, tokens: Tokens) -> Negations:
        seen = Seen(tokens, self._language, self._strategies, self._names)
        cues = self._find_cues(seen)
        starts, window, openers = seen.windows(np.array([cue[0] for cue in cues], np.int64))
        tags = self._scopes.tag(
            seen.scope_items(window, openers, _cue_owners(cues, len(tokens))), starts
        )
        inside = (tags % 2 == 1) & (seen.kinds[window] & kinds.WORD != 0)
        scopes = np.split(window[inside], np.append(0, np.cumsum(inside))[starts[1:-1]])
        found = (
            Found(cue, scope.tolist(), RULE, RULE) for cue, scope in zip(cues, scopes, strict=False)
        )
        return Negations.of(tokens, found)

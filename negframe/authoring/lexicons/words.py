"""The words of a batch as a lexicon could list them, and what the pack makes of each."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from negframe.engine.language import Language
from negframe.jit import Array
from negframe.patterns.compiler import SENTIMENT, TOPIC_TERMS
from negframe.patterns.matches import Matches
from negframe.scopes.scoper import Scoped
from negframe.text import kinds, scripts
from negframe.text.keys import FILLER
from negframe.text.tokens import Scanner, Tokens

EXAMPLE_REACH = 40  # characters to each side of a word
LONGEST_WORD = 40

Spelling = tuple[str | int, ...]


class Words(NamedTuple):
    """By token."""

    is_content: Array  # a word that is no stop word, affix, cue or modifier
    is_free: Array  # and that no entry of the lexicon covers
    rows: Array  # the entry that covers it and nothing else, or -1
    modifiers: Array  # the kind of modifier that it is part of, or -1


def covered(found: Array, size: int) -> Array:
    """For each token, whether one of these matches holds it."""
    opened, closed = (np.bincount(found[edge], minlength=size + 1) for edge in ("start", "end"))
    return np.cumsum(opened - closed)[:size] > 0


def is_word(tokens: Tokens) -> Array:
    return tokens.rows["kind"] & (kinds.WORD | kinds.NUMBER) == kinds.WORD


def is_content_word(language: Language, tokens: Tokens) -> Array:
    return is_word(tokens) & (language.compiled.is_stop_word[tokens.rows["entry"]] == 0)


def words_of(language: Language, scoped: Scoped) -> Words:
    found, size = scoped.matches.listed(SENTIMENT), len(scoped.tokens)
    modifiers, rows = np.full((2, size), -1)
    of_modifiers = found[found["group"] >= 0]
    modifiers[of_modifiers["start"]] = modifiers[of_modifiers["end"] - 1] = of_modifiers["group"]
    is_content = is_content_word(language, scoped.tokens) & ~covered(of_modifiers, size)
    is_content &= scoped.negations.state["cue_of"] == 0
    is_single = found["end"] - found["start"] == 1
    singles = np.sort(found[is_single & (found["row"] >= 0)], order="rank")
    rows[singles["start"]] = singles["row"]
    rows[covered(found[~is_single], size) | ~is_content] = -1
    return Words(is_content, is_content & ~covered(found, size), rows, modifiers)


def is_lone_letter(language: Language, tokens: Tokens) -> Array:
    """For each token, whether it is one letter of a script without spaces: part of a word."""
    if not (unspaced := language.settings.text.unspaced):
        return np.zeros(len(tokens), bool)
    letters = np.fromiter(map(ord, scripts.letters_of(unspaced)), np.int32)
    is_short = tokens.rows["end"] - tokens.rows["start"] == 1
    return is_short & np.isin(tokens.chars[tokens.rows["start"]], letters)


def spellings(scanner: Scanner, texts: Sequence[str], keep_marks: bool = False) -> list[Spelling]:
    """What a pattern matches of each text: a key for each token, or its kind if it has none."""
    tokens = scanner(texts)
    keys, ids = tokens.distinct(keep_marks)
    found = [
        keys[index] if kind & kinds.SPELT else kind
        for index, kind in zip(ids.tolist(), tokens.rows["kind"].tolist(), strict=True)
    ]
    return [tuple(found[start:end]) for start, end in pairwise(tokens.starts.tolist())]


def entries_of(language: Language, words: Sequence[str]) -> Array:
    """The entry of each word that the pack lists whole; 0 for any other."""
    tokens = language.compiled.plain_scanner(words)
    entries = np.append(tokens.rows["entry"], 0)[tokens.starts[:-1]]
    return entries * (np.diff(tokens.starts) == 1)


def _text(chars: Array) -> str:
    return chars[chars != FILLER].tobytes().decode("utf-32-le", "replace")


def written(language: Language, tokens: Tokens, places: Array) -> list[str]:
    """These tokens as typed, but in small letters."""
    small = str.maketrans(dict(language.settings.text.lower_case))
    edges = zip(tokens.rows["start"][places], tokens.rows["end"][places], strict=True)
    typed = (_text(tokens.chars[start:end]).lstrip("#") for start, end in edges)
    return [unicodedata.normalize("NFC", word).translate(small).lower() for word in typed]


def as_listed(language: Language, words: Sequence[str], entries: Array) -> list[str]:
    """Each word without the affixes that stayed on it, which an entry must not spell out."""
    listed = list(words)
    for index in np.flatnonzero(entries_of(language, words) != entries).tolist():
        word = words[index]
        sizes = range(min(len(word), LONGEST_WORD), 1, -1)
        parts = [word[n : n + size] for size in sizes for n in range(len(word) - size + 1)]
        fitting = np.flatnonzero(entries_of(language, parts) == entries[index])
        listed[index] = parts[fitting[0]] if len(fitting) and entries[index] else word
    return listed


def example(tokens: Tokens, place: int) -> str:
    """The words round a token, on one line."""
    number = int(tokens.starts.searchsorted(place, "right")) - 1
    first, last = tokens.starts[number : number + 2]
    rows, origin = tokens.rows[first:last], tokens.text_starts[number]
    own = tokens.rows[place]
    near = np.flatnonzero(
        (rows["end"] > own["start"] - EXAMPLE_REACH) & (rows["start"] < own["end"] + EXAMPLE_REACH)
    )
    start, end = rows["start"][near[0]] - origin, rows["end"][near[-1]] - origin
    shown = " ".join(tokens.texts[number][start:end][: 4 * EXAMPLE_REACH].split())
    return "…" * bool(near[0]) + shown + "…" * bool(near[-1] < len(rows) - 1)


class TopicTerms:
    """Finds the words that a pack's topics list."""

    def __init__(self, language: Language) -> None:
        compiled = language.compiled
        self._matcher = compiled.matcher(compiled.patterns["layer"] == TOPIC_TERMS)

    def __call__(self, tokens: Tokens) -> Array:
        matches = Matches.of(self._matcher, tokens, TOPIC_TERMS + 1)
        return covered(matches.listed(TOPIC_TERMS), len(tokens))

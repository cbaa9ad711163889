"""Stemmers: one term for each token."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from threading import Lock
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.errors import NegframeError, unknown
from negframe.extras import require
from negframe.learning.protocols import Terms
from negframe.packs.schema import TextSettings
from negframe.text import kinds
from negframe.text.sentences import sentence_starts
from negframe.text.tokens import Tokens

LONGEST_SENTENCE = 200  # tokens that classla gets at once


def _merged(stems: list[str], ids: np.ndarray) -> Terms:
    numbers: dict[str, int] = {}
    renumbered = np.array([numbers.setdefault(stem, len(numbers)) for stem in stems], np.int32)
    return Terms(list(numbers), renumbered[ids])


class Unstemmed:
    """Words in lower case, without their accents."""

    name = "none"

    def stem(self, tokens: Tokens, language: Language) -> Terms:
        return Terms(*tokens.distinct())


class Snowball:
    """The Snowball algorithm that the pack names."""

    name = "snowball"

    def stem(self, tokens: Tokens, language: Language) -> Terms:
        import Stemmer

        algorithm = str(language.settings.text.stemmer)
        if algorithm not in Stemmer.algorithms():
            reason = unknown("Snowball algorithm", algorithm, Stemmer.algorithms())
            raise NegframeError(f"set text.stemmer in the pack {language.pack.code!r}: {reason}")
        words, ids = tokens.distinct()
        # Half a surrogate pair, as cut-off exports leave them, has no UTF-8 for the stemmer.
        words = "\0".join(words).encode(errors="replace").decode().split("\0") if words else []
        return _merged(Stemmer.Stemmer(algorithm, 0).stemWords(words), ids)


@cache
def _pipeline(code: str) -> Any:
    classla = require("classla", "classla")
    try:
        return classla.Pipeline(
            code, processors="tokenize,pos,lemma", tokenize_pretokenized=True, logging_level="ERROR"
        )
    except Exception as error:  # it raises a plain Exception for missing models
        raise NegframeError(
            f"classla cannot load its models ({error}). Fetch them with: "
            f"python -c \"import classla; classla.download('{code}')\""
        ) from error


def _sentences(tokens: Tokens) -> Iterator[list[int]]:
    """The indices of each sentence's tokens, without line breaks."""
    is_break = tokens.rows["kind"] == kinds.LINE_BREAK
    for start, end in pairwise(sentence_starts(tokens).tolist()):
        sentence = (start + np.flatnonzero(~is_break[start:end])).tolist()
        for first in range(0, len(sentence), LONGEST_SENTENCE):
            yield sentence[first : first + LONGEST_SENTENCE]


def _to_latin(letters: Mapping[str, str]) -> dict[int, str]:
    """The pack's letters of other scripts as Latin ones, which are all that classla's models read.

    A pack may read two letters as one plain spelling. The Latin of the two then stands for both.
    """
    latin = {
        plain: letter
        for letter, plain in letters.items()
        if unicodedata.name(letter, "").startswith("LATIN")
    }
    lower = {letter: latin.get(plain, plain) for letter, plain in letters.items()}
    upper = {letter.upper(): spelling.capitalize() for letter, spelling in lower.items()}
    return {ord(letter): new for letter, new in (upper | lower).items() if len(letter) == 1}


class Classla:
    """Lemmas in context, from classla. It gets our tokens, so its words are ours one for one."""

    name = "classla"
    _lock = Lock()  # one pipeline serves all threads

    def _lemmas(self, tokens: Tokens, text: TextSettings) -> dict[int, str]:
        """By the index of each word that classla gives one."""
        if not (sentences := list(_sentences(tokens))):
            return {}
        to_latin = _to_latin(text.letters)
        words = [unicodedata.normalize("NFC", w).translate(to_latin) for w in tokens.as_typed()]
        with self._lock:
            document = _pipeline(str(text.classla))([[words[i] for i in s] for s in sentences])
        is_word = (tokens.rows["kind"] & kinds.WORD).tolist()
        return {
            index: word.lemma
            for ours, theirs in zip(sentences, document.sentences, strict=True)
            for index, word in zip(ours, theirs.words, strict=True)
            if is_word[index] and word.lemma not in (None, "_")  # "_" stands for no lemma
        }

    def stem(self, tokens: Tokens, language: Language) -> Terms:
        if not language.settings.text.classla:
            code = language.pack.code
            raise NegframeError(f"the pack {code!r} sets no text.classla; use --stemmer snowball.")
        terms, ids = tokens.distinct()
        stems = [terms[index] for index in ids.tolist()]
        lemmas = self._lemmas(tokens, language.settings.text)
        # A lemma is normalised like any word. One that is not a single token is passed over.
        scanned = language.scan(list(lemmas.values()))
        keys, key_ids = scanned.distinct()
        for index, (first, end) in zip(lemmas, pairwise(scanned.starts.tolist()), strict=True):
            if end == first + 1:
                stems[index] = keys[key_ids[first]]
        return _merged(stems, np.arange(len(stems)))

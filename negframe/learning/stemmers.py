"""Stemmers: one term for each token."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import Any

import numpy as np

from negframe.errors import NegframeError, unknown
from negframe.language import Language
from negframe.plugins.protocols import Terms
from negframe.text import kinds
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
    try:
        import classla
    except ImportError as error:
        raise NegframeError(
            f"the classla stemmer needs an extra ({error}); in negframe's folder, run: "
            'pip install ".[classla]"'
        ) from error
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
    sentence: list[int] = []
    last_tokens = set((tokens.starts - 1).tolist())
    for index, kind in enumerate(tokens.rows["kind"].tolist()):
        if kind != kinds.LINE_BREAK:
            sentence.append(index)
        ends = (
            kind & kinds.SENTENCE_END or index in last_tokens or len(sentence) == LONGEST_SENTENCE
        )
        if ends and sentence:
            yield sentence
            sentence = []


class Classla:
    """Lemmas in context, from classla. It gets our tokens, so its words are ours one for one."""

    name = "classla"
    _lock = Lock()  # one pipeline serves all threads

    def stem(self, tokens: Tokens, language: Language) -> Terms:
        if not (code := str(language.settings.text.classla)):
            raise NegframeError(
                f"the pack {language.pack.code!r} sets no text.classla; use snowball."
            )
        terms, ids = tokens.distinct()
        stems = [terms[index] for index in ids.tolist()]
        spellings, spelling_ids = tokens.distinct(keep_marks=True)
        token_kinds = tokens.rows["kind"].tolist()

        def as_written(index: int) -> str:
            word = unicodedata.normalize("NFC", spellings[spelling_ids[index]])
            return word.capitalize() if token_kinds[index] & kinds.CAPITALISED else word

        if sentences := list(_sentences(tokens)):
            with self._lock:
                document = _pipeline(code)([list(map(as_written, s)) for s in sentences])
            lemmas = {
                index: word.lemma
                for ours, theirs in zip(sentences, document.sentences, strict=True)
                for index, word in zip(ours, theirs.words, strict=True)
                if word.lemma and token_kinds[index] & kinds.WORD
            }
            scanned = language.scan(list(lemmas.values()))
            keys, key_ids = scanned.distinct()
            for index, first, size in zip(
                lemmas, scanned.starts, np.diff(scanned.starts), strict=False
            ):
                if size == 1:
                    stems[index] = keys[key_ids[first]]
        return _merged(stems, np.arange(len(stems)))

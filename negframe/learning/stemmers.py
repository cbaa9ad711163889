"""Stemmers: one term for each token."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from threading import Lock
from typing import Any, ClassVar

import numpy as np

from negframe.engine.language import Language
from negframe.errors import NegframeError, unknown
from negframe.extras import require
from negframe.jit import Array
from negframe.learning.protocols import Terms
from negframe.packs.text_schema import TextSettings
from negframe.text import kinds
from negframe.text.alphabet import STAND_IN, folded_marks
from negframe.text.sentences import sentence_starts
from negframe.text.tokens import Tokens

LONGEST_SENTENCE = 200  # tokens that classla gets at once
TINY_WORD = 3  # letters

Stem = Callable[[list[str]], list[str]]


def _merged(stems: list[str], ids: np.ndarray) -> Terms:
    numbers: dict[str, int] = {}
    renumbered = np.array([numbers.setdefault(stem, len(numbers)) for stem in stems], np.int32)
    return Terms(list(numbers), renumbered[ids])


class Unstemmed:
    """Words in lower case, without their accents."""

    name = "none"

    def stem(self, tokens: Tokens, language: Language) -> Terms:
        return Terms(*tokens.distinct())


def _folded(lines: str, text: TextSettings) -> str:
    """As the scanner spells words: with no apostrophe, and no mark that the pack folds."""
    table = dict.fromkeys([*folded_marks(text), "'"], "") | text.fold_letters
    return unicodedata.normalize("NFD", lines).translate(str.maketrans(table))


def _with_accents(tokens: Tokens, language: Language) -> tuple[list[str], Array]:
    """The distinct words with their accents, as typed or as the pack's endings restore them."""
    text = language.settings.text
    marked, ids = tokens.distinct(keep_marks=True)
    lines = unicodedata.normalize("NFC", "\0".join(marked))
    for letter, plain in text.fold_letters.items():
        lines = lines.replace(plain + STAND_IN, letter)
    endings = {_folded(ending, text): ending for ending in text.accented_endings}
    if endings:
        choices = "|".join(map(re.escape, endings))
        lines = re.sub(rf"(?<=\w)(?:{choices})(?=\0|$)", lambda bare: endings[bare[0]], lines)
    (bare, bare_ids), firsts = tokens.distinct(), np.unique(ids, return_index=True)[1]
    words = np.array(bare, object)[bare_ids[firsts]]
    # Accents keep the scanner from shortening a stretched vowel, so such a word goes without.
    accented = np.array(_folded(lines, text).split("\0"), object) == words
    if text.fold_diacritics:
        # So do stop words and tiny ones: they are often typed bare, and have no ending to lose.
        accented &= language.compiled.is_stop_word[tokens.rows["entry"][firsts]] == 0
        accented &= np.fromiter(map(len, words), np.int64, len(words)) > TINY_WORD
    return np.where(accented, np.array(lines.split("\0"), object), words).tolist(), ids


def snowball_of(language: Language) -> Stem:
    import Stemmer

    if (algorithm := str(language.settings.text.stemmer)) not in Stemmer.algorithms():
        reason = unknown("Snowball algorithm", algorithm, Stemmer.algorithms())
        raise NegframeError(f"set text.stemmer in the pack {language.pack.code!r}: {reason}")
    return Stemmer.Stemmer(algorithm, 0).stemWords


@dataclass(frozen=True)
class Snowball:
    """The Snowball algorithm that the pack names.

    Its rules need `accents`. The stems then lose theirs, as all terms do.
    """

    name: ClassVar[str] = "snowball"
    accents: bool = True

    def stem(self, tokens: Tokens, language: Language) -> Terms:
        text, stem_words = language.settings.text, snowball_of(language)
        if not len(tokens):
            return Terms(*tokens.distinct())
        words, ids = _with_accents(tokens, language) if self.accents else tokens.distinct()
        # Half a surrogate pair, as cut-off exports leave them, has no UTF-8 for the stemmer.
        lines = "\0".join(words).encode(errors="replace").decode()
        words = (unicodedata.normalize("NFC", lines) if text.keep_marks_of else lines).split("\0")
        stems = stem_words(words)
        return _merged(_folded("\0".join(stems), text).split("\0") if self.accents else stems, ids)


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

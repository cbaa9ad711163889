"""The forms that an imported lemma stands for: by a pack's endings, or else by its stemmer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, product

from negframe.engine.language import Language
from negframe.learning.stemmers import Stem, snowball_of
from negframe.patterns.compiled import lexicon_entries
from negframe.patterns.inflection import Inflector
from negframe.patterns.syntax import PatternError

MAX_STEMMED = 60  # spellings of one lemma
_LEMMA = re.compile(r"([^\W\d_]+)/([\w-]+)")
_TELLING = range(5, 1, -1)  # lengths of an ending that may tell a word's class
_SHORT_SUFFIX, _LONG_SUFFIX = 3, 5
_PROBES, _LETTERS = 8, 36


class Endings:
    """Gives a lemma the word classes that its tag, the pack's lexicon or its ending suggests."""

    def __init__(self, language: Language) -> None:
        settings = language.settings
        self._classes = settings.endings
        self._inflector = Inflector(settings.endings, settings.suffixes, settings.stem_changes, [])
        self._listed: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for entry in lexicon_entries(language.pack, []):
            for found in filter(None, map(_LEMMA.fullmatch, entry.term.split("|"))):
                self._listed[found[1]][found[2]] = None
                for length in _TELLING:
                    self._votes[found[1][-length:]][found[2]] += 1

    def is_lemma(self, word: str) -> bool:
        return word in self._listed

    def _likely(self, lemma: str, tag: str) -> Iterable[str]:
        if tag.lower().startswith(("adv", "r")):
            return ()
        initial = tag[:1].lower().replace("j", "a")
        if tag and (tagged := [name for name in self._classes if name.startswith(initial)]):
            return tagged[:1]
        if lemma in self._listed:
            return self._listed[lemma]
        for votes in filter(None, (self._votes.get(lemma[-length:]) for length in _TELLING)):
            return [votes.most_common(1)[0][0]]
        fitting = [c for c, keys in self._classes.items() if lemma.endswith(tuple(keys))]
        return fitting or self._classes

    def forms(self, lemma: str, tag: str) -> dict[str, list[str]]:
        """By word class."""
        return self._inflected(lemma, self._likely(lemma, tag))

    def forms_among(self, words: set[str]) -> set[str]:
        """The words that are only longer forms of others, as in a lexicon that lists all forms."""
        return {
            form
            for word in words
            for form in words.intersection(chain(*self._inflected(word, self._classes).values()))
            if len(form) > len(word) and not self.is_lemma(form)
        }

    def _inflected(self, lemma: str, classes: Iterable[str]) -> dict[str, list[str]]:
        found = {}
        for word_class in classes:
            with suppress(PatternError):
                found[word_class] = self._inflector.inflect(lemma, word_class)
        return found


def _suffixes(stem: Stem, stems: Sequence[str]) -> list[str]:
    """The endings that a stemmer takes off, shortest first. It lists none, so they are tried."""
    letters = [letter for letter, _ in Counter("".join(stems)).most_common(_LETTERS)]
    letters = sorted({*letters, *("aeioudlmnrst" if "".join(letters).isascii() else "")})
    probes = list({word[-1]: word for word in sorted(stems, key=len)}.values())
    probes = sorted(probes, key=len)[-_PROBES:]

    def stripped(suffixes: Iterable[str]) -> set[str]:
        pairs = list(product(probes, suffixes))
        found = stem([probe + suffix for probe, suffix in pairs])
        return {suffix for (probe, suffix), own in zip(pairs, found, strict=True) if own == probe}

    sizes = range(1, _SHORT_SUFFIX + 1)
    found = stripped("".join(each) for size in sizes for each in product(letters, repeat=size))
    pieces = [*letters, *map("".join, product(letters, repeat=2))]
    longer = (text for old in found for new in pieces for text in (old + new, new + old))
    found |= stripped({text for text in longer if _SHORT_SUFFIX < len(text) <= _LONG_SUFFIX})
    return sorted(found, key=lambda suffix: (len(suffix), suffix))


def stemmed_forms(language: Language, lemmas: Sequence[str]) -> list[list[str]]:
    """For each lemma, the shortest spellings that the pack's stemmer takes for the same word."""
    stem = snowball_of(language)
    stems = stem(list(lemmas))
    suffixes = _suffixes(stem, [own for own in stems if own])[: 5 * MAX_STEMMED]
    forms = []
    for lemma, own in zip(lemmas, stems, strict=True):
        # A stem may have lost an accent or a letter, which the lemma's forms keep.
        bases = dict.fromkeys([lemma[: len(own)], lemma])
        tried = [*bases, *(base + suffix for suffix in suffixes for base in bases)]
        alike = (form for form, found in zip(tried, stem(tried), strict=True) if found == own)
        forms.append(list(dict.fromkeys(chain([lemma], alike)))[:MAX_STEMMED])
    return forms

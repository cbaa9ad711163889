"""A pack's affixes, and its phrases cut at them as its texts will be."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise

import numpy as np

from negframe.jit import Array
from negframe.packs.text_schema import WordParts
from negframe.patterns.inflection import Inflector
from negframe.settings import fault
from negframe.text import kinds, roles
from negframe.text.affixes import LINKS, PREFIXES, SUFFIXES, Affixes
from negframe.text.parts import Parts, stem_filter
from negframe.text.plain_words import byte_table
from negframe.text.scanner import FLAG_BITS
from negframe.text.table_builder import build_table
from negframe.text.tokens import Recut, Scanner

_WRITTEN = {PREFIXES: "{}+", SUFFIXES: "+{}", LINKS: "+{}+"}
_CHOICE = re.compile(r"[^\s|()?*~]+")


def cutter(settings: WordParts, affixes: Affixes, stems: Array, scanner: Scanner) -> Recut:
    sizes = settings.min_stem, settings.min_part, settings.min_head
    table = scanner.alphabet, scanner.slots, scanner.pool
    return Parts(affixes, stems, scanner.roles, *sizes, *table).recut


class PartsPlan:
    """`keys` has each affix as patterns write it, with its key in the table of words."""

    def __init__(
        self, scanner: Scanner, settings: WordParts, inflector: Inflector, faults: list[str]
    ) -> None:
        self._scanner, self._settings = scanner, settings
        self.keys: dict[str, str] = {}
        self.written: dict[int, list[str]] = {root: [] for root in _WRITTEN}
        self._roots: dict[str, int] = {}
        self._named: set[str] = set()
        self.has_suffixes = bool(settings.suffixes)
        for root, name in ((PREFIXES, "prefixes"), (SUFFIXES, "suffixes"), (LINKS, "links")):
            listed = getattr(settings, name)
            forms = inflector.spell_out(name, listed)
            for form, key in zip(forms, self._spelt(forms), strict=True):
                if key is None:
                    faults.append(fault(listed[0], f"{name} has {form!r}; write only letters."))
                    continue
                written, key = _WRITTEN[root].format(form), _WRITTEN[root].format(key)
                self.keys[written], self._roots[key] = key, root
                self.written[root].append(written)

    def _spelt(self, forms: list[str]) -> list[str | None]:
        """Each form's key, if it is one word."""
        if not forms:
            return []
        tokens = self._scanner(forms)
        keys, ids = tokens.distinct()
        is_word = tokens.rows["kind"] & (kinds.WORD | kinds.NUMBER) == kinds.WORD
        return [
            keys[ids[start]] if end == start + 1 and is_word[start] else None
            for start, end in pairwise(tokens.starts.tolist())
        ]

    def note_named(self, patterns: Iterable[str]) -> None:
        for text in (text for text in patterns if "+" in text):
            places = [_CHOICE.findall(place) for place in text.split()]
            # What follows a named suffix is a token anyway, and may stay on its stem elsewhere.
            if len(places) > 1 and all(choice[0] == "+" for choice in places[-2]):
                places[-1] = [choice for choice in places[-1] if choice[0] != "+"]
            choices = (choice for place in places for choice in place)
            self._named.update(self.keys[choice] for choice in choices if choice in self.keys)

    def affixes(self, entry_of_key: Mapping[str, int]) -> Affixes:
        return Affixes.of(
            {
                (root, key.strip("+")): (entry_of_key.get(key, 0), key in self._named)
                for key, root in self._roots.items()
            }
        )

    def roles(self, is_listed: Array, is_stem: Array, is_stop_word: Array) -> Array:
        """By entry. `is_stem` says which words are in the groups of `stems`."""
        takes_affixes = is_stem if self._settings.stems else is_listed
        found = roles.WHOLE * is_listed | roles.STEM * takes_affixes
        return (found | roles.PART * (is_listed & ~is_stop_word)).astype(np.uint8)

    def cut(
        self,
        listed: Iterable[str | int],
        unmarked: Callable[[str], str],
        whole: Collection[str | int],
        stems: Collection[str],
        stop_words: Collection[str],
    ) -> dict[str | int, list[str]]:
        """The parts of those `listed` words that are cut. The `whole` ones never are."""
        keys = sorted({*self._roots, *(key for key in listed if isinstance(key, str))})
        bare: dict[str | int, str] = {key: unmarked(key) for key in keys}
        spellings: dict[str, list[str]] = {"": []}  # by key without marks; its place is its entry
        for key in keys:
            spellings.setdefault(bare[key], []).append(key)
        entry_of_key = {key: entry for entry, key in enumerate(spellings)}

        def among(keys: Iterable[str | int]) -> Array:
            found = np.zeros(len(spellings), bool)
            found[[entry_of_key[bare[key]] for key in keys if key in bare]] = True
            return found

        is_whole, is_listed = among([*whole, *self._roots]), np.arange(len(spellings)) > 0
        choices = list(spellings.values())
        words = [
            word for n in np.flatnonzero(~is_whole) for word in choices[n] if word[0].isalpha()
        ]
        own = [entry_of_key[bare[word]] for word in words]
        values = [entry << FLAG_BITS for entry in entry_of_key.values()]
        slots, pool = build_table(list(entry_of_key)[1:], values[1:])
        filtered = stem_filter(entry_of_key)
        affixes, scanner = (
            self.affixes(entry_of_key),
            self._scanner._replace(
                byte_table=byte_table(self._scanner.alphabet, pool), slots=slots, pool=pool
            ),
        )

        def parts_by(word_roles: Array) -> list[list[int]]:
            recut = cutter(self._settings, affixes, filtered, scanner._replace(roles=word_roles))
            tokens = scanner._replace(recuts=(recut,))([bare[word] for word in words])
            entries = tokens.rows["entry"].tolist()
            return [entries[start:end] for start, end in pairwise(tokens.starts.tolist())]

        # A word that is cut is listed no more, so a second round must not take it for a stem.
        word_roles = self.roles(is_listed, among(stems), among(stop_words))
        first = parts_by(word_roles & ~(roles.WHOLE * ~is_whole).astype(np.uint8))
        word_roles[[entry for entry, found in zip(own, first, strict=True) if found != [entry]]] = 0
        parts: dict[str | int, list[str]] = {}
        for word, entry, found in zip(words, own, parts_by(word_roles), strict=True):
            if found != [entry] and all(found):
                parts[word] = [
                    max(choices[part], key=lambda k: (k in word, len(k))) for part in found
                ]
        return parts

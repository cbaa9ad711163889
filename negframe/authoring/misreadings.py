"""Words that a pack reads as others, once their accents are folded or their affixes cut off."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, compress

import numpy as np

from negframe.authoring.lexicons.words import as_listed, entries_of, is_word
from negframe.engine.language import Language
from negframe.jit import Array
from negframe.patterns.compiled import lexicon_entries, pattern_sources
from negframe.patterns.inflection import Inflector
from negframe.patterns.syntax import PatternError, parse
from negframe.settings import quoted
from negframe.text import roles
from negframe.text.tokens import Tokens

SHORTEST_STEM = 2  # that any pack may allow
_LEMMA = re.compile(r"(.+)/([^\W\d][\w-]*)")
_NOTATION = re.compile(r"[<>|+/-]")


class Spellings:
    """How a pack writes its words, which its compiled table has forgotten."""

    def __init__(self, language: Language) -> None:
        self._language, settings = language, language.settings
        self._inflector = Inflector(settings.endings, settings.suffixes, settings.stem_changes, [])

    def _forms(self, pattern: str) -> Iterator[str]:
        with suppress(PatternError):
            for choice in (choice for slot in chain(*parse(pattern)) for choice in slot.choices):
                if lemma := _LEMMA.fullmatch(choice):
                    yield from self._inflector.inflect(*lemma.groups())
                elif not _NOTATION.search(choice):
                    yield choice

    def patterns_by_form(self, patterns: Iterable[str]) -> dict[str, str]:
        return {form: pattern for pattern in patterns for form in self._forms(pattern)}

    @cached_property
    def patterns(self) -> dict[str, str]:
        """Each word form of the pack, with the last pattern that has it."""
        pack = self._language.pack
        sources = pattern_sources(pack, lexicon_entries(pack, []))
        return self.patterns_by_form(source.text for source in sources)

    def keys(self, words: Sequence[str], keep_marks: bool) -> list[str]:
        tokens = self._language.compiled.plain_scanner(words)
        return [" ".join(keys) for keys in tokens.keys_by_text(keep_marks)]

    @cached_property
    def _by_key(self) -> dict[str, dict[str, str]]:
        """By key without marks, and then with them: a form."""
        forms, found = list(self.patterns), defaultdict[str, dict[str, str]](dict)
        for form, bare, marked in zip(
            forms, self.keys(forms, False), self.keys(forms, True), strict=True
        ):
            found[bare][marked] = form
        return dict(found)

    def read_as(self, words: Sequence[str]) -> list[str]:
        """Each word, or else the listed one that it is taken for, which has other accents."""
        listed = (self._by_key.get(key, {}) for key in self.keys(words, False))
        return [
            word if marked in forms else next(iter(forms.values()), word)
            for word, marked, forms in zip(words, self.keys(words, True), listed, strict=True)
        ]


def _is_cue(language: Language, tokens: Tokens) -> Array:
    return language.rules(language.settings.default_scope).find(tokens).state["cue_of"] > 0


def _hidden_affixes(language: Language, spellings: Spellings) -> Iterator[tuple[str, str]]:
    """Listed words that catch a negated one. One in a group or among the stop words is meant to."""
    settings, compiled = language.settings, language.compiled
    meant = spellings.patterns_by_form(chain(settings.stop_words, *settings.groups.values()))
    forms = [form for form in spellings.patterns if form not in meant]
    forms = list(compress(forms, entries_of(language, forms)))
    unspared = compiled._replace(roles=compiled.roles & ~np.uint8(roles.WHOLE))
    tokens = unspared.scanner(settings)(forms)
    sides, typed = tokens.affix_sides(), tokens.as_typed()
    prefixes = settings.word_parts.prefixes
    prefix_of = dict(zip(spellings.keys(prefixes, False), prefixes, strict=True))
    for n in np.unique(tokens.text_of_token()[_is_cue(language, tokens) & (sides != 0)]).tolist():
        own = slice(*tokens.starts[n : n + 2])
        parts = typed[own]
        negated = "".join(
            prefix_of.get(key, part) if side > 0 else part if side else stem
            for part, side, stem, key in zip(
                parts, sides[own], spellings.read_as(parts), spellings.keys(parts, False),
                strict=True,
            )
        )  # fmt: skip
        if spellings.read_as([negated]) != [negated]:
            yield (
                spellings.patterns[forms[n]],
                f"{quoted(forms[n])} hides the negation in {quoted(negated)}, which looks the same "
                f"without accents. List {quoted(negated)} as a cue or a term or, if it is no word, "
                f"{quoted(forms[n])} under `words`.",
            )


def _cut_to_another(language: Language, spellings: Spellings) -> Iterator[tuple[str, str]]:
    """Words of phrases that are cut to a cue, or to a stem with other accents.

    A stem's last letter may differ, since endings often change it.
    """
    forms = list(spellings.patterns)
    forms = list(compress(forms, entries_of(language, forms) == 0))
    tokens = language.scan(forms)
    is_cut = (np.diff(tokens.starts) == 1)[tokens.text_of_token()] & (tokens.rows["entry"] > 0)
    places = np.flatnonzero(is_cut)
    words = [forms[n] for n in tokens.text_of_token()[places].tolist()]
    parts = as_listed(language, words, tokens.rows["entry"][places])
    cues = _is_cue(language, tokens)[places]
    for word, part, stem, is_cue in zip(words, parts, spellings.read_as(parts), cues, strict=True):
        if is_cue or part[:-1].lower() != stem[:-1].lower():
            yield (
                spellings.patterns[word],
                f"{quoted(word)} stands only in phrases, so it is cut to {quoted(stem)}. If it is "
                "another word, list it under `words` too.",
            )


def miscut_words(language: Language) -> Iterator[tuple[str, str]]:
    """Each pattern with a word that `word_parts` treats as another, and the warning."""
    if language.settings.word_parts.is_used:
        spellings = Spellings(language)
        yield from _hidden_affixes(language, spellings)
        yield from _cut_to_another(language, spellings)


def likely_causes(language: Language, spellings: Spellings, tokens: Tokens) -> Iterator[str]:
    """Why the words of a failed example may not be read as its author reads them."""
    words = np.array(tokens.as_typed(), object)
    listed = words[is_word(tokens) & (tokens.rows["entry"] > 0) & (tokens.affix_sides() == 0)]
    for word, other in zip(listed, spellings.read_as(list(listed)), strict=True):
        if word != other:
            yield f"{quoted(word)} is read as {quoted(other)}, unless the pack lists both"
    settings = language.settings
    lax = replace(settings, word_parts=replace(settings.word_parts, min_stem=SHORTEST_STEM))
    for word in words[is_word(tokens) & (tokens.rows["entry"] == 0)]:
        if language.compiled.scanner(lax)([word]).rows["entry"].any():
            yield f"{quoted(word)} is not cut, as its stem is shorter than word_parts.min_stem"

"""The tokens that a pattern's slots stand for: words in all their forms, groups, kinds, affixes."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, filterfalse, product
from math import prod
from typing import NamedTuple

from negframe.errors import unknown
from negframe.packs.schema import PackSettings
from negframe.patterns.inflection import Inflector
from negframe.patterns.spelling import Form, Speller, as_lines, keys_of
from negframe.patterns.syntax import MAX_TOKENS, Pattern, PatternError, Slot, is_literal, parse
from negframe.patterns.word_parts import PartsPlan
from negframe.settings import Faults, fault, quoted
from negframe.text import kinds
from negframe.text.tokens import Scanner

_JOINED = 60  # affixes, of at most so many letters, fit in one pattern
MAX_FORMS = 5_000_000
MAX_READINGS = 256  # of one pattern, where its choices have different numbers of tokens

_INFLECTED = re.compile(r"(.+)/([^\W\d][\w-]*)")
_GROUP = re.compile(r"<([^\W\d][\w-]*)>")
# Not `\w`, which lacks the vowel signs of Indic scripts.
_LETTERS = r"[A-Za-z\xc0-\u1fff\u2c00-\ud7ff]+"
_AFFIX = re.compile(f"-{_LETTERS}|{_LETTERS}-")
_SUFFIX = re.compile(rf"\+{_LETTERS}")


class _Circle(PatternError):
    """A group that contains itself."""


class TokenSet(NamedTuple):
    words: str = ""  # keys, with their marks, as `as_lines` gives them
    kinds: int = 0
    affixes: frozenset[str] = frozenset()  # keys, with a hyphen where the word goes on

    @staticmethod
    def union(sets: Sequence["TokenSet"]) -> "TokenSet":
        if len(sets) == 1:
            return sets[0]
        all_kinds = 0
        for part in sets:
            all_kinds |= part.kinds
        words = as_lines(chain(*(keys_of(part.words) for part in sets)))
        return TokenSet(words, all_kinds, frozenset(chain(*(part.affixes for part in sets))))


class Step(NamedTuple):
    """A slot, with the tokens that it stands for."""

    tokens: TokenSet
    slot: Slot


class Expanded(NamedTuple):
    before: list[Step]
    core: list[Step]
    after: list[Step]
    lemmas: TokenSet | None  # of a pattern that is one inflected word: the forms written out


def _column(tokens: Form) -> TokenSet:
    if isinstance(tokens[0], int):
        return TokenSet(kinds=tokens[0])
    return TokenSet(as_lines(key for key in tokens if isinstance(key, str)))


def with_joined_affixes(patterns: Sequence[str]) -> list[str]:
    """Lone affixes are tried at every word, so one pattern for many of them is faster."""
    affixes = [text for text in patterns if _AFFIX.fullmatch(text) and len(text) < _JOINED]
    joined = ("|".join(affixes[n : n + _JOINED]) for n in range(0, len(affixes), _JOINED))
    lone = set(affixes)
    return [*(text for text in patterns if text not in lone), *joined]


class Expander:
    """Expands patterns into the keys of their words."""

    def __init__(self, scanner: Scanner, settings: PackSettings, faults: list[str]) -> None:
        self._inflector = Inflector(
            settings.endings, settings.suffixes, settings.stem_changes, faults
        )
        self.parts = PartsPlan(scanner, settings.word_parts, self._inflector, faults)
        self._scanner, self._settings = scanner, settings
        self._groups, self._faults = settings.groups, faults
        # Choices whose forms are all letters alone: their keys, and the lemma's if they inflect.
        self._plain: dict[str, tuple[str, str]] = {}
        self._parts_of: dict[str | int, list[str]] = {}  # words of phrases that are cut
        self._parse = cache(parse)
        self._readings: dict[str, list[list[TokenSet]]] = {}
        self._unions: dict[tuple[str, ...], TokenSet] = {}
        self._open_groups: list[str] = []

    def expand(self, texts: Sequence[str]) -> list[list[Expanded]]:
        """Each pattern's readings. Most have one, and a faulty one has none."""
        self._scan_choices(texts)
        if self._settings.word_parts.is_used:
            self._cut_words_of_phrases(texts)
        expanded: list[list[Expanded]] = []
        for text in texts:
            try:
                expanded.append(self._expand(self._parse(text)))
            except PatternError as error:
                self._faults.append(fault(text, f"{quoted(text)} {str(error).rstrip('.')}."))
                expanded.append([])
        self._parse.cache_clear()
        return expanded

    def words_of(self, texts: Iterable[str]) -> list[str]:
        """The keys of those patterns that are one word."""
        found = []
        for text in texts:
            with suppress(PatternError):
                found.append(self._member(text))
        return keys_of(TokenSet.union(found).words)

    def _cut_words_of_phrases(self, texts: Iterable[str]) -> None:
        """Cut the words that only phrases have, as texts will be cut."""
        keys: set[str | int] = set()
        whole: set[str | int] = set()
        for text in texts:
            with suppress(PatternError):
                slots = list(chain(*self._parse(text)))
                for slot, choice in ((s, choice) for s in slots for choice in s.choices):
                    if _GROUP.fullmatch(choice) or _AFFIX.fullmatch(choice):
                        continue
                    forms = self._tokens_of(choice)
                    keys.update(*forms)
                    if len(slots) == 1 or slot.inverted or slot.most > 1:
                        whole.update(form[0] for form in forms if len(form) == 1)
        stems = self.words_of(f"<{name}>" for name in self._settings.word_parts.stems)
        stop_words = self.words_of(self._settings.stop_words)
        self._parts_of = self.parts.cut(keys, self.speller.bare, whole, stems, stop_words)
        self._readings.clear()

    def _scan_choices(self, texts: Iterable[str]) -> None:
        """Scan the forms of all patterns in one batch; `_expand` reports the faulty ones."""
        choices: dict[str, str] = {}  # each, with the last pattern that has it
        for text in texts:
            with suppress(PatternError):
                slots = chain(*self._parse(text))
                choices |= {choice: text for slot in slots for choice in slot.choices}
        self._refuse_too_many(choices)
        written: dict[str, str] = {}
        for choice in filterfalse(_GROUP.fullmatch, choices):
            with suppress(PatternError):
                written[choice] = "\n".join(self._forms_of(choice))
        self.speller = Speller(self._scanner, self._settings.text, list(written.values()))
        while written:
            choice, lines = written.popitem()
            if (keys := self.speller.plain_keys(lines)) and not _AFFIX.fullmatch(choice):
                listed = keys_of(keys)
                self._plain[choice] = as_lines(listed), listed[0]

    def _refuse_too_many(self, choices: dict[str, str]) -> None:
        forms = 0
        for choice, text in choices.items():
            inflected = _INFLECTED.fullmatch(choice)
            with suppress(PatternError):
                forms += self._inflector.count(*inflected.groups()) if inflected else 1
            if forms > MAX_FORMS:
                raise Faults([fault(text, f"the pack has over {MAX_FORMS:,} word forms by here.")])

    def _forms_of(self, choice: str) -> list[str]:
        if is_literal(choice):
            return [choice[1:-1]]
        if inflected := _INFLECTED.fullmatch(choice):
            return self._inflector.inflect(*inflected.groups())
        return [choice.strip("-") if _AFFIX.fullmatch(choice) else choice]

    def _tokens_of(self, choice: str) -> list[Form]:
        """Of each form, before any is cut."""
        if choice in self._plain:
            return list(zip(keys_of(self._plain[choice][0])))
        return list(map(self._spelt, self._forms_of(choice)))

    def _spelt(self, form: str) -> Form:
        return (self.parts.keys[form],) if form in self.parts.keys else self.speller.tokens(form)

    def _group(self, name: str) -> TokenSet:
        """A built-in kind, or the single words of a named group."""
        if name in kinds.BY_NAME:
            return TokenSet(kinds=kinds.BY_NAME[name])
        if name not in self._groups:
            raise PatternError("has an " + unknown("group", name, [*self._groups, *kinds.BY_NAME]))
        if name in self._open_groups or len(self._open_groups) > 20:
            raise _Circle(f"uses the group {name!r}, which contains itself or is nested too deep")
        self._open_groups.append(name)
        try:
            return TokenSet.union([self._member(text) for text in self._groups[name]])
        finally:
            self._open_groups.pop()

    def _member(self, text: str) -> TokenSet:
        """The words of a pattern that is one word with no context; of any other, none."""
        try:
            before, core, after = self._parse(text)
            if not before and not after and len(core) == 1 and not core[0].inverted:
                steps = self._steps(core[0])[0]
                return steps[0].tokens if len(steps) == 1 else TokenSet()
        except _Circle:
            raise
        except PatternError:
            pass  # reported at the member's own line
        return TokenSet()

    def _whole_words(self, choice: str) -> str:
        """The keys of a choice whose forms are plain words that stay uncut; of any other, none."""
        words, _ = self._plain.get(choice, ("", ""))
        is_cut = self._parts_of and not self._parts_of.keys().isdisjoint(keys_of(words))
        return "" if is_cut else words

    def _columns(self, choice: str) -> list[list[TokenSet]]:
        """For each length that a choice's forms have, a set for each token: "well-made" has two."""
        if words := self._whole_words(choice):
            return [[TokenSet(words)]]
        if group := _GROUP.fullmatch(choice):
            return [[self._group(group[1])]]
        if _SUFFIX.fullmatch(choice) and self.parts.has_suffixes and choice not in self.parts.keys:
            raise PatternError(f"has {choice!r}, which is not among word_parts.suffixes")
        forms = self._tokens_of(choice)
        if cut := self._parts_of:
            forms = [tuple(part for key in form for part in cut.get(key, [key])) for form in forms]
        if not all(forms) or kinds.MENTION in forms[0] or kinds.LINK in forms[0]:
            raise PatternError(f"has {choice!r}, which is no word, emoji or punctuation")
        lengths = set(map(len, forms))
        if len(lengths) > 1 and not self._settings.word_parts.is_used:
            written = self._forms_of(choice)
            odd = next(text for text in written if len(self._spelt(text)) != len(forms[0]))
            raise PatternError(f"has the form {odd!r}, which is not one word")
        if _AFFIX.fullmatch(choice):
            key = self._tokens_of(choice)[0][0]
            affix = f"-{key}" if choice[0] == "-" else f"{key}-"
            return [[TokenSet(affixes=frozenset([affix]))]]
        by_length = ([form for form in forms if len(form) == n] for n in sorted(lengths))
        return [[*map(_column, zip(*alike, strict=True))] for alike in by_length]

    def _steps(self, slot: Slot) -> list[list[Step]]:
        """A slot's readings: first its choices of one token together, then each longer one."""
        single, longer = [], []
        for choice in slot.choices:
            if choice not in self._readings:
                self._readings[choice] = self._columns(choice)
            for columns in self._readings[choice]:
                if len(columns) == 1:
                    single.append(columns[0])
                elif slot.inverted or slot.most > 1:
                    mend = "after ~ and before *, each choice is one"
                    raise PatternError(f"has {choice!r}, which is {len(columns)} tokens; {mend}")
                else:
                    longer.append([Step(tokens, Slot((choice,))) for tokens in columns])
        if slot.choices not in self._unions:
            self._unions[slot.choices] = TokenSet.union(single)
        has_short = bool(single) or slot.least == 0
        return [[Step(self._unions[slot.choices], slot)]] * has_short + longer

    def _expand(self, pattern: Pattern) -> list[Expanded]:
        slot, *others = chain(*pattern)
        if not others and len(slot.choices) == 1 and (words := self._whole_words(slot.choices[0])):
            # Most of a lexicon: the same as below, in a fifth of the time.
            lemma = TokenSet(self._plain[slot.choices[0]][1]) if "/" in slot.choices[0] else None
            return [Expanded([], [Step(TokenSet(words), slot)], [], lemma)]
        choices = [self._steps(slot) for slot in chain(*pattern)]
        if prod(map(len, choices)) > MAX_READINGS:
            raise PatternError("has too many choices of several tokens; make it several patterns")
        first, end = len(pattern.before), len(pattern.before) + len(pattern.core)
        return [
            self._reading(*(list(chain(*part)) for part in (s[:first], s[first:end], s[end:])))
            for s in product(*choices)
        ]

    def _lemma(self, choice: str) -> str | int | None:
        if choice in self._plain:
            return self._plain[choice][1]
        return None if _GROUP.fullmatch(choice) else self._tokens_of(choice)[0][0]

    def _reading(self, before: list[Step], core: list[Step], after: list[Step]) -> Expanded:
        if sum(step.slot.most for step in before + core + after) > MAX_TOKENS:
            raise PatternError(f"can span more than {MAX_TOKENS} tokens")
        lemmas = None
        if len(before + core + after) == 1 and any(map(_INFLECTED.fullmatch, core[0].slot.choices)):
            written = {self._lemma(choice) for choice in core[0].slot.choices}
            lemmas = TokenSet(as_lines(filter(written.__contains__, keys_of(core[0].tokens.words))))
        return Expanded(before, core, after, lemmas)

"""The tokens that a pattern's slots stand for: words in all their forms, groups, kinds, affixes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from negframe.errors import unknown
from negframe.patterns.inflection import Inflector
from negframe.patterns.syntax import MAX_TOKENS, Pattern, PatternError, Slot, parse
from negframe.settings import Faults, fault, quoted
from negframe.text import kinds
from negframe.text.tokens import Scanner

MAX_FORMS = 5_000_000

_INFLECTED = re.compile(r"(.+)/([^\W\d][\w-]*)")
_GROUP = re.compile(r"<([^\W\d][\w-]*)>")
# Not `\w`, which lacks the vowel signs of Indic scripts.
_LETTERS = r"[A-Za-z\xc0-\u1fff\u2c00-\ud7ff]+"
_AFFIX = re.compile(f"-{_LETTERS}|{_LETTERS}-")


class _Circle(PatternError):
    """A group that contains itself."""


@dataclass(frozen=True)
class TokenSet:
    words: frozenset[str] = frozenset()  # keys, with their marks
    kinds: int = 0
    affixes: frozenset[str] = frozenset()  # keys, with a hyphen where the word goes on

    @staticmethod
    def union(sets: Sequence["TokenSet"]) -> "TokenSet":
        if len(sets) == 1:
            return sets[0]
        all_kinds = 0
        for part in sets:
            all_kinds |= part.kinds
        nothing: frozenset[str] = frozenset()
        words, affixes = (s.words for s in sets), (s.affixes for s in sets)
        return TokenSet(nothing.union(*words), all_kinds, nothing.union(*affixes))


class Step(NamedTuple):
    """A slot, with the tokens that it stands for."""

    tokens: TokenSet
    slot: Slot


class Expanded(NamedTuple):
    before: list[Step]
    core: list[Step]
    after: list[Step]
    lemmas: TokenSet | None  # of a pattern that is one inflected word: the forms written out


class Expander:
    """Expands patterns. The scanner spells every word, so packs and texts cannot disagree."""

    def __init__(
        self,
        scanner: Scanner,
        inflector: Inflector,
        groups: Mapping[str, Sequence[str]],
        faults: list[str],
    ) -> None:
        self.bare: dict[str, str] = {}  # each key, and the same without its marks
        self._scanner, self._inflector = scanner, inflector
        self._groups, self._faults = groups, faults
        self._forms: dict[str, list[str]] = {}
        self._scanned: dict[str, tuple[str | int, ...]] = {}
        self._columns: dict[str, list[TokenSet]] = {}
        self._unions: dict[tuple[str, ...], TokenSet] = {}
        self._open_groups: list[str] = []

    def expand(self, texts: Sequence[str]) -> list[Expanded | None]:
        """Each pattern expanded, or None where it is faulty."""
        self._scan_choices(texts)
        expanded: list[Expanded | None] = []
        for text in texts:
            try:
                expanded.append(self._expand(parse(text)))
            except PatternError as error:
                self._faults.append(fault(text, f"{quoted(text)} {str(error).rstrip('.')}."))
                expanded.append(None)
        return expanded

    def _scan_choices(self, texts: Iterable[str]) -> None:
        """Scan the forms of all patterns in one batch; `_expand` reports the faulty ones."""
        choices: dict[str, str] = {}  # each, with the last pattern that has it
        for text in texts:
            with suppress(PatternError):
                slots = chain(*parse(text))
                choices |= {choice: text for slot in slots for choice in slot.choices}
        self._refuse_too_many(choices)
        forms: list[str] = []
        for choice in choices:
            with suppress(PatternError):
                forms += self._forms_of(choice)
        tokens = self._scanner(list(set(forms)))
        (marked, marked_ids), (bare, bare_ids) = tokens.distinct(True), tokens.distinct(False)
        spelt = [marked[index] for index in marked_ids.tolist()]
        self.bare.update(zip(spelt, (bare[index] for index in bare_ids.tolist()), strict=True))
        found = [
            key if kind & kinds.SPELT else kind
            for key, kind in zip(spelt, tokens.rows["kind"].tolist(), strict=True)
        ]
        starts = tokens.starts.tolist()
        for form, start, end in zip(tokens.texts, starts, starts[1:], strict=False):
            self._scanned[form] = tuple(found[start:end])

    def _refuse_too_many(self, choices: Mapping[str, str]) -> None:
        forms = 0
        for choice, text in choices.items():
            inflected = _INFLECTED.fullmatch(choice)
            with suppress(PatternError):
                forms += self._inflector.count(*inflected.groups()) if inflected else 1
            if forms > MAX_FORMS:
                raise Faults([fault(text, f"the pack has over {MAX_FORMS:,} word forms by here.")])

    def _forms_of(self, choice: str) -> list[str]:
        if choice not in self._forms:
            if inflected := _INFLECTED.fullmatch(choice):
                self._forms[choice] = self._inflector.inflect(*inflected.groups())
            else:
                self._forms[choice] = [choice.strip("-") if _AFFIX.fullmatch(choice) else choice]
        return self._forms[choice]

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
            before, core, after = parse(text)
            if not before and not after and len(core) == 1 and not core[0].inverted:
                steps = self._steps(core[0])
                return steps[0].tokens if len(steps) == 1 else TokenSet()
        except _Circle:
            raise
        except PatternError:
            pass  # reported at the member's own line
        return TokenSet()

    def _token_sets(self, choice: str) -> list[TokenSet]:
        """One set for each token of a choice: "well-made" has two."""
        if choice in self._columns:
            return self._columns[choice]
        if group := _GROUP.fullmatch(choice):
            columns = [self._group(group[1])]
        else:
            forms = [self._scanned[form] for form in self._forms_of(choice)]
            if not forms[0] or kinds.MENTION in forms[0] or kinds.LINK in forms[0]:
                raise PatternError(f"has {choice!r}, which is no word, emoji or punctuation")
            for written, form in zip(self._forms_of(choice), forms, strict=True):
                if len(form) != len(forms[0]):
                    raise PatternError(f"has the form {written!r}, which is not one word")
            if _AFFIX.fullmatch(choice):
                affix = f"-{forms[0][0]}" if choice[0] == "-" else f"{forms[0][0]}-"
                columns = [TokenSet(affixes=frozenset([affix]))]
            else:
                columns = [
                    TokenSet(kinds=column[0])
                    if isinstance(column[0], int)
                    else TokenSet(frozenset(key for key in column if isinstance(key, str)))
                    for column in zip(*forms, strict=True)
                ]
        self._columns[choice] = columns
        return columns

    def _steps(self, slot: Slot) -> list[Step]:
        choices = [self._token_sets(choice) for choice in slot.choices]
        if slot == Slot(slot.choices[:1]):
            return [Step(tokens, slot) for tokens in choices[0]]
        for choice, columns in zip(slot.choices, choices, strict=True):
            if len(columns) > 1:
                raise PatternError(
                    f"has {choice!r}, which is {len(columns)} tokens; give it a pattern of its own"
                )
        if slot.choices not in self._unions:
            self._unions[slot.choices] = TokenSet.union([columns[0] for columns in choices])
        return [Step(self._unions[slot.choices], slot)]

    def _expand(self, pattern: Pattern) -> Expanded:
        before, core, after = (
            [s for slot in slots for s in self._steps(slot)] for slots in pattern
        )
        if sum(step.slot.most for step in before + core + after) > MAX_TOKENS:
            raise PatternError(f"can span more than {MAX_TOKENS} tokens")
        lemmas = None
        if len(before + core + after) == 1 and any(map(_INFLECTED.fullmatch, core[0].slot.choices)):
            written = (self._scanned[self._forms_of(c)[0]][0] for c in core[0].slot.choices)
            lemmas = TokenSet(frozenset(key for key in written if key in core[0].tokens.words))
        return Expanded(before, core, after, lemmas)

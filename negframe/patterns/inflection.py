"""A lemma's forms, from a pack's endings, suffix sets and stem changes.

A form is built from the stem, left to right: letters are added, a `<set>` adds each of its members
in turn, and a `<change>` rewrites what stands so far. All is counted before anything is built, so
sets that multiply out of bounds cost nothing.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import prod
from typing import NamedTuple

from negframe.errors import unknown
from negframe.patterns.stem_changes import StemChange
from negframe.patterns.syntax import PatternError
from negframe.settings import fault, quoted

MAX_CHAIN_FORMS = 100_000
MAX_CHAIN_LENGTH = 100  # letters and changes
MAX_DEPTH = 20

_NAME = r"[^\W\d][\w-]*"
_REFERENCE = re.compile(rf"<({_NAME})>(\??)")

Lists = Mapping[str, Sequence[str]]


class _Template(NamedTuple):
    """Letters round the word so far, which `~` stands for."""

    text: str

    def __call__(self, word: str) -> str:
        return self.text.replace("~", word)


_Rewrite = _Template | StemChange


class _Set(NamedTuple):
    """Alternative chains, with the number of forms that they give and the longest one's length."""

    chains: list["_Chain"]
    forms: int
    length: int


_Chain = tuple[str | _Rewrite | _Set, ...]
_NOTHING = _Set([()], 1, 0)  # adds no letter


def _either(sets: Sequence[_Set]) -> _Set:
    chains = [chain for each in sets for chain in each.chains]
    return _Set(chains, sum(s.forms for s in sets), max((s.length for s in sets), default=0))


@dataclass
class _Paradigm:
    """Chains multiplied out into a tree, so that forms which start alike share their rewrites."""

    tails: dict[str, None] = field(default_factory=dict)
    branches: dict[tuple[str, _Rewrite], "_Paradigm"] = field(default_factory=dict)

    def grow(self, chain: _Chain, letters: str) -> list[tuple["_Paradigm", str]]:
        """Where `letters` and then a chain lead: each node, with the letters since its rewrite."""
        ends = [(self, letters)]
        for piece in chain:
            if isinstance(piece, str):
                ends = [(node, tail + piece) for node, tail in ends]
            elif isinstance(piece, _Set):
                ends = [e for node, tail in ends for c in piece.chains for e in node.grow(c, tail)]
            else:
                ends = [(n.branches.setdefault((tail, piece), _Paradigm()), "") for n, tail in ends]
        return ends

    def forms(self, word: str) -> list[str]:
        forms = [word + tail for tail in self.tails]
        for (letters, rewrite), rest in self.branches.items():
            forms += rest.forms(rewrite(word + letters))
        return forms


class Inflector:
    """Inflects lemmas. What is wrong with a set, change or ending goes into `faults` at once."""

    def __init__(
        self, endings: Mapping[str, Lists], suffixes: Lists, changes: Lists, faults: list[str]
    ) -> None:
        self._suffixes, self._faults = suffixes, faults
        self._named = {name: self._change(name, rules) for name, rules in changes.items()}
        self._open_sets: list[str] = []
        self._paradigms: dict[tuple[str, str], _Paradigm] = {}
        for name in [*changes, *suffixes]:
            if not re.fullmatch(_NAME, name):
                message = "is no name: start with a letter, and use letters, digits, _ and -."
                faults.append(fault(name, f"{quoted(name)} {message}"))
        for name in suffixes:
            if name in changes:
                faults.append(fault(name, f"{name!r} names a stem change too; rename one."))
            self._set(name)
        self._endings = {
            word_class: {key: self._ending(key, texts) for key, texts in paradigms.items()}
            for word_class, paradigms in endings.items()
        }
        self._longest = {
            word_class: max((len(key) for key in keys if key[:1] != "="), default=0)
            for word_class, keys in endings.items()
        }

    def count(self, lemma: str, word_class: str) -> int:
        """How many forms `inflect` gives at most, without building them."""
        key, _ = self._key_and_stem(lemma.lower(), word_class)
        return 1 + self._endings[word_class][key].forms

    def inflect(self, lemma: str, word_class: str) -> list[str]:
        """The lemma, and then its forms by the longest of a word class's endings that it has."""
        lemma = lemma.lower()
        key, stem = self._key_and_stem(lemma, word_class)
        if (word_class, key) not in self._paradigms:
            paradigm = self._paradigms[word_class, key] = _Paradigm()
            for node, tail in paradigm.grow((self._endings[word_class][key],), ""):
                node.tails[tail] = None
        return [lemma, *self._paradigms[word_class, key].forms(stem)]

    def spell_out(self, name: str, texts: Sequence[str]) -> list[str]:
        """The forms of a list of chains that have no stem, such as a pack's affixes."""
        chains, paradigm = _either(list(self._members(name, texts, self._chain))), _Paradigm()
        if chains.forms > MAX_CHAIN_FORMS:
            self._faults.append(fault(texts[0], f"{name} has over {MAX_CHAIN_FORMS:,} forms."))
            return []
        for node, tail in paradigm.grow((chains,), ""):
            node.tails[tail] = None
        return [form for form in paradigm.forms("") if form]

    def _key_and_stem(self, lemma: str, word_class: str) -> tuple[str, str]:
        if not self._endings:
            raise PatternError(f"has the word class {word_class!r}; define it under `endings`")
        if word_class not in self._endings:
            raise PatternError("has an " + unknown("word class", word_class, self._endings))
        keys = self._endings[word_class]
        if f"={lemma}" in keys:
            return f"={lemma}", ""
        for cut in range(max(len(lemma) - self._longest[word_class], 0), len(lemma) + 1):
            if (key := lemma[cut:] or "~") in keys:
                return key, lemma[:cut]
        raise PatternError(f"inflects {lemma!r}, which has none of its word class's endings")

    def _report(self, name: str, text: str, error: PatternError) -> None:
        self._faults.append(fault(text, f"{quoted(name)} {str(error).rstrip('.')}."))

    def _change(self, name: str, texts: Sequence[str]) -> _Set:
        try:
            change = StemChange(" ".join(texts).split())
        except PatternError as error:
            self._report(name, name, error)
            return _NOTHING
        return _Set([(change,)], 1, max(change.growth, 1))

    def _set(self, name: str) -> _Set:
        if name in self._named:
            return self._named[name]
        if name not in self._suffixes:
            names = {*self._suffixes, *self._named}
            raise PatternError("has an " + unknown("suffix set or stem change", name, names))
        if name in self._open_sets:
            circle = " > ".join([*self._open_sets[self._open_sets.index(name) :], name])
            raise PatternError(f"uses <{name}>, which then contains itself: {circle}")
        if len(self._open_sets) >= MAX_DEPTH:
            raise PatternError(f"uses <{name}>, which nests sets more than {MAX_DEPTH} deep")
        self._open_sets.append(name)
        members = _either(list(self._members(name, self._suffixes[name], self._chain)))
        self._open_sets.pop()
        # An empty set would end every chain that uses it, without a word.
        if not self._suffixes[name]:
            self._faults.append(fault(name, f"the set {name!r} is empty; write ~ for no suffix."))
        self._named[name] = members if members.chains else _NOTHING
        return self._named[name]

    def _ending(self, key: str, texts: Sequence[str]) -> _Set:
        def read(item: str) -> _Set:
            if _REFERENCE.search(item):
                return self._chain(item)
            has_stem = "~" in item and not key.startswith("=")
            return _Set([(_Template(item) if has_stem else item,)], 1, len(item))

        return _either(list(self._members(key, texts, read)))

    def _members(
        self, name: str, texts: Iterable[str], read: Callable[[str], _Set]
    ) -> Iterator[_Set]:
        for text in texts:
            for item in text.split():
                try:
                    yield read(item)
                except PatternError as error:
                    self._report(name, text, error)

    def _chain(self, item: str) -> _Set:
        """One item of a list, such as `naj~ij<cases>`."""
        start, *rest = _REFERENCE.split(item)
        prefix, _, letters = start.rpartition("~")
        if "~" in prefix + "".join(rest):
            raise PatternError(f"has {quoted(item)}; write ~ once, before the first <name>")
        if re.search("[<>?]", _REFERENCE.sub("", item)):
            raise PatternError(f"has {quoted(item)}; write a set or a change as <name> or <name>?")
        pieces: list[str | _Template | _Set] = [_Template(f"{prefix}~")] if prefix else []
        pieces.append(letters)
        for name, optional, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            named = self._set(name)
            if optional:
                named = _Set([(), (named,)], named.forms + 1, named.length)
            pieces += [named, after]
        sets = [piece for piece in pieces if isinstance(piece, _Set)]
        # Even a set that adds nothing counts as a letter, which bounds the depth of `grow`.
        length = len(prefix + letters + "".join(rest[2::3])) + sum(s.length + 1 for s in sets)
        if length > MAX_CHAIN_LENGTH:
            message = f"which chains more than {MAX_CHAIN_LENGTH} letters and names"
            raise PatternError(f"has {quoted(item)}, {message}")
        if (forms := prod(s.forms for s in sets)) > MAX_CHAIN_FORMS:
            message = f"which gives {forms:,} forms; the limit is {MAX_CHAIN_FORMS:,}"
            raise PatternError(f"has {quoted(item)}, {message}")
        return _Set([tuple(pieces)], forms, length)

"""Stem changes: rules such as `c>qu` and `e...>ie` that rewrite a form while it is being built."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from negframe.patterns.syntax import PatternError
from negframe.settings import quoted

_RULE = re.compile(
    r"(?P<finds>[^<>+~.…]*)(?P<anywhere>\.\.\.|…)?(?P<sign>[>+])(?P<new>[^<>+~.…|]*)"
)


class _Rule(NamedTuple):
    find: str
    anywhere: bool  # or else only at the word's end
    replaces: bool  # or else adds to the word's end
    new: str


def _rules(text: str) -> list[_Rule]:
    parts = _RULE.fullmatch(text)
    if not parts or (parts["anywhere"] and "" in parts["finds"].split("|")):
        raise PatternError(
            f"has {quoted(text)}, which is no rule. Write c>qu to replace the last letters, "
            "e...>ie to replace the last e, or b+b to add letters"
        )
    how = bool(parts["anywhere"]), parts["sign"] == ">", parts["new"]
    return [_Rule(find, *how) for find in parts["finds"].split("|")]


class StemChange:
    """Applies one rule: that whose letters end nearest the word's end, and of those the longest."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._rules: dict[str, _Rule] = {}
        for rule in (rule for text in texts for rule in _rules(text)):
            if self._rules.setdefault(rule.find, rule) != rule:
                raise PatternError(f"has two rules for {quoted(rule.find)}; keep one")
        self._lengths = sorted({len(find) for find in self._rules if find}, reverse=True)
        self._looks_inside = any(rule.anywhere for rule in self._rules.values())
        self.growth = max((len(rule.new) for rule in self._rules.values()), default=0)

    def __call__(self, word: str) -> str:
        for end in range(len(word), 0, -1) if self._looks_inside else [len(word)]:
            for length in self._lengths:
                rule = self._rules.get(word[end - length : end]) if length <= end else None
                if rule and (rule.anywhere or end == len(word)):
                    if rule.replaces:
                        return word[: end - length] + rule.new + word[end:]
                    return word + rule.new
        otherwise = self._rules.get("")
        return word + otherwise.new if otherwise else word

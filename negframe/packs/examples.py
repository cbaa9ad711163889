"""Running a pack's examples: sentences with their scopes in [brackets], or under a label."""

import re
from collections.abc import Iterator

import numpy as np

from negframe.analyzer import Analyzer
from negframe.language import Language
from negframe.packs.schema import PackSettings
from negframe.settings import fault
from negframe.text import kinds

_BALANCED = re.compile(r"[^\[\]]*(\[[^\[\]]*\][^\[\]]*)*")


def without_brackets(example: str) -> str:
    return example.replace("[", "").replace("]", "")


def scope_examples(settings: PackSettings) -> dict[str, tuple[str, ...]]:
    """The examples of each strategy."""
    return {
        name: scope.examples + (settings.examples if name == settings.default_scope else ())
        for name, scope in settings.scopes.items()
    }


def scope_failures(language: Language) -> Iterator[str]:
    for name, examples in scope_examples(language.settings).items():
        strategy = language.rules(name)
        for example in examples:
            if not _BALANCED.fullmatch(example):
                yield fault(example, f"the square brackets of {str(example)!r} do not pair up.")
                continue
            parts = re.split(r"[\[\]]", example)
            inside = np.repeat(np.arange(len(parts)) % 2 == 1, [len(part) for part in parts])
            tokens = language.scan(["".join(parts)])
            is_word = tokens.rows["kind"] & kinds.WORD != 0
            wanted, found = inside[tokens.rows["start"]] & is_word, strategy.find(tokens).negated
            words = np.array(tokens.as_typed(), object)
            problems = [
                f"{problem}: {' '.join(words[which])}"
                for problem, which in (("missed", wanted & ~found), ("spurious", found & ~wanted))
                if which.any()
            ]
            if problems:
                yield fault(example, f"{name} fails {str(example)!r}; {'; '.join(problems)}.")


def label_failures(language: Language) -> Iterator[str]:
    scope = language.settings.default_scope
    analyzer = Analyzer(language, scope, language.rules(scope), language.scorer)
    for label, examples in language.settings.sentiment.examples.items():
        for example in examples:
            if (result := analyzer(example)).polarity != label:
                reasons = ", ".join(f"{e.word} {e.contribution:+g}" for e in result.evidence)
                found = f"{result.polarity} ({reasons or 'no word weighs anything'})"
                yield fault(example, f"{str(example)!r} is {found}, not {label}.")

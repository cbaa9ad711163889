"""The pack checker, which `negframe pack check` and the tests share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike

import numpy as np

from negframe.errors import NegframeError
from negframe.language import Language
from negframe.packs import examples
from negframe.packs.cache import compiled
from negframe.packs.compiled import lexicon_entries
from negframe.packs.loader import find_pack, read_pack
from negframe.patterns.syntax import parse
from negframe.plugins.registry import Registry
from negframe.settings import Faults, fault
from negframe.text import kinds


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    examples: int = 0


def check_pack(lang: str | PathLike[str], registry: Registry) -> Report:
    report, file = Report(), find_pack(lang, registry)
    try:
        pack = read_pack(file, registry, report.faults)
        language = Language(pack, registry, compiled(pack))
        if not report.faults:
            report.faults += _preset_faults(language)
            report.faults += examples.scope_failures(language)
            report.faults += examples.label_failures(language)
            warnings = [*_never_matching(language), *_duplicates(language), *_unexercised(language)]
            # An extended pack's warnings are for its own author.
            report.warnings = [w for w in warnings if w.startswith(str(file.parent / "_")[:-1])]
    except Faults as error:
        report.faults += error.faults
    except NegframeError as error:
        report.faults.append(f"{file}: {error}")
    else:
        by_scope = examples.scope_examples(pack.settings).values()
        report.examples = sum(map(len, [*by_scope, *pack.settings.sentiment.examples.values()]))
    report.faults = list(dict.fromkeys(report.faults))
    return report


def _preset_faults(language: Language) -> Iterator[str]:
    for name in language.settings.presets:
        from negframe.learning.recipe import Options, Recipe

        try:
            Recipe.of(language, Options(), name)
        except NegframeError as error:
            yield fault(name, f"in the preset {str(name)!r}: {error}")


def _spelt(language: Language, texts: list[str], keep_marks: bool) -> list[tuple[str, ...]]:
    """Each pattern's tokens as the scanner reads them, with its notation kept apart."""
    tokens = language.scan(texts)
    keys, ids = tokens.distinct(keep_marks)
    words = [keys[index] for index in ids.tolist()]
    starts = tokens.starts.tolist()
    return [
        (*words[start:end], *re.findall(r"[_?.]+|(?<!\w)-|-(?!\w)", text))
        for text, start, end in zip(texts, starts, starts[1:], strict=False)
    ]


def _never_matching(language: Language) -> Iterator[str]:
    settings = language.settings
    single = {"stop word": settings.stop_words, "abbreviation": settings.text.abbreviations}
    single |= {f"member of <{name}>": words for name, words in settings.words.items()}
    used = {name for scope in settings.scopes for name in language.rules(scope).bits}
    for role, texts in single.items():
        if role.removeprefix("member of <").removesuffix(">") not in used:
            for text in texts:
                if len(parse(text).core) > 1:
                    yield fault(text, f"{str(text)!r} can never match: a {role} is one word.")
    for name, scope in settings.scopes.items():
        if name == settings.default_scope:
            idioms = settings.not_cues if scope.not_cues is None else scope.not_cues
            hidden = set(_spelt(language, [t for g in idioms for t in settings.groups[g]], True))
            cues = [
                text for group in language.rules(name).rule_names for text in settings.groups[group]
            ]
            for text, spelling in zip(cues, _spelt(language, cues, True), strict=True):
                if spelling in hidden:
                    yield fault(
                        text, f"the cue {str(text)!r} can never match: it is in not_cues too."
                    )
    patterns = " ".join(text for group in settings.groups.values() for text in group)
    for name in [*settings.cues, *settings.not_cues, *settings.boundaries]:
        if name not in used and f"<{name}>" not in patterns:
            yield fault(name, f"the group {str(name)!r} can never match: no strategy uses it.")
    for text in settings.stop_words:
        if not (language.scan([text]).rows["kind"] & kinds.SPELT).any():
            yield fault(text, f"{str(text)!r} can never match: it is no word.")


def _duplicates(language: Language) -> Iterator[str]:
    """Two spellings that differ by their marks may be two words; then their meanings differ too."""
    settings = language.settings
    rules = {**settings.cues, **settings.not_cues, **settings.boundaries}
    listed: list[tuple[str, object, object]] = [
        *((text, name, None) for name, texts in rules.items() for text in texts),
        *((text, name, text) for name, texts in settings.words.items() for text in texts),
        *((text, None, text) for text in settings.stop_words),
        *(
            (e.term, e.level, (e.weight or e.term, e.negated))
            for e in lexicon_entries(language.pack, [])
        ),
    ]
    texts = [text for text, _, _ in listed]
    seen: dict[object, str] = {}
    spellings = _spelt(language, texts, True), _spelt(language, texts, False)
    for (text, place, meaning), marked, bare in zip(listed, *spellings, strict=True):
        keys = (place, marked), (place, bare, meaning)
        if earlier := seen.get(keys[0]) or seen.get(keys[1]):
            where = getattr(earlier, "where", "")
            yield fault(text, f"{str(text)!r} repeats {str(earlier)!r} ({where}) after folding.")
        seen.update(dict.fromkeys(keys, text))


def _unexercised(language: Language) -> Iterator[str]:
    used: set[str] = set()
    matched: set[str] = set()
    for name, sentences in examples.scope_examples(language.settings).items():
        strategy = language.rules(name)
        tokens = language.scan([examples.without_brackets(sentence) for sentence in sentences])
        bits = int(np.bitwise_or.reduce(strategy.find_with_groups(tokens)[1]))
        used.update(strategy.bits)
        matched.update(group for group, bit in strategy.bits.items() if bits & bit)
    for name in language.settings.groups:
        if name in used - matched:
            yield fault(name, f"no example exercises the group {str(name)!r}; add one.")

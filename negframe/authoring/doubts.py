"""What the checker warns of: lines that load, but are unlikely to do what their author meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from negframe.aspects.finder import aspect_groups
from negframe.authoring import examples
from negframe.authoring.legibility import unread_scripts, unreadable_patterns
from negframe.authoring.misreadings import miscut_words
from negframe.authoring.stamp import stale_weights
from negframe.engine.language import Language
from negframe.patterns.compiled import bare_scanner, lexicon_entries
from negframe.patterns.forms import Expander, TokenSet
from negframe.patterns.syntax import EDGES
from negframe.scopes.rules import RuleSet
from negframe.settings import quoted

Doubt = tuple[str, str]  # the text in question, which knows its line, and the warning

_NOTATION = re.compile(r"[_?.]+|(?<!\w)-|-(?!\w)")


def doubts(language: Language) -> Iterator[Doubt]:
    for find in (_unmatchable, _hidden_cues, _unused_names, _duplicates, _unexercised):
        yield from find(language)
    yield from miscut_words(language)
    yield from unread_scripts(language)
    yield from (_never(*found) for found in unreadable_patterns(language, _rule_patterns(language)))
    yield from stale_weights(language)


def _never(text: str, reason: str) -> Doubt:
    return text, f"{quoted(text)} can never match: {reason}."


def _strategies(language: Language) -> dict[str, RuleSet]:
    return {name: language.rules(name).sets[0] for name in language.settings.scopes}


def _rule_sets(language: Language) -> list[RuleSet]:
    walkers = dict.fromkeys(map(language.operators_under, language.settings.scopes))
    return [*_strategies(language).values(), *(rules for w in walkers for rules in w.sets)]


def _used_groups(language: Language) -> set[str]:
    of_aspects = {*aspect_groups(language.settings), *language.settings.aspects.probed_groups}
    return _scope_groups(language) | of_aspects


def _scope_groups(language: Language) -> set[str]:
    return {name for rules in _rule_sets(language) for name in rules.bits}


def _rule_patterns(language: Language) -> list[str]:
    settings = language.settings
    modifiers = (modifier.words for modifier in settings.sentiment.modifiers.values())
    topics = (t.terms + t.overrides + t.implied_by + t.named_by for t in settings.topics.values())
    senses = (sense.words for sense in settings.aspects.senses.values())
    return list(chain(*settings.groups.values(), *modifiers, *topics, *senses))


def _spelt(language: Language, texts: Sequence[str], keep_marks: bool) -> list[tuple[str, ...]]:
    """Each pattern's tokens as the scanner reads them, then the notation that it drops."""
    tokens = language.compiled.plain_scanner(texts)  # `<b>` is a group here, not markup
    pairs = zip(texts, tokens.keys_by_text(keep_marks), strict=True)
    return [(*keys, *_NOTATION.findall(text)) for text, keys in pairs]


def _unmatchable(language: Language) -> Iterator[Doubt]:
    settings, used = language.settings, _used_groups(language)
    roles = {"a stop word": settings.stop_words, "an abbreviation": settings.text.abbreviations}
    names = settings.sentiment.names
    roles["a word of `names`"] = names.known + names.not_after + names.after
    roles |= {f"a member of <{n}>": words for n, words in settings.words.items() if n not in used}
    # A lexicon is large, and only its terms that name a group can be at fault here.
    terms = [entry.term for entry in lexicon_entries(language.pack, []) if "<" in entry.term]
    listed = [(text, role) for role, texts in roles.items() for text in texts]
    listed += [(text, "") for text in [*_rule_patterns(language), *terms]]
    pack = language.pack
    expander = Expander(bare_scanner(pack), settings, [])
    written = [text.rstrip(".") if role == "an abbreviation" else text for text, role in listed]
    expanded = zip(listed, expander.expand(written), strict=True)
    for text, role, pattern in ((*item, p) for item, readings in expanded for p in readings):
        steps = pattern.before + pattern.core + pattern.after
        if role and len(steps) > 1:
            yield _never(text, f"{role} is one word")
        elif role in ("a stop word", "an abbreviation") and not steps[0].tokens.words:
            yield _never(text, f"{role} is a word, written out")
        for tokens, slot in steps:
            if slot.is_fixed and not slot.inverted and tokens == TokenSet():
                yield _never(text, f"{slot.choices[0]} has no member of one word")
        for _, slot in pattern.core if len(steps) > 1 else ():
            if slot in EDGES:
                mend = f"put {slot.choices[0]} in (round brackets)"
                yield text, f"{quoted(text)} can never match at a text's edge: {mend}."


def _hidden_cues(language: Language) -> Iterator[Doubt]:
    """Cues that every strategy which has them also lists as a look-alike."""
    settings = language.settings
    patterns = list(chain(*settings.groups.values()))
    spelling = dict(zip(patterns, _spelt(language, patterns, True), strict=True))
    can_match: dict[str, bool] = {}
    for rules in _rule_sets(language):
        hidden = {spelling[text] for group in rules.not_cues for text in settings.groups[group]}
        for text in chain(*(settings.groups[group] for group in rules.rules)):
            can_match[text] = can_match.get(text) or spelling[text] not in hidden
    yield from (_never(text, "it is in not_cues too") for text in can_match if not can_match[text])


def _unused_names(language: Language) -> Iterator[Doubt]:
    settings, used = language.settings, _used_groups(language)
    patterns = " ".join(_rule_patterns(language))
    for name in chain(*settings.sections[1:]):
        if name not in used and f"<{name}>" not in patterns:
            yield _never(name, "no strategy uses this group")
    cue_groups: set[str] = set()
    for name, rules in _strategies(language).items():
        cue_groups.update(rules.rules)
        for group in settings.scopes[name].rules:
            if group not in rules.rules:
                yield _never(group, f"it has a rule, but is not among the cues of {name}")
    for group in settings.sentiment.bare_negation:
        if group not in cue_groups:
            yield _never(group, "it has a weight, but is no strategy's group of cues")


def _duplicates(language: Language) -> Iterator[Doubt]:
    """Two spellings that differ by their marks may be two words, if their meanings differ too."""
    settings = language.settings
    words = settings.words | settings.aspects.words
    rules = {name: texts for name, texts in settings.groups.items() if name not in words}
    modifiers = settings.sentiment.modifiers
    listed: list[tuple[str, object, object]] = [
        *((text, name, None) for name, texts in rules.items() for text in texts),
        *((text, (name,), text) for name, kind in modifiers.items() for text in kind.words),
        *((text, name, text) for name, texts in words.items() for text in texts),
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
            yield (
                text,
                f"{quoted(text)} is a duplicate of {quoted(earlier)} ({where}) after folding.",
            )
        seen.update(dict.fromkeys(keys, text))


def _unexercised(language: Language) -> Iterator[Doubt]:
    waiting = _scope_groups(language)
    for _, strategy, sentences in examples.scope_examples(language):
        tokens = language.scan([examples.without_brackets(sentence) for sentence in sentences])
        bits = int(np.bitwise_or.reduce(strategy.find_with_groups(tokens)[1]))
        waiting -= {group for group, bit in strategy.sets[0].bits.items() if bits & bit}
    for name in language.settings.groups:
        if name in waiting:
            yield name, f"no example exercises the group {name!r}; add one."

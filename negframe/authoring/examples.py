"""Running a pack's examples: sentences with their scopes in [brackets], a label or aspects."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from negframe.authoring.misreadings import Spellings, likely_causes
from negframe.engine.aspects import Aspect
from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.engine.spans import NegationTable, Span
from negframe.scopes.walker import Walker
from negframe.settings import quoted
from negframe.text import kinds

_SIGNS = {"positive": "+", "neutral": "=", "negative": "-"}
_BALANCED = re.compile(r"[^\[\]]*(\[[^\[\]]*\][^\[\]]*)*")


def without_brackets(example: str) -> str:
    return example.replace("[", "").replace("]", "")


def scope_examples(language: Language) -> Iterator[tuple[str, Walker, tuple[str, ...]]]:
    """Each strategy's and each operator's name, its rules alone, and its examples."""
    settings = language.settings
    for name, scope in settings.scopes.items():
        shared = settings.examples if name == settings.default_scope else ()
        yield name, language.rules(name), scope.examples + shared
    for rules in language.operators.sets:
        alone = Walker([rules], settings, language.compiled)
        yield rules.kind, alone, settings.operators[rules.kind].examples
    for name, scope in settings.scopes.items():
        for kind in filter(scope.operators.__contains__, settings.operators):
            alone = language.operator(kind, name)
            yield f"{kind} under {name}", alone, scope.operators[kind].examples


def bracketed(text: str, scopes: Iterable[Span]) -> str:
    """`text` as an example would be written."""
    inside = np.zeros(len(text) + 2, bool)
    for start, end in scopes:
        inside[start + 1 : min(end, len(text)) + 1] = True
    pieces = np.split(np.array(list(text), object), np.flatnonzero(np.diff(inside)))
    return "".join(f"[{''.join(p)}]" if i % 2 else "".join(p) for i, p in enumerate(pieces))


def _scope_failure(
    language: Language, spellings: Spellings, strategy: Walker, example: str
) -> str | None:
    if not _BALANCED.fullmatch(example):
        return "its square brackets do not pair up"
    parts = re.split(r"[\[\]]", example)
    inside = np.repeat(np.arange(len(parts)) % 2 == 1, [len(part) for part in parts])
    tokens = language.scan([without_brackets(example)])
    negations = strategy.find(tokens)
    is_word = tokens.rows["kind"] & kinds.WORD != 0
    # Any letter counts, or "un[happy]" would pass where the word is neither cut nor negated.
    before, ends = np.append(0, np.cumsum(inside)), tokens.rows["end"]
    has_inside = before[ends] > before[tokens.rows["start"]]
    wanted, found = has_inside & is_word, negations.negated
    words = np.array(tokens.as_typed(), object)
    problems = [
        f"{problem}: {' '.join(words[which])}"
        for problem, which in (("missed", wanted & ~found), ("spurious", found & ~wanted))
        if which.any()
    ]
    if not problems:
        return None
    is_split = has_inside & ~(inside[tokens.rows["start"]] & inside[ends - 1])
    if (wanted & ~found & ~is_split & (negations.state["cue_of"] > 0)).any():
        problems.append("a cue stays outside the brackets")
    problems += [
        f"{quoted(word)} is one word, unless the pack lists its stem and `word_parts` its affix"
        for word in words[wanted & ~found & is_split]
    ]
    problems += likely_causes(language, spellings, tokens)
    listed = NegationTable.of(tokens, negations)[0]
    scopes = (span for negation in listed for span in negation.scope)
    outcome = quoted(bracketed(tokens.texts[0], scopes)) if listed else "no cue"
    return "; ".join([*problems, f"found {outcome}"])


def scope_failures(language: Language) -> Iterator[tuple[str, str]]:
    """Each example that fails, and how."""
    spellings = Spellings(language)
    for name, strategy, examples in scope_examples(language):
        for example in examples:
            if failure := _scope_failure(language, spellings, strategy, example):
                yield example, f"{name} fails {quoted(example)}; {failure}."


def _pipeline(language: Language) -> Pipeline:
    scope = language.settings.default_scope
    return Pipeline(language, scope, language.rules(scope), language.scorer)


def label_failures(language: Language) -> Iterator[tuple[str, str]]:
    pipeline = _pipeline(language)
    for label, examples in language.settings.sentiment.examples.items():
        for example, result in zip(examples, pipeline.analyze(examples), strict=True):
            if result.polarity != label:
                reasons = ", ".join(f"{e.word} {e.contribution:+g}" for e in result.evidence)
                found = f"{result.polarity} ({reasons or 'no word weighs anything'})"
                yield example, f"{quoted(example)} is {found}, not {label}."


def written_aspects(text: str, aspects: list[Aspect]) -> list[str]:
    """As an example lists them: `food+ soup`, `price-`, or `- lift` for a target with no topic."""
    return [
        f"{topic or ''}{_SIGNS[polarity]} {text[slice(*target)] if target else ''}".strip()
        for topic, target, polarity, _, _ in aspects
    ]


def aspect_failures(language: Language) -> Iterator[tuple[str, str]]:
    examples = language.settings.aspects.examples
    parts = [example.partition("=>") for example in examples]
    tables = _pipeline(language).aspects([text for text, _, _ in parts]) if examples else ()
    for example, (text, arrow, listed), aspects in zip(examples, parts, tables, strict=True):
        wanted = [" ".join(item.split()) for item in listed.split(",") if item.strip()]
        if not arrow:
            yield example, f"{quoted(example)} needs => and then its aspects, such as food+ soup."
        elif sorted(found := written_aspects(text, aspects)) != sorted(wanted):
            yield example, f"{quoted(example)} gives {', '.join(found) or 'no aspect'}."

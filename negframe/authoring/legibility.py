"""Warnings that a pack cannot read its own examples, or has a pattern that no text can give."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from negframe.authoring import examples
from negframe.engine.language import Language
from negframe.settings import quoted
from negframe.text import kinds, scripts, unspaced

TELLING = 4  # words or letters of a script; fewer may be a foreign name

_AFFIX = re.compile(r"(?<![^\s|(~])(?:[^\W\d]{2,}\+|\+[^\W\d]+)(?![^\s|)?*])")
_OTHER_COMMA = re.compile(r"(?<=\w)[\u060c\u3001\uff0c\uff64](?= ?\w)")  # Arabic, East Asian


def unread_scripts(language: Language) -> Iterator[tuple[str, str]]:
    settings = language.settings
    written = [text for _, _, texts in examples.scope_examples(language) for text in texts]
    written += [*settings.samples, *(t for ts in settings.sentiment.examples.values() for t in ts)]
    tokens = language.scan([examples.without_brackets(text) for text in written])
    by_script: defaultdict[tuple[str, bool], list[tuple[str, str, int]]] = defaultdict(list)
    for word, token, text in zip(
        tokens.as_typed(), tokens.rows, tokens.text_of_token(), strict=True
    ):
        if token["kind"] & kinds.WORD and word[0].isalpha():
            by_script[scripts.script_of(word)].append((written[text], word, token["entry"]))
    for (name, is_unspaced), words in by_script.items():
        unlisted = [(text, word) for text, word, entry in words if not entry]
        runs = [text for text, word in unlisted if len(word) >= TELLING]
        if is_unspaced and runs and name not in map(str.title, settings.text.unspaced):
            mend = f"add {name} to text.unspaced"
            yield runs[0], f"{quoted(runs[0])} is not cut into words: {mend}."
        elif len(unlisted) == len(words) >= TELLING:
            mend = "list its words in that script, or map it onto the pack's own with text.letters"
            yield words[0][0], f"the pack knows no word of its {name} examples: {mend}."


def unreadable_patterns(language: Language, patterns: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each pattern that no text's tokens can fill, and why."""
    parts, is_cut = language.settings.word_parts, bool(language.settings.text.unspaced)
    for text in patterns:
        if comma := _OTHER_COMMA.search(text):
            yield text, f"only a plain comma (,) parts a list, and {comma[0]!r} does not"
        for affix in _AFFIX.findall(text):
            key = "suffixes" if affix[0] == "+" else "prefixes"
            if not getattr(parts, key):
                yield text, f"{affix} is an affix only if word_parts.{key} lists it"
        if is_cut and re.search(rf"[^\W\d]{{{unspaced.MAX_WORD + 1}}}", text):
            yield text, f"a word has at most {unspaced.MAX_WORD} letters, so put spaces in it"

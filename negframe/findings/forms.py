"""The other ways in which a plain term is written: inflected, and without its full stops."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, product

from negframe.aspects.user_topics import SHORTEST_NOUN
from negframe.packs.schema import PackSettings
from negframe.patterns.compiled import Compiled
from negframe.patterns.inflection import Inflector
from negframe.patterns.syntax import PatternError

MAX_FORMS = 40  # of one term
_STOP_AFTER_WORD = re.compile(r"(?<=[^\W\d])\.(?=\s*[^\W\d])")


def _noun_forms(
    words: Iterable[str], settings: PackSettings, compiled: Compiled
) -> dict[str, list[str]]:
    """Each word and its forms, but for function words: the plural of "DOE" is not "does"."""
    inflector = Inflector(settings.endings, settings.suffixes, settings.stem_changes, [])
    inflected = {}
    for word in words:
        if len(word) >= SHORTEST_NOUN and word[-SHORTEST_NOUN:].isalpha():
            with suppress(PatternError):  # it has none of the endings, or the pack names no class
                inflected[word] = inflector.inflect(word, settings.aspects.noun_class)[1:MAX_FORMS]
    forms = [form for listed in inflected.values() for form in listed]
    tokens = compiled.plain_scanner(forms)
    is_stop_word = compiled.is_stop_word[tokens.rows["entry"]] != 0
    is_stop_word &= tokens.starts[1:][owners := tokens.text_of_token()] - tokens.starts[owners] == 1
    barred = {forms[index] for index in owners[is_stop_word].tolist()}
    return {word: [word, *(f for f in own if f not in barred)] for word, own in inflected.items()}


def other_forms(
    terms: Sequence[str], settings: PackSettings, compiled: Compiled
) -> Iterator[tuple[int, str]]:
    """Each with its term's index. A head that comes first inflects with the word after it."""
    heads = slice(-1, None) if settings.aspects.head == "last" else slice(0, 2)
    split = [term.split() for term in terms]
    forms = _noun_forms({word for words in split for word in words[heads]}, settings, compiled)
    for index, (term, words) in enumerate(zip(terms, split, strict=True)):
        if "." in term and (bare := _STOP_AFTER_WORD.sub(" ", term)) != term:
            yield index, bare
        choices = [forms.get(word) or [word] for word in words[heads]]
        for chosen in islice(product(*choices), 1, MAX_FORMS):
            words[heads] = chosen
            yield index, " ".join(words)

"""A user's own `topic,term` rows, added to a pack. Their terms are plain text, not patterns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from negframe.packs.documents import merge
from negframe.packs.loader import Pack, from_tree
from negframe.packs.schema import PackSettings
from negframe.packs.topic_file import TopicRow, read_topic_rows
from negframe.patterns.compiled import bare_scanner
from negframe.patterns.inflection import Inflector
from negframe.patterns.syntax import PatternError
from negframe.settings import FaultLog, Faults, located, quoted
from negframe.tables.columns import fold
from negframe.text import kinds

MAX_WORDS = 12
SHORTEST_NOUN = 3  # letters; with endings, a shorter word would turn into others
_NOTATION = "|~<>*"  # symbols that a pattern would not take for themselves


def topic_rows(paths: Sequence[Path], settings: PackSettings) -> list[TopicRow]:
    faults = FaultLog()
    rows = [row for path in paths for row in read_topic_rows(path, settings, faults)]
    if faults:
        raise Faults(faults)
    return rows


def with_topics(pack: Pack, paths: Sequence[Path]) -> Pack:
    return with_topic_rows(pack, topic_rows(paths, pack.settings))


def with_topic_rows(pack: Pack, rows: Sequence[TopicRow]) -> Pack:
    """`pack`, with each row's term among the `overrides` of its topic."""
    if not rows:
        return pack
    faults, settings = FaultLog(), pack.settings
    names = {fold(topic.name): key for key, topic in settings.topics.items() if topic.name}
    names |= {fold(key): key for key in settings.topics}
    spelling = _Spelling(pack)
    owners: dict[str, TopicRow] = {}  # by pattern
    for row, pattern in zip(rows, spelling.patterns([row.term for row in rows]), strict=True):
        row = row._replace(topic=names.setdefault(fold(row.topic) or row.topic, row.topic))
        if not 0 < len(pattern.split()) <= MAX_WORDS:
            faults.append(f"{row.where}: {quoted(row.term)} must be 1 to {MAX_WORDS} words.")
        elif (first := owners.setdefault(located(pattern, row.where), row)).topic != row.topic:
            message = f"{quoted(row.term)} is in {first.topic!r} at {first.where}; keep one."
            faults.append(f"{row.where}: {message}")
    if faults:
        raise Faults(faults)
    topic_of = {pattern: row.topic for pattern, row in owners.items()}
    added = defaultdict(list)
    for pattern, topic in (dict(spelling.compounds(topic_of)) | topic_of).items():
        added[topic].append(pattern)
    own: Any = pack.tree.get("topics") or {}
    edited = {
        topic: merge(own.get(topic), {"overrides": {"add": terms}}, faults)
        for topic, terms in added.items()
    }
    tree = pack.tree | {"topics": own | edited}
    changed = from_tree(tree, pack.lexicons, pack.fitted, faults)
    if faults:
        raise Faults(faults)
    return replace(changed, file=pack.file, files=pack.files)


def _lemmas(pattern: str) -> str:
    return re.sub(r"(?<=\w)/\w+", "", pattern)


class _Spelling:
    """Plain terms as patterns of one pack."""

    def __init__(self, pack: Pack) -> None:
        settings = pack.settings
        self._scan, self._aspects = bare_scanner(pack), settings.aspects
        self._inflector = Inflector(settings.endings, settings.suffixes, settings.stem_changes, [])
        self._listed = [term for topic in settings.topics.values() for term in topic.terms]
        nouns = (term.rpartition("/") for term in self._listed if re.fullmatch(r"\w+/\w+", term))
        # So that "towels" stands for "towel" too, where the pack knows that noun.
        self._known: dict[str, str] = {}
        for lemma, _, word_class in nouns:
            with suppress(PatternError):  # compiling the pack reports it
                forms = self._inflector.inflect(lemma, word_class)
                noun = f"{lemma}/{word_class}"
                self._known.update({form: self._known.get(form, noun) for form in forms[1:]})
                self._known[lemma] = noun

    def patterns(self, terms: list[str]) -> Iterator[str]:
        tokens = self._scan([term.lower().strip(" .,;:!?¡¿*") for term in terms])
        slots = list(map(self._slot, tokens.as_typed(), tokens.rows["kind"].tolist()))
        for start, end in pairwise(tokens.starts.tolist()):
            has_word = (tokens.rows["kind"][start:end] & (kinds.WORD | kinds.EMOJI)).any()
            yield " ".join(slots[start:end]) if has_word else ""

    def _slot(self, typed: str, kind: int) -> str:
        if not kind & kinds.SPELT or any(symbol in typed for symbol in _NOTATION):
            return f"<{next(name for name, bits in kinds.BY_NAME.items() if bits & kind)}>"
        if typed not in self._known and typed.isalpha() and len(typed) >= SHORTEST_NOUN:
            with suppress(PatternError):  # it has none of the endings, or the pack names no class
                self._inflector.inflect(typed, self._aspects.noun_class)
                return f"{typed}/{self._aspects.noun_class}"
        return self._known.get(typed, typed)

    def compounds(self, topic_of: dict[str, str]) -> Iterator[tuple[str, str]]:
        """The pack's longer terms that would hide one of these, as "swimming pool" does "pool"."""
        by_lemmas = {_lemmas(pattern): topic for pattern, topic in topic_of.items()}
        for term in self._listed:
            words = _lemmas(term).split()
            head = words[-1 if self._aspects.head == "last" else 0]
            if head in by_lemmas and " ".join(words) not in by_lemmas:
                yield term, by_lemmas[head]

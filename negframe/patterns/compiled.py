"""A pack as the arrays that kernels read."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.packs.lexicon import Entry, point_to_import, read_entries
from negframe.packs.loader import Pack
from negframe.packs.schema import PackSettings
from negframe.patterns.compiler import (
    ABBREVIATIONS,
    AFTER_ORDINALS,
    BEFORE_NAME,
    BEFORE_NO_NAME,
    BEFORE_ORDINALS,
    LINE_JOINERS,
    NAMES,
    PREFIXES,
    RULES,
    SENSES,
    SENTIMENT,
    STOP_WORDS,
    SUFFIXES,
    TOPIC_HINTS,
    TOPIC_TERMS,
    Source,
    compile_patterns,
)
from negframe.patterns.forms import Expander, with_joined_affixes
from negframe.patterns.index import Index, build_matcher
from negframe.patterns.matcher import Matcher
from negframe.patterns.word_parts import PartsPlan, cutter
from negframe.text import affixes, roles
from negframe.text.alphabet import build_alphabet
from negframe.text.lines import Lines
from negframe.text.ordinals import Ordinals
from negframe.text.parts import stem_filter
from negframe.text.plain_words import byte_table
from negframe.text.scanner import ABBREVIATION, FLAG_BITS, SPELLING_DECIDES
from negframe.text.table import empty_table
from negframe.text.table_builder import table_of_lines
from negframe.text.tokens import Recut, Scanner
from negframe.text.unspaced import Unspaced, character_types, word_lengths

_ROLES = {
    PREFIXES: roles.PREFIX,
    SUFFIXES: roles.SUFFIX,
    BEFORE_ORDINALS: roles.BEFORE_ORDINAL,
    AFTER_ORDINALS: roles.AFTER_ORDINAL,
    LINE_JOINERS: roles.JOINS_LINES,
}


class Compiled(NamedTuple):
    """An entry is a set of word forms that the pack treats alike; entry 0 is all unlisted ones."""

    alphabet: Array
    byte_table: Array
    word_slots: Array
    word_pool: Array
    slots: Array  # this and the next ten are an `Index`
    patterns: Array
    signs: Array
    set_signs: Array
    triggers: Array
    anchor_entries: Array
    anchor_patterns: Array
    member_starts: Array
    members: Array
    member_filter: Array
    affixes: Array
    is_stop_word: Array  # by entry
    is_name: Array
    is_before_no_name: Array
    is_before_name: Array
    weights: Array  # by lexicon row: plain and negated weight, NaN where it has none of its own
    fitted: Array  # by entry: plain and negated weight
    is_off: Array  # by lexicon row, plain and negated: whether its words weigh nothing at all
    roles: Array  # by entry
    affix_columns: Array
    affix_nodes: Array
    affix_ends: Array
    stem_filter: Array
    unspaced_types: Array  # empty where words have spaces between them
    unspaced_lengths: Array

    @property
    def plain_scanner(self) -> Scanner:
        """A scanner that knows the pack's words, and neither reads markup nor cuts any."""
        return Scanner(self.alphabet, self.byte_table, self.word_slots, self.word_pool, self.roles)

    def scanner(self, settings: PackSettings) -> Scanner:
        text, plain = settings.text, self.plain_scanner
        recuts: list[Recut] = []
        if text.line_layout:
            recuts.append(Lines(self.alphabet, self.roles).recut)
        if text.unspaced:
            table = self.alphabet, self.word_slots, self.word_pool
            recuts.append(Unspaced(self.unspaced_types, self.unspaced_lengths, *table).recut)
        if text.before_ordinals or text.after_ordinals:
            recuts.append(Ordinals(self.roles).recut)
        if settings.word_parts.is_used:
            trees = affixes.Affixes(self.affix_columns, self.affix_nodes, self.affix_ends)
            recuts.append(cutter(settings.word_parts, trees, self.stem_filter, plain))
        return plain._replace(
            recuts=tuple(recuts),
            markup=text.markup,
            split_hashtags=text.split_hashtags,
            trailing_tags=text.trailing_tags,
        )

    def single_words(self, layer: int) -> tuple[Array, Array]:
        """The entries that a layer lists on their own, and beside each the pattern that does."""
        patterns = self.patterns
        single = (patterns["layer"] == layer) & (patterns["end"] - patterns["first"] == 1)
        chosen = (single & (patterns["kinds"] == 0))[self.anchor_patterns]
        return self.anchor_entries[chosen], patterns[self.anchor_patterns[chosen]]

    def patterns_of(self, groups: Iterable[int]) -> Array:
        """For each pattern, whether it is in one of these groups of rules."""
        return (self.patterns["layer"] == RULES) & np.isin(self.patterns["group"], list(groups))

    @property
    def has_trigger(self) -> Array:
        """For each pattern, whether a word of its context is rarer than any that it consumes."""
        return self.patterns["trigger"] != self.patterns["anchor"]

    def matcher(self, wanted: Array, for_probes: bool = False) -> Matcher:
        """For the patterns where `wanted` is true. Probes find each at its anchor."""
        index = Index(*(getattr(self, name) for name in Index._fields))
        triggered = wanted & self.has_trigger & (not for_probes)
        return build_matcher(index, self.alphabet, wanted, triggered)


def lexicon_entries(pack: Pack, faults: list[str]) -> list[Entry]:
    encodings = pack.settings.text.legacy_encodings
    return [entry for sheet in pack.lexicons for entry in read_entries(sheet, encodings, faults)]


def bare_scanner(pack: Pack) -> Scanner:
    """A scanner that spells as the pack does, and knows no word."""
    text = pack.settings.text
    alphabet, table = build_alphabet(text), empty_table(0, 0)
    runs = Unspaced(character_types(text.unspaced), np.zeros(0, np.int32), alphabet, *table)
    return Scanner(
        alphabet, byte_table(alphabet, table[1]), *table, recuts=(runs.recut,) * bool(text.unspaced)
    )


def pattern_sources(pack: Pack, lexicon: list[Entry]) -> Iterator[Source]:
    settings = pack.settings
    for group, patterns in enumerate(settings.groups.values()):
        yield from (Source(text, RULES, group=group) for text in with_joined_affixes(patterns))
    for group, modifier in enumerate(settings.sentiment.modifiers.values()):
        yield from (Source(text, SENTIMENT, group=group) for text in modifier.words)
    for row, entry in enumerate(lexicon):
        yield Source(entry.term, SENTIMENT, row=row, level=entry.level)
    for row, topic in enumerate(settings.topics.values()):
        yield from (Source(text, TOPIC_TERMS, row=row) for text in topic.terms)
        yield from (Source(text, TOPIC_TERMS, row=row, level=1) for text in topic.overrides)
        for is_firm, words in enumerate((topic.implied_by, topic.named_by)):
            yield from (Source(text, TOPIC_HINTS, row=2 * row + is_firm) for text in words)
    for row, sense in enumerate(settings.aspects.senses.values()):
        yield from (Source(text, SENSES, row=row) for text in sense.words)
    yield from (Source(text, STOP_WORDS) for text in settings.stop_words)
    yield from (Source(text, NAMES) for text in settings.sentiment.names.known)
    yield from (Source(text, BEFORE_NO_NAME) for text in settings.sentiment.names.not_after)
    yield from (Source(text, BEFORE_NAME) for text in settings.sentiment.names.after)
    yield from (Source(text.rstrip("."), ABBREVIATIONS) for text in settings.text.abbreviations)
    yield from (Source(text, BEFORE_ORDINALS) for text in settings.text.before_ordinals)
    yield from (Source(text, AFTER_ORDINALS) for text in settings.text.after_ordinals)
    yield from (Source(text, LINE_JOINERS) for text in settings.text.line_joiners)


def _affix_sources(parts: PartsPlan) -> Iterator[Source]:
    for root, layer in ((affixes.PREFIXES, PREFIXES), (affixes.SUFFIXES, SUFFIXES)):
        yield from (Source(text, layer) for text in parts.written[root])


def _weight_table(entries: list[Entry], default: float) -> Array:
    rows = [(e.weight, default if e.negated is None else e.negated) for e in entries]
    return np.array([*rows, (0, 0)], np.float32)  # row -1 weighs nothing


def compile_pack(pack: Pack, faults: list[str]) -> Compiled:
    scanner = bare_scanner(pack)
    lexicon = lexicon_entries(pack, faults)
    fitted = [entry for sheet in pack.fitted for entry in read_entries(sheet, (), faults)]
    settings = pack.settings
    expander = Expander(scanner, settings, faults)
    sources = list(pattern_sources(pack, lexicon))
    expander.parts.note_named(source.text for source in sources)
    sources += _affix_sources(expander.parts)
    tags = {str(entry.term): row for row, entry in enumerate(fitted)}
    entries, index = compile_patterns(sources, expander, tags)
    point_to_import(pack.lexicons, faults)

    def entries_in(layer: int) -> Array:
        found = np.zeros(len(index.member_starts), np.uint8)
        found[index.anchor_entries[index.patterns["layer"][index.anchor_patterns] == layer]] = 1
        return found

    cuts_words = settings.word_parts.is_used or settings.text.unspaced
    entry_of_key = entries.by_key() if cuts_words else {}
    is_stem = np.zeros(len(index.member_starts), bool)
    stems = expander.words_of(f"<{name}>" for name in settings.word_parts.stems)
    is_stem[[entry_of_key[expander.speller.bare(key)] for key in stems if cuts_words]] = True
    is_listed = np.append(np.diff(index.member_starts) > 0, False)
    word_roles = expander.parts.roles(is_listed, is_stem, entries_in(STOP_WORDS) != 0)
    for layer, role in _ROLES.items():
        word_roles |= entries_in(layer) * role
    affix_trees = expander.parts.affixes(entry_of_key)
    del expander  # it holds every form, and the table needs the room
    flags = ABBREVIATION * entries_in(ABBREVIATIONS)[entries.of_key]
    values = entries.of_key << FLAG_BITS | flags | SPELLING_DECIDES * entries.is_shared
    slots, pool = table_of_lines(entries.keys, values)
    return Compiled(
        scanner.alphabet,
        byte_table(scanner.alphabet, pool),
        slots,
        pool,
        *index,
        entries_in(STOP_WORDS) | entries_in(PREFIXES) | entries_in(SUFFIXES),
        entries_in(NAMES),
        entries_in(BEFORE_NO_NAME),
        entries_in(BEFORE_NAME),
        _weight_table(lexicon, np.nan),
        _weight_table(fitted, 0)[entries.tags],
        _switched_off(lexicon, max((entry.level for entry in fitted), default=1)),
        word_roles,
        *affix_trees,
        stem_filter(entry_of_key) if settings.word_parts.is_used else np.zeros(0, np.uint8),
        character_types(settings.text.unspaced),
        word_lengths(entry_of_key) if settings.text.unspaced else np.zeros(0, np.int32),
    )


def _switched_off(lexicon: list[Entry], own_level: int) -> Array:
    """By row, plain and negated: whether a variant or a user's lexicon gives it the weight 0.

    A pack's own zeros are not meant so: its fitted weights and modifiers were set beside them.
    """
    rows = [(e.weight, e.weight if e.negated is None else e.negated) for e in lexicon]
    is_later = np.array([entry.level > own_level for entry in lexicon], bool)
    return (np.reshape(rows, (-1, 2)) == 0) & is_later[:, np.newaxis]

"""Patterns into arrays.

Each pattern is anchored at the rarest word that it consumes, and is tried only where that stands,
or near a much rarer word of its context: its trigger. Word forms that are in the same sets and
anchor the same patterns share one entry.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, chain, repeat
from typing import NamedTuple

import numpy as np

from negframe.jit import Array, as_python
from negframe.patterns.entries import WAYS, Entries, Sets, number_entries
from negframe.patterns.forms import Expanded, Expander, Step, TokenSet
from negframe.patterns.index import Index, list_triggers
from negframe.patterns.matcher import PATTERN, SLOT, filter_bit, letter_bit
from negframe.patterns.signs import word_signs
from negframe.patterns.spelling import keys_of
from negframe.text import kinds

# The first layers hold patterns, which are matched in texts; the others are lists of single words.
RULES, SENTIMENT, TOPIC_TERMS, TOPIC_HINTS, SENSES = range(MATCHED_LAYERS := 5)
STOP_WORDS, ABBREVIATIONS, NAMES, BEFORE_NO_NAME = range(MATCHED_LAYERS, MATCHED_LAYERS + 4)
PREFIXES, SUFFIXES, BEFORE_ORDINALS, AFTER_ORDINALS = range(MATCHED_LAYERS + 4, MATCHED_LAYERS + 8)
BEFORE_NAME, LINE_JOINERS = range(MATCHED_LAYERS + 8, MATCHED_LAYERS + 10)

_RARER = 5  # how much rarer than its anchor a word must seem to trigger a pattern
_SEEN = 20  # how much rarer a token must be to deserve a second look
_ANY_MARK, _ANY_WORD = 500, 1e9  # on the scale of `_commonness`


class Source(NamedTuple):
    """A pattern, and what a match means: one of its layer's groups, or a row of its table."""

    text: str
    layer: int
    group: int = -1
    row: int = -1
    level: int = 0


class _Patterns:
    """The slots and patterns compiled so far."""

    def __init__(self, bare: Callable[[str], str], use: Mapping[str, float]) -> None:
        self.set_ids: dict[str, int] = {}
        self.slots: list[tuple[int, ...]] = []
        self.rows: list[tuple[int, ...]] = []
        self.affixes: list[int] = []
        self.sources: list[Source] = []
        self.ranks: list[int] = []
        self.single_words: set[int] = set()  # patterns that are one word, with no context
        self.by_set: defaultdict[int, list[int]] = defaultdict(list)
        self.loose: list[int] = []
        self._affix_ranges: dict[frozenset[str], tuple[int, int]] = {}
        self._guesses: dict[TokenSet, float] = {}
        self._bare, self._use = bare, use

    def _commonness(self, step: Step) -> float:
        """A guess at how often a step is filled."""
        tokens = step.tokens
        if not step.slot.is_fixed:
            return math.inf
        if tokens not in self._guesses:
            keys = set(keys_of(self._bare(tokens.words)))
            guess = math.fsum(map(self._use.get, keys, repeat(0.01)))  # the same in any order
            any_word = bool(tokens.affixes or tokens.kinds & kinds.WORD)
            self._guesses[tokens] = guess + _ANY_WORD * any_word + _ANY_MARK * bool(tokens.kinds)
        return 2 * _ANY_WORD if step.slot.inverted else self._guesses[tokens]

    def _affix_range(self, affixes: frozenset[str]) -> tuple[int, int]:
        """Where these affixes are, each as `length, is suffix, has marks, letters…`.

        Before them stand the bits of the prefixes' first letters, and of the suffixes' last.
        """
        if affixes not in self._affix_ranges:
            start, outer = len(self.affixes), [0, 0]
            for affix in affixes:
                letters, is_suffix = self._bare(affix.strip("-")), affix[0] == "-"
                outer[is_suffix] |= as_python(letter_bit)(ord(letters[-is_suffix]))
            self.affixes += outer * bool(affixes)
            for affix in sorted(affixes, key=lambda a: (self._has_marks(a.strip("-")), a)):
                key = affix.strip("-")
                self.affixes += [len(key), affix[0] == "-", self._has_marks(key), *map(ord, key)]
            self._affix_ranges[affixes] = (start, len(self.affixes))
        return self._affix_ranges[affixes]

    def _has_marks(self, key: str) -> bool:
        return self._bare(key) != key

    def _set_id(self, words: str) -> int:
        return self.set_ids.setdefault(words, len(self.set_ids)) if words else -1

    def _needed(self, steps: list[Step], anchor: int) -> tuple[int, int, int, int, int]:
        """The rarest other token: how near and far from the anchor it can be, its kinds and set.

        Last comes the pattern's trigger: that token's step, or else the anchor.
        """
        needed, rarest = (0, 0, -1, -1, anchor), math.inf
        if len(steps) == 1:
            return needed
        own = self._commonness(steps[anchor])
        for direction, side in ((1, range(anchor + 1, len(steps))), (-1, range(anchor)[::-1])):
            near = far = 0
            for place in side:
                tokens, slot = step = steps[place]
                near, far = near + slot.least, far + slot.most
                guess = self._commonness(step) * (far - near + 1)
                is_trigger = guess * _RARER < own and not tokens.kinds
                # A guard has looked at the next token already.
                guess *= _SEEN if far == 1 and not is_trigger else 1
                if guess < rarest and not (slot.inverted or tokens.affixes):
                    low, high = sorted((direction * near, direction * far))
                    words, trigger = self._set_id(tokens.words), place if is_trigger else anchor
                    needed, rarest = (low, high, tokens.kinds, words, trigger), guess
        return needed

    def add(self, source: Source, pattern: Expanded, written_out: bool) -> None:
        first, number = len(self.slots), len(self.rows)
        steps = pattern.before + pattern.core + pattern.after
        for tokens, slot in steps:
            words = self._set_id(tokens.words)
            affixes = self._affix_range(tokens.affixes)
            self.slots.append((tokens.kinds, words, *affixes, slot.least, slot.most, slot.inverted))
        core = first + len(pattern.before)
        offset = 0
        if len(pattern.core) > 1:
            guesses = list(map(self._commonness, pattern.core))
            offset = guesses.index(min(guesses))
        tokens, slot = pattern.core[offset]
        loose_kinds = -1 if slot.inverted else tokens.kinds | kinds.WORD * bool(tokens.affixes)
        if loose_kinds:
            self.loose.append(number)
        if tokens.words and not slot.inverted:
            self.by_set[self.set_ids[tokens.words]].append(number)
        if len(steps) == 1 and not loose_kinds:
            self.single_words.add(number)
        # Among matches of one span: a later pack, more context, a word written out, a later row.
        rank = ((source.level * 64 + len(steps)) * 2 + written_out) << 32 | max(source.row, 0)
        self.sources.append(source)
        self.ranks.append(rank if source.row >= 0 else -1)
        anchor, reach = len(pattern.before) + offset, [slot.most for _, slot in steps]
        *needed, trigger = self._needed(steps, anchor)
        shorter_side = -1 if sum(reach[:anchor]) < sum(reach[anchor + 1 :]) else 1
        self.rows.append(
            (0, source.layer, source.group, source.row, loose_kinds,
             first, core, core + offset, core + len(pattern.core), len(self.slots),
             *needed, first + trigger, shorter_side)
        )  # fmt: skip

    def _anchored(self, sets: Sets) -> list[int]:
        return [number for set_id in sets for number in self.by_set.get(set_id, ())]

    def _claims(self, sets: Sets) -> set[int]:
        """The layers that list a word of these sets on its own."""
        return {self.sources[n].layer for n in self._anchored(sets) if n in self.single_words}

    def entry(self, own: Sets, accented: Sets, contracted: Sets) -> tuple[Sets, Sets]:
        """The sets and patterns of a spelling that may also stand for words with marks.

        It takes their place in phrases, and their meaning where it has none of its own.
        """
        if len(own) == 1 and not (accented or contracted) and len(only := self._anchored(own)) < 2:
            return own, tuple(only)
        claimed = self._claims(own)
        others = accented if claimed else accented + contracted
        borrowed = [
            number
            for number in self._anchored(others)
            if number not in self.single_words
            or claimed.isdisjoint((self.sources[number].layer, STOP_WORDS))
        ]
        numbers = set(self._anchored(own) + borrowed)
        ranked = [n for n in numbers if n in self.single_words and self.ranks[n] >= 0]
        best = {self.sources[n].layer: n for n in sorted(ranked, key=self.ranks.__getitem__)}
        numbers -= {*ranked} - {*best.values()}
        likeliest_first = sorted(numbers, key=lambda n: (n not in self.single_words, n))
        return tuple(sorted({*own, *others})), tuple(likeliest_first)


def _member_filter(members: Sequence[Sets]) -> Array:
    sets = np.fromiter(chain(*members), np.int64)
    entries = np.repeat(np.arange(len(members)), [len(own) for own in members])
    bits = np.zeros(8 << (2 * len(sets)).bit_length(), bool)
    bits[as_python(filter_bit)(entries, sets, len(bits) // 8)] = True
    return np.packbits(bits, bitorder="little")


def _use(pairs: Sequence[tuple[Source, Expanded]], bare: Callable[[str], str]) -> dict[str, float]:
    """How common each word seems. One that many patterns spell out is common in texts too."""
    patterns = (p for source, p in pairs if not TOPIC_TERMS <= source.layer <= SENSES)
    steps = (step for p in patterns for step in p.before + p.core + p.after)
    few = (words for (words, _, _), _ in steps if words and words.count("\n") < 3)
    mentions = Counter(keys_of(bare("\n".join(few))))
    stop_sets = (p.core[0].tokens.words for source, p in pairs if source.layer == STOP_WORDS)
    stop_words = {key for words in stop_sets for key in keys_of(bare(words))}
    return {key: (n + 2) * (1 if key in stop_words else 0.05) for key, n in mentions.items()}


def _patterns(sources: Sequence[Source], expander: Expander) -> _Patterns:
    expanded = expander.expand([source.text for source in sources])
    pairs = [(source, p) for source, found in zip(sources, expanded, strict=True) for p in found]
    bare = expander.speller.bare
    patterns = _Patterns(bare, _use(pairs, bare))
    for source, pattern in pairs:
        if source.layer < MATCHED_LAYERS or len(pattern.core) == 1:
            patterns.add(source, pattern, written_out=pattern.lemmas is None)
        if source.row >= 0 and pattern.lemmas:
            lemmas = Step(pattern.lemmas, pattern.core[0].slot)
            patterns.add(source, Expanded([], [lemmas], [], None), written_out=True)
    return patterns


def compile_patterns(
    sources: Sequence[Source], expander: Expander, tags: Mapping[str, int]
) -> tuple[Entries, Index]:
    """Compile `sources`. Bare keys with different `tags` (by default -1) get different entries."""
    patterns = _patterns(sources, expander)
    entries = number_entries(list(patterns.set_ids), expander.speller.bare, tags)
    by_way = (entries.sets[way::WAYS] for way in range(WAYS))
    members, anchored = zip(*map(patterns.entry, *by_way), strict=True)
    anchors = [*anchored, patterns.loose]
    slots, rows = np.array(patterns.slots, SLOT), np.array(patterns.rows, PATTERN)
    rows["rank"] = np.unique([-1, *patterns.ranks], return_inverse=True)[1][1:] - 1
    member_starts = np.array([0, *accumulate(map(len, members))], np.int32)
    sets = np.fromiter(chain(*members), np.int32)
    return entries, Index(
        slots,
        rows,
        *word_signs(slots, rows, member_starts, sets),
        list_triggers(rows, member_starts, sets),
        np.repeat(np.arange(len(anchors), dtype=np.int32), [len(numbers) for numbers in anchors]),
        np.fromiter(chain(*anchors), np.int32),
        member_starts,
        sets,
        _member_filter(members),
        np.array(patterns.affixes, np.int32),
    )

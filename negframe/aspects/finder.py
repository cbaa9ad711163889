"""A pack's topics and links, laid out for the kernels that find aspects."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np

from negframe.aspects import gather
from negframe.aspects.backlinks import BACKLINK
from negframe.aspects.links import LINK
from negframe.aspects.opinions import SENSE
from negframe.aspects.rows import ASPECT
from negframe.aspects.targets import STANDINGS, TARGET
from negframe.aspects.words import NO_HEAD, NO_NOUN, NONE, WORD, Grammar
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.packs.aspect_schema import OVERALL, Backlink, Link, Sense
from negframe.packs.schema import PackSettings
from negframe.patterns.compiled import Compiled
from negframe.patterns.compiler import MATCHED_LAYERS, SENSES, SENTIMENT, TOPIC_HINTS, TOPIC_TERMS
from negframe.patterns.matches import PHRASE, Matches, Probe
from negframe.scopes.rules import group_bits, mask_of
from negframe.scopes.scoper import Scoped
from negframe.sentiment.sheet import weight_limit
from negframe.text.keys import KEY_ROOM

_DIRECTIONS = {"left": -1, "none": 0, "right": 1}
_KNOWN_WORDS = 1 << 14  # a power of two


def aspect_groups(settings: PackSettings) -> dict[str, int]:
    """The bit of each group that is matched everywhere, which the `probed_groups` are not."""
    aspects = settings.aspects
    sensed = {name for sense in aspects.senses.values() for name in sense.subjects}
    return group_bits({*aspects.named_groups, *sensed - {*settings.topics}}, settings, "`aspects`")


class AspectFinder:
    def __init__(self, settings: PackSettings, compiled: Compiled) -> None:
        aspects, sentiment, groups = settings.aspects, settings.sentiment, list(settings.groups)
        if not aspects.links:
            raise NegframeError(
                f"the pack {settings.code!r} has no `aspects.links`, so it cannot find aspects. "
                "If it is an older model's, name today's version of it with --lang."
            )
        self.topics = list(dict.fromkeys([*map(str, settings.topics), OVERALL]))
        self._settings, self._bits = settings, aspect_groups(settings)
        marks = aspects.determiners, aspects.coordinators, aspects.clause_breaks, aspects.joiners
        no_nouns = [
            name
            for name in chain(*marks, aspects.not_terms, aspects.exceptions, aspects.headings)
            if name in self._bits
        ]
        ruled_out = dict.fromkeys(aspects.not_heads, NO_HEAD)
        ruled_out |= dict.fromkeys(aspects.not_targets, NO_NOUN)
        modifiers = enumerate(sentiment.modifiers.values())
        general = {OVERALL, *(name for name, topic in settings.topics.items() if topic.general)}
        senses = self._senses()
        probed = compiled.patterns_of(map(groups.index, aspects.probed_groups))
        slots = compiled.patterns["end"] - compiled.patterns["first"]
        self._grammar = Grammar(
            bits_of_group=np.array([self._bits.get(name, 0) for name in groups], np.int64),
            ruled_out=np.array([ruled_out.get(name, 0) for name in groups], np.int64),
            probes_one_word=bool((slots[probed] == 1).all()),
            is_stop_word=compiled.is_stop_word,
            is_general=np.array([name in general for name in self.topics]),
            links=np.array([self._link(link) for link in aspects.links.values()], LINK),
            backlinks=np.array(
                [
                    [self._backlink(each, topic) for each in aspects.backlinks.values()]
                    for topic in self.topics
                ],
                BACKLINK,
            ),
            senses=senses,
            sense_starts=np.searchsorted(senses["sense"], np.arange(len(aspects.senses) + 1)),
            sense_hints=np.array([*map(self._hint, aspects.senses.values())], np.int64),
            borrowers=np.array([self._borrowers(topic) for topic in self.topics], np.int64),
            word_modifiers=sum(1 << bit for bit, each in modifiers if each.reach == "word"),
            determiners=self._mask(aspects.determiners),
            coordinators=self._mask(aspects.coordinators),
            clause_breaks=self._mask(aspects.clause_breaks),
            joiners=self._mask(aspects.joiners),
            vague_terms=self._mask(aspects.borrows),
            not_terms=self._mask(aspects.not_terms),
            stand_ins=self._mask(aspects.stand_ins),
            echoes=self._mask(aspects.echoes + aspects.exceptions),
            exceptions=self._mask(aspects.exceptions),
            wholes=self._mask(aspects.wholes),
            headings=self._mask(aspects.headings),
            praise_headings=self._mask(aspects.praise_headings),
            function_words=self._mask(no_nouns),
            before_term=aspects.before_term,
            after_term=aspects.after_term,
            head_is_last=aspects.head == "last",
            compounds=aspects.compounds,
            hint_reach=aspects.hint_reach,
            overall=self.topics.index(OVERALL),
            min_weight=weight_limit(aspects.min_weight),
            min_alone=weight_limit(aspects.min_alone),
            min_answer=weight_limit(min(aspects.min_alone, sentiment.min_opinion)),
            negated_positive=sentiment.negated_positive,
            negated_negative=sentiment.negated_negative,
        )
        listed = np.isin(compiled.patterns["layer"], (TOPIC_TERMS, TOPIC_HINTS, SENSES))
        self._matcher = compiled.matcher(
            listed | compiled.patterns_of(map(groups.index, self._bits))
        )
        self._not_targets = compiled.matcher(probed, for_probes=True)

    def _mask(self, names: Iterable[str]) -> int:
        return mask_of(names, self._bits)

    def _borrowers(self, topic: str) -> int:
        borrows = self._settings.aspects.borrows
        return self._mask(group for group, topics in borrows.items() if topic in topics)

    def _link(self, link: Link) -> tuple[Any, ...]:
        aspects = self._settings.aspects
        usual_stops = ("punctuation", "emoji", *aspects.clause_breaks)
        exceptions = self._mask(aspects.exceptions if link.side == "right" else aspects.wholes)
        return (
            self._mask(link.opinions),
            -1 if link.over is None else self._mask(link.over),
            self._mask(link.needs),
            self._mask(usual_stops if link.stop_at is None else link.stop_at) | exceptions,
            *map(self._mask, (link.pass_over, link.not_after, link.not_before)),
            _DIRECTIONS[link.side],
            link.within,
            STANDINGS.index(link.targets),
            link.lists,
            link.same_topic,
        )

    def _backlink(self, backlink: Backlink, topic: str) -> tuple[Any, ...]:
        is_for = topic in backlink.topics if backlink.topics else topic != OVERALL
        return (
            (self._mask(backlink.after) or -1) if is_for else 0,
            self._mask(backlink.not_after + self._settings.aspects.exceptions),
            self._mask(backlink.before) or -1,
            backlink.within,
            backlink.other_topics,
        )

    def _hint(self, sense: Sense) -> int:
        return 2 * self.topics.index(sense.about) + 1 if sense.about else NONE

    def _senses(self) -> Array:
        """By sense, and then those for groups first, since they are the narrower."""
        rows = [
            (0, number, self.topics.index(name), sense.weights.get(name, np.nan))
            if name in self._settings.topics
            else (self._bits[name], number, NONE, sense.weights.get(name, np.nan))
            for number, sense in enumerate(self._settings.aspects.senses.values())
            for name in sense.subjects
        ]
        return np.array(sorted(rows, key=lambda row: (row[1], row[0] == 0)), SENSE)

    def __call__(self, scoped: Scoped, weights: Array, lean: int = 0) -> Array:
        """A batch's aspects, as `ASPECT`. With `lean`, a bare target takes that sign."""
        tokens, longest = scoped.tokens, scoped.tokens.longest
        matches = Matches.of(self._matcher, tokens, MATCHED_LAYERS, per_token=1)
        room = gather.Room(
            np.empty(KEY_ROOM, np.int32),
            np.empty(longest, PHRASE),
            np.empty(longest, WORD),
            np.empty(longest, TARGET),
            np.empty(longest, gather.TIE),
            Probe.of(self._not_targets),
            np.zeros(_KNOWN_WORDS, np.int64),
        )
        count, capacity = gather.NO_ROOM, len(tokens) // 8 + longest + 8
        while count == gather.NO_ROOM:
            found, capacity = np.empty(capacity, ASPECT), 2 * capacity
            count = gather.gather(
                self._grammar, self._not_targets, tokens.chars, tokens.rows, tokens.starts, matches,
                *scoped.matches.layer(SENTIMENT), scoped.negations.state, weights, lean, room,
                found, np.zeros(1, np.int64),
            )  # fmt: skip
        return found[:count]

"""Sets of rules, laid out for the kernel that walks them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from negframe.jit import Array
from negframe.packs.schema import PackSettings
from negframe.patterns.compiled import Compiled
from negframe.patterns.compiler import RULES
from negframe.patterns.matcher import Matcher
from negframe.patterns.matches import PHRASE, Matches, Probe
from negframe.scopes import walk
from negframe.scopes.negations import MEMBER, ROW, STATE, Negations, Scopes
from negframe.scopes.rules import GROUP_LISTS, Rule, RuleSet, mask_of
from negframe.text.keys import KEY_ROOM
from negframe.text.tokens import Tokens

_UNLIMITED = 2**31 - 1
_SIDES = ("stop_at", "left_stop_at")
_NO_STATE = np.zeros(0, STATE)
_NO_GROUPS = np.zeros(0, np.int64)
_NO_SCOPES = Scopes(np.empty(0, ROW), np.empty(0, MEMBER), (), ())


def _record(name: str, rule: Rule, owner: RuleSet) -> tuple[Any, ...]:
    bits = owner.bits
    return (
        0 if name in owner.unused else bits[name],
        *(mask_of(rule[key], bits) for key in GROUP_LISTS),
        rule["decay"],
        *(_UNLIMITED if rule[side] == "all" else rule[side] for side in ("right", "left")),
        walk.SECOND_CUES.index(rule["second_cue"]),
        walk.DECAY_SHAPES.index(rule["decay_shape"]),
        rule["stop_words"] == "skip",
    )


class Walker:
    """Finds the scopes of some sets of rules, among the matches of the patterns that it `needs`."""

    def __init__(self, sets: Sequence[RuleSet], settings: PackSettings, compiled: Compiled) -> None:
        self.sets, self._compiled = sets, compiled
        rules = [(name, rule, each) for each in sets for name, rule in each.rules.items()]
        stops = (str(name) for _, rule, _ in rules for side in _SIDES for name in rule[side])
        self.rule_names = tuple(name for name, _, _ in rules)
        self.rule_kinds = tuple(each.kind for _, _, each in rules)
        self.ending_names = tuple(dict.fromkeys([*walk.ENDINGS, *stops]))
        endings = [[self._endings(rule[side], s.bits) for side in _SIDES] for _, rule, s in rules]
        edges = np.cumsum([0, *(len(each.rules) for each in sets)]).tolist()
        operators = [(mask_of(s.not_cues, s.bits), *edges[n : n + 2]) for n, s in enumerate(sets)]
        groups = list(settings.groups)
        bits = np.array([[s.bits.get(name, 0) for name in groups] for s in sets], np.int64)
        started_by = [sum((g in s.rules) << n for n, s in enumerate(sets)) for g in groups]
        self._table = walk.Operators(
            np.array(operators, walk.OPERATOR),
            np.array([_record(*rule) for rule in rules], walk.RULE),
            np.array(endings, np.int32).reshape(len(rules), len(_SIDES), 64),
            bits.reshape(len(sets), len(groups)),
            np.array(started_by, np.int64),
            compiled.is_stop_word,
            compiled.roles,
        )

        def patterns_of(names: set[str]) -> Array:
            return compiled.patterns_of(n for n, name in enumerate(groups) if name in names)

        patterns = compiled.patterns
        self._used = patterns_of({name for each in sets for name in each.bits})
        cues = patterns_of({name for each in sets for name in (*each.rules, *each.not_cues)})
        is_rare = (patterns["core_end"] - patterns["core"] > 1) | compiled.has_trigger
        self.needs = cues | self._used & is_rare
        self._boundaries = compiled.matcher(self._used & ~self.needs, for_probes=True)

    def _endings(self, names: tuple[str, ...], bits: dict[str, int]) -> list[int]:
        """For each bit, the first of `names` that has it."""
        masks = [(mask_of((name,), bits), self.ending_names.index(name)) for name in names]
        return [next((n for mask, n in masks if mask >> bit & 1), 0) for bit in range(64)]

    @cached_property
    def _whole_matcher(self) -> Matcher:
        return self._compiled.matcher(self._used)

    def scopes(self, tokens: Tokens, matches: Matches) -> Scopes:
        if not self.sets:
            return _NO_SCOPES
        return Scopes(*self._walk(self._table, tokens, matches, _NO_STATE))

    def negations(self, tokens: Tokens, matches: Matches) -> Negations:
        state = np.zeros(len(tokens.rows), STATE)
        return Negations(*self._walk(self._table, tokens, matches, state), state)

    def find(self, tokens: Tokens) -> Negations:
        return self.find_with_groups(tokens)[0]

    def find_with_groups(self, tokens: Tokens) -> tuple[Negations, Array]:
        """For one set: its scopes and, for each token, the bits of the groups that match there."""
        every_text = self._table._replace(started_by=np.ones_like(self._table.started_by))
        matches, state = Matches.of(self._whole_matcher, tokens), np.zeros(len(tokens), STATE)
        groups = np.zeros(len(tokens), np.int64)
        return Negations(*self._walk(every_text, tokens, matches, state, groups), state), groups

    def _walk(
        self,
        table: walk.Operators,
        tokens: Tokens,
        matches: Matches,
        state: Array,
        groups: Array = _NO_GROUPS,
    ) -> tuple[Array, Array, tuple[str, ...], tuple[str, ...]]:
        size, longest = len(tokens.rows), tokens.longest
        capacity = 2 * longest + size // 16
        while True:
            rows = np.empty(capacity, ROW)
            members = np.empty(walk.MEMBERS_PER_TOKEN * capacity, MEMBER)
            room = walk.Room(
                np.empty(KEY_ROOM, np.int32), np.empty(longest, PHRASE),
                np.zeros(longest, walk.MARK), Probe.of(self._boundaries),
            )  # fmt: skip
            filled, count = walk.find_scopes(
                table, self._boundaries, tokens.chars, tokens.rows, tokens.starts,
                *matches.layer(RULES), room, rows, members, state, groups,
            )  # fmt: skip
            if filled != walk.NO_ROOM:
                return (
                    rows[:filled],
                    members[:count],
                    self.rule_names,
                    self.ending_names,
                )
            capacity *= 2

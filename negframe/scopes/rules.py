"""A pack's scope strategy, set up for the rule kernel."""

import dataclasses
from functools import cached_property, partial
from typing import Any

import numpy as np

from negframe.errors import NegframeError
from negframe.packs.schema import PackSettings, Reach, Scope
from negframe.patterns.compiled import Compiled
from negframe.patterns.compiler import RULES
from negframe.patterns.matcher import PHRASE, Matcher
from negframe.scopes import walk
from negframe.scopes.negations import MEMBER, ROW, STATE, Negations
from negframe.text import kinds
from negframe.text.keys import KEY_ROOM
from negframe.text.tokens import Tokens

MAX_GROUPS = 63 - kinds.BITS
_UNLIMITED = 2**31 - 1


def _given(reach: Reach) -> dict[str, Any]:
    values = {field.name: getattr(reach, field.name) for field in dataclasses.fields(Reach)}
    return {name: value for name, value in values.items() if value is not None}


def resolve_rules(scope: Scope, settings: PackSettings) -> dict[str, dict[str, Any]]:
    """For each of a strategy's groups of cues, every setting of `Reach`."""
    defaults = {
        "right": "all",
        "left": 0,
        "stop_at": ("punctuation", "emoji", *settings.boundaries),
        "pass_over": (),
        "second_cue": "agree",
        "decay": 0.0,
        "decay_shape": "geometric",
        "stop_words": "count",
    }
    rules = {}
    for name in settings.cues if scope.cues is None else scope.cues:
        rule = defaults | _given(scope) | _given(scope.rules.get(name, Reach()))
        rules[str(name)] = {"left_stop_at": rule["stop_at"]} | rule
    return rules


class RuleStrategy:
    """Finds negations by a pack's rules."""

    def __init__(self, scope: Scope, settings: PackSettings, compiled: Compiled) -> None:
        rules = resolve_rules(scope, settings)
        not_cues = tuple(settings.not_cues) if scope.not_cues is None else scope.not_cues
        stops = [n for r in rules.values() for n in (*r["stop_at"], *r["left_stop_at"])]
        passed = [name for rule in rules.values() for name in rule["pass_over"]]
        used = {*rules, *not_cues, *stops, *passed}
        groups = [str(name) for name in settings.groups if name in used]
        if len(groups) > MAX_GROUPS:
            raise NegframeError(f"a strategy may use {MAX_GROUPS} groups, not {len(groups)}.")
        self.bits = {name: 1 << (kinds.BITS + index) for index, name in enumerate(groups)}
        self.rule_names = tuple(rules)
        self.ending_names = tuple(dict.fromkeys([*walk.ENDINGS, *map(str, stops)]))
        endings = [
            [self._endings(rule[side]) for side in ("stop_at", "left_stop_at")]
            for rule in rules.values()
        ]
        group_bits = np.array([self.bits.get(name, 0) for name in settings.groups], np.int64)
        patterns = compiled.patterns
        cue_groups = [n for n, name in enumerate(settings.groups) if name in (*rules, *not_cues)]
        one_word = patterns["core_end"] - patterns["core"] == 1
        on_demand = one_word & ~np.isin(patterns["group"], cue_groups)
        self._matcher = compiled.matcher(RULES, group_bits, ~on_demand)
        self._match_all = partial(compiled.matcher, RULES, group_bits)
        self._table = walk.Rules(
            np.array([self._record(name, rule) for name, rule in rules.items()], walk.RULE),
            self._mask(not_cues),
            np.array(endings, np.int32).reshape(len(rules), 2, 64),
            compiled.is_stop_word,
            *compiled.matcher(RULES, group_bits, on_demand)[:3],
        )

    @cached_property
    def _full_matcher(self) -> Matcher:
        return self._match_all()

    def _mask(self, names: tuple[str, ...]) -> int:
        mask = 0
        for name in names:
            mask |= self.bits.get(name) or kinds.BY_NAME[name]
        return mask

    def _endings(self, names: tuple[str, ...]) -> list[int]:
        """For each bit, the first of `names` that has it."""
        masks = [(self._mask((name,)), self.ending_names.index(name)) for name in names]
        return [next((n for mask, n in masks if mask >> bit & 1), 0) for bit in range(64)]

    def _record(self, name: str, rule: dict[str, Any]) -> tuple[Any, ...]:
        return (
            self.bits[name],
            *(self._mask(rule[key]) for key in ("stop_at", "left_stop_at", "pass_over")),
            rule["decay"],
            *(_UNLIMITED if rule[side] == "all" else rule[side] for side in ("right", "left")),
            walk.SECOND_CUES.index(rule["second_cue"]),
            walk.DECAY_SHAPES.index(rule["decay_shape"]),
            rule["stop_words"] == "skip",
        )

    def find(self, tokens: Tokens) -> Negations:
        return self._run(self._matcher, tokens, np.zeros(len(tokens.rows), walk.MARK))

    def find_with_groups(self, tokens: Tokens) -> tuple[Negations, np.ndarray]:
        """Also, for each token, the `bits` of the groups whose patterns matched there."""
        marks = np.zeros(len(tokens), walk.MARK)
        return self._run(self._full_matcher, tokens, marks), marks["bits"]

    def _run(self, matcher: Matcher, tokens: Tokens, marks: np.ndarray) -> Negations:
        size = len(marks)
        rows, members = np.empty(size, ROW), np.empty(walk.MEMBERS_PER_TOKEN * size, MEMBER)
        state = np.zeros(size, STATE)
        found, count = walk.find_negations(
            matcher, self._table, tokens.chars, tokens.rows, tokens.starts,
            np.empty(KEY_ROOM, np.int32), np.empty(size + 3, PHRASE), marks, rows, members, state,
        )  # fmt: skip
        return Negations(rows[:found], members[:count], state, self.rule_names, self.ending_names)

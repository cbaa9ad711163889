"""A strategy's or an operator's settings, with every default filled in."""

import dataclasses
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from negframe.errors import NegframeError
from negframe.packs.schema import NEGATED, Operator, OperatorRule, PackSettings, Reach, Scope
from negframe.text import kinds

MAX_GROUPS = 63 - kinds.BITS
GROUP_LISTS = ("stop_at", "left_stop_at", "pass_over", "skip", "void_at", "only_at", "back_to")
_DEFAULTS: dict[str, Any] = {
    "right": "all",
    "left": 0,
    "back_to": (),
    "pass_over": (),
    "skip": (),
    "void_at": (),
    "only_at": (),
    "second_cue": "agree",
    "decay": 0.0,
    "decay_shape": "geometric",
    "stop_words": "count",
    "praise": 1.0,
    "blame": 1.0,
    "if_praise": 0.0,
    "if_blame": 0.0,
}

Rule = dict[str, Any]  # every setting of `OperatorRule`


class RuleSet(NamedTuple):
    """What finds one kind of scope."""

    kind: str
    rules: dict[str, Rule]  # by group of cues
    not_cues: tuple[str, ...]
    bits: dict[str, int]  # by group that it uses


def negation_rules(scope: Scope, settings: PackSettings) -> RuleSet:
    cues = settings.cues if scope.cues is None else scope.cues
    not_cues = settings.not_cues if scope.not_cues is None else scope.not_cues
    rules = _resolved(cues, scope, scope.rules, settings.boundaries)
    return _rule_set(NEGATED, rules, tuple(not_cues), settings)


def operator_rules(kind: str, operator: Operator, settings: PackSettings) -> RuleSet:
    rules = _resolved(operator.cues, operator, operator.rules, operator.boundaries)
    return _rule_set(str(kind), rules, tuple(operator.not_cues), settings)


def _given(reach: Reach | None) -> Rule:
    names = (field.name for field in dataclasses.fields(OperatorRule))
    return {name: value for name in names if (value := getattr(reach, name, None)) is not None}


def _resolved(
    cues: Iterable[str], shared: Reach, own: Mapping[str, Reach], boundaries: Iterable[str]
) -> dict[str, Rule]:
    defaults: Rule = _DEFAULTS | {"stop_at": ("punctuation", "emoji", *boundaries)} | _given(shared)
    rules = {}
    for name in cues:
        rule = defaults | _given(own.get(name))
        rule.setdefault("left_stop_at", rule["stop_at"])
        for side in ("stop_at", "left_stop_at"):
            rule[side] = (*rule[side], *rule["void_at"], *rule["only_at"])
        rules[str(name)] = rule
    return rules


def _rule_set(
    kind: str, rules: dict[str, Rule], not_cues: tuple[str, ...], settings: PackSettings
) -> RuleSet:
    named = (name for rule in rules.values() for key in GROUP_LISTS for name in rule[key])
    owner = "a strategy" if kind == NEGATED else f"the operator {kind!r}"
    return RuleSet(kind, rules, not_cues, group_bits({*rules, *not_cues, *named}, settings, owner))


def group_bits(used: Collection[str], settings: PackSettings, owner: str) -> dict[str, int]:
    """A bit for each of the pack's groups among `used`, above those of the token kinds."""
    groups = [str(name) for name in settings.groups if name in used]
    if len(groups) > MAX_GROUPS:
        raise NegframeError(f"{owner} may use {MAX_GROUPS} groups, not {len(groups)}.")
    return {name: 1 << (kinds.BITS + index) for index, name in enumerate(groups)}


def mask_of(names: Iterable[str], bits: dict[str, int]) -> int:
    mask = 0
    for name in names:
        mask |= bits.get(name) or kinds.BY_NAME[name]
    return mask

"""A strategy's or an operator's settings, with every default filled in."""

import dataclasses
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from negframe.errors import NegframeError
from negframe.jit import as_python, wrap
from negframe.packs.schema import (
    NEGATED,
    Operator,
    OperatorReach,
    OperatorRule,
    PackSettings,
    Reach,
    Scope,
)
from negframe.text import kinds

MAX_GROUPS = 64 - kinds.BITS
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
    unused: frozenset[str] = frozenset()  # rules that only keep the others' numbers the same


def negation_rules(scope: Scope, settings: PackSettings) -> RuleSet:
    cues = settings.cues if scope.cues is None else scope.cues
    not_cues = settings.not_cues if scope.not_cues is None else scope.not_cues
    rules = _resolved(cues, [scope], settings.boundaries)
    return _rule_set(NEGATED, rules, tuple(not_cues), settings)


def operator_rules(kind: str, strategy: str, settings: PackSettings) -> RuleSet:
    """An operator's rules, with what a strategy, or else the default one, changes in them."""
    operator, scopes = settings.operators[kind], settings.scopes
    changed = scopes[settings.default_scope].operators | scopes[strategy].operators
    changes = changed.get(kind, OperatorReach())
    rules = _resolved(operator.cues, [operator, changes], operator.boundaries)
    not_cues = operator.not_cues if changes.not_cues is None else changes.not_cues
    unused = frozenset(() if changes.cues is None else rules.keys() - changes.cues)
    return _rule_set(str(kind), rules, tuple(not_cues), settings, unused)


def _given(reach: Reach | None) -> Rule:
    names = (field.name for field in dataclasses.fields(OperatorRule))
    return {name: value for name in names if (value := getattr(reach, name, None)) is not None}


def _resolved(
    cues: Iterable[str],
    layers: Sequence[Scope | Operator | OperatorReach],
    boundaries: Iterable[str],
) -> dict[str, Rule]:
    defaults: Rule = _DEFAULTS | {"stop_at": ("punctuation", "emoji", *boundaries)}
    for layer in layers:
        defaults |= _given(layer)
    rules = {}
    for name in cues:
        rule = defaults.copy()
        for layer in layers:
            rule |= _given(layer.rules.get(name))
        rule.setdefault("left_stop_at", rule["stop_at"])
        for side in ("stop_at", "left_stop_at"):
            rule[side] = (*rule[side], *rule["void_at"], *rule["only_at"])
        rules[str(name)] = rule
    return rules


def _rule_set(
    kind: str,
    rules: dict[str, Rule],
    not_cues: tuple[str, ...],
    settings: PackSettings,
    unused: frozenset[str] = frozenset(),
) -> RuleSet:
    named = {name for rule in rules.values() for key in GROUP_LISTS for name in rule[key]}
    owner = "a strategy" if kind == NEGATED else f"the operator {kind!r}"
    used = {*(rules.keys() - unused), *not_cues, *named} & settings.groups.keys()
    # Groups that only start or prevent a scope never meet a token's kinds, so may take their bits.
    low = sorted(used - named)[: min(max(len(used) - MAX_GROUPS, 0), kinds.BITS)]
    bits = group_bits(used - {*low}, settings, owner)
    bits |= {str(name): 1 << bit for bit, name in enumerate(low)}
    return RuleSet(kind, rules, not_cues, bits, unused)


def group_bits(used: Collection[str], settings: PackSettings, owner: str) -> dict[str, int]:
    """A bit for each of the pack's groups among `used`, above those of the token kinds."""
    groups = [str(name) for name in settings.groups if name in used]
    if len(groups) > MAX_GROUPS:
        extra = len(groups) - MAX_GROUPS
        raise NegframeError(f"{owner} uses too many groups; merge some, to have {extra} fewer.")
    return {name: as_python(wrap)(1 << kinds.BITS + index) for index, name in enumerate(groups)}


def mask_of(names: Iterable[str], bits: dict[str, int]) -> int:
    mask = 0
    for name in names:
        mask |= bits.get(name) or kinds.BY_NAME[name]
    return mask

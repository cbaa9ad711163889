"""What the cue and scope taggers see of a token: its words, and what the pack's rules say."""

from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.language import Language
from negframe.patterns.compiler import RULES
from negframe.scopes.negations import SCOPE, Negations
from negframe.scopes.rules import RuleStrategy
from negframe.text import kinds
from negframe.text.tokens import Tokens

REACH = 45  # tokens on each side of a cue that its scope can hold
OUTSIDE, UNKNOWN = 0, 1  # the values that no name has
_DISTANCES = np.array([1, 2, 3, 4, 5, 7, 10, 14, 20, 30])
_FULL_STOPS = kinds.FULL_STOP | kinds.EXCLAMATION_MARK | kinds.LINE_BREAK


def combine(*columns: Array) -> Array:
    """One value for each combination. Three columns of names, or several small ones, fit exactly."""
    value = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        value = (value * 1_000_003 + column) % ((1 << 43) - 57)
    return value


def word_views(words: Sequence[str]) -> dict[str, list[str]]:
    return {
        "word": list(words),
        "prefix": [word[:3] if len(word) > 4 else "" for word in words],
        "suffix": [word[-3:] if len(word) > 3 else "" for word in words],
        "ending": [word[-2:] if len(word) > 2 else "" for word in words],
    }


class Names:
    """Numbers for words, groups and rules. While `learning`, new ones are added."""

    def __init__(self, names: Sequence[str] = (), learning: bool = False) -> None:
        self.numbers = {name: number for number, name in enumerate(names, UNKNOWN + 1)}
        self.learning = learning

    def __call__(self, names: Sequence[str]) -> Array:
        if self.learning:
            for name in names:
                self.numbers.setdefault(name, len(self.numbers) + UNKNOWN + 1)
        return np.fromiter(map(self.numbers.get, names, repeat(UNKNOWN)), np.int64, len(names))


class RuleView(NamedTuple):
    """One strategy's findings, by token."""

    negations: Negations
    groups: Array
    cue_rule: Array


class Seen:
    """A batch's tokens as columns of numbers."""

    def __init__(
        self,
        tokens: Tokens,
        language: Language,
        strategies: Mapping[str, RuleStrategy],
        names: Names,
    ) -> None:
        words, ids = tokens.distinct()
        self.words, self.word_ids = words, ids
        self.columns = {view: names(values)[ids] for view, values in word_views(words).items()}
        self.kinds = tokens.rows["kind"].astype(np.int64)
        self.texts, self.starts = tokens.text_of_token(), tokens.starts
        self.rules = [self._view(strategy, tokens, names) for strategy in strategies.values()]
        self.columns["kind"] = self.kinds
        self.columns["class"] = self._word_classes(tokens, language, names)
        # A stand-in for a part of speech: the pack's class, a function word itself, or an ending.
        is_function = language.compiled.is_stop_word[tokens.rows["entry"]] | (
            self.kinds & kinds.WORD == 0
        )
        self.columns["shape"] = np.where(
            is_function, self.columns["word"], combine(self.columns["ending"], self.kinds)
        )
        self.columns["tag"] = np.where(
            self.columns["class"] > 0, self.columns["class"], self.columns["shape"]
        )

    @staticmethod
    def _word_classes(tokens: Tokens, language: Language, names: Names) -> Array:
        entries, patterns = language.compiled.single_words(RULES)
        groups = names([f"<{name}>" for name in language.settings.groups])
        by_entry = np.zeros(len(language.compiled.is_stop_word), np.int64)
        for entry, group in set(zip(entries.tolist(), patterns["group"].tolist(), strict=True)):
            by_entry[entry] += groups[group] ** 2 * 7919 % 1_000_003 + 1_000_003
        return by_entry[tokens.rows["entry"]]

    @staticmethod
    def _view(strategy: RuleStrategy, tokens: Tokens, names: Names) -> RuleView:
        negations, bits = strategy.find_with_groups(tokens)
        sets, set_of_token = np.unique(bits, return_inverse=True)
        listed = [
            " ".join(f"<{g}>" for g, bit in strategy.bits.items() if s & bit) for s in sets.tolist()
        ]
        groups = np.where(bits != 0, names(listed)[set_of_token], OUTSIDE)
        rules = np.append(OUTSIDE, names(negations.rule_names)[negations.rows["rule"]])
        return RuleView(negations, groups, rules[negations.state["cue_of"]])

    def at(self, column: Array | str, tokens: Array, offset: Array | int = 0) -> Array:
        """A column's value `offset` tokens on, or OUTSIDE beyond the text."""
        values = self.columns[column] if isinstance(column, str) else column
        other = tokens + offset
        inside = (other >= self.starts[self.texts[tokens]]) & (
            other < self.starts[self.texts[tokens] + 1]
        )
        return np.where(inside, values[np.where(inside, other, 0)], OUTSIDE)

    def cue_items(self, tokens: Array) -> Array:
        """Features of tokens that may be cues."""
        word, tag = self.at("word", tokens), self.at("tag", tokens)
        near = {(v, o): self.at(v, tokens, o) for v in ("word", "tag") for o in (-2, -1, 1, 2, 3)}
        first = self.rules[0]
        scope_of = first.negations.state["scope_of"]
        clause = np.cumsum(self.kinds & kinds.PUNCTUATION != 0)
        cues = np.where(first.cue_rule > 0, np.arange(len(clause)), -1)
        last = np.append(-1, np.maximum.accumulate(cues))[tokens]
        follows = (last >= self.starts[self.texts[tokens]]) & (clause[last] == clause[tokens])
        before = np.where(follows, self.columns["word"][last], OUTSIDE)
        columns = [
            word, tag, self.at("prefix", tokens), self.at("suffix", tokens), self.at("kind", tokens),
            *near.values(), *(combine(word, value) for value in near.values()),
            combine(word, near["word", 1], near["word", 2]),
            combine(word, near["word", -1], near["word", 1]),
            combine(word, near["word", -2], near["word", -1]),
            combine(word, before), combine(word, follows), combine(word, scope_of[tokens] > 0),
            combine(word, follows, np.searchsorted(_DISTANCES, tokens - last) * follows),
            combine(word, follows, near["tag", 1]),
        ]  # fmt: skip
        for rule in self.rules:
            rules, groups = rule.cue_rule[tokens], rule.groups[tokens]
            continued = (
                self.at(rule.negations.state["cue_of"], tokens, -1)
                == rule.negations.state["cue_of"][tokens]
            )
            columns += [
                combine(rules > 0, continued),
                combine(rules, follows),
                groups,
                combine(word, groups),
            ]
        return np.column_stack(columns)

    def windows(self, cues: Array) -> tuple[Array, Array, Array]:
        """The tokens around each cue, within its sentence: starts, tokens and their cues."""
        breaks = np.union1d(self.starts, np.flatnonzero(self.kinds & _FULL_STOPS) + 1)
        sentence = np.searchsorted(breaks, cues, side="right")
        low = np.maximum(breaks[sentence - 1], cues - REACH)
        sizes = np.minimum(breaks[sentence], cues + REACH + 1) - low
        starts = np.append(0, np.cumsum(sizes))
        return (
            starts,
            np.arange(starts[-1]) + np.repeat(low - starts[:-1], sizes),
            np.repeat(cues, sizes),
        )

    def _in_rule_scope(self, rule: RuleView, tokens: Array, cues: Array) -> Array:
        """0: the rules see no cue there. 1: outside that cue's scope. 2: inside it."""
        table = rule.negations
        rows = np.repeat(np.arange(1, len(table.rows) + 1), table.rows["end"] - table.rows["first"])
        in_scope = table.members["role"] == SCOPE
        pairs = np.append((rows << 32 | table.members["token"])[in_scope], -1)
        own = table.state["cue_of"][cues].astype(np.int64)
        wanted = own << 32 | np.maximum(tokens, 0)
        inside = pairs[np.searchsorted(pairs[:-1], wanted)] == wanted
        return np.where(own > 0, 1 + inside, 0)

    def scope_items(self, tokens: Array, cues: Array, cue_of: Array) -> Array:
        """Features of each token for the cue beside it; `cue_of` is each token's negation or -1."""
        side = np.sign(tokens - cues)
        distance = np.searchsorted(_DISTANCES, np.abs(tokens - cues), side="right")
        low, high = np.minimum(tokens, cues), np.maximum(tokens, cues)

        def between(flags: Array) -> Array:
            total = np.append(0, np.cumsum(flags))
            return np.clip(total[high] - total[np.minimum(low + 1, high)], 0, 2)

        def inward(column: Array | str, steps: int) -> Array:
            return self.at(column, tokens, -steps * side)

        cue, after_cue = self.at("word", cues), self.at("tag", cues, 1)
        word, tag = self.at("word", tokens), self.at("tag", tokens)
        inner, outer = inward("tag", 1), inward("tag", -1)
        role = np.where(cue_of[tokens] < 0, 0, np.where(cue_of[tokens] == cue_of[cues], 1, 2))
        commas = between(self.kinds & kinds.COMMA != 0)
        stops = between(self.kinds & kinds.PUNCTUATION != 0)
        columns = [
            distance, word, tag, self.at("suffix", tokens), self.at("kind", tokens), self.at("shape", tokens),
            inner, outer, inward("word", 1), inward("word", -1), inward("tag", 2), inward("tag", -2),
            inward("suffix", 1), inward("suffix", -1),
            combine(tag, inner), combine(tag, outer), combine(word, inward("word", 1)),
            combine(word, inward("word", -1)), combine(tag, outer, inward("tag", -2)),
            combine(inner, inward("tag", 2)), combine(inner, tag, outer),
            cue, combine(cue, distance), combine(cue, tag), combine(cue, inner), combine(cue, word),
            combine(after_cue, tag), combine(self.at("tag", cues, -1), distance), combine(cue, after_cue),
            combine(role, tag), combine(role, inward(cue_of + 1, -1) > 0, tag),
            combine(commas, tag), combine(stops, distance), combine(between(cue_of >= 0), role),
        ]  # fmt: skip
        verdicts = []
        for rule in self.rules:
            here, nearer, further = (
                self._in_rule_scope(rule, tokens + s * side, cues) for s in (0, -1, 1)
            )
            verdict = combine(nearer, here, further, distance == 1)
            groups, kind_of_cue = rule.groups[tokens], rule.cue_rule[cues]
            columns += [
                verdict, combine(verdict, tag), combine(verdict, kind_of_cue), combine(verdict, cue),
                combine(verdict, groups), combine(here, inward(rule.groups, 1)), combine(here, distance),
                combine(here, between(rule.groups > 0), stops), combine(groups, outer),
            ]  # fmt: skip
            verdicts.append(verdict)
        return np.column_stack([3 * column + side + 1 for column in (*columns, combine(*verdicts))])

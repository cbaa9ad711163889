"""A batch's tokens as columns of numbers: their words, their classes, and what the rules say.

The rules are those of two strategies: "full" is full-clause, and "plain" the pack's default.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from negframe.engine.language import Language
from negframe.jit import Array
from negframe.learning.scopes.decisions import Features, Templates
from negframe.learning.scopes.spelling import Spelled
from negframe.learning.scopes.word_classes import WordClasses
from negframe.packs.schema import NEGATED
from negframe.patterns.compiler import RULES
from negframe.scopes.walker import Walker
from negframe.text import kinds
from negframe.text.sentences import sentence_starts
from negframe.text.tokens import Tokens

KIND_BITS = 22  # the kinds of token that are features; stored taggers depend on this number
NOWHERE = -1  # a place beyond the sentence, where every column is 0
_STRATEGIES = ("full", "plain")
_BANDS = np.array([1, 2, 3, 4, 5, 7, 10, 14, 20, 30])


def templates(own: str, by_rules: str, always: str = "") -> Templates:
    """Templates from lists with commas. Those with RULES stand once for each strategy."""
    return {
        " ".join(f"{always} {template}".replace("RULES", strategy).split()): is_by_rules
        for listed, is_by_rules in ((own, False), (by_rules, True))
        for template in listed.split(",")
        for strategy in _STRATEGIES
    }


def band(distance: Array) -> Array:
    """Distances, told apart less finely as they grow."""
    return np.sign(distance) * np.searchsorted(_BANDS, np.abs(distance), side="right")


def _numbers(names: Iterable[str]) -> Array:
    return Spelled.of(list(names)).numbers()


class Marks:
    """The tokens that have some property, such as being punctuation."""

    def __init__(self, flags: Array) -> None:
        self.tokens = np.flatnonzero(flags)
        self.before = np.append(0, np.cumsum(flags))
        self._fenced = np.concatenate([[-1], self.tokens, [len(flags)]])

    def between(self, these: Array, those: Array) -> Array:
        """How many lie strictly between two different tokens."""
        return self.before[np.maximum(these, those)] - self.before[np.minimum(these, those) + 1]

    def nearest(self, tokens: Array, side: Array | int) -> Array:
        """The next one to the left (-1) or right (1), or the place just outside the batch."""
        return self._fenced[self.before[tokens + (side > 0)] + (side > 0)]


class Verdict(NamedTuple):
    """One strategy's negations. They count from 1, and 0 is none."""

    cue_of: Array  # by token
    first: Array  # by negation: the first and last token of its cue and scope
    last: Array


class Reader:
    """Makes batches, with what a pack and the training texts know of words."""

    def __init__(
        self, language: Language, strategies: Sequence[str], classes: WordClasses, kind: str
    ) -> None:
        self.classes, self.is_stop_word = classes, language.compiled.is_stop_word
        if kind in language.settings.operators:
            walkers = [language.operator(kind, name) for name in strategies]
        else:  # for an operator that the pack lacks, no rule has anything to say
            walkers = [language.rules(name if kind == NEGATED else "none") for name in strategies]
        self.strategies = dict(zip(_STRATEGIES, walkers, strict=True))
        entries, patterns = language.compiled.single_words(RULES)
        entries, groups = np.unique([entries, patterns["group"]], axis=1)
        self.groups_of_entry = np.zeros(len(self.is_stop_word), np.int64)
        np.add.at(self.groups_of_entry, entries, _numbers(language.settings.groups)[groups])


class Batch:
    def __init__(self, tokens: Tokens, reader: Reader) -> None:
        self.kinds = tokens.rows["kind"].astype(np.int64) & (1 << KIND_BITS) - 1
        self.words = Marks(self.kinds & kinds.WORD != 0)
        self.punctuation = Marks(self.kinds & kinds.PUNCTUATION != 0)
        breaks = sentence_starts(tokens)
        self.sentence_start = np.repeat(breaks[:-1], np.diff(breaks))
        self.sentence_end = np.repeat(breaks[1:], np.diff(breaks))
        self.columns: dict[str, Array] = {}
        self._add_words(tokens, reader)
        self.verdicts = {
            name: self._add_rules(tokens, name, rules) for name, rules in reader.strategies.items()
        }

    def _add(self, **columns: Array) -> None:
        self.columns |= {name: np.append(values, 0) for name, values in columns.items()}

    def _add_words(self, tokens: Tokens, reader: Reader) -> None:
        keys, ids = tokens.distinct()
        words, ids = Spelled.of(keys), ids.astype(np.intp)
        word, ending = words.numbers()[ids], words.last(2).numbers()[ids]
        groups = reader.groups_of_entry[tokens.rows["entry"]]
        is_function = reader.is_stop_word[tokens.rows["entry"]] | (self.kinds & kinds.WORD == 0)
        self._add(
            word=word,
            kind=self.kinds,
            prefix=words.first(4).numbers()[ids],
            suffix=words.last(3).numbers()[ids],
            # The pack's groups that list the word, else a function word itself, else its ending.
            tag=np.where(groups, groups, np.where(is_function, word, ending + self.kinds)),
            **{name: classes[ids] for name, classes in reader.classes(words).items()},
        )

    def _add_rules(self, tokens: Tokens, name: str, rules: Walker) -> Verdict:
        negations, bits = rules.find_with_groups(tokens)
        rows, members, cue_of = (
            negations.rows,
            negations.members["token"],
            negations.state["cue_of"],
        )
        # Names, unlike bits and indices, outlast an edit of the pack.
        groups, matched = np.zeros(len(tokens), np.int64), np.flatnonzero(bits)
        named = rules.sets[0].bits
        masks = np.array([*named.values()], np.int64)
        groups[matched] = (bits[matched, None] & masks != 0) @ _numbers(named)
        self._add(**{
            f"{name}_groups": groups,
            f"{name}_rule": np.append(0, _numbers(negations.rule_names)[rows["rule"]])[cue_of],
            f"{name}_negated": negations.negated,
        })  # fmt: skip
        first, last = members[rows["first"]], members[rows["end"] - 1]
        return Verdict(np.append(cue_of, 0), np.append(0, first), np.append(0, last))

    def beside(self, tokens: Array, others: Array) -> Array:
        """Each of `others`, or NOWHERE if it is not in its token's sentence."""
        inside = (others >= self.sentence_start[tokens]) & (others < self.sentence_end[tokens])
        return np.where(inside, others, NOWHERE)

    def features(
        self, tokens: Array, places: dict[str, Array], values: dict[str, Array]
    ) -> Features:
        """The `values` by name, and "place.column" for the `places` in each token's sentence."""
        places = {name: self.beside(tokens, place) for name, place in places.items()}

        @cache
        def feature(name: str) -> Array:
            place, _, column = name.partition(".")
            return self.columns[column][places[place]] if column else values[name].astype(np.int64)

        return feature

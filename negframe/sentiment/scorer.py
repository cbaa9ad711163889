"""The untrained scorer, set up from a pack."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.packs.schema import Modifier, Sentiment
from negframe.patterns.compiled import Compiled
from negframe.patterns.compiler import SENTIMENT
from negframe.patterns.matches import PHRASE
from negframe.scopes.rules import RuleSet
from negframe.scopes.scoper import Scoped
from negframe.sentiment.contexts import EFFECT
from negframe.sentiment.modifiers import MODIFIER, REACHES
from negframe.sentiment.names import NameRules
from negframe.sentiment.sheet import CHANGE, NAME, WEIGHT, Log, weight_limit
from negframe.sentiment.weigh import DAMPING, PAIR, USAGE, Lexicon, Negated, weigh

MAX_MODIFIERS = 63
_NO_CHANGES = np.empty(0, CHANGE)


class Weighed(NamedTuple):
    scores: Array  # by text, in [-1, 1]
    weights: Array  # WEIGHT, by token
    log: Log


class Contributions(NamedTuple):
    """By token: what the words that start there add to the verdict, and how many they are."""

    values: Array
    lengths: Array
    is_reason: Array  # whether a person would accept them as one
    changes: Array  # CHANGE
    causes: Sequence[str]


def _record(modifier: Modifier) -> tuple[float, ...]:
    optional = (np.nan if f is None else f for f in (modifier.on_negative, modifier.negated))
    reach = REACHES.index(modifier.reach)
    return (modifier.after, modifier.before, *optional, modifier.alone, reach, modifier.gap)


class LexiconScorer:
    """Scores texts by a pack's lexicon. `fitted` adds the weights it learned from a corpus."""

    labels: tuple[str, ...] = ("negative", "neutral", "positive")
    batch_size = 1 << 17  # smaller batches cost more Python, and larger ones more page faults

    def __init__(
        self, settings: Sentiment, operators: Sequence[RuleSet], compiled: Compiled, fitted: bool
    ) -> None:
        if len(settings.modifiers) > MAX_MODIFIERS:
            raise NegframeError(f"a pack may have at most {MAX_MODIFIERS} kinds of modifier.")
        plain, own = compiled.weights.T
        factor = np.where(plain > 0, settings.negated_positive, settings.negated_negative)
        negated = np.where(np.isnan(own), plain * factor, own)
        rules = [(each.kind, rule) for each in operators for rule in each.rules.values()]
        self._causes = ["name", *map(str, settings.modifiers), *(kind for kind, _ in rules)]
        self._names = NameRules(
            settings.names.by_capital, compiled.is_name, compiled.is_before_no_name,
            compiled.is_before_name, np.abs(plain) >= weight_limit(settings.names.verdict),
            compiled.is_stop_word, compiled.alphabet,
        )  # fmt: skip
        by_entry = compiled.fitted if fitted else np.zeros_like(compiled.fitted)
        self._lexicon = Lexicon(
            np.column_stack([plain, negated]).astype(np.float32).view(PAIR).ravel(),
            by_entry.view(PAIR).ravel(),
            np.count_nonzero(by_entry, axis=1).astype(np.uint8),
            compiled.is_off & fitted,
            np.array([_record(modifier) for modifier in settings.modifiers.values()], MODIFIER),
            1 << np.arange(len(settings.modifiers)),
            sum(1 << bit for bit, m in enumerate(settings.modifiers.values()) if m.reach == "word"),
            np.array([tuple(map(rule.get, EFFECT.names or ())) for _, rule in rules], EFFECT),
            float(settings.far_negated),
            float(settings.negative_weight),
            float(settings.long_negative_weight),
            float(settings.closing_weight),
            weight_limit(settings.min_opinion),
            float(settings.min_balance),
            float(settings.neutral_band),
        )
        self._settings = settings
        self.valences = dict(zip(self.labels, (-1.0, 0.0, 1.0), strict=True))
        self._band = np.array([-settings.neutral_band, settings.neutral_band])
        self._band[1] = np.nextafter(self._band[1], 1)

    def weigh(self, scoped: Scoped, changes: Array = _NO_CHANGES) -> Weighed:
        return self._weigh(scoped, len(scoped.tokens), changes)

    def _weigh(self, scoped: Scoped, size: int, changes: Array = _NO_CHANGES) -> Weighed:
        """With room for the weights of `size` tokens: all, or those of one text at a time."""
        tokens, matches, negations, contexts = scoped
        longest, by_rule = tokens.longest, self._settings.bare_negation
        bare = np.array([by_rule.get(name, 0.0) for name in negations.rule_names])
        usage, log = np.zeros(len(negations.rows), USAGE), Log(changes, np.zeros(1, np.int64))
        weighed = Weighed(np.empty(len(tokens.texts)), np.empty(size, WEIGHT), log)
        weigh(
            self._lexicon, self._names, tokens.chars, tokens.rows, tokens.starts,
            *matches.layer(SENTIMENT), Negated(negations.rows, negations.members, bare, usage),
            negations.state, contexts.rows, contexts.members, np.empty(longest, PHRASE),
            np.empty(longest, np.int32), log, weighed.weights, weighed.scores,
        )  # fmt: skip
        return weighed

    def predict(self, scoped: Scoped) -> tuple[Array, Array]:
        """Each text's index in `labels`, and its score."""
        return self.labelled(self._weigh(scoped, scoped.tokens.longest).scores)

    def labelled(self, scores: Array) -> tuple[Array, Array]:
        return self._band.searchsorted(scores, "right"), scores

    def probabilities(self, scoped: Scoped) -> Array:
        raise NegframeError("only a trained analyzer has probabilities; this one has scores.")

    def learned(self) -> dict[str, Any]:
        return {}

    def parts(self, scoped: Scoped) -> Array:
        """Tokens × 2: each one's share of its text's score, if positive and if negative."""
        tokens = scoped.tokens
        values, texts = self.weigh(scoped).weights["value"], tokens.text_of_token()
        total, squares = (np.bincount(texts, v, len(tokens.texts)) for v in (values, values**2))
        shares = values / np.sqrt(total**2 + squares + DAMPING)[texts]
        return np.column_stack([np.maximum(shares, 0), np.maximum(-shares, 0)])

    def contributions(self, scoped: Scoped) -> Contributions:
        changes = np.empty(self.weigh(scoped).log.size[0], CHANGE)
        weights = self.weigh(scoped, changes).weights
        places, lengths = np.arange(len(weights)), weights["length"]
        # The fitted weight of a word inside a phrase is shown as a part of that phrase's.
        starts = np.maximum.accumulate(np.where(lengths > 1, places, 0))
        owners = np.where(places < starts + lengths[starts], starts, places)
        values = np.bincount(owners, weights["value"], len(weights))
        is_reason = weights["stated"] != 0
        is_reason[changes["token"][changes["cause"] == NAME]] = True
        return Contributions(
            values, lengths, is_reason, changes[is_reason[changes["token"]]], self._causes
        )

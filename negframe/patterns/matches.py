"""The one pass that finds every pattern in a batch, and how a stage chooses among what it found."""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, prefetch, steady_kernel, step, wide
from negframe.patterns.compiler import RULES, SENTIMENT
from negframe.patterns.matcher import (
    CANDIDATE,
    MATCH,
    Matcher,
    Text,
    anchors_any,
    list_candidates,
    try_candidates,
)
from negframe.text.keys import KEY_ROOM
from negframe.text.tokens import Tokens

# Tokens `start:end`, the bits of all groups that match just them, and their best lexicon row.
PHRASE = np.dtype([("bits", "i8"), ("start", "i4"), ("end", "i4"), ("row", "i4")], align=True)
PENDING = 256  # tokens that are listed before their patterns are tried


class Matches(NamedTuple):
    """In a layer, text `i` has `found[layer, starts[layer, i] : starts[layer, i + 1]]`."""

    found: Array  # MATCH
    starts: Array

    @classmethod
    def of(
        cls, matcher: Matcher, tokens: Tokens, layers: int = SENTIMENT + 1, per_token: float = 0.5
    ) -> "Matches":
        """`matcher` has patterns of the first `layers` only.

        More than `per_token` matches in a layer cost a second pass.
        """
        starts = np.empty((layers, len(tokens.starts)), np.int64)
        room, needed = 0, int(len(tokens.rows) * per_token) + 64
        while needed > room:
            room, found = needed, np.empty((layers, needed), MATCH)
            needed = _find(
                matcher, tokens.chars, tokens.rows, tokens.starts, np.empty(KEY_ROOM, np.int32),
                np.empty(PENDING, np.int32), np.empty(PENDING + matcher.most_candidates, CANDIDATE),
                np.zeros(layers, np.int64), found, starts,
            )  # fmt: skip
        return cls(found, starts)

    def layer(self, layer: int) -> tuple[Array, Array]:
        return self.found[layer], self.starts[layer]

    def listed(self, layer: int) -> Array:
        """A layer's matches, without the spare room after them."""
        return self.found[layer][: self.starts[layer][-1]]


class Probe(NamedTuple):
    """Room for the matches of rules at one token."""

    found: Array
    counts: Array
    candidates: Array

    @classmethod
    def of(cls, matcher: Matcher) -> "Probe":
        size = matcher.most_candidates
        return cls(np.empty((1, size), MATCH), np.empty(1, np.int64), np.empty(size, CANDIDATE))


@step
def groups_at(matcher: Matcher, text: Text, position: int, probe: Probe, bits: Array) -> int:
    """The `bits` of the groups that match at one token. For rules too costly to try everywhere."""
    probe.counts[RULES], found = 0, 0
    count = list_candidates(matcher, text, position, probe.candidates, 0)
    try_candidates(matcher, text, probe.candidates[:count], probe.found, probe.counts)
    for index in range(probe.counts[RULES]):
        found |= bits[probe.found[RULES, index]["group"]]
    return found


@inline
def _find_in_text(
    matcher: Matcher, text: Text, pending: Array, candidates: Array, found: Array, counts: Array
) -> None:
    starts = matcher.anchor_starts
    for first in range(text.first, text.end, len(pending)):
        # Listed without a branch, since which tokens anchor anything is hard to predict.
        listed = 0
        for position in range(first, min(first + len(pending), text.end)):
            token = text.tokens[at(position)]
            prefetch(matcher.anchors, starts[at(token["entry"])])
            pending[at(listed)] = position
            listed += wide(anchors_any(matcher, token))
        done = 0
        while done < listed:
            count = 0
            while done < listed and count < len(pending):
                count = list_candidates(matcher, text, wide(pending[at(done)]), candidates, count)
                done += 1
            for index in range(count):
                prefetch(matcher.patterns, candidates[at(index)]["pattern"])
            try_candidates(matcher, text, candidates[:count], found, counts)


@steady_kernel
def _find(
    matcher: Matcher, chars: Array, tokens: Array, token_starts: Array, key: Array, pending: Array,
    candidates: Array, counts: Array, found: Array, starts: Array,
) -> int:  # fmt: skip
    """Fill `found` and `starts`. Gives the room that the fullest layer needs."""
    for index in range(len(token_starts)):
        for layer in range(len(counts)):
            starts[layer, index] = counts[layer]
        if index + 1 < len(token_starts):
            text = Text(chars, tokens, token_starts[index], token_starts[index + 1], key)
            _find_in_text(matcher, text, pending, candidates, found, counts)
    needed = 0
    for count in counts:
        needed = max(needed, count)
    return needed


@inline
def choose(matches: Array, bits_of_group: Array, phrases: Array) -> int:
    """Fill `phrases` from one text's matches, and count them: the leftmost wins, then the longest.

    A group whose bits are 0 is passed over.
    """
    count, start, end, rank = 0, -1, 0, -1
    for match in matches:
        bits = bits_of_group[at(match["group"])] if match["group"] >= 0 else 0
        if bits == 0 and match["row"] < 0:
            continue
        if match["start"] >= end:
            count, start = count + 1, wide(match["start"])
        elif match["start"] != start or match["end"] < end:
            continue
        phrase = phrases[at(count - 1)]
        if match["end"] > end:
            end, rank = wide(match["end"]), -1
            phrase["start"], phrase["end"], phrase["bits"], phrase["row"] = start, end, 0, -1
        phrase["bits"] |= bits
        if match["rank"] > rank:
            rank, phrase["row"] = wide(match["rank"]), match["row"]
    return count

"""The one pass that finds every pattern in a batch, and how a stage chooses among what it found."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, either, inline, preload, steady_kernel, step, wide
from negframe.patterns.compiler import RULES, SENTIMENT
from negframe.patterns.matcher import MATCH, Matcher, Text, try_patterns
from negframe.patterns.sieve import (
    AT_ONCE,
    MORE,
    OTHER,
    OUTSIDE,
    REACH,
    Sieve,
    is_loose,
    list_of,
    passing,
    sign_of,
)
from negframe.text.keys import KEY_ROOM
from negframe.text.tokens import Tokens

# Tokens `start:end`, the bits of all groups that match just them, and their best lexicon row.
PHRASE = np.dtype([("bits", "i8"), ("start", "i4"), ("end", "i4"), ("row", "i4")], align=True)
# One of the sieve's lists, to try at a token whose sign is at `place`. `bits` are what passed.
TRIAL = np.dtype([("bits", "i8"), *((name, "i4") for name in ("token", "text", "place", "list"))])
PENDING = 512  # tokens that are sifted before their patterns are tried


class Bench(NamedTuple):
    """Room to sift some tokens."""

    signs: Array
    trials: Array  # TRIAL

    @classmethod
    def of(cls, tokens: int) -> "Bench":
        return cls(np.empty(tokens + 2 * REACH, np.uint8), np.empty(2 * tokens, TRIAL))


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
                Bench.of(PENDING + tokens.longest), np.zeros(layers, np.int64), found, starts,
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
    bench: Bench

    @classmethod
    def of(cls, matcher: Matcher) -> "Probe":
        return cls(np.empty((1, matcher.most_tried), MATCH), np.empty(1, np.int64), Bench.of(1))


@inline
def anchors_any(matcher: Matcher, token: Any) -> bool:
    return (matcher.sieve.is_filled[at(list_of(token))] != 0) | is_loose(matcher.sieve, token)


@inline
def _add_trials(
    sieve: Sieve, token: Any, position: int, text: int, place: int, trials: Array, count: int
) -> int:
    """No branch could guess whether a token has patterns, so a trial is written in any case."""
    trial, own = trials[at(count)], list_of(token)
    trial["token"], trial["text"], trial["place"], trial["list"] = position, text, place, own
    count += wide(sieve.is_filled[at(own)])
    if is_loose(sieve, token):
        trial, count = trials[at(count)], count + 1
        trial["token"], trial["text"], trial["place"], trial["list"] = position, text, place, OTHER
    return count


@inline
def _sift(sieve: Sieve, bench: Bench, count: int) -> int:
    """Keep those of `count` trials in which some pattern passes, and count them."""
    kept, (signs, trials) = 0, bench
    for trial in trials[:count]:
        trial["bits"] = passing(sieve, signs, wide(trial["place"]), wide(trial["list"]), 0)
    for trial in trials[:count]:  # in a loop of its own, so that no read above waits for another
        trials[at(kept)] = trial
        kept += wide(trial["bits"] != 0)
    return kept


@inline
def _try(
    matcher: Matcher, text: Text, signs: Array, trial: Any, found: Array, counts: Array
) -> None:
    bits, number, skipped = wide(trial["bits"]), wide(trial["list"]), 0
    while True:
        first = wide(matcher.sieve.lists[at(number)]["first"]) + skipped
        try_patterns(matcher, text, wide(trial["token"]), first, bits & ~MORE, found, counts)
        if not bits & MORE:
            break
        skipped += AT_ONCE
        bits = passing(matcher.sieve, signs, wide(trial["place"]), number, skipped)


@step
def groups_at(matcher: Matcher, text: Text, position: int, probe: Probe, bits: Array) -> int:
    """The `bits` of the groups that match at one token. For rules too costly to try everywhere."""
    probe.counts[RULES], found, bench, sieve = 0, 0, probe.bench, matcher.sieve
    for near in range(position - REACH, position + REACH + 1):
        inside = min(max(near, text.first), text.end - 1)
        sign = either(inside == near, sign_of(sieve, text.tokens[at(inside)]), OUTSIDE)
        bench.signs[at(near - position + REACH)] = sign
    count = _add_trials(sieve, text.tokens[at(position)], position, 0, REACH, bench.trials, 0)
    for trial in bench.trials[: _sift(sieve, bench, count)]:
        _try(matcher, text, bench.signs, trial, probe.found, probe.counts)
    for index in range(probe.counts[RULES]):
        found |= bits[probe.found[RULES, index]["group"]]
    return found


@inline
def _list_texts(
    sieve: Sieve, tokens: Array, token_starts: Array, text: int, bench: Bench
) -> tuple[int, int]:
    """Fill the bench with whole texts from `text` on. Gives the next, and the number of trials."""
    place, count = 0, 0
    while True:
        for _ in range(REACH):
            bench.signs[at(place)], place = OUTSIDE, place + 1
        if place > PENDING or text + 1 == len(token_starts):
            return text, count
        for position in range(token_starts[text], token_starts[text + 1]):
            token = tokens[at(position)]
            bench.signs[at(place)] = sign_of(sieve, token)
            count = _add_trials(sieve, token, position, text, place, bench.trials, count)
            place += 1
        text += 1


@inline
def _start_texts(starts: Array, started: int, end: int, counts: Array) -> int:
    for text in range(started, end):
        for layer in range(len(counts)):
            starts[layer, at(text)] = counts[layer]
    return end


@steady_kernel
def _find(
    matcher: Matcher, chars: Array, tokens: Array, token_starts: Array, key: Array, bench: Bench,
    counts: Array, found: Array, starts: Array,
) -> int:  # fmt: skip
    """Fill `found` and `starts`. Gives the room that the fullest layer needs."""
    sieve, listed, started, size = matcher.sieve, 0, 0, len(tokens)
    preload(matcher.slots, size)
    preload(matcher.patterns, size)
    preload(matcher.members, size)
    preload(matcher.member_starts, size)
    preload(matcher.member_filter, size)
    preload(matcher.tried, size)
    preload(sieve.lists, size)
    preload(sieve.rows, size)
    while listed + 1 < len(token_starts):
        listed, count = _list_texts(sieve, tokens, token_starts, listed, bench)
        for trial in bench.trials[: _sift(sieve, bench, count)]:
            own = wide(trial["text"])
            started = _start_texts(starts, started, own + 1, counts)
            text = Text(chars, tokens, token_starts[at(own)], token_starts[at(own + 1)], key)
            _try(matcher, text, bench.signs, trial, found, counts)
    _start_texts(starts, started, len(token_starts), counts)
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

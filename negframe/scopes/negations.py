"""Tables of scopes: what every strategy and operator gives, and all later stages read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from negframe.jit import Array, inline, kernel
from negframe.text import kinds
from negframe.text.tokens import Tokens

CUE, SCOPE, CANCELLED_CUE = range(3)
_SPACING = 1 << 32  # more than twice any token's index

# `rule` and `ending` index the table's names. Its members are `first:end`, in token order, and
# `cue` is the first token of its cue.
ROW = np.dtype([(name, "i4") for name in ("text", "rule", "ending", "cue", "first", "end")])
# `distance` counts the scope's words from the nearest cue, starting at 0. In a cue, it is 0 at
# the first word of each phrase.
MEMBER = np.dtype(
    [("token", "i4"), ("role", "i4"), ("distance", "i4"), ("strength", "f4")], align=True
)
# `scope_of` and `cue_of` are a row's index plus 1, or 0 for none.
STATE = np.dtype(
    [("scope_of", "i4"), ("cue_of", "i4"), ("distance", "i4"), ("strength", "f4")], align=True
)


class Found(NamedTuple):
    """One negation as a plugin reports it, in indices of the batch's tokens."""

    cue: Sequence[int]
    scope: Sequence[int]
    rule: str
    ended_by: str


@dataclass(slots=True)
class Scopes:
    """A batch's cues with their scopes, in the order of its texts."""

    rows: Array  # ROW
    members: Array  # MEMBER
    rule_names: tuple[str, ...]
    ending_names: tuple[str, ...]

    def phrase_ends(self, cues: Array) -> Array:
        """For the first tokens of some cues, where those cues' phrases end."""
        later = self.members["token"][
            (self.members["role"] != SCOPE) & (self.members["distance"] > 0)
        ]
        ends = cues + 1
        while (goes_on := np.isin(ends, later)).any():
            ends += goes_on
        return ends

    def spans(self, tokens: Tokens, role: int) -> tuple[Array, Array]:
        """The `[start, end)` spans of all cues or all scopes, and where each row's begin."""
        spans = np.empty((len(self.members), 2), np.int32)
        starts = np.empty(len(self.rows) + 1, np.int64)
        _join(self.rows, self.members, tokens.rows, tokens.text_starts, role, spans, starts)
        return spans[: starts[-1]].copy(), starts


@dataclass(slots=True)
class Negations(Scopes):
    """The negations of a batch, in the order of their first cues."""

    state: Array  # STATE, by token

    @property
    def negated(self) -> Array:
        """For each token, whether it is in a scope."""
        return self.state["scope_of"] > 0

    @property
    def strength(self) -> Array:
        """For each token, how strongly its nearest cue negates it; 0 outside a scope."""
        return self.state["strength"]

    @classmethod
    def of(cls, tokens: Tokens, found: Iterable[Found]) -> "Negations":
        """The table for negations listed one by one, each with at least one cue token."""
        listed = sorted(found, key=lambda negation: min(negation.cue))
        cues = _keys([each.cue for each in listed], len(tokens))
        scopes = _keys([each.scope for each in listed], len(tokens))
        scopes = scopes[~np.isin(scopes, cues)]
        keys, members = np.append(cues, scopes), np.zeros(len(cues) + len(scopes), MEMBER)
        members["token"] = keys % _SPACING
        members["distance"][1 : len(cues)] = np.diff(cues) == 1
        fenced, after = np.concatenate([[-_SPACING], cues, [2**62]]), cues.searchsorted(scopes)
        in_scope = members[len(cues) :]
        in_scope["role"], in_scope["strength"] = SCOPE, 1
        in_scope["distance"] = np.minimum(scopes - fenced[after], fenced[after + 1] - scopes) - 1
        order, origins = np.argsort(keys, kind="stable"), np.arange(len(listed) + 1) * _SPACING
        rows, starts = np.zeros(len(listed), ROW), keys[order].searchsorted(origins)
        rows["first"], rows["end"] = starts[:-1], starts[1:]
        rows["cue"] = cues[cues.searchsorted(origins[:-1])] % _SPACING
        rules: dict[str, int] = {}
        endings: dict[str, int] = {}
        rows["rule"] = [rules.setdefault(rule, len(rules)) for _, _, rule, _ in listed]
        rows["ending"] = [endings.setdefault(ending, len(endings)) for *_, ending in listed]
        table = cls(
            rows, members[order], tuple(rules), tuple(endings), np.zeros(len(tokens), STATE)
        )
        first_tokens = table.members["token"][table.rows["first"]]
        table.rows["text"] = np.searchsorted(tokens.starts, first_tokens, side="right") - 1
        _spread(table.rows, table.members, table.state)
        return table


def _keys(lists: Sequence[Sequence[int]], tokens: int) -> Array:
    """A number for each distinct token of each list, which sorts by list and then by token."""
    listed = np.fromiter(chain.from_iterable(lists), np.int64)
    if len(listed) and not 0 <= listed.min() <= listed.max() < tokens:
        raise IndexError("a negation names a token outside its batch")
    sizes = np.fromiter(map(len, lists), np.int64, len(lists))
    keys = np.sort(np.repeat(np.arange(len(lists)) * _SPACING, sizes) + listed)
    return keys[np.diff(keys, prepend=-1) > 0]


@kernel
def _spread(rows: Array, members: Array, state: Array) -> None:
    give_to_nearest(rows, members, state)


@inline
def give_to_nearest(rows: Array, members: Array, state: Array) -> None:
    """Give each token to the negation whose cue is nearest."""
    for index in range(len(rows)):
        for position in range(rows[index]["first"], rows[index]["end"]):
            member = members[position]
            token = state[member["token"]]
            if member["role"] != SCOPE:
                token["cue_of"] = index + 1
            elif token["scope_of"] == 0 or member["distance"] <= token["distance"]:
                token["scope_of"], token["distance"] = index + 1, member["distance"]
                token["strength"] = member["strength"]


@kernel
def _join(
    rows: Array, members: Array, tokens: Array, text_starts: Array, role: int,
    spans: Array, starts: Array,
) -> None:  # fmt: skip
    """Join the members of one role into spans, across punctuation but never across a word."""
    count = 0
    for index in range(len(rows)):
        starts[index] = count
        origin, previous = text_starts[rows[index]["text"]], -1
        for position in range(rows[index]["first"], rows[index]["end"]):
            if members[position]["role"] != role:
                continue
            token = members[position]["token"]
            while 0 <= previous < token - 1 and not (
                tokens[previous + 1]["kind"] & (kinds.WORD | kinds.LINK | kinds.MENTION)
            ):
                previous += 1
            if previous < 0 or previous != token - 1:
                spans[count, 0] = tokens[token]["start"] - origin
                count += 1
            spans[count - 1, 1] = tokens[token]["end"] - origin
            previous = token
    starts[len(rows)] = count

"""Tables of scopes: what every strategy and operator gives, and all later stages read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from negframe.jit import Array, inline, kernel
from negframe.text import kinds
from negframe.text.tokens import Tokens

CUE, SCOPE, CANCELLED_CUE = range(3)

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
        rules: dict[str, int] = {}
        endings: dict[str, int] = {}
        rows: list[tuple[int, ...]] = []
        members: list[tuple[int, int, int, float]] = []
        for cue, scope, rule, ended_by in sorted(found, key=lambda negation: min(negation.cue)):
            first = len(members)
            members += sorted(
                [(token, CUE, token - 1 in cue, 0.0) for token in cue]
                + [(t, SCOPE, min(abs(t - c) for c in cue) - 1, 1.0) for t in {*scope} - {*cue}]
            )
            names = rules.setdefault(rule, len(rules)), endings.setdefault(ended_by, len(endings))
            rows.append((0, *names, min(cue), first, len(members)))
        table = cls(
            np.array(rows, ROW), np.array(members, MEMBER), tuple(rules), tuple(endings),
            np.zeros(len(tokens), STATE),
        )  # fmt: skip
        if not all(0 <= member[0] < len(tokens) for member in members):
            raise IndexError("a negation names a token outside its batch")
        first_tokens = table.members["token"][table.rows["first"]]
        table.rows["text"] = np.searchsorted(tokens.starts, first_tokens, side="right") - 1
        _spread(table.rows, table.members, table.state)
        return table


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

"""What the scorer's kernels write about one text."""

from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, at, inline

# By token. An entry's `value` stands at its first token, and covers `length` tokens. `factor` is
# what the modifiers around it do to it, and `held` what operators do: how far the writer holds it.
# Once the text is settled, `value` is all that the token adds, `factor` includes `held`, and
# `stated` is the value that it had before them and without a fitted weight.
WEIGHT = np.dtype(
    [("value", "f4"), ("factor", "f4"), ("held", "f4"), ("stated", "f4"), ("length", "i4")]
)
UNWEIGHED = np.array([(0, 1, 1, 0, 1)], WEIGHT)
# The words at `start:end` changed the value at `token`. `cause` indexes the scorer's `causes`.
CHANGE = np.dtype([(name, "i4") for name in ("token", "cause", "start", "end")])
NAME, FIRST_MODIFIER = range(2)  # causes; the operators' rules follow the modifiers


class Log(NamedTuple):
    """What changed which word. It has room only when someone asks for reasons."""

    changes: Array  # CHANGE
    size: Array  # one number: how many there are, or would be with room for all


class Sheet(NamedTuple):
    """One text's tokens `first:end` in a batch, with its entries and modifiers in `phrases`."""

    tokens: Array
    first: int
    end: int
    state: Array
    phrases: Array
    weights: Array  # WEIGHT, of these tokens alone
    log: Log


def weight_limit(limit: float) -> float:
    """Rounded as weights are, so that a word of 0.7 reaches a limit of 0.7."""
    return float(np.float32(limit))


@inline
def weight_at(sheet: Sheet, position: int) -> Any:
    return sheet.weights[at(position - sheet.first)]


@inline
def note(log: Log, token: int, cause: int, start: int, end: int) -> None:
    if log.size[0] < len(log.changes):
        change = log.changes[log.size[0]]
        change["token"], change["cause"], change["start"], change["end"] = token, cause, start, end
    log.size[0] += 1

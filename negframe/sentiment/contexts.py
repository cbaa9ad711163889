"""What the scopes of wishes, questions and other operators do to the opinions inside them."""

from typing import Any

import numpy as np

from negframe.jit import Array, inline, real, wide
from negframe.scopes.negations import SCOPE
from negframe.sentiment.sheet import Sheet, note, weight_at

CLEAR_WEIGHT = 0.5  # a fainter word is no opinion of its own
EFFECT = np.dtype([(name, "f4") for name in ("praise", "blame", "if_praise", "if_blame")])


@inline
def _is_answered(sheet: Sheet, token: int, negations: Array, last: int) -> bool:
    """Whether a cue past the scope denies a word, which makes it the writer's own: "Good? No."."""
    negation = sheet.state[token]["scope_of"]
    return negation != 0 and negations[negation - 1]["cue"] > last


@inline
def apply_context(
    sheet: Sheet, row: Any, members: Array, effect: Any, cause: int, negations: Array
) -> None:
    """Scale one scope's words, and give its cue the weight that their balance calls for."""
    last, cue_end, balance = wide(members[row["end"] - 1]["token"]), wide(row["cue"]), 0.0
    for index in range(row["first"], row["end"]):
        cue_end += wide(members[index]["role"] != SCOPE and members[index]["token"] == cue_end)
    for index in range(row["first"], row["end"]):
        token = wide(members[index]["token"])
        if members[index]["role"] != SCOPE or _is_answered(sheet, token, negations, last):
            continue
        weight = weight_at(sheet, token)
        factor = effect["praise"] if weight["value"] > 0 else effect["blame"]
        if weight["value"] == 0:
            factor = min(effect["praise"], effect["blame"])  # for its fitted weight
        elif factor != 1:
            note(sheet.log, token, cause, row["cue"], cue_end)
        weight["held"] *= factor
        balance += real(weight["value"])
    own = effect["if_praise"] if balance > 0 else effect["if_blame"]
    if abs(balance) >= CLEAR_WEIGHT and own != 0:
        cue = weight_at(sheet, row["cue"])
        cue["value"] += own
        cue["length"] = max(wide(cue["length"]), cue_end - wide(row["cue"]))

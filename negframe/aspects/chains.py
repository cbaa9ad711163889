"""Terms and opinions in turn, with no punctuation: "food great service slow".

An opinion inside such a chain touches two terms, so its links could take either. The ends of the
chain show whether its writer puts each opinion before its term or after it.
"""

from negframe.aspects.targets import LISTED
from negframe.aspects.words import MODIFIER, NONE, OPINION, Page
from negframe.jit import at, inline, step, wide

MAX_WORDS = 40  # to each side


@step
def _follow(page: Page, place: int, direction: int) -> tuple[int, int]:
    """The term next to an opinion, and how many turns the chain takes from there on."""
    nearest, turns, last = NONE, 0, NONE
    for _ in range(MAX_WORDS):
        if not 0 <= place < len(page.words):
            break
        word = page.words[at(place)]
        target = wide(word["target"])
        if target != NONE:
            is_next = turns % 2 == 0
            if page.targets[target]["standing"] != LISTED or not (is_next or target == last):
                break
            nearest, turns, last = target if turns == 0 else nearest, turns + is_next, target
        elif word["role"] == OPINION and turns:
            turns += turns % 2
        elif word["role"] != MODIFIER:
            break
        place += direction
    return nearest, turns


@inline
def chained_target(page: Page, start: int, end: int) -> int:
    """The target of the opinion `start:end`, if a chain decides it."""
    right, turns_right = _follow(page, end, 1)
    if right == NONE:
        return NONE
    left, turns_left = _follow(page, start - 1, -1)
    if left == NONE or turns_left % 2 == turns_right % 2:
        return NONE
    return left if turns_left % 2 else right

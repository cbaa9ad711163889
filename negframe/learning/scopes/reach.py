"""How far each cue's scope reaches.

From the cue outwards, one decision says at each word whether the scope goes on, and another
whether it skips that word. Their chances multiply to that of the word being in the scope.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from negframe.jit import Array
from negframe.learning.scopes.decisions import Decision, fit
from negframe.learning.scopes.steps import GOES_ON, SKIPS, Steps, Surroundings

STRETCHES = (0, 3, 9, 20, 60)  # walked one by one, since most scopes end within a few words
LIKELY = 0.45  # F1 is best if words count from a chance of about half its value
WALKS_AT_ONCE = 2000  # bounds the memory that one very long text takes
FREEDOM = 0.15


def _walks(cues: int) -> tuple[Array, Array]:
    """The negation and side of each walk."""
    return np.repeat(np.arange(cues), 2), np.tile([-1, 1], cues)


def fit_reach(around: Surroundings, scopes: list[list[int]]) -> dict[str, Any]:
    """The state of a `ScopeFinder`, from each gold scope's words and the first word beyond it."""
    negation, side = _walks(len(scopes))
    room = around.words_beside(negation, side)
    walk, passed = np.nonzero(np.arange(STRETCHES[-1]) < room[:, None])
    steps = Steps(negation[walk], side[walk], passed + 1)
    members, tokens = [set(scope) for scope in scopes], around.tokens(steps)
    pairs = zip(steps.negation.tolist(), tokens.tolist(), strict=True)
    inside = np.array([token in members[number] for number, token in pairs], bool)
    length = np.zeros(len(room), np.int64)
    np.maximum.at(length, walk[inside], steps.distance[inside])
    asked, within = passed <= length[walk], passed < length[walk]
    skipped = ~inside & (around.cue_of[tokens] != steps.negation)
    return {
        "goes_on": fit(GOES_ON, around.features(steps.only(asked)), within[asked], FREEDOM),
        "skips": fit(SKIPS, around.features(steps.only(within)), skipped[within], FREEDOM),
    }


class ScopeFinder:
    def __init__(self, state: dict[str, Any]) -> None:
        self._goes_on = Decision(GOES_ON, state["goes_on"])
        self._skips = Decision(SKIPS, state["skips"])

    def __call__(self, around: Surroundings, cue_chances: Array) -> list[list[int]]:
        """For each cue, the words that are likely enough to be in its scope."""
        scopes: list[list[int]] = [[] for _ in cue_chances]
        walks = _walks(len(scopes))
        for first in range(0, 2 * len(scopes), WALKS_AT_ONCE):
            negation, side = (column[first : first + WALKS_AT_ONCE] for column in walks)
            for steps in self._walk(around, negation, side, cue_chances[negation]):
                tokens = around.tokens(steps).tolist()
                for number, token in zip(steps.negation.tolist(), tokens, strict=True):
                    scopes[number].append(token)
        return scopes

    def _walk(
        self, around: Surroundings, negation: Array, side: Array, chance: Array
    ) -> Iterator[Steps]:
        """Stretch by stretch, the steps to words in the scope. `chance` falls along the way."""
        room = around.words_beside(negation, side)
        for start, end in pairwise(STRETCHES):
            walks = np.flatnonzero((chance > LIKELY) & (room > start))
            if not len(walks):
                break
            rows, columns = np.nonzero(np.arange(start, end) < room[walks, None])
            steps = Steps(negation[walks[rows]], side[walks[rows]], start + columns + 1)
            features, goes_on = around.features(steps), np.zeros((len(walks), end - start))
            goes_on[rows, columns] = self._goes_on.chance(features)
            reached = chance[walks, None] * np.cumprod(goes_on, axis=1)
            chance[walks] = reached[:, -1]
            inside = reached[rows, columns] * (1 - self._skips.chance(features)) > LIKELY
            yield steps.only(inside)

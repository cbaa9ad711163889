"""What the tagger sees at each step outwards from a cue."""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array
from negframe.learning.scopes.batch import KIND_BITS, NOWHERE, Batch, Marks, band, templates
from negframe.learning.scopes.decisions import Features
from negframe.text import kinds

GOES_ON = templates(
    """
    distance, gap, parted, pending, parted distance, marks gap, marks distance, depth gap,
    this.word, this.tag, this.suffix, this.kind, this.broad, this.narrow,
    last.word, last.tag, last.narrow, next.word, next.tag, next.narrow, next2.tag,
    gap this.word, gap this.tag, gap last.tag, distance this.word,
    parted this.narrow, parted last.narrow, parted this.broad next.broad,
    first gap, first this.word, first this.tag, first this.narrow, first this.tag next.tag,
    last.word this.word, last.tag this.tag, last.broad this.broad, last.broad this.word,
    last.broad this.narrow, last.narrow this.broad, last2.tag last.tag,
    this.word next.word, this.word next.tag, this.word next.broad, this.word next.narrow,
    this.tag next.tag, this.broad next.broad, last.tag this.tag next.tag,
    last.broad this.broad next.broad, this.tag next.tag next2.tag,
    this.broad next.broad next2.broad, this.word next.broad next2.broad,
    phrase, phrase distance, phrase first, phrase gap, phrase this.word, phrase this.tag,
    phrase last.word, phrase after_cue.tag, phrase parted this.broad,
    cue.prefix first, cue.prefix distance, cue.prefix gap, cue.prefix this.word,
    cue.prefix this.broad, cue.prefix last.broad this.broad, cue.prefix after_cue.tag first,
    cue.prefix before_cue.tag first, cue.suffix first,
    before_cue.word first, before_cue.narrow first, before_cue.tag distance,
    after_cue.word first, after_cue.word parted, after_cue.narrow first, after_cue.broad distance,
    after_cue.broad this.word, after_cue.broad this.broad parted,
    role this.tag, role last_role parted, role gap this.word, role cues,
    room parted, room this.word, next_cue.word parted, boundary.word parted, boundary.word this.tag
    """,
    by_rules="""
    RULES_says, RULES_says this.tag, RULES_says phrase, RULES_says gap, RULES_says distance,
    RULES_says first cue.RULES_rule, RULES_says this.RULES_groups, RULES_says last.RULES_groups,
    RULES_says this.RULES_negated, RULES_edge, this.RULES_groups next.tag,
    full_says plain_says first, full_says plain_says parted,
    cue.full_rule this.word, cue.full_rule this.narrow
    """,
    always="side",
)
SKIPS = templates(
    """
    first, distance, this.word, this.tag, this.narrow, last.word, next.word, next.narrow,
    gap, marks, depth, role cues, first this.word, this.word next.word, last.word this.word,
    phrase, phrase distance, phrase this.word, cue.prefix marks, cue.prefix this.narrow,
    before_cue.word distance, after_cue.word distance, boundary.word, next_cue.word, room parted
    """,
    by_rules="RULES_says, RULES_says this.RULES_groups, cue.full_rule this.word",
    always="side",
)


class Steps(NamedTuple):
    """Steps outwards from cues, each to the word that is `distance` words to one `side`."""

    negation: Array
    side: Array  # -1 or 1
    distance: Array

    def only(self, chosen: Array) -> "Steps":
        return Steps(*(column[chosen] for column in self))


class Surroundings:
    """The words around a batch's cues, each of which is a list of tokens."""

    def __init__(self, batch: Batch, cues: list[list[int]]) -> None:
        self._batch = batch
        self.openers = np.array([cue[0] for cue in cues], np.int64)
        self._closers = np.array([cue[-1] for cue in cues], np.int64)
        self.cue_of = np.full(len(batch.kinds) + 1, -1)
        self.cue_of[[t for cue in cues for t in cue]] = [n for n, c in enumerate(cues) for _ in c]
        self._cues = Marks(self.cue_of[:-1] >= 0)
        groups = batch.columns["full_groups"] | batch.columns["plain_groups"]
        self._boundaries = Marks(groups[:-1] != 0)
        opens, closes = (
            batch.kinds & k != 0 for k in (kinds.OPENING_BRACKET, kinds.CLOSING_BRACKET)
        )
        self._depth = np.cumsum(opens) - np.cumsum(closes)

    def words_beside(self, negation: Array, side: Array) -> Array:
        """How many words the sentence has on one side of a cue's first word."""
        batch, cue = self._batch, self.openers[negation]
        fence = np.where(side < 0, batch.sentence_start[cue] - 1, batch.sentence_end[cue])
        return batch.words.between(cue, fence)

    def tokens(self, steps: Steps) -> Array:
        words = self._batch.words
        return words.tokens[
            words.before[self.openers[steps.negation]] + steps.side * steps.distance
        ]

    def features(self, steps: Steps) -> Features:
        """Of `this` word, the `last` one nearer to the cue, and the `next` token outwards."""
        batch, (negation, side, distance) = self._batch, steps
        cue, this = self.openers[negation], self.tokens(steps)
        last = self.tokens(steps._replace(distance=distance - 1))
        boundary = self._boundaries.nearest(last + side, -side)
        places = {
            "before_cue": cue - 1,
            "cue": cue,
            "after_cue": cue + 1,
            "boundary": np.where((boundary - cue) * side > 0, boundary, NOWHERE),
            "last2": last - side,
            "last": last,
            "this": this,
            "next": this + side,
            "next2": this + 2 * side,
            "next_cue": self._cues.nearest(this, side),
        }
        word, after_cue = batch.columns["word"], batch.beside(cue, cue + 1)
        closer = batch.punctuation.nearest(this, side)
        closer = np.clip(closer, batch.sentence_start[cue] - 1, batch.sentence_end[cue])
        values = {
            "side": side,
            "distance": band(distance),
            "first": distance == 1,
            # The cue's first word, and its second if that follows at once.
            "phrase": word[cue] + 3 * word[after_cue] * (self.cue_of[after_cue] == negation),
            "pending": (cue < this) & (this <= self._closers[negation]),
            "role": self._role(this, negation),
            "last_role": self._role(last, negation),
            "cues": np.minimum(self._cues.between(cue, this), 2),
            # The kinds of token that lie between the two words.
            "gap": (last + side != this)
            * (batch.kinds[last + side] << KIND_BITS | batch.kinds[this - side]),
            "parted": batch.punctuation.between(last, this) > 0,
            "marks": np.clip(batch.punctuation.between(cue, last), 0, 2),
            "depth": np.sign(self._depth[this] - self._depth[cue]),
            "room": band(closer - this),
        }
        for name, verdict in batch.verdicts.items():
            theirs = np.where(verdict.cue_of[cue], verdict.cue_of[cue], verdict.cue_of[after_cue])
            edge = np.where(side < 0, verdict.first[theirs], verdict.last[theirs])
            left_over = (edge - this) * side
            # The rules see no cue, or their scope ended earlier, ends just here, or goes on.
            says = np.select([theirs == 0, left_over >= 0, (edge - last) * side >= 0], [0, 3, 2], 1)
            values[f"{name}_says"] = says
            values[f"{name}_edge"] = (theirs > 0) * (2 * band(left_over) + 1)
        return batch.features(cue, places, values)

    def _role(self, tokens: Array, negation: Array) -> Array:
        """0 for no cue, 1 for another negation's, 2 for this one's."""
        return (self.cue_of[tokens] >= 0) * (1 + (self.cue_of[tokens] == negation))

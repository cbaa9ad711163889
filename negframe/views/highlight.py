"""Texts with their cues and scopes marked."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise

import numpy as np

from negframe.engine.evidence import Change, Evidence
from negframe.engine.spans import Negation
from negframe.packs.schema import NEGATED

PLAIN, SCOPE, CUE = range(3)
STYLE = (
    "mark.negframe-cue{background:#ffd166;color:#1c2430;font-weight:600;border-radius:3px}"
    "mark.negframe-scope{background:#fff1c9;color:#1c2430;border-bottom:2px solid #d99a00}"
)


def segments(text: str, negations: Sequence[Negation]) -> Iterator[tuple[str, int, int]]:
    """`text` in pieces, each with its role and the index of its negation. A cue beats a scope."""
    if not negations:
        yield from [(text, PLAIN, 0)] * bool(text)
        return
    marks = np.zeros(len(text) + 1, np.int64)
    for role in (SCOPE, CUE):
        for index, negation in enumerate(negations):
            for start, end in negation.cue if role == CUE else negation.scope:
                marks[start:end] = 3 * index + role
    marks[-1] = -1
    for start, end in pairwise([0, *(np.flatnonzero(marks[1:] != marks[:-1]) + 1).tolist()]):
        index, role = divmod(int(marks[start]), 3)
        yield text[start:end], role, index


def highlighted_html(text: str, negations: Sequence[Negation]) -> str:
    """`text` as safe HTML for `STYLE`. Pointing at a mark shows its rule and what ended it."""
    pieces = []
    for piece, role, index in segments(text, negations):
        if role == PLAIN:
            pieces.append(escape(piece))
        else:
            title = escape(f"{negations[index].rule}; ended by {negations[index].ended_by}")
            name = "cue" if role == CUE else "scope"
            pieces.append(f'<mark class="negframe-{name}" title="{title}">{escape(piece)}</mark>')
    return "".join(pieces)


def changes(changed_by: Iterable[Change]) -> str:
    """What changed a word, such as `negated, intensifiers: muy`."""
    return ", ".join(
        f"{kind}: {' '.join(by.split())}" if by and kind != NEGATED else kind
        for kind, by in changed_by
    )


@lru_cache(4096)  # the weighty words of a language are few
def _changed_word(word: str, changed_by: tuple[Change, ...]) -> str:
    return " ".join(word.split()) + f" ({changes(changed_by)})" * bool(changed_by)


def reason(evidence: Iterable[Evidence]) -> str:
    """The words behind a label, as one line."""
    return "; ".join(
        [f"{_changed_word(word, by)} {value:+z.2f}" for word, _, value, _, by in evidence]
    )

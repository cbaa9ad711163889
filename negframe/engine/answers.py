"""Answers to "what did you like?" (`lean` 1) and "what did you dislike?" (`lean` -1)."""

from collections.abc import Sequence

import numpy as np

from negframe.engine.aspects import POLARITIES, AspectTable
from negframe.jit import Array
from negframe.tables.columns import fold
from negframe.text.tokens import Tokens


def without_evasions(found: Array, overall: int, lean: int) -> Array:
    """An `AspectFinder`'s rows, less the verdicts on the whole that decline the question.

    As a complaint, "everything was fine" says only that there is none.
    """
    return found[(found["topic"] != overall) | (found["total"] * lean >= 0)]


def without_clauses(found: Array, tokens: Tokens, overall: int, clauses: Sequence[str]) -> Array:
    """Less the verdicts on the whole that are one of these clauses.

    "Nothing special" is a verdict in a review, but as a complaint it says that there is none.
    """
    listed, is_kept = set(map(fold, clauses)), found["topic"] != overall
    for index in np.flatnonzero(~is_kept).tolist():
        text, first, end = found[index][["text", "quote", "quote_end"]].tolist()
        origin = tokens.text_starts[text]
        span = slice(tokens.rows["start"][first] - origin, tokens.rows["end"][end - 1] - origin)
        is_kept[index] = fold(tokens.texts[text][span]) not in listed
    return found[is_kept]


def answer_verdicts(
    polarity: Array, score: Array, aspects: AspectTable, lean: int
) -> tuple[Array, Array]:
    """An answer with no aspect is neutral. One whose aspects all go with its column does too."""
    counts = np.diff(aspects.starts)
    texts = aspects.text_of_row()
    mean = np.bincount(texts, aspects.score, len(counts)) / np.maximum(counts, 1)
    label = POLARITIES[lean + 1]
    agree = np.bincount(texts, aspects.polarity == label, len(counts)) == counts
    is_none, is_turned = counts == 0, agree & (polarity != label)
    return (
        np.select([is_none, is_turned], [POLARITIES[1], label], polarity),
        np.where(is_none | is_turned, mean, score),
    )

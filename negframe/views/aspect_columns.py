"""Aspects for a spreadsheet: a cell that lists them, and a column of scores for each topic."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.engine.aspects import POLARITIES, AspectTable
from negframe.jit import Array
from negframe.views.splicing import Pool, numbered

NO_TOPIC = "other"
SIGNS = {"negative": "-", "neutral": "=", "positive": "+"}
_MARKS = ("", " ", "; ", *map(SIGNS.__getitem__, POLARITIES))
NOTHING, SPACE, NEXT, FIRST_SIGN = range(4)


def aspect_cells(texts: Sequence[str], table: AspectTable) -> Any:
    """One for each text, such as `food+ soup; price-; other- lift`."""
    topics = list(set(table.topics.tolist()))
    pool = Pool([*_MARKS, *(topic or NO_TOPIC for topic in topics)], texts, table.starts)
    before = np.full(len(table.topics) + 1, NEXT)
    before[table.starts] = NOTHING
    marks = (
        before[:-1],
        len(_MARKS) + numbered(table.topics, topics),
        FIRST_SIGN + table.sides,
        np.where(table.targets[:, 0] < 0, NOTHING, SPACE),
    )
    targets = table.targets + pool.origins[:, None]
    return pool.splice([*(pool.marks(mark) for mark in marks), targets], table.starts).column()


def topic_scores(table: AspectTable, topics: Sequence[str | None]) -> Array:
    """Topics × texts: the mean score of a text's aspects, or NaN. The last row is for no topic."""
    shape = len(topics) + 1, len(table)
    cells = numbered(table.topics, [*topics, None]) * len(table) + table.text_of_row()
    totals, counts = np.bincount(cells, table.score)[cells], np.bincount(cells)[cells]
    means = np.full(shape, np.nan)
    means.ravel()[cells] = (totals / counts).round(3) + 0.0
    return means


def score_columns(table: AspectTable, topics: Sequence[str]) -> dict[str, Any]:
    from negframe.tables.arrays import from_numbers

    scores = topic_scores(table, topics)
    return {f"{topic}_score": from_numbers(scores[row]) for row, topic in enumerate(topics)}

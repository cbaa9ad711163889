"""Tables 1-5 of Ljaić, Marovac and Avdić, with SentiComments.SR for their unpublished tweets."""

from collections.abc import Iterator
from functools import partial
from itertools import compress
from pathlib import Path

import numpy as np
from paper_spanish import beside

import negframe
from negframe.evaluation.outcome import Comparison
from negframe.evaluation.stats import corpus_stats
from negframe.learning.folds import assign_folds
from negframe.learning.training import training_facts
from negframe.tables import ReadOptions, read_labelled
from negframe.toolkit import Toolkit
from negframe.views.report import Table
from negframe.views.reports import FIGURES, difference_cells, p_value

CLASSES, TERMS_SHOWN, SEED = ("positive", "negative", "neutral"), 5, 0
CLASSIFIERS = ("naive-bayes", "logistic", "knn:k=2", "knn:k=3")
# As published, for each classifier: accuracy, and weighted precision, recall and F1.
PUBLISHED = {
    "none": [
        (0.533637, 0.504, 0.534, 0.504),
        (0.571266, 0.565, 0.571, 0.556),
        (0.560433, 0.541, 0.560, 0.544),
        (0.561859, 0.543, 0.562, 0.546),
    ],
    "first-term": [
        (0.532782, 0.503, 0.533, 0.503),
        (0.568985, 0.559, 0.569, 0.552),
        (0.562999, 0.547, 0.563, 0.548),
        (0.562429, 0.547, 0.562, 0.548),
    ],
    "to-punctuation": [
        (0.535063, 0.512, 0.535, 0.510),
        (0.575257, 0.575, 0.575, 0.563),
        (0.564139, 0.546, 0.564, 0.549),
        (0.563284, 0.546, 0.563, 0.549),
    ],
    "decay": [
        (0.537058, 0.508, 0.537, 0.506),
        (0.576682, 0.576, 0.577, 0.564),
        (0.563854, 0.548, 0.564, 0.549),
        (0.562429, 0.547, 0.562, 0.547),
    ],
}


def negated_terms(number: int, side: str, stats: dict) -> Iterator[Table | str]:
    terms = [t for t in stats["terms"] if t["lexicon"] == side and any(t["negated"].values())]
    columns = [(name, use) for name in CLASSES for use in ("plain", "negated")]
    rows = [[t["term"], *(f"{t[use][name]:.1f}" for name, use in columns)] for t in terms]
    title = f"Table {number}: the most negated {side} terms, normalised by class size"
    yield Table(title, ["stem", *map(", ".join, columns)], rows[:TERMS_SHOWN])
    leans = np.sign([t["negated"]["positive"] - t["negated"]["negative"] for t in terms])
    yield (
        f"Of {len(terms)} {side} terms that are ever negated, {sum(leans > 0)} are so more often "
        f"in positive comments, and {sum(leans < 0)} in negative ones."
    )


def methods(held_out: Comparison) -> Table:
    rows = []
    for cell in held_out.cells:
        published = PUBLISHED[cell.settings["scope"]][
            CLASSIFIERS.index(cell.settings["classifier"])
        ]
        measured = [cell.value, *(cell.scores["weighted"][figure] for figure in FIGURES)]
        tested = difference_cells(cell.difference)[0], p_value(cell.p_holm)
        rows.append([cell.name, *beside(measured, published, ".3f"), *tested])
    header = ["system", "accuracy", *FIGURES, "difference", "p (Holm)"]
    return Table(f"Tables 3-5: the three methods ({held_out.protocol})", header, rows)


def gains(comparison: Comparison) -> Table:
    rows = [
        [cell.name, *difference_cells(cell.difference)[:2], p_value(cell.p_holm), cell.finding]
        for cell in comparison.cells
        if cell.difference
    ]
    header = ["system", "difference", "95% interval", "p (Holm)", "finding"]
    return Table(f"Gains in accuracy over none ({comparison.protocol})", header, rows)


def tables(folder: Path) -> Iterator[Table | str]:
    toolkit = Toolkit.load("sr")
    data = read_labelled(folder / "sr/senticomments.jsonl", ReadOptions(label_column="label3"))
    stats = corpus_stats(toolkit, [data], "first-term", "snowball")
    facts = training_facts(toolkit.language, data.texts, data.labels, None, SEED)
    is_test = assign_folds(facts.labels, facts.groups, 3, SEED) == 0
    known, test = (
        (list(compress(data.texts, chosen)), list(compress(data.labels, chosen)))
        for chosen in (~is_test, is_test)
    )
    grid = partial(
        negframe.compare,
        "sr",
        preset="paper",
        scope=list(PUBLISHED),
        classifier=CLASSIFIERS,
        seed=SEED,
    )
    yield "Ljaić, Marovac and Avdić: measured on SentiComments.SR (published, on their tweets)"
    yield from negated_terms(1, "positive", stats)
    yield from negated_terms(2, "negative", stats)
    yield methods(grid(*known, test=test))
    yield gains(grid(data.texts, data.labels))
    yield stats["signature"]

"""Rebuild the `fitted.csv` of each pack that has one: small corrections to its lexicon.

    python fitting/fit_weights.py FOLDER [--lang es]

FOLDER holds the public corpora. The regression is that of `negframe lexicon learn`; this script
only chooses the texts. A word gets a weight only as far as the everyday reviews in reviews/ support
it, which keeps film-only words out. Those reviews are model-written and model-labelled.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from negframe.authoring.lexicons.output import COLUMNS, as_csv, as_weight
from negframe.authoring.lexicons.regression import Sums, corrections
from negframe.authoring.lexicons.words import words_of
from negframe.authoring.stamp import stamp_line
from negframe.engine.pipeline import Pipeline
from negframe.tables import ReadOptions, read_labelled
from negframe.toolkit import Toolkit

ROOT = Path(__file__).parents[1]
# The public corpora whose licences allow it, each with its column of text.
PUBLIC = {
    "es": [("es/muchocine.jsonl", "text"), ("es/muchocine.jsonl", "summary")],
    "sr": [("hr/film-sentences-train.jsonl", "text")],
    "en": [],
}
SIGNS = {"positive": 1, "negative": -1}
MIN_EVERYDAY_TEXTS = 3
FULL_SHARE_WORDS = 10
PENALTY = 2.5
SMALLEST, LARGEST = 0.05, 0.2  # larger weights are no more right, and pass for reasons


class Source(NamedTuple):
    name: str
    texts: list[str]
    signs: list[int]
    is_everyday: bool


class Problem(NamedTuple):
    """By text, all over the size of its lexicon evidence. Column 2w + 1 is word w negated."""

    words: list[str]
    counts: csr_array
    lexicon: np.ndarray
    signs: np.ndarray
    source: np.ndarray
    is_everyday: np.ndarray


def read_source(path: Path, column: str, is_everyday: bool) -> Source:
    read = read_labelled(path, ReadOptions(text_column=column, label_column="label"))
    pairs = [
        (t, SIGNS[label])
        for t, label in zip(read.texts, read.labels, strict=True)
        if label in SIGNS
    ]
    return Source(
        f"{path.stem} {column}", [t for t, _ in pairs], [s for _, s in pairs], is_everyday
    )


def sources_of(lang: str, folder: Path) -> list[Source]:
    own = sorted(ROOT.glob(f"fitting/reviews/{lang}-*.csv"))
    return [
        *(read_source(path, "text", not path.stem.endswith("media")) for path in own),
        *(read_source(folder / name, column, False) for name, column in PUBLIC[lang]),
    ]


def problem_of(pipeline: Pipeline, sources: list[Source]) -> Problem:
    scoped = pipeline.read([text for source in sources for text in source.texts])
    language, tokens = pipeline.language, scoped.tokens
    sums, (words, ids) = Sums.of(language.unfitted_scorer, scoped), tokens.distinct()
    counted = words_of(language, scoped).is_content
    cells = tokens.text_of_token()[counted], (2 * ids + scoped.negations.negated)[counted]
    source = np.repeat(np.arange(len(sources)), [len(source.texts) for source in sources])
    return Problem(
        words,
        csr_array((sums.factors[counted], cells), shape=(len(source), 2 * len(words))),
        sums.totals,
        np.concatenate([source.signs for source in sources]),
        source,
        np.array([each.is_everyday for each in sources])[source],
    )


def regress(problem: Problem, rows: np.ndarray, penalty: float) -> np.ndarray:
    """Each column's weight: what all sources share, once each has had its own offset."""
    everyday = problem.counts[rows[problem.is_everyday[rows]]]
    allowed = np.bincount(everyday.indices, minlength=everyday.shape[1]) >= MIN_EVERYDAY_TEXTS
    counts, source, signs = (
        problem.counts[rows][:, allowed],
        problem.source[rows],
        problem.signs[rows],
    )
    # Both labels of a source count the same, and a long text no more than its words' worth.
    cell = 2 * source + (signs > 0)
    share = np.bincount(source)[source] / np.bincount(cell)[cell] / 2
    share *= np.minimum(1, FULL_SHARE_WORDS / np.maximum(np.diff(counts.indptr), 1))
    fitted = np.zeros(len(allowed))
    fitted[allowed] = corrections(counts, problem.lexicon[rows], signs, share, penalty, source)
    return fitted


def fit(problem: Problem, rows: np.ndarray, penalty: float = PENALTY) -> np.ndarray:
    """Film reviews may cancel a weight that everyday reviews support, or double it, but no more."""
    bound = 2 * regress(problem, rows[problem.is_everyday[rows]], penalty)
    fitted = np.clip(regress(problem, rows, penalty), np.minimum(bound, 0), np.maximum(bound, 0))
    return np.where(np.abs(fitted) >= SMALLEST, fitted, 0).clip(-LARGEST, LARGEST).round(2)


def report_held_out(problem: Problem, sources: list[Source]) -> None:
    """Print each source's accuracy without the weights, and with those from the other sources."""
    corpus = np.array([source.name.split()[0] for source in sources])[problem.source]
    for number, source in enumerate(sources):
        weights = fit(problem, np.flatnonzero(corpus != source.name.split()[0]))
        rows = np.flatnonzero(problem.source == number)
        sums = problem.lexicon[rows], problem.lexicon[rows] + problem.counts[rows] @ weights
        before, after = ((np.sign(s) * problem.signs[rows]).mean() / 2 + 0.5 for s in sums)
        print(
            f"{source.name:32}{len(rows):6} texts: {before:.3f}, fitted on the others {after:.3f}"
        )


def write(path: Path, words: list[str], weights: np.ndarray, stamp: str) -> None:
    pairs = zip(words, *weights.reshape(-1, 2).T.tolist(), strict=True)
    rows = sorted((word, as_weight(a), as_weight(b)) for word, a, b in pairs if a or b)
    origin = "# Written by fitting/fit_weights.py; the pack's credits name the sources.\n"
    path.write_text(origin + stamp + as_csv((), COLUMNS, rows), encoding="utf-8", newline="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", choices=PUBLIC, action="append")
    options = parser.parse_args()
    for lang in options.lang or PUBLIC:
        sources = sources_of(lang, options.folder)
        pipeline = Toolkit.load(lang).pipeline()
        problem = problem_of(pipeline, sources)
        report_held_out(problem, sources)
        weights = fit(problem, np.arange(len(problem.signs)))
        path = ROOT / "languages" / lang / "fitted.csv"
        write(path, problem.words, weights, stamp_line(pipeline.language))


if __name__ == "__main__":
    main()

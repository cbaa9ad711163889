"""Rebuild the `fitted.csv` of each pack that has one: small corrections to its lexicon.

    python fitting/fit_weights.py FOLDER [--lang es]

FOLDER holds the public corpora. The weights are those of a logistic regression in which the
lexicon's own sum is a fixed part, so they learn only what the lexicon misses. A word gets one only
as far as the everyday reviews in reviews/ support it, which keeps film-only words out. Those
reviews are model-written and model-labelled.
"""

import argparse
import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack
from scipy.special import expit, log_expit

from negframe.authoring.stamp import stamp_line
from negframe.engine.pipeline import Pipeline
from negframe.sentiment.weigh import DAMPING
from negframe.tables import ReadOptions, read_labelled
from negframe.text import kinds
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
STEEPNESS = 2.0  # log-odds for each unit of a text's sum over its size
PENALTY = 2.5
SMALLEST = 0.05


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
    language, tokens, negations = pipeline.language, scoped.tokens, scoped.negations
    weights = language.unfitted_scorer.weigh(scoped).weights
    texts, size = tokens.text_of_token(), len(tokens.texts)
    scale = np.sqrt(np.bincount(texts, weights["value"] ** 2, size) + DAMPING)
    words, ids = tokens.distinct()
    counted = tokens.rows["kind"] & (kinds.WORD | kinds.NUMBER) == kinds.WORD
    counted &= language.compiled.is_stop_word[tokens.rows["entry"]] == 0
    cells = texts[counted], (2 * ids + negations.negated)[counted]
    source = np.repeat(np.arange(len(sources)), [len(source.texts) for source in sources])
    return Problem(
        words,
        csr_array(
            ((weights["factor"] / scale[texts])[counted], cells), shape=(size, 2 * len(words))
        ),
        np.bincount(texts, weights["value"], size) / scale,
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
    offsets = csr_array(10 * np.eye(source.max() + 1)[source])  # scaled up, so hardly penalised
    inputs = hstack([counts, offsets], format="csr")

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        margins = STEEPNESS * signs * (problem.lexicon[rows] + inputs @ weights)
        slopes = inputs.T @ (share * signs * expit(-margins)) * STEEPNESS
        return penalty * weights @ weights - share @ log_expit(
            margins
        ), 2 * penalty * weights - slopes

    found = minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x
    fitted = np.zeros(len(allowed))
    fitted[allowed] = found[: counts.shape[1]]
    return fitted


def fit(problem: Problem, rows: np.ndarray, penalty: float = PENALTY) -> np.ndarray:
    """Film reviews may cancel a weight that everyday reviews support, or double it, but no more."""
    bound = 2 * regress(problem, rows[problem.is_everyday[rows]], penalty)
    fitted = np.clip(regress(problem, rows, penalty), np.minimum(bound, 0), np.maximum(bound, 0))
    return np.where(np.abs(fitted) >= SMALLEST, fitted, 0).round(2)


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
    rows = zip(words, *weights.reshape(-1, 2).T.tolist(), strict=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("# Written by fitting/fit_weights.py; the pack's credits name the sources.\n")
        file.write(stamp)
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["term", "weight", "negated"])
        writer.writerows(sorted((word, f"{a:g}", f"{b:g}") for word, a, b in rows if a or b))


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

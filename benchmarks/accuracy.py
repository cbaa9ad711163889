"""Score labels, untrained and trained, beside their peers and without negation handling.

    python benchmarks/accuracy.py FOLDER [--untrained]

Untrained: how often the score has the sign of a positive or negative label, a 0 being half right.
Trained: five folds by row number modulo 5, or a corpus's own train and dev files.
"""

import csv
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import corpora
import numpy as np
import peers
from corpora import column
from sklearn.metrics import accuracy_score, f1_score

import negframe
from negframe.evaluation.metrics import sign_accuracy
from negframe.views.grid import plain_grid

UNTRAINED = ["es/sfu-reviews", "es/tweets-dev", "sr/senticomments", "en/tweets-dev"]
UNTRAINED += ["hr/film-sentences-dev", "pt/tweets-dev", "fr/tweets-dev"]
SIGNS = {"positive": 1, "negative": -1}
METRICS = {
    "accuracy": accuracy_score,
    "weighted F1": partial(f1_score, average="weighted"),
    "macro F1": partial(f1_score, average="macro"),
}
# By corpus: the metric, and the file to test on if there is one.
TRAINED = {
    "es/muchocine": ("accuracy", None),
    "es/sfu-reviews": ("accuracy", None),
    "sr/senticomments": ("weighted F1", None),
    "es/tweets-train": ("macro F1", "es/tweets-dev"),
}


def untrained_sets(folder: Path) -> Iterator[tuple[str, list[dict]]]:
    yield from ((name, corpora.records(folder, name)) for name in UNTRAINED)
    for path in sorted(corpora.OWN_DATA.glob("*-everyday.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            yield path.stem, list(csv.DictReader(file))


def untrained_row(name: str, rows: list[dict]) -> list[str]:
    rows = [row for row in rows if row["label"] in SIGNS]
    texts, signs = column(rows), np.array([SIGNS[row["label"]] for row in rows])
    analyzer = negframe.load(lang := name[:2])
    results = analyzer.analyze(texts)
    figures = [
        *(sign_accuracy(results.score, signs * kept) for kept in (True, signs > 0, signs < 0)),
        np.mean(results.polarity == "neutral"),
        sign_accuracy(analyzer.with_scope("none").analyze(texts).score, signs),
    ]
    if lang == "en":
        figures.append(sign_accuracy(np.array(list(map(peers.vader(), texts))), signs))
    return [name, str(len(rows)), *(f"{figure:.3f}" for figure in figures), *[""] * (lang != "en")]


def trained_row(folder: Path, name: str, metric: str, test_name: str | None) -> list[str]:
    rows = corpora.records(folder, name)
    splits = [
        ([r for i, r in enumerate(rows) if i % 5 != fold], rows[fold::5]) for fold in range(5)
    ]
    splits = [(rows, corpora.records(folder, test_name))] if test_name else splits
    truth, predictions = [], [[], [], []]
    for train, test in splits:
        known, texts = (column(train), column(train, "label")), column(test)
        truth += column(test, "label")
        for found, scope in zip(predictions, (None, "none"), strict=False):
            found += negframe.train(name[:2], *known, scope=scope).analyze(texts).polarity.tolist()
        predictions[2] += peers.tfidf_and_svm().fit(*known).predict(texts).tolist()
    return [test_name or name, metric, *(f"{METRICS[metric](truth, p):.3f}" for p in predictions)]


def main() -> None:
    parser = corpora.parser(__doc__)
    parser.add_argument("--untrained", action="store_true", help="leave out the trained models")
    options = parser.parse_args()
    header = ["untrained", "texts", "negframe", "on positive", "on negative", "called neutral"]
    rows = [untrained_row(*data) for data in untrained_sets(options.folder)]
    print(plain_grid([*header, "--scope none", "VADER"], rows), end="\n\n", flush=True)
    if not options.untrained:
        rows = [trained_row(options.folder, name, *how) for name, how in TRAINED.items()]
        print(plain_grid(["trained", "metric", "negframe", "--scope none", "TF-IDF + SVM"], rows))


if __name__ == "__main__":
    main()

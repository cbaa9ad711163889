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

# The packs' authors studied the even lines of these, so only the odd ones count.
HALVED = [f"{code}/product-reviews-dev" for code in ("es", "en", "fr", "pt", "de", "zh")]
HALVED += ["tr/product-reviews", "zh/takeaway", "hr/food-delivery", "it/attraction-sentences"]
HALVED += [f"{code}/restaurant-aspects-train" for code in ("es", "nl", "ru", "cs", "tr")]
HALVED += ["en/dynasent-dev", "cs/posts", "it/comments", "ru/tweets"]
WHOLE = ["es/sfu-reviews", "sr/senticomments", "hr/film-sentences-dev"]
WHOLE += [f"{code}/tweets-dev" for code in ("es", "en", "pt", "fr", "de", "it")]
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
    yield from ((name, corpora.labelled(folder, name)[1::2]) for name in HALVED)
    yield from ((name, corpora.labelled(folder, name)) for name in WHOLE)
    for path in sorted(corpora.OWN_DATA.glob("*-everyday.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            yield path.stem, list(csv.DictReader(file))


def untrained_row(name: str, rows: list[dict]) -> list[str]:
    analyzer = negframe.load(lang := name[:2])
    truth = column(rows, "label3" if "label3" in rows[0] else "label")
    # Three stars mean a mixed review more often than a neutral one.
    has_neutral = "neutral" in truth and "stars" not in rows[0] and "aspects" not in rows[0]
    f1 = f1_score(truth, analyzer.analyze(column(rows)).polarity, average="macro")
    rows = [row for row in rows if row["label"] in SIGNS]
    texts, signs = column(rows), np.array([SIGNS[row["label"]] for row in rows])
    scores = analyzer.analyze(texts).score
    figures = [
        *(sign_accuracy(scores, signs * kept) for kept in (True, signs > 0, signs < 0)),
        sign_accuracy(analyzer.with_scope("none").analyze(texts).score, signs),
        f1 if has_neutral else None,
        sign_accuracy(np.array(list(map(peers.vader(), texts))), signs) if lang == "en" else None,
    ]
    return [name, str(len(rows)), *("" if f is None else f"{f:.3f}" for f in figures)]


def doubtful_share(folder: Path) -> float:
    """On shop reviews: the share of wrong signs among the tenth with the smallest scores."""
    errors, among = 0, 0
    for name in (name for name in HALVED if "product" in name):
        rows = [row for row in corpora.records(folder, name)[1::2] if row["label"] in SIGNS]
        scores = negframe.load(name[:2]).analyze(column(rows)).score
        is_wrong = np.sign(scores) != [SIGNS[row["label"]] for row in rows]
        errors += is_wrong.sum()
        among += is_wrong[np.argsort(np.abs(scores))[: len(rows) // 10]].sum()
    return among / errors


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
    header = ["untrained", "texts", "negframe", "on positive", "on negative", "--scope none"]
    rows = [untrained_row(*data) for data in untrained_sets(options.folder)]
    print(plain_grid([*header, "three-class F1", "VADER"], rows), end="\n\n", flush=True)
    print(f"Errors among the smallest tenth of scores: {doubtful_share(options.folder):.2f}\n")
    if not options.untrained:
        rows = [trained_row(options.folder, name, *how) for name, how in TRAINED.items()]
        print(plain_grid(["trained", "metric", "negframe", "--scope none", "TF-IDF + SVM"], rows))


if __name__ == "__main__":
    main()

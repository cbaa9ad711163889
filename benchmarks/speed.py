"""Time the Python API beside fastText, scikit-learn, VADER and NLTK.

    python benchmarks/speed.py FOLDER

Each time runs from Python strings to scores, on one core, on texts that nothing was trained on.
"First" is the pass in which the process first sees them; "best" is the least of several, with the
tools taking turns. negframe keeps nothing from one pass to the next.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import corpora
import peers
from corpora import column

import negframe
from negframe.jit import expect_work
from negframe.views.grid import plain_grid

ROUNDS = 7
# By row: the pack, the corpus that peers learn from, and the corpora that are timed.
SETS = {
    "es, long reviews": ("es", "es/muchocine", ["es/muchocine-3-stars", "es/sfu-reviews"]),
    "es, short texts": ("es", "es/tweets-train", ["es/tweets-dev", "es/sfu-scopes-train"]),
    "sr, short texts": (
        "sr",
        "hr/film-sentences-dev",
        ["sr/senticomments", "hr/film-sentences-train"],
    ),
    "en, short texts": ("en", "en/tweets-train", ["en/tweets-dev", "en/conandoyle-scopes-train"]),
}
SENTENCE = "The room was not very clean, but the staff were lovely."


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def in_turns(
    *works: Callable[[], object],
    rounds: int = ROUNDS,
    clock: Callable[[], float] = time.process_time,
) -> list[list[float]]:
    """Each work's time in each round."""
    return [
        list(times)
        for times in zip(*([seconds(w, clock) for w in works] for _ in range(rounds)), strict=True)
    ]


def megabytes(texts: list[str]) -> float:
    return sum(len(text.encode()) for text in texts) / 1e6


def throughput(folder: Path, lang: str, seen: str, timed: list[str]) -> list[str]:
    known = corpora.records(folder, seen)
    texts = [peers.one_line(row["text"]) for name in timed for row in corpora.records(folder, name)]
    training = column(known), column(known, "label")
    analyzer, fasttext = negframe.load(lang), peers.fasttext_model(*training)
    trained, svm = negframe.train(lang, *training), peers.tfidf_and_svm(pieces=True).fit(*training)
    bayes, vader = peers.counts_and_naive_bayes().fit(*training), peers.vader()
    for warm_up in (analyzer.analyze, trained.analyze, fasttext.predict, peers.nltk_negations):
        warm_up([peers.one_line(text) for text in training[0][:200]])
    ours, theirs = in_turns(partial(analyzer.analyze, texts), partial(fasttext.predict, texts))
    model, script = in_turns(partial(trained.analyze, texts), partial(svm.predict, texts), rounds=2)
    size, some = megabytes(texts), texts[::10]
    rates = [
        size / min(ours),
        size / min(theirs),
        size / seconds(partial(bayes.predict, texts)),
        megabytes(some) / seconds(lambda: list(map(vader, some))),
        size / seconds(partial(peers.nltk_negations, texts)),
    ]
    ratios = theirs[0] / ours[0], min(theirs) / min(ours), min(script) / min(model)
    return [f"{size:.1f}", *(f"{rate:.1f}" for rate in rates), *(f"{r:.1f}x" for r in ratios)]


def ratios(folder: Path) -> list[list[str]]:
    es, en, vader = negframe.load("es"), negframe.load("en"), peers.vader()
    reviews = column(corpora.records(folder, "es/muchocine"))
    long_text = " ".join(reviews)[:3_000_000]

    def ratio(first: Callable[[], object], second: Callable[[], object]) -> str:
        one, other = in_turns(first, second, clock=time.perf_counter)
        return f"{min(one) / min(other):.2f}"

    def calls(function: Callable[[str], object]) -> Callable[[], object]:
        return lambda: [function(SENTENCE) for _ in range(2000)]

    def tenfold(text: str) -> str:
        return ratio(partial(es, text), partial(es, text[: len(text) // 10]))

    return [
        [
            "one call on one sentence, over VADER's",
            ratio(calls(lambda t: en(t).score), calls(vader)),
        ],
        ["the same, with each whole result kept", ratio(calls(en), calls(vader))],
        ["one job, over two", ratio(*(partial(es.analyze, reviews * 4, jobs) for jobs in (1, 2)))],
        ["a text of 3 MB, over its first tenth", tenfold(long_text)],
        ["the same, of cues alone", tenfold("no sin nunca " * 230_000)],
    ]


def main() -> None:
    folder = corpora.parser(__doc__).parse_args().folder
    expect_work(float("inf"))
    header = ["", "MB", "negframe", "fastText", "counts + NB", "VADER", "NLTK"]
    header += ["x fastText, first", "best", "trained, x TF-IDF + SVM"]
    print("Throughput in MB/s")
    print(plain_grid(header, [[name, *throughput(folder, *data)] for name, data in SETS.items()]))
    print()
    print(plain_grid(["The time of", "ratio"], ratios(folder)))


if __name__ == "__main__":
    main()

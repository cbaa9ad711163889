"""Time each integration against plain `analyze`, on tweets and on long reviews.

    python benchmarks/integrations.py FOLDER [--megabytes 4] [--repeats 5] [--no-cluster]

A figure is the integration's CPU time over that of `analyze` on a list of the same texts. The two
take turns, and the median of their ratios is shown. It needs the `test` extra.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import corpora
import dask
import distributed
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import spacy
from files import KINDS

import negframe
from negframe.integrations.dask import label_parquet
from negframe.integrations.sklearn import NegationMarker, SentimentClassifier, SentimentFeatures

Work = Callable[[], object]
PARTS = 8


def seconds(work: Work, clock: Callable[[], float]) -> float:
    start = clock()
    work()
    return clock() - start


def ratio(work: Work, plain: Work, repeats: int, clock=time.process_time) -> float:
    work(), plain()  # the first call may compile, or load a pack
    return statistics.median(seconds(work, clock) / seconds(plain, clock) for _ in range(repeats))


def measure(seen: str, unseen: str, options: argparse.Namespace) -> dict[str, float]:
    texts = corpora.column(corpora.records(options.folder, unseen))
    characters = sum(map(len, texts))
    texts = (texts * int(options.megabytes * 1e6 / characters + 1))[
        : int(options.megabytes * 1e6 / characters * len(texts))
    ]
    es = negframe.load("es")
    plain, timed = partial(es.analyze, texts), partial(ratio, repeats=options.repeats)
    found = {}
    for name, make in {"pandas": pd.Series, "Polars": pl.Series, "Arrow": pa.array}.items():
        column = make(texts)
        found[f"{name}, analyze"] = timed(partial(es.analyze, column), plain)
        found[f"{name}, frame"] = timed(partial(es.frame, column), plain)
        found[f"{name}, frame, nested"] = timed(partial(es.frame, column, nested=True), plain)

    for kind in (NegationMarker, SentimentFeatures):
        found[kind.__name__] = timed(partial(kind("es").fit(texts).transform, texts), plain)
    labelled = corpora.records(options.folder, seen)
    model = SentimentClassifier("es").fit(*([r[k] for r in labelled] for k in ("text", "label")))
    found["SentimentClassifier, to its analyzer"] = timed(
        partial(model.predict, texts), partial(model.analyzer_.analyze, texts)
    )

    nlp = spacy.blank("es")
    docs = list(nlp.pipe(texts))
    component: Any = nlp.add_pipe("negframe")
    found["spaCy, pipe"] = timed(lambda: list(component.pipe(docs)), plain)
    found["spaCy's own tokenizer"] = timed(
        lambda: list(nlp.tokenizer.pipe(texts)), plain, repeats=1
    )
    found["notebook display"] = timed(lambda: plain()._repr_html_(), plain)

    with tempfile.TemporaryDirectory() as scratch:
        (source := Path(scratch, "in")).mkdir()
        for part in range(PARTS):
            pq.write_table(pa.table({"text": texts}), source / f"{part}.parquet")

        def label() -> None:
            label_parquet(es, source, tempfile.mkdtemp(dir=scratch))

        with dask.config.set(scheduler="synchronous"):
            found["Dask, files to files, one thread"] = timed(label, plain) / PARTS
        if options.cluster:
            with distributed.Client(
                n_workers=2,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            ):
                by_clock = timed(label, plain, clock=time.perf_counter)
            found["Dask, two processes, by the clock"] = by_clock / PARTS
    return found


def main() -> None:
    parser = corpora.parser(__doc__)
    parser.add_argument("--megabytes", type=float, default=4)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--cluster", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    columns = {kind: measure(*names, options) for kind, names in KINDS.items()}
    print(pd.DataFrame(columns).to_string(float_format="{:.2f}x".format))


if __name__ == "__main__":
    main()

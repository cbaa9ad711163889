"""F1 of the untrained packs on each corpus of aspects, and the speed of `run --aspects`.

    python benchmarks/aspects.py FOLDER [--lang es en] [--megabytes 20]

Speed is that of `run --aspects` over that of `run`, by the CPU time of whole processes less their
start-up. Files repeat the texts of a language's restaurant corpus.
"""

import sys
import tempfile
from pathlib import Path

import corpora
from files import aside, convert, measure, write_csv

import negframe
from negframe.evaluation.aspect_gold import read_aspect_gold
from negframe.evaluation.aspects import evaluate_aspects
from negframe.plugins.registry import installed
from negframe.tables import ReadOptions

NEEDS = {"topic": "gold_topics", "target": "gold_targets", "overlap": "gold_targets"}


def show_scores(folder: Path) -> None:
    print(f"{'':34}{'texts':>7}{'topic':>8}{'target':>8}{'overlap':>8}")
    for path in sorted(folder.glob("*/*-aspects-*.jsonl")):
        code = path.parent.name
        if code in installed().packs and (pipeline := negframe.load(code).pipeline).finds_aspects:
            scores = evaluate_aspects(pipeline, read_aspect_gold(path, ReadOptions()))
            figures = (
                f"{scores[f'{part}_f1']:8.3f}" if scores[marked] else f"{'-':>8}"
                for part, marked in NEEDS.items()
            )
            print(f"{f'{code}/{path.stem}':34}{scores['texts']:7,}{''.join(figures)}", flush=True)


def show_speed(folder: Path, code: str, megabytes: float, repeats: int) -> None:
    run = [sys.executable, "-m", "negframe", "run", "--lang", code]
    with tempfile.TemporaryDirectory() as scratch:
        tiny, large = Path(scratch, "tiny.csv"), Path(scratch, "large.csv")
        for path, size in ((tiny, 0.001), (large, megabytes)):
            aside(write_csv, path, folder, f"{code}/restaurant-aspects-train", size)
            aside(convert, path, path.with_suffix(".jsonl"))

        def speed(suffix: str, *options: str) -> tuple[float, float]:
            """MB/s once started, and the whole run's seconds."""
            rest = "-o", Path(scratch, f"out{suffix}"), *options
            start_up, whole = (
                measure(*run, path.with_suffix(suffix), *rest, repeats=repeats).cpu_seconds
                for path in (tiny, large)
            )
            return megabytes / (whole - start_up), whole

        for suffix in (".csv", ".jsonl"):
            (plain, plain_seconds), (more, more_seconds) = speed(suffix), speed(suffix, "--aspects")
            print(
                f"{code} {suffix:7}{plain:6.1f} MB/s, --aspects{more:6.1f}: {more / plain:.2f}, "
                f"or with start-up {plain_seconds / more_seconds:.2f}",
                flush=True,
            )


def main() -> None:
    parser = corpora.parser(__doc__)
    parser.add_argument("--lang", nargs="*", default=["es", "en"], help="to time; none skips it")
    parser.add_argument("--megabytes", type=float, default=20)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    show_scores(options.folder)
    for code in options.lang:
        show_speed(options.folder, code, options.megabytes, options.repeats)


if __name__ == "__main__":
    main()

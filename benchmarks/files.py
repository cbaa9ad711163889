"""Time `negframe run` on files, beside fastText behind a plain csv script, and measure its memory.

    python benchmarks/files.py FOLDER [--megabytes 200] [--format-megabytes 20] [--memory 100 1000]

Each figure is of a whole process, start-up included. Files repeat texts that fastText was not
trained on; neither program remembers a text, so repeats save them nothing.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import corpora
from corpora import column

# By kind of text: the corpus that fastText learns from, and the one that is timed.
KINDS = {
    "reviews": ("es/muchocine", "es/muchocine-3-stars"),
    "tweets": ("es/tweets-train", "es/tweets-dev"),
}
CSV_KINDS = KINDS | {"shop reviews": ("es/tweets-train", "es/product-reviews-dev")}
OPTIONS = ["--aspects", "--contexts", "--evidence", "--marked", "--lang=auto"]
FASTTEXT_SCRIPT = """
import csv, itertools, sys, fasttext
model = fasttext.load_model(sys.argv[1])
with open(sys.argv[2], newline="", encoding="utf-8") as source:
    with open(sys.argv[3], "w", newline="", encoding="utf-8") as target:
        reader, writer = csv.reader(source), csv.writer(target)
        writer.writerow([*next(reader), "polarity", "score"])
        while rows := list(itertools.islice(reader, 1000)):
            labels, scores = model.predict([row[1].replace("\\n", " ") for row in rows])
            writer.writerows([*row, a[0], b[0]] for row, a, b in zip(rows, labels, scores))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def measure(*command: object, repeats: int = 1) -> Cost:
    """The least that `command` cost in `repeats` runs."""
    costs = []
    for _ in range(repeats):
        start = time.perf_counter()
        with subprocess.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as child:
            messages = child.stderr.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(messages)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        costs.append(Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak))
    return Cost(*map(min, zip(*costs, strict=True)))


def write_csv(path: Path, folder: Path, name: str | None, megabytes: float) -> None:
    """A file of one corpus's texts, or with no name, of sentences whose words never repeat."""
    chance = random.Random(0)
    letters = bytes(ord("a") + byte % 26 if byte > 24 else ord(" ") for byte in range(256))
    if name:
        texts = cycle(column(corpora.records(folder, name)))
    else:
        texts = iter(lambda: f"no {chance.randbytes(300).translate(letters).decode()}.", None)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text"])
        for number, text in enumerate(texts):
            writer.writerow([number, text])
            if file.buffer.tell() >= megabytes * 1e6:  # type: ignore[attr-defined]
                return


def write_lexicon(path: Path, lemmas: int) -> None:
    """Made-up Spanish nouns, adjectives and verbs."""
    chance, kinds = random.Random(0), cycle(["a/n", "o/adj", "ar/v"])
    stems = ("".join(chance.choices("abcdefgilmnoprstu", k=7)) for _ in range(lemmas))
    path.write_text("".join(f"{stem}{next(kinds)},2\n" for stem in stems), encoding="utf-8")


def train_fasttext(folder: Path, name: str, model: Path) -> None:
    import peers  # only in the process that prepares; see `aside`

    rows = corpora.records(folder, name)
    peers.fasttext_model(column(rows), column(rows, "label")).save_model(str(model))


def convert(source: Path, target: Path) -> None:
    from negframe.tables import WRITERS, ReadOptions, format_named, open_output, read_batches

    with open_output(target, name := str(format_named(target))) as file:
        WRITERS[name](read_batches([source], ReadOptions()), file)


def aside(function, *arguments: object) -> None:
    """Prepare in another process: a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        pool.submit(function, *arguments).result()


def show(name: str, megabytes: float, cost: Cost, remark: str = "") -> None:
    print(
        f"{name:36}{megabytes:7.0f}{cost.seconds:9.2f}{cost.cpu_seconds:8.2f}"
        f"{megabytes / cost.seconds:8.1f}{cost.peak_megabytes:9.0f}  {remark}".rstrip(),
        flush=True,
    )


def main() -> None:
    parser = corpora.parser(__doc__)
    parser.add_argument("--lang", default="es")
    parser.add_argument("--megabytes", type=float, default=200, help="CSV to CSV; 0 skips it")
    parser.add_argument("--format-megabytes", type=float, default=20, help="0 skips the formats")
    parser.add_argument("--memory", type=float, nargs="*", default=[100, 1000], metavar="MB")
    parser.add_argument("--lemmas", type=int, default=100_000, help="of a lexicon; 0 skips it")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    run = [sys.executable, "-m", "negframe", "run", "--lang", options.lang]
    size, repeats = options.megabytes, options.repeats

    with tempfile.TemporaryDirectory() as scratch:
        source, target, model = (Path(scratch, name) for name in ("in.csv", "out.csv", "ft.bin"))
        (terms := Path(scratch, "terms.txt")).write_text("película\ndía\ngente\n", encoding="utf-8")
        measure(*run, "--text", "no", "--evidence", "-o", target)  # compiles, if need be
        print(f"{'':36}{'MB':>7}{'seconds':>9}{'CPU s':>8}{'MB/s':>8}{'peak MB':>9}")
        for kind, (seen, unseen) in CSV_KINDS.items() if size else ():
            aside(train_fasttext, options.folder, seen, model)
            aside(write_csv, source, options.folder, unseen, size)
            script = [sys.executable, "-c", FASTTEXT_SCRIPT, model, source, target]
            theirs = measure(*script, repeats=repeats)
            show(f"{kind}, fastText script", size, theirs)
            alone = None
            for jobs in (1, 2):
                ours = measure(*run, source, "-o", target, "--jobs", jobs, repeats=repeats)
                by_clock, by_cpu = (theirs[index] / ours[index] for index in (0, 1))
                remark = f"{by_clock:.2f}x fastText ({by_cpu:.2f}x by CPU time)"
                remark += f", {alone.seconds / ours.seconds:.2f}x one job" if alone else ""
                alone = ours
                show(f"{kind}, csv to csv, --jobs {jobs}", size, ours, remark)

        size = options.format_megabytes
        for kind, (_, unseen) in KINDS.items() if size else ():
            aside(write_csv, source, options.folder, unseen, size)
            for name in ("csv.gz", "tsv", "jsonl", "json", "parquet", "xlsx"):
                aside(convert, source, other := source.with_suffix(f".{name}"))
                cost = measure(*run, other, "-o", target.with_suffix(f".{name}"))
                show(f"{kind}, {name} to {name}", size, cost)
            for name in ("html", "txt"):
                cost = measure(*run, source, "-o", target.with_suffix(f".{name}"))
                show(f"{kind}, csv to {name}", size, cost)
            for option in ([], *([option] for option in OPTIONS), ["--terms", terms]):
                command = run[:-2] if "--lang=auto" in option else run
                cost = measure(*command, source, "-o", target, *option, repeats=repeats)
                show(" ".join([f"{kind}, csv to csv", *option[:1]]), size, cost)

        peaks = []
        for size in options.memory:
            aside(write_csv, source, options.folder, None, size)
            peaks.append((cost := measure(*run, source, "-o", target)).peak_megabytes)
            show("ever-new words, csv to csv", size, cost, f"{peaks[-1] / peaks[0]:.2f}x the peak")
            cost = measure(*run, source, "-o", target.with_suffix(".html"))
            show("ever-new words, csv to html", size, cost)

        if options.lemmas:
            write_lexicon(lexicon := Path(scratch, "lexicon.csv"), options.lemmas)
            os.environ["NEGFRAME_CACHE"] = scratch
            for name in ("compiled", "from the cache"):
                cost = measure(*run, "--lexicon", lexicon, "--text", "no", "-o", target)
                show(f"{options.lemmas:,} lemmas, {name}", lexicon.stat().st_size / 1e6, cost)


if __name__ == "__main__":
    main()

"""What `keep_freed_memory` saves `analyze`, each time in a new process.

    python benchmarks/memory_reuse.py FOLDER

Without it, the cost depends on what the process happened to free before, so it varies by run.
"""

import multiprocessing
import resource
import time
from pathlib import Path
from statistics import mean

import corpora

import negframe
from negframe.text import tokens

ROUNDS = 7


def measure(folder: Path, keep: bool) -> tuple[float, int]:
    """CPU seconds and page faults for three passes over 11 MB of reviews."""
    if not keep:
        tokens.keep_freed_memory = lambda: None
    analyzer = negframe.load("es")
    texts = corpora.column(corpora.records(folder, "es/muchocine"))
    analyzer.analyze(texts[:5])
    start, faults = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    for _ in range(3):
        analyzer.analyze(texts)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_minflt - faults


def main() -> None:
    folder = corpora.parser(__doc__).parse_args().folder
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = pool.starmap(measure, [(folder, True), (folder, False)] * ROUNDS, chunksize=1)
    for name, own in (("with", runs[::2]), ("without", runs[1::2])):
        seconds, faults = zip(*own, strict=True)
        print(f"{name:8} {mean(seconds):.2f} s, {min(faults):,} to {max(faults):,} page faults")


if __name__ == "__main__":
    main()

"""Time `negframe train` on MuchoCine with its default estimate, and measure the memory of `stats`.

    python benchmarks/training.py FOLDER [--against "OTHER/bin/negframe"] [--rounds 3]

`--against` is the command of another release. The two take turns, after a run each that compiles.
Times are CPU seconds of the whole process, the median of the rounds. Each round has its own seed.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

import corpora

from negframe.views.grid import plain_grid

COPIES = (1, 2, 8)


def measured(*command: object) -> tuple[float, float, str]:
    """CPU seconds, peak memory in MB, and the output."""
    words = list(map(str, command))
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(output)
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit, output


def training(commands: dict[str, list[str]], films: Path, scratch: Path, rounds: int) -> str:
    options = "train", films, "--lang", "es", "-o", scratch / "model", "--seed"
    _, *turns = (
        [measured(*command, *options, seed) for command in commands.values()]
        for seed in (0, *range(rounds))
    )
    rows, ours = [], median(turn[0][0] for turn in turns)
    for name, runs in zip(commands, zip(*turns, strict=True), strict=True):
        seconds, peaks, outputs = zip(*runs, strict=True)
        accuracy = mean(float(re.search(r"accuracy: ([\d.]+\d)", text)[1]) for text in outputs)
        times = f"{median(seconds):.1f}", f"{median(seconds) / ours:.2f}"
        rows.append([name, *times, f"{max(peaks):.0f}", f"{accuracy:.3f}"])
    return plain_grid(["train", "CPU seconds", "× this one's", "peak MB", "accuracy"], rows)


def stats(commands: dict[str, list[str]], films: Path, scratch: Path) -> str:
    rows, data = [], scratch / "copies.jsonl"
    for copies in COPIES:
        with data.open("wb") as file:
            file.writelines([films.read_bytes()] * copies)
        for name, command in commands.items():
            seconds, peak, _ = measured(*command, "stats", data, "--lang", "es")
            rows.append([name, f"{data.stat().st_size / 1e6:.0f}", f"{seconds:.1f}", f"{peak:.0f}"])
    return plain_grid(["stats", "file MB", "CPU seconds", "peak MB"], rows)


def main() -> None:
    parser = corpora.parser(__doc__)
    parser.add_argument("--against", type=shlex.split)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    commands = {"this release": [sys.executable, "-m", "negframe"]}
    commands |= {"the other": options.against} if options.against else {}
    films = options.folder / "es/muchocine.jsonl"
    with tempfile.TemporaryDirectory() as scratch:
        print(training(commands, films, Path(scratch), options.rounds), end="\n\n", flush=True)
        print(stats(commands, films, Path(scratch)))


if __name__ == "__main__":
    main()

"""Time the first command on a new install, the same command later, and compiling for a large job.

    python benchmarks/start_up.py [--against PYTHON]

PYTHON is that of an environment with another version of negframe, whose compiling is timed too.
All are CPU times of whole processes, the least of a few.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

REVIEWS = Path(__file__).parents[1] / "examples" / "reviews.csv"
RUN = ("-m", "negframe", "run", "--lang", "es", str(REVIEWS))
LARGE_JOB = ("-c", "import negframe; negframe.load('es').analyze(['No me gustó.'] * 100_000)")
ROUNDS = 3


def seconds(python: str, arguments: tuple[str, ...], code: str, packs: str) -> float:
    """With machine code cached in the folder `code`, and compiled packs in `packs`."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    caches = {"NUMBA_CACHE_DIR": code, "NEGFRAME_CACHE": packs}
    subprocess.run(
        [python, *arguments], env=os.environ | caches, capture_output=True, check=True, cwd=code
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def first_and_later(python: str, arguments: tuple[str, ...], packs: str = "") -> tuple[float, ...]:
    times = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as new:
            times.append([seconds(python, arguments, new, packs or new) for _ in range(2)])
    return tuple(map(min, zip(*times, strict=True)))


def compiling(python: str) -> float:
    with tempfile.TemporaryDirectory() as packs:
        first, later = first_and_later(python, LARGE_JOB, packs)
    return first - later


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="PYTHON")
    other = parser.parse_args().against
    unit = min(first_and_later(sys.executable, ("-c", "import numba")))
    for name, time in zip(("first", "later"), first_and_later(sys.executable, RUN), strict=True):
        print(f"The {name} run: {time:.2f} s, {time / unit:.1f} times `import numba`")
    print(f"Compiling for a large job: {(own := compiling(sys.executable)):.1f} s")
    if other:
        print(f"Over the other version's: {own / compiling(other):.2f}")


if __name__ == "__main__":
    main()

"""The kernels give the same results as plain Python. Run as a script, this prints its results."""

import json
import os
import subprocess
import sys
import warnings
from pathlib import Path
from random import Random

import fuzz
import generated

import negframe


def results(folder):
    found = []
    for seed in range(3):
        random = Random(seed)
        analyzer = fuzz.fuzzed_pack(random, folder)
        texts = ["".join(random.choices(fuzz.PIECES, k=12)) for _ in range(30)]
        texts += [" ".join(generated.words(random)) for _ in range(30)]
        labelled = analyzer.analyze(texts)
        words, ids = analyzer.language.scan(texts).distinct()
        found += [labelled.score.tolist(), list(labelled.negations), labelled.evidence]
        found += [words, ids.tolist(), analyzer.language.scan.slots.tolist()]
    texts = [" ".join(generated.words(random)) for _ in range(40)]
    labels = ["positive" if "bo" in text else "negative" for text in texts]
    trained = negframe.train(folder, texts, labels)
    english = negframe.load("en", terms=["room", "staff"])
    examples = [
        text for own in english.language.settings.sentiment.examples.values() for text in own
    ]
    labelled = english.analyze(examples[::3])
    found += [list(labelled.aspects), list(labelled.contexts), list(labelled.findings)]
    return json.dumps([*found, trained.analyze(texts).score.tolist()])


def test_a_first_run_on_a_small_file_compiles_nothing(tmp_path):
    command = [sys.executable, "-m", "negframe", "run", "--lang", "es", "--aspects", "--evidence"]
    command += [Path(__file__).parents[1] / "examples" / "reviews.csv"]
    empty = {"NUMBA_CACHE_DIR": str(tmp_path / "code"), "NEGFRAME_CACHE": str(tmp_path / "packs")}
    first, usual = (
        subprocess.run(command, env=os.environ | more, capture_output=True, check=True)
        for more in (empty, {})
    )
    assert first.stdout == usual.stdout
    assert not list(tmp_path.rglob("*.kernel.*"))


def test_uncompiled_kernels_give_the_same_results(tmp_path):
    uncompiled = {"NUMBA_DISABLE_JIT": "1", "NEGFRAME_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, __file__, tmp_path]
    done = subprocess.run(command, env=os.environ | uncompiled, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == json.loads(results(tmp_path))


if __name__ == "__main__":
    warnings.simplefilter("error", RuntimeWarning)  # NumPy's word for an overflow
    print(results(Path(sys.argv[1])))

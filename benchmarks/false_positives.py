"""How often `compare` finds a difference that is not there, and how often one that is.

    python benchmarks/false_positives.py [--trials 1000] [--texts 400]

Each trial draws a fresh corpus in a made-up language whose two negators are used alike. The
strategies `first` and `second` know one each, so they are equally good; `both` is truly better.
As by default, each is tested with naive Bayes and untrained, under one correction.
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

import negframe
from negframe.evaluation.significance import ALPHA
from negframe.views.grid import plain_grid

PACK = """
cues: {one: [na], other: [nu]}
scopes:
  first: {cues: [one], right: 1}
  second: {cues: [other], right: 1}
  both: {right: 1}
sentiment: {lexicon: [lexicon.csv]}
"""
OPINIONS, FILLERS, NEGATED, FITTING = 4, 4, 0.4, 0.8
WORDS = 30  # of each kind


def sample(random: np.random.Generator, size: int) -> tuple[list[str], list[int]]:
    """Texts in which most opinions fit the label, and some are said by negating their opposite."""
    labels, texts = random.integers(2, size=size).tolist(), []
    for label in labels:
        words = [f"filler{word}" for word in random.integers(WORDS, size=FILLERS)]
        for _ in range(OPINIONS):
            is_good = label if random.random() < FITTING else not label
            if random.random() < NEGATED:
                words.append(random.choice(["na", "nu"]))
                is_good = not is_good
            words.append(f"{'good' if is_good else 'bad'}{random.integers(WORDS)}")
        texts.append(" ".join(words))
    return texts, labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--texts", type=int, default=400, help="to train on, and to test on")
    arguments = parser.parse_args()
    random, found = np.random.default_rng(0), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.yaml").write_text(PACK, encoding="utf-8")
        lexicon = "".join(f"good{word},2\nbad{word},-2\n" for word in range(WORDS))
        Path(folder, "lexicon.csv").write_text(lexicon, encoding="utf-8")
        for trial in range(arguments.trials):
            data, test = sample(random, arguments.texts), sample(random, arguments.texts)
            for protocol, held_out in (("cross-validation", None), ("fixed test set", test)):
                cells = negframe.compare(
                    folder, *data, scope=["first", "second", "both"], test=held_out, seed=trial
                ).cells
                equal, better = cells[1::3], cells[2::3]
                for cell in equal:
                    called = f"equal, {cell.settings['classifier']}: p < {ALPHA}"
                    found[protocol, called].append(cell.difference.p < ALPHA)
                is_false = any(cell.finding != "no clear difference" for cell in equal)
                found[protocol, "equal, either: a finding"].append(is_false)
                is_found = all(cell.finding == "better" for cell in better)
                found[protocol, "better, both: a finding"].append(is_found)
    rows = []
    for names, calls in found.items():
        called = binomtest(sum(calls), len(calls))
        rows.append(
            [*names, f"{called.statistic:.1%}", "{:.1%}-{:.1%}".format(*called.proportion_ci())]
        )
    print(plain_grid(["protocol", "system", "share", "95% interval"], rows))


if __name__ == "__main__":
    main()

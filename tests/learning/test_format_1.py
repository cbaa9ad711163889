"""Files of format 1, which every later release must open and predict the same with.

A failure here means that users' saved models would change. Running this file makes the files anew,
which is right only for a format that has not been released.
"""

import json
from pathlib import Path

import pytest
from learning.toys import TOY, gold_records, reviews, run, write_jsonl

import negframe

FOLDER = Path(__file__).parent / "format_1"
MODELS = {
    "default.model": {"scope": FOLDER / "scopes.tagger"},
    "paper.model": {"preset": "paper"},
    "sums.model": {"scope": "decay", "features": "lexicon", "classifier": "knn"},
}
FILES = ["scopes.tagger", *MODELS]
TEXTS = [
    "The plot was hardly good today.",
    "Never dull, but the ACTORS were not very fine or lively!",
    "Chárming music :) and a looong story",
    "",
]


def predictions(name):
    analyzer = negframe.load(TOY, **{"model" if name in MODELS else "scope": FOLDER / name})
    return [[r.polarity, r.score, " ".join(r.marked)] for r in analyzer.analyze(TEXTS)]


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_format_1_predicts_what_it_did(name):
    expected = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))[name]
    assert predictions(name) == [pytest.approx(row, abs=1e-5) for row in expected]


if __name__ == "__main__":
    gold = write_jsonl(FOLDER / "gold.jsonl", gold_records())
    run("train-scope", gold, "-o", FOLDER / "scopes.tagger")
    gold.unlink()
    for name, options in MODELS.items():
        negframe.train(TOY, *reviews(60, classes=3), **options).save(FOLDER / name)
    expected = json.dumps({name: predictions(name) for name in FILES}, indent=1)
    (FOLDER / "expected.json").write_text(expected + "\n", encoding="utf-8")

import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from learning.toys import TOY, gold_records, refusal, reviews, run, run_json, write_csv, write_jsonl

import negframe
from negframe.evaluation import comparison

TEXTS, LABELS = reviews(60)
QUICK = "compare", "data.csv", "--scope", "clause"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_csv("data.csv", text=TEXTS, label=LABELS, by=[row // 3 for row in range(60)])


def test_the_command_and_the_api_have_the_same_defaults():
    expected = negframe.compare(TOY, TEXTS, LABELS)
    assert run_json("compare", "data.csv") == expected.as_dict()
    assert run("compare", "data.csv") == f"{expected}\n"
    assert str(expected).endswith(expected.verdict)


@pytest.mark.parametrize(
    ("suffix", "mark"),
    [
        ("txt", "p (Holm)  finding"),
        ("json", '"p_holm"'),
        ("csv", "p_holm,finding"),
        ("md", "| --- | ---: |"),
        ("tex", r"\begin{tabular}"),
        ("html", "<!doctype html>"),
    ],
)
@pytest.mark.parametrize("data", ["data.csv", "gold.jsonl"])
def test_each_format_follows_the_outputs_name_and_is_signed(data, suffix, mark):
    write_jsonl("gold.jsonl", gold_records())
    assert run("compare", data, "--scope", "clause", "--seed", 7, "-o", f"out.{suffix}") == ""
    report = Path(f"out.{suffix}").read_text(encoding="utf-8")
    for part in (mark, f"negframe:{negframe.__version__}", "pack:toy@", "data:", "seed:7"):
        assert part in report


def test_the_same_bytes_for_any_jobs_and_in_any_process():
    grid = [*QUICK, "--scope", "none", "--scope", "decay", "--repeats", "1", "--format", "json"]
    for classifier in ("nb-linear", "logistic", "knn", "mirrored-sum"):
        grid += ["--classifier", classifier]
    run(*grid, "-o", "one", "--predictions", "one.csv")
    command = [*grid, "--lang", TOY, "--jobs", "4", "-o", "four", "--predictions", "four.csv"]
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    subprocess.run([sys.executable, "-m", "negframe", *command], check=True, env=environment)
    for suffix in ("", ".csv"):
        assert Path(f"one{suffix}").read_bytes() == Path(f"four{suffix}").read_bytes()


def test_predictions_hold_each_texts_fold_in_each_repeat():
    options = "--folds", 4, "--repeats", 2, "--group-column", "by", "--format", "csv"
    summary = run(*QUICK, *options, "--predictions", "saved.jsonl")
    rows = [json.loads(line) for line in Path("saved.jsonl").read_text().splitlines()]
    assert [row["text"] for row in rows] == TEXTS * 2
    assert {row["fold"] for row in rows} == {1, 2, 3, 4}
    assert len({(row["repeat"], (row["record"] - 1) // 3, row["fold"]) for row in rows}) == 2 * 20
    for cell in csv.DictReader(io.StringIO(summary)):
        right = sum(row[cell["system"]] == row["label"] for row in rows)
        assert float(cell["accuracy"]) == pytest.approx(right / 120, abs=1e-4)


def test_overlap_with_the_test_file_is_counted_and_reported(caplog):
    texts = [TEXTS[0].upper(), TEXTS[1], "good", "bad", "fine"]
    write_csv("test.csv", text=texts, label=LABELS[:5], by=["a", "b", 7, "c", "d"])
    protocol = run_json(*QUICK, "--test", "test.csv", "--group-column", "by")["protocol"]
    for note in (
        "2 of the 5 test texts are in the training",
        "1 of the 5 test texts share a group",
    ):
        assert note in protocol
        assert note in caplog.text


@pytest.mark.parametrize(
    ("labels", "arguments", "message"),
    [
        (["positive"] * 60, [], "at least two labels"),
        (["rare"] * 4 + LABELS[4:], [], "'rare' has 4 distinct text(s) or group(s), fewer than"),
        (LABELS, ["--test", "test.csv"], "labels that the training data lacks: 'mixed'"),
        (["positive"] * 60, ["--test", "test.csv"], "at least two labels"),
        (LABELS, ["--scope", "wide"], "unknown scope strategy 'wide'"),
        (LABELS, ["--predictions", "saved.pdf"], "--predictions: name saved.pdf with one of .csv"),
        (LABELS, ["--predictions", "data.csv"], "is also an input"),
        (LABELS, ["--predictions", "a.csv", "-o", "a.csv"], "name the same file"),
        (LABELS, ["--test", "test.csv", "-o", "test.csv"], "is also an input"),
        (LABELS, ["-o", "absent/report.html"], "there is no folder absent"),
    ],
)
def test_bad_input_is_refused_before_any_scanning(labels, arguments, message, monkeypatch):
    monkeypatch.delattr(comparison, "Corpus")
    write_csv("data.csv", text=TEXTS, label=labels)
    write_csv("test.csv", text=["good", "so so"], label=["positive", "mixed"])
    assert message in refusal("compare", "data.csv", *arguments)


def test_on_gold_every_strategy_meets_the_default_and_only_scopes_vary():
    write_jsonl("gold.jsonl", gold_records())
    cells = {cell["name"]: cell for cell in run_json("compare", "gold.jsonl")["cells"]}
    assert (cells["clause"]["finding"], cells["first-term"]["finding"]) == ("baseline", "better")
    expected = run_json("evaluate", "gold.jsonl", "--scope", "first-term")
    assert cells["first-term"]["scores"].items() <= expected.items()
    gain = cells["first-term"]["value"] - cells["clause"]["value"]
    assert cells["first-term"]["difference"]["value"] == pytest.approx(gain, abs=1e-4)
    assert "only --scope can vary" in refusal("compare", "gold.jsonl", "--classifier", "knn")

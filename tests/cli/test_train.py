import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from learning.toys import TOY, gold_records, refusal, reviews, run, run_json, write_csv, write_jsonl

import negframe

TEXTS, LABELS = reviews()


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_csv("data.csv", text=TEXTS, label=LABELS)


def accuracy(report):
    return float(re.search(r"Cross-validated accuracy: ([\d.]+) on", report)[1])


def test_train_writes_the_model_that_the_api_gives_for_any_jobs():
    reports = [run("train", "data.csv", "-o", jobs, "--jobs", jobs) for jobs in (1, 3)]
    negframe.train(TOY, TEXTS, LABELS).save("api")
    assert Path("1").read_bytes() == Path("3").read_bytes() == Path("api").read_bytes()
    assert "trained on 40 negative, 40 positive" in reports[0]
    assert accuracy(reports[0]) == accuracy(reports[1]) > 0.9
    labelled = run("run", "--model", 1, "--text", "not noisy", "--format", "jsonl", lang=None)
    assert json.loads(labelled)["polarity"] == "positive"


def test_the_estimate_keeps_a_group_out_of_its_own_training():
    # Only the author's name tells the label, so a split within authors would be always right.
    authors = [f"author{row // 4}" for row in range(80)]
    texts = [f"{author} {author} text{row}" for row, author in enumerate(authors)]
    write_csv("data.csv", text=texts, label=["a"] * 40 + ["b"] * 40, by=authors)
    command = "train", "data.csv", "-o", "model", "--classifier", "naive-bayes"
    assert accuracy(run(*command)) == 1
    assert accuracy(run(*command, "--group-column", "by")) == 0.5
    assert "Cross-validated" not in run(*command, "--folds", 0)


def test_labels_that_differ_in_case_or_spaces_are_one():
    write_csv("data.csv", text=TEXTS, label=[" POSITIVE", "Negative ", *LABELS[2:]])
    assert "trained on 40 negative, 40 positive." in run("train", "data.csv", "-o", "model")


def test_star_ratings_train_as_they_are_with_a_hint_or_as_mapped(caplog):
    caplog.set_level("INFO", "negframe")
    write_csv("stars.csv", text=TEXTS, stars=[5, 1, 4, 2, 5, 1, 3, 3] * 10)
    counts = "20 labelled 1, 10 labelled 2, 20 labelled 3, 10 labelled 4, 20 labelled 5"
    assert counts in run("train", "stars.csv", "-o", "model")
    [hint] = re.findall(r"--label-map (\S+)", caplog.text)
    mapped = run("train", "stars.csv", "-o", "model", "--label-map", hint)
    assert "30 negative, 30 positive" in mapped


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"label": ["good", "Good", "good"]}, "all 3 records have the label 'good'"),
        ({"label": ["good", "", " "]}, "has no label at line 3, line 4"),
        ({}, "label"),
    ],
    ids=["one class", "missing labels", "no labels"],
)
@pytest.mark.parametrize("command", [["train", "-o", "model"], ["compare"]], ids=lambda c: c[0])
def test_data_that_cannot_teach_is_refused(command, columns, message):
    assert message in refusal(*command, write_csv("bad.csv", text=TEXTS[:3], **columns))
    assert not Path("model").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--classifier", "bayes"], "Valid: knn, logistic"),
        (["--classifier", "knn:k=0"], "k must be a whole number from 1"),
        (["--preset", "best"], "Valid: paper"),
        (["--scope", "wide"], "unknown scope strategy 'wide'"),
        (["--weights", "vocabulary", "--classifier", "knn"], "use --weights counts or binary"),
        (["--folds", 1], "2 or more folds"),
    ],
)
def test_bad_options_are_refused(arguments, message):
    assert message in refusal("train", "data.csv", "-o", "model", *arguments)


def test_a_bad_output_is_refused():
    assert "is also an input" in refusal("train", "data.csv", "-o", "data.csv")
    assert "there is no folder absent" in refusal("train", "data.csv", "-o", "absent/model")


def test_a_refusal_is_one_line_and_exit_status_2():
    Path("model").write_text("older")
    write_csv("data.csv", text=TEXTS[:2], label=["a", "a"])
    command = [sys.executable, "-m", "negframe", "train", "data.csv", "--lang", TOY, "-o", "model"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, Path("model").read_text()) == (2, "", "older")
    assert re.fullmatch(r"(Compiling .*\n)*Error: all 2 records .*\n", done.stderr)


def test_train_scope_learns_what_the_rules_lack_for_every_command():
    write_jsonl("gold.jsonl", gold_records())
    write_jsonl("unseen.jsonl", gold_records(seed=1))
    held_out = run_json("train-scope", "gold.jsonl", "-o", "tagger")
    assert (held_out["texts"], held_out["scope_f1"]) == (12, 1)
    rules, learned = run_json("compare", "unseen.jsonl", "--scope", "tagger")["cells"]
    assert rules["value"] < 0.7 < learned["value"] == 1
    assert (learned["baseline"], learned["finding"]) == ("clause", "better")
    assert run_json("evaluate", "unseen.jsonl", "--scope", "tagger")["scope_f1"] == 1
    assert run_json("compare", "data.csv", "--scope", "tagger")["cells"][1]["finding"] == "better"
    assert "scope:learned@" in run("stats", "data.csv", "--scope", "tagger")
    assert "trained with --lang toy" in refusal(
        "run", "--text", "a", "--scope", "tagger", lang="es"
    )


def test_train_scope_gives_the_same_bytes_each_time_and_takes_very_few_texts():
    write_jsonl("gold.jsonl", [record for record in gold_records(9) if record["negations"]][:2])
    assert [run("train-scope", "gold.jsonl", "-o", name) for name in "ab"] == ["", ""]
    assert Path("a").read_bytes() == Path("b").read_bytes()


def test_train_scope_refuses_data_with_no_negation():
    write_jsonl("gold.jsonl", [{"text": "good", "negations": []}])
    assert "marks no cue" in refusal("train-scope", "gold.jsonl", "-o", "tagger")
    assert 'no list "negations"' in refusal("train-scope", "data.csv", "-o", "tagger")
    assert not Path("tagger").exists()

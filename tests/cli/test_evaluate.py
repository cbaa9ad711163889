import json
import subprocess
import sys
from pathlib import Path

import pytest
from learning.toys import TOY, refusal, reviews, run, run_json, write_csv, write_jsonl

# The pack is right, right, wrong, and without a lean.
TEXTS = ["good", "not good", "not fine", "plot"]
LABELS = ["positive", "negative", "positive", "negative"]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_csv("data.csv", text=TEXTS, label=LABELS)


def train(name, *options, **columns):
    columns = dict(zip(("text", "label"), reviews(), strict=True)) | columns
    run("train", write_csv("known.csv", **columns), "-o", name, "--folds", 0, *options)
    return name


def test_the_pack_is_scored_and_its_errors_listed():
    found = run_json("evaluate", "data.csv", "--errors", 1)
    assert (found["accuracy"], found["sign_accuracy"]) == (2 / 4, 2.5 / 4)
    assert found["labels"] == ["negative", "neutral", "positive"]
    assert found["confusion"] == [[1, 1, 0], [0, 0, 0], [1, 0, 1]]
    assert (found["with_negation"]["texts"], found["with_negation"]["accuracy"]) == (2, 0.5)
    [error] = found["errors"]
    assert (error["record"], error["text"], error["polarity"]) == (3, "not fine", "negative")
    assert [(word["word"], word["negated"]) for word in error["evidence"]] == [("fine", True)]
    assert "fine (negated)" in run("evaluate", "data.csv", "--errors", 1)


def test_what_was_guessed_of_the_file_is_said_once():
    Path("bare.csv").write_text("1,The plot was good.,positive\n2,The plot was not good.,negative")
    command = [sys.executable, "-m", "negframe", "evaluate", "bare.csv", "--lang", TOY]
    notes = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert notes.count("no header") == notes.count("as the text") == 1


@pytest.mark.parametrize("labels", [[1, 0, 1, 0], [5, 1, 4, 2], ["POS", "neg", "pos", "neg"]])
def test_the_pack_reads_labels_by_their_valence(labels):
    found = run_json("evaluate", write_csv("other.csv", text=TEXTS, label=labels))
    assert found["confusion"] == run_json("evaluate", "data.csv")["confusion"]


def test_a_model_is_scored_on_its_own_labels_and_with_another_scope():
    texts, labels = reviews(seed=1)
    write_csv("unseen.csv", text=texts, label=[label.upper() for label in labels])
    command = "evaluate", "unseen.csv", "--model", train("model")
    assert run_json(*command, lang=None)["accuracy"] > 0.9
    assert run_json(*command, "--scope", "none")["accuracy"] < 0.8


def test_labels_without_a_valence_have_no_sign():
    train("model", label=["films", "books"] * 40)
    found = run_json("evaluate", "known.csv", "--model", "model")
    assert (found["labels"], found["sign_accuracy"]) == (["books", "films"], None)
    assert "'books', 'films', but the analyzer gives negative" in refusal("evaluate", "known.csv")
    assert "--label-map" in refusal("evaluate", "data.csv", "--model", "model")


def test_the_signature_names_the_model_and_the_data_but_not_the_file():
    records = [{"label": label, "text": text} for text, label in zip(TEXTS, LABELS, strict=True)]
    assert run("evaluate", write_jsonl("data.jsonl", records)) == run("evaluate", "data.csv")
    models = (
        train("first", "--classifier", "knn"),
        train("second", "--classifier", "knn", text=reviews(seed=1)[0]),
    )
    first, second = (run_json("evaluate", "data.csv", "--model", m)["signature"] for m in models)
    assert first != second


def test_the_output_of_run_is_read_as_labels_not_as_gold():
    run("run", "data.csv", "-o", "labelled.jsonl")
    assert run_json("evaluate", "labelled.jsonl", "--label-column", "label")["accuracy"] == 0.5
    assert "confusion" in run_json("evaluate", "labelled.jsonl")


def test_the_outputs_name_chooses_the_format():
    assert run("evaluate", "data.csv", "-o", "scores.json") == ""
    assert json.loads(Path("scores.json").read_text()) == run_json("evaluate", "data.csv")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.csv"], "absent.csv"),
        (["empty.csv"], "empty.csv"),
        (["data.csv", "--model", "data.csv"], "data.csv is damaged, or is no model"),
        (["data.csv", "--format", "pdf"], "Valid: json, latex, markdown, table"),
        (["data.csv", "-o", "report.pdf"], "or give --format"),
        (["data.csv", "-o", "data.csv", "--format", "json"], "is also an input"),
    ],
)
def test_bad_input_is_refused(arguments, message):
    Path("empty.csv").touch()
    assert message in refusal("evaluate", *arguments)


def test_a_message_on_gold_names_only_what_would_help():
    write_jsonl("gold.jsonl", [{"text": "not good", "negations": []}])
    assert "Did you mean 'negated'?" in refusal("evaluate", "gold.jsonl", "--kind", "negation")
    message = refusal("train-scope", "data.csv", "-o", "a.tagger")
    assert 'no list "negations"' in message
    assert "--label-column" not in message


def test_a_folder_is_refused_as_output_before_any_work():
    Path("models").mkdir()
    assert "it is a folder" in refusal("train", "missing.csv", "-o", "models")


def test_untrained_systems_alone_claim_no_cross_validation():
    options = "--classifier", "untrained", "--scope", "clause", "--folds", 2
    assert run_json("compare", "data.csv", *options)["protocol"] == "all texts, paired bootstrap"


def test_a_long_pattern_does_not_widen_the_table_of_entries():
    pattern = "|".join(["plot", *(f"plot{letter * 5}x" for letter in "bcdfghjklm")])
    Path("own.csv").write_text(f"term,weight\n{pattern},2\n")
    assert f"{pattern[:39]}…" in run("evaluate", "data.csv", "--lexicon", "own.csv")
    assert pattern in run("evaluate", "data.csv", "--lexicon", "own.csv", "--format", "json")

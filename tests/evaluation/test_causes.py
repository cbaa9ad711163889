"""Errors by cause, and one meaning of accuracy."""

import csv
from pathlib import Path

import pytest
from learning.toys import gold_records, refusal, reviews, run, run_json, write_csv, write_jsonl

FAULTS = ("missed", "spurious", "missed_cue", "spurious_cue")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def marked(text, cue=None, *scope):
    def span(words):
        return [text.index(words), text.index(words) + len(words)]

    negations = [{"cue": [span(cue)], "scope": [*map(span, scope)]}] if cue else []
    return {"text": text, "negations": negations}


def test_each_faulty_word_has_one_rule_cue_and_boundary():
    records = [
        marked("plot was Not good, or fine", "Not", "plot", "good, or fine"),
        marked("not good today.", "not", "good"),
        marked("hardly dull", "hardly", "dull"),
        marked("never mind"),
    ]
    data = write_jsonl("gold.jsonl", records)
    causes = run_json("evaluate", data, "--scope", "to-punctuation")["causes"]
    rules, cues, boundaries = (
        {row[cause]: tuple(row[key] for key in (*FAULTS, "right")) for row in rows}
        for cause, rows in causes.items()
    )
    assert rules == {"particles": (3, 2, 0, 1, 2), "(cue not found)": (1, 0, 1, 0, 0)}
    assert cues == {"not": (3, 1, 0, 0, 2), "hardly": (1, 0, 1, 0, 0), "never": (0, 1, 0, 1, 0)}
    assert boundaries == {
        "punctuation": (2, 1, 0, 0, 2),
        "(left of the cue)": (1, 0, 0, 0, 0),
        "(cue not found)": (1, 0, 1, 0, 0),
        "(false cue)": (0, 1, 0, 1, 0),
    }
    report = run("evaluate", data, "--scope", "to-punctuation", "--top", 1)
    assert "by cue (the first 1 of 3)" in report
    assert "missed: [plot] was Not good" in report


@pytest.mark.parametrize("format_name", ["table", "markdown", "latex"])
def test_every_format_has_the_causes_unless_top_is_0(format_name):
    texts, labels = reviews(20)
    sources = {
        write_jsonl("gold.jsonl", gold_records()): "by boundary",
        write_csv("data.csv", text=texts, label=labels[::-1]): "the wrong way",
    }
    for data, title in sources.items():
        assert title in run("evaluate", data, "--format", format_name)
        assert title not in run("evaluate", data, "--format", format_name, "--top", 0)
    assert "--top" in refusal("evaluate", "data.csv", "--format", "json", "--top", 3)


def test_entries_count_texts_and_their_forms_are_one(write_pack):
    source = "cues: {particles: [not]}\nsentiment: {lexicon: [lexicon.csv]}"
    pack = write_pack(source, {"lexicon.csv": "cheap|cheaper,1\nawful,-3\ngood,2\n"})
    rows = {
        "it looks Cheaper, so cheap": "negative",
        "cheap, awful": "negative",
        "cheap": "positive",
        "not good": "positive",
        "a good ten": "neutral",
        "good": "positive",
    }
    data = write_csv("data.csv", text=rows, label=rows.values())
    entries = run_json("evaluate", data, lang=pack)["entries"]
    assert [tuple(entry.values())[:5] for entry in entries] == [
        ("cheap|cheaper", False, 2, 1, 1),
        ("good", True, 1, 1, 0),
        ("good", False, 1, 1, 1),
    ]
    assert "it looks [Cheaper], so cheap" in run("evaluate", data, lang=pack)


@pytest.mark.parametrize("names", [("positive", "negative"), ("books", "films")])
def test_a_models_words_are_listed_too(names):
    texts = [f"{word} {n}" for n in range(20) for word in ("mellow", "grim")]
    run("train", write_csv("known.csv", text=texts, label=names * 20), "-o", "model", "--folds", 0)
    data = write_csv("data.csv", text=["Mellow", "so mellow", "grim"], label=[names[1], *names])
    [entry] = run_json("evaluate", data, "--model", "model")["entries"]
    assert (entry["entry"], entry["wrong"], entry["right"]) == ("mellow", 1, 1)


@pytest.mark.parametrize("as_stars", [False, True])
@pytest.mark.parametrize("classes", [2, 3])
def test_untrained_has_the_same_accuracy_in_compare_and_evaluate(classes, as_stars):
    texts, labels = reviews(60, classes)
    stars = {"negative": (1, 2), "neutral": (3, 3), "positive": (4, 5)}
    if as_stars:
        labels = [stars[label][row // 6 % 2] for row, label in enumerate(labels)]
    data = write_csv("data.csv", text=texts, label=labels)
    assert run("compare", data, "--scope", "clause", "--format", "csv")
    for cell in run_json("compare", data, "--scope", "clause")["cells"][2:]:
        found = run_json("evaluate", data, "--scope", cell["settings"]["scope"])
        assert cell["value"] == pytest.approx(found["accuracy"])
        assert cell["scores"]["macro"] == pytest.approx(found["macro"])


def test_a_text_without_words_is_neutral_in_every_accuracy():
    texts, labels = reviews(40)
    data = write_csv(
        "data.csv", text=texts + ["-" * n for n in range(1, 11)], label=labels + ["positive"] * 10
    )
    run("compare", data, "--scope", "clause", "--repeats", 1, "--predictions", "saved.csv")
    with Path("saved.csv").open(encoding="utf-8-sig") as file:
        assert {row["clause"] for row in list(csv.DictReader(file))[40:]} == {"neutral"}
    assert float(run("train", data, "-o", "model").split("accuracy: ")[1][:5]) <= 0.8

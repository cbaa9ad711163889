"""A system that is scored on its own training texts."""

import zipfile
from pathlib import Path

import pytest
from learning.toys import TOY, gold_records, reviews, run, run_json, write_csv, write_jsonl

import negframe
from negframe.learning.fingerprint import fingerprint, recognised

FORMAT_1 = Path(__file__).parents[1] / "learning" / "format_1"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def gold(name, numbers):
    records = gold_records(400)
    return write_jsonl(name, [records[n] | {"text": f"{records[n]['text']} {n}"} for n in numbers])


def test_a_fingerprint_knows_its_texts_however_they_are_typed_and_no_others():
    texts, others = ([f"Café {name} {n}" for n in range(5000)] for name in ("own", "other"))
    known = fingerprint([*texts, ""])
    assert known.nbytes < 3 * len(texts)
    assert recognised(known, texts).all()
    assert recognised(known, [" CAFE\u0301  own 7\n", "", "new"]).tolist() == [True, False, False]
    assert not recognised(known, others * 8).any()


def test_stored_fingerprints_keep_their_meaning():
    assert fingerprint(["No me gusta."]).nonzero()[0].tolist() == [
        0,
        4,
        6,
        13,
        15,
        18,
        22,
        26,
        32,
        35,
        37,
        44,
        49,
    ]


def test_a_model_is_told_of_its_own_texts():
    texts, labels = reviews(120)
    negframe.train(TOY, texts[:80], labels[:80]).save("model")
    found = [
        run_json(
            "evaluate", write_csv("d.csv", text=texts[part], label=labels[part]), "--model", "model"
        )
        for part in (slice(80), slice(70, 120), slice(80, 120))
    ]
    assert [own["seen_in_training"] for own in found] == [80, 10, 0]
    assert found[0]["cautions"][0].startswith("The model was trained on all these 80 texts")
    assert found[1]["accuracy_on_unseen"] == pytest.approx(found[2]["accuracy"])
    assert found[2]["cautions"] == []
    with zipfile.ZipFile("model") as archive:
        assert not any(texts[0].encode() in archive.read(name) for name in archive.namelist())


@pytest.mark.parametrize(
    ("numbers", "seen", "finding"),
    [
        (range(100), 100, "seen in training"),
        (range(90, 190), 10, "better"),
        (range(200, 300), 0, "better"),
    ],
)
def test_a_tagger_is_better_only_on_texts_that_it_has_not_seen(numbers, seen, finding):
    run("train-scope", gold("known.jsonl", range(100)), "-o", "tagger")
    command = "compare", gold("test.jsonl", numbers), "--scope", "tagger"
    found = run_json(*command)
    assert (found["cells"][1]["seen_in_training"], found["cells"][1]["finding"]) == (seen, finding)
    assert ("The tagger tagger was trained on" in found["verdict"]) == bool(seen)
    # Nor does it win as the baseline.
    reverse = run_json(*command, "--scope", "clause")["cells"][1]["finding"]
    assert reverse == finding.replace("better", "worse")
    assert ("Warning: The tagger" in run("evaluate", "test.jsonl", "--scope", "tagger")) == bool(
        seen
    )


def test_a_gain_on_the_seen_texts_alone_is_no_finding():
    run("train-scope", gold("known.jsonl", range(100)), "-o", "tagger")
    plain = [{"text": f"all was fine {n}", "negations": []} for n in range(150)]
    with Path("known.jsonl").open("a", encoding="utf-8") as file:
        file.write(Path(write_jsonl("plain.jsonl", plain)).read_text(encoding="utf-8"))
    cell = run_json("compare", "known.jsonl", "--scope", "tagger")["cells"][1]
    assert cell["difference"]["low"] > 0
    assert cell["finding"] == "no clear difference"


def test_a_test_set_that_is_the_training_set_judges_only_the_untrained_scorer():
    cells = negframe.compare(TOY, *reviews(), test=reviews(), scope="clause").cells
    assert [cell.finding for cell in cells[1::2]] == ["seen in training", "better"]


def test_files_of_format_1_say_that_it_cannot_be_known():
    data = write_csv("data.csv", text=["good", "bad"], label=["positive", "negative"])
    model = run_json("evaluate", data, "--model", FORMAT_1 / "default.model", lang=None)
    tagger = run_json("evaluate", gold("g.jsonl", range(9)), "--scope", FORMAT_1 / "scopes.tagger")
    for found in (model, tagger):
        assert found["seen_in_training"] is None
        assert "has no record of its training texts" in found["cautions"][0]

import pytest
from learning.toys import run, run_json, write_csv

from negframe.evaluation import stats

TEXTS = ["Not bad, good good.", "The plot is not very dull but long", "not never good", "not good!"]
LABELS = ["positive", "positive", "positive", "negative"]


def test_counts_on_texts_worked_out_here(tmp_path):
    data = write_csv(tmp_path / "data.csv", text=TEXTS, label=LABELS)
    found = run_json("stats", data, "--scope", "window-4")

    def positive_and_negative(counts):
        return {thing: (row["positive"], row["negative"]) for thing, row in counts.items()}

    sizes = {"texts": 3, "words": 15, "words_per_text": 5, "vocabulary": 11, "negations": 3}
    assert found["classes"]["positive"] == sizes
    assert positive_and_negative(found["cues"]) == {"not": (3, 1), "never": (1, 0)}
    assert positive_and_negative(found["cancelled_by"]) == {"never": (1, 0)}
    endings = {"punctuation": (1, 1), "nexus": (1, 0), "second_cue": (1, 0)}
    assert positive_and_negative(found["ended_by"]) == endings
    # As if each class had all 4 texts: a positive count × 4/3, a negative one × 4.
    assert found["terms"][0] == {
        "term": "good",
        "lexicon": "positive",
        "plain": {"negative": 0, "positive": 4},
        "negated": {"negative": 4, "positive": 0},
    }
    assert {term["term"] for term in found["terms"]} == {"good", "bad", "dull", "plot", "long"}
    assert "What ended each scope" in run("stats", data)


@pytest.mark.parametrize("texts", [["good"], ["?"]])
def test_one_class_with_no_negation_has_stats_too(tmp_path, texts):
    data = write_csv(tmp_path / "data.csv", text=texts, label=["positive"])
    assert run_json("stats", data, "--stemmer", "snowball")["cues"] == {}
    assert "positive" in run("stats", data, "--format", "markdown")


def test_film_reviews_give_the_spanish_papers_tables_2_and_8(shared):
    films = shared / "corpora/es/muchocine.jsonl"
    found = run_json("stats", films, "--scope", "window-4", lang="es")
    table_2 = {"no": (7932, 7606), "sin": (2217, 1600), "ni": (876, 1233), "nada": (719, 866)}
    table_2 |= {"nunca": (387, 284), "tampoco": (201, 315)}
    table_8 = {"punctuation": (3740, 3494), "window": (6505, 5834), "nexus": (83, 71)}
    table_8 |= {"second_cue": (839, 1091)}
    for key, table, tolerance in (("cues", table_2, 0.01), ("ended_by", table_8, 0.05)):
        for row, published in table.items():
            measured = found[key][row]["positive"], found[key][row]["negative"]
            assert measured == pytest.approx(published, rel=tolerance)


def test_texts_without_labels_are_one_class(tmp_path):
    (data := tmp_path / "texts.txt").write_text("not good\ngood\n", encoding="utf-8")
    assert run_json("stats", data)["cues"] == {"not": {"all": 1}}


def test_small_batches_give_the_same_figures_and_evaluates_hash(tmp_path, monkeypatch):
    labels = ["Positive", "other", "positive", "positive", "negative"]
    data = write_csv(tmp_path / "data.csv", text=[TEXTS[0], "not é", *TEXTS[1:]], label=labels)
    options = data, "--label-map", "other=skip"
    whole = run_json("stats", *options)
    monkeypatch.setattr(stats, "BATCH", 8)
    assert run_json("stats", *options) == whole
    assert whole["classes"]["positive"]["texts"] == 3
    assert whole["signature"].split(" | ")[2] in run_json("evaluate", *options)["signature"]


def test_a_strategy_may_be_given_its_boundaries(tmp_path):
    data = write_csv(tmp_path / "data.csv", text=TEXTS, label=LABELS)
    usual, changed = (
        run_json("stats", data, "--scope", f"window-4{more}")
        for more in ("", ":stop_at=punctuation")
    )
    assert usual["ended_by"].keys() - changed["ended_by"].keys() == {"nexus"}
    assert usual["cues"] == changed["cues"]

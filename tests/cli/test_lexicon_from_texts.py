import csv
import json
import random
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import negframe
from negframe import NegframeError
from negframe.authoring.lexicons import gaps
from negframe.cli.app import app
from negframe.evaluation.metrics import sign_accuracy
from negframe.toolkit import Toolkit

PACK = """
cues: {particles: [not]}
stop_words: [the, was, is]
topics: {room: {terms: [bed, room]}}
operators: {wish: {cues: {wishes: [wish]}, praise: 0, blame: 0}}
sentiment:
  lexicon: own.csv
  modifiers: {more: {words: [very], after: 1.5}}
"""
OWN = {"own.csv": "good,2\nbad,-2\nsick,-1"}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def save(rows, header=("text", "label")):
    with Path("data.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def table(name):
    lines = Path(name).read_text(encoding="utf-8").splitlines()
    return {row["term"]: row for row in csv.DictReader(x for x in lines if x[0] != "#")}


def learn(pack, *options):
    report = command("lexicon", "learn", "data.csv", "--lang", pack, "-o", "out.csv", *options)
    return negframe.load(pack, lexicon="out.csv"), report


def numbered(positive, negative, labels=("positive", "negative")):
    sides = zip((positive, negative), labels, strict=True)
    return [(f"{text}, {n}", label) for texts, label in sides for text in texts for n in range(8)]


def test_it_learns_what_the_pack_gets_wrong(write_pack):
    pack = write_pack(PACK, OWN)
    positive = ["the bed was comfy", "=sick", "not lumpy", "good", "good; wish it was huge"]
    save(numbered(positive, ["it was not cosy", "bad room", "not good", "it was lumpy", "bad bed"]))
    analyzer, report = learn(pack)
    rows = table("out.csv")
    assert {"comfy", "cosy", "lumpy", "sick"} <= set(rows)
    assert not {"not", "the", "bed", "room", "huge", "good", "bad"} & set(rows)
    assert float(rows["cosy"]["weight"]) > 0  # though it stands only in negative texts
    assert (rows["sick"]["was"], rows["sick"]["texts"]) == ("-1", "8")
    assert rows["sick"]["example"].startswith("“=sick")
    texts = ["comfy", "sick", "not comfy", "very lumpy"]
    assert analyzer.analyze(texts).polarity.tolist() == ["positive"] * 2 + ["negative"] * 2
    assert "On 80 held-out texts" in report
    assert "1.000  (+" in report
    assert "Warning" not in report

    files = OWN | {"out.csv": Path("out.csv").read_bytes()}
    own = negframe.load(write_pack(PACK.replace("own.csv", "[own.csv, out.csv]"), files))
    assert own.analyze(texts).score.tolist() == analyzer.analyze(texts).score.tolist()


def test_stars_are_labels_and_the_middle_is_neutral(write_pack):
    rows = numbered(["comfy stay"], ["lumpy stay"], "51") + numbered(
        ["comfy"], ["plain stay"], "43"
    )
    save(rows, ("review", "stars"))
    analyzer, report = learn(write_pack(PACK, OWN))
    assert "8 negative, 8 neutral, 16 positive" in report
    assert analyzer.analyze(["comfy", "lumpy", "plain stay"]).polarity.tolist() == [
        "positive", "negative", "neutral",
    ]  # fmt: skip


def test_a_loss_on_held_out_texts_is_told(write_pack):
    # Each shop's texts give "odd" another sign, so no shop's weight holds for the other.
    shops = {"a": (["odd"] * 3 + ["good"], ["bad"]), "b": (["good"], ["odd"] * 3 + ["bad", "foul"])}
    save(
        [
            (f"{t} {n} {s}1", label, s)
            for s in shops
            for n, (t, label) in enumerate(numbered(*shops[s]))
        ],
        ("text", "label", "shop"),
    )
    _, report = learn(write_pack(PACK, OWN), "--group-column", "shop", "--folds", "2")
    assert "Warning: the entries make the sign accuracy" in report
    assert "# Warning" in Path("out.csv").read_text(encoding="utf-8")


def test_a_word_that_is_cut_into_parts_is_listed_by_its_stem(write_pack):
    yaml = """
    word_parts: {suffixes: [me di m k], min_stem: 2}
    words: {verbs: [beğen, üz]}
    cues: {verbal: [+me]}
    scopes: {clause: {left: 1, right: 0}}
    """
    save(numbered(["Beğendim", "üzmedi"], ["beğenmedim", "Üzdik"]))
    analyzer, _ = learn(write_pack(yaml))
    assert set(table("out.csv")) == {"beğen", "üz"}
    assert analyzer.analyze(["beğendik", "beğenmedik"]).polarity.tolist() == [
        "positive",
        "negative",
    ]


def test_a_script_without_spaces_gets_words_of_two_letters(write_pack):
    save(numbered(["东西好吃", "好吃"], ["东西好贵", "不好吃", "难吃"]))
    analyzer, _ = learn(write_pack("text: {unspaced: [Han]}\ncues: {particles: [不]}"))
    assert float(table("out.csv")["好吃"]["weight"]) > 0
    assert analyzer.analyze(["菜好吃", "菜不好吃", "好贵"]).polarity.tolist() == [
        "positive", "negative", "negative",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (numbered(["a"], ["b"], ("cat", "dog")), (), "--label-map"),
        (numbered(["a"], ["b"], ("positive", "neutral")), (), "both positive and negative"),
        ([("comfy", "positive"), ("lumpy", "negative")], (), "call for no entry"),
        ([("!", "positive"), ("?", "negative")], (), "call for no entry"),
        (numbered(["a"], ["b"]), ("--folds", "0", "--seed", "1"), "--seed has no effect"),
    ],
)
def test_what_cannot_be_learned_from_is_refused(write_pack, rows, options, message):
    save(rows)
    with pytest.raises(NegframeError, match=message):
        learn(write_pack(PACK, OWN), "--label-column", "label", *options)
    assert not Path("out.csv").exists()


def test_the_template_learns_a_language_from_500_reviews(shared):
    lines = (shared / "corpora/hr/food-delivery.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [(record["text"], record["label"]) for record in map(json.loads, lines)]
    random.Random(1).shuffle(rows)
    save(rows[:500])
    command("pack", "new", "xx")
    texts, labels = zip(*rows[500:], strict=True)
    scores = learn("./xx", "--folds", "0")[0].analyze(texts).score
    assert sign_accuracy(scores, np.where(np.array(labels) == "positive", 1, -1)) >= 0.82


def stays():
    frames = product(["bed", "room", "sauna"], ["good", "bad", "comfy"], ["very ", ""])
    return [f"The {thing} was {very}{word}. We came by train" for thing, word, very in frames] * 3


def test_gaps_tells_opinions_from_topics_by_their_company(write_pack):
    pack = write_pack(PACK, OWN)
    save([[text] for text in [*stays(), "once"]], ["text"])
    report = command("lexicon", "gaps", "data.csv", "--lang", pack)
    assert "no word in 19 of 55 texts" in report
    assert report.index("likely opinion") < report.index("\ncomfy") < report.index("likely topic")
    command("lexicon", "gaps", "data.csv", "--lang", pack, "-o", "gaps.csv")
    found = {term: (row["kind"], row["texts"]) for term, row in table("gaps.csv").items()}
    others = dict.fromkeys(["we", "came", "by", "train"], ("other", "54"))
    assert found == {"comfy": ("opinion", "18"), "sauna": ("topic", "18"), **others}


def test_gaps_forgets_rare_words_and_keeps_frequent_ones(write_pack, monkeypatch):
    monkeypatch.setattr(gaps, "KEPT_WORDS", 20)
    monkeypatch.setattr(gaps, "BATCH", 3000)
    rare = ["".join(letters) for letters in product("bcdfghjk", repeat=3)]
    parts = ([*stays(), *[" ".join(rare[n : n + 64])] * 2, ""] for n in range(0, 512, 64))
    result = gaps.find_gaps(Toolkit.load(write_pack(PACK, OWN)).pipeline(), parts)
    assert len(result.found) <= 40
    assert result.found[0][:3] == ("opinion", "comfy", 8 * 18)

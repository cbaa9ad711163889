import json
import runpy
from pathlib import Path

import pytest
from typer.testing import CliRunner

from negframe.cli.app import app
from negframe.engine.aspects import Aspect
from negframe.errors import NegframeError
from negframe.evaluation.aspect_gold import AspectGold, GoldAspect, read_aspect_gold
from negframe.evaluation.aspect_metrics import aspect_matches, aspect_scores
from negframe.tables import ReadOptions

XML_2016 = """<Reviews><Review rid="1"><sentences>
<sentence id="1:0"><text>Tea &amp; soup were dear.</text><Opinions>
  <Opinion target="soup" category="FOOD#PRICES" polarity="negative" from="6" to="10"/>
  <Opinion target="NULL" category="RESTAURANT#GENERAL" polarity="neutral" from="0" to="0"/>
</Opinions></sentence>
<sentence id="1:1" OutOfScope="TRUE"><text>Elsewhere.</text></sentence>
<sentence id="1:2"><text>Bye.</text></sentence>
</sentences></Review></Reviews>"""
XML_2014 = """<sentences><sentence id="7"><text>Good soup, odd tea.</text>
<aspectTerms><aspectTerm term="soup" polarity="positive" from="5" to="9"/>
  <aspectTerm term="tea" polarity="conflict" from="15" to="18"/></aspectTerms>
<aspectCategories><aspectCategory category="food" polarity="positive"/></aspectCategories>
</sentence></sentences>"""


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*arguments):
    result = CliRunner().invoke(app, [*arguments, "--lang", "en"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def read(name, content):
    Path(name).write_text(content)
    return read_aspect_gold(Path(name), ReadOptions())


def test_scores_count_pairs_once_and_only_the_golds_topics():
    wanted = [GoldAspect("food", (0, 4), "positive"), GoldAspect("food", (9, 14), "negative")]
    found = [("food", (0, 4), "positive"), ("food", (9, 11), "negative"),
             ("room", (12, 14), "negative"), ("food", (20, 24), "neutral")]  # fmt: skip
    predicted = [[Aspect(*each, 0, (0, 1)) for each in found]]
    scores = aspect_scores(list(aspect_matches(AspectGold([""], [wanted], [""]), predicted)))
    assert (scores["topic_f1"], scores["target_f1"]) == (0.8, 0.3333)
    assert (scores["overlap_precision"], scores["overlap_recall"]) == (0.75, 1)


def test_semeval_files():
    texts, aspects, reviews = read("a.xml", XML_2016)
    assert texts == ["Tea & soup were dear.", "Bye."] and reviews[0] == reviews[1] != ""
    assert aspects == [[("price", (6, 10), "negative"), ("overall", None, "neutral")], []]
    assert read("b.xml", XML_2014).aspects == [
        [(None, (5, 9), "positive"), ("food", None, "positive")]
    ]
    assert json.loads(command("evaluate", "b.xml", "--format", "json"))["topic_f1"] == 1
    assert "paired bootstrap of 1 group" in command("compare", "a.xml", "--scope", "clause")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xml", XML_2016[:-20], "not well-formed XML.*line"),
        ("a.xml", XML_2014.replace("Good soup", "Good"), "sentence 7: the target 'soup' is not"),
        ("a.xml", "<a/>", "no sentence an aspect"),
        ("a.jsonl", '{"text": "a", "aspects": [{"topic": "x"}]}', "line 1: unknown polarity"),
        ("a.jsonl", '{"text": "a", "aspects": [{"target": [0, 9]}]}', "line 1: the span"),
        ("a.jsonl", '{"text": "a", "aspects": [{"target": "a"}]}', "line 1: write each aspect"),
    ],
)
def test_faulty_gold_says_where(name, content, message):
    with pytest.raises(NegframeError, match=message):
        read(name, content)


def test_negation_is_found_to_help():
    aspects = [{"topic": "food", "target": [4, 8], "polarity": "negative"}]
    record = json.dumps({"text": "The soup was not good.", "aspects": aspects})
    Path("g.jsonl").write_text(f"{record}\n" * 12)
    found = json.loads(command("compare", "g.jsonl", "--scope", "clause", "--format", "json"))
    assert [(cell["name"], cell["value"], cell["finding"]) for cell in found["cells"]] == [
        ("none", 0, "baseline"),
        ("clause", 1, "better"),
    ]
    assert "target-f1" in command("compare", "g.jsonl", "--metric", "target-f1", "--format", "html")
    assert "soup (positive)" in command("evaluate", "g.jsonl", "--scope", "none", "--errors", "1")
    with pytest.raises(NegframeError, match="Valid: target-f1, topic-f1"):
        command("compare", "g.jsonl", "--metric", "accuracy")


@pytest.mark.parametrize("name", ["restaurant-aspects-dev", "laptop-aspects-train"])
def test_scores_are_the_reference_scorers(shared, name):
    path, reference = (
        shared / f"corpora/en/{name}.jsonl",
        runpy.run_path(shared / "score_aspects.py"),
    )
    command("run", str(path), "--aspects", "-o", "out.jsonl")
    expected = reference["score"](*map(reference["read"], (path, "out.jsonl")))
    assert (
        json.loads(command("evaluate", str(path), "--format", "json")).items() >= expected.items()
    )


def test_a_topic_may_be_named_as_people_write_it_and_a_strange_one_is_pointed_out(caplog):
    def line(text, topic):
        aspects = [{"topic": topic, "polarity": "positive"}]
        return json.dumps({"text": text, "aspects": aspects}) + "\n"

    caplog.set_level("INFO", "negframe")
    lines = line("Good soup.", "Food") + line("Lovely music.", "Atmosphere")
    Path("a.jsonl").write_text(lines + line("Good.", "karma"))
    scores = json.loads(command("evaluate", "a.jsonl", "--format", "json"))
    assert (scores["topic_precision"], scores["topic_recall"]) == (1, 0.6667)
    assert "count as missed: 'karma'." in caplog.text
    with pytest.raises(NegframeError, match="line 1: an aspect needs a topic or a target"):
        read("a.jsonl", line("Good.", None))

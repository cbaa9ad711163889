import json
import pickle
from itertools import product
from pathlib import Path

import pytest
from typer.testing import CliRunner

import negframe
from negframe.cli.app import app
from negframe.engine.spans import Negation
from negframe.evaluation.gold import Gold
from negframe.evaluation.scope_metrics import matches, scope_scores, scope_tallies


@pytest.fixture
def command(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(name, records, *arguments, file="gold.jsonl"):
        text = records if isinstance(records, str) else "\n".join(map(json.dumps, records))
        Path(file).write_text(text, encoding="utf-8")
        given = [name, file, "--lang", str(pack), *arguments]
        given += [] if "--format" in arguments else ["--format", "json"]
        shown = CliRunner().invoke(app, given, catch_exceptions=False).stdout
        return json.loads(shown) if shown.startswith("{") else shown

    return command


FINDINGS = [
    {"text": "No fever", "span": [3, 8], "negated": True, "family": None, "reviewed": True},
    {"text": "No fever today but flu", "span": [9, 14], "negated": False, "family": False},
    {"text": "Fever absent", "span": [0, 5], "negated": True, "family": False},
    {"text": "Mother has flu", "span": [11, 14], "negated": False, "family": True},
    {"text": "Mother says no flu", "span": [15, 18], "negated": True, "family": None},
]


def test_findings_are_scored_where_they_were_annotated(command):
    scores = command("evaluate", FINDINGS, "--errors", "5")
    assert scores["gold_findings"] == {"negated": 3, "family": 1}
    assert (scores["negated_precision"], scores["negated_recall"]) == (0.6667, 0.6667)
    assert scores["family_f1"] == 1
    assert scores["errors"][0]["spurious_negated"] == ["today (by No)"]
    assert scores["errors"][1]["missed_negated"] == ["Fever"] and len(scores["errors"]) == 2
    assert "Status of 5 findings" in command("evaluate", FINDINGS, "--format", "table")


def test_findings_from_a_spreadsheet(command):
    rows = "Text;Start;End;Negated\nNo fever;3;8;TRUE\nNo flu;3;6;\nA cough;2;7;0\n"
    assert command("evaluate", rows, file="gold.csv")["negated_f1"] == 1
    with pytest.raises(negframe.NegframeError, match="line 2: negated is 'maybe'"):
        command("evaluate", rows.replace("TRUE", "maybe"), file="gold.csv")
    with pytest.raises(negframe.NegframeError, match="line 4: the span"):
        command("evaluate", rows.replace(";7;", ";70;"), file="gold.csv")


def test_strategies_are_compared_on_findings(command):
    found = command("compare", FINDINGS, "--scope", "first-term")
    assert found["metric"] == "negated-f1"
    assert [(c["name"], c["value"]) for c in found["cells"]] == [
        ("clause", 0.6667), ("first-term", 0.8),
    ]  # fmt: skip
    assert command("compare", FINDINGS, "--kind", "family")["metric"] == "family-f1"
    for name in ("html", "csv", "latex"):
        assert "first-term" in command("compare", FINDINGS, "--format", name)


DOUBT = {"cue": [[0, 8]], "scope": [[9, 12]]}


def test_the_scopes_of_an_operator(command):
    records = [
        {"text": "Fine", "uncertain": []},
        {"text": "Possible flu now", "uncertain": [DOUBT]},
    ]
    scores = command("evaluate", records)
    assert (scores["kind"], scores["scope_precision"]) == ("uncertain", 0.5)
    assert (scores["exact_cue_f1"], scores["exact_scope_f1"]) == (1, 0)
    both = [record | {"negations": []} for record in records]
    assert command("evaluate", both)["kind"] == "negated"
    assert command("evaluate", both, "--kind", "uncertain")["cue_f1"] == 1
    contexts = [DOUBT | {"kind": "uncertain"}, {"kind": "family", "cue": [[9, 12]], "scope": []}]
    as_run = [{"text": "Possible flu", "polarity": "neutral", "contexts": contexts}]
    assert command("evaluate", as_run, "--kind", "uncertain")["exact_cue_f1"] == 1
    with pytest.raises(negframe.NegframeError, match="operator of this pack 'reported'"):
        command("evaluate", [{"text": "Possible flu", "reported": [DOUBT]}])
    with pytest.raises(negframe.NegframeError, match="no strategy of this pack changes"):
        command("compare", records)


def test_a_scope_is_exact_with_all_its_words_and_a_word_of_its_cue():
    def scope(cue, words):
        return Negation([cue], [words], "", "")

    gold = Gold(
        ["no sign of flu, no rash now"], [[scope((0, 10), (11, 14)), scope((16, 18), (19, 23))]]
    )
    guess = [scope((0, 2), (3, 15)), scope((16, 18), (19, 27))]
    scores = scope_scores(scope_tallies(matches(gold, [guess])))
    assert (scores["exact_cue_f1"], scores["exact_scope_f1"]) == (0.5, 0.5)


@pytest.mark.parametrize("kind", ["uncertain", "planned"])
def test_a_tagger_learns_any_operator_and_leaves_the_rest(command, pack, kind):
    records = []
    for lead, sign in product(["", "so ", "we see ", "then "] * 3, ["flu", "gout", "a rash"]):
        cue, end = len(lead), len(f"{lead}perhaps {sign}")
        marked = {"cue": [[cue, cue + 7]], "scope": [[cue + 8, end]]}
        records += [{"text": f"{lead}perhaps {sign}, and well", kind: [marked]}]
        records += [{"text": f"{lead}possible {sign}, and well", kind: []}]
    assert command("train-scope", records, "-o", "t.tagger")["scope_f1"] == 1
    analyzer = negframe.load(pack, scope="t.tagger", terms=["flu", "gout"])
    texts = ["so perhaps gout, mother no flu", "", "possible flu"]
    for each in (analyzer, pickle.loads(pickle.dumps(analyzer))):
        first, _, last = each.analyze(texts)
        assert [f.status for f in first.findings] == [[kind], ["negated", "family"]]
        assert [c.kind for c in first.contexts] == [kind, "family"]
        assert last.findings[0].status == ([] if kind == "uncertain" else ["uncertain"])
    if kind == "uncertain":
        cells = command("compare", records, "--scope", "t.tagger")["cells"]
        assert [cell["value"] for cell in cells] == [0, 1]

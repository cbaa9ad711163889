import json
import runpy
from pathlib import Path

import pytest
from learning.toys import refusal, run, run_json, write_jsonl

from negframe.evaluation.evaluate import evaluate_scopes
from negframe.evaluation.gold import read_gold
from negframe.evaluation.scope_metrics import matches, scope_scores, scope_tallies
from negframe.tables import ReadOptions

TEXT = "Café 😀 is not good or cheap.\nMaybe closed."
BRAT = """\
T1\tNegationCue 10 13\tnot
T2\tPhrase 0 4;14 18\tCafé good
T3\tUncertaintyCue 29 34\tMaybe
T4\tPhrase 35 41\tclosed
R1\tScope Arg1:T1 Arg2:T2
R2\tScope Arg1:T3 Arg2:T4
#1\tAnnotatorNotes T1\ta note
"""
SEM = """\
a 0 0 Fine fine JJ * ***

a 1 0 It it PRP * _ It _ _ It _
a 1 1 is be VB * _ is _ _ _ _
a 1 2 n't not RB * n't _ _ _ _ _
a 1 3 unkind unkind JJ * _ unkind unkind un kind kind
""".replace(" ", "\t")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def quoted(path, **options):
    """Each text's negations, as the words of the cue and of the scope."""
    return [
        [tuple([text[a:b] for a, b in part] for part in negation[:2]) for negation in negations]
        for text, negations in zip(*read_gold(Path(path), ReadOptions(**options)), strict=True)
    ]


def write_brat(annotations=BRAT, text=TEXT, encoding="utf-8"):
    Path("gold").mkdir()
    Path("gold/a.ann").write_bytes(annotations.encode(encoding))
    Path("gold/a.txt").write_bytes(text.encode(encoding))


@pytest.mark.parametrize("path", ["gold", "gold/a.ann", "gold/a.txt"])
def test_brat_gives_negations_and_no_other_cues(path):
    write_brat()
    assert quoted(path) == [[(["not"], ["Café", "good"])]]


@pytest.mark.parametrize("link", ["E1\tNegation:T1 Theme:T2", "R1\tGoverns Arg1:T2 Arg2:T1"])
def test_brat_events_and_relations_to_a_scope_count(link):
    write_brat(
        f"T1\tNegation 0 3\tnot\r\nT2\tScope 4 8\tgood\r\n{link}\r\n", "not good", "utf-16-be"
    )
    assert quoted("gold", encoding="utf-16-be") == [[(["not"], ["good"])]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "entities",
    [
        "T1\tNegation 1 4\tnot\nT2\tScope 5 9\tgood",
        "T1\tNegation 0 4\t\ufeffnot\nT2\tScope 5 9\tgood",
        "T1\tNegation 0 3\tnot\nT2\tScope 4 8\tgood",
    ],
)
def test_brat_offsets_may_count_a_byte_order_mark(entities, encoding):
    write_brat(f"{entities}\nE1\tNegation:T1 Scope:T2\n", "not good", encoding)
    assert quoted("gold") == [[(["not"], ["good"])]]


@pytest.mark.parametrize(
    "links",
    [
        "E1\tNegation:T2 Theme:E2\nE2\tWish:T3 Theme:E3\nE3\tAct:T4 Cause:E2",
        "E1\tNegation:T2\nE2\tWish:T3 Theme:T4\nR1\tScope Arg1:E1 Arg2:E2",
        "E1\tNegation:T2 Scope:T3 Scope2:T4\nE2\tSpeculation:T1 Scope:E1",
    ],
)
def test_a_brat_argument_may_be_another_event(links):
    entities = "T1\tSpeculation 0 5\tMaybe\nT2\tNegation 6 9\tnot\n"
    entities += "T3\tWish 10 17\twanting\nT4\tAct 21 24\tpay\n"
    write_brat(entities + links, "Maybe not wanting to pay")
    assert quoted("gold") == [[(["not"], ["wanting", "pay"])]]


def test_gold_without_any_scope_is_warned_of(caplog):
    write_brat(BRAT.split("R1")[0])
    assert quoted("gold") == [[(["not"], [])]]
    assert "gives no cue a scope" in caplog.text


@pytest.mark.parametrize(
    ("annotations", "text", "message"),
    [
        (BRAT, "A " + TEXT, "a.ann, line 1: it marks 'not', but the .txt file has 's n'"),
        (BRAT, TEXT.replace("\n", "\r\n"), "a.ann, line 3: it marks 'Maybe'"),
        (BRAT, TEXT[:36], "a.ann, line 4: the span [35, 41] is not inside its text"),
        (BRAT + "R3\tScope Arg1:T1 Arg2:T9", TEXT, "a.ann, line 8: there is no entity T9"),
        (BRAT + "E1\tNegation:T1 Theme:E9", TEXT, "a.ann, line 8: there is no event E9"),
        ("T1\tNegation ten", TEXT, "a.ann, line 1: expected an id"),
    ],
)
@pytest.mark.parametrize("command", [["evaluate"], ["compare"], ["train-scope", "-o", "tagger"]])
def test_brat_that_does_not_match_its_text_is_refused(command, annotations, text, message):
    write_brat(annotations, text)
    assert message in refusal(*command, "gold")


def test_brat_needs_its_text_and_no_report_overwrites_it():
    write_brat()
    for command in ("evaluate", "compare", "train-scope"):
        assert "is also an input" in refusal(command, "gold/a.ann", "-o", "gold/a.txt")
    Path("gold/a.txt").unlink()
    assert "cannot read" in refusal("evaluate", "gold")


@pytest.mark.parametrize(
    ("negations", "message"),
    [
        ([{"cue": [[0, 3]], "scope": [[4, 9]]}], "the span [4, 9] is not inside its text of 8"),
        ([{"cue": [[-1, 3]]}], "the span [-1, 3] is not inside"),
        ([{"cue": [[3, 0]]}], "the span [3, 0] is not inside"),
        ([{"cue": [0, 3]}], "write each negation like"),
        ([{"scope": [[4, 8]]}], "write each negation like"),
        ("not", '"negations" must be a list'),
    ],
)
@pytest.mark.parametrize("command", [["evaluate"], ["compare"], ["train-scope", "-o", "tagger"]])
def test_faulty_json_lines_are_refused_with_file_and_line(command, negations, message):
    records = [{"text": "good", "negations": []}, {"text": "not good", "negations": negations}]
    assert f"gold.jsonl, line 2: {message}" in refusal(*command, write_jsonl("gold.jsonl", records))


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_sem_columns_join_clitics_and_take_an_affix_as_its_word(newline, encoding):
    Path("gold.txt").write_text(SEM, encoding=encoding, newline=newline)
    assert read_gold(Path("gold.txt"), ReadOptions()).texts == ["Fine", "It isn't unkind"]
    assert quoted("gold.txt") == [[], [(["n't"], ["It", "is", "unkind"]), (["unkind"], ["It"])]]


def test_a_short_sem_line_is_refused():
    Path("gold.txt").write_text(SEM.replace("\tkind\tkind", ""))
    assert "gold.txt, line 6: has 11 columns" in refusal("evaluate", "gold.txt")


def test_scores_and_errors_on_texts_worked_out_here():
    # The pack gives `not [good today]` and `never [dull]`, and does not know `hardly`.
    records = [
        {"text": "it is not good today", "negations": [{"cue": [[6, 9]], "scope": [[0, 14]]}]},
        {"text": "never dull", "negations": [{"cue": [[0, 5]], "scope": [[6, 10]]}]},
        {"text": "hardly fine", "negations": [{"cue": [[0, 6]], "scope": [[7, 11]]}]},
    ]
    found = run_json("evaluate", write_jsonl("gold.jsonl", records), "--errors", 9)
    assert [found[f"cue_{key}"] for key in ("precision", "recall", "f1")] == [1, 0.6667, 0.8]
    assert [found[f"scope_{key}"] for key in ("precision", "recall", "f1")] == [0.6667, 0.4, 0.5]
    first, last = found["errors"]
    assert (first["missed_scope"], first["spurious_scope"]) == (["it", "is"], ["today"])
    assert (last["record"], last["missed_cue"]) == (3, ["hardly"])
    assert "missed cue" in run("evaluate", "gold.jsonl", "--errors", 9)


def test_an_error_deep_in_a_document_is_shown_in_its_place():
    write_jsonl("gold.jsonl", [{"text": "A long start. " * 40 + "It is not so.", "negations": []}])
    assert "start. It is not so." in run("evaluate", "gold.jsonl", "--errors", 1)


@pytest.mark.parametrize(
    ("lang", "name"), [("es", "sfu"), ("es", "nubes"), ("en", "conandoyle")], ids=str
)
def test_scores_equal_the_reference_scorers(bundled, shared, lang, name):
    reference = runpy.run_path(str(shared / "score_scopes.py"))
    path, analyzer = shared / f"corpora/{lang}/{name}-scopes-dev.jsonl", bundled(lang)
    gold = read_gold(path, ReadOptions())
    predicted = [
        {"negations": [negation._asdict() for negation in negations]}
        for negations in analyzer.analyze(gold.texts).negations
    ]
    expected = reference["score"](reference["read"](path), predicted)
    assert expected.items() <= evaluate_scopes(analyzer.pipeline, gold).items()


def test_the_published_sem_file_equals_its_json_lines(shared):
    native, converted = (
        read_gold(shared / "corpora" / name, ReadOptions())
        for name in ("native/starsem-2012-dev.txt", "en/conandoyle-scopes-dev.jsonl")
    )
    assert native.texts == converted.texts
    assert set(scope_scores(scope_tallies(matches(converted, native.negations))).values()) == {1}


def test_the_published_brat_files_give_the_cues_of_their_json_lines(shared):
    names = {file.stem for file in (shared / "corpora/native/brat").iterdir()}
    lines = (shared / "corpora/es/nubes-scopes-dev.jsonl").read_text(encoding="utf-8").splitlines()
    records = [record for record in map(json.loads, lines) if record["id"].split("#")[0] in names]
    native, converted = (
        sorted(cue for negations in quoted(path) for cue, _ in negations)
        for path in (shared / "corpora/native/brat", write_jsonl("same.jsonl", records))
    )
    assert native == converted != []

import csv
import io
import json
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import negframe
from negframe.cli.app import app
from negframe.views import finding_columns, findings_page

TEXTS = [
    "😀 No fever. Possible <flu>. Mother no fever. No fevers.",
    "",
    "Denies pyrexia. Later fever.",
    "Nothing here.",
]
FIRST = {"term": "fever", "span": [5, 10], "status": ["negated"]}


@pytest.fixture
def run(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = "".join(f'p{n},"{text}"\n' for n, text in enumerate(TEXTS))
    Path("in.csv").write_text(f"patient,text\n{rows}", encoding="utf-8")
    Path("terms.csv").write_text("fever,pyrexia\nflu\nrash\n")

    def run(*arguments, command="run"):
        given = [command, "--lang", str(pack), "--terms", "terms.csv", *arguments]
        return CliRunner().invoke(app, given, catch_exceptions=False).stdout

    return run


def test_a_table_leads_with_findings_and_has_a_column_for_each_label(run, monkeypatch):
    rows = list(csv.DictReader(io.StringIO(run("in.csv"))))
    assert list(rows[0])[2:7] == [
        "findings", "fever_status", "flu_status", "rash_status", "polarity",
    ]  # fmt: skip
    assert [row["fever_status"] for row in rows] == ["negated; negated+family", "", "affirmed", ""]
    assert rows[2]["findings"] == "fever: negated (Denies); fever: affirmed"
    assert "fever: negated+family (no + Mother)" in rows[0]["findings"]
    monkeypatch.setattr(finding_columns, "MAX_COLUMNS", 2)
    assert "_status" not in run("in.csv")


def test_json_and_parquet(run):
    records = json.loads(run("in.csv", "--format", "json"))
    assert records[0]["findings"][0] == FIRST and records[1]["findings"] == []
    run("in.csv", "-o", "out.parquet")
    assert pq.read_table("out.parquet")["findings"].to_pylist() == [r["findings"] for r in records]


@pytest.mark.parametrize("source", ["in.csv", "in.jsonl", "in.parquet"])
def test_a_row_for_each_mention(run, source):
    records = [{"patient": f"p{n}", "text": text} for n, text in enumerate(TEXTS)]
    Path("in.jsonl").write_text("\n".join(map(json.dumps, records)))
    pq.write_table(pa.Table.from_pylist(records), "in.parquet")
    rows = json.loads(run(source, "--per-mention", "--format", "json"))
    assert [row["record"] for row in rows] == [1, 1, 1, 1, 3, 3]
    assert rows[4] == {
        "patient": "p2", "record": 3, "term": "fever", "status": "negated", "cue": "Denies",
        "mention": "pyrexia", "start": 7, "end": 14, "sentence": "Denies pyrexia.",
    }  # fmt: skip
    run(source, "--per-mention", "-o", "out.parquet")
    assert pq.read_table("out.parquet").to_pylist() == rows
    run(source, "--per-mention", "-o", "out.xlsx")
    assert list(openpyxl.load_workbook("out.xlsx").active.values)[5] == tuple(rows[4].values())


def test_a_mention_keeps_a_column_of_string_views(run):
    pytest.importorskip("pyarrow", "21")  # older ones may not write views to Parquet
    pq.write_table(pa.table({"id": pa.array("abcd", pa.string_view()), "text": TEXTS}), "v.parquet")
    rows = json.loads(run("v.parquet", "--per-mention", "--format", "json"))
    assert "".join(row["id"] for row in rows) == "aaaacc"


def test_rows_of_several_columns_stay_in_the_order_of_their_records(run):
    Path("two.csv").write_text("a,b\nnone,no flu\nrash,none\n")
    shown = run("two.csv", "--text-column", "a", "--text-column", "b", "--per-mention")
    assert [row[:3] for row in csv.reader(io.StringIO(shown))] == [
        ["record", "column", "term"], ["1", "b", "flu"], ["2", "a", "rash"],
    ]  # fmt: skip


@pytest.mark.parametrize("name", ["csv", "jsonl", "json", "xlsx", "parquet"])
def test_no_mention_gives_no_row(run, name):
    run("--text", "Nothing here.", "--per-mention", "-o", f"out.{name}")
    if name in ("csv", "json"):
        expected = {"csv": "record,term,status,cue,mention,start,end,sentence", "json": "[]"}
        assert "".join(Path(f"out.{name}").read_text("utf-8-sig").split()) == expected[name]


def test_the_terminal_shows_each_mention_with_its_cue(run):
    lines = [" ".join(line.split()) for line in run("in.csv", "--format", "table").splitlines()]
    assert lines[0] == "term status cue sentence"
    assert lines[-3:] == [
        "in.csv, line 4", "fever negated Denies Denies [pyrexia].",
        "fever affirmed - Later [fever].",
    ]  # fmt: skip
    Path("notes").mkdir()
    Path("notes/a.txt").write_text("No flu")
    assert run("notes", "--format", "table").splitlines()[1] == "a.txt"
    assert run("--text", "Nothing") == "1 text, 0 mentions.\n"
    assert "findings: flu: negated (No)" in run("--text", "No flu", "--marked")
    explained = run("Possible flu", command="explain").splitlines()[1]
    assert explained.split() == ["flu", "uncertain", "Possible", "Possible", "[flu]"]


def test_the_terminal_lists_mentions_when_the_language_is_found(run):
    given = ["run", "--terms", "terms.csv", "--text", "The patient denies any fever."]
    shown = CliRunner().invoke(app, given).stdout.splitlines()
    assert shown[-1].split()[:3] == ["fever", "negated", "denies"]


def test_the_page_counts_all_and_lists_some(run, monkeypatch):
    run("in.csv", "-o", "out.html", "--title", "<i>Ward")
    page = Path("out.html").read_text("utf-8")
    assert "4 texts, 6 mentions: 3 negated" in page and "not validated" in page
    assert '<mark class="negframe-cue">Possible</mark> &lt;<mark class="mention">flu' in page
    assert "<i>" not in page
    monkeypatch.setattr(findings_page, "LISTED", 4)
    run("--text", "No flu. " * 50 + "Rash.", "-o", "out.html")
    page = Path("out.html").read_text("utf-8")
    assert "5 of 51 are listed" in page and '"mention">Rash' in page


@pytest.mark.parametrize(
    "arguments",
    [
        ["--per-mention", "--format", "table"],
        ["--per-mention", "--contexts"],
        ["--format", "html", "--group-column", "patient"],
        ["-o", "terms.csv"],
    ],
)
def test_what_would_do_nothing_or_harm_is_refused(run, arguments):
    with pytest.raises(negframe.NegframeError):
        run("in.csv", *arguments)


@pytest.fixture(scope="module")
def analyzer(pack):
    return negframe.load(pack, terms={"fever": ["pyrexia"], "flu": []})


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_frames(analyzer, library):
    column = pytest.importorskip(library).Series([TEXTS[0], None, TEXTS[3]])
    assert pa.table(analyzer.frame(column))["flu_status"].to_pylist() == ["uncertain", None, ""]
    assert pa.table(analyzer.frame(column, nested=True))["findings"][0][0].as_py() == FIRST
    assert len(analyzer.frame(column[:0])) == 0


def test_dask(analyzer, tmp_path):
    pytest.importorskip("dask")
    from negframe.integrations.dask import label_parquet

    pq.write_to_dataset(pa.table({"text": TEXTS, "n": [0, 1, 2, 3]}), tmp_path / "in", ["n"])
    label_parquet(analyzer, tmp_path / "in", tmp_path / "out")
    assert pq.read_table(tmp_path / "out")["findings"][0][0].as_py() == FIRST


def test_spacy_entities_have_the_familiar_attributes(pack):
    spacy = pytest.importorskip("spacy")
    from negframe.integrations.spacy import FAMILIAR

    for name in filter(spacy.tokens.Span.has_extension, FAMILIAR):
        spacy.tokens.Span.remove_extension(name)
    spacy.tokens.Span.set_extension("is_historical", default="taken")
    nlp = spacy.blank("en")
    nlp.add_pipe("negframe", config={"lang": str(pack)})
    patterns = [{"label": "P", "pattern": term} for term in ("fever", "flu", "no response")]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    fever, flu, response = nlp("Mother denies fever. Possible flu, no response.").ents
    assert (fever._.is_negated, fever._.negex, fever._.is_family) == (True, True, True)
    assert (flu._.is_uncertain, flu._.is_negated, flu._.is_hypothetical) == (True, False, False)
    assert not response._.negex and response._.is_historical == "taken"
    flu._.is_negated = True
    assert flu._.is_negated and not nlp.make_doc("No flu")[1:]._.is_negated
    spacy.tokens.Span.remove_extension("is_historical")


@pytest.mark.parametrize(
    ("lang", "is_told"), [("en", True), ("en-clinical", False), ("fr", False), ("auto", False)]
)
def test_a_pack_for_opinions_points_to_the_one_for_notes(run, lang, is_told):
    given = ["run", "--lang", lang, "--terms", "terms.csv", "--text", "She denies any fever."]
    assert ("use --lang en-clinical" in CliRunner().invoke(app, given).stderr) == is_told

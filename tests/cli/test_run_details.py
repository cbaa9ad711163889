import csv
import io
import json
from pathlib import Path

import openpyxl
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

from negframe.cli.app import app
from negframe.errors import NegframeError

TEXTS = [
    "😀 The crème brûlée was awful, but the staff were friendly. Overpriced.",
    "",
    "If it were cheaper, I would buy it. The gizmo is terrible.",
    "Great soup. Terrible pizza. Rude staff.",
]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = "".join(f'Leeds,"{text}"\n' for text in TEXTS)
    Path("in.csv").write_text(f"location,text\n{rows}", encoding="utf-8")


def run(*arguments):
    result = CliRunner().invoke(app, ["run", "--lang", "en", *arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def records(*arguments):
    return [json.loads(line) for line in run(*arguments, "--format", "jsonl").splitlines()]


def rows(*arguments):
    return list(csv.DictReader(io.StringIO(run(*arguments, "--format", "csv"))))


def test_json_and_parquet_hold_what_the_api_gives(bundled):
    found = records("in.csv", "--aspects", "--contexts")
    for record, result in zip(found, map(bundled("en"), TEXTS), strict=True):
        for name in ("aspects", "contexts"):
            expected = [each._asdict() for each in getattr(result, name)]
            assert record[name] == json.loads(json.dumps(expected))
    assert found[0]["aspects"][-1]["target"] is None and found[2]["contexts"]
    run("in.csv", "--aspects", "--contexts", "-o", "out.parquet")
    assert pq.read_table("out.parquet").to_pylist() == found


def test_cells_list_aspects_and_contexts_and_give_each_topic_a_score(bundled):
    first, blank, third, last = rows("in.csv", "--aspects", "--contexts")
    assert first["aspects"].endswith("- crème brûlée; service+ staff; price-")
    assert third["aspects"] == "other- gizmo"
    assert third["contexts"].startswith("hypothetical: If")
    assert float(first["service_score"]) > 0 > float(first["price_score"])
    assert first["room_score"] == "" and set(blank.values()) == {"Leeds", "", "neutral", "0.0"}
    soup, pizza, _ = bundled("en")(TEXTS[-1]).aspects
    assert float(last["food_score"]) == pytest.approx((soup.score + pizza.score) / 2, abs=0.001)


def test_the_columns_do_not_depend_on_the_rows():
    assert list(rows("in.csv", "--aspects")[0])[1:] == list(rows("--text", "x", "--aspects")[0])
    run("in.csv", "--aspects", "--contexts", "-o", "full.parquet")
    run("--text", "x", "--aspects", "--contexts", "-o", "bare.parquet")
    assert pq.read_schema("full.parquet").types[1:] == pq.read_schema("bare.parquet").types


def test_the_table_lists_them_under_the_text():
    shown = run("in.csv", "--aspects", "--contexts", "--format", "table")
    assert "aspects: food+ soup; food- pizza; service- staff\n" in shown
    assert "contexts: hypothetical: If" in shown


def test_a_workbook_sums_up_the_topics():
    run("in.csv", "--aspects", "-o", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    header, *lines = book["summary"].values
    service = dict(zip(header, next(line for line in lines if line[0] == "service"), strict=True))
    assert (service["texts"], service["complaints"], service["praise"]) == (2, 1, 1)
    assert service["most complained about"] == "staff (1)"
    header, first, *_ = book["negframe"].values
    assert first[header.index("price_score")] < 0 and first[header.index("room_score")] is None
    run("--text", "x", "--aspects", "-o", "none.xlsx")
    assert len(list(openpyxl.load_workbook("none.xlsx")["summary"].values)) == 1


SURVEY = (
    "Guest survey\n\nid,Title,Body,Liked,Disliked\n1,Awful,The soup was bad.,the staff,Nothing\n"
)


def test_a_negation_in_the_title_stays_out_of_a_body_in_lower_case():
    Path("s.csv").write_text("title,body\nDo not buy,broken on arrival\n")
    (record,) = records("s.csv", "--text-column", "title+body")
    assert record["polarity"] == "negative"
    assert record["negations"][0]["scope"] == [[7, 10]]
    run("s.csv", "--text-column", "title+body", "-o", "page.html")
    assert "\nbroken on arrival" in Path("page.html").read_text(encoding="utf-8")


def test_several_columns_are_labelled_each_on_its_own():
    Path("s.csv").write_text(SURVEY)
    columns = (
        "--text-column",
        "title+BODY",
        "--praise-column",
        "4",
        "--complaint-column",
        "disliked",
    )
    (record,) = records("s.csv", *columns)
    polarities = [record[f"{name}_polarity"] for name in ("Title+Body", "Liked", "Disliked")]
    assert polarities == ["negative", "positive", "neutral"] and "polarity" not in record
    assert "Awful\nThe soup"[slice(*record["Title+Body_aspects"][-1]["target"])] == "soup"
    assert float(rows("s.csv", *columns)[0]["Liked_service_score"]) > 0
    assert "Liked: the staff\n" in run("s.csv", *columns, "--format", "table")
    run("s.csv", *columns, "-o", "out.xlsx")
    assert list(openpyxl.load_workbook("out.xlsx")["summary"].values)[-1][:2] == (
        "Liked",
        "service",
    )


def test_a_column_may_have_a_plus_in_its_name_and_json_may_nest_the_parts():
    Path("s.csv").write_text("a,b,a+b\nbad,bad,good\n")
    assert records("s.csv", "--text-column", "a+b")[0]["polarity"] == "positive"
    Path("s.json").write_text('{"n": 1, "data": [{"a": "", "b": "bad"}, {"a": "good"}]}')
    found = records("s.json", "--text-column", "a+b")
    assert [record["polarity"] for record in found] == ["negative", "positive"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--text-column", "title+bdy"], "unknown column 'bdy'.*Valid: Body, Disliked, Liked"),
        (["--text-column", "body", "--complaint-column", "x"], "unknown column 'x'.*Valid: Body"),
        (["--praise-column", "liked", "--complaint-column", "4"], "'Liked' is named twice"),
        (["--text-column", "2", "--text-column", "3", "--text", "x"], "--text has no place"),
    ],
)
def test_faulty_columns_are_refused(arguments, message):
    Path("s.csv").write_text(SURVEY)
    with pytest.raises(NegframeError, match=message):
        run("s.csv", *arguments)


@pytest.mark.parametrize(
    ("answer", "polarity", "aspects"),
    [
        ("the cleanliness", "negative", "cleanliness- cleanliness"),
        ("There was no lift", "negative", "facilities- lift"),
        ("Nothing", "neutral", ""),
        ("n/a", "neutral", ""),
        ("No complaints!", "neutral", ""),
        ("Nothing special.", "neutral", ""),
        ("😀 Nothing stands out, the staff were great", "positive", "service+ staff"),
        ("The soup was nothing special", "negative", "food- soup"),
        ("everything was fine", "neutral", ""),
        ("The hotel was great", "neutral", ""),
        ("Everything was awful", "negative", "overall-"),
        ("Nothing, the staff were great", "positive", "service+ staff"),
    ],
)
def test_a_complaint_column_knows_answers_from_none(answer, polarity, aspects):
    Path("s.csv").write_text(f'id,worst\n1,"{answer}"\n')
    (row,) = rows("s.csv", "--complaint-column", "worst")
    assert (row["polarity"], row["aspects"]) == (polarity, aspects)


def test_own_topics_imply_aspects_and_get_columns():
    Path("t.csv").write_text("gadgets,gizmo\n")
    assert float(rows("in.csv", "--topics", "t.csv")[2]["gadgets_score"]) < 0
    with pytest.raises(NegframeError, match=r"t\.csv"):
        run("in.csv", "--topics", "t.csv", "-o", "t.csv")


def said(*arguments):
    result = CliRunner().invoke(app, ["run", "--lang", "en", *arguments])
    return str(result.exception or result.stderr)


def test_a_workbook_counts_each_groups_complaints():
    Path("places.csv").write_text(
        "place,title,text\nLeeds,Awful soup,Bad rice. Kind staff.\nleeds ,,Great soup.\n"
        "York,,Rude staff.\nLeeds,,\n"
    )
    both = "--text-column", "title", "--text-column", "text"
    run("places.csv", *both, "--aspects", "--group-column", "PLACE", "-o", "out.xlsx")
    assert list(openpyxl.load_workbook("out.xlsx")["by group"].values) == [
        ("place", "topic", "name", "records", "complaints", "praise", "share that complain"),
        ("Leeds", "food", "Food", 3, 1, 1, 0.333),
        ("Leeds", "service", "Service", 3, 0, 1, 0),
        ("York", "service", "Service", 1, 1, 0, 1),
    ]
    assert "with --aspects" in said("in.csv", "--group-column", "location", "-o", "out.xlsx")
    assert "unknown column" in said("in.csv", "--aspects", "--group-column", "x", "-o", "out.xlsx")


def test_a_column_that_a_result_displaces_is_named():
    Path("app.csv").write_text("text,score\nGreat soup.,5\n")
    assert "'score' is now 'score_input'" in said("app.csv")
    assert "is now" not in said("in.csv") + said("app.csv", "--format", "table")


def test_its_own_output_can_be_labelled_again():
    Path("own.csv").write_text("review\n" + "".join(f'"{text}"\n' for text in TEXTS * 9), "utf-8")
    run("own.csv", "--aspects", "--evidence", "-o", "out.csv")
    assert {row["polarity"] == row["polarity_input"] for row in rows("out.csv")} == {True}


def test_a_column_with_no_opinions_is_doubted():
    Path("many.csv").write_text("location,text\n" + "Leeds,Great soup.\n" * 30)
    assert "Every text is neutral" in said("many.csv", "--text-column", "location")
    assert "Every text is neutral" not in said("many.csv")


def test_a_sentence_in_place_of_a_file_points_to_the_option():
    assert "use --text" in said("The soup was cold. Never again")
    assert "use --text" not in said("my reviews.csv")


def test_a_frame_takes_a_column_of_complaints(bundled):
    frame = bundled("en").frame(["the breakfast", "Nothing"], lean=-1, aspects=True)
    assert frame["polarity"].tolist() == ["negative", "neutral"]
    assert frame["aspects"][0] == "food- breakfast"

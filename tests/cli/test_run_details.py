import csv
import io
import json
from pathlib import Path

import openpyxl
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

from negframe.cli.app import app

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

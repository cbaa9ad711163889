"""Totals, notes, copies of the header and second tables, in CSV and in Excel."""

import csv

import openpyxl
import pytest

from negframe.errors import NegframeError
from negframe.tables import ReadOptions, read_batches, source

OPTIONS = ReadOptions(
    text_names=["review", "response"], label_names=["stars"], other_names=["id", "date"]
)
HEADER = ["id", "review", "stars"]
TEXTS = ["The soup came cold", "We slept well here", "Nobody picked up", "Lovely", "Total"]
ROWS = [[number, text, 4] for number, text in enumerate(TEXTS)]
TITLE = [["Reviews of May"], []]


@pytest.fixture(params=["csv", "csv in small blocks", "xlsx"])
def read(request, tmp_path, monkeypatch):
    def read(*rows):
        path, width = tmp_path / f"in.{request.param.split()[0]}", max(map(len, rows))
        if request.param == "xlsx":
            book = openpyxl.Workbook()
            for row in rows:
                book.active.append(row)
            book.save(path)
        else:
            with path.open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([*row, *[""] * (width - len(row))] for row in rows)
        return [text for batch in read_batches([path], OPTIONS) for text in batch.texts]

    if "blocks" in request.param and "second" not in request.node.name:
        blocks = source.Source.utf8_blocks
        lines = lambda self: iter(b"".join(blocks(self)).splitlines(True))  # noqa: E731
        monkeypatch.setattr(source.Source, "utf8_blocks", lines)
    return read


@pytest.mark.parametrize(
    "between",
    [
        [HEADER],
        [[], ["ID", "Review", " Stars"]],
        [["Total", "", 20], [], *TITLE, HEADER],
        [["Reviews of June"], [], HEADER],
    ],
)
def test_joined_exports_give_only_their_records(read, caplog, between):
    assert read(*TITLE, HEADER, *ROWS, *between, *ROWS) == TEXTS * 2
    assert "skipping a copy of the header" in caplog.text


def test_every_row_of_a_repeated_header_is_skipped(read):
    header = [["Start Date", "Any comments?"], ["", "Response"]]
    rows = [["2024-05-01", text] for text in TEXTS]
    assert read(*header, *rows, *header, *rows) == TEXTS * 2


def test_a_lone_column_loses_the_copies_of_its_name(read):
    rows = [["review"], *([text] for text in TEXTS)]
    assert read(*rows, *rows, ["Review"]) == [*TEXTS, *TEXTS, "Review"]


@pytest.mark.parametrize(
    "footer",
    [
        [["Total", "", 20]],
        [["Total", 5, 20], ["Average", "", 4.0]],
        [[], ["Exported on 3 May 2024"], ["Filters: none"]],
    ],
)
def test_totals_and_notes_below_the_table_are_skipped(read, caplog, footer):
    assert read(HEADER, *ROWS, *footer) == TEXTS
    assert "skipping totals or a note" in caplog.text


@pytest.mark.parametrize(
    ("row", "text"), [(["", "Total", 20], "Total"), (["lost", "Bad", 1], "Bad")]
)
def test_an_odd_last_row_with_a_text_is_kept_and_pointed_out(read, caplog, row, text):
    assert read(HEADER, *ROWS, row) == [*TEXTS, text]
    assert "remove this last row if it holds totals" in caplog.text


def test_odd_records_within_the_table_stay(read, caplog):
    odd = [["lost", "", 3], [], ["", "Good", "none given"], [], [7, "review", 2]]
    assert read(HEADER, *ROWS, *odd, *ROWS) == [*TEXTS, "", "Good", "review", *TEXTS]
    assert "skipping" not in caplog.text and "last row" not in caplog.text


@pytest.mark.parametrize(
    "second",
    [
        [["id", "stars", "review"], [9, 4, "Quite nice on the whole"]],
        [[*HEADER, "shop"], [9, "Quite nice on the whole", 4, "North"]],
        [["date", "Review", "stars"], ["2024-05-01", "Quite nice on the whole", 4]],
        [[], [], ["Shop", "Visits"], ["North", 310], ["South", 95]],
        [[], ["Summary"], ["Shop", "Number of visits", "Mean"], ["North", 310, 4.5]],
        [[], ["Nr", "Was sagen Sie dazu?", "Note"], [1, "Das Essen war kalt", 2]],
    ],
)
def test_a_second_table_is_refused_by_name(read, second):
    with pytest.raises(NegframeError, match="a second table"):
        read(HEADER, *ROWS, *second)


def test_a_second_table_of_another_width_is_named_as_a_cause(tmp_path):
    (path := tmp_path / "in.csv").write_text("id,text\n1,Good\n2,Bad\n\nShop,Visits,Mean\nA,3,4\n")
    with pytest.raises(NegframeError, match=r"line 5: .* a second table starts here"):
        list(read_batches([path], OPTIONS))


def test_a_sum_among_ratings_is_pointed_out(read, caplog):
    read(HEADER[1:], *(row[1:] for row in ROWS), ["Overall", 20])
    assert "remove this last row if it holds totals" in caplog.text


def test_familiar_words_as_values_make_no_header(read):
    rows = [["web", text, "praise"] for text in TEXTS]
    odd = ["date", "Quite nice", "review"]
    assert read(["source", "text", "kind"], *rows, odd, *rows) == [*TEXTS, "Quite nice", *TEXTS]

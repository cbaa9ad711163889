import datetime
import io
import json

import openpyxl
import pytest
import xlsxwriter

from negframe.errors import NegframeError
from negframe.tables import WRITERS, Batch, ReadOptions, read_batches, read_texts

TEXTS = ["La sopa llegó fría", "No volveré a pedir aquí"]
TABLE = [["id", "text"], [1, TEXTS[0]], [2, TEXTS[1]]]
SURVEY = [["n", "Impresiones"], [1, "Nadie contesta al teléfono"]]
LINK = "https://example.com/a?b=1&c=2#d"


@pytest.fixture
def book(tmp_path):
    """Saved by XlsxWriter, which has a table of shared strings as Excel does."""

    def book(edit=None, **sheets):
        with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as saved:
            for title, rows in sheets.items():
                sheet = saved.add_worksheet(title)
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, row)
            if edit:
                edit(sheet)
        return path

    return book


def records(path, **options):
    return [r for batch in read_batches([path], ReadOptions(**options)) for r in batch.records()]


def written(batches):
    WRITERS["xlsx"](batches, file := io.BytesIO())
    return file


@pytest.mark.parametrize("other", [TABLE, SURVEY])
def test_two_sheets_of_texts_are_listed(book, other):
    path = book(Enero=other, Cifras=[["a", "b"], [1, 2]], Febrero=TABLE)
    with pytest.raises(NegframeError, match=r"--sheet among: 'Enero', 'Febrero'\."):
        records(path)
    assert read_texts(path, ReadOptions(sheet="febrero")) == TEXTS


@pytest.mark.parametrize(
    "other",
    [
        [["label", "total"], ["malo", 2]],
        [["Cada fila es una respuesta de un cliente."], ["No cambie el orden de las filas."]],
        [["id", "text"]],
    ],
)
def test_summaries_notes_and_empty_tables_are_passed_over(book, caplog, other):
    assert read_texts(book(Otra=other, Datos=TABLE), ReadOptions()) == TEXTS
    assert "reading sheet 'Datos'" in caplog.text


def test_the_text_column_chooses_the_sheet(book):
    assert records(book(a=TABLE, b=SURVEY), text_column="impresiones")[0]["n"] == 1


def test_escapes_are_undone_once(book, tmp_path):
    texts = ["a_x000D_b", "a\rb", "_x005F_", "x005F_", "_x0041_", "\x01\uffff", "<r>\r_x000D_</r>"]
    shared = book(data=[["text"], *([text] for text in texts)])
    assert read_texts(shared, ReadOptions()) == texts
    inline = tmp_path / "out.xlsx"
    inline.write_bytes(written(read_batches([shared], ReadOptions())).getvalue())
    assert read_texts(inline, ReadOptions()) == texts


def test_the_cell_limit_counts_utf_16_units():
    def cell(text):
        return written([Batch("data", [1], {"text": [text]})])

    fits = "😀" * 16_383 + "a"
    assert openpyxl.load_workbook(cell(fits)).active["A2"].value == fits
    with pytest.raises(NegframeError, match="line 1: 'text' is longer than the 32,767"):
        cell(fits + "a")


def test_a_duration_stays_a_duration():
    spans = [datetime.timedelta(hours=hours) for hours in (30, 24 * 70, -1)]
    file = written([Batch("data", [1, 2, 3], {"text": ["a"] * 3, "wait": spans})])
    found = [cell.value for cell in openpyxl.load_workbook(file).active["B"][1:]]
    assert found == [*spans[:2], str(spans[2])]


def test_numbers_that_excel_would_change_become_text(tmp_path):
    numbers = ["1.10", "1e400", "1e-400", "0.12345678901234567890"]
    (path := tmp_path / "in.jsonl").write_text(
        "\n".join(f'{{"text":"a","n":{n}}}' for n in numbers)
    )
    sheet = openpyxl.load_workbook(written(read_batches([path], ReadOptions()))).active
    assert [cell.value for cell in sheet["B"][1:]] == [1.1, *numbers[1:]]


@pytest.mark.parametrize("saved", ["", 0], ids=["nothing", "a placeholder"])
@pytest.mark.parametrize(
    ("rows", "cell", "options"),
    [
        (TABLE, "B3", {}),
        (TABLE, "B4", {}),
        (TABLE, "A2", {"group_column": "id"}),
        (TABLE, "A2", {"label_column": "1"}),
        (SURVEY, "C2", {}),
        ([], "A1", {}),
    ],
)
def test_a_needed_formula_with_no_saved_value_is_refused(book, saved, rows, cell, options):
    path = book(lambda sheet: sheet.write_formula(cell, '="a"&"b"', None, saved), data=rows)
    with pytest.raises(NegframeError, match=f"cell {cell}: .* no saved value. Open .* save it"):
        records(path, **options)


def test_saved_formulas_give_their_values_and_unused_ones_a_notice(book, caplog):
    def edit(sheet):
        sheet.write_formula("B2", '="Muy "&"mal"', None, "Muy mal")
        sheet.write_formula("A3", "=A2+1", None, "")

    assert read_texts(book(edit, data=TABLE), ReadOptions()) == ["Muy mal", TEXTS[1]]
    assert "formulas in 'id' have no saved value" in caplog.text


def test_a_merged_cell_has_its_value_in_each_row(book):
    def edit(sheet):
        sheet.merge_range("A1:C1", "Encuesta de enero")
        sheet.merge_range("C3:C5", "Norte")
        sheet.merge_range("A5:A6", 3)

    rows = [[], ["id", "text", "shop"], *TABLE[1:], [None, "Mal"], [None, "Peor"]]
    found = [(record["id"], record["shop"]) for record in records(book(edit, data=rows))]
    assert found == [(1, "Norte"), (2, "Norte"), (3, "Norte"), (3, None)]


def test_links_are_kept_in_a_workbook(book, caplog):
    def edit(sheet):
        sheet.write_url("A2", LINK)
        sheet.write_number("A2", 1)
        sheet.write_url("B2", "mailto:ana@example.com", string=TEXTS[0])
        sheet.write_formula("A3", f'=HYPERLINK("{LINK}","ver")', None, "ver")
        sheet.write_url("B3", "external:run.exe", string=TEXTS[1])

    path = book(edit, data=[["score", "text"]])
    batches = list(read_batches([path], ReadOptions()))
    batches[0].results = {"score": [0.5, 0.5]}
    sheet = openpyxl.load_workbook(written(batches)).active
    assert [cell.value for cell in sheet[2]] == [1, TEXTS[0], 0.5]
    links = {c.coordinate: c.hyperlink for row in sheet for c in row if c.hyperlink}
    assert set(links) == {"A2", "B2", "A3"}
    assert links["B2"].target == "mailto:ana@example.com"
    assert {f"{links[at].target}#{links[at].location}" for at in ("A2", "A3")} == {LINK}
    assert "1 link(s) are written as their text alone" in caplog.text
    WRITERS["json"](read_batches([path], ReadOptions()), file := io.BytesIO())
    assert json.loads(file.getvalue())[1] == {"score": "ver", "text": TEXTS[1]}


def test_a_copy_of_the_header_on_each_page_is_no_record(book):
    assert read_texts(book(data=TABLE + TABLE), ReadOptions()) == TEXTS * 2


def test_gaps_runs_codes_and_far_dates_are_read(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as saved:
        sheet = saved.add_worksheet()
        sheet.write_row("B2", ["text", "gap", "code", "day"])
        sheet.write_rich_string("B4", "Muy ", saved.add_format({"bold": True}), "mal", " todo")
        sheet.write_number("D4", 7, saved.add_format({"num_format": "000"}))
        sheet.write_number("E4", 5e9, saved.add_format({"num_format": "yyyy-mm-dd"}))
    (batch,) = read_batches([path], ReadOptions())
    assert batch.places == [4]
    assert [*batch.records()] == [{"text": "Muy mal todo", "gap": None, "code": "007", "day": 5e9}]


def test_openpyxl_reads_what_is_written():
    moment = datetime.datetime(2024, 5, 1, 10, 3)
    values = [" <a> & b ", 7, -0.1, True, None, moment, moment.time(), 1e-20, "=1", ""]
    fields = {"text": ["a"] * len(values), "mixed": values}
    file = written([Batch("data", range(len(values)), fields, links={(1, "mixed"): LINK})] * 2)
    sheet = openpyxl.load_workbook(file).active
    assert [cell.value for cell in sheet["B"]] == ["mixed", *[*values[:-1], None] * 2]
    assert (sheet["A1"].font.b, sheet["A2"].font.b, sheet["B3"].font.u) == (True, False, "single")
    assert sheet["B13"].hyperlink
    assert sheet.auto_filter.ref == "A1:B21"
    assert openpyxl.load_workbook(file, read_only=True).active.calculate_dimension() == "A1:B21"


def test_escapes_that_overlap_come_back(tmp_path):
    texts = ["_x0041\r", "_x005F_x0041_", "_x0041_x0042_"]
    (path := tmp_path / "out.xlsx").write_bytes(
        written([Batch("data", [1, 2, 3], {"text": texts})]).getvalue()
    )
    assert read_texts(path, ReadOptions()) == texts


def test_further_sheets_follow_even_if_empty():
    further = [Batch("topics", [1], {"n": [2], "day": [datetime.date(2024, 5, 1)]})]
    further.append(Batch("none", [], {"n": []}))
    WRITERS["xlsx"]([Batch("data", [1], {"text": ["a"]})], file := io.BytesIO(), further=further)
    assert {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(file)} == {
        "negframe": [("text",), ("a",)],
        "topics": [("n", "day"), (2, datetime.datetime(2024, 5, 1))],
        "none": [("n",)],
    }

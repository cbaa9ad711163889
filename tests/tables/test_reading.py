import csv
import gzip
import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from negframe.errors import NegframeError
from negframe.tables import ReadOptions, excel, read_batches, read_labelled, read_texts

OPTIONS = ReadOptions(
    legacy_encodings=["cp1252"], text_names=["comentario"], label_words=["positivo", "negativo"]
)
TEXTS = [
    "No me gustó, la verdad; qué pena",
    'Dijo "genial"\ny se marchó',
    "",
    "¡Qué año tan bueno!",
]
RECORDS = [{"id": f"00{number}", "Comentario": text} for number, text in enumerate(TEXTS)]
ROWS = [["id", "Comentario"], *(list(record.values()) for record in RECORDS)]


def table(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def parquet(records=RECORDS):
    pq.write_table(pa.Table.from_pylist(records), saved := io.BytesIO())
    return saved.getvalue()


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def records(path, **options):
    batches = read_batches([path], replace(OPTIONS, **options))
    return [record for batch in batches for record in batch.records()]


JSON_LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)
SAME_RECORDS = {
    "clean.csv": table(),
    "CAPITALS.CSV": table(),
    "semicolons.csv": table(delimiter=";"),
    "bars.csv": table(delimiter="|"),
    "quoted.csv": table(quoting=csv.QUOTE_ALL),
    "mac.csv": table(lineterminator="\r\n").replace("\r\n", "\r"),
    "bom.csv": table().encode("utf-8-sig"),
    "windows.csv": table(delimiter=";").encode("cp1252"),
    "title.csv": "Encuesta de enero\n\n" + table(),
    "title-with-a-known-name.csv": "Comentario\n" + table(),
    "padded-title.csv": table([["Encuesta", ""], ["", ""], *ROWS]),
    "export-details.csv": "Exportado,ayer\n\n" + table(),
    "comments.csv": "# Exportado: ayer, a mano\n" + table(),
    "separator-line.csv": "sep=;\n" + table(delimiter=";"),
    "blank-rows.csv": table([*ROWS[:2], [], ["  "], *ROWS[2:], ["", ""]]),
    "trailing-delimiter.csv": table([[*row, ""] for row in ROWS]),
    "spaced.csv": table(quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "tabs.tsv": table(delimiter="\t"),
    "excel-unicode.txt": table(delimiter="\t").encode("utf-16"),
    "packed.csv.gz": gzip.compress(table().encode()),
    "lines.jsonl": JSON_LINES,
    "lines.json": JSON_LINES.encode("utf-8-sig"),
    "lines-without-extension": JSON_LINES,
    "array.json": json.dumps(RECORDS, indent=2),
    "wrapped.json": json.dumps({"count": 4, "reviews": RECORDS}),
    "book.xlsx": workbook(notes=[["Léeme"]], data=[["Encuesta"], [], *ROWS]),
    "offset.xlsx": workbook(data=[[], *([None, *row] for row in ROWS)]),
    "columns.parquet": parquet(),
}


@pytest.mark.parametrize("name", SAME_RECORDS)
def test_a_file_as_people_save_it_gives_the_clean_records(save, name):
    found = records(save(name, SAME_RECORDS[name]))
    assert [{key: value or "" for key, value in record.items()} for record in found] == RECORDS


@pytest.mark.parametrize("name", ["clean.csv", "excel-unicode.txt", "lines.jsonl", "array.json"])
def test_records_that_straddle_blocks(save, name):
    many = [{"id": str(n), "text": f'año 😀 "{n}",\r\n' * (n % 7)} for n in range(20_000)]
    rows = [["id", "text"], *(record.values() for record in many)]
    content = {
        "clean.csv": lambda: table(rows),
        "excel-unicode.txt": lambda: table(rows, delimiter="\t").encode("utf-16"),
        "lines.jsonl": lambda: "\n".join(map(json.dumps, many)),
        "array.json": lambda: json.dumps(many, ensure_ascii=False),
    }[name]()
    path = save(name, content)
    assert records(path) == many
    assert len(list(read_batches([path], OPTIONS))) > 2


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("cp1250", "Neću preporučiti, užasno loš film"), ("cp1251", "Нећу препоручити, лош филм")],
)
def test_a_code_page_is_found_far_into_the_file_and_named(save, caplog, encoding, text):
    path = save("late.txt", ("dobar film\n" * 40_000 + text).encode(encoding))
    assert read_texts(path, ReadOptions(legacy_encodings=["cp1250", "cp1251"]))[-1] == text
    assert f"reading it as {encoding}" in caplog.text


def test_every_line_of_a_text_file_is_a_record(save):
    lines = ["Comentario, sí", "", '"Bien", dijo\u2028ella\x0c', "  ", "fin, sin\tsalto"]
    assert read_texts(save("lines.txt", "\r\n".join(lines)), OPTIONS) == lines


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("comentario\nMala, muy mala\nBuena, sí\n", ["Mala, muy mala", "Buena, sí"]),
        ('comentario\n"Mala, muy mala"\nBuena\n', ["Mala, muy mala", "Buena"]),
        ("No me gustó, la verdad\nBuena, sí\n", ["No me gustó, la verdad", "Buena, sí"]),
        ("1,No me gustó nada\n2,Es muy buena\n", ["No me gustó nada", "Es muy buena"]),
        ("Es muy mala;negativo\nEs muy buena;positivo\n", ["Es muy mala", "Es muy buena"]),
        (",msg\n0,No me gustó nada\n1,Es buena\n", ["No me gustó nada", "Es buena"]),
        ("n,tipo,msg\n1,comentario,No me gustó nada\n", ["No me gustó nada"]),
        ("Fecha,¿Qué opina del servicio?\n2024-01-02,No es bueno\n", ["No es bueno"]),
        ("comentario,cuerpo\n5,No me gustó nada\n", ["No me gustó nada"]),
        ("Nombre,msg\nAna Ruiz,No me gustó nada\n", ["No me gustó nada"]),
        ("Informe, enero\n\nn,día,msg\n1,lunes,No me gustó\n", ["No me gustó"]),
    ],
)
def test_header_and_text_column_are_found(save, content, texts):
    assert read_texts(save("data.csv", content), OPTIONS) == texts


def test_options_settle_what_cannot_be_guessed(save):
    path = save("data.csv", "uno~dos\ntres~cuatro\n".encode("utf-16-le"))
    options = ReadOptions(text_column="2", no_header=True, delimiter="~", encoding="utf-16-le")
    assert read_texts(path, options) == ["dos", "cuatro"]
    book = save("book.xlsx", workbook(a=[["text"], ["uno"]], Enero=[["text"], ["dos"]]))
    assert read_texts(book, ReadOptions(sheet="enero")) == ["dos"]


def test_columns_with_one_name_are_all_kept(save):
    path = save("data.csv", "x,x,,text\n1,2,3,bien\n")
    assert records(path) == [{"x": "1", "x_2": "2", "column3": "3", "text": "bien"}]


def test_bare_quotes_in_a_tab_separated_file_merge_no_records(save, caplog):
    texts = ['"Abre y no cierra', "sigue igual", 'cierra aquí"']
    path = save("data.tsv", "id\ttext\n" + "".join(f"{n}\t{t}\n" for n, t in enumerate(texts)))
    assert read_texts(path, OPTIONS) == texts
    assert "line 2: a bare quote" in caplog.text


def test_quotes_that_seem_to_merge_records_are_pointed_out(save, caplog):
    records(save("data.csv", 'id,text\n1,"Abre\n2,sigue\n3,cierra"\n'))
    assert "line 2: a quoted cell runs on to line 4" in caplog.text


def test_records_without_a_text_are_kept_and_counted(save, caplog):
    path = save("data.csv", "id,text\n1,bien\n2,\n3,\n")
    assert read_texts(path, OPTIONS) == ["bien", "", ""]
    assert "line 3 and 1 more: 'text' is empty" in caplog.text


def test_senticomments_as_published():
    path = Path(__file__).parents[3] / "shared/corpora/native/SentiComments.SR.orig.txt"
    if not path.exists():
        pytest.skip("../shared/corpora is absent")
    lines = path.read_bytes().decode("utf-8-sig").rstrip("\r\n").split("\n")
    assert read_texts(path, OPTIONS) == [line.rstrip("\r").split("\t")[2] for line in lines]


def test_excel_values_keep_what_the_sheet_shows(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["code", "text"])
    book.active.append([7, "uno_x000D_\ndos", "nota al margen"])
    book.active["A2"].number_format = "000"
    book.save(path := tmp_path / "book.xlsx")
    assert records(path) == [{"code": "007", "text": "uno\r\ndos", "column3": "nota al margen"}]


def test_a_folder_of_texts_has_its_subfolders_as_labels(save, tmp_path, caplog):
    save("neg/10.txt", "Qué pésima\nactuación".encode("cp1252"))
    save("neg/2.txt", "")
    save("pos/1.txt", "Buena")
    save("pos/.hidden.txt", "x")
    save("cover.png", "x")
    data = read_labelled(tmp_path, OPTIONS)
    assert data.texts == ["", "Qué pésima\nactuación", "Buena"]
    assert data.labels == ["neg", "neg", "pos"]
    assert "skipping 1 file" in caplog.text


def test_a_partitioned_parquet_folder(save, tmp_path):
    save("city=San%20Juan/part.10.parquet", parquet(RECORDS[2:]))
    save("city=San%20Juan/part.2.parquet", parquet(RECORDS[:2]))
    save("_SUCCESS", "")
    assert records(tmp_path) == [record | {"city": "San Juan"} for record in RECORDS]


BAD_FILES = [
    ("empty.csv", "", "is empty"),
    ("blank.csv", "\n,,\n", "is empty"),
    ("empty.json", "[]", "is empty"),
    ("header.csv", "id,text\n", "a header but no records"),
    ("long.csv", 'id,text\n1,"a\nb"\n2,mala, mala\n', "line 4: expected 2 fields and found 3"),
    ("short.csv", "id,text\n1,bien\n2\n", "line 3: expected 2 fields and found 1"),
    ("cut.csv", 'id,text\n1,bien\n2,"no me', "line 3: a quoted cell is cut short"),
    ("stray.csv", 'id,text\n1,"Bien" dijo\n', "line 2: .* stray quote"),
    ("mixed.csv", ("text\n" + "aún\n" * 999).encode() + b"a\xf1o\n", "line 1001: not valid utf-8"),
    ("two.csv", "a,b\nno me gustó nada,es muy buena\n", "--text-column among: 'a', 'b'"),
    ("shops.csv", "n,shop\n1,Sur\n2,Sur\n", "no column looks like the text"),
    ("late.csv", 'id,text\n1,"a\r\nb"\n' + "2,c\n" * 99_000 + '3,"d', "line 99004: a quoted"),
    ("numbers.csv", "a,b\n1,2\n", "no column looks like the text"),
    ("cut.jsonl", '{"text": "a"}\n\n{"text": "b', "line 3: not valid JSON"),
    ("broken.jsonl", '{"text": "a"}\n{"text" "b"}\n{"text": "c"}\n', "line 2: not valid JSON"),
    ("cut.json", '[{"text": "a"},\n{"text": "b"}', "line 2: .*cut short"),
    ("number.jsonl", '{"text": "a"}\n5\n', "line 2: expected an object"),
    ("nested.jsonl", '{"text": "a"}\n{"text": ["b"]}\n', "line 2: 'text' is not a text"),
    ("deep.json", "[" * 100_000, "nested too deep"),
    ("binary.csv", bytes(range(128)) * 9, "is binary"),
    ("book.csv", workbook(data=ROWS), "name it .xlsx"),
    ("columns.txt", parquet(), "name it .parquet"),
    ("lines.csv", JSON_LINES, "name it .json"),
    ("packed.csv", gzip.compress(b"text\nbien"), r"add \.gz"),
    ("old.xls", b"\xd0\xcf\x11\xe0" + bytes(50), "save it as .xlsx"),
    ("table.xlsx", table(), "not an Excel workbook"),
    ("cut.xlsx", workbook(data=ROWS)[:-99], "is damaged"),
    ("cut.parquet", parquet()[:-9], "cut short"),
    ("cut.csv.gz", gzip.compress(table().encode())[:-12], "ended before"),
    ("plain.csv.gz", table(), "Not a gzipped file"),
    ("huge.txt", "bien\n" + "a" * 10_000_001, "line 2: .* the limit is 10,000,000"),
]


@pytest.mark.parametrize(("name", "content", "message"), BAD_FILES, ids=[b[0] for b in BAD_FILES])
def test_a_bad_file_is_refused_by_name(save, name, content, message):
    with pytest.raises(NegframeError, match=f"{name}.*{message}"):
        records(save(name, content))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text_column": "coment"}, "Valid: Comentario, id"),
        ({"encoding": "klingon"}, "unknown encoding"),
        ({"encoding": "hex"}, "unknown encoding"),
        ({"delimiter": ";;"}, "one character"),
    ],
)
def test_a_bad_option_is_refused(save, options, message):
    with pytest.raises(NegframeError, match=message):
        records(save("data.csv", table()), **options)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(excel, "MAX_UNPACKED", 1000)
    with zipfile.ZipFile(path := tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1001)
    with pytest.raises(NegframeError, match="unpacks to over 1,000 bytes"):
        records(path)

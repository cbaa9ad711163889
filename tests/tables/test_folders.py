import io

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from negframe.errors import NegframeError
from negframe.tables import ReadOptions, read_batches, read_texts

TEXTS = ["La sopa llegó fría", "No volveré a pedir aquí"]
CSV = "id,text\n" + "".join(f"{number},{text}\n" for number, text in enumerate(TEXTS))
DOCUMENTS = {"neg/1.txt": TEXTS[0], "neg/_2.txt": TEXTS[1]}
NOTE = "Datos exportados el martes por la tarde"


def parquet(texts=TEXTS):
    pq.write_table(pa.table({"text": pa.array(texts, pa.string())}), saved := io.BytesIO())
    return saved.getvalue()


@pytest.fixture
def folder(tmp_path):
    def folder(files):
        for name, content in files.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path

    return folder


@pytest.mark.parametrize(
    ("data", "extra"),
    [
        ({"a.csv": CSV}, {"README.txt": NOTE}),
        ({"a.csv": CSV}, {"License.txt": NOTE, "read_me first.txt": NOTE}),
        ({"a.csv": CSV}, {"_temporary/0/a.csv": CSV, "~$a.xlsx": "lock"}),
        (DOCUMENTS, {"readme.txt": NOTE}),
        (DOCUMENTS, {"sizes.csv": "id,bytes\n1,20\n2,24\n"}),
        ({"a.parquet": parquet()}, {"info.json": '{"rows": 2}'}),
        ({"a.parquet": parquet()}, {"_temporary/a.parquet": parquet(), "_b.parquet": parquet()}),
    ],
)
def test_files_that_are_not_the_data_are_skipped_and_counted(folder, caplog, data, extra):
    assert read_texts(folder(data | extra | {".old/a.csv": CSV}), ReadOptions()) == TEXTS
    assert f"skipping {len(extra)} file" in caplog.text


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": CSV, "notas.txt": NOTE},
        {"a.csv": "id,dicho\n1,mal\n2,fatal\n", "notas.txt": NOTE},
        {"a.csv": CSV, "b.parquet": parquet()},
        {"a.csv": CSV, "neg/1.txt": NOTE},
    ],
)
def test_two_kinds_of_file_with_texts_are_both_named(folder, files):
    with pytest.raises(NegframeError, match="the texts could be in") as refusal:
        read_texts(folder(files), ReadOptions())
    assert all(name.split("/")[-1] in str(refusal.value) for name in files)


def test_a_text_whose_name_only_starts_like_a_licence_is_read(folder):
    files = {"1.txt": TEXTS[0], "license renewal.txt": TEXTS[1]}
    assert read_texts(folder(files), ReadOptions()) == TEXTS


def test_partitions_may_be_null_or_empty_or_start_with_an_underscore(folder):
    path = folder(
        {
            "_shop=A/0.parquet": parquet([]),
            "_shop=B/0.parquet": parquet(TEXTS[:1]),
            "_shop=__HIVE_DEFAULT_PARTITION__/0.parquet": parquet(TEXTS[1:]),
        }
    )
    found = [record for batch in read_batches([path], ReadOptions()) for record in batch.records()]
    assert found == [{"text": TEXTS[0], "_shop": "B"}, {"text": TEXTS[1], "_shop": None}]

import csv
import datetime
import io
import json
from decimal import Decimal

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from negframe.errors import NegframeError
from negframe.tables import WRITERS, Batch, ReadOptions, open_output, read_batches

AWKWARD = [
    "007",
    "=1+1",
    "@ana",
    "-3,5",
    'ñ, "x"\r\ny',
    "\x1b[2J",
    "<r>a&b</r>",
    "http://a.b",
    " 1 ",
]


def batch(**fields):
    return Batch("data", range(1, len(fields["text"]) + 1), fields)


def write_batches(batches, path, name):
    with open_output(path, name) as file:
        WRITERS[name](batches, file)


def read(*paths):
    return read_batches(paths, ReadOptions())


def records(path):
    return [record for batch in read(path) for record in batch.records()]


@pytest.mark.parametrize("name", ["jsonl", "json", "xlsx", "parquet"])
def test_text_comes_back_exactly(tmp_path, name):
    write_batches([batch(text=AWKWARD)] * 2, path := tmp_path / f"out.{name}", name)
    assert records(path) == [{"text": text} for text in AWKWARD * 2]


def test_csv_opens_in_excel_and_runs_no_formula(tmp_path):
    cells = ["=1+1", "@ana", "+A1", "-2+3", "\t=1", "-3,5", "+1", "-", "007", "año", "a;=1"]
    write_batches([batch(text=cells, **{"=name": cells})], path := tmp_path / "out.csv", "csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbftext,'=name\r\n")
    assert path.read_bytes().endswith(b',"a;=1"\r\n')
    expected = ["'" + cell for cell in cells[:5]] + cells[5:]
    assert [record["text"] for record in records(path)] == expected


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.text('añ ,;"\r\n\t😀'), min_size=1), st.sampled_from(["csv", "tsv"]))
def test_the_standard_reader_gets_back_what_was_written(cells, name):
    cells = ["x" + cell for cell in cells]
    WRITERS[name]([batch(text=cells, other=cells[::-1])], file := io.BytesIO())
    lines = io.StringIO(file.getvalue().decode(), newline="")
    rows = list(csv.reader(lines, delimiter="," if name == "csv" else "\t", strict=True))
    assert rows[1:] == [list(pair) for pair in zip(cells, cells[::-1], strict=True)]


def test_excel_keeps_types_and_stores_formulas_as_text(tmp_path):
    day = datetime.date(2024, 1, 2)
    written = batch(text=["=1+1"], n=[5], key=[10**17 + 1], day=[day], yes=[True], gap=[None])
    write_batches([written], path := tmp_path / "out.xlsx", "xlsx")
    assert openpyxl.load_workbook(path).active["A2"].data_type == "s"
    assert records(path) == [
        {"text": "=1+1", "n": 5, "key": str(10**17 + 1), "day": day, "yes": True, "gap": None}
    ]


def test_excel_refuses_a_text_that_it_would_cut(tmp_path):
    with pytest.raises(NegframeError, match=r"data, line 2: 'text' is longer than the 32,767"):
        write_batches([batch(text=["a", "a" * 32_768])], tmp_path / "out.xlsx", "xlsx")


@pytest.mark.parametrize("name", WRITERS)
def test_parquet_types_reach_every_format(tmp_path, name):
    table = pa.table(
        {
            "text": pa.array(["bien", None]).dictionary_encode(),
            "n": pa.array([None, 2], pa.int8()),
            "price": [Decimal("1.10"), None],
            "at": pa.array([1, 2], pa.timestamp("ns", "UTC")),
            "tags": [[{"a": 1}], []],
        }
    )
    pq.write_table(table, source := tmp_path / "in.parquet")
    write_batches(read(source), path := tmp_path / f"out.{name}", name)
    assert [str(record["n"] or "") for record in records(path)] == ["", "2"]
    if name == "parquet":
        assert pq.read_table(path).equals(pq.read_table(source))


def test_json_records_keep_their_own_keys_and_values(tmp_path):
    objects = [{"text": "a\ud83d", "id": 2**70}, {"user": {"tags": [1]}, "text": None}]
    (source := tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, objects)))
    write_batches(read(source), path := tmp_path / "out.jsonl", "jsonl")
    assert [list(record.items()) for record in records(path)] == [list(o.items()) for o in objects]


def test_inputs_with_different_columns_lose_none(tmp_path):
    (first := tmp_path / "a.jsonl").write_text('{"text": "a", "n": 1, "mixed": 1}')
    (second := tmp_path / "b.jsonl").write_text('{"text": "b", "late": [2], "mixed": "x"}')
    write_batches(read(first, second), path := tmp_path / "out.parquet", "parquet")
    assert records(path) == [
        {"text": "a", "n": 1, "mixed": "1", "late": None},
        {"text": "b", "n": None, "mixed": "x", "late": "[2]"},
    ]


def test_a_field_with_the_name_of_a_result_is_kept():
    scored = batch(text=["a"], score=[1], score_input=[2])
    scored.results = {"score": [0.5]}
    assert list(scored.records()) == [
        {"text": "a", "score_input_input": 1, "score_input": 2, "score": 0.5}
    ]


@pytest.mark.parametrize("name", WRITERS)
def test_an_interruption_leaves_the_old_file_whole(tmp_path, name):
    def interrupted():
        yield batch(text=["a"])
        raise KeyboardInterrupt

    (path := tmp_path / f"out.{name}").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_batches(interrupted(), path, name)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_guarded_cells_are_counted_with_the_formats_that_need_no_guard(caplog):
    WRITERS["csv"]([batch(text=["+34 600 1", "-", "-2.5", "@ana"])] * 2, io.BytesIO())
    assert "4 cells gained a leading '" in caplog.text
    assert "xlsx, jsonl, json and parquet need none" in caplog.text


def test_arrow_columns_are_written_as_lists_are():
    values = {"text": ["x", "=a", None, 'ñ"'], "n": [0, -1, None, 2], "f": [9.0, 1.0, -0.25, 1e-3]}
    arrays = {name: pa.array(column)[1:] for name, column in values.items()}
    for fields in (arrays, {name: column[1:] for name, column in values.items()}):
        WRITERS["csv"]([batch(**fields)], file := io.BytesIO())
        assert file.getvalue().decode() == (
            'text,n,f\r\n"\'=a",-1,1.0\r\n"",,-0.25\r\n"ñ""",2,0.001\r\n'
        )


@given(st.data(), st.sampled_from(["csv", "tsv"]))
def test_columns_of_numbers_with_gaps_are_written_like_any_other(data, name):
    numbers = st.none() | st.sampled_from([0.0, -0.25, 12.125, float("inf")])
    rows = data.draw(st.lists(st.lists(numbers, min_size=5, max_size=5), min_size=1, max_size=6))
    lists = dict(zip("abcde", map(list, zip(*rows, strict=True)), strict=True))
    arrays = {key: pa.array([1.0, *cells], pa.float64())[1:] for key, cells in lists.items()}
    written = []
    for columns in (lists, arrays):
        fields = columns | {"d": ['say "a"'] * len(rows)} if len(rows) % 2 else columns
        WRITERS[name]([Batch("in", range(len(rows)), fields)], file := io.BytesIO())
        written.append(file.getvalue())
    assert written[0] == written[1]


def test_excel_shows_scores_with_three_decimals_and_keeps_them_whole(tmp_path):
    scored = batch(text=["a", "b"], price=pa.array([1 / 3, 2.5]))
    scored.results = {"score": pa.array([-1 / 3, None])}
    write_batches([scored], path := tmp_path / "out.xlsx", "xlsx")
    _, (_, price, score), (_, _, missing) = openpyxl.load_workbook(path).active.rows
    assert (score.value, score.number_format) == (-1 / 3, "0.000")
    assert (price.number_format, missing.value) == ("General", None)


def test_a_file_may_have_the_longest_name_allowed(tmp_path):
    write_batches([batch(text=["a b"])], path := tmp_path / f"{'x' * 249}.jsonl", "jsonl")
    assert records(path) == [{"text": "a b"}]


def test_parts_of_one_column_wait_on_disk_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.TemporaryFile", lambda: (tmp_path / "spool").open("w+b"))
    whole = pa.array(["x" * 1000] * 200)
    parts = [batch(text=whole[first : first + 10]) for first in range(0, 200, 10)]
    parts[0].uniform = False
    write_batches(parts, path := tmp_path / "out.parquet", "parquet")
    assert pq.read_table(path)["text"].to_pylist() == whole.to_pylist()
    assert (tmp_path / "spool").stat().st_size < 2 * whole.nbytes

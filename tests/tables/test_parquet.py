import datetime
import io
import json
import subprocess
import sys
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from negframe.errors import NegframeError
from negframe.tables import WRITERS, ReadOptions, read_batches, read_labelled

TEXTS = ["La sopa llegó fría", "No volveré a pedir aquí"]


def scored(*paths):
    def batches():
        for batch in read_batches(paths, ReadOptions()):
            batch.results = {"score": pa.array([0.5] * len(batch))}
            yield batch

    WRITERS["parquet"](batches(), file := io.BytesIO())
    return file


@pytest.mark.parametrize("index", ["day", "score", ["day", "score"], None])
def test_pandas_gets_back_its_index_and_dtypes(tmp_path, index):
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame(
        {
            "text": TEXTS,
            "id": pd.array([2**53 + 1, None], "Int64"),
            "score": pd.array([None, 4], "Int8") if index in ("day", None) else [3.5, 4],
            "shop": pd.Categorical(["b", "a"], ordered=True),
            "day": pd.to_datetime(["2024-01-02", "2024-01-03"]).tz_localize("Europe/Madrid"),
        },
        index=pd.RangeIndex(10, 12),
    )
    (frame.set_index(index) if index else frame).to_parquet(path := tmp_path / "in.parquet")
    expected = pd.read_parquet(path).rename(columns={"score": "score_input"}).assign(score=0.5)
    expected.index.names = [{"score": "score_input"}.get(n, n) for n in expected.index.names]
    pd.testing.assert_frame_equal(pd.read_parquet(scored(path)), expected)


def test_a_pandas_data_set_with_gaps_and_numbered_columns(tmp_path):
    pd = pytest.importorskip("pandas")
    for part, ids in enumerate([[None, None], pd.array([2**53 + 1, None], "Int64")]):
        (folder := tmp_path / f"shop={part}").mkdir()
        frame = pd.DataFrame({0: TEXTS, 1: ids}, index=pd.Index([f"{part}a", f"{part}b"], name="k"))
        frame.to_parquet(folder / "0.parquet")
    found = pd.read_parquet(scored(tmp_path))
    assert found.index.tolist() == ["0a", "0b", "1a", "1b"]
    assert found["1"].dtype == "Int64"
    assert found["1"].iloc[2] == 2**53 + 1


def test_other_metadata_is_kept_unless_it_would_hide_the_results(tmp_path):
    field = pa.field("text", pa.string(), nullable=False, metadata={"from": "survey"})
    metadata = {"owner": "ana", "org.apache.spark.sql.parquet.row.metadata": "{}", "pandas": "{"}
    table = pa.table([TEXTS], schema=pa.schema([field], metadata))
    pq.write_table(table, path := tmp_path / "in.parquet")
    schema = pq.read_table(scored(path)).schema
    assert schema.metadata == {b"owner": b"ana"}
    assert schema.field("text").equals(field, check_metadata=True)


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        (pa.nulls(1), pa.array([7], pa.int8()), pa.int8()),
        (pa.nulls(1), pa.array([[{"a": 1}]]), pa.list_(pa.struct({"a": pa.int64()}))),
        (pa.nulls(1, pa.float64()), pa.array([datetime.date(2024, 1, 2)]), pa.date32()),
        (pa.nulls(1, pa.string()), pa.array([True]), pa.bool_()),
        (pa.nulls(1), pa.nulls(1, pa.int8()), pa.int8()),
        (pa.array([[]]), pa.array([["a"]]), pa.list_(pa.string())),
        (pa.array([1], pa.int32()), pa.array([2**60]), pa.int64()),
        (pa.array([1]), pa.array([1.5]), pa.float64()),
        (pa.array([2**53 + 1]), pa.array([1.5]), pa.string()),
        (pa.array([2**63], pa.uint64()), pa.array([-1]), pa.string()),
        (pa.array([Decimal("0.1")]), pa.array([1.5]), pa.string()),
    ],
)
def test_files_whose_types_differ_get_one_that_keeps_all_values(tmp_path, first, second, kind):
    for name, column in (("a", first), ("b", second)):
        pq.write_table(pa.table({"text": TEXTS[:1], "x": column}), tmp_path / f"{name}.parquet")
    found, values = pq.read_table(scored(tmp_path))["x"], first.to_pylist() + second.to_pylist()
    assert found.type == kind
    assert found.to_pylist() == (list(map(str, values)) if kind == pa.string() else values)


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [
        (["1", "1.50", "1e3", "0.10000000000000001"], [1.0, 1.5, 1000.0, 0.1]),
        ([str(2**53 + 1), "2"], [2**53 + 1, 2]),
        ([str(2**53 + 1), "1.5"], None),
        (["1e400", "1.5"], None),
        (["0.1234567890123456789012", "1.50"], None),
    ],
)
def test_json_numbers_that_a_float_would_change_become_text(tmp_path, numbers, expected):
    (path := tmp_path / "in.jsonl").write_text(
        "\n".join(f'{{"text":"a","n":{n}}}' for n in numbers)
    )
    assert pq.read_table(scored(path))["n"].to_pylist() == (expected or numbers)


def test_fields_of_a_struct_are_named_with_dots(tmp_path):
    reviews = [{"body": TEXTS[0], "by": {"id": 7}}, None]
    pq.write_table(pa.table({"review": reviews, "label": [1, 2]}), path := tmp_path / "in.parquet")
    data = read_labelled(path, ReadOptions(group_column="review.by.id"))
    assert (data.texts, data.groups) == ([TEXTS[0], ""], ["7", ""])


WITHOUT_PANDAS = """
import io, pathlib, sys
class Absent:
    def find_spec(self, name, *_):
        if name == "pandas":
            raise ModuleNotFoundError(name)
sys.meta_path.insert(0, Absent())
from negframe.tables import WRITERS, ReadOptions, read_batches
for name, write in WRITERS.items():
    batches = read_batches([pathlib.Path(sys.argv[1])], ReadOptions())
    write(batches, sys.stdout.buffer if name == "json" else io.BytesIO())
"""


def test_nanoseconds_at_any_depth_reach_every_format_without_pandas(tmp_path):
    moment = pa.timestamp("ns")
    columns = {
        "whole": pa.array([10**9, None], moment),
        "struct": pa.array([{"at": 1}, None], pa.struct({"at": moment})),
        "list": pa.array([[[1], None], None], pa.list_(pa.list_(moment, 1))),
        "map": pa.array([[("a", 5)], None], pa.map_(pa.string(), pa.duration("ns"))),
        "small": pa.array([0.1, None], pa.float32()),
    }
    pq.write_table(pa.table({"text": TEXTS} | columns), path := tmp_path / "in.parquet")
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_PANDAS, path])
    assert json.loads(output) == [
        {
            "text": TEXTS[0],
            "whole": "1970-01-01T00:00:01",
            "struct": {"at": "1970-01-01 00:00:00.000000001"},
            "list": [["1970-01-01 00:00:00.000000001"], None],
            "map": [["a", "5 ns"]],
            "small": 0.1,
        },
        {"text": TEXTS[1]} | dict.fromkeys(columns),
    ]


def test_an_unknown_time_zone_is_named(tmp_path):
    times = pa.array([1, 2], pa.timestamp("us", "Nowhere/Town"))
    pq.write_table(pa.table({"text": TEXTS, "at": times}), path := tmp_path / "in.parquet")
    with pytest.raises(NegframeError, match="Nowhere/Town"):
        WRITERS["csv"](read_batches([path], ReadOptions()), io.BytesIO())

import os
from collections import Counter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from negframe import NegframeError
from negframe.integrations.dask import label_parquet

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client():
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1",
            dashboard_address=None,
            # Without a dashboard the scheduler still serves health checks, by default on 8787.
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):  # fmt: skip
        yield client


@pytest.fixture
def source(tmp_path, reviews):
    texts = [*reviews[0], None]
    table = pa.table({
        "id": [f"{row:03}" for row in range(len(texts))],
        "score": pa.array([None, *range(1, len(texts))], pa.int8()),
        "text": texts,
        "part": [row % 8 for row in range(len(texts))],
    })  # fmt: skip
    pq.write_to_dataset(table, folder := tmp_path / "in", partition_cols=["part"])
    pq.write_table(table.drop_columns("part")[:0], folder / "part=0" / "empty.parquet")
    (folder / "_SUCCESS").touch()
    return folder


@pytest.mark.parametrize("name", ["es", "trained"])
def test_two_worker_processes_label_a_data_set(client, source, tmp_path, request, name):
    analyzer = request.getfixturevalue(name)
    with client.as_current(), distributed.get_task_stream(client) as stream:
        counts = label_parquet(analyzer, source, tmp_path / "out", marked=True)
    labelling = [task for task in stream.data if "label_file" in str(task["key"])]
    assert len(labelling) == 9
    assert {task["worker"] for task in labelling} <= set(client.nthreads())

    before, after = (pq.read_table(path).sort_by("id") for path in (source, tmp_path / "out"))
    kept = after.select(["id", "score_input", "text", "part"])
    assert kept.rename_columns(before.column_names).to_pylist() == before.to_pylist()
    assert after["score_input"].type == pa.int8()
    expected = analyzer.analyze(before["text"])
    assert after["polarity"].to_pylist() == expected.polarity.tolist()
    assert after["score"].to_numpy() == pytest.approx(expected.score)
    assert after["marked"].to_pylist() == expected.marked
    assert counts == Counter(expected.polarity.tolist())


def test_a_dask_column(client, es, reviews):
    import dask.dataframe as dd
    import pandas as pd

    texts = pd.Series(reviews[0], dtype="string")
    column = dd.from_pandas(texts, npartitions=4)
    found = client.compute(column.map_partitions(es.frame)).result()
    assert found["score"].tolist() == es.frame(texts)["score"].tolist()


def test_a_damaged_file_is_named_and_nothing_is_left(client, es, source, tmp_path):
    (source / "part=3" / "cut.parquet").write_bytes(b"PAR1 cut short")
    with client.as_current(), pytest.raises(NegframeError, match=r"cut\.parquet"):
        label_parquet(es, source, tmp_path / "out")
    assert list(tmp_path.iterdir()) == [source]


def test_without_a_cluster_it_uses_threads(es, source, tmp_path):
    (target := tmp_path / "out").mkdir()
    assert sum(label_parquet(es, source, target).values()) == pq.read_table(target).num_rows == 61


def test_an_empty_folder_is_filled_where_a_rename_cannot_replace_it(
    es, source, tmp_path, monkeypatch
):
    def as_on_windows(rename):
        def renamed(old, new):
            if os.path.isdir(new):  # noqa: PTH112
                raise PermissionError(13, "Access is denied")
            rename(old, new)

        return renamed

    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, as_on_windows(getattr(os, name)))
    (target := tmp_path / "out").mkdir()
    assert sum(label_parquet(es, source, target).values()) == pq.read_table(target).num_rows


def test_dask_gets_back_its_index_and_a_column_that_one_file_has_all_null(es, tmp_path):
    import dask.dataframe as dd
    import pandas as pd

    (source := tmp_path / "in").mkdir()
    for part, ids in enumerate([[None], pd.array([2**53 + 1], "Int64")]):
        index = pd.Index([f"r{part}"], name="key")
        pd.DataFrame({"text": ["mal"], "id": ids}, index).to_parquet(source / f"{part}.parquet")
    label_parquet(es, source, tmp_path / "out")
    found = dd.read_parquet(tmp_path / "out").compute(scheduler="sync")
    assert (found.index.name, found.index.tolist()) == ("key", ["r0", "r1"])
    assert found["id"].dtype == "Int64"
    assert found["id"].tolist() == [pd.NA, 2**53 + 1]


def test_refusals(es, source, tmp_path):
    (taken := tmp_path / "taken").mkdir()
    (taken / "mine.txt").write_text("keep")
    for paths, column, message in [
        ((source, taken), "text", "exists already"),
        ((source, source / "out"), "text", "inside the input"),
        ((taken, tmp_path / "out"), "text", "not a folder with .parquet"),
        ((source, tmp_path / "no" / "out"), "text", "cannot write"),
        ((source, tmp_path / "out"), "txet", "txet"),
    ]:
        with pytest.raises(NegframeError, match=message):
            label_parquet(es, *paths, text_column=column)
    assert sorted(tmp_path.iterdir()) == [source, taken]
    assert (taken / "mine.txt").read_text() == "keep"

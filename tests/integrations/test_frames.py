from functools import partial

import numpy as np
import pyarrow as pa
import pytest

import negframe
from negframe.api import frames

pd = pytest.importorskip("pandas")
pl = pytest.importorskip("polars")

TEXTS = ["No me gustó.", None, "", "Muy bueno 😀"]
COLUMNS = {
    "list": (list, pd.DataFrame),
    "numpy": (lambda texts: np.array(texts, object), pd.DataFrame),
    "pandas": (pd.Series, pd.DataFrame),
    "pandas object": (lambda texts: pd.Series(texts, dtype=object), pd.DataFrame),
    "pandas string": (lambda texts: pd.Series(texts, dtype="string"), pd.DataFrame),
    "pandas category": (lambda texts: pd.Series(texts, dtype="category"), pd.DataFrame),
    "pandas arrow": (lambda t: pd.Series(t, dtype=pd.ArrowDtype(pa.string())), pd.DataFrame),
    "pandas index": (pd.Index, pd.DataFrame),
    "polars": (pl.Series, pl.DataFrame),
    "polars category": (lambda texts: pl.Series(texts, dtype=pl.Categorical), pl.DataFrame),
    "arrow": (pa.array, pa.Table),
    "arrow chunks": (lambda t: pa.chunked_array([t[:1], t[1:]], pa.large_string()), pa.Table),
    "arrow dictionary": (lambda t: pa.array(t, pa.string()).dictionary_encode(), pa.Table),
}
every_column = pytest.mark.parametrize(("make", "kind"), COLUMNS.values(), ids=COLUMNS)


def records(frame):
    if isinstance(frame, pd.DataFrame):
        return frame.astype(object).where(frame.notna(), None).to_dict("records")
    return frame.to_dicts() if isinstance(frame, pl.DataFrame) else frame.to_pylist()


@every_column
def test_a_column_gives_its_own_librarys_frame(es, make, kind):
    frame = es.frame(make(TEXTS))
    assert type(frame) is kind
    assert records(frame) == [
        {"polarity": "negative", "score": es(TEXTS[0]).score, "negations": "No [me gustó]"},
        {"polarity": None, "score": None, "negations": None},
        {"polarity": "neutral", "score": 0, "negations": ""},
        {"polarity": "positive", "score": es(TEXTS[3]).score, "negations": ""},
    ]


@every_column
@pytest.mark.parametrize("nested", [False, True])
def test_a_column_in_many_parts_gives_the_same_frame(es, make, kind, nested, monkeypatch):
    label = partial(es.frame, make(TEXTS * 3), aspects=True, evidence=True, nested=nested)
    whole = label()
    monkeypatch.setattr(frames, "PART", 14)
    assert label().equals(whole)


@every_column
def test_nested_columns_hold_offsets(es, make, kind):
    first, missing, empty, _ = records(
        es.frame(make(TEXTS), nested=True, marked=True, evidence=True)
    )
    assert [(n["cue"], n["scope"]) for n in first["negations"]] == [([[0, 2]], [[3, 11]])]
    assert first["marked"] == ["No", "no_me", "no_gustó", "."]
    assert first["evidence"][0]["negated"] is True
    assert list(missing.values()) == [None] * 5
    assert empty["negations"] == empty["marked"] == empty["evidence"] == []


@every_column
@pytest.mark.parametrize("nested", [False, True])
def test_no_rows_and_only_missing_ones(es, make, kind, nested):
    assert es.frame(make([]), nested=nested, marked=True).shape == (0, 4)
    assert records(es.frame(make([None]), nested=nested)) == [
        {"polarity": None, "score": None, "negations": None}
    ]


@pytest.mark.parametrize("nested", [False, True])
def test_arrow_types_do_not_depend_on_the_values(es, nested):
    schemas = [
        es.frame(pa.array(texts, pa.string()), nested=nested, marked=True, evidence=True).schema
        for texts in (TEXTS, [None], [])
    ]
    assert schemas[0] == schemas[1] == schemas[2]


@pytest.mark.parametrize(
    "index",
    [
        pd.Index([7, 7, 3, 0], name="id"),
        pd.MultiIndex.from_product([["b", "a"], [1, 0]]),
        pd.date_range("2020-01-01", periods=4),
    ],
)
def test_the_index_is_kept(es, index):
    frame = es.frame(pd.Series(TEXTS, index))
    pd.testing.assert_index_equal(frame.index, index)
    assert frame["polarity"].fillna("-").tolist() == ["negative", "-", "neutral", "positive"]


@pytest.mark.parametrize("nested", [False, True])
def test_a_pandas_frame_survives_parquet(es, tmp_path, nested):
    es.frame(pd.Series(TEXTS), nested=nested, evidence=True).to_parquet(tmp_path / "out.parquet")
    back = pd.read_parquet(tmp_path / "out.parquet")
    assert back["negations"].isna().tolist() == [False, True, False, False]


def test_half_a_surrogate_pair_is_kept(es):
    frame = es.frame(pd.Series(["No me gustó \ud83d"], dtype=object), marked=True)
    assert frame["marked"][0] == "No no_me no_gustó \ud83d"


def test_labels_without_valence_have_no_score():
    topics = negframe.train("es", ["la cama", "la sopa"] * 3, ["hotel", "comida"] * 3)
    for make in (pd.Series, pl.Series, pa.array):
        assert records(topics.frame(make(["sopa"]))) == [
            {"polarity": "comida", "score": None, "negations": ""}
        ]


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pl.LazyFrame, pa.table, dict])
def test_a_whole_table_is_refused(es, make):
    with pytest.raises(negframe.NegframeError, match="give one column"):
        es.frame(make({"text": ["bueno"]}))

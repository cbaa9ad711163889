import io
import json
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from negframe.errors import NegframeError
from negframe.tables import WRITERS, ReadOptions, read_batches, read_labelled, read_texts
from negframe.tables.json_records import BATCH_CELLS
from negframe.tables.json_stream import JsonStream
from negframe.tables.json_text import encode
from negframe.tables.source import Source

OPTIONS = ReadOptions(text_names=["message", "mensaje", "review", "comments", "texto"])
TEXTS = ["La sopa llegó fría", "No volveré a pedir aquí"]
REVIEWS = [{"text": text} for text in TEXTS]
REPLIES = [{"text": "Sentimos mucho lo ocurrido"}]
NOTE = "La petición se ha completado"


@pytest.fixture
def save(tmp_path):
    def save(*values):
        lines = (value if isinstance(value, str) else json.dumps(value) for value in values)
        (path := tmp_path / "data.json").write_text("\n".join(lines), encoding="utf-8")
        return path

    return save


def texts(path, column=None):
    return read_texts(path, replace(OPTIONS, text_column=column))


def written(path, name="jsonl", options=OPTIONS):
    WRITERS[name](read_batches([path], options), file := io.BytesIO())
    return file.getvalue().decode()


@pytest.mark.parametrize(
    "envelope",
    [
        {"code": 200, "message": NOTE, "data": REVIEWS},
        {"data": REVIEWS, "message": NOTE, "errors": []},
        {"mensaje": NOTE, "datos": [{"texto": text} for text in TEXTS]},
        {"message": NOTE, "results": [{"impresiones": text} for text in TEXTS]},
        {"message": NOTE, "data": [{"message": text} for text in TEXTS]},
        {"about": NOTE, "pages": [1, 2], "tags": ["sur"], "users": [{"id": 1}], "rows": REVIEWS},
        {"message": NOTE, "response": {"page": {"list": REVIEWS}}},
        {"data": {"edges": [{"node": review} for review in REVIEWS]}},
        {"count": 2, "comments": TEXTS},
        {"lines": TEXTS},
    ],
)
def test_the_records_inside_an_envelope_are_read(save, caplog, envelope):
    assert texts(save(envelope)) == TEXTS
    assert "reading the records under" in caplog.text


def test_an_envelope_without_records_is_empty(save):
    with pytest.raises(NegframeError, match="holds no records"):
        texts(save({"message": NOTE, "data": []}))


def test_a_lone_record_with_lists_of_details_is_one_record(save):
    assert texts(save({"review": TEXTS[0], "tags": ["sur"], "photos": [{"id": 1}]})) == TEXTS[:1]
    assert texts(save({"review": TEXTS[0], "sizes": {"1": "S", "2": "M"}})) == TEXTS[:1]


@pytest.mark.parametrize(
    ("values", "choices"),
    [
        ([{"new": REVIEWS, "old": REVIEWS[:1]}], {"new.text": TEXTS, "old.text": TEXTS[:1]}),
        ([{"text": NOTE, "replies": REVIEWS}], {"replies.text": TEXTS, "text": [NOTE]}),
        ([{"review": NOTE, "sent": REVIEWS[:1]}], {"sent.text": TEXTS[:1], "review": [NOTE]}),
        ([{"dish": NOTE, "said": REVIEWS}] * 2, {"said.text": TEXTS * 2, "dish": [NOTE] * 2}),
        ([{"message": NOTE, "data": REVIEWS}] * 2, {"data.text": TEXTS * 2, "message": [NOTE] * 2}),
        ([[{"dish": NOTE, "comments": TEXTS}]], {"comments": TEXTS, "dish": [NOTE]}),
        (
            [{"message": NOTE, "list": [{"a": "Mal"}, {"a": "Bien"}]}],
            {"list.a": ["Mal", "Bien"], "message": [NOTE]},
        ),
        ([{"shops": [{"id": 1, "said": REVIEWS}]}], {"said.text": TEXTS}),
    ],
)
def test_rival_arrays_are_listed_and_each_can_be_chosen(save, values, choices):
    path = save(*values)
    with pytest.raises(NegframeError, match=f"among: {', '.join(map(repr, choices))}"):
        texts(path)
    assert {name: texts(path, name) for name in choices} == choices


def test_replies_inside_records_stay_there(save):
    assert texts(save(*(review | {"replies": REPLIES} for review in REVIEWS))) == TEXTS


def test_the_items_of_an_inner_array_keep_the_fields_around_them(save):
    path = save({"id": 1, "said": REVIEWS}, {"id": 2, "said": []})
    lines = written(path, options=ReadOptions(text_column="said.text")).splitlines()
    expected = [*({"id": 1, "said": review} for review in REVIEWS), {"id": 2, "said": None}]
    assert list(map(json.loads, lines)) == expected


@pytest.mark.parametrize(
    "table",
    [
        {"text": {"0": TEXTS[0], "1": "Mal"}, "stars": {"0": 1, "1": 2}},
        {"0": REVIEWS[0], "1": {"text": "Mal"}},
        {"text": TEXTS, "stars": [1, 2]},
        {"shop": "Sur", "by_id": {"a7": REVIEWS[0], "b2": {"text": "Mal"}}},
    ],
)
def test_a_table_by_column_or_by_key_is_not_taken_for_one_record(save, table):
    with pytest.raises(NegframeError, match="array of records"):
        texts(save(table))


def test_a_long_envelope_comes_through_a_pipe_in_batches(monkeypatch):
    many = [{"n": number, "text": TEXTS[0]} for number in range(30_000)]
    piped = io.BufferedReader(io.BytesIO(json.dumps({"data": many, "message": NOTE}).encode()))
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=piped))
    batches = list(read_batches([Path("-")], OPTIONS))
    assert len(batches) > 2
    assert [record for batch in batches for record in batch.records()] == many


def test_an_envelope_may_be_longer_than_a_record_and_gives_true_lines(save, monkeypatch):
    monkeypatch.setattr("negframe.tables.json_stream.MAX_RECORD", 1000)
    path = save('{"data": [', *[json.dumps(REVIEWS[0]) + ","] * 20_000, "5]}")
    with pytest.raises(NegframeError, match="line 20002: expected an object"):
        texts(path)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(VALUES, st.lists(VALUES, max_size=4), st.integers(1, 9), st.sampled_from([None, 1]))
def test_blocks_may_end_anywhere(beside, items, size, indent):
    text = json.dumps({"before": beside, "data": items, "after": beside}, indent=indent)
    blocks = (text[start : start + size] for start in range(0, len(text), size))
    stream = JsonStream(Source("data", io.BytesIO(), OPTIONS, True), blocks)
    found = [json.loads(encode(item)) for _, item in stream.records(["data"])]
    assert found == json.loads(json.dumps(items), parse_constant=lambda _: None)


def test_nested_fields_are_named_with_dots(save):
    path = save(
        *(
            {"item": NOTE, "review": {"text": text, "v1.0": {"stars": stars}}, "by": {"id": "u"}}
            for stars, text in enumerate(TEXTS)
        )
    )
    options = ReadOptions("Review.Text", "review.v1.0.stars", "by.id")
    data = read_labelled(path, options)
    assert (data.texts, data.labels, data.groups) == (TEXTS, ["0", "1"], ["u", "u"])
    with pytest.raises(NegframeError, match=r"review\.text"):
        texts(path, "review.txet")
    with pytest.raises(NegframeError, match="'review' is not a text"):
        texts(path, "review")


NUMBERS = ["1.10", "1e400", "-0", "1E2", "1e-07", "0.1234567890123456789012", str(10**30), "2.5"]


@pytest.mark.parametrize("name", ["json", "jsonl", "csv"])
@pytest.mark.parametrize("text", ["mal", "mal \\ud83d"])
def test_numbers_pass_through_as_written(save, name, text):
    path = save(*(f'{{"text": "{text}", "n": {n}, "in": [{n}]}}' for n in NUMBERS))
    output = written(path, name).replace('"', "")
    for number in NUMBERS:
        assert f"{number},{'in:' * (name != 'csv')}[{number}]" in output


@pytest.mark.parametrize("beside", ["1", str(2**70), '"\\ud83d"'])
def test_what_json_lacks_becomes_null(save, beside):
    path = save(f'{{"text": "mal", "x": [NaN, Infinity, -Infinity], "y": {beside}}}')
    assert written(path) == f'{{"text":"mal","x":[null,null,null],"y":{beside}}}\n'


def test_a_repeated_key_loses_no_value(save):
    path = save('{"text": "Mal", "text": "Genial"}')
    assert texts(path) == ["Genial"]
    assert json.loads(written(path)) == {"text": "Genial", "text_replaced": "Mal"}


def test_a_key_that_is_repeated_often_gets_short_names(save):
    record = json.loads(written(save("{" + '"x": 1, ' * 500 + '"text": "Genial"}')))
    assert len(record) == 501
    assert max(map(len, record)) < 20


@pytest.mark.parametrize("opening", ['{"text": "a"}\n{"x": ', '{"x": '])
@pytest.mark.parametrize(("inward", "outward"), [("[", "]"), ('{"x":', "}")])
def test_nesting_past_the_limit_is_refused(save, opening, inward, outward):
    with pytest.raises(NegframeError, match="over 200 levels"):
        texts(save(opening + inward * 300 + "1" + outward * 300 + "}"))


def test_records_that_each_bring_a_key_stay_sparse_and_make_no_table(save):
    records = [{"text": "mal", f"key{number}": 1} for number in range(2500)]
    path = save(*records)
    cells = [len(batch) * len(batch.fields) for batch in read_batches([path], OPTIONS)]
    assert max(cells) < 1.1 * BATCH_CELLS
    assert list(map(json.loads, written(path).splitlines())) == records
    with pytest.raises(NegframeError, match=r"over 2,000 different keys.*\.jsonl"):
        written(path, "csv")


@pytest.mark.parametrize(("start", "gap", "end"), [("", "\n", ""), ("[", ",\n", "]")])
def test_objects_of_several_lines_know_their_first(tmp_path, start, gap, end):
    (path := tmp_path / "data.json").write_text(start + gap.join(['{\n"text": "a"\n}'] * 3) + end)
    assert [list(batch.places) for batch in read_batches([path], ReadOptions())] == [[1, 4, 7]]
    path.write_text(start + gap.join(['{\n"text": "a"\n}'] * 3 + ['{\n"text": a}']) + end)
    with pytest.raises(NegframeError, match="line 11: not valid JSON"):
        list(read_batches([path], ReadOptions()))

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import negframe
from negframe.tables.arrays import as_encoded, from_strings

TEXTS = st.lists(st.text("no éß我😀<b>&\n", max_size=12), max_size=8)
EDGES = st.none() | st.integers(-9, 9)


@given(TEXTS, EDGES, EDGES, st.sampled_from([None, 2, -1]))
def test_encoded_texts_behave_as_their_list(texts, start, stop, step):
    encoded = as_encoded(from_strings(["skipped", *texts])[1:])
    part, expected = encoded[start:stop:step], texts[start:stop:step]
    assert [part[row] for row in range(len(part))] == list(part) == expected
    assert list(part[1:]) == expected[1:]
    assert pickle.loads(pickle.dumps(part)) == expected


@pytest.fixture(scope="module")
def scan():
    return negframe.load("es").language.scan


@given(texts=TEXTS)
def test_they_are_scanned_as_their_list(scan, texts):
    found, expected = scan(as_encoded(from_strings(["é", *texts]))[1:]), scan(texts)
    assert found.rows.tolist() == expected.rows.tolist()
    assert found.starts.tolist() == expected.starts.tolist()

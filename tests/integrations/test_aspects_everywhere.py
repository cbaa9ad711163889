import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

from negframe.cli.app import app

TEXTS = ["The soup was not good. Overpriced.", None, "If it had a pool, I would stay."]
ASKED = {"aspects": True, "contexts": True}


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_frames(bundled, library):
    column, en = pytest.importorskip(library).Series(TEXTS), bundled("en")
    flat = pa.table(en.frame(column, **ASKED)).to_pydict()
    assert flat["aspects"][:2] == ["food- soup; price-", None]
    assert flat["food_score"][:2] == [en(TEXTS[0]).aspects[0].score, None]
    assert pa.table(en.frame(column[:0], **ASKED))["room_score"].type == pa.float64()
    nested = pa.table(en.frame(column, nested=True, **ASKED)).to_pydict()
    assert [each["target"] for each in nested["aspects"][0]] == [[4, 8], None]
    assert nested["aspects"][1] is None and nested["contexts"][2][0]["kind"] == "hypothetical"


def test_a_folder_of_parquet_files(bundled, tmp_path):
    pytest.importorskip("dask")
    from negframe.integrations.dask import label_parquet

    pq.write_to_dataset(pa.table({"text": TEXTS, "n": [0, 1, 2]}), tmp_path / "in", ["n"])
    label_parquet(bundled("en"), tmp_path / "in", tmp_path / "out", **ASKED)
    found = pq.read_table(tmp_path / "out").to_pydict()
    assert found["aspects"][0][0]["topic"] == "food" and found["contexts"][2]


def test_spacy_keeps_them_through_a_doc_bin(bundled):
    spacy = pytest.importorskip("spacy")
    nlp = spacy.blank("en")
    nlp.add_pipe("negframe")
    docs = spacy.tokens.DocBin(docs=[nlp(TEXTS[0]), *nlp.pipe(TEXTS[2:])], store_user_data=True)
    first, second = docs.get_docs(nlp.vocab)
    assert first._.aspects == bundled("en")(TEXTS[0]).aspects != []
    assert second._.contexts == bundled("en")(TEXTS[2]).contexts != []
    assert [first[4]._.status, first[:2]._.status] == [{"negated"}, set()]
    assert second[3:5]._.status == {"hypothetical"}


def test_explain():
    shown = CliRunner().invoke(app, ["explain", "--lang", "en", TEXTS[0]]).stdout
    assert "clause food soup negative" in " ".join(shown.split())

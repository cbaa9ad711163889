import pickle
import subprocess
import sys

import pytest

from negframe import NegframeError

spacy = pytest.importorskip("spacy")

TEXT = "😀 El hotel no tiene piscina, pero tiene wifi."


def pipeline(**config):
    nlp = spacy.blank("es")
    names = ["piscina", "wifi", "Médicos Sin Fronteras"]
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": n} for n in names])
    nlp.add_pipe("negframe", config=config)
    return nlp


def found(doc):
    negated = [token.text for token in doc if token._.negated]
    return doc._.polarity, doc._.polarity_score, doc._.negations, negated


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def test_tokens_and_entities_are_marked_with_their_cue(nlp, es):
    doc, result = nlp(TEXT), es(TEXT)
    assert found(doc) == (result.polarity, result.score, result.negations, ["tiene", "piscina"])
    assert [(e.text, e._.negated, e._.negation_cue) for e in doc.ents] == [
        ("piscina", True, doc[3:4]),
        ("wifi", False, None),
    ]
    assert doc[5]._.negation_cue.text == "no"


def test_a_cue_inside_a_name_does_not_negate_it(nlp):
    docs = nlp.pipe(["Conozco Médicos Sin Fronteras.", "No conozco Médicos Sin Fronteras."])
    assert [doc.ents[0]._.negated for doc in docs] == [False, True]


def test_a_cue_that_spacy_splits():
    nlp = spacy.blank("en")
    nlp.add_pipe("negframe")
    doc = nlp("It doesn't work.")
    assert [token.text for token in doc if token._.negated] == ["work"]
    assert "n't" in doc[3]._.negation_cue.text


def test_pipe_agrees_with_single_calls(nlp, reviews):
    texts = ["", " \n", "no es bueno ", *reviews[0]]
    assert list(map(found, nlp.pipe(texts, batch_size=7))) == [found(nlp(text)) for text in texts]


def test_marks_follow_merged_tokens_and_a_second_pass(nlp):
    doc = nlp(TEXT)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[4:6])
    assert found(doc)[3] == ["tiene piscina"]
    assert found(pipeline(scope="none").get_pipe("negframe")(doc))[3] == []


def test_a_doc_that_was_not_analysed_says_so(nlp):
    for doc in (nlp.make_doc(TEXT), nlp(TEXT)[4:].as_doc(copy_user_data=True)):
        with pytest.raises(NegframeError, match="has not been through"):
            found(doc)


def test_docs_keep_their_marks_in_a_doc_bin(nlp):
    stored = spacy.tokens.DocBin(store_user_data=True, docs=[nlp(TEXT)]).to_bytes()
    [doc] = spacy.tokens.DocBin().from_bytes(stored).get_docs(nlp.vocab)
    assert found(doc) == found(nlp(TEXT))


def test_a_saved_pipeline_needs_none_of_the_files_it_was_made_from(trained, tmp_path):
    trained.save(model := tmp_path / "reviews.model")
    (lexicon := tmp_path / "mine.csv").write_text("term,weight\nwifi,3\n")
    for file, config in [(model, {"model": str(model)}), (lexicon, {"lexicon": [str(lexicon)]})]:
        nlp = pipeline(**config)
        expected = found(nlp(TEXT))
        assert expected != found(pipeline()(TEXT))
        nlp.to_disk(tmp_path / file.stem)
        file.unlink()
        assert found(spacy.load(tmp_path / file.stem)(TEXT)) == expected
        assert found(pipeline(**config).from_bytes(nlp.to_bytes())(TEXT)) == expected
        assert found(pickle.loads(pickle.dumps(nlp))(TEXT)) == expected


def test_the_entry_point_is_light_and_works_in_two_processes():
    script = f"""
import sys, spacy
nlp = spacy.blank("es")
assert "numba" not in sys.modules
nlp.add_pipe("negframe")
for doc in nlp.pipe([{TEXT!a}, "Tiene piscina"], n_process=2, batch_size=1):
    print([token.i for token in doc if token._.negated])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=300
    )
    assert done.stdout == "[4, 5]\n[]\n", done.stderr

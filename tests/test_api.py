import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import negframe
from negframe import NegframeError
from negframe.engine.spans import Negation, ScopeIndex
from negframe.text.table import code_points

TEXTS = ["No me gustó.", "", "Muy bueno, sin problemas 😀", "Llegó el lunes."]


@pytest.fixture
def es(bundled):
    return bundled("es")


def python(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def details(result):
    return result.polarity, result.score, result.negations, result.marked, result.evidence


def test_every_exported_name_exists():
    assert all(getattr(negframe, name) for name in negframe.__all__)
    assert set(negframe.__all__) <= set(dir(negframe))
    assert not hasattr(negframe, "analyse")


def test_a_batch_gives_what_single_calls_give(es):
    results = es.analyze(iter(TEXTS))
    assert results.polarity.tolist() == ["negative", "neutral", "positive", "neutral"]
    assert list(map(details, results)) == [details(es(text)) for text in TEXTS]
    assert results.marked == [result.marked for result in results]
    assert results.evidence == [result.evidence for result in results]
    assert [result.text for result in results[1::2]] == TEXTS[1::2]
    assert results[-4].negations == es(TEXTS[0]).negations != []
    assert len(es.analyze([])) == 0


def test_threads_change_nothing(es):
    texts = TEXTS * (es.pipeline.predictor.batch_size // 20)
    one, three = es.analyze(texts), es.analyze(texts, jobs=3)
    assert one.score.tolist() == three.score.tolist()
    assert list(three.negations) == list(es.analyze(TEXTS).negations) * (len(texts) // 4)
    with pytest.raises(NegframeError, match="jobs must be 1 or more"):
        es.analyze(texts, jobs=0)


def test_missing_values_are_empty_texts_and_the_list_is_left_alone(es):
    texts = [None, float("nan"), np.float32("nan"), np.str_("bueno")]
    assert es.analyze(texts).polarity.tolist() == ["neutral"] * 3 + ["positive"]
    assert es.mark(texts) == [[], [], [], ["bueno"]]
    assert list(map(len, es.explain(texts))) == [0, 0, 0, 1]
    assert texts[0] is None


@pytest.mark.parametrize("value", [7, np.int64(7), np.float64(1), True, b"a", ["a"], np.arange(2)])
def test_a_value_that_is_no_text_is_named(es, value):
    with pytest.raises(NegframeError, match=r"text 1 is .* not a string"):
        es.analyze(["bueno", value])


@pytest.mark.parametrize("texts", ["bueno", b"bueno", None, {"a": "b"}, np.array([["a", "b"]])])
def test_what_is_no_column_is_refused(es, texts):
    for method in (es.analyze, es.mark, es.explain):
        with pytest.raises(NegframeError, match="column or list of texts"):
            method(texts)


def test_one_call_takes_one_text(es):
    with pytest.raises(NegframeError, match="use analyze"):
        es(TEXTS)


def test_probabilities_come_with_training(es):
    trained = negframe.train("es", ["genial", "horrible"] * 3, ["positivo", "negativo"] * 3)
    found = trained.probabilities(["genial", "horrible"])
    assert list(found) == ["negativo", "positivo"]
    assert found["positivo"][0] > 0.5 > found["positivo"][1]
    assert found["positivo"] + found["negativo"] == pytest.approx(1)
    assert trained.probabilities([])["positivo"].shape == (0,)
    with pytest.raises(NegframeError, match="only a trained analyzer"):
        es.probabilities(["genial"])


@pytest.mark.parametrize(
    ("text", "phrase", "cue"),
    [
        ("😀 No tiene piscina, pero tiene wifi.", "piscina", "No"),
        ("😀 No tiene piscina, pero tiene wifi.", "wifi", None),
        ("No tiene piscina.", "No", None),
        ("No tiene piscina.", "tiene piscina.", "No"),
        ("Conozco Médicos Sin Fronteras.", "Médicos Sin Fronteras", None),
        ("No hay luz. Un cuarto sin ventana.", "ventana", "sin"),
    ],
)
def test_whether_a_phrase_is_negated(es, text, phrase, cue):
    span = text.index(phrase), text.index(phrase) + len(phrase)
    negation = es(text).negation_of(*span)
    assert (negation and text[slice(*negation.cue[0])]) == cue
    assert es(text).is_negated(*span) is (cue is not None)


@pytest.mark.parametrize("span", [(-1, 3), (2, 2), (3, 1), (0, 99)])
def test_a_span_outside_the_text_is_refused(es, span):
    with pytest.raises(NegframeError, match="is no span"):
        es("No me gustó.").is_negated(*span)


SPANS = st.tuples(st.integers(0, 20), st.integers(1, 8)).map(lambda s: (s[0], s[0] + s[1]))
# The pieces of one scope, which are in order and do not overlap.
PIECES = (
    st.sets(st.integers(0, 28), max_size=8)
    .map(sorted)
    .map(lambda edges: list(zip(edges[::2], edges[1::2], strict=False)))
)


@given(st.lists(st.tuples(SPANS, PIECES), max_size=5), SPANS)
def test_the_scope_index_agrees_with_a_plain_search(parts, span):
    negations = [Negation([cue], scope, str(row), "") for row, (cue, scope) in enumerate(parts)]
    phrase, expected, least = set(range(*span)), None, 99
    for negation in negations:
        [(start, end)] = negation.cue
        overlaps = any(phrase & set(range(*scope)) for scope in negation.scope)
        gap = max(start - span[1], span[0] - end)
        if overlaps and not set(range(start, end)) <= phrase and gap <= least:
            expected, least = negation, gap
    assert ScopeIndex(negations, code_points(" " * 30)).find(*span) == expected


def test_importing_and_running_load_no_optional_library():
    script = """
import sys, negframe
assert not {"numba", "numpy"} & set(sys.modules)
negframe.load("es").analyze(["No me gustó."])[0]._repr_html_()
assert "pyarrow" not in sys.modules
from negframe.cli import main
sys.argv[1:] = ["run", "--lang", "es", "--text", "bueno", "--format", "csv"]
try:
    main()
except SystemExit as stop:
    assert not stop.code
print({"dask", "pandas", "polars", "py3langid", "sklearn", "spacy"} & set(sys.modules))
"""
    *output, loaded = python(script).splitlines()
    assert "positive" in output[-1]
    assert loaded == "set()"


def test_a_missing_extra_says_how_to_install_it():
    script = """
import sys, negframe, pyarrow
sys.modules.update(dict.fromkeys(["dask", "pandas", "polars", "spacy"]))
from negframe.integrations.dask import label_parquet
es = negframe.load("es")
for use in (
    lambda: es.frame(["bueno"]),
    lambda: label_parquet(es, "in", "out"),
    lambda: __import__("negframe.integrations.spacy"),
):
    try:
        use()
    except negframe.NegframeError as error:
        print(str(error).partition("run: ")[2])
"""
    expected = [f'pip install ".[{extra}]"' for extra in ("pandas", "dask", "spacy")]
    assert python(script).splitlines() == expected


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: negframe.train("es", TEXTS, None), "list of labels, not NoneType"),
        (lambda: negframe.train("es", TEXTS, dict(enumerate("abab"))), "list of labels, not dict"),
        (lambda: negframe.compare("es", TEXTS, list("abab"), test=TEXTS), "must be a pair"),
        (lambda: negframe.load("es", lexicon={"bueno": 2}), "name files"),
        (lambda: negframe.load("es").with_scope(Path("no.tagger")), "unknown scope strategy"),
    ],
)
def test_an_argument_of_the_wrong_shape_is_named(call, message):
    with pytest.raises(NegframeError, match=message):
        call()

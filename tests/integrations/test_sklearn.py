import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import config_context
from sklearn.base import clone, is_classifier
from sklearn.compose import make_column_transformer
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from negframe import NegframeError
from negframe.integrations.sklearn import NegationMarker, SentimentClassifier, SentimentFeatures


def marked_bayes():
    return make_pipeline(NegationMarker("es"), CountVectorizer(), MultinomialNB())


@pytest.fixture(scope="module")
def marker():
    return NegationMarker("es").fit([])


def test_the_marker_changes_only_negated_words(marker):
    texts = ["😀 No  es bueno, pero es\nbarato", None, "Barato no es.", "Bueno"]
    assert marker.transform(texts) == [
        "😀 No  no_es no_bueno, pero es\nbarato",
        "",
        "no_Barato no no_es.",
        "Bueno",
    ]
    assert marker.transform([]) == []


@given(st.lists(st.lists(st.sampled_from(["no", "es", "bueno", "sin", ",", "😀"])).map(" ".join)))
def test_the_marker_agrees_with_marked_tokens(marker, texts):
    assert [text.split() for text in marker.transform(texts)] == marker.analyzer_.mark(texts)


def test_a_vectorizer_tells_negated_words_apart():
    pipeline = marked_bayes().fit(["es bueno", "no es bueno"], [1, 0])
    assert {"bueno", "no_bueno"} <= set(pipeline[:-1].get_feature_names_out())
    assert pipeline.predict(["nunca es bueno", "siempre es bueno"]).tolist() == [0, 1]


def test_features():
    found = SentimentFeatures("es").fit_transform(["Es muy bueno", "Pues no es bueno.", None])
    assert (found[:, :2] > 0).tolist() == [[True, False], [False, True], [False, False]]
    assert found[:, 2:].tolist() == [[0, 0], [1, 0.5], [0, 0]]


def test_columns_of_a_data_frame(reviews):
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame({"text": reviews[0], "other": 1}, index=range(60, 0, -1))
    words = make_pipeline(NegationMarker("es"), CountVectorizer())
    both = make_column_transformer((words, "text"), (SentimentFeatures("es"), ["text"]))
    assert (
        make_pipeline(both, MultinomialNB()).fit(frame, reviews[1]).score(frame, reviews[1]) > 0.9
    )
    named = SentimentFeatures("es").set_output(transform="pandas").fit_transform(frame[["text"]])
    assert named.index.equals(frame.index)
    assert list(named) == ["positive", "negative", "negations", "negated_share"]
    with pytest.raises(NegframeError, match="one column"):
        SentimentClassifier("es").fit(frame, reviews[1])


@pytest.mark.parametrize(
    ("bad", "good"),
    [(0, 1), (2, 10), (-1.0, 1.0), (False, True), ("malo", "bueno"), ("z", "a"), ("neg ", "Pos")],
)
def test_labels_keep_their_type_and_probabilities_their_order(reviews, bad, good):
    texts, labels = reviews[0], np.array([good if x == "positive" else bad for x in reviews[1]])
    classifier = SentimentClassifier("es").fit(texts, labels.tolist())
    predicted, probabilities = classifier.predict(texts), classifier.predict_proba(texts)
    assert predicted.dtype == labels.dtype
    assert classifier.classes_.tolist() == sorted([bad, good])
    assert (predicted == labels).mean() > 0.9
    assert (classifier.classes_[probabilities.argmax(axis=1)] == predicted).all()
    assert probabilities.sum(axis=1) == pytest.approx(1)
    assert set(classifier.predict(["", None])) <= {bad, good}


def test_three_classes_whose_valence_order_is_not_alphabetical():
    texts, labels = ["horrible", "un lunes", "genial"] * 4, ["10", "9", "100"] * 4
    classifier = SentimentClassifier("es", scale="0-100").fit(texts, labels)
    assert classifier.predict(texts).tolist() == labels
    assert classifier.predict_proba(texts[:3]).argmax(axis=1).tolist() == [0, 2, 1]


def test_the_classifier_is_what_train_gives(reviews, trained):
    classifier = SentimentClassifier("es").fit(*reviews)
    assert is_classifier(classifier)
    texts = [text[::-1] + text[:20] for text in reviews[0]]
    assert classifier.predict(texts).tolist() == trained.analyze(texts).polarity.tolist()


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (["pos", "Pos", "neg"], "are one label"),
        (["pos", None, "neg"], "have no label: 1"),
        ([1, float("nan"), 0], "have no label: 1"),
        ([0.1, 0.25, 0.7], "continuous"),
        ([1, 0], "3 texts but 2 labels"),
    ],
)
def test_bad_labels(labels, message):
    with pytest.raises(ValueError, match=message):
        SentimentClassifier("es").fit(["a", "b", "c"], labels)


@pytest.mark.parametrize(
    ("kind", "method"),
    [
        (NegationMarker, "transform"),
        (SentimentFeatures, "transform"),
        (SentimentClassifier, "predict_proba"),
    ],
)
def test_clone_and_pickle(reviews, kind, method):
    fitted = kind("es", scope="window-4:right=1").fit(*reviews)
    again = pickle.loads(pickle.dumps(fitted))
    assert np.array_equal(getattr(again, method)(reviews[0]), getattr(fitted, method)(reviews[0]))
    assert clone(fitted).get_params() == fitted.get_params()
    with pytest.raises(NotFittedError):
        getattr(clone(fitted), method)(reviews[0])


@pytest.mark.parametrize(
    ("estimator", "key"),
    [(SentimentClassifier("es"), "scope"), (marked_bayes(), "negationmarker__scope")],
)
def test_a_grid_search_gives_the_same_in_two_processes(reviews, estimator, key):
    one, two = (
        GridSearchCV(
            estimator, {key: ["none", "clause"]},
            cv=2, scoring="neg_log_loss", n_jobs=jobs, error_score="raise",
        ).fit(*reviews).cv_results_["mean_test_score"]
        for jobs in (1, 2)
    )  # fmt: skip
    assert one == pytest.approx(two, rel=1e-4)
    assert one[0] != one[1]


def test_cross_validated_probabilities(reviews):
    found = cross_val_predict(SentimentClassifier("es"), *reviews, cv=3, method="predict_proba")
    assert ((found[:, 1] > 0.5) == (np.array(reviews[1]) == "positive")).mean() > 0.7


TEXTS, MARKED = ["no es bueno", "es bueno", "sí"], ["no no_es no_bueno", "es bueno", "sí"]


@pytest.fixture
def table():
    return pytest.importorskip("pandas").DataFrame({"text": TEXTS, "n": [1, 2, 3]}, [7, 8, 9])


@pytest.mark.parametrize("output", ["default", "pandas"])
@pytest.mark.parametrize("column", ["text", ["text"]], ids=str)
def test_the_marker_is_a_column_of_a_column_transformer(table, column, output):
    both = make_column_transformer((NegationMarker("es"), column), remainder="passthrough")
    found = both.set_output(transform=output).fit_transform(table)
    assert np.asarray(found).tolist() == [[text, n] for n, text in enumerate(MARKED, 1)]
    if output == "pandas":
        assert list(found) == ["negationmarker__marked", "remainder__n"]
        assert found.index.equals(table.index)
    alone = make_column_transformer((NegationMarker("es"), column)).set_output(transform=output)
    assert np.asarray(alone.fit_transform(table)).tolist() == [[text] for text in MARKED]


@pytest.mark.parametrize("output", ["default", "pandas"])
def test_a_vectorizer_gets_every_text_whatever_the_output_setting(table, output):
    with config_context(transform_output=output):
        for texts in (TEXTS, table["text"], table[["text"]], np.array(TEXTS)):
            assert marked_bayes().fit(texts, [0, 1, 2]).predict(texts).tolist() == [0, 1, 2]


def test_the_markers_output_serves_as_a_column(table, marker):
    assert table.assign(marked=marker.transform(table["text"]))["marked"].tolist() == MARKED
    assert type(table["text"])(marker.transform(table["text"])).tolist() == MARKED
    assert np.unique(marker.transform(table["text"])).tolist() == sorted(MARKED)
    assert SentimentFeatures("es").fit_transform(marker.transform(table["text"])).shape == (3, 4)
    frame = clone(marker).set_output(transform="pandas").fit_transform(table["text"])
    assert table.join(frame)["marked"].tolist() == MARKED
    assert frame.to_csv().splitlines()[:2] == [",marked", f"7,{MARKED[0]}"]
    assert MARKED[0] in repr(frame)


def test_a_column_transformer_holds_the_marker_under_the_global_setting(table):
    with config_context(transform_output="pandas"):
        both = make_column_transformer((NegationMarker("es"), "text"), remainder="passthrough")
        found = both.fit_transform(table)
    assert found["negationmarker__marked"].to_dict() == dict(zip(table.index, MARKED, strict=True))


@pytest.mark.parametrize("classes", [(1, 2), (2, 1), (0, 1, 2, 3), (4, 5), (-1, 7, 1000)])
def test_any_integers_are_classes(classes):
    texts = ["horrible", "genial", "un lunes", "la mesa"][: len(classes)]
    classifier = SentimentClassifier("es").fit(texts * 6, classes * 6)
    assert classifier.predict(texts).tolist() == list(classes)
    assert classifier.classes_.tolist() == sorted(classes)
    assert classifier.get_params()["scale"] is None


def test_a_hashtag_with_negated_words_is_parted(marker):
    marked = {
        "No es bueno #NoMeGusta": "No no_es no_bueno #No no_Me no_Gusta",
        "#MuyBueno": "#MuyBueno",
        "#no_me_gusta, no sirve. #NoVuelvo": "#no no_me no_gusta, no no_sirve. #No no_Vuelvo",
        "No es #bueno el café": "No no_es #no_bueno no_el no_café",
    }
    assert marker.transform(list(marked)) == list(marked.values())


def test_a_classifier_pickled_before_it_had_a_scale_can_be_cloned():
    stored = SentimentClassifier("es")
    del stored.__dict__["scale"]
    assert clone(pickle.loads(pickle.dumps(stored))).get_params()["scale"] is None


@pytest.mark.parametrize(
    ("lang", "texts", "marked"),
    [
        ("en", ["#NotBad at all", "&#35;NotBad"], ["#Not no_Bad at all", "&#35;Not no_Bad"]),
        ("zh", ["#不贵，今天到了", "#不贵"], ["#不 no_贵，今天到了", "#不 no_贵"]),
    ],
)
def test_a_hashtag_is_marked_in_its_own_text(lang, texts, marked):
    assert NegationMarker(lang).fit(texts).transform(texts) == marked

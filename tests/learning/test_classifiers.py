"""Predictions from stored arrays, against scikit-learn's own."""

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier

from negframe.learning import classifiers
from negframe.plugins.protocols import Classes, Documents, Training
from negframe.plugins.registry import installed


def documents(rows):
    matrix = csr_array(np.array(rows, np.float32))
    return Documents(matrix, np.zeros(matrix.shape[1], np.int8), np.zeros((len(rows), 2)))


def training(labels):
    names = tuple("abcd"[: max(labels) + 1])
    return Training(np.array(labels), Classes(names, None), np.arange(len(labels)), 0)


def shares(spec, known, labels, unseen):
    classifier = installed().create("classifiers", spec)
    scores = classifier.scores(
        documents(unseen), classifier.fit(documents(known), training(labels))
    )
    return scores / scores.sum(axis=1, keepdims=True)


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize(
    ("spec", "reference"),
    [
        ("naive-bayes:alpha=0.5", MultinomialNB(alpha=0.5)),
        ("logistic:c=2", LogisticRegression(C=2, tol=1e-10, max_iter=1000)),
        ("knn:k=2,distance=euclidean", KNeighborsClassifier(2)),
        ("knn:k=3,distance=euclidean", KNeighborsClassifier(3)),
        ("knn:k=3", KNeighborsClassifier(3, metric="cosine")),
    ],
)
def test_probabilities_equal_scikit_learns(spec, reference, classes, monkeypatch):
    monkeypatch.setattr(classifiers, "DISTANCES_AT_ONCE", 1000)  # several parts
    random = np.random.default_rng(0)
    rows = random.exponential(size=(160, 24)) * (random.random((160, 24)) < 0.6)
    known, unseen, labels = rows[:120], rows[120:], random.integers(classes, size=120).tolist()
    expected = reference.fit(known, labels).predict_proba(unseen)
    tolerance = 0.01 if "logistic" in spec else 1e-5  # two solvers stop near one optimum
    np.testing.assert_allclose(shares(spec, known, labels, unseen), expected, atol=tolerance)


def test_tfidf_equals_scikit_learns():
    counts = documents(np.random.default_rng(0).poisson(0.7, (20, 9)))
    scheme = installed().create("weights", "tfidf")
    found = scheme.transform(counts, scheme.fit(counts, training([0, 1] * 10)))
    expected = TfidfTransformer().fit_transform(counts.matrix.toarray())
    np.testing.assert_allclose(found.toarray(), expected.toarray(), atol=1e-6)


def test_binary_cuts_counts_off_at_1_and_keeps_weaker_strengths():
    found = installed().create("weights", "binary").transform(documents([[3, 0, 0.5]]), {})
    assert found.toarray().tolist() == [[1, 0, 0.5]]


@pytest.mark.parametrize(
    ("known", "labels", "winner"),
    [
        pytest.param([4, 7, 20], [1, 0, 0], 1, id="a tied vote goes to the nearest text"),
        pytest.param([4, 6, 20], [1, 0, 1], 0, id="and then to the more negative class"),
        pytest.param([5, 3, 7, 7], [0, 1, 1, 1], 1, id="all that are as near as the kth vote"),
    ],
)
def test_knns_tie_rule_ignores_the_order_of_the_texts(known, labels, winner):
    for step in (1, -1):
        rows = [[value] for value in known[::step]]
        assert shares("knn:k=2", rows, labels[::step], [[5]]).argmax() == winner


def test_knn_takes_a_k_beyond_the_training_texts():
    assert shares("knn:k=9", [[1], [2], [9]], [0, 1, 1], [[1]]).argmax() == 1

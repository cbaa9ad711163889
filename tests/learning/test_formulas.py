"""The papers' formulas, on corpora small enough to work out here."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from learning.toys import TOY, toy_language

import negframe
from negframe.learning.corpus import Corpus
from negframe.learning.features.terms import tally
from negframe.learning.recipe import Options
from negframe.learning.training import training_facts
from negframe.plugins.recipes import choose_recipe
from negframe.plugins.registry import installed
from negframe.toolkit import Toolkit

TEXTS = ["good good plot", "the good music", "fine plot", "bad plot", "not good, bad bad"]
LABELS = ["positive"] * 3 + ["negative"] * 2
# For bad, fine, good, music and plot: in the negative class, then in the positive.
# The stop words `the` and `not` weigh nothing, and `not good` is counted as it is written.
EQUATION_1 = np.array([[2 / 2, 0, 1 / 2, 0, 1 / 2], [0, 1 / 3, 2 / 3, 1 / 3, 2 / 3]])
EQUATION_2 = np.array([[3 / 5, 0, 1 / 5, 0, 1 / 5], [0, 1 / 7, 3 / 7, 1 / 7, 2 / 7]])
EQUATION_3 = EQUATION_1 / [[3], [4]]
BAD, FINE, GOOD, MUSIC, PLOT = range(5)


def score_of(negative, positive):
    return pytest.approx((positive - negative) / (positive + negative))


@pytest.mark.parametrize(
    ("weights", "expected"),
    [("relative-frequency", EQUATION_1), ("frequency", EQUATION_2), ("vocabulary", EQUATION_3)],
)
def test_equation_4_sums_each_schemes_weights_and_mirrors_the_negated(weights, expected):
    model = negframe.train(TOY, TEXTS, LABELS, preset="paper", weights=weights)
    for term, word in enumerate(["bad", "fine", "good", "music", "plot"]):
        assert model(word).score == score_of(*expected[:, term])
        assert model(f"not {word}").score == score_of(*expected[::-1, term])
    sums = 2 * expected[:, PLOT] + expected[::-1, BAD] + expected[:, MUSIC]
    assert model("The plot, the plot is not bad but the music is unseen").score == score_of(*sums)


def test_a_tie_is_negative():
    model = negframe.train(TOY, TEXTS, LABELS, preset="paper")
    for text in ("good, not good", "only unseen words"):
        assert (model(text).polarity, model(text).score) == ("negative", 0)


def test_mirroring_swaps_the_outer_of_three_classes():
    labels = ["positive", "negative", "neutral"]
    model = negframe.train(TOY, ["good", "bad", "long"], labels, preset="paper")
    found = model.analyze(["not good", "not bad", "not long"]).polarity
    assert found.tolist() == ["negative", "positive", "neutral"]


def features(texts, labels, **options):
    """The vocabulary, and the features of the training texts before any weighting."""
    language = toy_language()
    recipe = choose_recipe(language, installed(), Options(classifier="naive-bayes", **options))
    corpus = Corpus(language, texts, training_facts(language, texts, labels, None, 0))
    counted = corpus.count([recipe], Toolkit(language, installed()).pipeline(recipe.specs.scope))
    [fitted] = counted.fit([recipe], np.arange(len(texts)))
    return counted.vocabulary, (counted.counts @ fitted.selection.projection).toarray()


@pytest.mark.parametrize(
    ("scope", "negative", "positive"),
    [
        ("none", 1, 3),
        ("first-term", 1 + 1, 2),
        ("to-punctuation", 1 + 3, 0),
        ("decay", 1 + 1 + 0.8 + 0.64, 0),
        ("decay:decay_shape=linear", 1 + 1 + 0.8 + 0.6, 0),
        ("decay:decay_shape=flat", 1 + 1 + 0.8 + 0.8, 0),
    ],
)
def test_the_serbian_methods_move_lexicon_terms_to_the_other_sum(scope, negative, positive):
    texts = ["not very good and fine and good, dull", "plot"]
    _, found = features(texts, LABELS[2:4], scope=scope, features="lexicon:domain=false")
    assert found.tolist() == [pytest.approx([negative, positive]), [0, 0]]


def test_a_negated_term_is_a_feature_of_its_own_counted_at_its_strength():
    texts = ["plot, not good plot", "good good"]
    vocabulary, found = features(texts, LABELS[2:4], scope="decay", features="terms")
    assert vocabulary == {"terms": ["good", "plot"]}
    assert found.tolist() == [pytest.approx([0, 1, 1, 0.8]), [2, 0, 0, 0]]


def test_the_domain_lexicon_takes_terms_that_one_class_favours():
    # `crisp` is in 3 of 3 positive texts and in no other; `plot` is in all, `rare` in too few.
    texts = ["crisp plot rare", "crisp plot", "crisp crisp plot"]
    texts += ["plot soggy", "plot soggy", "plot soggy, not crisp"]
    _, found = features(texts, ["positive"] * 3 + ["negative"] * 3, features="lexicon")
    assert found[:, 2:].tolist() == [[0, 1], [0, 1], [0, 2], [1, 0], [1, 0], [2, 0]]


def test_a_negated_domain_term_counts_for_no_class_where_none_is_opposite():
    texts = ["ant"] * 3 + ["bee"] * 3 + ["cow"] * 3 + ["not ant"]
    _, found = features(texts, list("aaabbbcccb"), features="lexicon")
    assert found[[0, 3, 6, 9], 2:].tolist() == [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]]


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(-1, 3), st.sampled_from([0, 0.5, 1]))))
def test_tally_agrees_with_a_plain_loop(cells):
    cells, expected = sorted(cells, key=lambda cell: cell[0]), np.zeros((6, 4))
    for row, column, value in cells:
        expected[row, column] += value * (column >= 0)
    found = tally(*np.array(cells).reshape(-1, 3).T, (6, 4))
    assert found.toarray().tolist() == expected.tolist()
    assert found.nnz == np.count_nonzero(expected)

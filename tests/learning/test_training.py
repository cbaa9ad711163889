from itertools import product

import numpy as np
import pytest
from learning.toys import TOY, reviews, toy_language

import negframe
from negframe import NegframeError
from negframe.learning.recipe import Options
from negframe.plugins.recipes import Mismatch, choose_recipe
from negframe.plugins.registry import installed

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")

FEATURES = ("terms", "lexicon", "ngrams")
ON_DOCUMENTS = ("naive-bayes", "logistic", "knn:k=2", "knn:k=3", "nb-linear")
DOCUMENT_WEIGHTS = ("counts", "binary", "tfidf")
CLASS_WEIGHTS = ("relative-frequency", "frequency", "vocabulary")
LINEAR = [
    {"classifier": "naive-bayes", "features": "lexicon"},
    {"classifier": "naive-bayes", "weights": "binary", "stemmer": "snowball"},
    {"classifier": "logistic", "features": "ngrams", "weights": "tfidf"},
    {"classifier": "nb-linear"},
    {"classifier": "untrained"},
]
ODD_TEXTS = ["", " ", "...", "not", "unseen", "😀 \ud83d", "not " * 300 + "good"]


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(("features", "classifier"), [*product(FEATURES, ON_DOCUMENTS)])
def test_every_sensible_combination_learns(features, classifier, classes):
    texts, labels = reviews(150, classes)
    strategies = ["decay", "clause", "first-term"]
    for weights, scope in zip(DOCUMENT_WEIGHTS, strategies, strict=True):
        model = negframe.train(
            TOY, texts[:120], labels[:120],
            scope=scope, features=features, weights=weights, classifier=classifier,
        )  # fmt: skip
        assert np.mean(model.analyze(texts[120:]).polarity == labels[120:]) > 1 / classes + 0.1
        assert (np.abs(model.analyze(ODD_TEXTS).score) <= 1).all()
        assert len(model.explain(ODD_TEXTS)) == len(ODD_TEXTS)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        *(
            (Options(weights=weights, classifier=classifier), "takes documents.*--weights counts")
            for weights, classifier in product(CLASS_WEIGHTS, ON_DOCUMENTS)
        ),
        *(
            (Options(weights=weights, classifier="mirrored-sum"), "takes class weights.*vocabulary")
            for weights in DOCUMENT_WEIGHTS
        ),
        (Options(features="lexicon", classifier="mirrored-sum"), "use --features terms"),
        (Options(features="ngrams", weights="frequency"), "use --features terms"),
    ],
)
def test_a_senseless_combination_is_refused_with_the_reason(options, reason):
    with pytest.raises(Mismatch, match=reason):
        choose_recipe(toy_language(), installed(), options)


def test_options_win_over_a_preset_and_take_its_weights_along():
    specs = choose_recipe(toy_language(), installed(), Options(scope="decay"), "paper").specs
    assert specs == ("decay", "none", "terms", "vocabulary", "mirrored-sum")
    recipe = choose_recipe(toy_language(), installed(), Options(classifier="logistic"), "paper")
    assert recipe.specs[:4] == ("window-4", "none", "terms", recipe.classifier.default_weights)


@pytest.mark.parametrize("options", LINEAR, ids=str)
def test_contributions_add_up_to_the_log_odds_less_the_prior(options):
    model = negframe.train(TOY, *reviews(), **options)
    scoped = model.pipeline.read(["?", "the plot is not dull, good plot", "never fine actors"])
    tokens = scoped.tokens
    by_token = model.pipeline.predictor.contributions(scoped).values
    negative, positive = np.log(model.pipeline.predictor.probabilities(scoped)).T
    log_odds, sums = positive - negative, np.bincount(tokens.text_of_token(), by_token)
    assert sums[1] > 0 > sums[2]
    np.testing.assert_allclose(sums, log_odds - log_odds[0], atol=1e-4)


def test_mirrored_contributions_add_up_to_the_score():
    model = negframe.train(TOY, *reviews(), preset="paper")
    result = model("the plot is not dull, good plot")
    assert sum(word.contribution for word in result.contributions) == pytest.approx(
        result.score, abs=0.002
    )
    assert [word.word for word in result.contributions if word.negated] == ["dull"]


def test_knns_evidence_leans_the_way_of_its_vote():
    model = negframe.train(TOY, *reviews(), classifier="knn")
    for text, sign in (("the plot was not dull.", 1), ("the plot was not good.", -1)):
        assert np.sign(model(text).score) == np.sign(model(text).evidence[0].contribution) == sign


def test_the_untrained_classifier_labels_as_the_pack_does():
    texts, labels = reviews(60, 3)
    model = negframe.train(TOY, texts, labels, classifier="untrained")
    texts += ["good, bad, not bad", "good, not good"]  # faint scores
    expected = negframe.load(TOY).analyze(texts)
    assert 0.1 < np.abs(expected.score[-2:]).max() < 0.2
    assert model.analyze(texts).polarity.tolist() == expected.polarity.tolist()


@pytest.mark.parametrize("classifier", ["nb-linear", "knn", "mirrored-sum"])
def test_a_texts_result_does_not_depend_on_its_neighbours(classifier):
    model, texts = negframe.train(TOY, *reviews(), classifier=classifier), reviews(9, seed=1)[0]
    together = model.analyze([*texts, *ODD_TEXTS]).score[: len(texts)]
    assert together.tolist() == pytest.approx([model(text).score for text in texts], abs=1e-6)


@pytest.mark.parametrize(
    ("labels", "scores", "of_nothing"),
    [
        ([5, 1, 3], [1, -1, 0], "3"),
        ([1.0, 0.0, 0.0], [1, -1, -1], "neutral"),
        (np.array([2, -2, 1]), [1, -1, 0.5], "neutral"),
        (["POS", "neg", "Mixed"], [1, -1, 0], "Mixed"),
        (["films", "books", "cars"], [None] * 3, "neutral"),
    ],
)
def test_the_score_is_the_expected_valence_of_the_users_labels(labels, scores, of_nothing):
    texts = ["ant", "bee", "cow"]
    model = negframe.train(TOY, texts, labels, classifier="knn:k=1", features="terms")
    assert [model(text).score for text in texts] == pytest.approx(scores)
    assert model("ant").polarity == str(labels[0]).removesuffix(".0")
    assert model("").polarity == of_nothing


def test_two_texts_are_enough_for_the_default():
    model = negframe.train(TOY, ["charming", "clumsy"], ["positive", "negative"])
    assert model.analyze(["clumsy", "charming"]).polarity.tolist() == ["negative", "positive"]


@pytest.mark.parametrize(
    ("texts", "labels", "options", "message"),
    [
        ([], [], {}, "there is no record"),
        (["a", "b"], ["x", " X"], {}, "all 2 records have the label 'x'"),
        (["a", "b"], ["x"], {}, "2 texts but 1 labels"),
        (["a", "b"], "xy", {}, "one column or list of labels"),
        (list("abcd"), ["x", None, np.nan, "y"], {}, "have no label: 1, 2"),
        (["", "?"], ["x", "y"], {"features": "terms"}, "no word to learn from"),
        (["", "?"], ["x", "y"], {"preset": "paper"}, "no word to learn from"),
        (list("abc"), list("xyz"), {"preset": "paper"}, "which classes are opposites"),
        (list("ab"), list("xy"), {"classifier": "untrained"}, "cannot tell what x, y mean"),
        (list("ab"), list("xy"), {"seed": -1}, "seed must be 0 or more"),
        (["a"] * 501, range(501), {}, "501 different labels"),
    ],
)
def test_bad_input_is_refused(texts, labels, options, message):
    with pytest.raises(NegframeError, match=message):
        negframe.train(TOY, texts, labels, **options)


def test_pandas_missing_labels_are_named():
    pandas = pytest.importorskip("pandas")
    with pytest.raises(NegframeError, match="have no label: 1"):
        negframe.train(TOY, list("abc"), pandas.Series([1, None, 0], dtype="Int64"))


@pytest.mark.parametrize("classifier", ["nb-linear", "naive-bayes", "knn", "mirrored-sum"])
def test_a_text_with_no_word_gets_no_verdict(classifier):
    texts, labels = reviews()
    model = negframe.train(TOY, [*texts, "N/A -"], [*labels, "negative"], classifier=classifier)
    nothing = ["N/A", "n.a.", "-", "...", "123", "3,5", "x", "?!", "@user https://example.org"]
    for result in model.analyze(nothing):
        assert (result.polarity, result.score, result.evidence) == ("neutral", 0, [])
    assert "neutral" not in model.analyze(["ok", "😀", ":(", "好", "N/A, dull"]).polarity


def test_a_lone_letter_gets_no_verdict_even_if_it_is_a_cue(write_pack):
    pack = write_pack("cues: {particles: [n]}\nsentiment: {bare_negation: {particles: -2}}")
    assert negframe.load(pack)("N/A").polarity == "negative"
    assert negframe.train(pack, *reviews())("N/A").polarity == "neutral"


def test_a_mark_that_the_lexicon_weighs_gets_a_verdict(tmp_path):
    (marks := tmp_path / "marks.csv").write_text("12/17,3\n")
    model = negframe.train(TOY, *reviews(), classifier="untrained", lexicon=marks)
    assert model.analyze(["12/17", "13/17"]).polarity.tolist() == ["positive", "neutral"]

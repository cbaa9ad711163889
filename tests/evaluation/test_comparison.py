import random

import numpy as np
import pytest
from learning.toys import TOY, reviews, toy_language
from sklearn.metrics import f1_score

import negframe
from negframe import NegframeError
from negframe.evaluation.significance import holm

RECIPES = [
    {"classifier": "nb-linear"},
    {"classifier": "naive-bayes", "features": "lexicon:min_texts=1,min_ratio=1.5"},
    {"classifier": "logistic", "features": "terms", "weights": "tfidf"},
    {"classifier": "knn", "stemmer": "snowball"},
    {"preset": "paper"},
]


def compare(*data, **options):
    quick = {} if "test" in options else {"repeats": 1}
    return negframe.compare(TOY, *(data or reviews()), **quick | options)


def noise(size):
    """Texts of rare words, which a leak would let any classifier recall, and shuffled labels."""
    draw = random.Random(0)
    texts = [" ".join(f"w{draw.randrange(900)}" for _ in range(12)) for _ in range(size)]
    return texts, draw.sample(["positive", "negative"] * (size // 2), size)


def test_by_default_every_strategy_meets_none_trained_and_untrained_under_one_correction():
    comparison, scopes = compare(repeats=3), list(toy_language().settings.scopes)
    trained, untrained = comparison.cells[: len(scopes)], comparison.cells[len(scopes) :]
    alone = compare(repeats=3, features="terms:stop_words=keep").cells
    assert [(c.name, c.difference) for c in trained] == [(c.name, c.difference) for c in alone]
    assert {cell.name for cell in trained} == set(scopes)
    assert [cell.name for cell in untrained] == [f"untrained / {cell.name}" for cell in trained]
    others = trained[1:] + untrained[1:]
    found = {(cell.baseline, cell.finding) for cell in others}
    assert found == {("none", "better"), ("untrained / none", "better")}
    assert [cell.p_holm for cell in others] == holm([cell.difference.p for cell in others])
    assert comparison.verdict.startswith("Reliably better on this data (baseline: none): clause")
    first, second = (f"{cells[1].difference.value:+.3f}" for cells in (trained, untrained))
    assert f"clause ({first} with naive-bayes, {second} with untrained)" in comparison.verdict


def test_untrained_is_left_out_where_the_labels_have_no_valence():
    texts, labels = reviews()
    comparison = compare(texts, [label[:2] + "x" for label in labels], scope="clause")
    assert [cell.name for cell in comparison.cells] == ["none", "clause"]
    assert "untrained is left out" in str(comparison)


def test_the_verdict_names_the_classifier_that_shows_no_gain():
    draw, words = random.Random(0), [("mellow", "positive"), ("grim", "negative")] * 40
    pairs = [(f"{word} {draw.random()}", label) for word, label in words]
    pairs += [(f"not good grim {n}", "negative") for n in range(20)]
    verdict = compare(*zip(*pairs, strict=True), scope="clause").verdict
    assert verdict.endswith("clause (+0.200 with untrained). No gain is shown with naive-bayes.")
    nothing = compare(*noise(40), scope="clause").verdict
    assert nothing.endswith("Tested: clause, with naive-bayes and untrained.")


def test_the_verdict_speaks_of_the_systems_and_the_metric_that_were_tested():
    found = compare(*noise(40), scope="clause", classifier=["knn", "logistic"], metric="macro-f1")
    assert found.verdict == (
        "No system is reliably better in macro-f1 on this data (baseline: knn). Tested: logistic."
    )


def test_the_verdict_claims_nothing_of_systems_that_were_not_judged():
    options = {"scope": "clause", "test": reviews()}
    assert compare(classifier="naive-bayes", **options).verdict.startswith("Not judged")
    verdict = compare(*noise(40), scope="clause", test=noise(40)).verdict
    assert "Tested: clause, with untrained. Not judged" in verdict


@pytest.mark.parametrize(("size", "is_too_few"), [(1, True), (5, True), (6, False)])
def test_a_handful_of_test_texts_gives_no_interval_and_no_verdict(size, is_too_few):
    test = [f"not good {n}" for n in range(size)], ["negative"] * size
    found = compare(scope="clause", classifier="untrained", test=test)
    assert (found.cells[1].difference[1:3] == (-1, 1)) == is_too_few
    assert found.verdict.startswith("There are too few" if is_too_few else "Reliably better")


def test_on_ratings_each_classifier_is_shown_with_its_own_task_and_majority():
    texts, _ = noise(40)
    shown = str(compare(texts, ["4", "5"] * 20, scope="clause", scale="1-5"))
    assert "untrained is scored on polarity only" in shown.splitlines()[0]
    assert "majority baseline 0.500 for naive-bayes, 1.000 for untrained" in shown


def test_a_difference_that_is_not_the_gap_between_two_rows_is_explained():
    options = {"scope": "clause", "classifier": ["knn", "logistic"]}
    assert "mean over the folds" in str(compare(*noise(40), metric="macro-f1", **options))
    assert "mean over the folds" not in str(compare(*noise(40), **options))


def test_the_verdict_may_find_nothing_or_a_loss():
    assert compare(*noise(40)).verdict.startswith("No strategy is reliably better on this data")
    assert "Reliably worse: clause:right=0" in compare(scope=["clause", "clause:right=0"]).verdict


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_shuffled_labels_give_chance_accuracy_even_when_every_text_is_there_twice(recipe):
    texts, labels = noise(200)
    comparison = compare(texts + [t.upper() for t in texts], labels * 2, scope="clause", **recipe)
    assert all(abs(cell.value - 0.5) < 0.12 for cell in comparison.cells)


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_a_fold_predicts_what_a_model_that_never_saw_it_does(recipe):
    texts = [f"{a} {b}" for a, b in zip(reviews(60, 3)[0], noise(60)[0], strict=True)]
    texts, labels = np.array(texts), np.array(reviews(60, 3)[1])
    found = compare(texts, labels, scope="decay", folds=2, **recipe).predictions
    for fold in (1, 2):
        tested = np.array(found["fold"]) == fold
        model = negframe.train(TOY, texts[~tested], labels[~tested], scope="decay", **recipe)
        expected = model.analyze(texts[tested]).polarity
        assert np.array(found["decay"])[tested].tolist() == expected.tolist()


def test_groups_stay_in_one_fold_and_each_repeat_has_new_folds():
    groups = [row // 4 for row in range(80)]
    found = compare(scope="clause", groups=groups, repeats=2).predictions
    first, second = np.reshape(found["fold"], (2, 20, 4))
    assert not np.ptp([first, second], axis=2).any()
    assert first.tolist() != second.tolist()


def test_weights_that_the_pack_fitted_stay_out_of_training(write_pack):
    sheets = {"lexicon.csv": "good,2\nbad,-2\n", "fitted.csv": "charming,3\nclumsy,-3\n"}
    source = "cues: {particles: [not]}\nsentiment: {lexicon: [lexicon.csv]%s}"
    fitted, plain = (write_pack(source % more, sheets) for more in (", fitted: [fitted.csv]", ""))
    assert negframe.load(fitted)("charming").score > 0 == negframe.load(plain)("charming").score
    texts, labels = reviews()
    for options in ({}, {"classifier": "untrained"}, {"features": "lexicon"}):
        first, second = (negframe.train(pack, texts, labels, **options) for pack in (fitted, plain))
        assert first.analyze(texts).score.tolist() == second.analyze(texts).score.tolist()


def test_a_gain_that_only_fitted_weights_give_is_not_called_reliable(write_pack):
    sheets = {"lexicon.csv": "good,2\nbad,-2\n", "fitted.csv": "term,weight,negated\nodd,9,-9\n"}
    source = "cues: {particles: [not]}\nsentiment: {lexicon: [lexicon.csv], fitted: [fitted.csv]}"
    texts = [f"good, {cue} odd {n}" for n in range(30) for cue in ("", "not")]
    labels, pack = ["positive", "negative"] * 30, write_pack(source, sheets)
    _, cell = negframe.compare(pack, texts, labels, scope="clause", classifier="untrained").cells
    assert (cell.difference.value, cell.finding) == (0.5, "no clear difference")


def test_untrained_meets_a_trained_classifier_only_on_the_same_task():
    texts, labels = reviews()
    stars = [
        {"negative": 1, "positive": 4}[label] + row % 4 // 2 for row, label in enumerate(labels)
    ]
    with pytest.raises(NegframeError, match="untrained gives only a polarity"):
        compare(texts, stars, scope="clause", classifier=["untrained", "knn"])
    for order in (["untrained", "knn"], ["knn", "untrained"]):
        first, second = compare(scope="clause", classifier=order).cells
        assert second.difference.value == pytest.approx(second.value - first.value)


def test_a_grid_meets_each_set_ups_own_baseline_and_holds_the_untrained_scorer_once(caplog):
    comparison = compare(
        scope=["clause", "none"],
        classifier=["naive-bayes", "mirrored-sum", "untrained"],
        weights=["binary", "vocabulary"],
    )
    assert {cell.name: cell.baseline for cell in comparison.cells if cell.baseline} == {
        f"{name} / clause": f"{name} / none"
        for name in ("naive-bayes", "mirrored-sum", "untrained")
    }
    assert caplog.text.count("Left out of the grid") == 2


def test_a_cell_is_the_same_in_any_grid():
    weights = ["vocabulary", "frequency", "tfidf"]
    grid = compare(scope=["none", "decay", "window-4"], weights=weights)
    for scheme in weights:
        [_, alone] = compare(scope="window-4", weights=scheme).cells
        [among] = [cell for cell in grid.cells if cell.settings == alone.settings]
        assert (among.scores, among.difference) == (alone.scores, alone.difference)


def test_with_one_strategy_the_first_classifier_is_the_baseline():
    cells = compare(scope="clause", classifier=["untrained", "knn"]).cells
    assert [(cell.name, cell.baseline) for cell in cells] == [
        ("untrained", None),
        ("knn", "untrained"),
    ]


def test_the_figures_follow_from_the_predictions():
    texts, labels = reviews(90, 3)
    comparison = compare(texts, labels, scope="clause", metric="macro-f1")
    found, cell = comparison.predictions, comparison.cells[1]
    assert (found["text"], found["label"]) == (texts, labels)
    assert cell.value == pytest.approx(f1_score(labels, found["clause"], average="macro"))
    right, was_right = (np.array(found[name]) == labels for name in ("clause", "none"))
    assert (cell.mended, cell.broke) == (sum(right > was_right), sum(right < was_right))
    negated = np.array([" not " in text for text in texts])
    assert cell.with_negation["texts"] == negated.sum()
    assert cell.with_negation["accuracy"] == pytest.approx(right[negated].mean())


def test_a_fixed_test_set_takes_the_trainings_spelling_of_labels():
    texts, labels = reviews(120)
    test = texts[80:], [label.upper() for label in labels[80:]]
    comparison = compare(texts[:80], labels[:80], scope="clause", test=test)
    assert comparison.protocol == "fixed test set, paired bootstrap"
    assert comparison.predictions["label"] == labels[80:]
    assert comparison.cells[1].finding == "better"


def test_texts_without_any_negation_leave_nothing_to_find():
    for cell in compare(*noise(20), scope="clause").cells[1::2]:
        assert (cell.difference, cell.with_negation) == ((0, 0, 0, 1), None)


def test_the_signature_follows_the_data_the_settings_and_the_seed():
    variants = [{}, {"seed": 1}, {"folds": 3}, {"stemmer": "snowball"}, {"groups": range(80)}]
    signatures = {compare(scope="clause", **options).signature for options in variants}
    signatures.add(compare(*reviews(seed=1), scope="clause").signature)
    assert len(signatures) == len(variants) + 1
    assert compare(scope="clause", jobs=2).signature in signatures


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scope": "none"}, "only one system"),
        ({"metric": "f2"}, "unknown metric 'f2'"),
        ({"folds": 1}, "2 or more folds"),
        ({"jobs": 0}, "jobs must be 1 or more"),
        ({"groups": [1, 2]}, "80 texts but 2 groups"),
        ({"groups": [1, 2] * 40}, r"1 distinct text\(s\) or group\(s\), fewer than the 5 folds"),
        ({"test": ([], [])}, "holds no record"),
        ({"weights": "vocabulary", "classifier": "knn"}, "knn takes documents"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(NegframeError, match=message):
        compare(**options)

"""Metrics and tests, against SciPy, scikit-learn and figures worked out here."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from negframe.evaluation.metrics import METRICS, label_scores, sign_accuracy, statistic, tallies
from negframe.evaluation.significance import RESAMPLES, corrected_t_test, holm, paired_bootstrap

NAMES = ("a", "b", "c")


def systems(size, *noises):
    """True labels of uneven classes, then each system's predictions."""
    random = np.random.default_rng(0)
    truth = random.choice(3, size, p=[0.5, 0.3, 0.2])
    guesses = (
        np.where(random.random(size) < noise, random.integers(3, size=size), truth)
        for noise in noises
    )
    return truth, *guesses


def reference(metric, truth, predicted):
    if metric == "accuracy":
        return metrics.accuracy_score(truth, predicted)
    return metrics.f1_score(truth, predicted, average=metric.removesuffix("-f1"))


def test_label_scores_equal_scikit_learns():
    truth, predicted = systems(300, 0.5)
    found = label_scores(truth, predicted, NAMES)
    expected = metrics.classification_report(truth, predicted, target_names=NAMES, output_dict=True)
    ours = found["classes"] | {"macro avg": found["macro"], "weighted avg": found["weighted"]}
    for name, figures in ours.items():
        for key, value in figures.items():
            assert value == pytest.approx(expected[name][key.replace("f1", "f1-score")])
    assert found["accuracy"] == pytest.approx(expected["accuracy"])
    assert found["majority_baseline"] == pytest.approx(np.mean(truth == 0))
    assert found["confusion"] == metrics.confusion_matrix(truth, predicted).tolist()


def test_repeats_are_averaged():
    found = label_scores(np.array([0, 1]), np.array([[0, 1], [0, 0]]), NAMES[:2])
    assert (found["texts"], found["accuracy"]) == (2, 0.75)
    assert (found["confusion"], found["classes"]["b"]["support"]) == ([[1, 0], [0.5, 0.5]], 1)


def test_means_leave_out_a_class_that_is_only_predicted():
    truth, predicted = np.array([0, 0, 2, 2]), np.array([0, 1, 2, 2])
    expected = pytest.approx((2 / 3 + 1) / 2)
    assert label_scores(truth, predicted, NAMES)["macro"]["f1"] == expected
    assert statistic("macro-f1", tallies(truth, predicted, 3, np.zeros(4, int))[0]) == expected


def test_sign_accuracy_skips_neutral_labels_and_halves_a_zero():
    assert sign_accuracy(np.array([0.2, 0.1, 0, 0.9]), np.array([1, -1, 1, 0])) == 0.5
    assert sign_accuracy(np.array([0.2]), np.array([0])) is None


@pytest.mark.parametrize("metric", METRICS)
def test_the_corrected_t_test_is_the_paired_one_with_a_wider_error(metric):
    (truth, *predicted), folds, parts = systems(1500, 0.3, 0.4), 5, np.arange(1500) % 15
    found = corrected_t_test(*(tallies(truth, p, 3, parts) for p in predicted), metric, folds)
    first, second = (
        np.array([reference(metric, truth[parts == part], p[parts == part]) for part in range(15)])
        for p in predicted
    )
    plain, mean = stats.ttest_rel(first, second), np.mean(first - second)
    corrected = plain.statistic / np.sqrt(1 + 15 * 0.2 / 0.8)
    interval = stats.t.interval(0.95, 14, mean, mean / corrected)
    assert found == pytest.approx((mean, *interval, 2 * stats.t.sf(abs(corrected), 14)))


def test_folds_that_happen_to_agree_are_not_certainty():
    truth, parts = np.zeros(20, int), np.arange(20) % 2
    right, one_wrong = (tallies(truth, p, 2, parts) for p in (truth, (np.arange(20) < 2) * 1))
    assert corrected_t_test(right, right, "accuracy", 2) == (0, 0, 0, 1)
    assert corrected_t_test(right, one_wrong, "accuracy", 2).p > 0.05


def bootstrap(truth, first, second, metric="accuracy", parts=None, seed=0):
    parts = np.arange(len(truth)) if parts is None else parts
    return paired_bootstrap(*(tallies(truth, p, 3, parts) for p in (first, second)), metric, seed)


def test_the_bootstrap_agrees_with_scipys():
    truth, first, second = systems(600, 0.3, 0.37)
    gains = (first == truth) * 1.0 - (second == truth)
    expected = stats.bootstrap([gains], np.mean, method="percentile", random_state=0)
    found = bootstrap(truth, first, second)
    assert found[:3] == pytest.approx((gains.mean(), *expected.confidence_interval), abs=0.004)
    assert found.p == pytest.approx(stats.ttest_1samp(gains, 0).pvalue, abs=0.02)
    assert found == bootstrap(truth, first, second) != bootstrap(truth, first, second, seed=1)


@pytest.mark.parametrize("metric", METRICS)
def test_a_bootstrap_p_is_1_for_the_same_system_and_never_0(metric):
    truth, poor = systems(300, 0.9)
    assert bootstrap(truth, poor, poor, metric) == (0, 0, 0, 1)
    found = bootstrap(truth, truth, poor, metric)
    assert found.value == pytest.approx(1 - reference(metric, truth, poor))
    assert found.p == 1 / (RESAMPLES + 1)


@pytest.mark.parametrize("size", [1, 2, 5])
def test_a_few_mended_texts_prove_no_more_than_a_sign_test(size):
    truth = np.zeros(size, int)
    assert bootstrap(truth, truth, truth + 1).p == pytest.approx(stats.binomtest(0, size).pvalue)


def test_copies_within_a_group_do_not_narrow_the_interval():
    once = systems(100, 0.2, 0.5)
    copied = (np.repeat(column, 9) for column in once)
    grouped = bootstrap(*copied, parts=np.repeat(np.arange(100), 9))
    assert grouped == pytest.approx(bootstrap(*once), abs=0.011)


def test_holm():
    # In order: 0.01 × 4, 0.03 × 3, 0.04 × 2 raised to the one before, 0.6 × 1.
    assert holm([0.04, 0.01, 0.6, 0.03]) == pytest.approx([0.09, 0.04, 0.6, 0.09])
    assert (holm([0.7, 0.8]), holm([])) == ([1, 1], [])

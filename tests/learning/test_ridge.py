import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import log_loss

from negframe.learning import ridge
from negframe.learning.classifiers import per_class
from negframe.learning.nb_linear import fit_blend


@pytest.mark.parametrize("features", [5, 300])
def test_one_run_gives_scikit_learns_fit_for_every_penalty(features, monkeypatch):
    monkeypatch.setattr(ridge, "TOLERANCE", 1e-6)
    random, penalties = np.random.default_rng(0), (0.3, 1, 40)
    dense = (random.random((60, features)) * (random.random((60, features)) < 0.3)).astype("f4")
    scale, target = random.random(features), random.choice([-1.0, 1.0], 60, p=[0.3, 0.7])
    blocks = [csr_array(dense[:25]), csr_array(dense[25:])]
    fits = zip(*ridge.fit_ridges(blocks, scale, target, penalties), penalties, strict=True)
    for coefficients, intercept, penalty in fits:
        expected = Ridge(penalty).fit(dense * scale, target)
        assert coefficients == pytest.approx(expected.coef_ * scale, abs=1e-3)
        assert intercept == pytest.approx(expected.intercept_, abs=1e-3)


def test_a_constant_target_is_its_own_intercept():
    matrix = csr_array(np.eye(3, dtype="f4"))
    coefficients, intercepts = ridge.fit_ridges([matrix], np.ones(3), -np.ones(3), (1,))
    assert (coefficients.any(), intercepts.tolist()) == (False, [-1])


@pytest.mark.parametrize("classes", [2, 4])
def test_the_blend_is_scikit_learns_logistic_regression(classes):
    labels = np.arange(200) % classes
    inputs = np.eye(5)[labels] + np.random.default_rng(0).normal(0, 0.4, (200, 5))
    loss, coefficients, intercepts = fit_blend(inputs, labels, classes)
    expected = LogisticRegression(C=10, tol=1e-8, max_iter=1000).fit(inputs, labels)
    assert coefficients == pytest.approx(per_class(expected.coef_, classes), abs=0.01)
    assert intercepts == pytest.approx(per_class(expected.intercept_, classes), abs=0.01)
    assert loss / 200 == pytest.approx(log_loss(labels, expected.predict_proba(inputs)), abs=1e-4)


@pytest.mark.parametrize(("classes", "models"), [(2, 1), (3, 3)])
def test_the_blend_ignores_models_that_look_worse_than_chance_and_keeps_good_ones(classes, models):
    labels = np.arange(90) % classes
    inputs = np.random.default_rng(0).normal(size=(90, models + 2))
    signal = np.pad(np.eye(classes)[labels, classes - models :], ((0, 0), (0, 2)))
    assert fit_blend(inputs - 2 * signal, labels, classes)[1][-1, models - 1] < -0.5
    assert not fit_blend(inputs - 2 * signal, labels, classes, models)[1][:, :models].any()
    guarded, free = (fit_blend(inputs + 2 * signal, labels, classes, n)[1] for n in (models, 0))
    assert np.array_equal(guarded, free)

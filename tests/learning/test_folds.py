import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from negframe.learning.folds import assign_folds, related, trial_splits

LABELS = st.lists(st.integers(0, 2), min_size=1, max_size=60).map(np.array)


@given(LABELS, st.integers(2, 6), st.integers(0, 99))
def test_each_class_is_spread_evenly(labels, folds, seed):
    fold_of = assign_folds(labels, np.arange(len(labels)), folds, seed)
    for label in range(3):
        assert np.ptp(np.bincount(fold_of[labels == label], minlength=folds)) <= 1


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 12)), min_size=1), st.integers(2, 6))
def test_groups_stay_whole_and_leave_no_fold_empty(rows, folds):
    labels, groups = np.array(rows).T
    fold_of = assign_folds(labels, groups, folds, 0)
    assert len(set(zip(groups, fold_of, strict=True))) == len(set(groups))
    assert len(set(fold_of)) == min(folds, len(set(groups)))


def test_the_seed_alone_decides():
    first, again, other = (
        assign_folds(np.arange(50) % 2, np.arange(50), 5, seed).tolist() for seed in (1, 1, 2)
    )
    assert first == again != other


def test_identical_texts_and_shared_groups_are_related_through_each_other():
    texts = ["Good  film", "good film ", "bad", "dull", "fine", "long"]
    assert related(texts).tolist() == [0, 0, 1, 2, 3, 4]
    assert related(texts, ["ann", "bob", "bob", "", "", "eve"]).tolist() == [0, 0, 0, 1, 2, 3]


@given(LABELS)
def test_trial_splits_train_on_every_class_and_test_a_text_once(labels):
    tested = []
    for train, test in trial_splits(labels, np.arange(len(labels)), 4, 0):
        assert sorted([*train, *test]) == list(range(len(labels)))
        assert set(labels[train]) == set(labels)
        tested += test.tolist()
    assert sorted(tested) == np.flatnonzero(np.bincount(labels)[labels] > 1).tolist()

"""Stratified, seeded folds that keep related texts together."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import coo_array

from negframe.jit import Array

ENOUGH_HELD_OUT = 20_000  # texts that measure accuracy to within about 0.005


def _numbers(values: Sequence[object]) -> Array:
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int64)


def text_key(text: str) -> str:
    """What texts share that differ only in case or spaces."""
    return " ".join(text.casefold().split())


def group_numbers(groups: Sequence[str]) -> Array:
    """A number for each text's group. A text with an empty group is in one of its own."""
    return _numbers([group or (row,) for row, group in enumerate(groups)])


def related(texts: Sequence[str], groups: Sequence[str] | None = None) -> Array:
    """A number for each text, shared by identical texts and by those with one (non-empty) group."""
    same_text = _numbers([text_key(text) for text in texts])
    if groups is None:
        return same_text
    from scipy.sparse.csgraph import connected_components

    size = len(texts)
    same_group = size + group_numbers(groups)
    links = coo_array((np.ones(size), (same_text, same_group)), shape=(2 * size, 2 * size))
    return _numbers(connected_components(links, directed=False)[1][same_text].tolist())


def assign_folds(labels: Array, groups: Array, folds: int, seed: int | Sequence[int]) -> Array:
    """Each text's fold. The largest groups go first, each to the fold that most lacks its class.

    scikit-learn's StratifiedGroupKFold does the like, but takes minutes for many small groups.
    """
    _, groups = np.unique(groups, return_inverse=True)
    by_class = coo_array((np.ones(len(labels), np.int64), (groups, labels))).toarray()
    order = np.random.default_rng(seed).permutation(len(by_class))
    order = order[np.argsort(-by_class.sum(axis=1)[order], kind="stable")]
    filled = [[0] * folds for _ in range(by_class.shape[1])]
    sizes, fold_of_group = [0] * folds, np.empty(len(by_class), np.int64)
    for group, counts in zip(order.tolist(), by_class[order].tolist(), strict=True):
        *_, fold = min(zip(filled[counts.index(max(counts))], sizes, range(folds), strict=True))
        fold_of_group[group] = fold
        sizes[fold] += sum(counts)
        for label, count in enumerate(counts):
            filled[label][fold] += count
    return fold_of_group[groups]


def trial_splits(
    labels: Array, groups: Array, folds: int, seed: int
) -> Iterator[tuple[Array, Array]]:
    """Training and test rows, for as many folds as an estimate needs and the classes allow."""
    fold_of, held_out = assign_folds(labels, groups, folds, seed), 0
    for fold in range(folds):
        train, test = np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)
        if held_out < ENOUGH_HELD_OUT and len(test):
            # A class that only this fold has cannot be learned without it, so it stays in training.
            learnable = np.isin(labels[test], labels[train])
            if learnable.any():
                held_out += len(test)
                yield np.sort(np.append(train, test[~learnable])), test[learnable]

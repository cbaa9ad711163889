"""Labels into classes, ordered by their valence."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from negframe.engine.language import Language
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.learning.protocols import Classes
from negframe.settings import to_number

MAX_CLASSES = 500


def _keys(words: Sequence[str], language: Language) -> list[tuple[str, ...]]:
    tokens = language.scan(words)
    keys, ids = tokens.distinct()
    return [tuple(keys[index] for index in part) for part in np.split(ids, tokens.starts[1:-1])]


def valences_of(names: Sequence[str], language: Language) -> list[float] | None:
    """By the pack's label words, or numbers scaled to [-1, 1]; None unless each name has one."""
    with suppress(ValueError):
        numbers = np.array([to_number(name) for name in names])
        span = np.ptp(numbers)
        return (2 * (numbers - numbers.min()) / span - 1).round(9).tolist() if span else None
    listed = language.settings.labels
    known = dict(zip(_keys(list(listed), language), listed.values(), strict=True))
    keys = _keys(names, language)
    return [known[key] for key in keys] if all(key in known for key in keys) else None


def order_classes(labels: Sequence[str], language: Language) -> Classes:
    names = sorted(set(labels))
    if len(names) > MAX_CLASSES:
        raise NegframeError(
            f"there are {len(names):,} different labels, and the limit is {MAX_CLASSES}; "
            "name the right column with --label-column."
        )
    if (valences := valences_of(names, language)) is None:
        return Classes(tuple(names), None)
    pairs = sorted(zip(valences, names, strict=True))
    return Classes(tuple(name for _, name in pairs), tuple(valence for valence, _ in pairs))


def learnable_classes(labels: Sequence[str], language: Language) -> Classes:
    counts = Counter(labels)
    if len(counts) < 2:
        found = (
            f"all {len(labels):,} records have the label {labels[0]!r}"
            if labels
            else "there is no record"
        )
        raise NegframeError(f"{found}; learning needs examples of at least two labels.")
    return order_classes(labels, language)


def label_numbers(labels: Sequence[str], classes: Classes) -> Array:
    numbers = {name: index for index, name in enumerate(classes.names)}
    return np.array([numbers[label] for label in labels], np.int64)

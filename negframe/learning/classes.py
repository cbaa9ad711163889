"""Labels into classes, ordered by their valence."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from negframe.engine.language import Language
from negframe.errors import IdleOptions, NegframeError
from negframe.jit import Array
from negframe.learning.protocols import Classes
from negframe.learning.ratings import rated_labels
from negframe.learning.scales import NO_HINTS, ScaleHints, find_scale
from negframe.settings import to_number

MAX_CLASSES = 500


def _numbers(
    names: Sequence[str], language: Language, hints: ScaleHints = NO_HINTS
) -> tuple[list[float], ScaleHints]:
    """The names as numbers, if all are numbers or ratings, and what is then known of the scale."""
    with suppress(ValueError):
        return [to_number(name) for name in names], hints
    return rated_labels(names, hints, language.settings.columns)


def valences_of(
    names: Sequence[str], language: Language, hints: ScaleHints = NO_HINTS
) -> list[float] | None:
    """By the pack's label words, or by a number's place on its scale; None unless each has one."""
    numbers, hints = _numbers(names, language, hints)
    if numbers:
        scale = find_scale(numbers, hints, language.settings.columns)
        return [scale.valence(number) for number in numbers] if scale else None
    if hints.given is not None:
        raise IdleOptions(["--scale"], "on labels that are not all numbers")
    listed = language.settings.labels
    known = dict(zip(language.scan(list(listed)).keys_by_text(), listed.values(), strict=True))
    keys = language.scan(names).keys_by_text()
    return [known[key] for key in keys] if all(key in known for key in keys) else None


def ordered_names(labels: Sequence[str], language: Language) -> tuple[str, ...]:
    """The distinct labels, from the most negative up. Numbers are in one order on any scale."""
    names = sorted(set(labels))
    if len(names) > MAX_CLASSES:
        raise NegframeError(
            f"there are {len(names):,} different labels, and the limit is {MAX_CLASSES}; "
            "name the right column with --label-column."
        )
    ranks = _numbers(names, language)[0] or valences_of(names, language) or [0] * len(names)
    return tuple(name for _, name in sorted(zip(ranks, names, strict=True)))


def order_classes(
    labels: Sequence[str], language: Language, hints: ScaleHints = NO_HINTS
) -> Classes:
    names = ordered_names(labels, language)
    valences = valences_of(names, language, hints)
    return Classes(names, None if valences is None else tuple(valences))


def refuse_single_class(labels: Sequence[str]) -> None:
    counts = Counter(labels)
    if len(counts) < 2:
        found = (
            f"all {len(labels):,} records have the label {labels[0]!r}"
            if labels
            else "there is no record"
        )
        raise NegframeError(f"{found}; learning needs examples of at least two labels.")


def label_numbers(labels: Sequence[str], classes: Classes) -> Array:
    numbers = {name: index for index, name in enumerate(classes.names)}
    return np.array([numbers[label] for label in labels], np.int64)

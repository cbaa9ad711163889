"""`negframe.compare`."""

import os
from collections.abc import Iterable, Sequence
from typing import Any

from negframe.api.columns import as_labels, as_names, as_texts, column_name
from negframe.errors import IdleOptions, NegframeError
from negframe.evaluation import outcome
from negframe.evaluation.comparison import FOLDS, REPEATS, compare_labels
from negframe.evaluation.metrics import METRICS
from negframe.learning.recipe import Specs
from negframe.plugins.registry import Registry
from negframe.tables import Labelled
from negframe.toolkit import Lexicons, PathLike, Toolkit
from negframe.views.comparison_page import comparison_page
from negframe.views.notebook import framed
from negframe.views.reports import comparison_report

Choice = PathLike | Sequence[PathLike] | None


class Comparison(outcome.Comparison):
    """What a comparison found, which prints as its report."""

    def __str__(self) -> str:
        return comparison_report(self).render("table")

    def _repr_html_(self) -> str:
        return framed("Comparison", comparison_page(self))


def _listed(choice: Choice) -> list[str]:
    specs = [choice] if isinstance(choice, str | os.PathLike) else choice or ()
    return [os.fspath(spec) for spec in specs]


def compare(
    lang: PathLike,
    texts: Iterable[Any],
    labels: Iterable[Any],
    *,
    scope: Choice = None,
    stemmer: Choice = None,
    features: Choice = None,
    weights: Choice = None,
    classifier: Choice = None,
    preset: str | None = None,
    groups: Iterable[Any] | None = None,
    test: tuple[Iterable[Any], Iterable[Any]] | None = None,
    scale: str | None = None,
    metric: str = METRICS[0],
    folds: int | None = None,
    repeats: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    lexicon: Lexicons = None,
    registry: Registry | None = None,
) -> Comparison:
    """What `negframe compare` does. `test` is a pair of texts and labels."""

    def labelled(
        texts: Iterable[Any], labels: Iterable[Any], groups: Iterable[Any] | None = None
    ) -> Labelled:
        strings = as_texts(texts)
        names = None if groups is None else as_names(groups, strings, "groups")
        return Labelled([*strings], as_labels(labels, strings), names, column_name(labels))

    if test is not None and not (isinstance(test, tuple | list) and len(test) == 2):
        raise NegframeError("test must be a pair of texts and labels, as in test=(texts, labels).")
    splitting = {"folds": folds, "repeats": repeats}
    if test and (idle := [name for name, value in splitting.items() if value is not None]):
        raise IdleOptions(idle, "with test, which replaces cross-validation")
    given = zip(Specs._fields, (scope, stemmer, features, weights, classifier), strict=True)
    found = compare_labels(
        Toolkit.load(lang, lexicon, registry),
        labelled(texts, labels, groups),
        labelled(*test) if test else None,
        {key: _listed(choice) for key, choice in given},
        preset=preset, metric=metric, seed=seed, jobs=jobs, has_lexicon=bool(lexicon), scale=scale,
        folds=FOLDS if folds is None else folds, repeats=REPEATS if repeats is None else repeats,
    )  # fmt: skip
    return Comparison(**vars(found))

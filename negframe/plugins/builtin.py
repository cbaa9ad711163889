"""The built-in plugins. Each hook imports on use, so that `run` loads no training code."""

from collections.abc import Iterable
from pathlib import Path

from negframe.packs.paths import bundled
from negframe.plugins.hooks import hookimpl

_NOT_LANGUAGES = ("base", "template")


@hookimpl
def negframe_packs() -> Iterable[Path]:
    folders = sorted(file.parent for file in bundled(".").glob("*/pack.yaml"))
    # A folder whose name starts with an underscore holds what several packs share.
    return [f for f in folders if f.name not in _NOT_LANGUAGES and not f.name.startswith("_")]


@hookimpl
def negframe_stemmers() -> Iterable[type]:
    from negframe.learning import stemmers

    return [stemmers.Unstemmed, stemmers.Snowball, stemmers.Classla]


@hookimpl
def negframe_features() -> Iterable[type]:
    from negframe.learning.features import lexicon, ngrams, terms

    return [terms.Terms, lexicon.LexiconSums, ngrams.Ngrams]


@hookimpl
def negframe_weights() -> Iterable[type]:
    from negframe.learning import weights

    return [
        weights.RelativeFrequency,
        weights.Frequency,
        weights.Vocabulary,
        weights.Counts,
        weights.Binary,
        weights.Tfidf,
    ]


@hookimpl
def negframe_classifiers() -> Iterable[type]:
    from negframe.learning import classifiers, nb_linear

    return [
        classifiers.Untrained,
        classifiers.MirroredSum,
        classifiers.NaiveBayes,
        classifiers.Logistic,
        classifiers.Neighbours,
        nb_linear.NbLinear,
    ]

"""Doing now all that a first job would wait for."""

import math
from contextlib import suppress

from negframe.api.loading import load
from negframe.api.training import train
from negframe.errors import NegframeError
from negframe.jit import expect_work
from negframe.learning.scopes.tagger import Tagger
from negframe.packs.paths import AUTO, bundled
from negframe.views.phrases import each_phrase


def prepare_pack(name: str) -> None:
    expect_work(math.inf)
    load(name)


def prepare_engine() -> None:
    """Run every kernel once, on a small pack that uses them all."""
    expect_work(math.inf)
    folder = bundled("_every-feature")
    analyzer = load(folder, terms=["room"])
    texts = list(analyzer.language.settings.samples) * 20
    results = analyzer.analyze(texts, also=["aspects", "contexts"])
    analyzer.explain(texts), analyzer.mark(texts), results[0].status(0, 1)
    each_phrase(texts, results.negations)
    trained = train(folder, texts, results.polarity)
    trained.analyze(texts), trained.explain(texts)
    train(folder, texts, results.polarity, features="terms", classifier="logistic").analyze(texts)
    tagger = Tagger.train(analyzer.language, texts, list(results.negations))
    tagger.find(analyzer.language.scan(texts))
    with suppress(NegframeError):  # beside NumPy 1 there is no identifier to prepare
        load(AUTO).languages([""])

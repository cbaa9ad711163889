"""Labelled batches into a page, whether one pack labelled them or several."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from negframe.engine.pipeline import Pipeline
from negframe.engine.results import Verdicts
from negframe.routing.chooser import shows_its_language
from negframe.routing.router import Router
from negframe.tables import Batch
from negframe.views.run_page.options import PageOptions
from negframe.views.run_page.page import RunPage
from negframe.views.run_page.reviews import Answers

MAJORITY = 2 / 3  # of the first texts; their pack then gives the page its words


def _voice(pipeline: Pipeline, found: Iterable[Verdicts[Any]]) -> Pipeline:
    if isinstance(pipeline, Router):
        pairs = [
            p for own in found for p in zip(own.language.tolist(), own.texts, strict=True) if p[0]
        ]
        counts = Counter(code for code, text in pairs if shows_its_language(text))
        counts = counts or Counter(code for code, _ in pairs)
        for code, count in counts.most_common(1):
            if count >= MAJORITY * counts.total():
                return pipeline.pipeline_of(code)
    return pipeline


def _answers(pipeline: Pipeline, results: Verdicts[Any]) -> list[Answers]:
    if not isinstance(pipeline, Router):
        return [Answers(results, pipeline)]
    return [
        Answers(own, share.pipeline, share.rows, share.code, pipeline.has_pack(share.code))
        for own, share in pipeline.by_pack(results)
    ]


def fed_page(
    pipeline: Pipeline, options: PageOptions, labelled: Iterable[tuple[Batch, Mapping[Any, Any]]]
) -> RunPage:
    page, others = None, pipeline.language.settings.languages
    for batch, found in labelled:
        page = page or RunPage(_voice(pipeline, found.values()), options, others)
        page.add(batch, [each for own in found.values() for each in _answers(pipeline, own)])
    return page or RunPage(pipeline, options)

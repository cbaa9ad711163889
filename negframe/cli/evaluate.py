"""`negframe evaluate` and `negframe stats`."""

from typing import Annotated

from typer import Context, Option

from negframe.cli import options
from negframe.cli.command import refuse_idle
from negframe.cli.formats import choose_format
from negframe.cli.inputs import (
    protect_inputs,
    protect_pack,
    read_options,
    refuse_idle_on_gold,
    refuse_idle_reading,
)
from negframe.cli.output import say
from negframe.cli.reporting import deliver_report


def evaluate(
    ctx: Context,
    data: options.Data,
    lang: options.Lang = None,
    scope: options.Scope = None,
    model: options.Model = None,
    lexicon: options.Lexicon = None,
    topics: options.Topics = None,
    kind: options.Kind = None,
    errors: options.Errors = 0,
    top: Annotated[
        int, Option(min=0, help="Rows in each table of errors by cause; JSON has them all.")
    ] = 10,
    format_name: options.ReportFormat = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    label_map: options.LabelMap = None,
    scale: options.Scale = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
) -> None:
    """Score a pack or a model against labels, scopes, findings or aspects, whichever DATA holds."""
    from negframe.api.loading import load
    from negframe.evaluation.aspect_gold import read_aspect_gold
    from negframe.evaluation.aspects import evaluate_aspects
    from negframe.evaluation.evaluate import evaluate_labels, evaluate_scopes
    from negframe.evaluation.finding_gold import read_finding_gold
    from negframe.evaluation.findings import evaluate_findings
    from negframe.evaluation.gold import brat_partners, gold_kind, read_gold, status_kinds
    from negframe.learning.scales import ScaleHints
    from negframe.plugins.registry import installed
    from negframe.tables import read_labelled
    from negframe.toolkit import require_one_language
    from negframe.views.reports import gold_report, labels_report

    protect_inputs(
        output, data, *brat_partners(data), model, scope, *(lexicon or ()), *(topics or ())
    )
    refuse_idle_reading(ctx, [data])
    format_name = choose_format(format_name, output)
    if model is None:
        require_one_language(lang, installed())
    pipeline = load(lang, scope=scope, model=model, lexicon=lexicon, topics=topics).pipeline
    protect_pack(output, pipeline.language, lang)
    reading = read_options(
        pipeline.language, text_column=text_column, label_column=label_column,
        encoding=encoding, delimiter=delimiter, no_header=no_header, sheet=sheet,
    )  # fmt: skip
    settings = pipeline.language.settings
    marks, operator = gold_kind(data, reading, settings, kind)
    refuse_idle_on_gold(ctx, data, marks)
    if marks in ("aspects", "findings"):
        refuse_idle(ctx, f"on gold {marks}, whose errors are not counted by cause", "--top")
    if format_name == "json" and top:
        refuse_idle(ctx, "on JSON, which has every row, or none with --top 0", "--top")
    if marks == "aspects":
        if model:
            refuse_idle(ctx, "on a model's aspects, which come from its pack", "--scope")
        gold = read_aspect_gold(data, reading)
        report = gold_report(evaluate_aspects(pipeline, gold, errors, jobs))
    elif marks == "scopes":
        scopes = read_gold(data, reading, operator)
        report = gold_report(
            evaluate_scopes(pipeline, scopes, errors, jobs, operator, top > 0), top
        )
    elif marks == "findings":
        findings = read_finding_gold(data, reading, [kind] if kind else status_kinds(settings))
        report = gold_report(evaluate_findings(pipeline, findings, errors, jobs))
    else:
        read = read_labelled(data, reading, label_map)
        hints = ScaleHints(read.column, scale)
        scores = evaluate_labels(pipeline, read.texts, read.labels, errors, jobs, hints, top > 0)
        report = labels_report(scores, top)
    deliver_report(report, format_name, output)
    for caution in report.data["cautions"] if output or format_name == "json" else ():
        say(f"Warning: {caution}")


def stats(
    ctx: Context,
    data: options.Data,
    lang: options.Lang = None,
    scope: options.Scope = None,
    stemmer: Annotated[str, Option(help="What counts as one term.")] = "none",
    lexicon: options.Lexicon = None,
    top: Annotated[int, Option(min=1, help="Rows in each table; JSON has them all.")] = 20,
    format_name: options.ReportFormat = None,
    output: options.Output = None,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    label_map: options.LabelMap = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
) -> None:
    """Count words, cues, scope endings and negated terms, class by class."""
    from negframe.evaluation.stats import corpus_stats
    from negframe.tables import STANDARD_INPUT, Labelled, read_batches
    from negframe.tables.columns import NoLabels
    from negframe.tables.labels import LabelledBatches
    from negframe.toolkit import Toolkit
    from negframe.views.reports import stats_report

    protect_inputs(output, data, scope, *(lexicon or ()))
    format_name = choose_format(format_name, output)
    refuse_idle_reading(ctx, [data])
    if format_name == "json":
        refuse_idle(ctx, "on JSON, which has every row", "--top")
    toolkit = Toolkit.load(lang, lexicon)
    protect_pack(output, toolkit.language)
    reading = read_options(
        toolkit.language, text_column=text_column, label_column=label_column,
        encoding=encoding, delimiter=delimiter, no_header=no_header, sheet=sheet,
    )  # fmt: skip
    scope = scope or str(toolkit.language.settings.default_scope)
    how = scope, stemmer, None if format_name == "json" else top
    try:
        found = corpus_stats(toolkit, LabelledBatches(data, reading, label_map), *how)
    except NoLabels:
        if label_map or data == STANDARD_INPUT:  # a pipe cannot be read again
            raise
        parts = (Labelled([*b.texts], ["all"] * len(b)) for b in read_batches([data], reading))
        found = corpus_stats(toolkit, parts, *how)
    deliver_report(stats_report(found, top), format_name, output)

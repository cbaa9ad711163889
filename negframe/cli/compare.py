"""`negframe compare`."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Context, Option

from negframe.cli import options
from negframe.cli.command import refuse_idle
from negframe.cli.formats import REPORTS, choose_format
from negframe.cli.inputs import (
    protect_inputs,
    protect_pack,
    read_options,
    refuse_idle_on_gold,
    refuse_idle_reading,
)
from negframe.cli.output import deliver, say
from negframe.cli.progress import progress_bar
from negframe.cli.reporting import deliver_report
from negframe.errors import NegframeError

Choices = Annotated[list[str] | None, Option(help="May be repeated; see `negframe plugins`.")]
_FOR_LABELS = (
    "--stemmer", "--features", "--weights", "--classifier", "--preset", "--folds", "--repeats",
    "--test", "--predictions",
)  # fmt: skip


def _write_columns(
    columns: Mapping[str, Sequence[Any]], format_name: str, path: Path | None
) -> None:
    from negframe.tables import WRITERS, Batch, open_output

    batch = Batch("compare", range(len(next(iter(columns.values())))), {}, results=dict(columns))
    if path is None:
        WRITERS[format_name]([batch], sys.stdout.buffer)
    else:
        with open_output(path, format_name) as file:
            WRITERS[format_name]([batch], file)


def _predictions_format(path: Path) -> str:
    from negframe.tables import WRITERS

    if (format_name := path.suffix.lower().removeprefix(".") or "csv") not in WRITERS:
        raise NegframeError(f"--predictions: name {path} with one of .{', .'.join(WRITERS)}.")
    return format_name


def compare(
    ctx: Context,
    data: options.Data,
    lang: options.Lang = None,
    scope: Annotated[
        list[str] | None,
        Option(help="May be repeated. The baseline is none if given, else the first."),
    ] = None,
    stemmer: Choices = None,
    features: Choices = None,
    weights: Choices = None,
    classifier: Choices = None,
    preset: options.Preset = None,
    lexicon: options.Lexicon = None,
    topics: options.Topics = None,
    kind: options.Kind = None,
    metric: Annotated[
        str | None,
        Option(
            help="What is tested: accuracy (the default), macro-f1 or weighted-f1; "
            "on aspects, topic-f1 (the default) or target-f1."
        ),
    ] = None,
    folds: Annotated[int, Option(min=2, max=1000, help="Folds of each cross-validation.")] = 5,
    repeats: Annotated[int, Option(min=1, max=1000, help="Cross-validations.")] = 3,
    test: Annotated[Path | None, Option(help="Train on all of DATA, and test on this.")] = None,
    seed: options.Seed = 0,
    predictions: Annotated[
        Path | None, Option(help="Save each text's fold and predictions.")
    ] = None,
    format_name: Annotated[
        str | None, Option("--format", help="table, json, csv, markdown, latex or html.")
    ] = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    label_map: options.LabelMap = None,
    scale: options.Scale = None,
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
) -> None:
    """Compare strategies on labels or on gold marks, and test if the differences are real."""
    from negframe.evaluation.aspect_gold import read_aspect_gold
    from negframe.evaluation.aspects import compare_aspects
    from negframe.evaluation.comparison import compare_labels
    from negframe.evaluation.finding_gold import read_finding_gold
    from negframe.evaluation.findings import compare_findings
    from negframe.evaluation.gold import brat_partners, gold_kind, read_gold, status_kinds
    from negframe.evaluation.gold_comparison import compare_scopes
    from negframe.tables import read_labelled
    from negframe.tables.labels import read_groups
    from negframe.toolkit import Toolkit
    from negframe.views.reports import comparison_columns, comparison_report

    for target in (output, predictions):
        protect_inputs(target, data, *brat_partners(data), test, *(scope or ()))
        protect_inputs(target, *(lexicon or ()), *(topics or ()))
    if output and predictions and output.resolve() == predictions.resolve():
        raise NegframeError("-o and --predictions name the same file; give each its own.")
    format_name = choose_format(format_name, output, REPORTS | {".csv": "csv", ".html": "html"})
    saved_as = predictions and _predictions_format(predictions)
    refuse_idle_reading(ctx, [data, test] if test else [data])
    toolkit = Toolkit.load(lang, lexicon, topics=topics)
    for target in (output, predictions):
        protect_pack(target, toolkit.language)
    reading = read_options(
        toolkit.language, text_column=text_column, label_column=label_column,
        group_column=group_column, encoding=encoding, delimiter=delimiter, no_header=no_header,
        sheet=sheet,
    )  # fmt: skip
    choices = {
        "stemmer": stemmer,
        "features": features,
        "weights": weights,
        "classifier": classifier,
    }
    settings = toolkit.language.settings
    marks, operator = gold_kind(data, reading, settings, kind)
    refuse_idle_on_gold(ctx, data, marks)
    if marks != "labels":
        idle = *_FOR_LABELS, *["--metric"] * (marks != "aspects")
        refuse_idle(ctx, f"on gold {marks}, for which only --scope can vary", *idle)
        groups = read_groups(data, reading) if group_column else None
        if marks == "aspects":
            aspects = read_aspect_gold(data, reading)
            comparison = compare_aspects(toolkit, aspects, scope or (), metric, seed, jobs, groups)
        elif marks == "findings":
            findings = read_finding_gold(data, reading, [kind] if kind else status_kinds(settings))
            comparison = compare_findings(toolkit, findings, scope or (), seed, jobs, groups)
        else:
            gold = read_gold(data, reading, operator)
            comparison = compare_scopes(toolkit, gold, scope or (), seed, jobs, groups, operator)
    else:
        if test:
            refuse_idle(ctx, "with --test, which replaces cross-validation", "--folds", "--repeats")
        known = read_labelled(data, reading, label_map)
        held_out = read_labelled(test, reading, label_map) if test else None
        grid = {key: value or () for key, value in (choices | {"scope": scope}).items()}
        with progress_bar("Comparing") as advance:
            comparison = compare_labels(
                toolkit, known, held_out, grid, preset=preset, metric=metric or "accuracy",
                folds=folds, repeats=repeats, seed=seed, jobs=jobs, progress=advance,
                has_lexicon=bool(lexicon), scale=scale,
            )  # fmt: skip
    if saved_as:
        _write_columns(comparison.predictions, saved_as, predictions)
    if format_name == "csv":
        _write_columns(comparison_columns(comparison), "csv", output)
    elif format_name == "html":
        from negframe.views.comparison_page import comparison_page

        deliver(comparison_page(comparison), output)
    else:
        deliver_report(comparison_report(comparison), format_name, output)
    if output:
        say(f"Wrote {output}. {comparison.verdict}")
    elif format_name in ("csv", "json"):
        for caution in comparison.cautions:
            say(f"Warning: {caution}")

"""`negframe run`."""

import os
import stat
import sys
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from negframe.cli import options
from negframe.cli.command import refuse_idle
from negframe.cli.inputs import protect_inputs, protect_packs, read_options, refuse_idle_reading
from negframe.cli.output import say
from negframe.cli.progress import progress_bar
from negframe.errors import NegframeError

FOR_THE_PAGE = ("--group-column", "--date-column", "--stars-column", "--title")


def run(
    ctx: Context,
    inputs: Annotated[
        list[Path] | None,
        Argument(metavar="[INPUT]...", help="Files or folders; - is standard input."),
    ] = None,
    text: Annotated[list[str] | None, Option(help="A text to label; may be repeated.")] = None,
    lang: options.AnyLang = None,
    scope: options.Scope = None,
    model: options.Model = None,
    lexicon: options.Lexicon = None,
    marked: Annotated[
        bool, Option("--marked", help="Add the words, with no_ before each negated one.")
    ] = False,
    evidence: Annotated[
        bool, Option("--evidence", help="Add the words that weighed most.")
    ] = False,
    contexts: Annotated[
        bool,
        Option(
            "--contexts",
            help="Add the passages that are wishes, questions, hearsay, doubts or the like.",
        ),
    ] = False,
    aspects: Annotated[
        bool, Option("--aspects", help="Add what each text praises and complains about.")
    ] = False,
    topics: options.Topics = None,
    terms: options.Terms = None,
    per_mention: Annotated[
        bool, Option("--per-mention", help="With --terms, write a row for each mention.")
    ] = False,
    format_name: Annotated[
        str | None,
        Option(
            "--format",
            help="table, csv, tsv, jsonl, json, xlsx, parquet or html. Default: by the name of -o.",
        ),
    ] = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
    text_column: Annotated[
        list[str] | None,
        Option(
            help="The column that holds the text. title+body joins two. Repeat it to label several."
        ),
    ] = None,
    praise_column: Annotated[
        list[str] | None, Option(help="A column of answers to: what did you like?")
    ] = None,
    complaint_column: Annotated[
        list[str] | None, Option(help="A column of answers to: what did you dislike?")
    ] = None,
    group_column: Annotated[
        str | None, Option(help="Sum up the HTML page, or a workbook's aspects, by this column.")
    ] = None,
    date_column: Annotated[
        str | None, Option(help="Show trends on the HTML page, by this column's dates.")
    ] = None,
    date_order: Annotated[
        str | None, Option(help="dmy, mdy or ymd, where the dates do not show their order.")
    ] = None,
    stars_column: Annotated[
        str | None, Option(help="Compare the texts with this column's ratings on the HTML page.")
    ] = None,
    scale: Annotated[
        str | None, Option(help="The scale of the ratings, such as 1-5, where they do not show it.")
    ] = None,
    title: Annotated[str | None, Option(help="The heading of the HTML page.")] = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
) -> None:
    """Label texts as positive, negative or neutral, and say why."""
    from negframe.api.loading import load
    from negframe.cli.run_findings import FindingsRun
    from negframe.cli.run_output import Run, output_format
    from negframe.cli.text_columns import asked_columns
    from negframe.tables import STANDARD_INPUT, Batch, read_batches
    from negframe.views.run_page.options import PageOptions

    paths = inputs or ([STANDARD_INPUT] if not text and _input_is_redirected() else [])
    format_name = output_format(format_name, output, paths)
    protect_inputs(output, *paths, model, scope, terms, *(lexicon or ()), *(topics or ()))
    _refuse_sentences(paths)
    refuse_idle_reading(ctx, paths)
    columns = asked_columns(text_column, praise_column, complaint_column)
    if text and len(columns) > 1:
        raise NegframeError("--text has no place among several text columns; label it on its own.")
    aspects = aspects or bool(topics or praise_column or complaint_column)
    names = [column.name for column in columns]
    if format_name == "html":
        refuse_idle(ctx, "on an HTML page", "--marked", "--contexts")
    else:
        refuse_idle(ctx, f"on {format_name} output, only on an HTML page", *FOR_THE_PAGE[1:])
        if not (format_name == "xlsx" and aspects and not terms):
            where = "only on an HTML page or a workbook with --aspects"
            refuse_idle(ctx, f"on {format_name} output, {where}", "--group-column")
    if date_column is None:
        refuse_idle(ctx, "without --date-column", "--date-order")
    if stars_column is None:
        refuse_idle(ctx, "without --stars-column", "--scale")
    _refuse_idle_with_terms(ctx, terms, per_mention, format_name)

    analyzer = load(lang, scope=scope, model=model, lexicon=lexicon, topics=topics, terms=terms)
    protect_packs(output, analyzer.pipeline, lang)
    # Where the locale is not UTF-8, arguments arrive with their bytes escaped.
    texts = [t.encode("utf-8", "surrogateescape").decode("utf-8", "replace") for t in text or ()]
    if not (paths or texts):
        if not (texts := list(analyzer.language.settings.samples)):
            raise NegframeError("there is no input, and the pack has no samples; use --text.")
        say("No input given, so these are the pack's sample texts. Give a file, or use --text.")
    typed = Batch("--text", range(1, len(texts) + 1), {"text": texts}, "text", uniform=not paths)
    reading = read_options(
        analyzer.language, text_column=next(iter(names), None), more_text_columns=names[1:],
        group_column=group_column, other_columns=[*filter(None, (date_column, stars_column))],
        encoding=encoding, delimiter=delimiter, no_header=no_header, sheet=sheet,
    )  # fmt: skip
    source = ", ".join(path.name for path in paths if path != STANDARD_INPUT)
    page = PageOptions(source, title, group_column, date_column, stars_column, date_order, scale)
    aspects = aspects or (format_name == "html" and not terms and analyzer.pipeline.finds_aspects)
    details = analyzer.details(marked=marked, evidence=evidence, contexts=contexts, aspects=aspects)
    start = partial(FindingsRun, per_mention=per_mention) if terms else Run
    job = start(analyzer, jobs, details, page, columns)
    with progress_bar("Labelling", wanted=bool(output) or not sys.stdout.isatty()) as advance:
        batches = chain([typed] if texts else [], read_batches(paths, reading, advance))
        job.write(batches, format_name, output)
    if output:
        say(f"Wrote {output}. {job.summary()}")
    for notice in job.notices():
        say(notice)


def _refuse_idle_with_terms(
    ctx: Context, terms: Path | None, per_mention: bool, format_name: str
) -> None:
    opinions = ("--evidence", "--aspects", "--topics", "--praise-column", "--complaint-column")
    if not terms:
        refuse_idle(ctx, "without --terms", "--per-mention")
    elif format_name in ("table", "html"):
        refuse_idle(ctx, f"on {format_name} output, which lists each mention", "--per-mention")
    if terms and format_name == "html":
        summed = (flag for flag in FOR_THE_PAGE if flag != "--title")
        refuse_idle(ctx, "on the page of --terms", "--lexicon", *opinions, *summed)
    if per_mention:
        refuse_idle(ctx, "with --per-mention", "--lexicon", "--marked", "--contexts", *opinions)


def _refuse_sentences(paths: list[Path]) -> None:
    for path in paths:
        if " " in path.name and not path.suffix[1:].isalnum() and not os.access(path, os.F_OK):
            raise NegframeError(f"there is no file {str(path)!r}; to label a text, use --text.")


def _input_is_redirected() -> bool:
    """Whether standard input is a pipe or a file, not a terminal or the null device."""
    return sys.stdin is not None and not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)

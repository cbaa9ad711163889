"""`negframe lexicon …`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from negframe.cli import options
from negframe.cli.command import Command, refuse_idle
from negframe.cli.inputs import protect_inputs, protect_pack, read_options, refuse_idle_reading
from negframe.cli.output import deliver, say
from negframe.cli.progress import progress_bar
from negframe.errors import NegframeError

if TYPE_CHECKING:
    from negframe.authoring.lexicons.gaps import Gap
    from negframe.authoring.lexicons.trial import Gain

app = Typer(no_args_is_help=True, help="Import a lexicon, learn one, or find the words it lacks.")

Output = Annotated[Path, Option("--output", "-o", help="The CSV file to write, for --lexicon.")]
_HEADINGS = {"opinion": "likely opinion", "topic": "likely topic", "other": "other word"}


def _entries(count: int) -> str:
    return f"{count:,} {'entry' if count == 1 else 'entries'}"


def _refuse_other_format(output: Path | None) -> None:
    from negframe.tables import format_named

    if output and (format_named(output) not in (None, "csv", "text") or output.suffix == ".gz"):
        raise NegframeError(f"{output} would hold CSV; give -o a name that ends in .csv.")


@app.command("import", cls=Command)
def import_(
    ctx: Context,
    output: Output,
    files: Annotated[
        list[Path] | None, Argument(metavar="FILE...", help="Lexicons as they are published.")
    ] = None,
    lang: options.Lang = None,
    positive: Annotated[list[Path] | None, Option(help="A list of positive words.")] = None,
    negative: Annotated[list[Path] | None, Option(help="A list of negative words.")] = None,
    scale: Annotated[str | None, Option(help="The scores' scale, such as 1-9 or -5..5.")] = None,
    term_column: Annotated[str | None, Option(help="The words' column: name or number.")] = None,
    score_column: Annotated[str | None, Option(help="The column of scores or labels.")] = None,
    no_forms: Annotated[
        bool, Option("--no-forms", help="Add no other forms of the words.")
    ] = False,
    encoding: options.Encoding = None,
    sheet: options.Sheet = None,
) -> None:
    """Convert published lexicons into one for --lexicon or a pack."""
    from negframe.authoring.lexicons.importing import import_lexicons
    from negframe.authoring.lexicons.published import Reading, Source
    from negframe.toolkit import Toolkit

    sided = ((files, 0), (positive, 1), (negative, -1))
    if not (sources := [Source(path, side) for paths, side in sided for path in paths or ()]):
        raise NegframeError("name a lexicon's file, or its lists with --positive and --negative.")
    _refuse_other_format(output)
    protect_inputs(output, *(source.path for source in sources))
    refuse_idle_reading(ctx, [source.path for source in sources])
    toolkit = Toolkit.load(lang)
    protect_pack(output, toolkit.language)
    reading = Reading(term_column, score_column, encoding, sheet)
    imported = import_lexicons(toolkit, sources, reading, scale, not no_forms)
    deliver(imported.lexicon, output)
    deliver("\n".join([*imported.report, f"Wrote {output}, with {_entries(imported.entries)}."]))


def _gain_lines(gain: "Gain") -> list[str]:
    lines = [f"On {gain.texts:,} held-out texts, without the learned entries and with them:"]
    for name, (before, after) in gain.measures.items():
        lines.append(f"  {name:15}{before:.3f}  {after:.3f}  ({after - before:+z.3f})")
    if gain.losses:
        lines.append(
            f"Warning: the entries make the {' and the '.join(gain.losses)} worse. Learn from more "
            "texts, or keep only the rows that you agree with."
        )
    return lines


@app.command(cls=Command)
def learn(
    ctx: Context,
    data: options.Data,
    output: Output,
    lang: options.Lang = None,
    lexicon: options.Lexicon = None,
    scope: options.Scope = None,
    top: Annotated[int, Option(min=1, help="Write at most this many entries.")] = 5000,
    folds: Annotated[
        int,
        Option(min=0, max=100, help="Cross-validation folds for measuring the gain; 0 skips that."),
    ] = 5,
    seed: options.Seed = 0,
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
    """Learn words' weights from labelled texts, and measure the gain."""
    import numpy as np

    from negframe.authoring.lexicons.learning import Learner
    from negframe.authoring.lexicons.trial import held_out_gain, signs_of
    from negframe.learning.folds import related
    from negframe.learning.scales import ScaleHints
    from negframe.tables import read_labelled
    from negframe.toolkit import Toolkit

    if folds == 1:
        raise NegframeError("cross-validation needs 2 or more folds; --folds 0 skips it.")
    if not folds:
        refuse_idle(ctx, "with --folds 0", "--seed", "--group-column")
    _refuse_other_format(output)
    protect_inputs(output, data, scope, *(lexicon or ()))
    refuse_idle_reading(ctx, [data])
    toolkit = Toolkit.load(lang, lexicon)
    protect_pack(output, toolkit.language)
    reading = read_options(
        toolkit.language, text_column=text_column, label_column=label_column,
        group_column=group_column, encoding=encoding, delimiter=delimiter, no_header=no_header,
        sheet=sheet,
    )  # fmt: skip
    read = read_labelled(data, reading, label_map)
    signs = signs_of(read.labels, toolkit.language, ScaleHints(read.column, scale))
    learner = Learner(toolkit.pipeline(scope), read.texts, signs, top)
    if not (entries := learner.learn(np.arange(len(signs)))):
        raise NegframeError(
            f"the {len(signs):,} texts of {data} call for no entry: the pack is right about them, "
            "or no word that it lacks is in two of them. Nothing was written."
        )
    with progress_bar("Testing") as advance:
        groups = related(read.texts, read.groups)
        trial = learner, read.texts, signs, groups, folds, seed, advance
        gain = held_out_gain(toolkit, scope, *trial) if folds else None
    if folds and not gain:
        say("There are too few texts to hold some out, so the gain is unknown.")
    sizes = zip(np.bincount(signs + 1).tolist(), ("negative", "neutral", "positive"), strict=True)
    counts = ", ".join(f"{size:,} {name}" for size, name in sizes if size)
    measured = _gain_lines(gain) if gain else []
    origin = f"Learned for the pack {toolkit.language.pack.code} from {data.name}: {counts}."
    deliver(learner.as_lexicon(entries, [origin, *measured]), output)
    deliver("\n".join([f"Wrote {output}, with {_entries(len(entries))} from {counts}.", *measured]))


def _gap_table(kind: str, found: "list[Gap]") -> str:
    from negframe.views.grid import plain_grid

    rows = [[gap.term, f"{gap.texts:,}", f"{gap.leaning:+z.2f}", gap.example] for gap in found]
    return plain_grid([_HEADINGS[kind], "texts", "leaning", "example"], rows)


@app.command(cls=Command)
def gaps(
    ctx: Context,
    data: Annotated[Path, Argument(metavar="DATA", help="A file or folder of texts.")],
    lang: options.Lang = None,
    lexicon: options.Lexicon = None,
    topics: options.Topics = None,
    top: Annotated[int, Option(min=1, help="List this many words of each kind.")] = 25,
    output: Annotated[Path | None, Option("--output", "-o", help="Write them as CSV.")] = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_header: options.NoHeader = False,
    sheet: options.Sheet = None,
) -> None:
    """List the frequent words that a pack does not know: likely opinions, then likely topics."""
    from negframe.authoring.lexicons.gaps import find_gaps
    from negframe.authoring.lexicons.output import as_csv, as_quote, as_term, as_weight
    from negframe.tables import read_batches
    from negframe.toolkit import Toolkit

    _refuse_other_format(output)
    protect_inputs(output, data, *(lexicon or ()), *(topics or ()))
    refuse_idle_reading(ctx, [data])
    toolkit = Toolkit.load(lang, lexicon, topics=topics)
    protect_pack(output, toolkit.language)
    reading = read_options(
        toolkit.language, text_column=text_column, encoding=encoding, delimiter=delimiter,
        no_header=no_header, sheet=sheet,
    )  # fmt: skip
    with progress_bar("Reading") as advance:
        texts = (batch.texts for batch in read_batches([data], reading, advance))
        result = find_gaps(toolkit.pipeline(), texts)
    shown = {kind: [gap for gap in result.found if gap.kind == kind][:top] for kind in _HEADINGS}
    parts = [
        f"The pack weighs no word in {result.without_opinion:,} of {result.texts:,} texts. "
        f"It lacks {len(result.found):,} words that recur."
    ]
    if output:
        rows = [
            (gap.kind, as_term(gap.term), gap.texts, as_weight(gap.leaning), as_quote(gap.example))
            for found in shown.values()
            for gap in found
        ]
        deliver(as_csv((), ("kind", "term", "texts", "leaning", "example"), rows), output)
        parts.append(f"Wrote {output}, with {len(rows):,} of them.")
    else:
        parts += [f"\n{_gap_table(kind, found)}" for kind, found in shown.items() if found]
    deliver("\n".join(parts))

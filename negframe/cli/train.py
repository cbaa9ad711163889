"""`negframe train` and `negframe train-scope`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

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
from negframe.cli.output import deliver, say
from negframe.cli.progress import progress_bar
from negframe.cli.reporting import deliver_report
from negframe.errors import NegframeError


def train(
    ctx: Context,
    data: options.Data,
    output: Annotated[Path, Option("--output", "-o", help="The model file to write.")],
    lang: options.Lang = None,
    preset: options.Preset = None,
    scope: options.Scope = None,
    stemmer: Annotated[str | None, Option(help="See `negframe plugins`.")] = None,
    features: Annotated[str | None, Option(help="See `negframe plugins`.")] = None,
    weights: Annotated[str | None, Option(help="See `negframe plugins`.")] = None,
    classifier: Annotated[str | None, Option(help="See `negframe plugins`.")] = None,
    lexicon: options.Lexicon = None,
    folds: Annotated[
        int, Option(min=0, max=100, help="For the estimate of accuracy; 0 skips it.")
    ] = 5,
    seed: options.Seed = 0,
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
    """Train a model on labelled texts, and print its cross-validated accuracy."""
    from negframe.learning.recipe import Options
    from negframe.learning.scales import ScaleHints
    from negframe.learning.training import fit_and_estimate, training_facts
    from negframe.plugins.recipes import choose_recipe, refuse_idle_choices
    from negframe.storage.model_file import save_model
    from negframe.tables import read_labelled
    from negframe.toolkit import Toolkit

    if folds == 1:
        raise NegframeError("cross-validation needs 2 or more folds; --folds 0 skips it.")
    protect_inputs(output, data, scope, *(lexicon or ()))
    refuse_idle_reading(ctx, [data])
    toolkit = Toolkit.load(lang, lexicon)
    protect_pack(output, toolkit.language)
    chosen = Options(scope, stemmer, features, weights, classifier)
    recipe = choose_recipe(*toolkit, chosen, preset)
    protect_inputs(output, recipe.specs.scope)  # a preset may name a tagger's file
    refuse_idle_choices([recipe], vars(chosen) | {"lexicon": lexicon})
    if not folds and not recipe.reads("groups"):
        refuse_idle(ctx, f"with --folds 0 and {recipe.specs.classifier}", "--group-column")
    untrained = toolkit.pipeline(recipe.specs.scope)
    reading = read_options(
        toolkit.language, text_column=text_column, label_column=label_column,
        group_column=group_column, encoding=encoding, delimiter=delimiter, no_header=no_header,
        sheet=sheet,
    )  # fmt: skip
    read = read_labelled(data, reading, label_map)
    hints = ScaleHints(read.column, scale)
    training = training_facts(toolkit.language, read.texts, read.labels, read.groups, seed, hints)
    with progress_bar("Training") as advance:
        trained, estimate = fit_and_estimate(
            untrained, recipe, read.texts, training, folds, jobs, advance
        )
    save_model(trained, toolkit.registry, output)
    sizes = {name: read.labels.count(name) for name in training.classes.names}
    counts = (
        f"{n:,} {name if name[0].isalpha() else f'labelled {name}'}" for name, n in sizes.items()
    )
    lines = [
        f"Wrote {output}, trained on {', '.join(counts)}.",
        "Settings: " + " ".join(f"--{key} {spec}" for key, spec in recipe.specs._asdict().items()),
    ]
    if estimate:
        lines.append(
            f"Cross-validated accuracy: {estimate.accuracy:.3f} on {estimate.texts:,} held-out "
            f"texts (majority baseline {max(sizes.values()) / len(read.labels):.3f})."
        )
    elif folds:
        say("There are too few texts to cross-validate.")
    deliver("\n".join(lines))


def train_scope(
    ctx: Context,
    gold: Annotated[Path, Argument(metavar="GOLD", help="JSON Lines, brat or *SEM data.")],
    output: Annotated[Path, Option("--output", "-o", help="The file to write, for --scope.")],
    lang: options.Lang = None,
    kind: options.Kind = None,
    errors: options.Errors = 0,
    format_name: options.ReportFormat = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
) -> None:
    """Learn cues and scopes of negation or another operator, and score them on held-out texts."""
    from negframe.evaluation.evaluate import estimate_tagger
    from negframe.evaluation.gold import brat_partners, gold_kind, read_gold
    from negframe.learning.scopes.tagger import Tagger
    from negframe.packs.schema import NEGATED
    from negframe.storage.tagger_file import save_tagger
    from negframe.toolkit import Toolkit
    from negframe.views.reports import gold_report

    protect_inputs(output, gold, *brat_partners(gold))
    format_name = choose_format(format_name, None)
    refuse_idle_on_gold(ctx, gold)
    refuse_idle_reading(ctx, [gold])
    language = Toolkit.load(lang).language
    protect_pack(output, language)
    reading = read_options(language, text_column=text_column, encoding=encoding)
    _, kind = gold_kind(gold, reading, language.settings, kind)
    data = read_gold(gold, reading, kind)
    marked = "negations" if kind == NEGATED else f"scopes of {kind}"
    say(f"Learning from {sum(map(len, data.negations)):,} {marked} in {len(data.texts):,} texts.")
    save_tagger(Tagger.train(language, *data, kind), output)
    if scores := estimate_tagger(language, data, errors, kind):
        say(f"Wrote {output}. Trained again without a fifth of the texts, it scores on those:")
        deliver_report(gold_report(scores), format_name)
    else:
        say(f"Wrote {output}. There are too few texts to hold some out and score them.")

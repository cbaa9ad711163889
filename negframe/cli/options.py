"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Lang = Annotated[str | None, Option("--lang", help="A language, such as es, or a pack's path.")]
AnyLang = Annotated[
    str | None,
    Option(
        "--lang",
        help="A language, such as es; several, as in es,en; a pack's path; or auto (the default),"
        " which finds each text's language.",
    ),
]
Scope = Annotated[
    str | None,
    Option(
        help="How far a negation reaches: a strategy from `negframe pack list`, with any settings"
        " (window-4:right=6), or a file from `negframe train-scope`."
    ),
]
Model = Annotated[Path | None, Option(help="A model file from `negframe train`.")]
Lexicon = Annotated[
    list[Path] | None, Option(help="A file of term,weight rows that add to the pack's words.")
]
Topics = Annotated[
    list[Path] | None, Option(help="A file of topic,term rows that add to the pack's topics.")
]
Terms = Annotated[
    Path | None,
    Option(help="Find this file's terms (one a line, or label,term) and give each its status."),
]
Output = Annotated[Path | None, Option("--output", "-o", help="Write to this file.")]
Jobs = Annotated[int, Option(min=1, max=256, help="How many threads to use.")]
TextColumn = Annotated[str | None, Option(help="The column that holds the text.")]
LabelColumn = Annotated[str | None, Option(help="The column that holds the label.")]
LabelMap = Annotated[
    str | None, Option(help="Rename or drop labels: 1=negative,3=skip,5=positive.")
]
Scale = Annotated[
    str | None, Option(help="The scale of labels that are numbers, such as 1-5 or -2..2; or none.")
]
GroupColumn = Annotated[str | None, Option(help="The column whose equal values belong together.")]
Encoding = Annotated[
    str | None, Option(help="The input's encoding, such as cp1252. Default: guessed.")
]
Delimiter = Annotated[
    str | None, Option(help="The input's separator, such as ; or tab. Default: guessed.")
]
NoHeader = Annotated[
    bool, Option("--no-header", help="The table's first row is data, not column names.")
]
Sheet = Annotated[str | None, Option(help="The workbook's sheet to read, by name or number.")]

Data = Annotated[Path, Argument(metavar="DATA", help="A file or folder of labelled texts.")]
Preset = Annotated[str | None, Option(help="One of the pack's presets, such as paper.")]
Kind = Annotated[
    str | None, Option(help="The kind of gold scope or status, such as uncertain, among several.")
]
Seed = Annotated[int, Option(min=0, help="The random seed for splitting into folds.")]
Errors = Annotated[int, Option(min=0, help="List this many errors.")]
ReportFormat = Annotated[str | None, Option("--format", help="table, json, markdown or latex.")]

"""The reading options of a command, joined with what the language pack knows."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from typer import Context

from negframe.cli.command import refuse_idle, typed_options
from negframe.errors import NegframeError
from negframe.files import refuse_overwriting

if TYPE_CHECKING:
    from negframe.engine.language import Language
    from negframe.engine.pipeline import Pipeline
    from negframe.tables import ReadOptions

COLUMNS = (
    "--text-column",
    "--praise-column",
    "--complaint-column",
    "--label-column",
    "--group-column",
    "--date-column",
    "--stars-column",
)
READING = (*COLUMNS, "--encoding", "--delimiter", "--no-header", "--sheet")
# A file of text may turn out to be a table, so it takes what CSV takes.
_TEXT_FORMATS = {"csv", "tsv", "text"}
_FORMATS_THAT_TAKE = {
    "--encoding": ({*_TEXT_FORMATS, "json", "jsonl", "documents"}, "files of text"),
    "--delimiter": (_TEXT_FORMATS, "CSV and the like"),
    "--no-header": ({*_TEXT_FORMATS, "xlsx"}, "CSV and Excel"),
    "--sheet": ({"xlsx"}, "Excel workbooks"),
}
_IDLE_ON = {
    "labels": ("--topics", "--kind"),
    "scopes": ("--label-map", "--scale", "--lexicon", "--topics"),
    "findings": ("--label-map", "--scale", "--lexicon", "--topics"),
    "aspects": ("--label-map", "--scale", "--kind"),
}


def read_options(language: "Language", **given: Any) -> "ReadOptions":
    """`given` are the command's own options, such as `text_column` and `sheet`."""
    from negframe.tables import ReadOptions

    settings = language.settings
    return ReadOptions(
        legacy_encodings=tuple(settings.text.legacy_encodings),
        text_names=tuple(settings.columns.text),
        label_names=tuple(settings.columns.label),
        other_names=tuple(settings.columns.other),
        label_words=tuple(settings.labels),
        **given,
    )


def _formats_in(path: Path) -> set[str]:
    from negframe.tables import STANDARD_INPUT, ReadOptions, files_in, format_named
    from negframe.tables.source import open_source

    if path.is_dir():
        named = filter(None, map(format_named, files_in(path)))
        return {"documents" if name == "text" else name for name in named}
    if path == STANDARD_INPUT or (path.exists() and not path.is_file()):
        return {format_named(path) or "text"}  # a pipe can be read only once
    with open_source(path, ReadOptions()) as source:
        return {source.check_signature(format_named(path)) or "text"}


def refuse_idle_reading(ctx: Context, paths: Sequence[Path]) -> None:
    """Refuse a reading option that none of the inputs takes."""
    if not paths:
        refuse_idle(ctx, "without a file to read", *READING)
    for flag in typed_options(ctx, *_FORMATS_THAT_TAKE):
        formats, described = _FORMATS_THAT_TAKE[flag]
        if all(formats.isdisjoint(_formats_in(path)) for path in paths):
            names = ", ".join(map(str, paths[:3])) + ", …" * (len(paths) > 3)
            refuse_idle(ctx, f"on {names}, since it is for {described}", flag)


def refuse_idle_on_gold(ctx: Context, gold: Path, kind: str = "scopes") -> None:
    """Refuse what concerns another kind of gold, and columns where the format has none."""
    from negframe.evaluation.gold import has_columns, is_xml

    refuse_idle(ctx, f"on the {'gold ' * (kind != 'labels')}{kind} of {gold}", *_IDLE_ON[kind])
    if is_xml(gold):
        refuse_idle(ctx, f"on {gold}, since XML has no columns and names its encoding", *READING)
    elif not has_columns(gold):
        idle = (flag for flag in READING if flag != "--encoding")
        refuse_idle(ctx, f"on {gold}, since brat and *SEM data have no named columns", *idle)


def protect_pack(output: Path | None, language: "Language", lang: str | None = None) -> None:
    """Refuse an output that is a file of the pack. Beside a model, `lang` names a second pack."""
    from negframe.packs.loader import load_pack
    from negframe.plugins.registry import installed

    if output is not None and output.exists():
        # A model's own pack comes from inside the model, and so has no files.
        files = language.pack.files or (load_pack(lang, installed().packs).files if lang else ())
        refuse_overwriting(output, files)


def protect_packs(output: Path | None, pipeline: "Pipeline", lang: str | None) -> None:
    """The same for every pack that a pipeline may use."""
    from negframe.packs.paths import PACK_FILE, real
    from negframe.routing.router import Router

    if not isinstance(pipeline, Router):
        protect_pack(output, pipeline.language, lang)
    elif output is not None and output.exists():
        # Reading every installed pack is slow, and one uses only its folder and those beside it.
        homes = (real(folder / PACK_FILE).parents[1] for folder in pipeline.registry.packs.values())
        if pipeline.shelf.is_narrowed or any(map(real(output).is_relative_to, homes)):
            packs = (read() for read in pipeline.shelf.packs.values())
            refuse_overwriting(output, chain.from_iterable(pack.files for pack in packs))


def protect_inputs(output: Path | None, *inputs: Path | str | None) -> None:
    """Refuse, before any long work, an output that is an input or that cannot be a file."""
    from negframe.tables import STANDARD_INPUT, files_in

    if output is not None and not output.absolute().parent.is_dir():
        raise NegframeError(f"cannot write {output}: there is no folder {output.parent}.")
    if output is not None and output.is_dir():
        raise NegframeError(f"cannot write {output}: it is a folder; name a file.")
    paths = (Path("/dev/stdin" if name == STANDARD_INPUT else name) for name in inputs if name)
    refuse_overwriting(output, chain.from_iterable(map(files_in, paths)))

"""The reading options of a command, joined with what the language pack knows."""

from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from negframe.errors import NegframeError
from negframe.files import refuse_overwriting

if TYPE_CHECKING:
    from negframe.engine.language import Language
    from negframe.tables import ReadOptions


def read_options(language: "Language", **given: Any) -> "ReadOptions":
    """`given` are the command's own options, such as `text_column` and `sheet`."""
    from negframe.tables import ReadOptions

    settings = language.settings
    return ReadOptions(
        legacy_encodings=tuple(settings.text.legacy_encodings),
        text_names=tuple(settings.columns.text),
        label_names=tuple(settings.columns.label),
        label_words=tuple(settings.labels),
        **given,
    )


def protect_inputs(output: Path | None, *inputs: Path | str | None) -> None:
    """Refuse, before any long work, an output that is an input or that has no folder to go in."""
    from negframe.tables import STANDARD_INPUT, files_in

    if output is not None and not output.absolute().parent.is_dir():
        raise NegframeError(f"cannot write {output}: there is no folder {output.parent}.")
    paths = (Path("/dev/stdin" if name == STANDARD_INPUT else name) for name in inputs if name)
    refuse_overwriting(output, chain.from_iterable(map(files_in, paths)))

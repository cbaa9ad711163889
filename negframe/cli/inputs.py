"""The reading options of a command, joined with what the language pack knows."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from negframe.language import Language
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

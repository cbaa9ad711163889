"""Files in and out, streamed in batches. Each format imports its library only when it is used."""

from negframe.tables.batch import Batch, ReadOptions
from negframe.tables.folders import files_in
from negframe.tables.labels import Labelled, read_labelled
from negframe.tables.reading import read_batches, read_texts
from negframe.tables.source import STANDARD_INPUT, format_named
from negframe.tables.writing import WRITERS, open_output

__all__ = [
    "STANDARD_INPUT",
    "WRITERS",
    "Batch",
    "Labelled",
    "ReadOptions",
    "files_in",
    "format_named",
    "open_output",
    "read_batches",
    "read_labelled",
    "read_texts",
]

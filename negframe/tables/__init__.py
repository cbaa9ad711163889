"""Files in and out, streamed in batches. Each format imports its library only when it is used."""

from negframe.tables.batch import Batch, ReadOptions
from negframe.tables.labels import Labelled, read_labelled
from negframe.tables.reading import files_in, read_batches, read_texts
from negframe.tables.writing import WRITERS, format_of, write_batches

__all__ = [
    "WRITERS",
    "Batch",
    "Labelled",
    "ReadOptions",
    "files_in",
    "format_of",
    "read_batches",
    "read_labelled",
    "read_texts",
    "write_batches",
]

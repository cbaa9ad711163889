"""Writing batches in any format."""

import codecs
import gzip
import pickle
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

from negframe.errors import NegframeError
from negframe.files import atomic_write
from negframe.tables.batch import Batch
from negframe.tables.json_records import write_json, write_json_lines

MAX_KEYS = 2_000  # of JSON records that become a table, in which each row has them all
Kinds = dict[str, set[Any]]  # what was met in each column


@contextmanager
def _with_same_columns(batches: Iterable[Batch]) -> Iterator[tuple[Iterable[Batch], Kinds]]:
    """Batches that all have every column. Unless they are uniform, they first wait on disk."""
    rest = iter(batches)
    first = list(islice(rest, 1))
    if not first or first[0].uniform:
        yield chain(first, rest), {}
        return
    from negframe.tables.arrays import compacted
    from negframe.tables.column_types import kinds_in

    kinds: Kinds = defaultdict(set)
    names: dict[str, None] = {}
    schemas: dict[Any, Any] = {}  # one for each set of columns and types
    with tempfile.TemporaryFile() as spool:  # has no name, so only these pickles are ever loaded
        count = 0
        for batch in chain(first, rest):
            names |= dict.fromkeys(batch.fields)
            if batch.objects and len(names) > MAX_KEYS:
                raise NegframeError(
                    f"{batch.source}: the records have over {MAX_KEYS:,} different keys, which is "
                    "too many for a table; write .jsonl instead."
                )
            for name, column in batch.columns().items():
                kinds[name] |= kinds_in(column)
            for schema in batch.schemas:
                schemas.setdefault((*schema.names, *schema.types), schema)
            fields = {name: compacted(column) for name, column in batch.fields.items()}
            pickle.dump(replace(batch, fields=fields, objects=None, schemas=()), spool)
            count += 1
        spool.seek(0)

        def widened() -> Iterator[Batch]:
            for _ in range(count):
                batch = pickle.load(spool)
                batch.fields = {name: batch.fields.get(name, [None] * len(batch)) for name in names}
                batch.schemas = list(schemas.values())
                yield batch

        yield widened(), kinds


def _write_table(
    writer: Callable[..., None], batches: Iterable[Batch], file: BinaryIO, **options: Any
) -> None:
    with _with_same_columns(batches) as (even, _):
        writer(even, file, **options)


def _write_delimited(delimiter: str, batches: Iterable[Batch], file: BinaryIO) -> None:
    from negframe.tables.delimited_output import write_delimited

    _write_table(partial(write_delimited, delimiter=delimiter), batches, file)


def _write_excel(batches: Iterable[Batch], file: BinaryIO, further: Iterable[Batch] = ()) -> None:
    from negframe.tables.excel_output import write_excel

    _write_table(write_excel, batches, file, further=further)


def _write_parquet(batches: Iterable[Batch], file: BinaryIO) -> None:
    from negframe.tables.parquet import write_parquet

    with _with_same_columns(batches) as (even, kinds):
        write_parquet(even, file, kinds)


WRITERS: dict[str, Callable[..., None]] = {
    "csv": partial(_write_delimited, ","),
    "tsv": partial(_write_delimited, "\t"),
    "jsonl": write_json_lines,
    "json": write_json,
    "xlsx": _write_excel,
    "parquet": _write_parquet,
}


@contextmanager
def open_output(path: Path, format_name: str) -> Iterator[BinaryIO]:
    """A file for one of `WRITERS`. After an error or Ctrl-C, any older file is left whole."""
    with ExitStack() as stack:
        file: Any = stack.enter_context(atomic_write(path))
        if path.suffix.lower() == ".gz":
            file = stack.enter_context(gzip.GzipFile(path.name, "wb", 4, file, mtime=0))
        if format_name in ("csv", "tsv"):
            file.write(codecs.BOM_UTF8)  # without it, Excel misreads accents
        yield file

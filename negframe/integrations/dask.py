"""Labelling a partitioned Parquet data set with Dask: one task for each file."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from negframe.api.analyzer import Analyzer
from negframe.errors import NegframeError
from negframe.extras import explaining_library_clash, require
from negframe.tables import (
    WRITERS,
    Batch,
    ReadOptions,
    files_in,
    format_named,
    open_output,
    read_batches,
)
from negframe.tables.folders import is_bookkeeping
from negframe.toolkit import PathLike
from negframe.views.details import Details
from negframe.views.run_columns import as_arrow

with explaining_library_clash():
    import pyarrow as pa
    import pyarrow.parquet as pq


def label_parquet(
    analyzer: Analyzer, source: PathLike, target: PathLike, *,
    text_column: str = "text", marked: bool = False, evidence: bool = False,
    contexts: bool = False, aspects: bool = False,
) -> dict[str, int]:  # fmt: skip
    """Copy the folder `source` to `target` with the columns of `negframe run`; count the labels.

    It runs on the current Dask client, or on threads if there is none. All workers must see both
    paths. `target` appears only once it is complete.
    """
    dask = require("dask", "dask")
    source, target = Path(source).resolve(), Path(target).resolve()
    names = _parts(source)
    if target.is_relative_to(source):
        raise NegframeError(f"{target} is inside the input; name a folder outside {source}.")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise NegframeError(f"{target} exists already; remove it, or name a new folder.")
    details = analyzer.details(marked=marked, evidence=evidence, contexts=contexts, aspects=aspects)
    shared = dask.delayed(analyzer, traverse=False)  # one key, so that each worker gets one copy
    schemas = dask.delayed(_schemas([source / name for name in names]), traverse=False)
    try:
        with TemporaryDirectory(".part", f".{target.name}.", target.parent, True) as scratch:
            draft = Path(scratch, target.name)
            for folder in {name.parent for name in names}:
                (draft / folder).mkdir(parents=True, exist_ok=True)
            label = dask.delayed(_label_file)
            counts = dask.compute(
                *(
                    label(shared, schemas, source / n, draft / n, text_column, details)
                    for n in names
                )
            )
            if target.exists():
                target.rmdir()  # on Windows, a rename cannot replace even an empty folder
            draft.rename(target)
    except OSError as error:
        raise NegframeError(f"cannot write {target}: {error.strerror or error}.") from error
    return dict(sum(counts, Counter()).most_common())


def _parts(source: Path) -> list[Path]:
    """The data set's files, without the likes of `_metadata` and `_temporary/`."""
    names = (file.relative_to(source) for file in files_in(source) if source.is_dir())
    parts = [name for name in names if format_named(name) == "parquet" and not is_bookkeeping(name)]
    if not parts:
        raise NegframeError(f"{source} is not a folder with .parquet files in it.")
    return parts


def _schemas(files: list[Path]) -> list[pa.Schema]:
    """One for each set of columns and types."""
    found = {}
    for file in files:
        with suppress(pa.ArrowException, OSError):  # its task says what is wrong with it
            schema = pq.read_schema(file)
            found[(*schema.names, *schema.types)] = schema
    return list(found.values())


def _type_null_columns(batch: Batch, schemas: list[pa.Schema]) -> None:
    """A column that is all null in one file takes its type from another, so that they agree."""
    for schema in schemas:
        for field in schema if schema.names == list(batch.fields) else ():
            if batch.fields[field.name].type == pa.null() != field.type:
                batch.fields[field.name] = pa.nulls(len(batch), field.type)
                batch.schemas = [*batch.schemas, schema]


def _label_file(
    analyzer: Analyzer, schemas: list[pa.Schema], source: Path, target: Path,
    text_column: str, details: Details,
) -> Counter[str]:  # fmt: skip
    counts: Counter[str] = Counter()
    with suppress(pa.ArrowException, OSError):  # the reader below says what is wrong with it
        if not pq.read_metadata(source).num_rows:
            return counts

    def labelled() -> Iterator[Batch]:
        for batch in read_batches([source], ReadOptions(text_column=text_column)):
            _type_null_columns(batch, schemas)
            results = analyzer.analyze(batch.texts, also=details.tables)
            counts.update(results.polarity.tolist())
            batch.results = as_arrow(results, details)
            yield batch

    with open_output(target, "parquet") as file:
        WRITERS["parquet"](labelled(), file)
    return counts

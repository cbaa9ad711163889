"""Reading any input as batches of records."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from negframe.errors import IdleOptions, NegframeError
from negframe.tables.batch import JOIN, Batch, ReadOptions, notify
from negframe.tables.columns import (
    MAX_CANDIDATES,
    filled_columns,
    find_text_column,
    is_named_as_text,
    named_text_column,
    refuse_late_rivals,
)
from negframe.tables.damage import point_out_damage, refuse_unsplit_rows
from negframe.tables.folders import choose_files, partition_of, read_documents
from negframe.tables.json_records import read_json
from negframe.tables.layout import Layout, find_layout
from negframe.tables.nested import column_at
from negframe.tables.rivals import likely_text
from negframe.tables.source import STANDARD_INPUT, Source, format_named, open_source
from negframe.text.encoded import starts_of
from negframe.text.tokens import MAX_TEXT

_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')


def read_batches(
    paths: Sequence[Path], options: ReadOptions, progress: Callable[[float], None] | None = None
) -> Iterator[Batch]:
    """The records of files, folders or standard input (`-`), in order, with their text found.

    `progress` is told the share that has been read.
    """
    for done, path in enumerate(paths):
        text_column, first_blank, blanks = None, "", 0
        for batch, share in (_read_folder if path.is_dir() else _read_file)(path, options):
            if text_column is None:
                refuse_unsplit_rows(batch, options)
                point_out_damage(batch)
            text_column = batch.text_column
            batch.uniform &= len(paths) == 1
            for column in batch.text_columns:
                _check_texts(batch, column)
            if len(batch.fields) > 1 and not batch.more_text_columns:
                empty = np.flatnonzero(np.diff(starts_of(batch.texts)) == 0).tolist()
                first_blank = first_blank or "".join(map(batch.where, empty[:1]))
                blanks += len(empty)
            if progress:
                progress((done + share) / len(paths))
            yield batch
        if text_column is None:
            name = "standard input" if path == STANDARD_INPUT else path
            raise NegframeError(f"{name} is empty: it holds no records.")
        if blanks:
            others = f" and {blanks - 1:,} more" if blanks > 1 else ""
            notify(f"{first_blank}{others}: {text_column!r} is empty; kept as an empty text.")


def read_texts(path: Path, options: ReadOptions) -> list[str]:
    return [text for batch in read_batches([path], options) for text in batch.texts]


def _check_texts(batch: Batch, name: str) -> None:
    for part in dict.fromkeys([name, *name.split(JOIN)] if batch.objects else ()):
        for index, value in enumerate(column_at(batch.fields, part) or ()):
            if isinstance(value, list | dict):
                raise NegframeError(f"{batch.where(index)}: {part!r} is not a text.")
    texts = batch.texts if name == batch.text_column else batch.strings(name)
    lengths = np.diff(starts_of(texts))
    if lengths.max() > MAX_TEXT:
        raise NegframeError(
            f"{batch.where(int(lengths.argmax()))}: the text has {lengths.max():,} "
            f"characters, and the limit is {MAX_TEXT:,}; split it."
        )


def _read_file(path: Path, options: ReadOptions) -> Iterator[tuple[Batch, float]]:
    with open_source(path, options) as source:
        size = path.stat().st_size if source.rereadable else 0
        batches = _read_source(source, source.check_signature(format_named(path)))
        for batch in _with_text_column(batches, options):
            # The file under a gzip stream tells how far the packed bytes have been read.
            packed = getattr(source.stream, "fileobj", source.stream)
            yield batch, packed.tell() / size if size else 0


def _with_text_column(batches: Iterable[Batch], options: ReadOptions) -> Iterator[Batch]:
    text_column, more, is_settled, seen = None, [], False, set[str]()
    for batch in batches:
        if text_column is None:
            text_column = find_text_column(batch, options)
            more = [named_text_column(batch, name) for name in options.more_text_columns]
            is_settled = bool(options.text_column) or is_named_as_text(text_column, options)
            seen = filled_columns(batch) | {text_column}
        batch.text_column, batch.more_text_columns = text_column, more
        # Most people skip a survey's last question, so its first answer may come late.
        if not is_settled and len(seen) < MAX_CANDIDATES and (late := filled_columns(batch) - seen):
            refuse_late_rivals(batch, late, options)
            seen |= late
        yield batch


def _read_source(source: Source, format_name: str | None) -> Iterable[Batch]:
    if not source.first_bytes:
        return ()
    if format_name == "xlsx":
        from negframe.tables.excel import read_excel

        return read_excel(source)
    if format_name == "parquet":
        from negframe.tables.parquet import read_parquet

        return read_parquet(source)
    is_json = _JSON_START.match("".join(source.head[:5]))
    if is_json and format_name is None and (source.options.delimiter or source.options.no_header):
        # Where a name tells the format, the command has checked its options before reading.
        flag = "--delimiter" if source.options.delimiter else "--no-header"
        raise IdleOptions([flag], f"on {source.name}, which holds JSON")
    if format_name in ("json", "jsonl") or (is_json and format_name is None):
        return read_json(source)
    if is_json:
        raise NegframeError(f"{source.name} holds JSON; name it .json or .jsonl.")
    from negframe.tables.delimited import read_delimited
    from negframe.tables.lines import read_lines

    layout = find_layout(source)
    if format_name in ("csv", "tsv") or (layout and _is_table_in_text_file(source, layout)):
        return read_delimited(source, layout) if layout else ()
    return read_lines(source)


def _is_table_in_text_file(source: Source, layout: Layout) -> bool:
    options = source.options
    if options.delimiter or options.text_column or options.label_column or options.group_column:
        return True
    is_plain = layout.dialect.delimiter == "\t" or (
        layout.header.known and not layout.dialect.is_spaced
    )
    is_even = layout.width > 1 and layout.evenness > 0.9 and len(layout.rows) > 1
    return source.rereadable and is_plain and is_even


def _read_folder(folder: Path, options: ReadOptions) -> Iterator[tuple[Batch, float]]:
    files = choose_files(folder, lambda file: _may_hold_texts(file, options))
    if files and format_named(files[0]) == "text":
        for batch in _with_text_column(read_documents(folder, files, options), options):
            yield batch, batch.places[-1] / len(files)
        return
    text_column = None
    for done, file in enumerate(files):
        partition = partition_of(file.relative_to(folder))
        reading = replace(options, text_column=options.text_column or text_column)
        for batch, share in _read_file(file, reading):
            if text_column not in (None, batch.text_column):
                raise NegframeError(f"{file}: its text column is not {text_column!r}.")
            text_column = batch.text_column
            for name, value in partition.items():
                batch.fields.setdefault(name, [value] * len(batch))
                for record in batch.objects or ():
                    record.setdefault(name, value)
            batch.uniform = False
            yield batch, (done + share) / len(files)


def _may_hold_texts(file: Path, options: ReadOptions) -> bool:
    try:
        with open_source(file, options) as source:
            batch = next(iter(_read_source(source, format_named(file))), None)
            return batch is not None and likely_text(batch.fields, options) is not None
    except NegframeError:
        return True  # there is no telling, so it is not passed over

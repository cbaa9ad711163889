"""JSON and JSON Lines."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import IO, Any, BinaryIO

from negframe.tables.batch import BATCH_CHARACTERS, BATCH_ROWS, Batch, notify
from negframe.tables.json_arrays import (
    Keys,
    Record,
    as_fields,
    find_inner_texts,
    find_records,
    spread,
)
from negframe.tables.json_stream import OUTLINE_ITEMS, JsonStream
from negframe.tables.json_text import encode, encode_each
from negframe.tables.source import BLOCK, Source

BATCH_CELLS = 100_000  # records that each bring new keys make columns that are nearly all gaps
Numbered = Iterator[tuple[int, Record]]


def read_json(source: Source) -> Iterator[Batch]:
    with tempfile.SpooledTemporaryFile(
        4 * BLOCK, "w+", encoding="utf-8", errors="surrogatepass", newline=""
    ) as copy:
        keys, blocks = _look_ahead(source, copy)
        under = "".join(f"{key}." for key in keys)
        if keys:
            notify(f"{source.name}: reading the records under {under[:-1]!r}.")
        options = source.options
        if wanted := options.text_column:
            options = replace(options, text_column=wanted.removeprefix(under))
        stream = JsonStream(source, blocks)
        records = _objects(source, stream.records(keys), options.text_column)
        first = list(islice(records, OUTLINE_ITEMS if source.rereadable else 1))
        records = chain(first, records)
        if inner := find_inner_texts([record for _, record in first], options, source.name):
            records = ((line, part) for line, record in records for part in spread(record, inner))
        for places, objects in _in_batches(stream, records):
            fields = as_fields(objects)
            yield Batch(source.name, places, fields, uniform=False, objects=objects, under=under)


def _look_ahead(source: Source, copy: IO[str]) -> tuple[Keys, Iterator[str]]:
    """Where the records are, and the text from its start. A pipe is read again from `copy`."""
    blocks = source.text_blocks()

    def copied() -> Iterator[str]:
        for block in blocks:
            copy.write(block)
            yield block

    stream = JsonStream(source, blocks if source.rereadable else copied())
    keys: Keys = ()
    if stream.peek() == "{":
        outer = stream.outline()
        if not stream.peek():
            keys = find_records(outer, source.options, source.name)
    if source.rereadable:
        return keys, source.text_blocks()
    copy.seek(0)
    return keys, chain(iter(lambda: copy.read(BLOCK), ""), blocks)


def _objects(source: Source, values: Iterable[tuple[int, Any]], text_name: str | None) -> Numbered:
    for line, value in values:
        if isinstance(value, str):
            value = {text_name or "text": value}
        if not isinstance(value, dict):
            shown = encode(value).decode()[:40]
            raise source.error(line, f"expected an object or a text, not {shown}.")
        yield line, value


def _in_batches(stream: JsonStream, records: Numbered) -> Iterator[tuple[list[int], list[Record]]]:
    places: list[int] = []
    group: list[Record] = []
    names: set[str] = set()
    full = BATCH_CHARACTERS
    for place, record in records:
        places.append(place)
        group.append(record)
        names.update(record)
        if len(group) == BATCH_ROWS or len(group) * len(names) > BATCH_CELLS or stream.taken > full:
            yield places, group
            places, group, names, full = [], [], set(), stream.taken + BATCH_CHARACTERS
    if group:
        yield places, group


def write_json_lines(batches: Iterable[Batch], file: BinaryIO) -> None:
    for batch in batches:
        file.write(b"\n".join([*encode_each(batch.records()), b""]))
        file.flush()


def write_json(batches: Iterable[Batch], file: BinaryIO) -> None:
    started = False
    for batch in batches:
        file.write((b",\n" if started else b"[\n") + b",\n".join(encode_each(batch.records())))
        started = True
    file.write(b"\n]\n" if started else b"[]\n")

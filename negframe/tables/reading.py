"""Reading any input as batches of records."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from negframe.errors import NegframeError
from negframe.tables.batch import Batch, ReadOptions, in_groups, notify
from negframe.tables.columns import find_text_column
from negframe.tables.delimited import Layout, find_layout, read_delimited
from negframe.tables.excel import read_excel
from negframe.tables.json_records import read_json
from negframe.tables.source import MAX_RECORD, STANDARD_INPUT, Source, format_named, open_source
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
                text_column = find_text_column(batch, options)
            batch.text_column = text_column
            batch.uniform &= len(paths) == 1
            _check_texts(batch)
            if len(batch.fields) > 1 and "" in batch.texts:
                first_blank = first_blank or batch.where(batch.texts.index(""))
                blanks += batch.texts.count("")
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


def files_in(path: Path) -> list[Path]:
    """A file itself, or all the files under a folder but the hidden ones, in order."""
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if not any(part.startswith(".") for part in file.relative_to(path).parts) and file.is_file()
    )


def _check_texts(batch: Batch) -> None:
    for index, record in enumerate(batch.objects or ()):
        if isinstance(record.get(batch.text_column), list | dict):
            raise NegframeError(f"{batch.where(index)}: {batch.text_column!r} is not a text.")
    lengths = list(map(len, batch.texts))
    if max(lengths) > MAX_TEXT:
        raise NegframeError(
            f"{batch.where(lengths.index(max(lengths)))}: the text has {max(lengths):,} "
            f"characters, and the limit is {MAX_TEXT:,}; split it."
        )


def _read_file(path: Path, options: ReadOptions) -> Iterator[tuple[Batch, float]]:
    with open_source(path, options) as source:
        size = path.stat().st_size if source.rereadable else 0
        for batch in _read_source(source, source.check_signature(format_named(path))):
            # The file under a gzip stream tells how far the packed bytes have been read.
            packed = getattr(source.stream, "fileobj", source.stream)
            yield batch, packed.tell() / size if size else 0


def _read_source(source: Source, format_name: str | None) -> Iterable[Batch]:
    if not source.first_bytes:
        return ()
    if format_name == "xlsx":
        return read_excel(source)
    if format_name == "parquet":
        from negframe.tables.parquet import read_parquet

        return read_parquet(source)
    is_json = _JSON_START.match("".join(source.head[:5]))
    if format_name in ("json", "jsonl") or (is_json and format_name is None):
        return read_json(source)
    if is_json:
        raise NegframeError(f"{source.name} holds JSON; name it .json or .jsonl.")
    layout = find_layout(source)
    if format_name in ("csv", "tsv") or (layout and _is_table_in_text_file(source, layout)):
        return read_delimited(source, layout) if layout else ()
    return _read_lines(source)


def _is_table_in_text_file(source: Source, layout: Layout) -> bool:
    options = source.options
    if options.delimiter or options.text_column or options.label_column or options.group_column:
        return True
    is_plain = layout.delimiter == "\t" or (layout.header.known and not layout.is_spaced)
    is_even = layout.width > 1 and layout.evenness > 0.9 and len(layout.rows) > 1
    return source.rereadable and is_plain and is_even


def _read_lines(source: Source) -> Iterator[Batch]:
    line = 1
    for lines in filter(None, source.line_blocks()):
        texts = [text.rstrip("\r\n") for text in lines]
        yield Batch(source.name, range(line, line + len(texts)), {"text": texts})
        line += len(texts)


def _read_folder(folder: Path, options: ReadOptions) -> Iterator[tuple[Batch, float]]:
    """A Parquet data set, or else one text a file, or else a set of tables."""
    files = files_in(folder)
    formats = [format_named(file) for file in files]
    kind = next((kind for kind in ("parquet", "text") if kind in formats), None)
    chosen = [
        file
        for file, named in zip(files, formats, strict=True)
        if (named == kind if kind else named)
    ]
    # Spark and Dask leave files such as _SUCCESS beside their data.
    if others := sorted({file for file in files if file.name[0] != "_"}.difference(chosen)):
        notify(f"{folder}: skipping {len(others)} file(s) of other kinds, such as {others[0]}.")
    chosen.sort(key=_natural_order)
    if kind == "text":
        yield from _read_documents(folder, chosen, options)
        return
    for done, file in enumerate(chosen):
        parts = (part.partition("=") for part in file.relative_to(folder).parent.parts)
        partition = {name: unquote(value) for name, equals, value in parts if equals}
        for batch, share in _read_file(file, options):
            if not done:
                options = replace(options, text_column=find_text_column(batch, options))
            if find_text_column(batch, options) != options.text_column:
                raise NegframeError(f"{file}: its text column is not {options.text_column!r}.")
            for name, value in partition.items():
                batch.fields.setdefault(name, [value] * len(batch))
                for record in batch.objects or ():
                    record.setdefault(name, value)
            batch.uniform = False
            yield batch, (done + share) / len(chosen)


def _natural_order(path: Path) -> list[str]:
    """A key that puts `part.2` before `part.10`."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), part) for part in path.parts]


def _read_documents(
    folder: Path, files: list[Path], options: ReadOptions
) -> Iterator[tuple[Batch, float]]:
    has_labels = any(file.parent != folder for file in files)
    characters = 0

    def documents() -> Iterator[tuple[int, tuple[Path, str]]]:
        nonlocal characters
        for number, file in enumerate(files, 1):
            with open_source(file, options) as source:
                source.check_signature("text")
                text = ""
                for block in source.text_blocks() if source.head else ():
                    text += block
                    if len(text) > MAX_RECORD:
                        raise NegframeError(f"{file} has over {MAX_TEXT:,} characters; split it.")
            characters += len(text)
            yield number, (file.relative_to(folder), text)

    for places, group in in_groups(documents(), lambda: characters):
        fields = {"file": [name.as_posix() for name, _ in group]}
        if has_labels:
            fields["label"] = [name.parts[0] if name.parent.parts else "" for name, _ in group]
        fields["text"] = [text for _, text in group]
        yield Batch(str(folder), places, fields, unit="file"), places[-1] / len(files)

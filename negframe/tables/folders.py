"""Folders: which of the files are the data, and what their paths add to it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote

from negframe.errors import NegframeError
from negframe.tables.batch import Batch, ReadOptions, in_groups, notify
from negframe.tables.source import MAX_RECORD, format_named, open_source

NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"
FILES_TRIED = 20  # of one kind, to see whether that kind holds texts
FEW_NOTES = 3
_ABOUT_THE_DATA = re.compile(r"_?read[-_ ]?me|(licen[cs]e|copying|changelog|citation)\.", re.I)


def files_in(path: Path) -> list[Path]:
    """A file itself, or all the files under a folder but the hidden ones, in order."""
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if not any(part.startswith(".") for part in file.relative_to(path).parts) and file.is_file()
    )


def is_bookkeeping(name: Path) -> bool:
    """Whether a path inside a data set is like Spark's `_temporary/` or Excel's `~$` lock file."""
    return any(part.startswith(("_", "~$")) and "=" not in part for part in name.parts)


def choose_files(folder: Path, may_hold_texts: Callable[[Path], bool]) -> list[Path]:
    """The Parquet files, the `.txt` files or the other tables: the one kind that has texts."""
    files = sorted(files_in(folder), key=_natural_order)
    kinds: dict[str, list[Path]] = {}
    for file in files:
        if kind := _kind(file.relative_to(folder)):
            kinds.setdefault(kind, []).append(file)
    rivals = list(kinds.values())
    if len(rivals) > 1:
        rivals = [
            group
            for kind, group in kinds.items()
            if kind == "text" or any(map(may_hold_texts, group[:FILES_TRIED]))
        ] or rivals
        # A few loose notes do not stand for a table whose texts were not recognised.
        notes = [file for file in kinds.get("text", ()) if file.parent == folder]
        if rivals == [notes] and len(notes) <= FEW_NOTES:
            rivals = list(kinds.values())
    if len(rivals) > 1:
        raise NegframeError(
            f"{folder}: the texts could be in {' or in '.join(map(_in_brief, rivals))}. "
            "Name the files that you mean, or keep them in a folder of their own."
        )
    chosen = rivals[0] if rivals else []
    taken = set(chosen)
    if skipped := [file for file in files if file not in taken and not _is_marker(file)]:
        notify(f"{folder}: skipping {len(skipped)} file(s), such as {skipped[0]}.")
    return chosen


def _kind(name: Path) -> str | None:
    named = format_named(name)
    if named == "text":
        return None if len(name.parts) == 1 and _ABOUT_THE_DATA.match(name.name) else named
    if named is None or is_bookkeeping(name):
        return None
    return named if named == "parquet" else "table"


def _is_marker(file: Path) -> bool:
    """Such as the `_SUCCESS` and `_metadata` that Spark and Dask leave beside their data."""
    return file.name.startswith("_") and not format_named(file)


def _in_brief(files: list[Path]) -> str:
    return f"{files[0]}" + f" and {len(files) - 1:,} more of its kind" * (len(files) > 1)


def partition_of(name: Path) -> dict[str, str | None]:
    """The columns that the `key=value` folders above a file stand for."""
    parts = (part.partition("=") for part in name.parent.parts)
    return {
        unquote(key): None if value == NULL_PARTITION else unquote(value)
        for key, equals, value in parts
        if equals
    }


def _natural_order(path: Path) -> list[str]:
    """A key that puts `part.2` before `part.10`."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), part) for part in path.parts]


def read_documents(folder: Path, files: list[Path], options: ReadOptions) -> Iterator[Batch]:
    """Each file as one text, with its subfolder as the label."""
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
                        raise NegframeError(f"{file} has over {MAX_RECORD:,} characters; split it.")
            characters += len(text)
            yield number, (file.relative_to(folder), text)

    for places, group in in_groups(documents(), lambda: characters):
        fields = {"file": [name.as_posix() for name, _ in group]}
        if has_labels:
            fields["label"] = [name.parts[0] if name.parent.parts else "" for name, _ in group]
        fields["text"] = [text for _, text in group]
        yield Batch(str(folder), places, fields, unit="file")

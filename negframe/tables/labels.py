"""Reading labelled texts, for training and evaluation."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from negframe.errors import NegframeError
from negframe.tables.batch import Batch, ReadOptions, notify
from negframe.tables.columns import find_label_column, named_column
from negframe.tables.reading import read_batches

SKIP = "skip"
ROWS_NAMED = 10


@dataclass(frozen=True)
class Labelled:
    texts: list[str]
    labels: list[str]
    groups: list[str] | None = None
    column: str = ""  # the name of the labels' column, unless they have been renamed


class LabelledBatches:
    """A file's labelled texts, a batch at a time, renamed or dropped as `label_map` says.

    A batch holds each label's `label_key`. Its spelling is in `names` once all have been read.
    """

    def __init__(self, path: Path, options: ReadOptions, label_map: str | None = None) -> None:
        self._path, self._options = path, options
        self._renamed = _parse_label_map(label_map) if label_map else {}
        self.names: dict[str, str] = {}
        self.column = ""  # as in `Labelled`

    def __iter__(self) -> Iterator[Labelled]:
        options, renamed = self._options, self._renamed
        typed: Counter[str] = Counter()
        missing: list[str] = []
        label_column = group_column = None
        for batch in read_batches([self._path], options):
            if label_column is None:
                label_column = find_label_column(batch, options, renamed)
                if options.group_column:
                    group_column = named_column(batch, options.group_column)
            found = batch.strings(label_column)
            missing += [_place(batch, row) for row, label in enumerate(found) if not label.strip()]
            typed.update(found)
            keys = {label: _new_key(label, renamed) for label in set(found)}
            kept = [row for row, label in enumerate(found) if keys[label] is not None]
            texts = batch.texts
            groups = None if group_column is None else batch.strings(group_column)
            yield Labelled(
                [texts[row] for row in kept],
                [keys[found[row]] or "" for row in kept],
                groups and [groups[row].strip() for row in kept],
            )
        if missing:
            more = f" and {len(missing) - ROWS_NAMED:,} more" if len(missing) > ROWS_NAMED else ""
            raise NegframeError(
                f"{self._path}: column {label_column!r} has no label at "
                f"{', '.join(missing[:ROWS_NAMED])}{more}. Label those records or remove them."
            )
        self.names = _spellings(typed, renamed, self._path)
        if not self.names:
            raise NegframeError(f"{self._path}: --label-map skips every record.")
        if set(map(label_key, renamed.values())) <= {SKIP}:
            self.column = label_column or ""


def read_labelled(path: Path, options: ReadOptions, label_map: str | None = None) -> Labelled:
    """All the texts of `path` with their labels, renamed or dropped as `label_map` says."""
    parts = list(batches := LabelledBatches(path, options, label_map))
    return Labelled(
        [text for part in parts for text in part.texts],
        [batches.names[key] for part in parts for key in part.labels],
        [group for part in parts for group in part.groups or ()] or None,
        batches.column,
    )


def read_groups(path: Path, options: ReadOptions) -> list[str]:
    """Each record's value in the group column."""
    groups: list[str] = []
    column = None
    for batch in read_batches([path], options):
        column = column or named_column(batch, options.group_column or "")
        groups += [group.strip() for group in batch.strings(column)]
    return groups


def label_key(label: str) -> str:
    """What two spellings of one label share: no case or spare spaces, and 5 for 5.0."""
    return _tidy(label).casefold()


def _tidy(label: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", label).split())
    return re.sub(r"^([+-]?\d+)[.,]0+$", r"\1", spaced)


def _place(batch: Batch, index: int) -> str:
    if batch.unit == "file":
        return batch.fields["file"][index]
    return f"{batch.unit} {batch.places[index]}"


def _parse_label_map(label_map: str) -> dict[str, str]:
    renamed: dict[str, str] = {}
    for entry in filter(str.strip, label_map.split(",")):
        old, _, new = entry.rpartition("=")
        if not (old.strip() and new.strip()):
            raise NegframeError(
                f"--label-map: {entry.strip()!r} is not OLD=NEW; write it like "
                "1=negative,3=skip,5=positive."
            )
        if renamed.setdefault(label_key(old), new) != new:
            raise NegframeError(f"--label-map renames {old.strip()!r} twice.")
    return renamed


def _new_key(label: str, renamed: dict[str, str]) -> str | None:
    """The key of what a label as typed becomes, or None if it is skipped."""
    if (key := label_key(label)) not in renamed:
        return key
    return None if (key := label_key(renamed[key])) == SKIP else key


def _spellings(counts: Counter[str], renamed: dict[str, str], path: Path) -> dict[str, str]:
    """Each kept label by its key. The commonest spelling stands for the rest."""
    typed = [label for label, _ in counts.most_common()]
    keys = set(map(label_key, typed))
    if unused := [old for old in renamed if old not in keys]:
        message = (
            f"{path}: --label-map names {', '.join(map(repr, unused))}, but the labels are "
            f"{', '.join(map(repr, sorted(keys)[:20]))}."
        )
        if len(unused) == len(renamed):
            raise NegframeError(message)
        notify(message)
    spellings: dict[str, str] = {}
    for label in typed:
        if (key := _new_key(label, renamed)) is not None:
            spellings.setdefault(key, _tidy(renamed.get(label_key(label), label)))
    return spellings

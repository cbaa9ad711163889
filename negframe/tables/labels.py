"""Reading labelled texts, for training and evaluation."""

import re
import unicodedata
from collections import Counter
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


def read_labelled(path: Path, options: ReadOptions, label_map: str | None = None) -> Labelled:
    """All the texts of `path` with their labels, renamed or dropped as `label_map` says."""
    renamed = _parse_label_map(label_map) if label_map else {}
    texts: list[str] = []
    labels: list[str] = []
    groups: list[str] = []
    missing: list[str] = []
    label_column = group_column = None
    for batch in read_batches([path], options):
        if label_column is None:
            label_column = find_label_column(batch, options, renamed)
            if options.group_column:
                group_column = named_column(batch, options.group_column)
        found = batch.strings(label_column)
        missing += [_place(batch, index) for index, label in enumerate(found) if not label.strip()]
        labels += found
        texts += batch.texts
        if group_column is not None:
            groups += [group.strip() for group in batch.strings(group_column)]
    if missing:
        more = f" and {len(missing) - ROWS_NAMED:,} more" if len(missing) > ROWS_NAMED else ""
        raise NegframeError(
            f"{path}: column {label_column!r} has no label at {', '.join(missing[:ROWS_NAMED])}"
            f"{more}. Label those records or remove them."
        )

    final = _final_labels(labels, renamed, path)
    kept = [index for index, label in enumerate(labels) if label in final]
    if not kept:
        raise NegframeError(f"{path}: --label-map skips every record.")
    return Labelled(
        [texts[index] for index in kept],
        [final[labels[index]] for index in kept],
        [groups[index] for index in kept] if group_column is not None else None,
        (label_column or "") if set(map(label_key, renamed.values())) <= {SKIP} else "",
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


def _final_labels(labels: list[str], renamed: dict[str, str], path: Path) -> dict[str, str]:
    """What each label as typed becomes. Skipped labels are left out."""
    typed = [label for label, _ in Counter(labels).most_common()]
    keys = set(map(label_key, typed))
    if unused := [old for old in renamed if old not in keys]:
        message = (
            f"{path}: --label-map names {', '.join(map(repr, unused))}, but the labels are "
            f"{', '.join(map(repr, sorted(keys)[:20]))}."
        )
        if len(unused) == len(renamed):
            raise NegframeError(message)
        notify(message)
    final: dict[str, str] = {}
    spellings: dict[str, str] = {}  # the commonest spelling stands for the rest
    for label in typed:
        new = renamed.get(label_key(label))
        if new is None or label_key(new) != SKIP:
            name = new or label
            final[label] = spellings.setdefault(label_key(name), _tidy(name))
    return final

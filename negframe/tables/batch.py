"""Records held column by column, and the options that say how to read them."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat
from operator import or_
from typing import Any, TypeVar

from negframe.tables.json_text import encode
from negframe.tables.nested import column_at

JOIN = "+"  # between the names of columns that are read as one text
# After a mere line feed, a body in lower case would go on the title's sentence.
_BETWEEN_PARTS = "\N{PARAGRAPH SEPARATOR}"
BATCH_ROWS = 8192
BATCH_CHARACTERS = 500_000

notify = logging.getLogger("negframe").warning

Column = Any  # a Python sequence, or an Arrow array
Record = TypeVar("Record")


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. The last five come from the language pack."""

    text_column: str | None = None
    label_column: str | None = None
    group_column: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    no_header: bool = False
    sheet: str | None = None
    more_text_columns: Sequence[str] = ()  # each is labelled on its own, as `text_column` is
    other_columns: Sequence[str] = ()  # those named for something else, such as dates
    legacy_encodings: Sequence[str] = ()
    text_names: Sequence[str] = ()  # likely names of the text column
    label_names: Sequence[str] = ()  # likely names of the label column
    other_names: Sequence[str] = ()  # likely names of columns that are neither
    label_words: Sequence[str] = ()  # likely values of the label column

    @property
    def first_text_names(self) -> list[str]:
        """What `text_column` may name first: of `title+body`, itself or `title`."""
        return [self.text_column, self.text_column.split(JOIN)[0]] if self.text_column else []

    @property
    def asked_names(self) -> list[str]:
        """Every name that the user gave for a column."""
        texts = [self.text_column or "", *self.more_text_columns]
        parts = [part.strip() for name in texts for part in name.split(JOIN)]
        return list(filter(None, [*texts, *parts, self.label_column, self.group_column]))


@dataclass
class Batch:
    """Consecutive records of one input."""

    source: str
    places: Sequence[int]  # where each record starts, counted from 1
    fields: dict[str, Column]
    unit: str = "line"  # what `places` counts
    uniform: bool = True  # whether all batches are sure to have these columns and types
    objects: list[dict[str, Any]] | None = None  # JSON records, whose keys may differ
    text_column: str = "text"
    more_text_columns: Sequence[str] = ()
    results: dict[str, Column] = field(default_factory=dict)
    under: str = ""  # the JSON array that held the records, as in `data.`; a name may start with it
    schemas: Sequence[Any] = ()  # of the Parquet files behind it, for their metadata
    links: dict[tuple[int, str], str] = field(default_factory=dict)  # Excel's, by record and field

    def __len__(self) -> int:
        return len(self.places)

    def where(self, index: int) -> str:
        return f"{self.source}, {self.unit} {self.places[index]}"

    def in_parts(self) -> Iterator["Batch"]:
        """Batches of `BATCH_ROWS` at most, since a block of short lines holds very many."""
        for start in range(0, len(self), BATCH_ROWS):
            part = slice(start, start + BATCH_ROWS)
            fields = {name: column[part] for name, column in self.fields.items()}
            yield replace(self, places=self.places[part], fields=fields)

    def only(self, rows: list[int]) -> "Batch":
        """Of a table's batch."""
        from negframe.tables.arrays import taken

        new = {row: index for index, row in enumerate(rows)} if self.links else {}
        return replace(
            self,
            places=taken(self.places, rows),
            fields={name: taken(column, rows) for name, column in self.fields.items()},
            links={
                (new[row], name): link for (row, name), link in self.links.items() if row in new
            },
        )

    def strings(self, name: str) -> list[str]:
        """A field as text, empty where a record lacks it. `title+body` gives a line of each."""
        column = column_at(self.fields, name)
        if column is None and JOIN in name:
            parts = zip(*map(self.strings, name.split(JOIN)), strict=True)
            return list(map(_BETWEEN_PARTS.join, parts))
        return [""] * len(self) if column is None else as_strings(column)

    @property
    def text_columns(self) -> list[str]:
        return [self.text_column, *self.more_text_columns]

    @cached_property
    def texts(self) -> Sequence[str]:
        column = column_at(self.fields, self.text_column)
        if not _is_all_text(column):
            return self.strings(self.text_column)
        from negframe.tables.arrays import as_encoded

        return as_encoded(column)

    def columns(self) -> dict[str, Column]:
        """The input's fields, then the results."""
        return self._with_results(self.fields, self.results)

    def records(self) -> Iterator[dict[str, Any]]:
        """The same as `columns`, one record at a time."""
        if self.objects is None:
            return _by_record(self.columns(), len(self))
        merge = or_ if self.results.keys().isdisjoint(self.fields) else self._with_results
        return map(merge, self.objects, _by_record(self.results, len(self)))

    def _with_results(self, fields: dict[str, Any], results: dict[str, Any]) -> dict[str, Any]:
        if results.keys().isdisjoint(fields):
            return fields | results
        kept = {self._free(name) if name in results else name: own for name, own in fields.items()}
        return kept | results

    def renamed(self) -> dict[str, str]:
        """The fields whose name a result takes, each with the name that it is kept under."""
        return {name: self._free(name) for name in self.fields if name in self.results}

    def _free(self, name: str) -> str:
        while name in self.fields or name in self.results:
            name += "_input"
        return name


def _by_record(columns: dict[str, Column], length: int) -> Iterator[dict[str, Any]]:
    rows = zip(*map(as_values, columns.values()), strict=True) if columns else [()] * length
    return map(dict, map(zip, repeat(tuple(columns)), rows))


def as_values(column: Column) -> Sequence[Any]:
    if isinstance(column, list | tuple):
        return column
    from negframe.tables.arrow_values import python_values

    return python_values(column)


def _is_all_text(column: Column) -> bool:
    return str(getattr(column, "type", "")) == "string" and not column.null_count


def as_strings(column: Column) -> list[str]:
    values = as_values(column)
    if _is_all_text(column) or set(map(type, values)) <= {str}:
        return list(values)
    return list(map(as_string, values))


def as_string(value: Any) -> str:
    """One value as a cell of text."""
    if value is None or value != value:  # NaN is how pandas leaves a cell empty
        return ""
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace")
    if isinstance(value, list | dict | bool):
        return encode(value).decode()
    return str(value)


def in_groups(
    records: Iterable[tuple[int, Record]], characters_read: Callable[[], int]
) -> Iterator[tuple[list[int], list[Record]]]:
    """Numbered records, as the places and the records of one batch after another."""
    places: list[int] = []
    group: list[Record] = []
    full = BATCH_CHARACTERS
    for place, record in records:
        places.append(place)
        group.append(record)
        if len(group) == BATCH_ROWS or characters_read() > full:
            yield places, group
            places, group, full = [], [], characters_read() + BATCH_CHARACTERS
    if group:
        yield places, group

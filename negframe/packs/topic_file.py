"""A user's file of `topic,term` rows, as a spreadsheet or an editor saves it."""

import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from negframe.packs.documents import as_text, read_limited
from negframe.packs.lexicon import Row, filled_rows
from negframe.packs.schema import PackSettings
from negframe.packs.workbooks import is_workbook
from negframe.settings import quoted
from negframe.tables import ReadOptions, dialect, read_batches
from negframe.tables.columns import fold

MAX_BYTES = 2_000_000
_SAMPLE = 50  # rows that decide the separator and the header


class TopicRow(NamedTuple):
    topic: str
    term: str
    where: str


def _merit(_: dialect.Dialect, rows: Iterable[dialect.Row]) -> tuple[int, int]:
    widths = [sum(map(bool, cells)) for _, cells in islice(filled_rows(rows), _SAMPLE)]
    return sum(width > 1 for width in widths), widths.count(2)


def sheet_rows(path: Path) -> Iterator[Row]:
    for batch in read_batches([path], ReadOptions(text_column="1", no_header=True)):
        for place, *cells in zip(batch.places, *map(batch.strings, batch.fields), strict=True):
            if any(cells := [cell.strip() for cell in cells]):
                yield place, cells


def _cells(path: Path, settings: PackSettings) -> Iterator[Row]:
    data = read_limited(path, MAX_BYTES)
    if is_workbook(data):
        yield from sheet_rows(path)
        return
    lines = io.StringIO(as_text(data, path, settings.text.legacy_encodings), newline="").readlines()
    lines = ["\n" if line[:4] == "sep=" else line for line in lines]
    yield from filled_rows(dialect.guess_dialect(lines, _merit, is_spaced=True).rows(lines))


def read_topic_rows(path: Path, settings: PackSettings, faults: list[str]) -> list[TopicRow]:
    """A row may hold several terms, unless a header names other columns. A title may come first."""
    rows = list(_cells(path, settings))
    start = next((i for i, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), 0)
    header = list(map(fold, rows[start][1])) if rows else []
    topics, terms = (
        [place for place, name in enumerate(header) if name in map(fold, names)]
        for names in (settings.columns.topic, settings.columns.term)
    )
    if topics:
        rows = [row for row in rows[start + 1 :] if row[1] != rows[start][1]]
    topic_at = topics[0] if topics else 0
    if topics and not terms:
        terms = [place for place in range(len(header)) if place != topic_at][:1]
    # Cells past the header's last are further terms.
    others = set(range(len(header))) - {*terms} if topics else {topic_at}
    found = []
    for line, cells in rows:
        topic, where = " ".join("".join(cells[topic_at : topic_at + 1]).split()), f"{path}:{line}"
        listed = [cell for place, cell in enumerate(cells) if cell and place not in others]
        if any("\n" in cell or "\r" in cell for cell in listed):
            faults.append(f"{where}: a term runs over several lines; close its quote.")
        elif not (topic and listed):
            given = quoted(next(filter(None, cells)))
            faults.append(f"{where}: the row of {given} needs a topic and a term, as in spa,sauna.")
        else:
            parts = (part for cell in listed for part in cell.replace(";", ",").split(","))
            found += [TopicRow(topic, part.strip(), where) for part in parts if part.strip()]
    if not rows:
        faults.append(f"{path}: has no entries; write rows of topic,term.")
    return found

"""Reading CSV and TSV, strictly, into Arrow columns."""

import csv
from collections.abc import Iterator

import numpy as np

from negframe.errors import NegframeError
from negframe.tables.arrays import from_strings
from negframe.tables.batch import Batch, notify
from negframe.tables.dialect import Dialect, Row
from negframe.tables.header import filled
from negframe.tables.intruders import SECOND_TABLE, Flags, Intruders
from negframe.tables.layout import Layout
from negframe.tables.lines import Lines, line_blocks
from negframe.tables.regular_rows import Records, parse_regular, record_stops
from negframe.tables.source import BLOCK, MAX_RECORD, Source

_STRAY_QUOTE = (
    "a quoted cell is cut short or has a stray quote. Put the whole cell in quotes, "
    'and write each quote inside it as "".'
)


def read_delimited(source: Source, layout: Layout) -> Iterator[Batch]:
    header = layout.header
    header.announce(
        layout.rows, f"{source.name}, line {layout.head[header.index].line}", source.options
    )
    names = header.names(layout.width)

    def batches() -> Iterator[tuple[Batch, Flags]]:
        stop = layout.lines_before_records + 1
        for lines, records in _record_blocks(source, layout):
            _point_out_merged_records(source, lines, records, layout.dialect.delimiter)
            starts, stops = (
                lines.first + records.starts,
                np.append(stop, lines.first + records.stops),
            )
            stop, fields = stops[-1], dict(zip(names, records.columns, strict=True))
            yield Batch(source.name, starts.tolist(), fields), starts > stops[:-1]

    batch = None
    for batch in Intruders(header, layout.rows, source.options).sifted(batches()):
        yield from batch.in_parts()
    if batch is None:
        raise NegframeError(f"{source.name} has a header but no records.")


def _record_blocks(source: Source, layout: Layout) -> Iterator[tuple[Lines, Records]]:
    dialect = layout.dialect._replace(bare_quotes=_has_bare_quotes(source, layout))
    fields = max(len(layout.body[min(1, len(layout.body) - 1)]), layout.width)

    def parse(lines: Lines) -> Records:
        regular = parse_regular(lines, dialect, fields, layout.width)
        return regular or _parse_strictly(source, lines, dialect, layout.width)

    pending, tried = Lines.of(b"", 0), 0
    for block in line_blocks(source, layout.lines_before_records):
        pending = pending + block if pending else block
        # A record of many blocks is tried again only when it has doubled.
        if tried < BLOCK or len(pending.data) > min(2 * tried, MAX_RECORD):
            yield pending, (records := parse(pending))
            pending = pending[records.used :]
            if (tried := len(pending.data)) > MAX_RECORD:
                raise source.error(pending.first, _STRAY_QUOTE)
    if pending:
        yield pending, (records := parse(pending))
        if records.used < len(pending):
            raise source.error(pending.first + records.used, _STRAY_QUOTE)


def _parse_strictly(source: Source, lines: Lines, dialect: Dialect, width: int) -> Records:
    """With the standard parser, which refuses stray quotes and knows its line."""
    rows, used, ran_out = list[Row](), 0, False

    def decoded() -> Iterator[str]:
        nonlocal ran_out
        yield from lines.decoded()
        ran_out = True

    try:
        for row in dialect.rows(decoded(), 0, strict=True):
            used, cells = row.next_line, row.cells
            if any(map(str.strip, cells)):
                if len(cells) != width and (len(cells) < width or filled(cells[width:])):
                    problem = _ragged(len(cells), width, dialect.delimiter)
                    if row.line > (rows[-1].next_line if rows else 0):  # a blank row is above it
                        problem += f" Or a second table starts here. {SECOND_TABLE}"
                    raise source.error(lines.first + row.line, problem)
                rows.append(row)
    except csv.Error as error:
        if not ran_out:  # or else the quoted cell may close in the next block
            raise source.error(lines.first + used, _STRAY_QUOTE) from error
    return Records(
        [from_strings([row.cells[index] for row in rows]) for index in range(width)],
        np.array([row.line for row in rows], int),
        np.array([row.next_line for row in rows], int),
        used,
    )


def _ragged(found: int, width: int, delimiter: str) -> str:
    cause = f"Put cells that hold {delimiter!r} in quotes"
    if found < width:
        cause = "The row is cut short or is a note, or a cell with a line break lacks its quotes"
    return f"expected {width} fields and found {found}. {cause}."


def _point_out_merged_records(
    source: Source, lines: Lines, records: Records, delimiter: str
) -> None:
    """Where each line of one record starts with a number, two quotes may have merged several."""
    starts, stops = records.starts, records.stops
    last_starts_with = lines.codes[lines.edges[stops - 1]]
    is_suspect = (stops - starts > 1) & np.isin(last_starts_with, list(b"0123456789"))
    for start, stop in zip(starts[is_suspect], stops[is_suspect], strict=True):
        parts = (line.partition(delimiter) for line in lines[start:stop].decoded())
        if all(found and key.strip('"').isdecimal() for key, found, _ in parts):
            notify(
                f"{source.name}, line {lines.first + start}: a quoted cell runs on to line "
                f"{lines.first + stop - 1} and seems to hold other records; check its quotes."
            )


def _has_bare_quotes(source: Source, layout: Layout) -> bool:
    """Whether a tab-separated file has a record on each line and quotes that are only text."""
    tabs, skipped = len(layout.header.cells) - 1, layout.lines_before_records
    if layout.dialect.delimiter != "\t" or not tabs:
        return False
    head = Lines.of("".join(source.head[skipped:]).encode(), skipped + 1)
    stray = None
    for lines in line_blocks(source, skipped) if source.rereadable else [head]:
        counts = np.diff(np.searchsorted(np.flatnonzero(lines.codes == ord("\t")), lines.edges))
        if any(lines[index : index + 1].data.strip() for index in np.flatnonzero(counts < tabs)):
            return False  # a quoted cell runs over several lines
        stray = stray or _first_stray_quote(lines)
    if stray:
        notify(f"{source.name}, line {stray}: a bare quote; reading all quotes as plain text.")
    return bool(stray)


def _first_stray_quote(lines: Lines) -> int | None:
    """The number of the first line that cannot be read as one tab-separated record."""
    stops = record_stops(lines, "\t")
    if stops is not None and len(stops) == len(lines):
        return None
    for number, line in enumerate(lines.decoded(), lines.first):
        try:
            list(Dialect("\t").rows([line] if '"' in line else [], strict=True))
        except csv.Error:
            return number
    return None

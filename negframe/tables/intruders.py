"""Rows among the records that are none: copies of the header, totals, notes and a second table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile, zip_longest

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from negframe.errors import NegframeError
from negframe.tables.arrays import as_mask, from_numbers, from_strings, utf8_of
from negframe.tables.batch import Batch, ReadOptions, as_strings, notify
from negframe.tables.clues import OVER_FIGURES, SURE, Cells, Judge, repeats, weight
from negframe.tables.columns import fold
from negframe.tables.contents import Shape, shape_of, words_in
from negframe.tables.header import Header, filled

SECOND_TABLE = "Save each table in a file of its own; a command that labels takes several files."
NOTE = "totals or a note"
NOTE_ROWS = 8  # that may follow a table
JUDGED = 20  # rows of a batch, for being a header; it is slow
MAX_NAME = 60  # bytes
KEYS = (Shape.FIGURES, Shape.CODE)
_NAME = re.compile(r"\D*[^\W\d]{2}\D*")
Flags = NDArray[np.bool_]


class Intruders:
    def __init__(self, header: Header, head: Sequence[Cells], options: ReadOptions) -> None:
        self.header, self.judge = header, Judge(options)
        self.columns = header.names(len(header.cells))
        self.titles = [row for row in head[: header.index] if filled(row)]
        rows = [r for r in head[header.first_record :] if filled(r) and not self._is_copy(r)]
        self.records = rows[: max(len(rows) - NOTE_ROWS, min(3, len(rows) - 1), 1)]
        columns = list(zip_longest(*self.records, fillvalue="")) or [("",)]
        shapes = [[shape_of(cell) in KEYS for cell in c] for c in columns]
        # Columns of ids, dates or ratings, in which a word is out of place.
        self.keys = [n for n, own in enumerate(shapes) if all(own) and own[1:]]
        few = [key for key in self.keys if 2 * len(set(columns[key])) <= len(self.records)]
        self.ratings = [(key, max(map(len, columns[key]))) for key in few]  # and their longest cell
        self.prose = int(np.argmax([sum(len(words_in(cell)) for cell in c) for c in columns]))
        self.names = self.judge.known | set(map(fold, header.cells)) - {""}
        named = [index for index, cell in enumerate(header.cells) if cell.strip()]
        self.watched = named[-1] if named else None  # the first may hold a byte-order mark
        self.is_spaced = 3 * sum(not filled(row) for row in head[header.first_record :]) > max(
            len(rows), 9
        )
        self.awaited: list[Cells] = []  # the further rows of the latest copy of the header
        self.held: list[Batch] = []  # notes, unless records follow them
        self.skipped: dict[str, tuple[str, int]] = {}  # for each kind: the first, and how many

    def sifted(self, batches: Iterable[tuple[Batch, Flags]]) -> Iterator[Batch]:
        """Each batch comes with which of its rows follow a blank one."""
        doubt = None
        for batch, is_apart in (pair for pair in batches if len(pair[0])):
            is_apart, last = is_apart & (not self.is_spaced), len(batch) - 1
            dropped = self._headers(batch, is_apart)
            notes = self._notes(batch, len(batch))
            if len(notes) < len(batch) or len(self.held) > NOTE_ROWS:
                yield from self.held
                self.held = []
            self.held += [batch.only(notes)] if notes else []
            is_odd = not notes and last not in dropped and self._is_odd(batch, is_apart[last])
            doubt = self._shown(batch, last) if is_odd else None
            if dropped or notes:
                batch = batch.only(sorted(set(range(len(batch))).difference(dropped, notes)))
            if len(batch):
                yield batch
        self._skip_held()
        for kind, (first, count) in self.skipped.items():
            notify(f"{first}{f' and {count - 1:,} more' * (count > 1)}: skipping {kind}.")
        if doubt:
            notify(f"{doubt}: kept as a record; remove this last row if it holds totals or a note.")

    def _headers(self, batch: Batch, is_apart: Flags) -> set[int]:
        """The copies of the header, and the notes above each. Any other header is an error."""
        dropped = set(self._further_rows(batch, 0))
        others = [index for gap in np.flatnonzero(is_apart)[:JUDGED] for index in (gap, gap + 1)]
        for index in self._named(batch):
            if not self._is_copy(self._row(batch, index)):
                others += [index] * (len(others) < 3 * JUDGED)
                continue
            if len(notes := self._notes(batch, index)) == index:
                self._skip_held()
            self._skip(NOTE, batch, notes)
            self._skip("a copy of the header", batch, [index])
            self.awaited = list(self.header.below)
            dropped.update([index, *notes, *self._further_rows(batch, index + 1)])
        for index in sorted({int(n) for n in others if n < len(batch)} - dropped):
            is_titled = index and is_apart[index - 1] and filled(self._row(batch, index - 1)) == 1
            if self._is_header(batch, index, bool(is_apart[index] or is_titled)):
                raise NegframeError(
                    f"{self._shown(batch, index)}: a second table, with other columns, seems to "
                    f"start here. {SECOND_TABLE}"
                )
        return dropped

    def _further_rows(self, batch: Batch, start: int) -> Iterator[int]:
        for index in range(start, len(batch))[: len(self.awaited)]:
            if repeats(self.awaited.pop(0), self._row(batch, index)):
                yield index

    def _named(self, batch: Batch) -> list[int]:
        """The rows that have a column's name in the watched column."""
        if self.watched is None:
            return []
        column = batch.fields[self.columns[self.watched]]
        cells = column if isinstance(column, pa.Array) else from_strings(as_strings(column))
        data, offsets = utf8_of(cells)
        lengths, longest = np.diff(offsets), len(self.header.cells[self.watched].encode()) + 5
        rows = np.flatnonzero((lengths > 0) & (lengths <= max(longest, MAX_NAME // 3)))
        if self.watched in self.keys and not self.header.cells[self.watched][0].isdigit():
            rows = rows[np.frombuffer(data, np.uint8)[offsets[rows]] - np.uint8(ord("0")) > 9]
        short = pc.utf8_lower(pc.utf8_trim(cells.take(from_numbers(rows)), '\ufeff" '))
        is_own, is_any = (
            as_mask(pc.is_in(short, pc.utf8_lower(from_strings([name.strip() for name in each]))))
            for each in ([self.header.cells[self.watched]], [*self.header.cells, *self.names])
        )
        # Other names may be the column's values, as `review` and `reply` are.
        return sorted({*rows[is_own].tolist(), *rows[is_any][:JUDGED].tolist()})

    def _is_copy(self, row: Cells) -> bool:
        if filled(self.header.cells) < 2:  # one name in another case could as well be a text
            return any(self.header.cells) and repeats(self.header.cells, row)
        return repeats(*([cell.lower() for cell in own] for own in (self.header.cells, row)))

    def _is_header(self, batch: Batch, index: int, is_apart: bool) -> bool:
        row = self._row(batch, index)
        names = [fold(cell) for cell in row if cell.strip()]
        if sum(bool(_NAME.fullmatch(name)) for name in names) < 2 or len(set(names)) < len(names):
            return False
        if 2 * len(set(map(fold, self.header.cells)).intersection(names)) > max(len(names), 2):
            return True  # the same export, with a column added or moved
        known = len(self.names.intersection(names))
        is_familiar = known > 1 and (bool(self.keys) or known == len(names))
        if not (is_apart or is_familiar) or Shape.FIGURES in map(shape_of, row):
            return False
        below = [self._row(batch, n) for n in range(index + 1, min(index + 6, len(batch)))]
        has_gaps = any(key < len(row) and not row[key].strip() for key in self.keys)
        if not below or (has_gaps and self._has_keys(below[0])):
            return False
        clues = self.judge.clues(row, below)
        is_sure = weight(clues) >= SURE or (is_apart and OVER_FIGURES in clues)
        return is_sure and (is_familiar or all(c.weight > 0 for c in clues))

    def _has_keys(self, row: Cells) -> bool:
        return all(key < len(row) and shape_of(row[key]) in KEYS for key in self.keys)

    def _notes(self, batch: Batch, end: int) -> list[int]:
        """The rows before `end` that are totals, a footer or the next export's title."""
        rows = range(end - 1, -1, -1)[:NOTE_ROWS]
        return sorted(takewhile(lambda index: self._is_note(self._row(batch, index)), rows))

    def _is_note(self, row: Cells) -> bool:
        """A note has no text, and starts with words where every record has an id or a date."""
        worded = [
            index
            for index, cell in enumerate(row)
            if re.match(r"\W*[^\W\d]{2}", cell) and shape_of(cell) is Shape.WORDS
        ]
        starts = bool(worded) and worded[0] in self.keys and not filled(row[: worded[0]])
        has_text = shape_of([*row, ""][min(self.prose, len(row))]) not in (
            Shape.MISSING,
            Shape.FIGURES,
        )
        return (starts and not has_text) or any(repeats(t, row) for t in self.titles)

    def _is_odd(self, batch: Batch, is_apart: bool) -> bool:
        """Whether the last row stands apart, or its figures are unlike the others'."""
        row = self._row(batch, len(batch) - 1)
        is_sum = any(len(row[key]) > longest for key, longest in self.ratings if key < len(row))
        return is_sum or not self._has_keys(row) or (is_apart and len(row) > 1)

    def _row(self, batch: Batch, index: int) -> list[str]:
        cells = {name: as_strings(own[index : index + 1])[0] for name, own in batch.fields.items()}
        # A sheet's empty columns are no fields.
        return [*(cells.pop(name, "") for name in self.columns), *cells.values()]

    def _shown(self, batch: Batch, index: int) -> str:
        cells = ", ".join(cell.strip() for cell in self._row(batch, index) if cell.strip())
        cells = cells.lstrip("\ufeff")
        return f"{batch.where(index)} ({cells[:MAX_NAME]!r})"

    def _skip_held(self) -> None:
        while self.held:
            self._skip(NOTE, batch := self.held.pop(0), range(len(batch)))

    def _skip(self, kind: str, batch: Batch, rows: Sequence[int]) -> None:
        if len(rows):
            first, count = self.skipped.get(kind) or (self._shown(batch, rows[0]), 0)
            self.skipped[kind] = first, count + len(rows)

"""Finding a table's header, which may stand under a title or be absent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from negframe.errors import NegframeError
from negframe.tables.batch import ReadOptions, notify
from negframe.tables.clues import ENOUGH, OVER_FIGURES, SURE, Cells, Clue, Judge, weight

HEAD_ROWS = 100  # that decide the delimiter and the header, not counting blank ones
TITLE_ROWS = 30  # that may stand above a sure header
WIDE_TITLE_ROWS = 8  # of those, that may be as wide as it
FEW_TITLE_ROWS = 4  # that may stand above any other table
HEADER_ROWS = 3


@dataclass(frozen=True)
class Header:
    index: int  # of the header's row, or of the first record where there is no header
    cells: Cells  # all empty where there is no header
    known: bool = False  # whether it has a name that was expected
    doubtful: bool = False  # whether it could as well be a record
    below: Sequence[Cells] = ()  # the header's further rows

    @property
    def first_record(self) -> int:
        return self.index + any(self.cells) + len(self.below)

    def names(self, width: int) -> list[str]:
        """A distinct name for each of `width` columns."""
        names: dict[str, None] = {}
        rows = ([cell.strip() for cell in row] for row in (self.cells, *self.below[:1]))
        columns = [*zip_longest(*rows, [""] * (width + 1), fillvalue="")]
        for index, (upper, lower, *_) in enumerate(columns[:width]):
            is_group = not columns[index + 1][0] and columns[index + 1][1]
            name = f"{upper} {lower}".strip() if is_group else upper or lower
            name = name or f"column{index + 1}"
            while name in names:
                name += f"_{index + 1}"
            names[name] = None
        return list(names)

    def announce(self, rows: Sequence[Cells], where: str, options: ReadOptions) -> None:
        """Say what was skipped or guessed, or stop in doubt; `where` is the header's place."""
        if self.doubtful:
            cells = ", ".join(repr(cell.strip()[:60]) for cell in self.cells[:8])
            raise NegframeError(
                f"{where}: cannot tell whether this is a header or a record: {cells}. If it is a "
                "header, give the text's name with --text-column; if not, pass --no-header."
            )
        if skipped := [row for row in rows[: self.index] if filled(row)]:
            title = " ".join(skipped[0]).strip()[:40]
            more = f" and {len(skipped) - 1} more row(s)" if len(skipped) > 1 else ""
            notify(f"{where}: the table starts here; skipping the title above ({title!r}{more}).")
        if self.below:
            notify(f"{where}: the header has {len(self.below) + 1} rows; the records follow them.")
        if not any(self.cells) and not options.no_header:
            notify(f"{where}: this looks like a record, so the table is read as having no header.")
        elif any(self.cells) and not self.known:
            notify(f"{where}: taking this as the header; pass --no-header if it is a record.")


def filled(row: Cells) -> int:
    return sum(bool(cell.strip()) for cell in row)


def find_header(rows: Sequence[Cells], options: ReadOptions) -> Header:
    """The header among a table's first rows, of which one at least is not blank."""
    head = _Head(rows, Judge(options))
    if options.no_header:
        return Header(head.used[0], [""] * len(rows[head.used[0]]))
    if headers := [index for index in head.starts() if head.is_header(index)]:
        index = max(headers, key=head.merit)
        known = head.judge.has_expected_name(rows[index])
        return Header(index, rows[index], known, below=head.further_rows(index))
    index = next(index for index in head.used if not head.is_plain_title(index))
    if weight(head.clues(index)) < 0:
        return Header(index, [""] * len(rows[index]))
    # A pipe may have brought only its first line so far.
    return Header(index, rows[index], doubtful=index != head.used[-1])


class _Head:
    """A table's first rows."""

    def __init__(self, rows: Sequence[Cells], judge: Judge) -> None:
        self.rows, self.judge = rows, judge
        self.filled = list(map(filled, rows))
        self.used = [index for index, count in enumerate(self.filled) if count]
        self.clues, self.further_rows = cache(self._clues), cache(self._further_rows)

    def _clues(self, index: int) -> set[Clue]:
        return self.judge.clues(
            self.rows[index], self._below(index + len(self.further_rows(index)))
        )

    def _below(self, index: int) -> list[Cells]:
        return [self.rows[other] for other in self.used if other > index]

    def _further_rows(self, index: int) -> Sequence[Cells]:
        """The rows that would belong to a header that starts here."""
        for last in range(index + HEADER_ROWS - 1, index, -1) if self.filled[index] > 1 else ():
            further = self.rows[index + 1 : last + 1]
            records = self.judge.table_under(self.rows[index], self._below(last))
            if records and all(self.judge.continues(self.rows[index], r, records) for r in further):
                return further
        return ()

    def starts(self) -> Iterator[int]:
        """Where a table could start: a header is fuller than a title, or a blank row parts them."""
        fullest, seen = 0, []
        for index in self.used[: TITLE_ROWS + 1]:
            if not self._is_comment(index):
                is_set_off = self.filled[index] > fullest or not self.filled[index - 1]
                if is_set_off and self.rows[index] not in seen:
                    yield index
                fullest = max(fullest, self.filled[index])
                seen.append(self.rows[index])

    def merit(self, index: int) -> tuple[bool, int, int]:
        evidence = weight(self.clues(index))
        return self.filled[index] > 1, evidence, -index if evidence >= SURE else index

    def is_header(self, index: int) -> bool:
        """Whether the row looks like a header, and every row above it like a title."""
        if weight(clues := self.clues(index)) < ENOUGH:
            return False
        if self.is_plain_title(index) and not self.judge.has_expected_name(self.rows[index]):
            return False
        above = [other for other in self.used if other < index and not self._is_comment(other)]
        if above and weight(clues) < SURE:
            has_doubts = any(clue.weight < 0 for clue in clues) or index == self.used[-1]
            if has_doubts or len(above) > FEW_TITLE_ROWS:
                return False
        as_wide = sum(self.filled[other] >= self.filled[index] for other in above)
        most = WIDE_TITLE_ROWS if self.filled[index] > 1 else 2
        return as_wide <= most and all(self._is_title(other, index) for other in above)

    def _is_title(self, index: int, header: int) -> bool:
        is_sure = weight(self.clues(header)) >= SURE
        is_narrow = self.filled[index] < self.filled[header]
        is_apart = not all(self.filled[index:header])
        is_short = len(self.rows[index]) < len(self.rows[header])
        if self.filled[index] == 1 and is_narrow and (is_apart or is_short or is_sure):
            return True
        against = sum(clue.weight < 0 for clue in self.clues(index))
        if is_sure:
            return against <= 1 and (is_apart or is_narrow)
        return not against and (is_apart or (is_narrow and self.filled[index] == 1))

    def is_plain_title(self, index: int) -> bool:
        """Whether a row is a title even with no header below: a lone first cell, out of place."""
        later = [other for other in self.used if other > index]
        wide = [other for other in later if self.filled[other] > 1]
        if not wide or self._is_comment(index):
            return bool(wide)
        if self.filled[index] > 1 or not self.rows[index][0].strip():
            return False
        records = [other for other in later if other >= wide[0]]
        if 2 * len(wide) <= len(records) or len(later) - len(records) >= FEW_TITLE_ROWS:
            return False
        # A blank row sets nothing apart where one follows every row.
        is_dense = len(records) == 1 or any(self.filled[other - 1] for other in records[1:])
        if is_dense and not all(self.filled[index : wide[0]]):
            return True
        below = [self.rows[other] for other in records]
        return OVER_FIGURES in self.judge.clues(self.rows[index], below)

    def _is_comment(self, index: int) -> bool:
        return self.rows[index][0].startswith("# ") and self.filled[index] < 3

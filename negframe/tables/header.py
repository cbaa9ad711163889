"""Finding a table's header, which may stand under a title or be absent."""

from collections.abc import Sequence
from dataclasses import dataclass

from negframe.tables.batch import ReadOptions, notify
from negframe.tables.columns import NUMBER, fold, label_names, text_names

HEAD_ROWS = 100
Row = Sequence[str]


@dataclass(frozen=True)
class Header:
    index: int  # of the header's row, or of the first record where there is no header
    cells: Row  # all empty where there is no header
    known: bool = False  # whether it has a name that was expected

    @property
    def first_record(self) -> int:
        return self.index + any(self.cells)

    def names(self, width: int) -> list[str]:
        """A distinct name for each of `width` columns."""
        names: dict[str, None] = {}
        for index in range(width):
            name = self.cells[index].strip() if index < len(self.cells) else ""
            name = name or f"column{index + 1}"
            while name in names:
                name += f"_{index + 1}"
            names[name] = None
        return list(names)

    def announce(self, rows: Sequence[Row], where: str, options: ReadOptions) -> None:
        """Say what was skipped or guessed; `where` is the place of the header's row."""
        if skipped := [row for row in rows[: self.index] if filled(row)]:
            title = " ".join(skipped[0]).strip()[:40]
            notify(f"{where}: the table starts here; skipping the title above ({title!r}).")
        if not any(self.cells) and not options.no_header:
            notify(f"{where}: this looks like a record, so the table is read as having no header.")
        elif any(self.cells) and not self.known:
            notify(f"{where}: taking this as the header; pass --no-header if it is a record.")


def filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def find_header(rows: Sequence[Row], options: ReadOptions) -> Header:
    """The header among a table's first rows, of which one at least is not blank."""
    first = next(index for index, row in enumerate(rows) if filled(row))
    absent = Header(first, [""] * len(rows[first]))
    if options.no_header:
        return absent
    expected = text_names(options) | label_names(options)
    expected |= {fold(name) for name in (options.text_column, options.label_column) if name}

    # A header is fuller than any title above it, or a blank row sets it apart.
    starts: list[int] = []
    fullest = 0
    for index, row in enumerate(rows):
        if filled(row) and not (row[0].startswith("# ") and filled(row) < 3):
            apart = not filled(rows[index - 1]) and len(starts) < 2
            if filled(row) > fullest or apart:
                starts.append(index)
            fullest = max(fullest, filled(row))
    known = [index for index in starts if _has_name(rows[index], expected)]
    wide = [index for index in starts if filled(rows[index]) > 1]
    if wide and not filled(rows[min(wide[0] + 1, len(rows) - 1)]):
        wide = [index for index in wide if filled(rows[index]) > filled(rows[wide[0]])] or wide
    guesses = [index for index in [*wide[:1], first] if not _is_record(rows, index, options)]
    if known:
        best = max(known, key=lambda index: (filled(rows[index]), index))
        if filled(rows[best]) > 1 or not guesses or guesses[0] <= best:
            return Header(best, rows[best], known=True)
    return Header(guesses[0], rows[guesses[0]]) if guesses else absent


def _has_name(row: Row, expected: set[str]) -> bool:
    cells = [cell.strip() for cell in row if len(cell) < 500]
    is_numbered = bool(cells) and NUMBER.fullmatch(cells[0]) is not None
    return not is_numbered and any(fold(cell) in expected for cell in cells)


def _is_record(rows: Sequence[Row], index: int, options: ReadOptions) -> bool:
    """Whether a row holds numbers, labels or sentences where a header would hold names."""
    row, labels = rows[index], set(map(fold, options.label_words))
    for position, cell in enumerate(map(str.strip, row)):
        below = (other[position].strip() for other in rows[index + 1 :] if position < len(other))
        if cell and (NUMBER.fullmatch(cell) or fold(cell[:50]) in labels or cell in below):
            return True
        # Surveys name their columns with whole questions.
        sentence = len(cell.split()) > (2 if filled(row) == 1 else 12) or cell.endswith("!")
        if sentence and not cell.endswith(("?", ":")) and (filled(row) == 1 or len(row) < 3):
            return True
    return False

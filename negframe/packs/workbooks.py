"""Lexicons in Excel workbooks, as the text that saving each sheet would give."""

import io
from pathlib import Path

from negframe.errors import NegframeError

_XLSX, _XLS = b"PK\3\4", b"\xd0\xcf\x11\xe0"  # how each kind of file starts


def is_workbook(data: bytes) -> bool:
    return data.startswith((_XLSX, _XLS))


def _tab_separated(rows: list[list[str]]) -> bytes:
    """A line for each row, without the empty columns to the left of the table."""
    margin = min(next(n for n, cell in enumerate(row) if cell) for row in rows if any(row))
    return "".join("\t".join(row[margin:]).rstrip("\t") + "\n" for row in rows).encode(
        errors="replace"
    )


def sheet_texts(data: bytes, path: Path, wanted: str | None = None) -> dict[str, bytes]:
    """By title: the `wanted` sheet, or else each that is visible and not blank."""
    from negframe.tables.batch import as_string
    from negframe.tables.excel import opened_workbook, wanted_sheets

    if data.startswith(_XLS):
        raise NegframeError(f"{path} is an old or encrypted workbook; save it as .xlsx or CSV.")
    if path.suffix.lower() == ".zip":
        raise NegframeError(f"{path} is an archive; unpack it, and name the files in it.")
    texts = {}
    with opened_workbook(io.BytesIO(data), str(path)) as book:
        for sheet in wanted_sheets(book, wanted, str(path)):
            rows = [[" ".join(as_string(cell).split()) for cell in row] for row in book.rows(sheet)]
            if any(map(any, rows)):
                texts[sheet.title] = _tab_separated(rows)
    if not texts:
        raise NegframeError(f"{path} is empty.")
    return texts

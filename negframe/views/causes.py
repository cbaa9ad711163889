"""The tables of errors by cause."""

from collections.abc import Mapping, Sequence
from typing import Any

from negframe.views.report import Table

CONTEXT = 30  # characters on each side of an example's word
LONGEST_ENTRY = 40  # characters


def _quoted(example: Mapping[str, Any]) -> str:
    """The word at fault in brackets, among its neighbours."""
    text, (start, end) = example["text"], example["span"]
    before, after = text[max(start - CONTEXT, 0) : start], text[end : end + CONTEXT]
    if start > CONTEXT:
        before = "…" + before.split(" ", 1)[-1]
    if end + CONTEXT < len(text):
        after = (after.rpartition(" ")[0] or after) + "…"
    return f"{before}[{text[start:end]}]{after}"


def _title(title: str, rows: Sequence[Any], top: int) -> str:
    return title + f" (the first {top:,} of {len(rows):,})" * (len(rows) > top)


def _shortened(entry: str) -> str:
    """A pattern may list dozens of choices; JSON has it whole."""
    return entry if len(entry) <= LONGEST_ENTRY else f"{entry[: LONGEST_ENTRY - 1]}…"


def entry_tables(entries: Sequence[Mapping[str, Any]], top: int) -> list[Table]:
    rows = [
        [
            _shortened(entry["entry"]) + " (negated)" * entry["negated"],
            *(f"{entry[way]:,}" for way in ("wrong", "in_errors", "right")),
            str(entry["example"]["record"]),
            entry["example"]["label"],
            _quoted(entry["example"]),
        ]
        for entry in entries[:top]
    ]
    header = ["entry", "wrong way", "in errors", "right way", "record", "label", "example"]
    title = _title("Entries that pull texts the wrong way", entries, top)
    return [Table(title, header, rows)] * bool(rows)


def cause_tables(causes: Mapping[str, Sequence[Mapping[str, Any]]], top: int) -> list[Table]:
    counts = ("missed", "spurious", "right", "missed_cue", "spurious_cue")
    header = [*(count.replace("_", " ") for count in counts), "record", "example"]
    return [
        Table(
            _title(f"Missed and spurious words, by {cause}", rows, top),
            [cause, *header],
            [
                [
                    row[cause],
                    *(f"{row[count]:,}" for count in counts),
                    str(row["example"]["record"]),
                    f"{row['example']['fault'].replace('_', ' ')}: {_quoted(row['example'])}",
                ]
                for row in rows[:top]
            ],
        )
        for cause, rows in causes.items()
        if rows
    ]

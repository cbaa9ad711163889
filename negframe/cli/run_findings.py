"""How `negframe run --terms` writes its mentions: as lines, as a page, or as a row each."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import BinaryIO

import numpy as np

from negframe.api.results import Results
from negframe.cli.output import printable
from negframe.cli.run_output import Labelled, Run, Shape, uses_colour
from negframe.cli.text_columns import TextColumn
from negframe.routing.shelf import pack_for_terms
from negframe.tables import WRITERS, Batch
from negframe.tables.batch import JOIN
from negframe.version import __version__
from negframe.views.finding_columns import mention_columns
from negframe.views.findings_page import FindingsPage
from negframe.views.mentions import MentionLines, count_statuses, summary

_NUMBERS = ("record", "start", "end")


def _placing(batch: Batch, column: TextColumn) -> Callable[[int], str]:
    files = batch.strings("file") if batch.unit == "file" else None

    def place(index: int) -> str:
        where = files[index] if files else batch.where(index).removeprefix("--text, ")
        return f"{where}, {column.name}" if column.name else where

    return place


def _by_mention(batch: Batch, found: dict[TextColumn, Results], records_before: int) -> Batch:
    """Each mention with its record's other fields. Its sentence takes the place of the text."""
    from negframe.tables.arrays import from_numbers, from_strings, taken

    parts, owners = [], []
    for column, results in found.items():
        own = mention_columns(results.texts, results.findings)
        named = {"column": [column.name] * len(own["term"])} if column.name else {}
        parts.append(named | own)
        owners.append(results.findings.text_of_row())
    order = np.argsort(rows := np.concatenate(owners), kind="stable")
    rows = rows[order]
    joined = {"record": rows + records_before + 1}
    for name in parts[0]:
        joined[name] = np.array([cell for part in parts for cell in part[name]], object)[order]
    texts = {part for name in batch.text_columns for part in (name, *name.split(JOIN))}
    listed = rows.tolist()
    fields = {name: taken(own, listed) for name, own in batch.fields.items() if name not in texts}
    columns = {  # typed, since a batch may have no mention
        name: from_numbers(cells.astype(np.int64))
        if name in _NUMBERS
        else from_strings(cells.tolist())
        for name, cells in joined.items()
    }
    places = taken(batch.places, listed)
    return replace(
        batch, places=places, fields=fields, results=columns, objects=None, schemas=(), links={}
    )


@dataclass
class FindingsRun(Run):
    per_mention: bool = False
    statuses: Counter[str] = field(default_factory=Counter)

    def summary(self) -> str:
        return summary(self.labels.total(), self.statuses)

    def notices(self) -> list[str]:
        analyzer, notices = self.analyzer, super().notices()
        if not analyzer.pipeline.is_mixed and not analyzer.language.settings.for_terms:
            code = analyzer.language.pack.code
            if better := pack_for_terms(code, analyzer.registry.packs):
                notices.append(f"{code} is written for opinions. For notes, use --lang {better}.")
        return notices

    def _label(self, batches: Iterable[Batch], shape: Shape | None = None) -> Iterator[Labelled]:
        for batch, found in super()._label(batches, shape):
            for results in found.values():
                self.statuses += count_statuses(results)
            yield batch, found

    def _write(self, batches: Iterable[Batch], format_name: str, file: BinaryIO) -> None:
        if self.per_mention:
            WRITERS[format_name](self._mention_batches(batches), file)
        else:
            super()._write(batches, format_name, file)

    def _mention_batches(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        records, is_written, rows = 0, False, None
        for batch, found in self._label(batches):
            rows, records = _by_mention(batch, found, records), records + len(batch)
            is_written |= bool(len(rows))
            yield from [rows] * bool(len(rows))
        if rows is not None and not is_written:
            yield rows  # for the header

    def _write_table(
        self, batches: Iterable[Batch], file: BinaryIO, at_terminal: bool = False
    ) -> None:
        if set(self.details.names) - {"findings", "language"}:
            super()._write_table(batches, file, at_terminal)
            return
        width = max(map(len, self.details.terms))
        table = MentionLines(width, printable, at_terminal and uses_colour())
        header = table.header()
        for batch, found in self._label(batches):
            blocks = [b for c in found for b in table.lines(found[c], _placing(batch, c))]
            if blocks:
                blocks.sort(key=lambda block: block[0])
                lines = [header, *(block for _, block in blocks)]
                file.write("".join(lines).encode("utf-8", "replace"))
                file.flush()
                header = ""
        if header or (at_terminal and self.labels.total() > 1):
            closing = "\n" * (not header) + printable(self.summary()) + "\n"
            file.write(closing.encode("utf-8", "replace"))

    def _write_page(self, batches: Iterable[Batch], file: BinaryIO) -> None:
        page, analyzer = FindingsPage(), self.analyzer
        for batch, found in self._label(batches):
            for column, results in found.items():
                page.add(results, _placing(batch, column))
        method = f"{analyzer.language.settings.name}, scope {Path(analyzer.scope).name}"
        title = self.page.title or self.page.source or "Findings"
        html = page.html(title, f"{method} · negframe {__version__}")
        file.write(printable(html.replace("\r", "")).encode("utf-8", "replace"))

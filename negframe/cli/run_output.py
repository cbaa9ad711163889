"""How `negframe run` labels a stream of batches and writes them out."""

import io
import os
import shutil
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from negframe.api.analyzer import Analyzer
from negframe.api.results import Results
from negframe.cli.formats import choose_format
from negframe.cli.output import printable
from negframe.cli.text_columns import TextColumn, as_named_in, side_by_side
from negframe.errors import NegframeError
from negframe.routing.strays import strays_notice, thinned
from negframe.tables import WRITERS, Batch, format_named, open_output
from negframe.tables.sparse import SparseColumn
from negframe.views import run_columns
from negframe.views.details import Columns, Details
from negframe.views.group_sheet import GroupSheet
from negframe.views.run_page.options import PageOptions
from negframe.views.run_table import RunTable
from negframe.views.topic_sheet import TopicSheet

SUFFIXES = {f".{name}": name for name in (*WRITERS, "html")} | {".ndjson": "jsonl", ".txt": "table"}
REDIRECTED = {"csv": "csv", "xlsx": "csv", "tsv": "tsv"}  # by the input's format; or else jsonl
MANY_NEUTRAL = 20  # so many texts, and none with an opinion, suggest a wrong column
SHAPES = {
    "json": run_columns.as_objects,
    "jsonl": run_columns.as_objects,
    "parquet": run_columns.as_arrow,
}
Shape = Callable[[Results, Details], Columns]
Labelled = tuple[Batch, dict[TextColumn, Results]]  # each `Results` has its column's `texts`


def output_format(asked: str | None, output: Path | None, inputs: list[Path]) -> str:
    if output:
        unpacked = output.with_suffix("") if output.suffix.lower() == ".gz" else output
        return choose_format(asked, unpacked, SUFFIXES, default=None)
    is_for_reading = sys.stdout.isatty() or not inputs
    default = "table" if is_for_reading else REDIRECTED.get(format_named(inputs[0]) or "", "jsonl")
    name = choose_format(asked, None, SUFFIXES, default)
    if name in ("xlsx", "parquet") and sys.stdout.isatty():
        raise NegframeError(f"{name} cannot be shown at a terminal; name a file with -o.")
    return name


def uses_colour() -> bool:
    return not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"


class _Terminal(io.BytesIO):
    """Passes what is written on to the terminal, without control characters."""

    def write(self, data: Any) -> int:
        print(printable(bytes(data).decode().replace("\r\n", "\n")), end="", flush=True)
        return len(data)


@dataclass
class Run:
    analyzer: Analyzer
    jobs: int
    details: Details
    page: PageOptions
    columns: Sequence[TextColumn] = ()  # as the user typed them
    labels: Counter[str | None] = field(default_factory=Counter)
    unread: Counter[str] = field(default_factory=Counter)  # texts, by a language with no pack
    sample: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)  # input columns that a result displaced

    def write(self, batches: Iterable[Batch], format_name: str, output: Path | None) -> None:
        if output:
            with open_output(output, format_name) as file:
                self._write(batches, format_name, file)
        elif not sys.stdout.isatty():
            # Under PYTHONUNBUFFERED, a write that a full disk cuts short would pass unnoticed.
            is_raw = isinstance(sys.stdout.buffer, io.RawIOBase)
            with open(1, "wb", closefd=False) if is_raw else nullcontext(sys.stdout.buffer) as file:
                self._write(batches, format_name, file)
        elif format_name == "table":
            self._write_table(batches, sys.stdout.buffer, at_terminal=True)
        else:
            self._write(batches, format_name, _Terminal())

    def summary(self) -> str:
        labels = sorted((label or "unlabelled", count) for label, count in self.labels.items())
        counts = ", ".join(f"{count:,} {label}" for label, count in labels)
        return f"{self.labels.total():,} text{'s' * (self.labels.total() != 1)}: {counts}."

    def notices(self) -> list[str]:
        """What the user may not expect of the results."""
        return [
            *filter(
                None, (self._renaming_notice(), self._language_notice() or self._neutral_notice())
            )
        ]

    def _renaming_notice(self) -> str | None:
        kept = ", ".join(f"{old!r} is now {new!r}" for old, new in self.renamed.items())
        return kept and f"Results have names that the input has too, so the input's {kept}."

    def _neutral_notice(self) -> str | None:
        if self.details.terms or not self.labels["neutral"] == self.labels.total() >= MANY_NEUTRAL:
            return None
        return "Every text is neutral. If the opinions are in another column, use --text-column."

    def _language_notice(self) -> str | None:
        pipeline, count = self.analyzer.pipeline, self.unread.total()
        if not pipeline.is_mixed:
            return strays_notice(pipeline.language, self.sample, self.analyzer.registry.packs)
        codes = ", ".join(f"{n:,} {code}" for code, n in self.unread.most_common(8))
        texts = f"{count:,} text{'s were' if count > 1 else ' was'}"
        return f"{texts} not read, for want of a pack ({codes})." if count else None

    def _write(self, batches: Iterable[Batch], format_name: str, file: BinaryIO) -> None:
        if format_name == "table":
            self._write_table(batches, file)
        elif format_name == "html":
            self._write_page(batches, file)
        elif format_name == "xlsx" and "aspects" in self.details.names:
            self._write_workbook(batches, file)
        else:
            labelled = self._label(batches, SHAPES.get(format_name, run_columns.as_cells))
            WRITERS[format_name]((batch for batch, _ in labelled), file)

    def _write_workbook(self, batches: Iterable[Batch], file: BinaryIO) -> None:
        topics, wanted = TopicSheet(self.analyzer.topics), self.page.group_column
        by_group = GroupSheet(self.analyzer.topics, self.analyzer.language.settings.text)
        group_column = SparseColumn(wanted)

        def counted() -> Iterator[Batch]:
            for batch, found in self._label(batches, run_columns.as_cells):
                for column, results in found.items():
                    topics.add(column.name, results)
                if wanted:
                    by_group.add(group_column.cells(batch), list(found.values()))
                yield batch

        def summary() -> Iterator[Batch]:
            sheets = {"summary": topics.columns()}
            if wanted:
                sheets["by group"] = by_group.columns(group_column.name())
            for name, columns in sheets.items():
                yield Batch(name, range(len(columns["topic"])), columns)

        WRITERS["xlsx"](counted(), file, further=summary())

    def _write_table(
        self, batches: Iterable[Batch], file: BinaryIO, at_terminal: bool = False
    ) -> None:
        table = RunTable(
            max(map(len, ["polarity", *self.analyzer.pipeline.predictor.labels])),
            printable,
            width=shutil.get_terminal_size().columns if at_terminal else None,
            colour=at_terminal and uses_colour(),
            details=self.details,
        )
        header = table.header()
        for _, found in self._label(batches):
            records = zip(
                *(table.rows(found[column], column.name) for column in found), strict=True
            )
            file.write("".join([header, *chain.from_iterable(records)]).encode("utf-8", "replace"))
            file.flush()
            header = ""
        if at_terminal and self.labels.total() > 1:
            print(f"\n{printable(self.summary())}")

    def _write_page(self, batches: Iterable[Batch], file: BinaryIO) -> None:
        from negframe.views.run_page.feeding import fed_page

        page = fed_page(self.analyzer.pipeline, self.page, self._label(batches))
        file.write(printable(page.html().replace("\r", "")).encode("utf-8", "replace"))

    def _label(self, batches: Iterable[Batch], shape: Shape | None = None) -> Iterator[Labelled]:
        rest = iter(batches)
        if (first := next(rest, None)) is None:
            return
        columns, details = as_named_in(first, self.columns), self.details

        def label(batch: Batch) -> Labelled:
            texts = [batch.texts, *map(batch.strings, batch.more_text_columns)]
            found = {
                column: self.analyzer.analyze(own, also=details.tables, lean=column.lean)
                for column, own in zip(columns, texts, strict=True)
            }
            if shape:
                batch.results = side_by_side({c: shape(found[c], details) for c in columns})
            return batch, found

        for batch, found in _in_order(label, chain([first], rest), self.jobs):
            self.renamed |= batch.renamed()
            for results in found.values():
                self._count(results)
            yield batch, found

    def _count(self, results: Results) -> None:
        labels, numbers = results.numbered_polarity
        self.labels.update(dict(zip(labels, np.bincount(numbers).tolist(), strict=True)))
        if self.analyzer.pipeline.is_mixed:
            self.unread.update(results.language[np.isnan(results.score)].tolist())
        else:  # every batch keeps a share, as a file may be sorted by language
            self.sample = thinned(self.sample, results.texts, self.labels.total())


def _in_order(
    work: Callable[[Batch], Labelled], batches: Iterable[Batch], jobs: int
) -> Iterator[Labelled]:
    """Like `Executor.map`, but only a few batches ahead, so that memory stays flat."""
    if jobs == 1:
        yield from map(work, batches)
        return
    with ThreadPoolExecutor(jobs) as pool:
        running: deque[Future[Labelled]] = deque()
        for batch in batches:
            running.append(pool.submit(work, batch))
            if len(running) > 2 * jobs:  # so that no thread waits while a batch is written
                yield running.popleft().result()
        while running:
            yield running.popleft().result()

"""`negframe pack check`, once or after every edit."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

from negframe.authoring.changes import MAX_TEXTS, changes_report
from negframe.authoring.check import Report, check_pack
from negframe.cli.inputs import read_options
from negframe.cli.output import deliver, say
from negframe.engine.language import Language
from negframe.errors import NegframeError
from negframe.plugins.registry import installed
from negframe.tables import read_batches
from negframe.toolkit import Toolkit

POLL_SECONDS = 0.15


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    found = {}
    for file in files:
        with suppress(OSError):  # an editor may replace a file by removing it first
            found[file] = (status := file.stat()).st_mtime_ns, status.st_size
    return found


def _neighbours(files: Sequence[Path]) -> Iterator[Path]:
    """With the files that a faulty pack did not get to, and those that an edit may add."""
    folders = {file.parent for file in files}
    return chain(files, *(f.glob(kind) for f in folders for kind in ("*.yaml", "*.csv", "*/*.csv")))


@dataclass
class Checker:
    pack: str
    data: Path | None
    reading: dict[str, Any]
    _texts: list[str] | None = None

    def check(self) -> Report:
        report = check_pack(self.pack, installed())
        counts = (
            (report.examples, "example"),
            (len(report.faults), "fault"),
            (len(report.warnings), "warning"),
        )
        summary = ", ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts)
        lines = [*(f"warning: {warning}" for warning in report.warnings), *report.faults]
        if self.data and report.language:
            pipeline = Toolkit(report.language, installed()).pipeline()
            lines.append(changes_report(pipeline, self._read(self.data, report.language)))
        deliver("\n".join([*lines, f"{summary}."]))
        return report

    def _read(self, data: Path, language: Language) -> list[str]:
        if self._texts is None:
            batches = read_batches([data], read_options(language, **self.reading))
            texts = chain.from_iterable(batch.texts for batch in batches)
            self._texts = list(islice(texts, MAX_TEXTS))
            if next(texts, None) is not None:
                say(f"{data}: only its first {MAX_TEXTS:,} texts are compared.")
        return self._texts

    def watch(self) -> None:
        """Check again whenever a file of the pack is saved, until the user interrupts."""
        started = time.time_ns()
        files = self.check().files
        say("Watching for changes; press Ctrl-C to stop.")
        # A save during the first check counts as a change.
        stamps, ended = _stamps(_neighbours(files)), time.time_ns()
        seen = {file: stamp for file, stamp in stamps.items() if not started < stamp[0] < ended}
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(POLL_SECONDS)
                if (now := _stamps(_neighbours(files))) != seen:
                    seen = now
                    deliver(f"--- {time.strftime('%X')}")
                    try:
                        files = list(dict.fromkeys([*files, *self.check().files]))
                    except NegframeError as error:
                        say(f"Error: {error}")

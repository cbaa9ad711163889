"""Writing the reports of `evaluate`, `compare`, `stats` and `train-scope`."""

from pathlib import Path
from typing import TYPE_CHECKING

from negframe.cli.output import deliver, printable

if TYPE_CHECKING:
    from negframe.views.report import Report


def deliver_report(report: "Report", format_name: str, output: Path | None = None) -> None:
    text = report.render(format_name)
    # A text file will be shown at a terminal sooner or later. JSON has escapes of its own.
    deliver(text if format_name == "json" else printable(text), output)

"""A progress bar for work that turns out to be long."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from negframe.errors import PROGRESS

QUIET_SECONDS = 0.7


@contextmanager
def progress_bar(description: str, wanted: bool = True) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done. Only a terminal shows the bar."""
    due = time.monotonic() + QUIET_SECONDS if wanted and sys.stderr.isatty() else float("inf")
    bar = None

    def advance(share: float) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() < due:
                return
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bar.add_task(description, total=None)
            stack.enter_context(bar)
        # A pipe's length is unknown, so its share stays 0 and the bar only pulses.
        bar.update(bar.task_ids[0], completed=share, total=1 if share else None)

    with ExitStack() as stack:
        yield advance


def show_passing_messages() -> None:
    """At a terminal, on one line that each message overwrites."""
    if sys.stderr.isatty():
        handler, logger = logging.StreamHandler(sys.stderr), logging.getLogger(PROGRESS)
        handler.terminator = "\r"
        handler.setFormatter(logging.Formatter("%(message)-30s"))
        logger.setLevel(logging.DEBUG)
        logger.addHandler(handler)
        logger.propagate = False

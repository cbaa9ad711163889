"""Messages to standard error, and reports to standard output or a file."""

import errno
import logging
import os
import re
import stat
import sys
from functools import lru_cache
from pathlib import Path

from negframe.files import atomic_write

REMEMBERED = 100  # messages
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """`text` without the control characters that could drive a terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


class MessageHandler(logging.Handler):
    """Says each thing once, though a command may open a file more than once."""

    def __init__(self) -> None:
        super().__init__()
        self._say_once = lru_cache(REMEMBERED)(say)

    def emit(self, record: logging.LogRecord) -> None:
        self._say_once(record.getMessage())


def deliver(report: str, output: Path | None = None) -> None:
    report = report.rstrip("\n") + "\n"
    if output is None:
        print(printable(report), end="", flush=True)
    else:
        with atomic_write(output) as file:
            file.write(report.encode("utf-8", "backslashreplace"))


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of standard output has left, which Windows reports as EINVAL."""
    if error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """After standard output has failed. Python flushes it on leaving, and would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""The command line. Only this package prints or exits."""

import gc
import io
import logging
import signal
import sys

from negframe.errors import NegframeError
from negframe.extras import explaining_library_clash

BAD_INPUT = 2


def _leave_cleanly_when_stopped() -> None:
    """Unwind as after Ctrl-C, so that no draft of an output file is left behind."""
    for name in ("SIGTERM", "SIGHUP"):
        # Windows has no SIGHUP, and under nohup it must stay ignored.
        if (stop := getattr(signal, name, None)) and signal.getsignal(stop) == signal.SIG_DFL:
            signal.signal(stop, lambda number, frame: sys.exit(128 + number))


def main() -> None:
    _leave_cleanly_when_stopped()
    # Start-up makes many objects and frees none, so collecting during it only costs time.
    gc.set_threshold(1_000_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    from negframe.cli.app import app
    from negframe.cli.output import MessageHandler, discard_output, is_closed_pipe, say
    from negframe.cli.progress import show_passing_messages

    logger = logging.getLogger("negframe")
    logger.setLevel(logging.INFO)
    logger.addHandler(MessageHandler())
    show_passing_messages()
    try:
        try:
            with explaining_library_clash():
                app(prog_name="negframe")
        finally:
            gc.freeze()
            sys.stdout.flush()
    except NegframeError as error:
        say(f"Error: {error}")
        sys.exit(BAD_INPUT)
    except OSError as error:
        is_fault = not is_closed_pipe(error)
        discard_output()
        if is_fault:
            say(f"Error: {error.filename or 'standard output'}: {error.strerror or error}.")
            sys.exit(BAD_INPUT)

"""The command line. Only this package prints or exits."""

import gc
import io
import logging
import sys

from negframe.errors import NegframeError

BAD_INPUT = 2


def main() -> None:
    # Start-up makes many objects and frees none, so collecting during it only costs time.
    gc.set_threshold(1_000_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    from negframe.cli.app import app
    from negframe.cli.output import MessageHandler, discard_output, say

    logger = logging.getLogger("negframe")
    logger.setLevel(logging.INFO)
    logger.addHandler(MessageHandler())
    try:
        try:
            app(prog_name="negframe")
        finally:
            gc.freeze()
            sys.stdout.flush()
    except NegframeError as error:
        say(f"Error: {error}")
        sys.exit(BAD_INPUT)
    except OSError as error:
        discard_output()
        if not isinstance(error, BrokenPipeError):
            say(f"Error: {error.filename or 'standard output'}: {error.strerror or error}.")
            sys.exit(BAD_INPUT)

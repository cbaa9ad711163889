"""Reading and writing whole files safely."""

import codecs
import json
import logging
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from negframe.errors import NegframeError

SAMPLE = 4096
_ASCII = bytes(range(128))


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only once the block ends without error."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            with path.open("wb") as file:
                yield file
            return
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise NegframeError(f"cannot write {path}: {error.strerror or error}.") from error
    finally:
        draft.unlink(missing_ok=True)


def refuse_overwriting(output: Path | None, inputs: Iterable[Path]) -> None:
    """Raise if writing `output` would destroy one of `inputs`."""
    if output is not None and output.exists():
        for source in inputs:
            if source.exists() and output.samefile(source):
                raise NegframeError(f"{output} is also an input; choose another name for -o.")


def choose_encoding(data: bytes, path: Path | str, legacy_encodings: Sequence[str]) -> str:
    """UTF-8, UTF-16 or one of `legacy_encodings`. Callers decode strictly."""
    if not legacy_encodings:
        return json.detect_encoding(data)  # only Unicode is possible, and chardet loads slowly
    import chardet

    # A short sample, so that damage further on is reported and not taken for a code page.
    start = max(0, len(data) - len(data.lstrip(_ASCII)) - 100)
    allowed = ["utf-8", "utf-8-sig", "utf-16", *legacy_encodings]
    try:
        guess = chardet.detect(
            data[start : start + SAMPLE], include_encodings=allowed, no_match_encoding="utf-8"
        )
    except ValueError as error:
        raise NegframeError(f"the pack's legacy_encodings cannot be used: {error}.") from error
    encoding = codecs.lookup(guess["encoding"] or "utf-8").name
    if not encoding.startswith("utf"):
        logging.getLogger("negframe").warning("%s: reading it as %s.", path, encoding)
    return encoding


def decode(data: bytes, path: Path, legacy_encodings: Sequence[str] = ()) -> str:
    """The text of a small file saved as UTF-8, UTF-16 or one of `legacy_encodings`."""
    try:
        return data.decode(choose_encoding(data, path, legacy_encodings))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NegframeError(f"{path}, line {line}: not valid text; save it as UTF-8.") from error

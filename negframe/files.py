"""Reading and writing whole files safely."""

import codecs
import logging
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from negframe.errors import NegframeError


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


def choose_encoding(sample: bytes, path: Path | str, legacy_encodings: Sequence[str]) -> str:
    """UTF-8, UTF-16 or one of `legacy_encodings`, judged from all or a part of a file."""
    if sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Text that is mostly UTF-8 is UTF-8: a code page would hide its damage and garble the rest.
    may_be_cut = len(sample) >= 4096
    as_utf8 = codecs.getincrementaldecoder("utf-8")("replace").decode(sample, not may_be_cut)
    beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    if 2 * as_utf8.count("\ufffd") <= beyond_ascii or not legacy_encodings:
        return "utf-8-sig"
    import charset_normalizer

    best = charset_normalizer.from_bytes(
        b"\n".join(line for line in sample.splitlines() if not line.isascii()),
        cp_isolation=list(legacy_encodings),
        threshold=100,  # people's typing is as messy as it likes
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise NegframeError(f"{path} is not text in a known encoding; save it as UTF-8.")
    logging.getLogger("negframe").warning("%s: reading it as %s.", path, best.encoding)
    return best.encoding


def decode(data: bytes, path: Path, legacy_encodings: Sequence[str] = ()) -> str:
    """The text of a small file saved as UTF-8, UTF-16 or one of `legacy_encodings`."""
    try:
        return data.decode(choose_encoding(data, path, legacy_encodings))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NegframeError(f"{path}, line {line}: not valid text; save it as UTF-8.") from error

"""Reading and writing whole files safely."""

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
    """UTF-8, UTF-16 or one of `legacy_encodings`, for a sample that ends on a whole character."""
    # Text that is mostly UTF-8 is UTF-8: a code page would hide its damage and garble the rest.
    as_utf8 = sample.decode("utf-8", "replace")
    beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    if 2 * as_utf8.count("\ufffd") <= beyond_ascii:
        return "utf-8-sig"
    import charset_normalizer

    best = charset_normalizer.from_bytes(
        sample,
        cp_isolation=["utf_16", *legacy_encodings],
        threshold=100,  # people's typing is as messy as it likes
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise NegframeError(f"{path} is not text in a known encoding; save it as UTF-8.")
    if best.encoding != "utf_16":
        logging.getLogger("negframe").warning("%s: reading it as %s.", path, best.encoding)
    return best.encoding


def decode(data: bytes, path: Path, legacy_encodings: Sequence[str] = ()) -> str:
    """The text of a small file saved as UTF-8, UTF-16 or one of `legacy_encodings`."""
    try:
        return data.decode(choose_encoding(data, path, legacy_encodings))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NegframeError(f"{path}, line {line}: not valid UTF-8; save it as UTF-8.") from error

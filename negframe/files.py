"""Reading and writing whole files safely."""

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


def decode(data: bytes, path: Path, legacy_encodings: Sequence[str] = ()) -> str:
    """The text of a small file saved as UTF-8, UTF-16 or one of `legacy_encodings`."""
    import charset_normalizer

    encodings = ["utf_8", "utf_16", *legacy_encodings]
    best = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1).best()
    if best is None:
        raise NegframeError(f"{path} is not text in a known encoding; save it as UTF-8.")
    return str(best)

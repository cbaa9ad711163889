"""Reading and writing whole files safely."""

import codecs
import json
import logging
import os
import re
import secrets
import shutil
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from negframe.errors import NegframeError

SAMPLE = 65_536
FIRST_LEAD = 0.01  # in confidence, for the first code page: a few words fit many about as well
# What Excel saves as "CSV (Macintosh)" and "CSV (MS-DOS)" where Windows has each code page.
LOOK_ALIKES = {
    "cp1250": ("mac-latin2", "cp852"),
    "cp1251": ("mac-cyrillic", "cp855"),
    "cp1252": ("mac-roman", "cp850"),
}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ASCII = bytes(range(128))
_ONLY_SIGNS = re.compile("[\x00-\x7f\xa0‘’“”–—…•£€°]*")
_ACCENTED_WORD = re.compile("[a-z][à-ž’]|[а-я]{3}")


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only once the block ends without error."""
    target = path.resolve()
    draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")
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
        with suppress(OSError):  # it is gone, or could not be made
            draft.unlink()


def refuse_overwriting(output: Path | None, inputs: Iterable[Path]) -> None:
    """Raise if writing `output` would destroy one of `inputs`."""
    if output is not None and output.exists():
        for source in inputs:
            if source.exists() and output.samefile(source):
                raise NegframeError(f"{output} is also an input; choose another name for -o.")


def unpacked_size(archive: zipfile.ZipFile) -> int:
    """Only deflate is allowed: other methods unpack all that they hold, whatever size is stated."""
    parts = archive.infolist()
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile("it is packed by an unusual method")
    return sum(part.file_size for part in parts)


def choose_encoding(
    data: bytes, path: Path | str, legacy_encodings: Sequence[str], doubting: bool = False
) -> str:
    """UTF-8, UTF-16 or one of `legacy_encodings`. Callers decode strictly.

    With `doubting`, text that reads better in one of their `LOOK_ALIKES` is refused.
    """
    if not legacy_encodings or data.startswith(_MARKS) or _is_mostly_utf8(data):
        return json.detect_encoding(data)
    import chardet

    listed = [codecs.lookup(name).name for name in legacy_encodings]
    sample = data[max(0, len(data) - len(data.lstrip(_ASCII)) - 100) :][:SAMPLE]
    if _ONLY_SIGNS.fullmatch(sample.decode(listed[0], "replace")):
        del listed[1:]  # the others would make letters of its quotes and dashes
    rivals = [rival for name in listed if doubting for rival in LOOK_ALIKES.get(name, ())]
    try:
        guesses = chardet.detect_all(
            sample,
            ignore_threshold=True,
            include_encodings=["utf-16", *listed, *rivals],
            no_match_encoding="utf-8",
        )
    except ValueError as error:
        raise NegframeError(f"the pack's legacy_encodings cannot be used: {error}.") from error
    fit = {codecs.lookup(g["encoding"] or "utf-8").name: g["confidence"] for g in guesses}
    # A look-alike has to fit better by two characters' worth, which chance gives in a short text.
    head_start = 1 + 2 / len(sample)
    first = (listed[0], *LOOK_ALIKES.get(listed[0], ()))
    encoding = max(
        fit,
        key=lambda name: (
            fit[name] * (head_start if name in listed else 1) + FIRST_LEAD * (name in first)
        ),
    )
    if encoding in listed:
        logging.getLogger("negframe").warning("%s: reading it as %s.", path, encoding)
    elif encoding in rivals:
        raise NegframeError(
            f"{path} is not UTF-8, and looks more like {encoding} than {' or '.join(listed)}. "
            f"Save it as UTF-8, or name its encoding, as in --encoding {encoding}."
        )
    return encoding


def _is_mostly_utf8(data: bytes) -> bool:
    """A detector rules UTF-8 out at one stray byte, and a code page would then garble the rest."""
    whole = len(data.decode("utf-8", "ignore"))
    stray = len(data.decode("utf-8", "replace")) - whole
    if not stray or whole - len(data.decode("ascii", "ignore")) >= stray:
        return True
    # Joined files: no code page gives by chance a whole line of UTF-8 with accents in its words.
    lines = data.decode("utf-8", "replace").split("\n")
    return any("\ufffd" not in line and _ACCENTED_WORD.search(line) for line in lines)


def lines_before(error: UnicodeDecodeError) -> int:
    """How many lines of the bytes that were being decoded end before the fault."""
    text = error.object[: error.start].decode(error.encoding, "replace")
    return text.count("\n") or text.count("\r")


def decode(data: bytes, path: Path, legacy_encodings: Sequence[str] = ()) -> str:
    """The text of a small file saved as UTF-8, UTF-16 or one of `legacy_encodings`."""
    try:
        return data.decode(choose_encoding(data, path, legacy_encodings))
    except UnicodeDecodeError as error:
        line = lines_before(error) + 1
        raise NegframeError(f"{path}, line {line}: not valid text; save it as UTF-8.") from error

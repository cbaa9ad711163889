"""One open input: what kind of file it is, and its lines of text."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

from negframe.errors import NegframeError
from negframe.files import choose_encoding, lines_before
from negframe.tables.batch import ReadOptions

STANDARD_INPUT = Path("-")
BLOCK = 1 << 18
SAMPLE_BLOCKS = 4
MAX_RECORD = 64_000_000  # room for the longest text with each one escaped in JSON

FORMATS = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".txt": "text",
}
SIGNATURES = {
    b"\x1f\x8b": ("gzip", "is compressed with gzip; add .gz to its name"),
    b"PK\x03\x04": ("xlsx", "is a workbook or a ZIP archive; name it .xlsx, or unpack it"),
    b"PAR1\x15": ("parquet", "is a Parquet file; name it .parquet"),
    b"\xd0\xcf\x11\xe0": (None, "is an old or password-protected Office file; save it as .xlsx"),
    b"%PDF-": (None, "is a PDF; save its text as .txt"),
}
_BINARY = re.compile("[\x00-\x08\x0e-\x1a]")


def format_named(path: Path) -> str | None:
    """The format that a file's extension names, looking past `.gz`."""
    return FORMATS.get(Path(path.name.lower().removesuffix(".gz")).suffix)


class Source:
    """An input that is open for reading. Only a regular file can be read twice."""

    def __init__(self, name: str, stream: Any, options: ReadOptions, rereadable: bool) -> None:
        self.name = name
        self.stream = stream
        self.options = options
        self.rereadable = rereadable
        self.characters_read = 0
        self.first_bytes: bytes = stream.read(BLOCK) if rereadable else stream.read1(BLOCK)
        if not rereadable and not self.first_bytes[-1:].isascii():
            self.first_bytes += stream.readline(BLOCK)  # half a character would seem a code page

    def error(self, line: int, message: str) -> NegframeError:
        return NegframeError(f"{self.name}, line {line}: {message}")

    def check_signature(self, named: str | None) -> str | None:
        """The file's format, if its name or its first bytes tell. The two must agree."""
        for signature, (found, advice) in SIGNATURES.items():
            if self.first_bytes.startswith(signature):
                if found in ("xlsx", "parquet") and named in (None, found) and self.rereadable:
                    return found
                piped = "is not text; give it as a file, not through a pipe"
                raise NegframeError(f"{self.name} {advice if self.rereadable else piped}.")
        return named

    @cached_property
    def encoding(self) -> str:
        if name := self.options.encoding:
            try:
                "".encode(name, "replace")
            except (LookupError, UnicodeError):
                raise NegframeError(f"unknown encoding {name!r}; try utf-8 or cp1252.") from None
            return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name
        # ASCII says nothing of the encoding, so the sample is the first blocks with more.
        blocks: Iterable[bytes] = self._bytes() if self.rereadable else [self.first_bytes]
        sample = b"".join(islice((block for block in blocks if not block.isascii()), SAMPLE_BLOCKS))
        return choose_encoding(sample, self.name, self.options.legacy_encodings, doubting=True)

    @cached_property
    def head(self) -> list[str]:
        """The first lines, from which the layout is worked out."""
        text = self.first_bytes.decode(self.encoding, "replace")
        if len(_BINARY.findall(text)) > max(len(text) / 16, 2):
            raise NegframeError(
                f"{self.name} is binary, not text. If it is UTF-16 without a byte-order mark, "
                "pass --encoding utf-16-le."
            )
        lines = io.StringIO(text, newline="").readlines()
        return lines[:-1] if len(self.first_bytes) >= BLOCK and len(lines) > 1 else lines

    def _bytes(self, blocks_at_once: int = 1) -> Iterator[bytes]:
        if self.rereadable:
            self.stream.seek(len(self.first_bytes))
        yield self.first_bytes
        read = self.stream.read if self.rereadable else self.stream.read1
        try:
            yield from iter(lambda: read(blocks_at_once * BLOCK), b"")
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            message = f"{self.name}: the gzip data is cut short or damaged ({error})."
            raise NegframeError(message) from error

    def undecodable(self, line: int) -> NegframeError:
        return self.error(
            line,
            f"not valid {self.encoding.removesuffix('-sig')}. The file has another encoding, is "
            "cut short or mixes encodings; save it as UTF-8, or name its encoding with --encoding.",
        )

    def text_blocks(self) -> Iterator[str]:
        """The whole text from its start, decoded strictly, in pieces."""
        decoder = codecs.getincrementaldecoder(self.encoding)()
        self.characters_read, line = 0, 1
        try:
            for block in chain(self._bytes(), [b""]):
                text = decoder.decode(block, final=not block)
                self.characters_read += len(text)
                line += text.count("\n") or text.count("\r")
                yield text
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += lines_before(error)
            raise self.undecodable(line) from error

    def utf8_blocks(self) -> Iterator[bytes]:
        """The whole text as UTF-8, in pieces. If it was saved so, the caller has to check it."""
        if self.encoding not in ("utf-8", "utf-8-sig"):
            return (text.encode("utf-8", "surrogatepass") for text in self.text_blocks())
        blocks = self._bytes(4)  # each call of Arrow costs the same on few rows as on many
        return chain([next(blocks).removeprefix(codecs.BOM_UTF8)], blocks)


@contextmanager
def open_source(path: Path, options: ReadOptions) -> Iterator[Source]:
    """Open a file or standard input, so that a failure to read it becomes a clear message."""
    name = "standard input" if path == STANDARD_INPUT else str(path)
    try:
        with ExitStack() as stack:
            if path == STANDARD_INPUT:
                stream: Any = sys.stdin.buffer
            else:
                opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
                stream = stack.enter_context(opener(path, "rb"))
            yield Source(name, stream, options, path != STANDARD_INPUT and path.is_file())
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise NegframeError(f"cannot read {name}: {reason}.") from error

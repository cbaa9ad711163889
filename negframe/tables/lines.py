"""An input as blocks of whole lines, which stay UTF-8 bytes on their way into Arrow."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from negframe.tables.arrays import from_utf8
from negframe.tables.batch import Batch
from negframe.tables.source import MAX_RECORD, Source

FEED, RETURN = b"\n\r"


@dataclass(frozen=True)
class Lines:
    """Consecutive lines with their line ends. Line `i` is `data[edges[i]:edges[i + 1]]`."""

    data: bytes
    edges: NDArray[Any]
    first: int  # the number of line 0 in its file

    @classmethod
    def of(cls, data: bytes, first: int) -> "Lines":
        codes = np.frombuffer(data, np.uint8)
        controls = np.flatnonzero(codes[:-1] <= RETURN)
        found, following = codes[controls], codes[controls + 1]
        ends = controls[(found == FEED) | ((found == RETURN) & (following != FEED))] + 1
        return cls(data, np.concatenate([[0], ends, [len(data)]]) if data else np.array([0]), first)

    def __len__(self) -> int:
        return len(self.edges) - 1

    def __add__(self, later: "Lines") -> "Lines":
        edges = np.concatenate([self.edges[:-1], later.edges + len(self.data)])
        return Lines(self.data + later.data, edges, self.first)

    def __getitem__(self, part: slice) -> "Lines":
        start, stop, _ = part.indices(len(self))
        edges = self.edges[start : stop + 1]
        return Lines(self.data[edges[0] : edges[-1]], edges - edges[0], self.first + start)

    @property
    def codes(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.data, np.uint8)

    def decoded(self) -> list[str]:
        return io.StringIO(self.data.decode(), newline="").readlines()


def line_blocks(source: Source, skipped: int = 0) -> Iterator[Lines]:
    """The lines after the first `skipped`, as soon as they arrive, checked to be valid text."""
    line, pending = 1, bytearray()
    for block in source.utf8_blocks():
        # A last carriage return waits, since a line feed may follow it.
        cut = block.rfind(b"\n") + 1 or block.rfind(b"\r", 0, -1) + 1
        if cut:
            lines = _checked(source, b"".join([pending, memoryview(block)[:cut]]), line)
            pending.clear()
            line += len(lines)
            if line > skipped + 1:
                yield lines[max(skipped + 1 - lines.first, 0) :]
        pending += block[cut:]
        if len(pending) > MAX_RECORD:
            raise source.error(line, f"the line has over {MAX_RECORD:,} bytes.")
    if last := _checked(source, bytes(pending), line)[max(skipped + 1 - line, 0) :]:
        yield last


def _checked(source: Source, data: bytes, first: int) -> Lines:
    lines = Lines.of(data, first)
    try:
        from_utf8(data, np.array([0, len(data)])).validate(full=True)
    except pa.ArrowInvalid:
        try:
            data.decode()  # slower, but it tells the place
        except UnicodeDecodeError as error:
            before = int(np.searchsorted(lines.edges, error.start, side="right")) - 1
            raise source.undecodable(first + before) from error
    return lines


def read_lines(source: Source) -> Iterator[Batch]:
    """Each line as a record."""
    for lines in line_blocks(source):
        texts = pc.ascii_rtrim(from_utf8(lines.data, lines.edges), "\r\n")
        places = range(lines.first, lines.first + len(lines))
        yield from Batch(source.name, places, {"text": texts}).in_parts()

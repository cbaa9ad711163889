"""JSON and JSON Lines. The standard parser keeps long integers and accepts pandas' NaN."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, BinaryIO

from negframe.tables.batch import Batch, in_groups, notify
from negframe.tables.columns import fold, text_names
from negframe.tables.json_text import DECODER, encode
from negframe.tables.source import MAX_RECORD, Source

_SPACE = re.compile(r"\s*")


def read_json(source: Source) -> Iterator[Batch]:
    for places, objects in in_groups(_objects(source), lambda: source.characters_read):
        names = dict.fromkeys(chain.from_iterable(objects))
        fields = {name: [record.get(name) for record in objects] for name in names}
        yield Batch(source.name, places, fields, uniform=False, objects=objects)


def _objects(source: Source) -> Iterator[tuple[int, dict[str, Any]]]:
    for line, value in _Values(source):
        if isinstance(value, str):
            value = {source.options.text_column or "text": value}
        if not isinstance(value, dict):
            shown = encode(value).decode()[:40]
            raise source.error(line, f"expected an object or a text, not {shown}.")
        yield line, value


class _Values:
    """The values of a file that is one array, or a run of values, with the line of each."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.blocks = source.text_blocks()
        self.text, self.position, self.line = "", 0, 1

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        if self._peek() == "[":
            yield from self._array()
            if self._peek():
                raise self.source.error(self.line, "expected objects, or one array of them.")
        elif self._peek():
            first = self._value()
            yield from [first] if self._peek() else self._unwrapped(*first)
            while self._peek():
                yield self._value()

    def _unwrapped(self, line: int, value: Any) -> list[tuple[int, Any]]:
        """The records of a file such as `{"reviews": [...]}`, or else its one record."""
        options = self.source.options
        items = value.items() if isinstance(value, dict) else []
        lists = [key for key, item in items if isinstance(item, list) and item]
        names = text_names(options) | {fold(options.text_column or "text")}
        has_text = any(isinstance(item, str) and fold(key) in names for key, item in items)
        if len(lists) != 1 or has_text or (len(value) > 1 and type(value[lists[0]][0]) is not dict):
            return [(line, value)]
        notify(f"{self.source.name}: reading the records under {lists[0]!r}.")
        return [(line, record) for record in value[lists[0]]]

    def _array(self) -> Iterator[tuple[int, Any]]:
        self.position += 1
        while self._peek() != "]":
            yield self._value()
            if self._peek() not in (",", "]"):
                raise self.source.error(self.line, "expected ',' or ']'; is the file cut short?")
            self.position += self._peek() == ","
        self.position += 1

    def _peek(self) -> str:
        """Move to the next character that is not a space, and give it; "" at the end."""
        while True:
            self._move(_SPACE.match(self.text, self.position).end())  # type: ignore[union-attr]
            if self.position < len(self.text) or not self._read_more():
                return self.text[self.position : self.position + 1]

    def _value(self) -> tuple[int, Any]:
        line = self.line
        while True:
            try:
                value, end = DECODER.raw_decode(self.text, self.position)
            except json.JSONDecodeError as error:
                # No token spans lines, so more text cannot mend a fault before a line's end.
                if self.text.find("\n", error.pos) >= 0 or not self._read_more():
                    self._move(min(error.pos, len(self.text.rstrip())))
                    message = f"not valid JSON, or cut short ({error.msg.removesuffix(' at')})."
                    raise self.source.error(self.line, message) from error
            except (RecursionError, ValueError) as error:
                raise self.source.error(line, "a value is too long or nested too deep.") from error
            else:
                self._move(end)
                return line, value

    def _move(self, position: int) -> None:
        self.line += self.text.count("\n", self.position, position)
        self.position = position

    def _read_more(self) -> bool:
        """Double the unread text at least, so that a long value is not parsed again and again."""
        unread = len(self.text) - self.position
        if unread > MAX_RECORD:
            raise self.source.error(self.line, f"a record has over {MAX_RECORD:,} characters.")
        more = ""
        for block in self.blocks:
            more += block
            if len(more) > unread:
                break
        if more:
            self.text, self.position = self.text[self.position :] + more, 0
        return bool(more)


def write_json_lines(batches: Iterable[Batch], file: BinaryIO) -> None:
    for batch in batches:
        file.write(b"\n".join([*map(encode, batch.records()), b""]))
        file.flush()


def write_json(batches: Iterable[Batch], file: BinaryIO) -> None:
    started = False
    for batch in batches:
        file.write((b",\n" if started else b"[\n") + b",\n".join(map(encode, batch.records())))
        started = True
    file.write(b"\n]\n" if started else b"[]\n")

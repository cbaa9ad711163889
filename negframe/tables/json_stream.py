"""Walking through JSON of any size, with one record in memory at a time."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from negframe.tables.json_text import DECODER
from negframe.tables.source import MAX_RECORD, Source

MAX_DEPTH = 200
OUTLINE_ITEMS, OUTLINE_MEMBERS = 100, 10_000
_NOT_SPACE = re.compile(r"\S")
_BEFORE_OBJECT, _BEFORE_ITEM = re.compile(r"\s*(?=\{)"), re.compile(r"\s*,\s*(?=\{)")
_CUT_NUMBER = re.compile(r"(?:\.|[eE][+-]?)?\Z")  # what follows a number that a block's end has cut
_LONGEST_TOKEN = len("\\ud83d\\ude00")  # of those that a block's end can make look wrong


class JsonStream:
    """A place in a JSON text, which only moves forwards."""

    def __init__(self, source: Source, blocks: Iterator[str]) -> None:
        self.source, self.blocks = source, blocks
        self.text, self.position, self.line = "", 0, 1
        self.taken = 0  # characters

    def records(self, path: Sequence[str] = ()) -> Iterator[tuple[int, Any]]:
        """With their lines: a run of values, or the items of the array that `path` leads to."""
        if path or self.peek() == "[":
            yield from self._items_at(path)
            if self.peek():
                raise self.source.error(self.line, "expected objects, or one array of them.")
        while self.peek():
            yield self.line, self.value()
            yield from self._whole_objects(_BEFORE_OBJECT)

    def _whole_objects(self, gap: re.Pattern[str]) -> Iterator[tuple[int, Any]]:
        """A short cut through the objects that come next. `value` reads or refuses the rest."""
        text, scan = self.text, DECODER.scan_once  # type: ignore[attr-defined]
        counted = self.position
        while before := gap.match(text, self.position):
            try:
                value, end = scan(text, start := before.end())
            except (StopIteration, ValueError, ArithmeticError, RecursionError):
                break
            self.line += text.count("\n", counted, start)
            self.position = counted = start
            if end - start > 2 * MAX_DEPTH:
                self._check_depth(value, end)
            self.position = end
            yield self.line, value
        self.line += text.count("\n", counted, self.position)

    def _items_at(self, path: Sequence[str]) -> Iterator[tuple[int, Any]]:
        if not path:
            for _ in self._parts("]"):
                yield self.line, self.value()
                yield from self._whole_objects(_BEFORE_ITEM)
            return
        for key in self._keys():
            if key == path[0] and self.peek() == ("{" if path[1:] else "["):
                yield from self._items_at(path[1:])
            else:
                self.outline()

    def outline(self, depth: int = 0) -> Any:
        """The next value, with no more than the start of each long array or object."""
        opening = self.peek()
        if depth > MAX_DEPTH:
            raise self._too_deep()
        if opening == "[":
            items = enumerate(self._items_at(()))
            return [item for count, (_, item) in items if count < OUTLINE_ITEMS]
        if opening == "{":
            members = ((key, self.outline(depth + 1)) for key in self._keys())
            return dict(member for count, member in enumerate(members) if count < OUTLINE_MEMBERS)
        return self.value()

    def _parts(self, closing: str) -> Iterator[None]:
        """Stop before each part of the array or object that opens here, for the caller to read."""
        self.peek()
        self.position += 1
        while self.peek() != closing:
            yield
            if (mark := self.peek()) not in (",", closing):
                message = f"not valid JSON, or cut short (expected ',' or '{closing}')."
                raise self.source.error(self.line, message)
            self.position += mark == ","
        self.position += 1

    def _keys(self) -> Iterator[str]:
        for _ in self._parts("}"):
            if not isinstance(key := self.value(), str) or self.peek() != ":":
                message = "not valid JSON, or cut short (expected a key in quotes, then ':')."
                raise self.source.error(self.line, message)
            self.position += 1
            yield key

    def peek(self) -> str:
        """Move to the next character that is not a space, and give it; "" at the end."""
        while not (found := _NOT_SPACE.search(self.text, self.position)):
            self._move(len(self.text))
            if not self._read_more():
                return ""
        if found.start() > self.position:
            self._move(found.start())
        return found[0]

    def value(self) -> Any:
        """The value that starts here, whole."""
        while True:
            try:
                value, end = DECODER.raw_decode(self.text, self.position)
            except json.JSONDecodeError as error:
                if not (self._may_be_cut(error) and self._read_more()):
                    self._move(max(self.position, min(error.pos, len(self.text.rstrip()))))
                    message = f"not valid JSON, or cut short ({error.msg.removesuffix(' at')})."
                    raise self.source.error(self.line, message) from error
            except RecursionError as error:
                raise self._too_deep() from error
            except (ValueError, ArithmeticError) as error:
                raise self.source.error(self.line, "a number has too many digits.") from error
            else:
                if isinstance(value, dict | list):
                    self._check_depth(value, end)
                elif _CUT_NUMBER.match(self.text, end) and self._read_more():
                    continue
                self._move(end)
                return value

    def _may_be_cut(self, error: json.JSONDecodeError) -> bool:
        is_at_end = len(self.text) - error.pos <= _LONGEST_TOKEN
        return is_at_end or error.msg.startswith("Unterminated string")

    def _check_depth(self, value: Any, end: int) -> None:
        start = self.position
        if end - start <= 2 * MAX_DEPTH:
            return
        if self.text.count("[", start, end) + self.text.count("{", start, end) <= MAX_DEPTH:
            return
        level = [value]
        for _ in range(MAX_DEPTH):
            parts = (outer.values() if isinstance(outer, dict) else outer for outer in level)
            level = [inner for part in parts for inner in part if isinstance(inner, dict | list)]
        if level:
            raise self._too_deep()

    def _too_deep(self) -> Exception:
        return self.source.error(self.line, f"a value is nested too deep: over {MAX_DEPTH} levels.")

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
            self.taken += len(more)
        return bool(more)

"""Values to and from JSON text, with each number as it was written."""

import json
from collections.abc import Iterable
from decimal import Decimal
from itertools import repeat
from typing import Any

import orjson


class WrittenNumber(Decimal):
    """A number that a float would round or respell, such as `1.10` or `1e400`."""

    written: str

    def __new__(cls, written: str) -> "WrittenNumber":
        number = super().__new__(cls, written)
        number.written = written
        return number

    def __str__(self) -> str:
        return self.written

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        return WrittenNumber, (self.written,)

    def fits_float(self) -> bool:
        """Whether it is some float, in its shortest form or with the 17 digits that C prints."""
        return self in (Decimal(repr(float(self))), Decimal(f"{float(self):.17g}"))


def _fraction(written: str) -> float | WrittenNumber:
    number = float(written)
    return number if repr(number) == written and "e" not in written else WrittenNumber(written)


def _integer(written: str) -> int | WrittenNumber:
    return WrittenNumber(written) if written == "-0" else int(written)


def _object(members: list[tuple[str, Any]]) -> dict[str, Any]:
    """Of a repeated key the last value counts, as in other programs. The rest are renamed."""
    found = dict(members)
    if len(found) < len(members):
        last = {key: position for position, (key, _) in enumerate(members, 1)}
        for position, (key, value) in enumerate(members, 1):
            if position != last[key]:
                name = f"{key}_replaced"
                while name in found:
                    name += f"_{position}"
                found[name] = value
    return found


# The standard parser, because it shows each number's text, and accepts the NaN that Python writes.
DECODER = json.JSONDecoder(parse_float=_fraction, parse_int=_integer, object_pairs_hook=_object)


def encode(value: Any) -> bytes:
    """Valid JSON, whatever the value. NaN and the infinities, which JSON lacks, become null."""
    try:
        return orjson.dumps(value, default=_stand_in)
    except TypeError:  # somewhere inside is an integer beyond 64 bits, or half a surrogate pair
        if isinstance(value, dict):
            return b"{%b}" % b",".join([encode(k) + b":" + encode(v) for k, v in value.items()])
        if isinstance(value, list | tuple):
            return b"[%b]" % b",".join([encode(item) for item in value])
        return json.dumps(value, default=str).encode()


def encode_each(values: Iterable[Any]) -> list[bytes]:
    values = list(values)
    try:
        return list(map(orjson.dumps, values, repeat(_stand_in)))
    except TypeError:
        return list(map(encode, values))


def _stand_in(value: Any) -> Any:
    if isinstance(value, WrittenNumber):
        return orjson.Fragment(value.written)
    return value.decode("utf-8", "backslashreplace") if isinstance(value, bytes) else str(value)

"""Settings as text, converted into frozen dataclasses by their type annotations.

Packs, `name:key=value` options and plugins all go through `convert`, and the JSON Schema and the
reference page are derived from the same annotations.
"""

import dataclasses
import difflib
import math
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, cast

from negframe.errors import NegframeError, unknown

T = TypeVar("T")
Tree = Any  # nested dicts and lists whose leaves are strings
MAX_FAULTS = 1000


class Located(str):
    """Text that remembers where it was written."""

    where: str


def located(text: str, where: str) -> Located:
    value = Located(text)
    value.where = where
    return value


def fault(place: object, message: str) -> str:
    """`message`, after the file and line of `place` if it has them."""
    return f"{place.where}: {message}" if isinstance(place, Located) else message


def quoted(value: object) -> str:
    """A value for a message, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= 200 else f"{text[:200]}…"


def nearest(name: str, choices: Iterable[str]) -> str:
    """A sentence that suggests the choice most like `name`, or nothing."""
    found = difflib.get_close_matches(name, list(choices), n=1)
    return f" Did you mean {quoted(found[0])}?" if found else ""


class Faults(NegframeError):
    """Every fault found in one reading, a line each."""

    def __init__(self, faults: list[str]) -> None:
        self.faults = list(dict.fromkeys(faults))
        hidden = len(self.faults) - 20
        super().__init__("\n".join(self.faults[:20] + [f"… and {hidden} more."] * (hidden > 0)))


class FaultLog(list[str]):
    """A list of faults that gives up on a file with no end of them."""

    def append(self, message: str) -> None:
        if len(self) >= MAX_FAULTS:
            raise Faults([*self, f"Stopped reading after {MAX_FAULTS:,} faults."])
        super().append(message)


class Between(NamedTuple):
    """The closed range of a number: `Annotated[float, Between(0, 1)]`."""

    low: float
    high: float

    def test(self, number: float) -> bool:
        return self.low <= number <= self.high


class Fits(NamedTuple):
    """A condition on text: `Annotated[str, Fits("one word", str.isalpha)]`."""

    description: str
    test: Callable[[str], bool]


def setting(default: Any, description: str) -> Any:
    """A dataclass field with the description that docs and editors show."""
    metadata = {"description": description}
    if callable(default):
        return dataclasses.field(default_factory=default, metadata=metadata)
    return dataclasses.field(default=default, metadata=metadata)


@cache
def annotations(kind: type) -> dict[str, Any]:
    """The settings of a dataclass with their types; a class of another sort has none."""
    if not dataclasses.is_dataclass(kind):
        return {}
    hints = typing.get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind) if field.init}


def alternatives(kind: Any) -> list[Any]:
    """The members of a union, without None; any other type alone."""
    if typing.get_origin(kind) in (typing.Union, types.UnionType):
        return [member for member in typing.get_args(kind) if member is not type(None)]
    return [kind]


def describe(kind: Any) -> str:
    """A type in a user's words."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if alternatives(kind) != [kind]:
        return " or ".join(describe(member) for member in alternatives(kind))
    if origin is Annotated:
        if isinstance(limit := arguments[1], Between):
            return f"{describe(arguments[0])} from {limit.low:g} to {limit.high:g}"
        return limit.description if isinstance(limit, Fits) else describe(arguments[0])
    if origin is Literal:
        return " or ".join(arguments)
    if origin is tuple:
        return "a list"
    names = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}
    return names.get(kind, "a mapping of key: value")


def to_number(text: str) -> float:
    """A finite number as people type it, with a decimal point or comma."""
    number = float(text.replace(",", ".").replace("−", "-").replace("–", "-"))
    if not math.isfinite(number):
        raise ValueError(text)
    return number


def _scalar(text: str, kind: Any) -> Any:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is Annotated:
        value = _scalar(text, arguments[0])
        if not isinstance(arguments[1], Between | Fits) or arguments[1].test(value):
            return value
    elif origin is Literal and text.lower() in arguments:
        return text.lower()
    elif kind is bool and text.lower() in ("true", "false", "yes", "no"):
        return text.lower() in ("true", "yes")
    elif kind in (int, float, str):
        return int(text) if kind is int else to_number(text) if kind is float else text
    raise ValueError(text)


def _values(tree: Mapping[str, Tree], kind: type, faults: list[str]) -> dict[str, Any]:
    allowed = annotations(kind)
    values = {}
    for key, value in tree.items():
        if key not in allowed:
            faults.append(fault(key, unknown("key", key, allowed)))
        elif (converted := convert(value, allowed[key], key, faults)) is not None:
            values[str(key)] = converted
    return values


def _mapping(
    tree: Mapping[str, Tree], kinds: tuple[Any, ...], key: str, faults: list[str]
) -> dict[str, Any]:
    pairs = (
        (convert(name, kinds[0], f"a key of {key}", faults), convert(value, kinds[1], name, faults))
        for name, value in tree.items()
    )
    return {name: value for name, value in pairs if name is not None and value is not None}


def _misfit(tree: Tree, kind: Any, key: str) -> str:
    """The fault of a value that is no `kind`, with the likeliest repair."""
    first = tree
    while not isinstance(first, str):
        first = next(iter(first), key)
    found, hint = "a list" if isinstance(tree, list) else "a mapping", ""
    if isinstance(tree, str):
        found = quoted(tree)
        literals = (m for m in alternatives(kind) if typing.get_origin(m) is Literal)
        hint = nearest(tree.lower(), (word for m in literals for word in typing.get_args(m)))
    elif kind is str and first is not key:
        hint = f" Put the text at {quoted(first)} in quotes if it has a colon or brackets."
    elif isinstance(tree, list) and typing.get_origin(kind) is dict:
        hint = f" Give the list a name, on a line of its own under `{key}:`."
    return fault(first, f"{key} must be {describe(kind)}, not {found}.{hint}")


def convert(tree: Tree, kind: Any, key: str, faults: list[str]) -> Any:
    """`tree`, the value of `key`, as a `kind`. What does not fit goes into `faults` instead."""
    for member in alternatives(kind):
        origin, arguments = typing.get_origin(member), typing.get_args(member)
        if origin is tuple:
            if not isinstance(tree, dict):
                items = tree if isinstance(tree, list) else [tree] * bool(tree)
                name = f"an item of {key}"
                name = located(name, key.where) if isinstance(key, Located) else name
                converted = (convert(item, arguments[0], name, faults) for item in items)
                return tuple(item for item in converted if item is not None)
        elif origin is dict or dataclasses.is_dataclass(member):
            if isinstance(tree, dict) or tree == "":
                if origin is dict:
                    return _mapping(tree or {}, arguments, key, faults)
                return member(**_values(tree or {}, member, faults))
        elif isinstance(tree, str):
            with suppress(ValueError):
                return _scalar(tree, member)
    faults.append(_misfit(tree, kind, key))
    return None


def split_spec(spec: str) -> tuple[str, dict[str, str]]:
    """`name:key=value,key=value` as the name and its settings."""
    name, _, rest = spec.partition(":")
    settings = {}
    for pair in filter(None, rest.split(",")):
        key, equals, value = pair.partition("=")
        if not equals:
            raise NegframeError(
                f"in {spec!r}, {pair!r} is no setting; write name:key=value,key=value, "
                "with + between the items of a list."
            )
        if (key := key.strip().replace("-", "_")) in settings:
            raise NegframeError(f"in {spec!r}, {key} is set twice.")
        settings[key] = value.strip()
    return name.strip(), settings


def configure(kind: type[T], settings: Mapping[str, str], spec: str) -> T:
    """A `kind` made from the settings typed in `spec`."""
    lists = {
        key
        for key, annotation in annotations(cast(type, kind)).items()
        if typing.get_origin(alternatives(annotation)[0]) is tuple
    }
    tree = {key: v.split("+") if key in lists and v else v for key, v in settings.items()}
    faults: list[str] = []
    values = _values(tree, kind, faults)
    for field in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
        has_default = (field.default, field.default_factory) != (dataclasses.MISSING,) * 2
        if field.init and not has_default and field.name not in settings:
            faults.append(f"{field.name} has no default; give it after a colon, as {field.name}=….")
    if faults:
        raise Faults([f"in {spec!r}: {message}" for message in faults])
    return kind(**values)

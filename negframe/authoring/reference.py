"""The JSON Schema of pack.yaml and its reference page, both derived from the loader's settings."""

import dataclasses
import typing
from typing import Annotated, Any, Literal

from negframe.packs.schema import PackSettings
from negframe.settings import Between, alternatives, annotations, describe
from negframe.text import kinds

Schema = dict[str, Any]

# Editors read a bare `10`, `true` or `null` as those; to the loader they are words.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_LIST: Schema = {"anyOf": [{"type": "array", "items": _TEXT}, _TEXT]}
_EDITED: Schema = {
    "type": "object",
    "properties": {"add": _LIST, "remove": _LIST},
    "additionalProperties": False,
}
_SCALARS: dict[Any, Schema] = {
    str: _TEXT,
    int: {"type": "integer"},
    float: {"type": ["number", "string"], "pattern": r"^[-+]?\d*,\d+$"},
    bool: {"enum": [True, False, "yes", "no"]},
}


def _schema(kind: Any) -> Schema:
    if len(members := alternatives(kind)) > 1:
        return {"anyOf": [_schema(member) for member in members]}
    kind = members[0]
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is Annotated:
        limit = arguments[1]
        bounds = {"minimum": limit.low, "maximum": limit.high} if isinstance(limit, Between) else {}
        return _schema(arguments[0]) | bounds
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"$ref": "#/definitions/list"}
    if origin is dict:
        named = {"properties": {"remove": _LIST}, "additionalProperties": _schema(arguments[1])}
        return {"type": ["object", "null"], **named}
    if not dataclasses.is_dataclass(kind):
        return _SCALARS[kind]
    properties = {
        field.name: {"description": field.metadata["description"], **_schema(annotation)}
        for field, annotation in _fields(kind)
    }
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _fields(kind: Any) -> list[tuple[dataclasses.Field[Any], Any]]:
    return [(field, annotations(kind)[field.name]) for field in dataclasses.fields(kind)]


def json_schema() -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "negframe language pack",
        "definitions": {"list": {"anyOf": [*_LIST["anyOf"], _EDITED]}},
        **_schema(PackSettings),
    }


def _value(kind: Any) -> str:
    if typing.get_origin(kind) is dict:
        key, value = typing.get_args(kind)
        return f"{'name' if key is str else describe(key)}: {_value(value)}"
    return "see below" if dataclasses.is_dataclass(kind) else describe(kind)


def _default(value: Any) -> str:
    if value in (dataclasses.MISSING, None, "", ()):
        return ""
    return f"`{value:g}`" if isinstance(value, float) else f"`{str(value).lower()}`"


def _sections(kind: Any, path: str) -> list[str]:
    """A table of one mapping's keys, and then those of the mappings inside it."""
    lines = [f"## `{path}`" if path else "## Top level", "", kind.__doc__, ""]
    inner: list[str] = []
    inherited = annotations(kind.__base__)
    if inherited:
        lines += [f"It also takes these keys of a rule: {', '.join(inherited)}.", ""]
    lines += ["| Key | Value | Default | Meaning |", "|---|---|---|---|"]
    for field, annotation in _fields(kind):
        if field.name in inherited:
            continue
        cells = _value(annotation), _default(field.default), field.metadata["description"]
        lines.append(f"| `{field.name}` | {' | '.join(cells)} |")
        name = f"{path}.{field.name}".lstrip(".")
        if typing.get_origin(annotation) is dict:
            name, annotation = f"{name}.NAME", typing.get_args(annotation)[1]
        if dataclasses.is_dataclass(annotation):
            inner += _sections(annotation, name)
    return [*lines, "", *inner]


def _built_in_groups() -> list[str]:
    single = {name: bits for name, bits in kinds.BY_NAME.items() if bits.bit_count() == 1}
    lines = ["## Built-in groups", "", ", ".join(f"`{name}`" for name in single) + ".", ""]
    lines += ["| Group | Is any of |", "|---|---|"]
    for name, bits in kinds.BY_NAME.items():
        if name not in single:
            lines.append(f"| `{name}` | {', '.join(n for n in single if single[n] & bits)} |")
    return lines


def reference_page() -> str:
    head = [
        "# Pack reference",
        "",
        "Every key of `pack.yaml`; [packs.md](packs.md) explains how they work together.",
        "`negframe pack schema --markdown` writes this page from the loader's own definitions.",
        "",
    ]
    return "\n".join([*head, *_sections(PackSettings, ""), *_built_in_groups(), ""])

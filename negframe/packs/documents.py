"""A pack's YAML files as trees of text, and how one tree changes another."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import yaml

from negframe.errors import NegframeError, unknown
from negframe.files import decode
from negframe.packs.choices import without_choice
from negframe.settings import Faults, Tree, fault, located, nearest, quoted

MAX_YAML_BYTES = 2_000_000
MAX_DEPTH = 10

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_EDITS = ("add", "remove")

Retired = Callable[[], frozenset[str]]  # gives what may be removed from a list that now lacks it


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Faults([f"{path}: cannot be read: {error.strerror}."]) from error
    if len(data) > limit:
        raise Faults([f"{path}: is larger than the limit of {limit // 1_000_000} MB."])
    return data


def as_text(data: bytes, path: Path, encodings: Sequence[str] = ()) -> str:
    """A pack file's text, in the composed form, so that its files agree on accented letters."""
    try:
        text = decode(data, path, encodings).lstrip("\ufeff")
    except NegframeError as error:
        raise Faults([str(error)]) from error
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Faults(
            [f"{path}:{line}: has the control character {control[0]!r}; save it as UTF-8 text."]
        )
    return unicodedata.normalize("NFC", text).replace("\xa0", " ")  # as pasted from a web page


def _paired(items: list[Tree], where: str, faults: list[str]) -> dict[str, Tree]:
    mapping: dict[str, Tree] = {}
    last = None
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            faults.append(f"{where}: a key must be text; put it in quotes.")
        elif last and value == "" and re.fullmatch(r"[-+]?\d+,\d+", f"{mapping[last]},{key}"):
            # YAML ends the entry of {decay: 0,2} at its decimal comma.
            mapping[last] = located(f"{mapping[last]},{key}", mapping[last].where)
        elif key in mapping:
            faults.append(fault(key, f"the key {quoted(key)} is repeated; merge the two."))
        else:
            mapping[key] = value
            last = key if isinstance(value, str) else None
    return mapping


def _syntax_fault(error: yaml.MarkedYAMLError, path: Path, text: str) -> str:
    """Names the line where an unclosed bracket or quote opened, not where YAML gave up."""
    opened = re.search("flow|quoted|simple key", error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    lines = text.splitlines() or [""]
    line = min(mark.line if mark else 0, len(lines) - 1)
    if "\t" in lines[line]:
        hint = "Indent with spaces, not tabs."
    else:
        hint = (
            "Line up the indentation, close every bracket and quote, and put text in quotes if it "
            "starts with [ or holds ': ' or '?'."
        )
    return f"{path}:{line + 1}: {error.problem} in {quoted(lines[line].strip())}. {hint}"


def read_document(path: Path, faults: list[str]) -> dict[str, Tree]:
    """The mapping in a YAML file. Every scalar stays text, so a bare `no` is a word."""

    def build(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Tree:
        where = f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}"
        if depth > MAX_DEPTH:
            raise Faults([f"{where}: is nested more than {MAX_DEPTH} levels deep."])
        if name := getattr(event, "tag", None) or getattr(event, "anchor", None):
            faults.append(
                f"{where}: tags, anchors and aliases such as {quoted(name)} are not allowed; "
                "put text that starts with !, & or * in quotes."
            )
        if not isinstance(event, yaml.CollectionStartEvent):
            return located(getattr(event, "value", ""), where)
        items = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            items.append(build(inner, events, depth + 1))
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return items if is_list else _paired(items, where, faults)

    text = as_text(read_limited(path, MAX_YAML_BYTES), path)
    events = yaml.parse(text, _LOADER)
    try:
        documents = [
            build(next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        raise Faults([_syntax_fault(error, path, text)]) from error
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise Faults([f"{path}:1: must hold one mapping of key: value lines."])
    return documents[0]


def _as_list(tree: Tree) -> list[Tree]:
    return tree if isinstance(tree, list) else [tree] * bool(tree)


def _edited(
    items: list[Tree], edits: dict[str, Tree], faults: list[str], retired: Retired = frozenset
) -> list[Tree]:
    for key in edits:
        if key not in _EDITS:
            faults.append(fault(key, unknown("edit of a list", key, _EDITS)))
    present = {item for item in items if isinstance(item, str)}
    for item in _as_list(edits.get("remove")):
        if isinstance(item, str) and item in present:
            items = [other for other in items if other != item]
        elif isinstance(item, str) and (cut := without_choice(item, items)) != items:
            items = cut
        elif not (isinstance(item, str) and item in retired()):
            place = item if isinstance(item, str) else next(iter(edits))
            message = f"cannot remove {quoted(item)}: the extended list lacks it."
            faults.append(fault(place, message + nearest(str(item), present)))
    return items + _as_list(edits.get("add"))


def merge(old: Tree, new: Tree, faults: list[str], retired: Retired = frozenset) -> Tree:
    """Mappings merge by key, less those of `remove`; `add` and `remove` edit a list.

    Anything else replaces.
    """
    if not isinstance(new, dict):
        return old if new == "" and isinstance(old, dict) else new
    is_edit = isinstance(old, list) or any(key in _EDITS for key in new)
    if is_edit and not isinstance(old, dict):
        return _edited(_as_list(old), new, faults, retired)
    merged = dict(old) if isinstance(old, dict) else {}
    for name in _as_list(new.get("remove")):
        if isinstance(name, str) and name in merged:
            del merged[name]
        else:
            place = name if isinstance(name, str) else next(iter(new))
            faults.append(fault(place, unknown("name to remove", str(name), merged)))
    for key, value in new.items():
        if key == "add":
            message = f"{key} edits a list; put it under one of these: {', '.join(merged)}."
            faults.append(fault(key, message))
        elif key != "remove":
            merged[key] = merge(merged.get(key), value, faults, retired)
    return merged


def joined(first: dict[str, Tree], second: dict[str, Tree], faults: list[str]) -> dict[str, Tree]:
    """Two files of one pack as one. Only a mapping may stand in both, or a list that is edited."""
    whole = dict(first)
    for key, value in second.items():
        if key not in first:
            whole[key] = value
        elif isinstance(value, dict) and isinstance(first[key], dict):
            whole[key] = joined(first[key], value, faults)
        elif isinstance(value, dict) or key in _EDITS:
            edits = value if isinstance(value, dict) else {"add": value}
            whole[key] = _edited(_as_list(first[key]), edits, faults)
        elif value != first[key]:
            where = next(getattr(other, "where", "") for other in first if other == key)
            faults.append(
                fault(key, f"the key {quoted(key)} is set at {where} too; merge the two.")
            )
    return whole

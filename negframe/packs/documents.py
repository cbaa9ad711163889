"""A pack's YAML files as trees of text, and how one tree changes another."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from negframe.settings import Faults, Tree, fault, located

MAX_YAML_BYTES = 2_000_000
MAX_DEPTH = 10

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Faults([f"{path}: cannot be read: {error.strerror}."]) from error
    if len(data) > limit:
        raise Faults([f"{path}: is larger than the limit of {limit // 1_000_000} MB."])
    return data


def read_document(path: Path, faults: list[str]) -> dict[str, Tree]:
    """The mapping in a YAML file. Every scalar stays text, so a bare `no` is a word."""

    def build(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Tree:
        where = f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}"
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise Faults(
                [
                    f"{where}: tags and aliases are not allowed; quote text that starts with !, & or *."
                ]
            )
        if depth > MAX_DEPTH:
            raise Faults([f"{where}: is nested more than {MAX_DEPTH} levels deep."])
        if isinstance(event, yaml.ScalarEvent):
            return located(event.value, where)
        items = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            items.append(build(inner, events, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return items
        mapping: dict[str, Tree] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, str):
                faults.append(f"{where}: a key must be text; put it in quotes.")
            elif key in mapping:
                faults.append(fault(key, f"the key {str(key)!r} is repeated; merge the two."))
            else:
                mapping[key] = value
        return mapping

    events = yaml.parse(read_limited(path, MAX_YAML_BYTES), _LOADER)
    try:
        documents = [
            build(next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "Indent with spaces, and quote text that starts with [ or holds ': ' or '?'."
        raise Faults([f"{path}:{line}: {error.problem}. {hint}"]) from error
    except yaml.YAMLError as error:
        raise Faults([f"{path}: is not UTF-8 text; save it as UTF-8."]) from error
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise Faults([f"{path}:1: must hold one mapping of key: value lines."])
    return documents[0]


def _as_list(tree: Tree) -> list[Tree]:
    return tree if isinstance(tree, list) else [tree] * bool(tree)


def merge(old: Tree, new: Tree, faults: list[str]) -> Tree:
    """Mappings merge by key; `{add: …, remove: …}` edits a list; anything else replaces."""
    if not isinstance(new, dict):
        return old if new == "" and isinstance(old, dict) else new
    if new and new.keys() <= {"add", "remove"} and not isinstance(old, dict):
        kept, removed = _as_list(old), _as_list(new.get("remove"))
        for item in removed:
            if item not in kept:
                faults.append(fault(item, f"cannot remove {item!r}: the extended list lacks it."))
        return [item for item in kept if item not in removed] + _as_list(new.get("add"))
    merged = dict(old) if isinstance(old, dict) else {}
    for key, value in new.items():
        merged[key] = merge(merged.get(key), value, faults)
    return merged

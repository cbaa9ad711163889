"""Finding a pack, and resolving what it extends and includes."""

import codecs
import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path

from negframe.errors import NegframeError, unknown
from negframe.packs.documents import merge, read_document, read_limited
from negframe.packs.lexicon import MAX_LEXICON_BYTES, Sheet
from negframe.packs.schema import FORMAT, PackSettings, Reach
from negframe.plugins.builtin import bundled
from negframe.plugins.registry import Registry
from negframe.settings import Faults, Tree, convert, fault
from negframe.text import kinds

PACK_FILE = "pack.yaml"
MAX_EXTENDS = 10


@dataclass(frozen=True)
class Pack:
    """A resolved pack: everything that its results depend on, with no further file to read."""

    tree: dict[str, Tree]
    settings: PackSettings
    lexicons: tuple[Sheet, ...]
    fitted: tuple[Sheet, ...]

    @property
    def code(self) -> str:
        return str(self.settings.code)

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256(json.dumps([self.tree, len(self.lexicons)]).encode())
        for sheet in self.lexicons + self.fitted:
            digest.update(f"{sheet.level} {len(sheet.data)} ".encode() + sheet.data)
        return digest.hexdigest()

    def with_lexicons(self, paths: Iterable[str | PathLike[str]]) -> "Pack":
        """This pack, with files whose entries add to its own or override them."""
        top = max((sheet.level for sheet in self.lexicons), default=0)
        added = tuple(
            Sheet(Path(path), read_limited(Path(path), MAX_LEXICON_BYTES), level)
            for level, path in enumerate(paths, top + 1)
        )
        return replace(self, lexicons=self.lexicons + added) if added else self


def find_pack(language: str | PathLike[str], registry: Registry) -> Path:
    """The YAML file of the installed pack with this code, or of the pack at this path."""
    path = Path(language)
    code = language.strip().lower() if isinstance(language, str) else None
    if code in registry.packs:
        return registry.packs[code] / PACK_FILE
    if path.is_dir() and not (path / PACK_FILE).is_file():
        raise NegframeError(f"{path} holds no {PACK_FILE}; `negframe pack new` writes one.")
    if not path.exists():
        message = unknown("language", str(language), registry.packs)
        raise NegframeError(f"{message} A pack of your own is named by its path.")
    return path / PACK_FILE if path.is_dir() else path


def _inside(folder: Path, names: Tree, faults: list[str]) -> Iterator[Path]:
    """The files that `names` stand for; a folder stands for its CSV files."""
    for name in convert(names, tuple[str, ...], "a list of files", faults) or ():
        path = folder / name.replace("\\", "/").replace("\0", "")
        for file in sorted(path.glob("*.csv")) if path.is_dir() else [path]:
            if not file.resolve().is_relative_to(folder.resolve()):
                faults.append(fault(name, f"{str(name)!r} leaves the pack's folder; move it in."))
            elif not file.is_file():
                faults.append(fault(name, f"there is no file {file}."))
            else:
                yield file


def _own_tree(file: Path, faults: list[str]) -> dict[str, Tree]:
    tree = read_document(file, faults)
    if (version := tree.get("format", str(FORMAT))) != str(FORMAT):
        message = f"has format {version!r}, and this negframe reads format {FORMAT}; upgrade it."
        raise Faults([fault(version, message)])
    return tree


def _chain(file: Path, registry: Registry, faults: list[str]) -> list[tuple[Path, dict[str, Tree]]]:
    """Each pack's file and tree, from the one that extends no other down to `file`."""
    chain = [(file, _own_tree(file, faults))]
    while parent := chain[0][1].get("extends"):
        if not isinstance(parent, str) or parent not in registry.packs:
            raise Faults([fault(parent, unknown("pack to extend", str(parent), registry.packs))])
        parent_file = registry.packs[parent] / PACK_FILE
        if any(parent_file.samefile(seen) for seen, _ in chain) or len(chain) > MAX_EXTENDS:
            raise Faults([fault(parent, f"extending {str(parent)!r} leads round in a circle.")])
        chain.insert(0, (parent_file, _own_tree(parent_file, faults)))
    return chain


def read_pack(file: Path, registry: Registry, faults: list[str]) -> Pack:
    """As much of a pack as can be read; what is wrong with it goes into `faults`."""
    base_file = bundled("base") / PACK_FILE
    base = read_document(base_file, faults)
    standard_scopes = base.pop("scopes")
    tree: dict[str, Tree] = {}
    sheets: dict[str, list[Sheet]] = {"lexicon": [], "fitted": []}
    for level, (source, own) in enumerate([(base_file, base), *_chain(file, registry, faults)]):
        included = _inside(source.parent, own.pop("include", []), faults)
        for part in [own, *(read_document(path, faults) for path in included)]:
            part.pop("extends", None)
            for key, found in sheets.items():
                if isinstance(part.get("sentiment"), dict):
                    paths = _inside(source.parent, part["sentiment"].pop(key, []), faults)
                    found += [Sheet(p, read_limited(p, MAX_LEXICON_BYTES), level) for p in paths]
            tree = merge(tree, part, faults)
        if level == 1 and isinstance(scopes := tree.get("scopes") or {}, dict):
            # A pack's own strategy replaces the standard one of that name, and inherits nothing.
            tree["scopes"] = standard_scopes | scopes
    if "code" not in own:
        tree["code"] = file.resolve().parent.name
    return from_tree(tree, tuple(sheets["lexicon"]), tuple(sheets["fitted"]), faults)


def from_tree(
    tree: dict[str, Tree], lexicons: tuple[Sheet, ...], fitted: tuple[Sheet, ...], faults: list[str]
) -> Pack:
    settings = convert(tree, PackSettings, "the pack", faults)
    faults.extend(_name_faults(settings))
    return Pack(tree, settings, lexicons, fitted)


def load_pack(language: str | PathLike[str], registry: Registry) -> Pack:
    faults: list[str] = []
    pack = read_pack(find_pack(language, registry), registry, faults)
    if faults:
        raise Faults(faults)
    return pack


def group_faults(reach: Reach, settings: PackSettings) -> Iterator[str]:
    """A fault for each group that a strategy or rule names and the pack lacks."""
    for key in ("cues", "not_cues", "stop_at", "left_stop_at", "pass_over"):
        valid = [*settings.groups, *(() if key.endswith("cues") else kinds.BY_NAME)]
        for name in getattr(reach, key, None) or ():
            if name not in valid:
                yield fault(name, unknown("group", name, valid))


def _name_faults(settings: PackSettings) -> Iterator[str]:
    seen = set(kinds.BY_NAME)
    for name in [*settings.words, *settings.cues, *settings.not_cues, *settings.boundaries]:
        if name in seen:
            yield fault(name, f"the group name {str(name)!r} is taken; choose another.")
        seen.add(name)
    for scope in settings.scopes.values():
        for reach in (scope, *scope.rules.values()):
            yield from group_faults(reach, settings)
    ruled = [name for scope in settings.scopes.values() for name in scope.rules]
    for kind, names, valid in (
        ("group", [*ruled, *settings.sentiment.bare_negation], settings.groups),
        ("strategy", [settings.default_scope], settings.scopes),
        ("label", settings.sentiment.examples, ("positive", "negative", "neutral")),
    ):
        yield from (fault(name, unknown(kind, name, valid)) for name in names if name not in valid)
    for encoding in settings.text.legacy_encodings:
        try:
            codecs.lookup(encoding)
        except (LookupError, ValueError):
            yield fault(encoding, f"unknown encoding {str(encoding)!r}; write it like cp1252.")

"""Resolving a pack with all that it extends and includes."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path

from negframe.errors import unknown
from negframe.packs.documents import joined, merge, read_document, read_limited
from negframe.packs.ending_keys import with_single_keys
from negframe.packs.inheritance import (
    GROUP_SECTIONS,
    clashing_names,
    released_items,
    renamed,
    renamed_in_lexicon,
)
from negframe.packs.lexicon import MAX_LEXICON_BYTES, Sheet, added_sheet
from negframe.packs.page import page_faults
from negframe.packs.paths import (
    PACK_FILE,
    Installed,
    bundled,
    extendable,
    files_inside,
    find_pack,
    real,
)
from negframe.packs.schema import FORMAT, NEGATED, PackSettings, Reach
from negframe.settings import FaultLog, Faults, Tree, convert, fault, located, quoted
from negframe.text import kinds

MAX_EXTENDS = 10
MAX_OPERATORS = 32
_OTHER_STOPS = ("skip", "void_at", "only_at", "back_to")


@dataclass(frozen=True)
class Pack:
    """A resolved pack: everything that its results depend on, with no further file to read."""

    tree: dict[str, Tree]
    settings: PackSettings
    lexicons: tuple[Sheet, ...]
    fitted: tuple[Sheet, ...]
    file: Path | None = None  # that it was read from; a stored pack has none
    files: tuple[Path, ...] = ()  # that one, and all that it led to

    @property
    def code(self) -> str:
        return str(self.settings.code)

    @property
    def is_negation_only(self) -> bool:
        """As are the packs inside the models of release 0.1.0."""
        return not (self.settings.aspects.links or self.settings.operators)

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256(json.dumps([self.tree, len(self.lexicons)]).encode())
        for sheet in self.lexicons + self.fitted:
            digest.update(f"{sheet.level} {len(sheet.data)} ".encode() + sheet.data)
        return digest.hexdigest()

    @property
    def next_level(self) -> int:
        """The level of a lexicon that overrides all of this pack's."""
        return 1 + max((sheet.level for sheet in self.lexicons + self.fitted), default=0)

    def with_lexicons(self, paths: Iterable[str | PathLike[str]]) -> "Pack":
        """This pack, with files whose entries add to its own or override them."""
        added = tuple(
            added_sheet(Path(path), level) for level, path in enumerate(paths, self.next_level)
        )
        return replace(self, lexicons=self.lexicons + added) if added else self


def own_tree(file: Path, faults: list[str], read: list[Path] | None = None) -> dict[str, Tree]:
    """A pack's file and those it includes, as one tree. The files are added to `read`."""
    tree = read_document(file, faults)
    if (version := tree.get("format", str(FORMAT))) != str(FORMAT):
        message = f"has format {quoted(version)}, and this negframe reads format {FORMAT}."
        raise Faults([f"{getattr(version, 'where', file)}: {message} Is it for a newer one?"])
    unread: list[str] = []
    included = files_inside(file.parent, tree.pop("include", []), "include", faults)
    if read is not None:
        read += [file, *included]
    for path in included:
        try:
            part = read_document(path, faults)
        except Faults as error:
            unread += error.faults
            continue
        for key in [key for key in part if key in ("include", "extends")]:
            faults.append(fault(key, f"{key} belongs in {file.name}, not in an included file."))
            del part[key]
        tree = joined(tree, part, faults)
    if unread:  # all that those files define would be reported as missing
        raise Faults(unread)
    if "endings" in tree:
        tree["endings"] = with_single_keys(tree["endings"], faults)
    return tree


def lineage(
    file: Path, installed: Installed, faults: list[str], read: list[Path] | None = None
) -> list[tuple[Path, dict[str, Tree]]]:
    """Each pack's file and tree, from the one that extends no other down to `file`."""
    packs = [(file, own_tree(file, faults, read))]
    while parent := convert(packs[0][1].pop("extends", ""), str, "extends", faults):
        if parent in installed:
            file = installed[parent] / PACK_FILE
        elif parent in (choices := extendable(file.parent, installed)):
            file = choices[parent]
        else:
            hint = "Name an installed pack or a folder beside this one, without a path."
            raise Faults([fault(parent, f"{unknown('pack to extend', parent, choices)} {hint}")])
        if any(real(file) == real(seen) for seen, _ in packs):
            raise Faults(
                [fault(parent, f"extending {parent!r} makes a cycle: it leads back here.")]
            )
        if len(packs) > MAX_EXTENDS:
            raise Faults([fault(parent, f"extends goes more than {MAX_EXTENDS} packs deep.")])
        packs.insert(0, (file, own_tree(file, faults, read)))
    return packs


def _without(
    sheets: list[Sheet], names: Tree, homes: dict[Path, Path], faults: list[str]
) -> list[Sheet]:
    """The inherited files but for those named. `homes` has the folder of each file's pack."""
    dropped = set()
    paths = [sheet.path.relative_to(homes[sheet.path]) for sheet in sheets]
    for name in convert(names, tuple[str, ...], "remove", faults) or ():
        wanted, found = Path(name.replace("\\", "/")), set()
        for sheet, path in zip(sheets, paths, strict=True):
            coded = real(homes[sheet.path]).name / path
            # Every pack has a folder named as the base's, whose emoji are not meant.
            folders = [*coded.parents[:-1], *(path.parents[:-1] if sheet.level else ())]
            if wanted in (path, coded, Path(path.name), *folders):
                found.add(sheet.path)
        if not found:
            faults.append(fault(name, unknown("inherited file", name, map(Path.as_posix, paths))))
        dropped |= found
    return [sheet for sheet in sheets if sheet.path not in dropped]


def read_pack(file: Path, installed: Installed, faults: list[str]) -> Pack:
    """As much of a pack as can be read; what is wrong with it goes into `faults`."""
    base_file = bundled("base") / PACK_FILE
    base = read_document(base_file, faults)
    standard_scopes = base.pop("scopes")
    tree: dict[str, Tree] = {}
    sheets: dict[str, list[Sheet]] = {"lexicon": [], "fitted": []}
    read = [base_file]
    packs = [(base_file, base), *lineage(file, installed, faults, read)]
    # The shared loans count as a part of the base, so that a language's own pack is level 1.
    has_loans = real(packs[1][0].parent) == real(bundled("_loans"))
    homes: dict[Path, Path] = {}
    for place, (source, own) in enumerate(packs):
        level = max(place - has_loans, 0)
        # A variant's author cannot know what a bundled pack will gain or lose.
        is_variant = level > 1 and real(packs[1][0]).is_relative_to(real(bundled(".")))
        if is_variant and (clashes := clashing_names(tree, own)):
            tree = renamed(tree, clashes)
            sheets["lexicon"] = [renamed_in_lexicon(sheet, clashes) for sheet in sheets["lexicon"]]
        if isinstance(sentiment := own.get("sentiment"), dict):
            for key, found in sheets.items():
                names = sentiment.pop(key, [])
                if isinstance(names, dict) and "remove" in names:
                    found[:] = _without(found, names.pop("remove"), homes, faults)
                paths = files_inside(source.parent, names, key, faults)
                found += [Sheet(p, read_limited(p, MAX_LEXICON_BYTES), level) for p in paths]
                homes |= dict.fromkeys(paths, source.parent)
        tree = merge(tree, own, faults, released_items if is_variant else frozenset)
        if level == 1 and isinstance(scopes := tree.get("scopes") or {}, dict):
            # A pack's own strategy replaces the standard one of that name, and inherits nothing.
            tree["scopes"] = standard_scopes | scopes
    if not own.get("code"):
        tree["code"] = located(real(file).parent.name, str(file))
    pack = from_tree(tree, tuple(sheets["lexicon"]), tuple(sheets["fitted"]), faults)
    for message in page_faults(tree, pack.settings.page):
        faults.append(message)
    read += [sheet.path for sheet in pack.lexicons + pack.fitted]
    return replace(pack, file=file.absolute(), files=tuple(read))


def from_tree(
    tree: dict[str, Tree], lexicons: tuple[Sheet, ...], fitted: tuple[Sheet, ...], faults: list[str]
) -> Pack:
    settings = convert(tree, PackSettings, "the pack", faults)
    for message in chain(name_faults(settings), _unbracketed(tree)):
        faults.append(message)
    return Pack(tree, settings, lexicons, fitted)


def load_pack(language: str | PathLike[str], installed: Installed) -> Pack:
    faults = FaultLog()
    try:
        pack = read_pack(find_pack(language, installed), installed, faults)
    except Faults as error:
        raise Faults(faults + error.faults) from error
    if faults:
        raise Faults(faults)
    return pack


def group_faults(reach: Reach, settings: PackSettings) -> Iterator[str]:
    """A fault for each group that a strategy or rule names and the pack lacks."""
    for key in ("cues", "not_cues", "stop_at", "left_stop_at", "pass_over", *_OTHER_STOPS):
        valid = [*settings.groups, *(() if key.endswith("cues") else kinds.BY_NAME)]
        for name in getattr(reach, key, None) or ():
            if name not in valid:
                yield fault(name, unknown("group", name, valid))


def name_faults(settings: PackSettings) -> Iterator[str]:
    seen = set(kinds.BY_NAME)
    for name in (name for section in settings.sections for name in section):
        if name in seen:
            yield fault(name, f"the group name {name!r} is taken; choose another.")
        seen.add(name)
    for reach in settings.reaches:
        yield from group_faults(reach, settings)
    for number, (kind, operator) in enumerate(settings.operators.items()):
        if kind == NEGATED:
            yield fault(kind, f"{NEGATED!r} is what `scopes` give; choose another name.")
        if number == MAX_OPERATORS:
            yield fault(kind, f"a pack may have at most {MAX_OPERATORS} operators.")
        for name in operator.rules:
            if name not in operator.cues:
                yield fault(name, unknown(f"group of cues of {kind}", name, operator.cues))
    for kind, changes in (item for s in settings.scopes.values() for item in s.operators.items()):
        if kind not in settings.operators:
            yield fault(kind, unknown("operator", kind, settings.operators))
            continue
        cues = settings.operators[kind].cues
        for name in (*(changes.cues or ()), *changes.rules):
            if name not in cues:
                yield fault(name, unknown(f"group of cues of {kind}", name, cues))
    aspects, any_group = settings.aspects, [*settings.groups, *kinds.BY_NAME]
    sensed = [name for sense in aspects.senses.values() for name in sense.subjects]
    ruled = [name for scope in settings.scopes.values() for name in scope.rules]
    for kind, names, valid in (
        ("group", [*ruled, *settings.sentiment.bare_negation], settings.groups),
        ("group", aspects.named_groups, any_group),
        ("group", [*aspects.probed_groups, *settings.word_parts.stems], settings.groups),
        ("topic", aspects.named_topics, settings.topics),
        ("topic or group", sensed, [*settings.topics, *settings.groups]),
        ("word class", filter(None, [aspects.noun_class]), settings.endings),
        ("strategy", [settings.default_scope], settings.scopes),
        ("label", settings.sentiment.examples, ("positive", "negative", "neutral")),
    ):
        yield from (fault(name, unknown(kind, name, valid)) for name in names if name not in valid)


def _unbracketed(tree: dict[str, Tree]) -> Iterator[str]:
    """YAML reads `particles: a, b` as one text, which would be a pattern that never matches."""
    operators = tree["operators"].values() if isinstance(tree.get("operators"), dict) else ()
    owners = [owner for owner in (tree, tree.get("aspects"), *operators) if isinstance(owner, dict)]
    sections = [owner.get(section) for owner in owners for section in GROUP_SECTIONS]
    lists = [value for groups in sections if isinstance(groups, dict) for value in groups.values()]
    for value in [*lists, tree.get("stop_words")]:
        if isinstance(value, str) and "," in value:
            yield fault(value, f"{quoted(value)} needs square brackets round it to be a list.")

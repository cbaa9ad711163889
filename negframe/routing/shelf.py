"""The packs that `--lang auto`, or a list of languages, chooses among."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from negframe.aspects.user_topics import topic_rows, with_topic_rows
from negframe.engine.language import Language
from negframe.errors import NegframeError
from negframe.packs.documents import read_document
from negframe.packs.loader import Pack, from_tree, load_pack
from negframe.packs.paths import AUTO, PACK_FILE, Installed, bundled
from negframe.settings import Tree


class Shelf:
    """Packs by their language's code. Each is read and compiled when it is first asked for."""

    def __init__(
        self, common: Pack, loans: Pack, packs: Mapping[str, Callable[[], Pack]], is_narrowed: bool
    ) -> None:
        """`common` is for texts that have no letters. `loans` is the same without users' words."""
        self.common, self.packs, self.is_narrowed = Language(common), packs, is_narrowed
        self.loans = self.common if loans is common else Language(loans)
        self._loaded: dict[str, Language] = {}
        self._lock = RLock()

    def __getitem__(self, code: str) -> Language:
        with self._lock:
            if code not in self._loaded:
                self._loaded[code] = Language(self.packs[code]())
            return self._loaded[code]

    @property
    def reads(self) -> dict[str, tuple[str, ...]]:
        """Each code, with those that count as it. Only a list of packs has more than one."""
        if not self.is_narrowed:
            return {code: (code,) for code in self.packs}
        own = {code: pack().settings.language_codes for code, pack in self.packs.items()}
        return {c: (c, *(other for other in own[c] if other not in own)) for c in own}


class _Offer(NamedTuple):
    tree: dict[str, Tree]  # at least its first file's
    read: Callable[[], Pack]


def _named(lang: str, installed: Installed) -> dict[str, _Offer]:
    packs: dict[str, Pack] = {}
    for name in filter(None, map(str.strip, lang.split(","))):
        if name.lower() == AUTO:
            raise NegframeError(f"{AUTO} chooses among all packs, so it cannot stand in a list.")
        pack = load_pack(name, installed)
        code = pack.settings.language_codes[0]
        if packs.setdefault(code, pack).digest != pack.digest:
            raise NegframeError(
                f"{packs[code].code} and {pack.code} both read {code}; name only one of them."
            )
    if not packs:
        raise NegframeError(f"name packs as in --lang CODE,CODE, not {lang!r}.")
    return {code: _Offer(pack.tree, partial(lambda own: own, pack)) for code, pack in packs.items()}


def _installed(installed: Installed, for_terms: bool) -> dict[str, _Offer]:
    offers = {}
    for name, folder in sorted(installed.items()):  # a variant comes after its language
        tree, code = read_document(folder / PACK_FILE, []), name.partition("-")[0]
        if name == code or (for_terms and _is_for_terms(folder)):
            offers[code] = _Offer(tree, partial(load_pack, name, installed))
    return offers


def pack_for_terms(code: str, installed: Installed) -> str | None:
    """The variant of an installed language that is written for findings, if it has one."""
    variants = (name for name in sorted(installed) if name.startswith(f"{code}-"))
    return next((name for name in variants if _is_for_terms(installed[name])), None)


def _is_for_terms(folder: Path) -> bool:
    return read_document(folder / PACK_FILE, []).get("for_terms") == "true"


def _listed(tree: Tree, section: str, key: str) -> list[Tree]:
    values = tree[section].get(key, []) if isinstance(tree.get(section), dict) else []
    values = values.get("add", []) if isinstance(values, dict) else values
    return values if isinstance(values, list) else [values]


def _common_pack(offers: Mapping[str, _Offer], installed: Installed, with_topics: bool) -> Pack:
    """It also reads the input, so it gets the column names and code pages of all the others."""
    pack = load_pack(bundled(f"_{AUTO}"), installed)
    tree, trees = dict(pack.tree), [pack.tree, *(offer.tree for offer in offers.values())]
    for section, keys in (("columns", list(tree["columns"])), ("text", ["legacy_encodings"])):
        found = {
            key: [item for own in trees for item in _listed(own, section, key)] for key in keys
        }
        tree[section] = tree[section] | {key: list(dict.fromkeys(found[key])) for key in keys}
    for own in trees[1:] if with_topics else ():
        tree["topics"] = tree["topics"] | {
            t: {} for t in own.get("topics", ()) if t not in tree["topics"]
        }
    return from_tree(tree, pack.lexicons, pack.fitted, [])


def shelf_for(
    lang: str, installed: Installed, lexicons: list[Path], topics: list[Path], for_terms: bool
) -> Shelf:
    """The user's lexicons and topics are read now, and added to each pack when that is."""
    is_narrowed = "," in lang
    offers = _named(lang, installed) if is_narrowed else _installed(installed, for_terms)
    common = _common_pack(offers, installed, is_narrowed)
    sheets = common.with_lexicons(lexicons).lexicons[len(common.lexicons) :]
    rows = topic_rows(topics, common.settings)

    def extended(offer: _Offer) -> Pack:
        pack = offer.read()
        top = max(sheet.level for sheet in pack.lexicons + pack.fitted)
        added = (sheet._replace(level=level) for level, sheet in enumerate(sheets, top + 1))
        return with_topic_rows(replace(pack, lexicons=(*pack.lexicons, *added)), rows)

    packs = {code: partial(extended, offer) for code, offer in offers.items()}
    # The user's words may have word classes that only real packs know.
    return Shelf(with_topic_rows(common, rows), common, packs, is_narrowed)

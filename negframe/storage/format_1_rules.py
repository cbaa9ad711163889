"""The rules that a tagger file of format 1 was trained with, since it holds no pack.

`FILE`, beside the bundled packs, has each of them as negframe 0.1.0 resolved it, cut down to its
`_RULES` and the endings that they use. It never changes. A lexicon hardly bears on a tagger.
"""

import json
import lzma

from negframe.engine.language import Language
from negframe.packs.documents import merge
from negframe.packs.loader import Pack, from_tree, lineage
from negframe.packs.paths import Installed, bundled, real
from negframe.settings import Faults, Tree

FILE = "format_1_rules.json.xz"
_RULES = (
    "text", "words", "cues", "not_cues", "boundaries", "stop_words", "scopes", "default_scope",
)  # fmt: skip
_INFLECTION = ("endings", "suffixes", "stem_changes")


def _released_trees() -> dict[str, dict[str, Tree]]:
    data = (bundled(".") / FILE).read_bytes()
    return json.loads(lzma.decompress(data))


def _part(tree: dict[str, Tree], keys: tuple[str, ...]) -> dict[str, Tree]:
    return {key: value for key, value in tree.items() if key in keys}


def _released_tree(pack: Pack, installed: Installed) -> dict[str, Tree] | None:
    """The released rules of the bundled pack that this one is or extends, with its changes."""
    released = _released_trees()
    if pack.file is None:  # it came out of a model or a pickle
        return released.get(pack.code)
    by_folder = {real(bundled(code)): tree for code, tree in released.items()}
    tree = None
    for file, own in lineage(pack.file, installed, []):
        if (folder := real(file).parent) in by_folder:
            tree = by_folder[folder]
        elif tree:
            # A variant may inflect any word, so it needs all of the endings, which are today's.
            tree = tree | _part(pack.tree, ("code", *_INFLECTION))
            tree |= {key: merge(tree.get(key), new, []) for key, new in _part(own, _RULES).items()}
    return tree


def format_1_language(language: Language, installed: Installed) -> Language:
    """What a format-1 tagger for `language` reads. A pack that is all a user's stays as it is."""
    if not (tree := _released_tree(language.pack, installed)):
        return language
    faults: list[str] = []
    pack = from_tree(tree, (), (), faults)
    try:
        return language if faults else Language(pack)
    except Faults:  # a variant has since come to use groups that the release lacks
        return language

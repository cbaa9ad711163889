"""What keeps a variant working while the bundled pack that it extends changes."""

import json
import lzma
import re
from functools import cache

from negframe.packs.lexicon import Sheet
from negframe.packs.paths import bundled
from negframe.settings import Tree, located

GROUP_SECTIONS = ("words", "cues", "not_cues", "boundaries")
_KEYED_BY_GROUP = (*GROUP_SECTIONS, "rules", "bare_negation", "weights", "borrows")
_NAMING_GROUPS = ("scopes", "operators", "aspects", "word_parts")
_GROUP = re.compile(r"<([^<>\s]+)>")
_PROSE = ("examples", "description", "prefixes", "suffixes")


def group_places(tree: dict[str, Tree]) -> dict[str, tuple[str, ...]]:
    """Each group, with the keys that lead to its section."""
    operators = tree["operators"] if isinstance(tree.get("operators"), dict) else {}
    owners = {(): tree, ("aspects",): tree.get("aspects")}
    owners |= {("operators", kind): operator for kind, operator in operators.items()}
    return {
        name: (*path, section)
        for path, owner in owners.items()
        for section in GROUP_SECTIONS
        if isinstance(owner, dict) and isinstance(owner.get(section), dict)
        for name in owner[section]
        if name != "remove"
    }


def clashing_names(inherited: dict[str, Tree], own: dict[str, Tree]) -> dict[str, str]:
    """New names for the inherited groups whose name a variant gives to another kind of group."""
    theirs = group_places(inherited)
    clashing = (
        name for name, place in group_places(own).items() if theirs.get(name, place) != place
    )
    return {name: f"inherited_{name}" for name in clashing}


def renamed_in_patterns(text: str, names: dict[str, str]) -> str:
    return _GROUP.sub(lambda group: f"<{names.get(group[1], group[1])}>", text)


def renamed(tree: Tree, names: dict[str, str], key: str = "", names_groups: bool = False) -> Tree:
    """`tree` with other names for some groups, in patterns and in the settings that list groups."""
    if isinstance(tree, str):
        text = names[tree] if names_groups and tree in names else renamed_in_patterns(tree, names)
        return tree if text == tree else located(text, getattr(tree, "where", ""))
    if key == "page" and isinstance(tree, dict):  # its `words` are phrases, and no groups
        return tree
    if isinstance(tree, list):
        return [renamed(item, names, key, names_groups and key != "words") for item in tree]
    found = {}
    for name, value in tree.items():
        is_named = (names_groups or name in _NAMING_GROUPS) and key not in GROUP_SECTIONS
        own = renamed(name, names, names_groups=key in _KEYED_BY_GROUP)
        found[own] = renamed(value, names, name, is_named and name not in _PROSE)
    return found


def renamed_in_lexicon(sheet: Sheet, names: dict[str, str]) -> Sheet:
    """The file may be in any encoding, so its other bytes stay as they are."""
    text = renamed_in_patterns(sheet.data.decode(errors="surrogateescape"), names)
    return sheet._replace(data=text.encode(errors="surrogateescape"))


@cache
def released_items() -> frozenset[str]:
    """Every item of a list in the packs of negframe 0.1.0, which a variant may still `remove`."""
    return frozenset(json.loads(lzma.decompress(bundled("format_1_items.json.xz").read_bytes())))

"""Fitted weights correct a pack as it was when they were fitted, so their file records that."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator

from negframe.engine.language import Language
from negframe.packs.inheritance import GROUP_SECTIONS
from negframe.patterns.compiled import lexicon_entries
from negframe.settings import Tree, located

STALE = (
    "these weights are stale: the lexicon or the default rules have changed since they were "
    "fitted. Fit them again, or delete this line to keep them as they are."
)

_STAMP = re.compile(rb"^# Fitted against: (\w+)", re.MULTILINE)
# Keys, at any depth, that change no word's weight. Any other counts, so a new one is not missed.
_UNWEIGHED = {
    *("topics", "aspects", "page"),
    *(
        "format",
        "code",
        "name",
        "languages",
        "for_terms",
        "credits",
        "description",
        "examples",
        "samples",
        "presets",
    ),
    *("labels", "columns", "neutral_band", "min_opinion", "min_balance"),
    *("legacy_encodings", "stemmer", "classla"),
}


def _weighed(tree: Tree) -> Tree:
    if not isinstance(tree, dict):
        return tree
    return {key: _weighed(value) for key, value in tree.items() if key not in _UNWEIGHED}


def _names_in(patterns: Iterable[str]) -> list[str]:
    return re.findall(r"<([\w-]+)>", " ".join(patterns))


def _with_inner_groups(names: list[str], language: Language) -> dict[str, tuple[str, ...]]:
    """These groups, and all that their patterns name in turn."""
    groups, found, waiting = language.settings.groups, {}, list(names)
    while waiting:
        if (name := waiting.pop()) in groups and name not in found:
            found[name] = groups[name]
            waiting += _names_in(groups[name])
    return found


def fingerprint(language: Language) -> str:
    """A digest of the lexicon and the default rules, whatever the files' comments and layout."""
    tree, default = language.pack.tree, language.settings.default_scope
    entries = lexicon_entries(language.pack, [])
    rules = {key: tree[key] for key in tree if key not in GROUP_SECTIONS}
    rules = _weighed(rules | {"scopes": tree["scopes"][default]})
    named = _names_in([json.dumps(rules, ensure_ascii=False), *(entry.term for entry in entries)])
    sets = [*language.rules(default).sets, *language.operators.sets]
    groups = _with_inner_groups([*(name for each in sets for name in each.bits), *named], language)
    basis = json.dumps([entries, rules, groups], sort_keys=True)
    return hashlib.sha256(basis.encode()).hexdigest()[:16]


def stamp_line(language: Language) -> str:
    """The comment for a file of weights that were fitted against this pack."""
    return f"# Fitted against: {fingerprint(language)}\n"


def stale_weights(language: Language) -> Iterator[tuple[str, str]]:
    """Each stamp that the pack no longer has, with its line, and the warning."""
    stamps = [(s, found) for s in language.pack.fitted if (found := _STAMP.search(s.data))]
    current = fingerprint(language) if stamps else None
    for sheet, found in stamps:
        if (stamp := found[1].decode()) != current:
            line = sheet.data.count(b"\n", 0, found.start()) + 1
            yield located(stamp, f"{sheet.path}:{line}"), STALE

"""A pack as plain values, for the files that carry one."""

from pathlib import Path
from typing import Any

from negframe.engine.language import Language
from negframe.packs.lexicon import Sheet
from negframe.packs.loader import Pack, from_tree
from negframe.settings import Faults


def stored_pack(pack: Pack) -> dict[str, Any]:
    return {
        "pack": pack.tree,
        "lexicons": [[sheet.path.name, sheet.data, sheet.level] for sheet in pack.lexicons],
        "fitted": [[sheet.path.name, sheet.data, sheet.level] for sheet in pack.fitted],
    }


def restored_pack(stored: dict[str, Any]) -> Pack:
    lexicons, fitted = (
        tuple(Sheet(Path(name), data, level) for name, data, level in stored[key])
        for key in ("lexicons", "fitted")
    )
    faults: list[str] = []
    pack = from_tree(stored["pack"], lexicons, fitted, faults)
    if faults:
        raise ValueError(Faults(faults))
    return pack


def stored_language(stored: dict[str, Any]) -> Language:
    return Language(restored_pack(stored))

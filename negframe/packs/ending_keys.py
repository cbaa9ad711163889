"""Keys of `endings` that stand for several, such as `(c|g|=pens)ar`, written out one by one.

This is done before packs merge, so that a variant can replace or edit a single ending.
"""

import re

from negframe.settings import Faults, Tree, fault, located, quoted

_SHARED = re.compile(r"\(([^()]*)\)([^()|\s]*)")
_CONTEXT = re.compile(r"=?[^=\s]+")
MAX_LETTERS = 20_000_000  # that shared keys may stand for


def _after(context: str, value: Tree) -> Tree:
    """A key's value, with the letters of its context kept at the end of the stem."""
    if isinstance(value, dict):
        return {edit: _after(context, items) for edit, items in value.items()}
    if isinstance(value, list):
        return [_after(context, item) for item in value]
    kept = context.removeprefix("=")
    stem = kept if context.startswith("=") else f"~{kept}"
    items = (item.replace("~", stem) if "~" in item else kept + item for item in value.split())
    return located(" ".join(items), value.where)


def _written_out(paradigms: dict[str, Tree], faults: list[str]) -> dict[str, Tree]:
    single = {key: value for key, value in paradigms.items() if not re.search("[(|]", key)}
    for key in [key for key in paradigms if key not in single]:
        parts = _SHARED.fullmatch(key)
        contexts = [context.strip() for context in parts[1].split("|")] if parts else []
        if not parts or not all(map(_CONTEXT.fullmatch, contexts)):
            hint = "write the letters that stay in brackets, and then those that go: (c|g)ar."
            faults.append(fault(key, f"{quoted(key)} is no ending; {hint}"))
            continue
        for context in contexts:
            if (ending := context + parts[2]) in single:
                faults.append(fault(key, f"the ending {quoted(ending)} is repeated; keep one."))
            single[located(ending, getattr(key, "where", ""))] = _after(context, paradigms[key])
    return single


def with_single_keys(endings: Tree, faults: list[str]) -> Tree:
    """The tree under `endings`. One of another shape is left for `convert` to report."""
    if not isinstance(endings, dict):
        return endings
    classes = {name: keys for name, keys in endings.items() if isinstance(keys, dict)}
    letters = 0
    for key, value in (pair for keys in classes.values() for pair in keys.items()):
        # Each context copies the value, and adds its own letters to each item.
        text = str(value)
        letters += key.count("|") * len(text) + len(key) * text.count(" ") * ("(" in key)
        if letters > MAX_LETTERS:
            message = f"the shared keys stand for over {MAX_LETTERS:,} letters by here."
            raise Faults([fault(key, f"{message} Give their endings a name under `suffixes`.")])
    return endings | {name: _written_out(keys, faults) for name, keys in classes.items()}

"""Writing packs out: a new one from the template, and a resolved one as a single file."""

import json
from os import PathLike
from pathlib import Path
from string import Template
from typing import Any

import yaml

from negframe.errors import NegframeError, unknown
from negframe.packs.loader import load_pack, own_tree
from negframe.packs.paths import PACK_FILE, Installed, bundled, extendable, find_pack, real
from negframe.packs.schema import PackSettings
from negframe.settings import Located, Tree, annotations


def _scalar(name: str) -> str:
    return name if name.replace("-", "_").isidentifier() else json.dumps(name, ensure_ascii=False)


def _parent_name(extends: str, folder: Path, installed: Installed) -> str:
    """What `extends:` must say to reach the pack with this code or path."""
    choices = extendable(folder, installed)
    if extends in choices:
        return extends
    for name, file in choices.items():
        if name == extends.lower() or real(Path(extends)) in (real(file), real(file.parent)):
            return name
    hint = "A pack of your own must be in a folder beside the new one, under a name of its own."
    raise NegframeError(f"{unknown('pack to extend', extends, choices)} {hint}")


def start_pack(folder: Path, extends: str | None, installed: Installed) -> Path:
    """Copy the template into `folder`, overwriting nothing. Gives the pack's file."""
    names = {"code": _scalar(real(folder).name)}
    if extends is not None:
        names["parent"] = _scalar(_parent_name(extends, folder, installed))
    template = bundled("template") / ("language" if extends is None else "variant")
    files = {
        folder / source.name: Template(source.read_text(encoding="utf-8")).substitute(names)
        for source in (template / PACK_FILE, template / "lexicon.csv")
    }
    try:
        for path in files:
            if path.exists() or path.is_symlink():
                raise NegframeError(f"{path} exists already; choose another name, or move it.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise NegframeError(
            f"cannot write {error.filename or folder}: {error.strerror}."
        ) from error
    return folder / PACK_FILE


class _Dumper(yaml.SafeDumper):
    """Quotes a bare `no` for other YAML readers' sake, and leaves numbers and `true` bare."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        tag = self.resolve(yaml.ScalarNode, text, (True, False))
        is_bare = text in ("true", "false") or tag.endswith((":int", ":float"))
        return self.represent_scalar(tag if is_bare else self.DEFAULT_SCALAR_TAG, str(text))


_Dumper.add_representer(Located, _Dumper.represent_text)


def as_yaml(lang: str | PathLike[str], installed: Installed) -> str:
    """Every setting of a pack, as a file that loads as the same pack.

    A pack reads no lexicon outside its folder, so `extends` stays to bring those in.
    """
    pack, file = load_pack(lang, installed), find_pack(lang, installed)
    tree: dict[str, Tree] = pack.tree | {"sentiment": dict(pack.tree["sentiment"])}
    codes = {real(folder / PACK_FILE): code for code, folder in installed.items()}
    notes = [f"The pack {pack.code}, resolved: all its settings, inherited or not, stand below."]
    if not (parent := codes.get(real(file))):
        own = own_tree(file, [])
        parent, sentiment = own.get("extends"), own.get("sentiment") or {}
        tree["sentiment"] |= {k: sentiment[k] for k in ("lexicon", "fitted") if k in sentiment}
        notes.append(f"To load it, save it in {file.parent}.")
    notes.append("Its lexicon files, of which a later one overrides an earlier:")
    notes += [f"  {sheet.path}" for sheet in pack.lexicons]
    notes += [f"  {sheet.path} (fitted)" for sheet in pack.fitted]
    lines = [f"# {line}" for note in notes for line in note.splitlines()]
    if parent:
        lines.append(f"extends: {_scalar(parent)}  # only for its lexicon files")
    ordered = {key: tree[key] for key in annotations(PackSettings) if key in tree}
    body = yaml.dump(
        ordered, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100,
        default_flow_style=None,
    )  # fmt: skip
    return "\n".join([*lines, body])

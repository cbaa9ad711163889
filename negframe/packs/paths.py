"""Where a pack is, and which files it may read."""

import logging
import os
from collections.abc import Mapping
from importlib.resources import files as package_files
from os import PathLike
from pathlib import Path

from negframe.errors import NegframeError, unknown
from negframe.packs.documents import merge
from negframe.settings import Faults, Tree, convert, fault, quoted

PACK_FILE = "pack.yaml"
AUTO = "auto"
MAX_FILES = 200  # in one list of a pack

Installed = Mapping[str, Path]  # the folders of the installed packs, by code


def bundled(name: str) -> Path:
    """A folder of the data that ships with the engine."""
    return Path(str(package_files("negframe_languages"))) / name


def names_several(lang: str | PathLike[str] | None) -> bool:
    if not isinstance(lang, str):
        return lang is None
    return lang.strip().lower() == AUTO or ("," in lang and not Path(lang).exists())


def _meant(typed: str, installed: Installed) -> str | None:
    """The code for a language's name, in any pack's language, or for a locale such as `es-MX`."""
    from babel import Locale, localedata

    codes = list(filter(localedata.exists, installed))
    for code in codes:
        names = (Locale(other).languages.get(code, "") for other in codes)
        if typed.replace("_", "-").partition("-")[0] in (code, *map(str.lower, names)):
            return code
    return None


def find_pack(language: str | PathLike[str], installed: Installed) -> Path:
    """The YAML file of the installed pack with this code, or of the pack at this path."""
    path = Path(language)
    code = language.strip().lower() if isinstance(language, str) else None
    if code and code in installed:
        if (path / PACK_FILE).is_file() and real(path) != real(installed[code]):
            logging.getLogger("negframe").warning(
                "Using the installed pack %s; the folder here is named ./%s.", code, path
            )
        return installed[code] / PACK_FILE
    if code == "" or not os.access(path, os.F_OK):
        message = unknown("language", str(language), installed, _meant(code or "", installed))
        raise NegframeError(f"{message} A pack of your own is named by its path.")
    if path.is_dir() and not (path / PACK_FILE).is_file():
        raise NegframeError(f"{path} holds no {PACK_FILE}; `negframe pack new` writes one.")
    return path / PACK_FILE if path.is_dir() else path


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `resolve`, it takes a loop of links calmly


def extendable(folder: Path, installed: Installed) -> dict[str, Path]:
    """The packs that one in `folder` may extend: installed ones, and else those beside it."""
    home = folder.parent if real(folder.parent) == real(folder).parent else real(folder).parent
    beside = {
        file.parent.name: file
        for file in home.glob(f"*/{PACK_FILE}")
        if real(file).parent.parent == real(home) and file.is_file()
    }
    beside["_loans"] = bundled("_loans") / PACK_FILE
    return beside | {code: path / PACK_FILE for code, path in installed.items()}


def _files_named(folder: Path, name: str, suffix: str) -> list[Path]:
    """The file of this name inside `folder`; a folder stands for its files with `suffix`."""
    path = folder / name.replace("\\", "/").replace("\0", "")
    files = [path]
    if real(path).is_relative_to(real(folder)) and path.is_dir():
        # Editors and spreadsheets keep drafts and locks beside the files they have open.
        shown = (file for file in path.iterdir() if not file.name.startswith((".", "~$")))
        files = sorted(file for file in shown if file.suffix.lower() == suffix)
        if not files:
            raise NegframeError(f"the folder {quoted(name)} holds no {suffix} file.")
    for file in files:
        if not real(file).is_relative_to(real(folder)):
            raise NegframeError(f"{quoted(name)} leaves the pack's folder; move the file in.")
        if not file.is_file():
            present = (other.name for other in file.parent.glob(f"*{suffix}"))
            raise NegframeError(unknown("file", name, present))
    return files


def files_inside(folder: Path, names: Tree, key: str, faults: list[str]) -> list[Path]:
    """The files that the list under `key` names, each once."""
    files: dict[Path, Path] = {}
    for name in convert(merge([], names, faults), tuple[str, ...], key, faults) or ():
        try:
            named = _files_named(folder, name, ".yaml" if key == "include" else ".csv")
            files |= {real(file): file for file in named}
        except NegframeError as error:
            faults.append(fault(name, str(error)))
        except OSError as error:
            faults.append(fault(name, f"cannot read {quoted(name)}: {error.strerror}."))
        if len(files) > MAX_FILES:
            raise Faults([fault(name, f"{key} names more than {MAX_FILES} files.")])
    return list(files.values())

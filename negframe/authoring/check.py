"""The pack checker, which `negframe pack check` and the tests share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from os import PathLike
from pathlib import Path

import Stemmer

from negframe.authoring import doubts, examples
from negframe.engine.cache import compile_once
from negframe.engine.language import Language
from negframe.errors import NegframeError, unknown
from negframe.learning.recipe import Options
from negframe.packs.loader import name_faults, read_pack
from negframe.packs.paths import find_pack, real
from negframe.packs.schema import PackSettings
from negframe.plugins.recipes import choose_recipe
from negframe.plugins.registry import Registry
from negframe.settings import FaultLog, Faults, Located, fault
from negframe.toolkit import Toolkit


@dataclass
class Report:
    faults: list[str] = field(default_factory=FaultLog)
    warnings: list[str] = field(default_factory=list)
    examples: int = 0  # how many were run
    language: Language | None = None  # if the pack is sound enough to label texts
    files: list[Path] = field(default_factory=list)  # that it was read from, as far as known


def check_pack(lang: str | PathLike[str], registry: Registry) -> Report:
    report, file = Report(), find_pack(lang, registry.packs)
    report.files = [file]
    try:
        pack = read_pack(file, registry.packs, report.faults)
        report.files = list(pack.files)
        language = Language(pack, compile_once(pack, report.faults))
        report.faults += _training_faults(Toolkit(language, registry))
        if _can_run(pack.settings):
            _run(language, real(file.parent), report)
    except Faults as error:
        report.faults += error.faults
    except NegframeError as error:
        report.faults += [f"{file}: {error}"]
    report.faults = list(dict.fromkeys(report.faults))
    return report


def _can_run(settings: PackSettings) -> bool:
    """Whether every name that a setting refers to exists."""
    return not any(name_faults(settings))


def _run(language: Language, folder: Path, report: Report) -> None:
    """Run the examples. Warn only of the pack's own lines, and only once it has no other fault."""

    def is_own(place: object) -> bool:
        path = place.where.rpartition(":")[0] if isinstance(place, Located) else folder
        return real(Path(path)).is_relative_to(folder)

    is_sound, settings = not report.faults, language.settings
    failures = chain(
        examples.scope_failures(language),
        examples.label_failures(language),
        examples.aspect_failures(language),
    )
    for example, message in failures:
        if not is_sound:
            message += " This may follow from a fault above."
        elif not is_own(example):
            message += " If that is meant, `remove` this inherited example."
        report.faults += [fault(example, message)]
    lists = [texts for _, _, texts in examples.scope_examples(language)]
    report.examples = sum(
        map(len, [*lists, settings.aspects.examples, *settings.sentiment.examples.values()])
    )
    if is_sound:
        report.language = language
        found = (fault(*doubt) for doubt in doubts.doubts(language) if is_own(doubt[0]))
        report.warnings = list(dict.fromkeys(found))


def _training_faults(toolkit: Toolkit) -> Iterator[str]:
    """Faults that only training would meet."""
    settings = toolkit.language.settings
    if (stemmer := settings.text.stemmer) and stemmer not in Stemmer.algorithms():
        yield fault(stemmer, unknown("Snowball algorithm", stemmer, Stemmer.algorithms()))
    for name, preset in settings.presets.items():
        try:
            choose_recipe(*toolkit, Options(), name)
            if preset.scope and _can_run(settings):
                toolkit.strategy(preset.scope)
        except NegframeError as error:
            yield fault(name, f"in the preset {name!r}: {error}")

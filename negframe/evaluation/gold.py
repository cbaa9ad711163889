"""Gold scopes of negation or another operator, from JSON Lines, brat standoff or *SEM columns."""

import codecs
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple

from negframe.engine.spans import Negation, Span
from negframe.errors import NegframeError, unknown
from negframe.files import decode
from negframe.packs.schema import NEGATED, PackSettings
from negframe.tables import ReadOptions, files_in, read_batches
from negframe.tables.batch import as_values

_SEM_ROW = re.compile(rb"\s*(\xef\xbb\xbf)?\S+\t\d+\t\d+(\t\S+){4}\t\S")
_SEM_MARKS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}
_SEM_MARKS |= {"``": '"', "''": '"', "`": "'"}
# Clitics and punctuation, which the corpus's tokeniser split from the word before.
_ATTACHED = re.compile(r"\w?'[^\W\d]{1,2}|[.,;:!?]")
_BRAT_ENTITY = re.compile(r"(T\S*)\t(\S+) (\d+ \d+(?:;\d+ \d+)*)\t(.*)")
_BRAT_CUE = re.compile(r"(?!.*(scope|item|spec|uncert|hedge|event))(?!negated)(.*(neg|cue))", re.I)
_BRAT_NAMES = {"uncertain": "spec|uncert|hedge"}
# Gold may have these although the pack lacks them, which then scores 0.
_KINDS = ("uncertain", "hypothetical", "historical", "family", "reported", "question")
_ADVICE = 'write each negation like {"cue": [[0, 2]], "scope": [[3, 8]]}'


class Gold(NamedTuple):
    texts: list[str]
    negations: list[list[Negation]]


def _negation(cue: list[Span], scope: list[Span]) -> Negation:
    return Negation(sorted(cue), sorted(scope), "gold", "gold")


def _read_text(path: Path, options: ReadOptions) -> str:
    try:
        data = path.read_bytes()
        if options.encoding:
            return data.decode(options.encoding).removeprefix("\ufeff")
    except OSError as error:
        raise NegframeError(f"cannot read {path}: {error.strerror}.") from error
    except (LookupError, UnicodeError) as error:
        raise NegframeError(f"cannot read {path} as {options.encoding}: {error}.") from error
    return decode(data, path, options.legacy_encodings)


def _brat_files(path: Path) -> list[Path]:
    files = [path.with_suffix(".ann")] if path.suffix == ".txt" else files_in(path)
    return [file for file in files if file.suffix == ".ann" and file.is_file()]


def brat_partners(path: Path) -> list[Path]:
    """The files that are read with `path`, though no one named them."""
    return [file.with_suffix(suffix) for file in _brat_files(path) for suffix in (".ann", ".txt")]


def _is_sem(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _SEM_ROW.match(file.read(4096)) is not None


def is_xml(path: Path) -> bool:
    return path.suffix.lower() == ".xml" and path.is_file()


def has_columns(path: Path) -> bool:
    """Whether the gold of `path` is in records with named fields."""
    return not (_brat_files(path) or _is_sem(path) or is_xml(path))


def status_kinds(settings: PackSettings) -> list[str]:
    return list(dict.fromkeys([NEGATED, *_KINDS, *map(str, settings.operators)]))


def _scope_fields(fields: dict[str, Any]) -> list[str]:
    """The kinds of scope that a batch lists, each under its own name."""

    def is_scopes(cell: Any) -> bool:
        return isinstance(cell, list) and all(isinstance(s, dict) and "cue" in s for s in cell)

    listed = {
        n: as_values(cells) for n, cells in fields.items() if n not in ("negations", "contexts")
    }
    named = [n for n, cells in listed.items() if all(map(is_scopes, cells))]
    return [NEGATED] * ("negations" in fields) + [n for n in named if n in _KINDS or any(listed[n])]


def gold_kind(
    path: Path, options: ReadOptions, settings: PackSettings, asked: str | None = None
) -> tuple[Literal["scopes", "findings", "aspects", "labels"], str]:
    """What `path` marks, and which kind of scope. The output of `run` counts as labels."""
    kind = asked or NEGATED
    if not has_columns(path):
        return "aspects" if is_xml(path) else "scopes", kind
    if options.label_column or not path.is_file():
        return "labels", kind
    fields = next(read_batches([path], options)).fields
    names = {name.strip().lower() for name in fields}
    has_span = "span" in names or {"start", "end"} <= names
    if has_span and names & {kind.lower(), *map(str.lower, status_kinds(settings))}:
        return "findings", kind
    marked = _scope_fields(fields)
    if asked and marked and asked not in marked and "contexts" not in fields:
        raise NegframeError(f"{path}: {unknown('kind of scope', asked, marked)}")
    if asked and (marked or "contexts" in fields):
        return "scopes", asked
    if marked and "polarity" not in fields:
        if len(marked) > 1 and marked[0] != NEGATED:
            raise NegframeError(f"{path} marks {' and '.join(marked)}; choose one with --kind.")
        return "scopes", marked[0]
    is_list = "aspects" in fields and list in map(type, as_values(fields["aspects"]))
    is_aspects = is_list and fields.keys().isdisjoint(("polarity", "label"))
    return "aspects" if is_aspects else "labels", kind


def checked_spans(value: Any, text: str, where: str, advice: str = _ADVICE) -> list[Span]:
    is_spans = isinstance(value, list) and all(
        isinstance(span, list) and list(map(type, span)) == [int, int] for span in value
    )
    if not is_spans:
        raise NegframeError(f"{where}: {advice}.")
    for start, end in value:
        if not 0 <= start < end <= len(text):
            raise NegframeError(
                f"{where}: the span [{start}, {end}] is not inside its text of {len(text)} "
                "characters. Spans are [start, end), counted in code points from 0."
            )
    return [(start, end) for start, end in value]


def _read_records(
    path: Path, options: ReadOptions, kind: str
) -> Iterator[tuple[str, list[Negation]]]:
    field = "negations" if kind == NEGATED else kind
    advice = _ADVICE if kind == NEGATED else _ADVICE.replace("negation", "scope")
    for batch in read_batches([path], options):
        for index, (text, record) in enumerate(zip(batch.texts, batch.records(), strict=True)):
            where, listed = batch.where(index), record.get(field)
            if in_contexts := kind != NEGATED and field not in record:  # as `run` writes them
                listed = record.get("contexts")
            if not isinstance(listed, list) or not all(isinstance(item, dict) for item in listed):
                if field not in record:
                    raise NegframeError(f'{where}: there is no list "{field}"; {advice}.')
                raise NegframeError(
                    f'{where}: "{field}" must be a list of cues and scopes, or []. '
                    "To score labels instead, give --label-column."
                )
            listed = [item for item in listed if not in_contexts or item.get("kind") == kind]
            parts = ((item.get("cue"), item.get("scope", [])) for item in listed)
            yield (
                text,
                [
                    _negation(*(checked_spans(s, text, where, advice) for s in pair))
                    for pair in parts
                ],
            )


def _brat_entity(line: str, text: str, where: str, first: int) -> tuple[str, str, list[Span]]:
    """An entity's id, type and spans. `first` is the offset of the text's first character."""
    if not (entity := _BRAT_ENTITY.match(line)):
        raise NegframeError(f"{where}: expected an id, a type with offsets, and the text.")
    name, kind, offsets, quoted = entity.groups()
    pairs = [[max(int(edge) - first, 0) for edge in part.split()] for part in offsets.split(";")]
    spans = checked_spans(pairs, text, where)
    found = " ".join(text[start:end] for start, end in spans)
    if found.split() != quoted.removeprefix("\ufeff").split():
        raise NegframeError(
            f"{where}: it marks {quoted.strip()!r}, but the .txt file has {found!r} there. "
            "Was the text edited, or its line endings changed?"
        )
    return name, kind, spans


def _brat_entities(
    lines: list[tuple[str, str]], text: str, file: Path
) -> list[tuple[str, str, list[Span]]]:
    """brat counts a byte-order mark as a character. An editor that adds one later does not."""
    marked = [(where, line) for where, line in lines if line.startswith("T")]
    if file.read_bytes().startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with suppress(NegframeError):
            return [_brat_entity(line, text, where, 1) for where, line in marked]
    return [_brat_entity(line, text, where, 0) for where, line in marked]


def _entities_under(names: list[str], events: dict[str, list[str]]) -> set[str]:
    """The entities named, and the triggers and arguments of the events named, to any depth."""
    seen, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += events.get(name, ())
    return seen.difference(events)


def _read_brat(file: Path, options: ReadOptions, wanted: str) -> tuple[str, list[Negation]]:
    """Cues are the entities whose type says so; relations and events lead to their scopes."""
    text = _read_text(file.with_suffix(".txt"), options)
    numbered = enumerate(_read_text(file, options).split("\n"), 1)
    lines = [(f"{file}, line {number}", line) for number, line in numbered]
    entities = _brat_entities(lines, text, file.with_suffix(".txt"))
    kinds = {name: kind for name, kind, _ in entities}
    spans = {name: spans for name, _, spans in entities}
    links = [
        (where, line, re.findall(r":([TE]\S*)", line))
        for where, line in lines
        if line.startswith(("E", "R"))
    ]
    events = {line.split()[0]: names for _, line, names in links if line.startswith("E") and names}
    for where, _, names in links:
        if missing := [name for name in names if name not in kinds and name not in events]:
            what = "event" if missing[0].startswith("E") else "entity"
            raise NegframeError(f"{where}: there is no {what} {missing[0]}.")
    named = f"(?!.*(scope|item|event)).*({_BRAT_NAMES.get(wanted) or re.escape(wanted)})"
    is_cue = (_BRAT_CUE if wanted == NEGATED else re.compile(named, re.I)).match
    scopes: dict[str, set[Span]] = {name: set() for name in kinds if is_cue(kinds[name])}
    for _, line, names in links:
        if line.startswith("R") and names and names[0] in events:  # it starts from the trigger
            names = [events[names[0]][0], *names[1:]]
        cue = next((name for name in names if name in scopes), None)
        types = " ".join([line, *(kinds.get(name, "") for name in names)]).lower()
        if cue and (line.startswith("E") or "scope" in types):
            inside = _entities_under(names, events) - {cue}
            scopes[cue].update(span for name in inside for span in spans[name])
    return text, sorted(_negation(spans[cue], list(scope)) for cue, scope in scopes.items())


def _read_sem(path: Path, options: ReadOptions) -> Iterator[tuple[str, list[Negation]]]:
    """After seven columns, each negation has three: cue, scope, event. An affix marks its word."""
    rows = enumerate((line.split() for line in _read_text(path, options).split("\n")), 1)
    for is_sentence, lines in groupby(rows, key=lambda row: bool(row[1])):
        if not is_sentence:
            continue
        sentence, text = list(lines), ""
        width = len(sentence[0][1])
        parts: list[tuple[list[Span], list[Span]]] = [([], []) for _ in range((width - 7) // 3)]
        for number, cells in sentence:
            if len(cells) != width or (width != 8 and (width < 10 or width % 3 != 1)):
                raise NegframeError(
                    f"{path}, line {number}: has {len(cells)} columns; every line of a sentence "
                    "needs 7, then *** or 3 for each negation."
                )
            word = _SEM_MARKS.get(cells[3], cells[3])
            text += " " * bool(text and not _ATTACHED.fullmatch(word)) + word
            for index, (cue, scope) in enumerate(parts):
                is_cue, in_scope = (cell != "_" for cell in cells[7 + 3 * index : 9 + 3 * index])
                if is_cue or in_scope:
                    (cue if is_cue else scope).append((len(text) - len(word), len(text)))
        yield text, [_negation(cue, scope) for cue, scope in parts]


def read_gold(path: Path, options: ReadOptions, kind: str = NEGATED) -> Gold:
    if files := _brat_files(path):
        records = [_read_brat(file, options, kind) for file in files]
    elif not _is_sem(path):
        records = list(_read_records(path, options, kind))
    elif kind == NEGATED:
        records = list(_read_sem(path, options))
    else:
        raise NegframeError(f"{path} has *SEM columns, which mark only negation; leave out --kind.")
    if not any(negation.scope for _, negations in records for negation in negations):
        logging.getLogger("negframe").warning("Warning: %s gives no cue a scope.", path)
    return Gold([text for text, _ in records], [negations for _, negations in records])

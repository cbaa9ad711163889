"""Which column holds the text, the label or the group."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from negframe.errors import NegframeError, unknown
from negframe.tables.batch import Batch, ReadOptions, as_string, as_values, notify
from negframe.tables.nested import column_at, with_nested

SAMPLE = 500  # records that a column is judged by
PROSE_WORDS = 2.5  # names and places have fewer words than this, on average
NUMBER = re.compile(r"[+-]?\d[\d.,]*(?:[eE][+-]?\d+)?%?")
_WORD = re.compile(r"(?<!\S)\S*?[^\W\d_]")


class NoLabels(NegframeError):
    """No column looks like a label."""


def fold(name: str) -> str:
    """A name without its case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", plain))


def text_names(options: ReadOptions) -> set[str]:
    return set(map(fold, ["text", *options.text_names]))


def label_names(options: ReadOptions) -> set[str]:
    return set(map(fold, ["label", *options.label_names]))


def named_column(batch: Batch, wanted: str) -> str:
    """The column that the user means by a name in any case, or by a position from 1."""
    for name in (wanted, wanted.removeprefix(batch.under)):
        if column_at(batch.fields, name) is not None:
            return name
    names = list(with_nested(batch.fields))
    if len(alike := [name for name in names if fold(name) == fold(wanted)]) == 1:
        return alike[0]
    if wanted.isdecimal() and 1 <= int(wanted) <= len(batch.fields):
        return names[int(wanted) - 1]
    raise NegframeError(f"{batch.source}: {unknown('column', wanted, names)}")


def find_text_column(batch: Batch, options: ReadOptions) -> str:
    if options.text_column:
        return named_column(batch, options.text_column)
    known = text_names(options)
    samples = _samples(batch)
    words = {name: _mean_words(values) for name, values in samples.items()}
    # A column of numbers is a rating or a key, whatever it is called.
    named = [name for name in words if fold(name) in known and (words[name] or not samples[name])]
    prose = [name for name in words if words[name] >= PROSE_WORDS]
    partly_named = [name for name in prose if known.intersection(fold(name).split())]
    taken = label_names(options) | {
        fold(name) for name in (options.label_column, options.group_column) if name
    }
    # Single words that keep repeating are a category.
    worded = [
        name
        for name, values in samples.items()
        if fold(name) not in taken
        and words[name]
        and (words[name] > 1 or 2 * len(set(map(as_string, values))) > len(values))
    ]
    candidates = (
        [name for name in words if fold(name) == "text"]
        or [name for name in named if name in prose]
        or named
        or partly_named
        or prose
        or worded
    )
    chosen = _only(candidates, batch, "text")
    if fold(chosen) not in known and len(batch.fields) > 1:
        notify(f"{batch.source}: taking column {chosen!r} as the text (see --text-column).")
    return chosen


def find_label_column(batch: Batch, options: ReadOptions, mapped: Iterable[str] = ()) -> str:
    """`mapped` are the labels that --label-map mentions."""
    if options.label_column:
        return named_column(batch, options.label_column)
    group = options.group_column and named_column(batch, options.group_column)
    others = {
        name: [fold(as_string(value)) for value in values]
        for name, values in _samples(batch).items()
        if name not in (batch.text_column, group)
    }
    known, words = label_names(options), set(map(fold, [*options.label_words, *mapped]))
    candidates = (
        [name for name in others if fold(name) == "label"]
        or [name for name in others if fold(name) in known]
        or [name for name, values in others.items() if values and words.issuperset(values)]
        or [name for name, values in others.items() if 1 < len(set(values)) <= len(values) ** 0.5]
    )
    chosen = _only(candidates, batch, "label")
    if fold(chosen) not in known:
        notify(f"{batch.source}: taking column {chosen!r} as the label (see --label-column).")
    return chosen


def _samples(batch: Batch) -> dict[str, list[object]]:
    """The first values of each column that are not empty."""
    return {
        name: [value for value in as_values(column[:SAMPLE]) if as_string(value).strip()]
        for name, column in with_nested(batch.fields).items()
    }


def _mean_words(values: Sequence[object]) -> float:
    texts = [as_string(value[:200]) for value in values if isinstance(value, str | bytes)]
    return sum(len(_WORD.findall(text)) for text in texts) / max(len(values), 1)


def _only(candidates: list[str], batch: Batch, role: str) -> str:
    if len(candidates) == 1:
        return candidates[0]
    problem = "more than one column could be" if candidates else "no column looks like"
    choices = ", ".join(map(repr, candidates or batch.fields))
    raise (NoLabels if role == "label" and not candidates else NegframeError)(
        f"{batch.source}: {problem} the {role}. Choose with --{role}-column among: {choices}."
    )

"""Which column holds the text, the label or the group."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum, auto
from itertools import islice
from typing import NamedTuple

from negframe.errors import NegframeError, unknown
from negframe.tables.batch import JOIN, Batch, Column, ReadOptions, as_string, as_values, notify
from negframe.tables.contents import NUMBER, PROSE_WORDS, Holds, Profile, profile_of
from negframe.tables.nested import column_at, with_nested

SAMPLE = 200  # cells that a column is judged by
HEADING_WORDS, BODY_WORDS = 5, 15  # on average, a heading has fewer words and its text has more
MAX_CANDIDATES = 500  # the likeliest columns, against which each is compared


class NoLabels(NegframeError):
    """No column looks like a label."""


class Named(IntEnum):
    """What a column's name says of it, from the least like a text to the most."""

    OTHER = auto()  # product, Owner reply
    EITHER = auto()  # Response: a survey's answer, or the owner's reply
    UNKNOWN = auto()
    MIXED = auto()  # Product review, review_title
    LIKELY = auto()  # Comment, Further comments
    TEXT = auto()


class Candidate(NamedTuple):
    name: str
    named: Named
    holds: Holds
    words: float
    is_familiar: bool  # whether the pack knows each word of its name


def fold(name: str) -> str:
    """A name without its case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", plain))


def name_words(name: str) -> list[str]:
    """The folded words of `Review text`, `review_text` or `reviewText`."""
    return fold(re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", name)).split()


def text_names(options: ReadOptions) -> set[str]:
    return set(map(fold, ["text", *options.text_names]))


def label_names(options: ReadOptions) -> set[str]:
    return set(map(fold, ["label", *options.label_names]))


def other_names(options: ReadOptions) -> set[str]:
    """Words in the names of columns that may hold anything but the text."""
    return set(map(fold, options.other_names)) | (label_names(options) - text_names(options))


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


def named_text_column(batch: Batch, wanted: str) -> str:
    """Likewise, or several columns as `title+body`, unless one has that very name."""
    try:
        return named_column(batch, wanted)
    except NegframeError:
        if JOIN not in wanted:
            raise
    return JOIN.join(named_column(batch, part.strip()) for part in wanted.split(JOIN))


def find_text_column(batch: Batch, options: ReadOptions) -> str:
    """The one column that no other outdoes, by its cells or by its name."""
    if options.text_column:
        return named_text_column(batch, options.text_column)
    candidates = _text_candidates(batch, options)
    chosen = _only(_best(candidates), batch, "text")
    labels = label_names(options)
    others = [one.name for one in candidates if one.name != chosen and fold(one.name) not in labels]
    if others or (fold(chosen) not in text_names(options) and len(batch.fields) > 1):
        _announce(batch, "text", chosen, others)
    return chosen


def is_named_as_text(name: str, options: ReadOptions) -> bool:
    return _named(name, text_names(options), other_names(options)) >= Named.LIKELY


def filled_columns(batch: Batch) -> set[str]:
    def is_filled(column: Column) -> bool:
        if isinstance(column, list | tuple):
            return any(column)
        from negframe.tables.arrays import has_values

        return has_values(column)

    return {name for name, column in batch.fields.items() if is_filled(column)}


def refuse_late_rivals(batch: Batch, late: set[str], options: ReadOptions) -> None:
    """Stop if one of the columns that were empty until this batch could be the text."""
    best = _best(_text_candidates(batch, options))
    if rivals := [name for name in best if {name, name.partition(".")[0]} & late]:
        _only([batch.text_column, *rivals], batch, "text")


def _best(candidates: list[Candidate]) -> list[str]:
    rivals = sorted(candidates, key=lambda one: (one.named, one.holds), reverse=True)
    best = [
        one
        for one in candidates
        if not any(_outdoes(rival, one) for rival in rivals[:MAX_CANDIDATES])
    ]
    return [one.name for one in best or candidates]


def _text_candidates(batch: Batch, options: ReadOptions) -> list[Candidate]:
    likely, other = text_names(options), other_names(options)
    taken = {named_column(batch, name) for name in (options.label_column,) if name}
    aside = {fold(name) for name in (options.group_column, *options.other_columns) if name}
    candidates = []
    for name, column in with_nested(batch.fields).items():
        named = _named(name, likely, other)
        if name in taken or (fold(name) in aside and named < Named.LIKELY):
            continue
        holds, words = profile_column(column)
        if named >= Named.LIKELY:
            # Figures are a rating or a key, whatever they are called.
            could_be = holds > Holds.NO_WORDS or not all(map(NUMBER.fullmatch, _cells(column)))
        else:
            is_label = fold(name) in label_names(options) and holds < Holds.PHRASES
            is_category = holds == Holds.CHOICES and words <= 1 and named != Named.EITHER
            could_be = holds >= Holds.CHOICES and not (is_category or is_label)
        if could_be or (len(batch.fields) == 1 and words):
            leaf_words = name_words(name.rpartition(".")[2])
            is_familiar = fold(name) in likely or (likely | other).issuperset(leaf_words)
            candidates.append(Candidate(name, named, holds, words, is_familiar))
    return candidates


def _named(name: str, likely: set[str], other: set[str]) -> Named:
    if fold(name) == "text":
        return Named.TEXT
    parent, _, leaf = name.rpartition(".")
    # The fields beside `review.text` say nothing by being inside a review.
    is_inside = parent and likely.issuperset(name_words(parent)) and " " not in leaf
    words = name_words(leaf if is_inside else name)
    if exact := likely.intersection([fold(name), " ".join(words)]):
        return Named.LIKELY if other.isdisjoint(exact) else Named.EITHER
    if other.intersection([" ".join(words), *words]):
        return Named.MIXED if (likely - other).intersection(words) else Named.OTHER
    return Named.LIKELY if likely.intersection(words) else Named.UNKNOWN


def _outdoes(one: Candidate, other: Candidate) -> bool:
    return _outdoes_by_cells(one, other) or _outdoes_by_name(one, other)


def _outdoes_by_cells(one: Candidate, other: Candidate) -> bool:
    if one.holds < Holds.PHRASES or one.holds <= other.holds or one.words < PROSE_WORDS:
        return False
    if other.named >= Named.LIKELY:  # it may be the text, though its answers are short
        return other.holds <= Holds.CHOICES and one.named >= Named.UNKNOWN
    if other.holds < Holds.PHRASES:
        return True
    is_much_longer = one.words >= 1.5 * other.words and other.words < PROSE_WORDS
    is_repeated = other.words >= PROSE_WORDS
    return one.named >= other.named and (is_much_longer or is_repeated)


def _outdoes_by_name(one: Candidate, other: Candidate) -> bool:
    if one.named <= other.named:
        return False
    if other.holds < Holds.PHRASES or other.words < PROSE_WORDS:
        return _outdoes_short_answers(one, other)
    # Against sentences, a name counts only if it is a likely one, over more than Yes and No.
    is_terse = one.words < 2 and (one.holds <= Holds.CHOICES or other.named > Named.OTHER)
    if one.named <= Named.UNKNOWN or is_terse:
        return False
    if one.named == Named.TEXT:
        return not re.fullmatch(r"text \d+", fold(other.name))  # a second column of that name
    # `Guest said` only mentions a guest, and `Comment from manager` only mentions a comment.
    is_hint = one.named == Named.MIXED or not one.is_familiar
    if is_hint and other.named == Named.OTHER and not other.is_familiar:
        return False
    is_heading = other.words < HEADING_WORDS and one.words >= BODY_WORDS
    return other.named != Named.UNKNOWN or (one.named == Named.LIKELY and is_heading)


def _outdoes_short_answers(one: Candidate, other: Candidate) -> bool:
    """`one` has the likelier name."""
    if other.named == Named.OTHER and other.holds < Holds.PHRASES:
        return True
    if one.named <= Named.UNKNOWN:
        return one.holds > other.holds
    return one.holds > Holds.CHOICES or other.holds < Holds.PHRASES or other.named == Named.OTHER


def find_label_column(batch: Batch, options: ReadOptions, mapped: Iterable[str] = ()) -> str:
    """`mapped` are the labels that --label-map mentions."""
    if options.label_column:
        return named_column(batch, options.label_column)
    group = options.group_column and named_column(batch, options.group_column)
    samples = {
        name: list(map(as_string, _sample(column)))
        for name, column in with_nested(batch.fields).items()
        if name not in (batch.text_column, group)
    }
    known, words = label_names(options), set(map(fold, [*options.label_words, *mapped]))
    worded = [name for name, cells in samples.items() if cells and {*map(fold, cells)} <= words]
    few = [name for name, cells in samples.items() if 1 < len({*cells}) <= len(cells) ** 0.5]
    named = [
        name
        for name, cells in samples.items()
        if fold(name) in known and profile_of(cells).holds != Holds.PROSE
    ]
    named = [name for name in named if fold(name) == "label" and samples[name]] or named
    # A `class` of Economy and Business does not outvote a column of positive and negative.
    is_telling = any(
        name in worded or profile_of(samples[name]).holds == Holds.NO_WORDS for name in named
    )
    candidates = named if is_telling else [*named, *worded]
    if worded:
        candidates = [name for name in candidates if samples[name]]
    chosen = _only(candidates or few, batch, "label")
    rivals = {*worded, *(name for name in samples if fold(name) in known)} - {chosen}
    if rivals or fold(chosen) not in known:
        _announce(batch, "label", chosen, [name for name in samples if name in rivals])
    return chosen


def profile_column(column: Column) -> Profile:
    return profile_of(_cells(column))


def _cells(column: Column) -> list[str]:
    """A sample as text. A list, an object or a date holds no more words than a number does."""
    return [
        as_string(value) if isinstance(value, str | bytes) else "0" for value in _sample(column)
    ]


def _sample(column: Column) -> list[object]:
    """The first values of a column that are not empty."""
    parts = (as_values(column[start : start + SAMPLE]) for start in range(0, len(column), SAMPLE))
    values = (value for part in parts for value in part if as_string(value).strip())
    return list(islice(values, SAMPLE))


def _announce(batch: Batch, role: str, chosen: str, others: list[str]) -> None:
    rest = (
        f", not {', '.join(map(repr, others[:4]))}{', ...' * (len(others) > 4)}" if others else ""
    )
    notify(f"{batch.source}: taking column {chosen!r} as the {role}{rest} (see --{role}-column).")


def _only(candidates: list[str], batch: Batch, role: str) -> str:
    if len(candidates) == 1:
        return candidates[0]
    problem = "more than one column could be" if candidates else "no column looks like"
    choices = ", ".join(map(repr, candidates or batch.fields))
    raise (NoLabels if role == "label" and not candidates else NegframeError)(
        f"{batch.source}: {problem} the {role}. Choose with --{role}-column among: {choices}."
    )

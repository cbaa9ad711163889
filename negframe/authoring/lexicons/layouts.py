"""A published lexicon's lines as a table, and which of its columns hold what."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from negframe.errors import NegframeError, unknown
from negframe.packs.lexicon import Row, filled_rows, number_in
from negframe.tables.dialect import Dialect

SAMPLE = 500  # rows that decide the separator and the columns
_LAST = 3  # rows, which are surely records
_MOST = 0.6  # of a column's cells
_COMMENT = re.compile(r";(?:[\s;].*)?\s*")
_SEPARATOR = re.compile(r"[,;]$|[^\W\d][,;][^\W\d]")
_KEYED = re.compile(r"(\w+)=(\S+)")
_TERMS = ("term", "word", "word1", "lemma", "token")
_SCORES = ("weight", "score", "valence", "polarity", "sentiment", "v.mean.sum", "mean", "value")
_TAGS = ("pos", "pos1", "tag")
_FORMS = ("forms", "inflections")

Labels = Mapping[str, float]  # the valence of label words, in small letters


class Layout(NamedTuple):
    """Columns by number."""

    names: list[str]
    rows: list[Row]
    term: int
    score: int | None = None
    against: int | None = None  # a score of blame, to take from one of praise
    label: int | None = None
    flag: int | None = None  # 1 where the label holds
    tag: int | None = None
    forms: int | None = None


def _is_value(cell: str, labels: Labels) -> bool:
    return number_in(cell) is not None or cell.casefold() in labels


def _spaced(line: str, labels: Labels) -> list[str]:
    """A row whose cells have only spaces between them, and whose term may have some too."""
    parts = line.split()
    first = next((n for n in range(1, len(parts)) if _is_value(parts[n], labels)), 0)
    if not first or _SEPARATOR.search(" ".join(parts[:first])):
        return [line.strip()]
    return [" ".join(parts[:first]), *parts[first:]]


def _as_records(lines: Sequence[str]) -> list[Row] | None:
    """A JSON object of words, or lines of key=value, under a header."""
    with suppress(ValueError, AttributeError, RecursionError):
        pairs = json.loads("".join(lines)).items()
        return [(n, [word, str(value)]) for n, (word, value) in enumerate(pairs, 1)]
    names = [name for name, _ in _KEYED.findall(next(filter(str.strip, lines), ""))]
    if len(names) < 2:
        return None
    records = ((n, dict(_KEYED.findall(line))) for n, line in enumerate(lines, 1) if line.strip())
    return [(0, names), *((n, [cells.get(name, "") for name in names]) for n, cells in records)]


def _side_by_side(lines: Sequence[str], labels: Labels) -> list[Row] | None:
    """Lists of words in columns that are headed by their labels, as rows of word and label."""
    for delimiter in "\t;,":
        rows = filled_rows(Dialect(delimiter, is_spaced=True).rows(lines))
        heads = [cell.casefold() for cell in next(rows, (0, []))[1]]
        valences = [labels[head] for head in heads if head in labels]
        if len(valences) == len(heads) > 1 and min(valences) < 0 < max(valences):
            listed = ((n, pair) for n, cells in rows for pair in zip(cells, heads, strict=False))
            return [(0, ["word", "heading"]), *((n, list(pair)) for n, pair in listed if pair[0])]
    return None


def table_of(lines: Sequence[str], labels: Labels) -> list[Row] | None:
    """The rows of a file; None if they hold neither scores nor labels."""
    if records := _as_records(lines):
        return records
    lines = without_comments(lines)
    if records := _side_by_side(lines, labels):
        return records

    def unquoted(cell: str) -> str:
        return cell[1:-1] if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell

    def tabbed(lines: Sequence[str]) -> list[Row]:
        rows = filled_rows(Dialect("\t", bare_quotes=True).rows(lines))
        return [(line, list(map(unquoted, cells))) for line, cells in rows]

    def spaced(lines: Sequence[str]) -> list[Row]:
        return [(n, _spaced(line, labels)) for n, line in enumerate(lines, 1) if line.strip()]

    def split_at(delimiter: str) -> Callable[[Sequence[str]], list[Row]]:
        return lambda lines: list(filled_rows(Dialect(delimiter, is_spaced=True).rows(lines)))

    def merit(read: Callable[[Sequence[str]], list[Row]]) -> float:
        rows = [cells for _, cells in read(head)]
        valued = (len(row) > 1 and any(_is_value(cell, labels) for cell in row) for row in rows)
        return sum(valued) / max(len(rows), 1)

    head = list(islice(filter(str.strip, lines), SAMPLE))
    # A tie goes to the earlier: in "good 1,5" the comma is a decimal one.
    best = max([tabbed, split_at(";"), spaced, *map(split_at, ",|:")], key=merit)
    return best(lines) if merit(best) >= 0.5 else None


def without_comments(lines: Sequence[str]) -> list[str]:
    return ["\n" if _COMMENT.fullmatch(line) else line for line in lines]


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _chosen(name: str, names: list[str], width: int) -> int:
    if name.casefold() in names:
        return names.index(name.casefold())
    if name.isdecimal() and 1 <= int(name) <= width:
        return int(name) - 1
    raise NegframeError(unknown("column", name, [*names, *map(str, range(1, width + 1))]))


def layout_of(
    rows: list[Row], labels: Labels, term_names: Sequence[str], term_column: str | None,
    score_column: str | None,
) -> Layout:  # fmt: skip
    term_names = [*_TERMS, *map(str.casefold, term_names)]

    def has_number(cells: list[str]) -> bool:
        return any(number_in(cell) is not None for cell in cells)

    # Over rows of numbers, "positive" is the name of a column and no label.
    has_numbers = all(has_number(cells) for _, cells in rows[1:][-_LAST:])

    def is_record(cells: list[str]) -> bool:
        is_header = not has_number(cells) and (
            cells[0].casefold() in term_names or (has_numbers and len(cells) > 2)
        )
        return not is_header and len(cells) > 1 and any(_is_value(cell, labels) for cell in cells)

    start = next((n for n, (_, cells) in enumerate(rows) if is_record(cells)), 0)
    names = [cell.casefold() for cell in rows[start - 1][1]] if start else []
    rows = rows[start:]
    sample = [cells for _, cells in rows[:: 1 + len(rows) // SAMPLE]] + [c for _, c in rows[:20]]
    width = max(map(len, sample))
    columns = [[cell_at(cells, n).casefold() for cells in sample] for n in range(width)]

    def share(column: int, fits: Callable[[str], object]) -> float:
        return sum(bool(fits(cell)) for cell in columns[column]) / len(sample)

    def named(wanted: Sequence[str], among: Sequence[int]) -> int | None:
        return next((n for name in wanted for n in among if cell_at(names, n) == name), None)

    numeric = [n for n in range(width) if share(n, lambda c: number_in(c) is not None) > _MOST]
    texts = [n for n in range(width) if n not in numeric and share(n, bool)]
    if term_column:
        term = _chosen(term_column, names, width)
    elif (found := named(term_names, texts)) is not None:
        term = found
    elif texts:
        most = max(len(set(columns[n])) for n in texts)
        varied = [n for n in texts if 2 * len(set(columns[n])) >= most]
        term = next((n for n in varied if share(n, labels.__contains__) < 1), varied[0])
    else:
        raise NegframeError("has no column of words; name one with --term-column.")
    others = [n for n in texts if n != term]
    layout = Layout(names, rows, term, tag=named(_TAGS, others), forms=named(_FORMS, others))
    if score_column:
        column = _chosen(score_column, names, width)
        return layout._replace(score=column) if column in numeric else layout._replace(label=column)

    sides = [
        next((n for n in numeric if re.fullmatch(side, cell_at(names, n))), None)
        for side in (r"pos(itiv\w*|.?score)?", r"neg(ativ\w*|.?score)?")
    ]
    score = named(_SCORES, numeric)
    if score is None and None not in sides:
        return layout._replace(score=sides[0], against=sides[1])
    if score is None:
        score = next((n for n in numeric if n > term), numeric[-1] if numeric else None)
    label = max(others, key=lambda n: share(n, labels.__contains__), default=None)
    is_signed = score is not None and share(score, lambda c: (number_in(c) or 0) < 0)
    if label is not None and not is_signed:
        is_flag = score is not None and set(columns[score]) <= {"0", "1"}
        if share(label, labels.__contains__) > _MOST:
            # Beside a label, 0 and 1 may be the same again, as numbers.
            pairs = set(zip(columns[label], columns[score or 0], strict=True))
            is_flag &= any(flag == "0" for _, flag in pairs)
            is_flag &= any(labels.get(word, 0) < 0 and flag == "1" for word, flag in pairs)
            return layout._replace(label=label, flag=score if is_flag else None)
        if is_flag and share(label, labels.__contains__):
            return layout._replace(label=label, flag=score)
    if score is None:
        raise NegframeError("has no column of scores or labels; name one with --score-column.")
    flags = [n for n in numeric if set(columns[n]) <= {"0", "1"}]
    if score in flags and len(flags) > 2 and cell_at(names, score) not in _SCORES:
        raise NegframeError("has several columns of 0 and 1; name the one with --score-column.")
    return layout._replace(score=score)

"""Whether a row is a header or a record, judged by how its cells compare with those below."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from negframe.tables.batch import ReadOptions
from negframe.tables.columns import fold, label_names, name_words, other_names, text_names
from negframe.tables.contents import LOOKED_AT, PROSE_WORDS, Shape, shape_of, words_in

Cells = Sequence[str]
MANY = 10  # cells below, enough to tell that a short one is out of place
ENOUGH, SURE = 2, 4  # weights of evidence for a header
_AROUND_A_NAME = '\ufeff" '


class Clue(NamedTuple):
    name: str
    weight: int  # for a header, or below 0 for a record


ASKED_FOR = Clue("the name that the user gave", 20)
OVER_FIGURES = Clue("words above numbers, dates or links", 3)
OVER_CODES = Clue("words above codes", 2)
OVER_CHOICES = Clue("none of a few values that fill its column", 2)
OTHER_NAME = Clue("a name that the pack knows, such as date", 3)
TEXT_NAME = Clue("a name for the text, which may also be a kind of message", 2)
NAMES_PROSE = Clue("that name above sentences", 2)
STARTS_AS_NAME = Clue("that name and a few more words, which may also be a short text", 1)
PROMPT = Clue("a survey's question", 2)
SHORTEST = Clue("shorter than any of many sentences below", 2)
SHORT = Clue("a word or two above sentences", 1)
SHORT_AGAIN = Clue("so in a second column", 1)
UNNAMED_INDEX = Clue("no name for a first column of keys, as pandas and R write it", 1)
VARIABLE = Clue("written as programs name things", 1)
SENTENCE = Clue("a sentence", -1)
FULL_STOP = Clue("ends as a sentence does", -1)
MISTYPED = Clue("one cell out of place, such as `about 5`, beside a sentence", -1)
SAME_SHAPE = Clue("a number, date, link or code above others", -2)
COUNTS_ON = Clue("the number that the rows below count on from", -2)
LABEL_WORD = Clue("a label, such as positive", -2)
REPEATED = Clue("comes again below", -3)


def weight(clues: set[Clue]) -> int:
    return sum(clue.weight for clue in clues)


def repeats(header: Cells, row: Cells) -> bool:
    """Files that were joined repeat their header, each with its byte-order mark and its quotes."""
    return all(
        name.strip(_AROUND_A_NAME) == cell.strip(_AROUND_A_NAME)
        for name, cell in zip_longest(header, row, fillvalue="")
    )


class Judge:
    def __init__(self, options: ReadOptions) -> None:
        self.text_names = text_names(options)
        self.asked = {fold(name) for name in options.asked_names if not name.isdecimal()}
        self.expected = self.text_names | label_names(options) | self.asked
        self.known = self.expected | other_names(options)
        self.label_words = set(map(fold, options.label_words))

    def has_expected_name(self, row: Cells) -> bool:
        return any(fold(cell) in self.expected for cell in row if len(cell) < 2 * LOOKED_AT)

    def table_under(self, header: Cells, rows: Sequence[Cells]) -> list[Cells]:
        """The rows above the next header, which repeats this one or its familiar names."""
        known = {cell.strip().lower() for cell in header if fold(cell[:LOOKED_AT]) in self.known}
        needed = min(2, len(header))

        def is_record(row: Cells) -> bool:
            shared = known and known.intersection(cell.strip().lower() for cell in row)
            return len(shared) < needed and not repeats(header, row)

        first = list(takewhile(is_record, rows))
        return first if len(first) > 1 else list(filter(is_record, rows))

    def clues(self, row: Cells, rows_below: Sequence[Cells]) -> set[Clue]:
        """Each kind counts once, so that `text,2022,2023,2024` is still a header."""
        others = self.table_under(row, rows_below)
        found = [
            clue
            for cell, *below in zip_longest(row, *others, fillvalue="")
            if shape_of(cell) is not Shape.MISSING
            for clue in self._cell_clues(cell.strip(), [other.strip() for other in below])
        ]
        if found.count(SHORT) > 1:
            found.append(SHORT_AGAIN)
        first_shapes = {shape_of(other[0]) for other in others}
        has_keys = bool(others) and first_shapes <= {Shape.FIGURES, Shape.CODE}
        if has_keys and not row[0]:
            found.append(UNNAMED_INDEX)
        for_header = [clue for clue in found if clue.weight > 0]
        if for_header == [OVER_FIGURES] and SENTENCE in found and not has_keys:
            found.append(MISTYPED)
        return set(found)

    def continues(self, header: Cells, row: Cells, records: Sequence[Cells]) -> bool:
        """Whether a row is more of the header above it, as survey tools and merged cells make."""
        if not any(row) or any(shape_of(cell) is Shape.FIGURES for cell in (*header, *row)):
            return False
        # Where every record has a number or a date, such a row restates the name or has nothing.
        keys = [
            (set(name_words(name[:LOOKED_AT])), set(name_words(cell[:LOOKED_AT])))
            for name, cell, *below in zip_longest(header, row, *records, fillvalue="")
            if below[1:] and all(shape_of(other) is Shape.FIGURES for other in below)
        ]
        if any(name and (name == words or len(name & words) > 1) for name, words in keys):
            return True
        if all(words for _, words in keys):
            return False
        clues = self.clues(row, records)
        return TEXT_NAME in clues and all(clue.weight > 0 for clue in clues)

    def _cell_clues(self, cell: str, column: list[str]) -> Iterator[Clue]:
        shape, shapes = shape_of(cell), list(map(shape_of, column))
        below = [other for other, it in zip(column, shapes, strict=True) if it is not Shape.MISSING]
        counts = Counter(it for it in shapes if it is not Shape.MISSING)
        usual = next((it for it, count in counts.items() if count >= 0.9 * len(below)), None)
        if self.asked and fold(cell) in self.asked:
            yield ASKED_FOR
        if shape is not Shape.WORDS and (shape is not Shape.CODE or counts[shape]):
            yield from (SAME_SHAPE, COUNTS_ON) if _counts_on(cell, below) else (SAME_SHAPE,)
        elif cell in below:
            yield REPEATED
        elif usual in (Shape.FIGURES, Shape.ADDRESS, Shape.CODE):
            yield OVER_CODES if usual is Shape.CODE else OVER_FIGURES
            if self._is_known(cell):
                yield OTHER_NAME
        else:
            yield from self._clues_among_words(cell, below)

    def _clues_among_words(self, cell: str, below: list[str]) -> Iterator[Clue]:
        lengths = [len(words_in(other)) for other in below]
        is_prose = bool(below) and sum(lengths) >= PROSE_WORDS * len(below)
        words, length = name_words(cell[:LOOKED_AT]), len(words_in(cell))
        if not is_prose and " ".join(words) in self.label_words:
            yield LABEL_WORD
        elif self._is_known(cell) and (is_prose or not any(map(self._is_known, set(below)))):
            if self.text_names.isdisjoint([*words, " ".join(words)]):
                yield OTHER_NAME
            elif length > 2 and not self.known.issuperset(words) and not cell.endswith(("?", ":")):
                is_short = not below or length * len(below) < sum(lengths)
                yield from (STARTS_AS_NAME, SHORT) if is_short else (STARTS_AS_NAME,)
            else:
                yield from (TEXT_NAME, NAMES_PROSE) if is_prose else (TEXT_NAME,)
        elif cell.endswith(("?", ":")):
            yield PROMPT
        else:
            yield from _clues_by_form(cell, length, below)
            if is_prose and min(lengths) > length and length <= (4 if len(below) >= MANY else 2):
                yield SHORTEST if len(below) >= MANY else SHORT
        if not is_prose and len(below) >= MANY and min(Counter(below).values()) > 1:
            yield OVER_CHOICES

    def _is_known(self, cell: str) -> bool:
        """Such as `Comment`, `customer_id` or `Comments on the stay`."""
        words = [word for word in name_words(cell[:LOOKED_AT]) if not word.isdecimal()]
        if not words or cell.endswith((".", "!", '"')):
            return False
        starts_well = words[0] in self.text_names and len(words) <= 4
        return starts_well or " ".join(words) in self.known or self.known.issuperset(words)


def _counts_on(cell: str, below: list[str]) -> bool:
    is_number = cell.isdecimal() and len(cell) < LOOKED_AT
    return is_number and below[:2] == [str(int(cell) + 1), str(int(cell) + 2)]


def _clues_by_form(cell: str, length: int, below: list[str]) -> Iterator[Clue]:
    if cell.endswith((".", "!")):
        yield from (SENTENCE, FULL_STOP)
    elif length > 2:
        yield SENTENCE
    elif length == 1 and ("_" in cell or len(cell) == 1 or cell[0].islower()):
        yield from () if any(_alike(cell, other) for other in below) else (VARIABLE,)


def _alike(word: str, other: str) -> bool:
    """Whether `other` could be a value of the kind that `word` is."""
    if len(word) == 1:
        return len(other) == 1
    return "_" in other if "_" in word else other[0].islower()

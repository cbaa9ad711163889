"""SentiWordNet and its like, which score each sense of a word, as one score for each word."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from negframe.packs.lexicon import Row, number_in

_SENSE = re.compile(r"(\S+?)(?:#[anrsv])?#([1-9]\d{0,3})")  # the word, and the sense's rank in use
_PARTS_OF_SPEECH = {"a": "a", "s": "a", "n": "n", "r": "r", "v": "v"}  # "s" is a kind of adjective


def _senses(cells: Sequence[str]) -> Iterator[tuple[str, str, int, float]]:
    """Word, part of speech, rank and score, from a row of POS, ID, PosScore, NegScore and terms."""
    if len(cells) >= 5 and (tag := _PARTS_OF_SPEECH.get(cells[0])):
        praise, blame = map(number_in, cells[2:4])
        if praise is not None and blame is not None:
            for sense in filter(None, map(_SENSE.fullmatch, cells[4].split())):
                yield sense[1].replace("_", " "), tag, int(sense[2]), praise - blame


def has_senses(rows: Sequence[Row]) -> bool:
    head = rows[:20]
    return 2 * sum(any(_senses(cells)) for _, cells in head) >= max(len(head), 1)


def mean_of_senses(rows: Sequence[Row]) -> Iterator[tuple[str, str, float]]:
    """Each word, the part of speech that adds most to it, and its score.

    A word's second sense counts half as much as its first, its third a third, and so on.
    """
    sums: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    shares: defaultdict[str, float] = defaultdict(float)
    for _, cells in rows:
        for word, tag, rank, score in _senses(cells):
            sums[word][tag] += score / rank
            shares[word] += 1 / rank
    for word, by_tag in sums.items():
        main = max(by_tag, key=lambda tag: abs(by_tag[tag]))
        yield word, main, sum(by_tag.values()) / shares[word]

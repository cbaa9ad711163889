"""Plain terms in a hash table of their own, and the kernel that finds them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from negframe.findings.spelling import Script, Spelt
from negframe.jit import Array, at, inline, kernel, wide, wrap
from negframe.text import kinds
from negframe.text.table import MISSING, add, empty_table, find
from negframe.text.tokens import Scanner

# It stands at `start:end` of the batch's characters.
MENTION = np.dtype([(name, "i4") for name in ("start", "end", "term")])
_TRAILING = kinds.SENTENCE_END | kinds.COMMA | kinds.SEMICOLON | kinds.COLON
_WORDLIKE = kinds.WORD | kinds.EMOJI | kinds.LINK | kinds.MENTION
_LEAST_BITS = 16


class TermTable(NamedTuple):
    slots: Array
    pool: Array
    prefixes: Array  # a bit for the hash of each start of a term, so that most words cost one test

    @classmethod
    def of(cls, terms: Sequence[str], script: Script, scan: Scanner) -> tuple["TermTable", Array]:
        """Also gives, for each term, the first that is spelt like it; MISSING if it has no word."""
        tokens = scan(terms)
        spelt = Spelt.of(script, tokens, np.zeros(len(tokens), bool))
        letters = int(spelt.units["last"][: spelt.starts[-1]].max(initial=0))
        prefixes = np.zeros(1 << max(letters.bit_length(), _LEAST_BITS), np.uint8)
        table = cls(*empty_table(len(terms), letters), prefixes)
        firsts = np.empty(len(terms), np.int64)
        _fill(table, spelt, firsts)
        return table, firsts

    def mentions(self, spelt: Spelt) -> Array:
        """All of them, also those that overlap."""
        found = np.empty(spelt.starts[-1] // 4 + 16, MENTION)
        while (count := _find(self, spelt, found)) > len(found):
            found = np.empty(count, MENTION)
        return found[:count]


def longest(mentions: Array, characters: int) -> Array:
    """In the order of the text. Of two that overlap the longer stays, or else the earlier."""
    ranked = mentions[np.lexsort((mentions["start"], mentions["start"] - mentions["end"]))]
    kept = np.empty(len(ranked), bool)
    _keep_free(ranked, np.zeros(characters, np.uint8), kept)
    return ranked[kept][np.argsort(ranked["start"][kept])]


@inline
def _mixed(digest: int, letter: int) -> int:
    return wrap((digest ^ digest >> 29 ^ letter) * 0x1E3779B97F4A7C15)


@inline
def _place(prefixes: Array, digest: int) -> tuple[int, int]:
    return digest >> 32 & len(prefixes) - 1, 1 << (digest >> 29 & 7)


@kernel
def _fill(table: TermTable, spelt: Spelt, firsts: Array) -> None:
    units = spelt.units
    for term in range(len(firsts)):
        start, end, seen = spelt.starts[term], spelt.starts[term + 1], 0
        for index in range(start, end):
            seen |= wide(units[index]["kind"])
        firsts[term] = MISSING
        if seen & _WORDLIKE:
            while units[end - 1]["kind"] & _TRAILING:
                end -= 1
            first, last, digest = wide(units[start]["first"]), wide(units[end - 1]["last"]), 0
            for position in range(first, last):
                digest = _mixed(digest, wide(spelt.letters[position]))
                cell, bit = _place(table.prefixes, digest)
                table.prefixes[cell] |= bit
            firsts[term] = add(table.slots, table.pool, spelt.letters[first:], last - first, term)


@kernel
def _find(table: TermTable, spelt: Spelt, found: Array) -> int:
    """Gives the number of mentions, which may be more than `found` has room for."""
    count = 0
    for text in range(len(spelt.starts) - 1):
        for opening in range(spelt.starts[text], spelt.starts[text + 1]):
            if not spelt.units[at(opening)]["opens"]:
                continue
            first = wide(spelt.units[at(opening)]["first"])
            position, digest = first, 0
            for closing in range(opening, spelt.starts[text + 1]):
                unit = spelt.units[at(closing)]
                while position < unit["last"]:
                    digest = _mixed(digest, wide(spelt.letters[at(position)]))
                    position += 1
                cell, bit = _place(table.prefixes, digest)
                if not table.prefixes[at(cell)] & bit:
                    break
                term = find(table.slots, table.pool, spelt.letters[first:], position - first)
                if term != MISSING and unit["closes"]:
                    if count < len(found):
                        mention = found[at(count)]
                        mention["start"] = spelt.units[at(opening)]["start"]
                        mention["end"], mention["term"] = unit["end"], term
                    count += 1
    return count


@kernel
def _keep_free(mentions: Array, taken: Array, kept: Array) -> None:
    for index in range(len(mentions)):
        start, end = wide(mentions[index]["start"]), wide(mentions[index]["end"])
        # Whatever is taken is at least as long, so it would cover one of the two ends.
        kept[index] = not (taken[start] or taken[end - 1])
        for position in range(start, end if kept[index] else start):
            taken[position] = 1

"""Cutting a word that the pack does not list into stems that it does, and affixes.

A word is prefixes, one stem or a compound of several, and suffixes. The reading with the fewest
stems wins, then that with the most letters in them, then that with the fewest affixes. Each stem
becomes a token, and so does each affix that a pattern names. Other affixes stay on their neighbour.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from negframe.jit import Array, as_python, at, inline, kernel, step, wide
from negframe.text import kinds, roles
from negframe.text.affixes import LINKS, PREFIXES, SUFFIXES, Affixes, column_of
from negframe.text.alphabet import CLASS, LETTER, PAYLOAD, cell_of, spelling_of
from negframe.text.keys import HASH, KEY_ROOM
from negframe.text.scanner import entry_in, entry_of_part
from negframe.text.table import code_points, find

FILTER_BITS = 1 << 21
MAX_WORD = 60  # letters
STEM_COST, LETTER_COST, AFFIX_COST, IMPOSSIBLE = 1 << 16, 1 << 7, 1, 1 << 30
# What starts at a letter: a stem, a link to the next stem, or a suffix. A prefix ends there.
STEM, LINK, SUFFIX, PREFIX = range(4)
# The cheapest way on from a letter: the next letter and what starts there. `found` is a stem's
# value in the table of words, or an affix's node.
STEP = np.dtype([(name, "i4") for name in ("cost", "next", "then", "found")])


class Parts(NamedTuple):
    affixes: Affixes
    stem_filter: Array  # has the bit `_outline` for each word of the pack, and few others
    roles: Array
    min_stem: int
    min_part: int  # 0 where there are no compounds
    min_head: int  # 0 where every part must be known
    alphabet: Array
    slots: Array
    pool: Array

    def recut(self, chars: Array, rows: Array, starts: Array) -> Array:
        out = np.empty(len(chars) + len(rows), rows.dtype)
        letters, columns, places = np.empty((3, MAX_WORD + 1), np.int32)
        steps, key = np.empty((4, MAX_WORD + 1), STEP), np.empty(KEY_ROOM, np.int32)
        word = Word(chars, letters, columns, places, steps, key)
        return out[: _cut_all(self, word, rows, starts, out)]


@inline
def _outline(first: Any, second: Any, before_last: Any, last: Any, length: Any) -> Any:
    mixed = (((first * 37 + second) * 41 + before_last) * 43 + last) * 61 + length
    return (mixed ^ mixed >> 15) & FILTER_BITS - 1


def stem_filter(keys: Iterable[str]) -> Array:
    """Most stretches of a word are no word, and this tells so faster than the table does."""
    words = [key for key in keys if len(key) > 1]
    letters = code_points("".join(words)).astype(np.int64)
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    ends, bits = np.cumsum(lengths), np.zeros(FILTER_BITS, bool)
    outer = letters[[ends - lengths, ends - lengths + 1, ends - 2, ends - 1],]
    bits[as_python(_outline)(*outer, lengths)] = True
    return np.packbits(bits, bitorder="little")


class Word(NamedTuple):
    """Room for the word that is being cut."""

    chars: Array
    letters: Array  # without their marks
    columns: Array
    places: Array  # by letter: its index in `chars`, or -1 if no cut can fall before it
    steps: Array  # STEP, by what starts and where
    key: Array


@inline
def _add_letter(parts: Parts, word: Word, size: int, letter: int, place: int) -> int:
    word.letters[at(size)], word.places[at(size)] = letter, place
    word.columns[at(size)] = column_of(parts.affixes, letter)
    return min(size + 1, MAX_WORD)


@inline
def _spell(parts: Parts, word: Word, start: int, end: int) -> int:
    """Gives the number of letters. A letter that is typed three times or more counts once."""
    size, stretched = 0, -1
    for position in range(start, end):
        cell = cell_of(parts.alphabet, word.chars[at(position)])
        if cell & CLASS == LETTER:
            letter = cell >> PAYLOAD
            if size > 1 and word.letters[size - 1] == word.letters[size - 2] == letter:
                size, stretched = size - 1, letter
            elif letter != stretched:
                size, stretched = _add_letter(parts, word, size, letter, position), -1
            continue
        spelling, place = spelling_of(parts.alphabet, word.chars[position]), position
        if not parts.alphabet[spelling] and cell >> PAYLOAD:
            return 0  # a digit
        while parts.alphabet[spelling]:
            if parts.alphabet[spelling] > 0:
                size, place = _add_letter(parts, word, size, parts.alphabet[spelling], place), -1
            spelling += 1
    word.places[size] = end
    return size


@inline
def _offer(best: Any, cost: int, following: int, then: int, found: int) -> None:
    if cost < best["cost"]:
        best["cost"], best["next"], best["then"], best["found"] = cost, following, then, found


@inline
def _offer_affixes(parts: Parts, word: Word, root: int, edge: int, then: int, size: int) -> None:
    """Offer each affix that has `then` beside it at `edge`."""
    own = PREFIX if root == PREFIXES else SUFFIX if root == SUFFIXES else LINK
    cost, node, position = wide(word.steps[then, edge]["cost"]) + AFFIX_COST, root, edge
    while node and (position < size if own == PREFIX else position > 0):
        letter = position if own == PREFIX else position - 1
        position += 1 if own == PREFIX else -1
        node, cost = parts.affixes.nodes[at(node), at(word.columns[at(letter)])], cost + LETTER_COST
        if parts.affixes.ends[at(node)]["entry"] >= 0 and word.places[at(position)] >= 0:
            _offer(word.steps[own, at(position)], cost, edge, then, node)


@inline
def _offer_stems(parts: Parts, word: Word, end: int, then: int, size: int, last_start: int) -> None:
    """Offer each listed word that ends where `then` starts. Prefixes end by `last_start`."""
    cost = wide(word.steps[then, end]["cost"]) + STEM_COST
    letters, farthest = word.letters, end - 1 if parts.min_part else min(end - 1, last_start + 1)
    before_last, last = letters[at(end - 2)], letters[at(end - 1)]
    for start in range(farthest):
        bit = _outline(
            wide(letters[at(start)]), letters[at(start + 1)], before_last, last, end - start
        )
        if not parts.stem_filter[at(bit >> 3)] >> (bit & 7) & 1:
            continue
        is_alone = then == SUFFIX and word.steps[PREFIX, at(start)]["cost"] < IMPOSSIBLE
        if is_alone:
            fits = end - start >= parts.min_stem and end - start < size
        else:
            fits = 0 < parts.min_part <= end - start and word.places[at(start)] >= 0
            fits &= start == 0 or start >= parts.min_part or then != SUFFIX
        if fits and cost < word.steps[STEM, at(start)]["cost"]:
            value = find(parts.slots, parts.pool, letters[start:], end - start)
            if parts.roles[at(entry_in(value))] & (roles.STEM if is_alone else roles.PART):
                _offer(word.steps[STEM, at(start)], cost, end, then, value)


@step
def _first_stem(parts: Parts, word: Word, size: int) -> int:
    """Fill `steps`. Gives the letter at which the best reading's first stem starts, or -1."""
    steps = word.steps
    for part in range(len(steps)):
        for position in range(size + 1):
            steps[at(part), at(position)]["cost"] = IMPOSSIBLE
    steps[PREFIX, 0]["cost"], steps[SUFFIX, size]["cost"] = 0, 0
    last_start = 0
    for position in range(size):
        if steps[PREFIX, at(position)]["cost"] < IMPOSSIBLE:
            last_start = position
            _offer_affixes(parts, word, PREFIXES, position, PREFIX, size)
    for end in range(size, 1, -1):
        if steps[SUFFIX, end]["cost"] < IMPOSSIBLE:
            _offer_stems(parts, word, end, SUFFIX, size, last_start)
            _offer_affixes(parts, word, SUFFIXES, end, SUFFIX, size)
        if parts.min_part and steps[STEM, end]["cost"] < IMPOSSIBLE:
            _offer_stems(parts, word, end, STEM, size, last_start)
            _offer_affixes(parts, word, LINKS, end, STEM, size)
        if steps[LINK, end]["cost"] < IMPOSSIBLE:
            _offer_stems(parts, word, end, LINK, size, last_start)
        if steps[STEM, 0]["cost"] < STEM_COST + LETTER_COST * (size - end + 1):
            break  # any later reading has fewer letters in its stem
    best, least = -1, IMPOSSIBLE
    for start in range(last_start + 1):
        cost = wide(steps[PREFIX, start]["cost"]) + wide(steps[STEM, start]["cost"])
        if cost < least:
            best, least = start, cost
    return best


@step
def _lone_head(parts: Parts, word: Word, size: int) -> int:
    """Where the known end of a compound starts, if what stands before it is unknown; or -1."""
    for start in range(parts.min_part, size if parts.min_head else 0):
        stem = word.steps[STEM, start]
        if stem["cost"] < IMPOSSIBLE and stem["next"] - start >= parts.min_head:
            return start
    return -1


@inline
def _emit(out: Array, count: int, word: Word, start: int, end: int, entry: int) -> int:
    token = out[at(count)]
    token["start"], token["end"], token["entry"] = word.places[start], word.places[end], entry
    return count + 1


@step
def _emit_prefixes(parts: Parts, word: Word, stem: int, out: Array, count: int) -> int:
    start = 0
    while start < stem:
        end = stem
        while word.steps[PREFIX, end]["next"] != start:
            end = wide(word.steps[PREFIX, end]["next"])
        affix = parts.affixes.ends[word.steps[PREFIX, end]["found"]]
        if affix["is_named"]:
            count = _emit(out, count, word, start, end, wide(affix["entry"]))
        start = end
    return count


@step
def _emit_rest(parts: Parts, word: Word, start: int, size: int, out: Array, count: int) -> int:
    part, takes_more = STEM, True
    while start < size:
        current = word.steps[part, start]
        end, found = wide(current["next"]), wide(current["found"])
        if part == STEM:
            entry = entry_of_part(
                word.chars, word.places[start], word.places[end], found,
                parts.alphabet, parts.slots, parts.pool, word.key,
            )  # fmt: skip
            count, takes_more = _emit(out, count, word, start, end, entry), True
        elif parts.affixes.ends[found]["is_named"] or not takes_more:
            affix = parts.affixes.ends[found]
            count = _emit(out, count, word, start, end, wide(affix["entry"]))
            takes_more = affix["is_named"] == 0
        else:
            out[count - 1]["end"] = word.places[end]
        start, part = end, wide(current["then"])
    return count


@inline
def _may_have_affix(parts: Parts, root: int, outer_character: int) -> bool:
    cell = cell_of(parts.alphabet, outer_character)
    column = column_of(parts.affixes, cell >> PAYLOAD)
    return cell & CLASS != LETTER or parts.affixes.nodes[root, at(column)] != 0


@inline
def _cut(parts: Parts, word: Word, token: Any, out: Array, count: int) -> int:
    """Add a word's parts, if it has any."""
    start, first = wide(token["start"]), count
    chars, end = word.chars, wide(token["end"])
    has_prefix = _may_have_affix(parts, PREFIXES, chars[at(start)])
    if not (parts.min_part or has_prefix or _may_have_affix(parts, SUFFIXES, chars[at(end - 1)])):
        return count
    size = _spell(parts, word, start + wide(chars[at(start)] == HASH), end)
    if size < 3 or size == MAX_WORD:
        return count
    stem = _first_stem(parts, word, size)
    if stem >= 0:
        count = _emit_prefixes(parts, word, stem, out, count)
    else:
        stem = _lone_head(parts, word, size)
        if stem < 0:
            return count
        count = _emit(out, count, word, 0, stem, 0)
    count, kind = _emit_rest(parts, word, stem, size, out, count), wide(token["kind"])
    for index in range(first, count):  # a prefix that is no token goes to the part after it
        out[index]["start"], out[index]["kind"] = start, kind
        start, kind = wide(out[index]["end"]), kind & ~(kinds.CAPITALISED | kinds.EDGE)
    return count


@kernel
def _cut_all(parts: Parts, word: Word, rows: Array, starts: Array, out: Array) -> int:
    count = 0
    for text in range(len(starts) - 1):
        first, end = starts[text], starts[text + 1]
        starts[text] = count
        for index in range(first, end):
            token, before = rows[at(index)], count
            is_word = token["kind"] & (kinds.WORD | kinds.NUMBER) == kinds.WORD
            if is_word and not parts.roles[at(token["entry"])] & roles.WHOLE:
                count = _cut(parts, word, token, out, count)
            if count == before:
                out[at(count)] = token
                count += 1
    starts[len(starts) - 1] = count
    return count

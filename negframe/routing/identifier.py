"""How well a text's letters fit each language, by py3langid's model.

The model is naive Bayes on byte n-grams, which an automaton finds. py3langid walks it in Python;
a kernel does so here, and stops reading once one language is far ahead.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from typing import NamedTuple

import numpy as np

from negframe.engine.cache import cache_folder, keep_arrays, read_arrays
from negframe.errors import NegframeError
from negframe.jit import Array, at, expect_work, inline, kernel, prefetch, wide
from negframe.version import source_digest

HEAD = 400  # characters of a text that are read
STRIDE = 32  # bytes between two looks at the leader
LANES = 16  # texts that are read side by side, so that their waits for memory overlap
STEPS = 16  # in one unit of log probability, as the weights are rounded
CLEAR_LEAD = 60 * STEPS

# Markup and addresses are much the same in every language.
# Each starts with its sign, since a search for one of several is ten times as slow.
_NO_LANGUAGE = [
    re.compile(pattern)
    for pattern in (
        r"<[a-z/!][^<>\0]*>?", r"&#?\w+;", r"https?://[^\s\0]*", r"www\.[^\s\0]*", r"@[^\s\0]*"
    )
]  # fmt: skip
_HASHTAG = re.compile(r"#(?<![^\s\0]#)(\w+)")
_WORD_START = re.compile(r"_|(?<=[a-z])(?=[A-Z])")


class Automaton(NamedTuple):
    moves: Array  # by row and byte: the next state
    rows: Array  # by state
    features: Array  # by state: the n-gram that ends there, or -1
    costs: Array  # by n-gram and language: minus its log probability, in `STEPS`


class Identifier(NamedTuple):
    automaton: Automaton
    codes: tuple[str, ...]  # by column; a language with two scripts has two

    def __call__(self, heads: Sequence[str]) -> Array:
        """Texts × `codes`: log probabilities, less that of the likeliest. No head holds a NUL."""
        data = "\0".join([*heads, ""]).encode(errors="ignore")
        ends = np.flatnonzero(np.frombuffer(data, np.uint8) == 0)
        starts = np.append(0, ends + np.arange(len(ends)) + 2)  # a space stands on each side
        expect_work(starts[-1])
        costs = np.zeros(len(heads) * len(self.codes), np.int32)
        seen = np.zeros(len(self.automaton.costs) // len(self.codes), np.int64)
        joined = np.frombuffer(b" " + data.replace(b"\0", b"  "), np.uint8)
        lanes = np.zeros(LANES, np.int64), np.zeros(LANES * STRIDE, np.int64)
        _add_costs(self.automaton, len(self.codes), joined, starts, *lanes, seen, costs)
        table = costs.reshape(len(heads), len(self.codes))
        return (table.min(axis=1, keepdims=True) - table).astype(np.float32) / STEPS


def heads_of(texts: Sequence[str], size: int | None = HEAD) -> list[str]:
    """The start of each text, in lower case, with only what can tell its language."""
    joined = "\0".join([text[:size].replace("\0", " ") for text in texts])
    if "#" in joined:
        joined = _HASHTAG.sub(lambda tag: _WORD_START.sub(" ", tag[1]), joined)
    joined = joined.lower()
    for pattern in _NO_LANGUAGE:
        joined = pattern.sub(" ", joined)
    return unicodedata.normalize("NFC", joined).split("\0")[: len(texts)]


@cache
def identifier() -> Identifier:
    """py3langid's file is packed and takes half a second to open, so a copy is kept."""
    digest = source_digest("routing/identifier.py")
    file = cache_folder() / f"identifier-{version('py3langid')}-{digest}.npz"
    if (arrays := read_arrays(file, [*Automaton._fields, "codes"])) is None:
        keep_arrays(file, arrays := _unpacked())
    codes = tuple(arrays.pop("codes").tolist())
    return Identifier(Automaton(**arrays), codes)


def _unpacked() -> dict[str, Array]:
    import py3langid
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    if not hasattr(LanguageIdentifier, "tk_row"):
        raise NegframeError(
            f"naming languages needs py3langid 0.4 and so NumPy 2, not {py3langid.__version__}; "
            "upgrade them, or name the language with --lang."
        )
    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    kept = [column for column, code in enumerate(model.nb_classes) if len(code) == 2]
    every_half = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    rounded = np.nan_to_num(every_half).astype(np.float32).clip(-255 / STEPS, 0) * -STEPS
    costs = rounded.round().astype(np.uint8)[model.nb_ptc.view(np.uint16)].take(kept, axis=1)
    moves, rows, features = map(np.asarray, (model.tk_nextmove, model.tk_row, model.tk_output))
    codes = np.array(model.nb_classes)[kept]
    return Automaton(moves, rows, features.astype(np.int32), costs.ravel())._asdict() | {
        "codes": codes
    }


@inline
def _is_clear(costs: Array) -> bool:
    least, rivals = costs[0], 0
    for column in range(len(costs)):
        least = min(least, costs[at(column)])
    for column in range(len(costs)):
        rivals += costs[at(column)] - least <= CLEAR_LEAD
    return rivals == 1


@inline
def _add_rows(table: Array, rows: Array, count: int, costs: Array) -> None:
    """Four at a time, which saves loading and storing the sums."""
    width = len(costs)
    for n in range(0, count - 3, 4):
        a, b, c, d = rows[n], rows[n + 1], rows[n + 2], rows[n + 3]
        for column in range(width):
            pair = table[at(a + column)] + table[at(b + column)]
            costs[at(column)] += pair + table[at(c + column)] + table[at(d + column)]
    for n in range(count - count % 4, count):
        a = rows[n]
        for column in range(width):
            costs[at(column)] += table[at(a + column)]


@kernel
def _add_costs(
    model: Automaton, width: int, data: Array, starts: Array,
    states: Array, found: Array, seen: Array, costs: Array,
) -> None:  # fmt: skip
    """`seen` has, for each n-gram, the last group of texts that held it and a bit for each lane."""
    for first in range(0, len(starts) - 1, LANES):
        lanes, done, group = min(LANES, len(starts) - 1 - first), 0, first // LANES
        unsettled = (1 << lanes) - 1
        for lane in range(lanes):
            states[lane] = 0
        while unsettled:
            for step in range(STRIDE):
                for lane in range(lanes):
                    position = starts[at(first + lane)] + done + step
                    if unsettled >> lane & 1 and position < starts[at(first + lane + 1)]:
                        row = wide(model.rows[at(states[at(lane)])])
                        state = wide(model.moves[at(row << 8 | wide(data[at(position)]))])
                        states[at(lane)] = found[at(lane * STRIDE + step)] = state
            for lane in range(lanes):
                if unsettled >> lane & 1:
                    text, rows, count = first + lane, found[lane * STRIDE : (lane + 1) * STRIDE], 0
                    left = starts[text + 1] - starts[text] - done
                    for step in range(min(left, STRIDE)):
                        feature = wide(model.features[at(rows[at(step)])])
                        if feature >= 0:  # it counts once, or "!!!!!" would decide
                            mark = max(wide(seen[at(feature)]), group << LANES)
                            seen[at(feature)], rows[at(count)] = mark | 1 << lane, feature * width
                            count += 1 - (mark >> lane & 1)
                            prefetch(model.costs, feature * width)
                            prefetch(model.costs, feature * width + width // 2)
                            prefetch(model.costs, feature * width + width - 1)
                    own = costs[text * width : (text + 1) * width]
                    _add_rows(model.costs, rows, count, own)
                    if left <= STRIDE or _is_clear(own):
                        unsettled ^= 1 << lane
            done += STRIDE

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
from negframe.jit import Array, at, expect_work, inline, kernel, wide
from negframe.version import source_digest

HEAD = 400  # characters of a text that are read
STRIDE = 32  # bytes between two looks at the leader
STEPS = 16  # in one unit of log probability, as the weights are rounded
CLEAR_LEAD = 60 * STEPS

# Markup and addresses are much the same in every language.
_NO_LANGUAGE = re.compile(r"<[a-z/!][^<>\0]*>?|&#?\w+;|(?:https?://|www\.|@)[^\s\0]*")
_HASHTAG = re.compile(r"#(?<![^\s\0]#)(\w+)")
_WORD_START = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
_NO_LANGUAGE_SIGNS = ("<", "&", "://", "www.", "@")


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
        seen = np.zeros(len(self.automaton.costs) // len(self.codes), np.int32)
        joined = np.frombuffer(b" " + data.replace(b"\0", b"  "), np.uint8)
        _add_costs(self.automaton, len(self.codes), joined, starts, seen, costs)
        table = costs.reshape(len(heads), len(self.codes))
        return (table.min(axis=1, keepdims=True) - table).astype(np.float32) / STEPS


def heads_of(texts: Sequence[str], size: int | None = HEAD) -> list[str]:
    """The start of each text, in lower case, with only what can tell its language."""
    joined = "\0".join([text[:size].replace("\0", " ") for text in texts])
    if "#" in joined:
        joined = _HASHTAG.sub(lambda tag: _WORD_START.sub(" ", tag[1]), joined)
    joined = joined.lower()
    if any(sign in joined for sign in _NO_LANGUAGE_SIGNS):
        joined = _NO_LANGUAGE.sub(" ", joined)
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
    return Automaton(moves, rows, features, costs.ravel())._asdict() | {"codes": codes}


@inline
def _lead(costs: Array) -> int:
    least, second = 1 << 30, 1 << 30
    for cost in costs:
        least, second = min(least, cost), min(second, max(least, cost))
    return second - least


@kernel
def _add_costs(
    model: Automaton, width: int, data: Array, starts: Array, seen: Array, costs: Array
) -> None:
    for text in range(len(starts) - 1):
        own, state = costs[text * width : (text + 1) * width], 0
        for position in range(starts[text], starts[text + 1]):
            state = wide(model.moves[at(wide(model.rows[at(state)]) << 8 | wide(data[position]))])
            feature = model.features[at(state)]
            if feature >= 0 and seen[feature] <= text:  # once, or "!!!!!" would decide
                seen[feature] = text + 1
                row = model.costs[feature * width : (feature + 1) * width]
                for column in range(width):
                    own[at(column)] += row[at(column)]
            if (position - starts[text]) % STRIDE == STRIDE - 1 and _lead(own) > CLEAR_LEAD:
                break

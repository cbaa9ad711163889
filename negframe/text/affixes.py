"""A pack's prefixes, suffixes and links, as trees of letters that kernels walk."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from negframe.jit import Array, at, inline
from negframe.text.alphabet import SIZE

# The roots. Node 0 leads nowhere. Prefixes are spelt forwards, and the others backwards.
PREFIXES, SUFFIXES, LINKS = range(1, 4)
# By node: the entry of the affix that ends there, or -1, and whether any pattern names it.
AFFIX = np.dtype([("entry", "i4"), ("is_named", "i4")])


class Affixes(NamedTuple):
    columns: Array  # by code point: its column in `nodes`, which is 0 if no affix has it
    nodes: Array  # nodes × columns: the next node
    ends: Array  # AFFIX

    @classmethod
    def of(cls, affixes: Mapping[tuple[int, str], tuple[int, bool]]) -> "Affixes":
        """From each affix's root and key, and its `AFFIX`."""
        letters = sorted({letter for _, key in affixes for letter in key})
        columns = np.zeros(SIZE + 1 if letters else 0, np.int32)
        columns[[*map(ord, letters)]] = np.arange(len(letters)) + 1
        steps: dict[tuple[int, int], int] = {}
        found = {}
        for (root, key), affix in affixes.items():
            node = root
            for letter in key if root == PREFIXES else reversed(key):
                node = steps.setdefault((node, columns[ord(letter)]), len(steps) + LINKS + 1)
            found[node] = affix
        nodes = np.zeros((len(steps) + LINKS + 1, len(letters) + 1), np.int32)
        for place, node in steps.items():
            nodes[place] = node
        ends = np.array([found.get(node, (-1, False)) for node in range(len(nodes))], AFFIX)
        return cls(columns, nodes, ends)


@inline
def column_of(affixes: Affixes, letter: int) -> int:
    return affixes.columns[at(min(letter, SIZE))] if len(affixes.columns) else 0

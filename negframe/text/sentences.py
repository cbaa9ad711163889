"""Where sentences end: at a token of a `SENTENCE_END` kind, and at the end of a text."""

import numpy as np

from negframe.jit import Array
from negframe.text import kinds
from negframe.text.tokens import Tokens


def sentence_starts(tokens: Tokens) -> Array:
    """The index of each sentence's first token, and then the number of tokens."""
    closing = np.flatnonzero(tokens.rows["kind"] & kinds.SENTENCE_END)
    return np.union1d(tokens.starts, closing + 1)

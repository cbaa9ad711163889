"""A record of training texts that can recognise one, but holds none: a Bloom filter.

Stored files hold these, so the way from a text to its bits must never change.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Any
from unicodedata import normalize

import numpy as np

from negframe.jit import Array

BITS_PER_TEXT, MARKS = 20, 14
LEAST_BYTES = 64
FALSE_ALARMS = 7e-5  # the share of new texts that seem known, at that size
CHANCE = 1e-3  # of taking false alarms for an overlap


def _places(texts: Sequence[str], bits: int) -> tuple[Array, Array]:
    """Texts × MARKS, and which texts are not empty. Case and spaces make no difference."""
    keys = ("".join(normalize("NFC", text).casefold().split()) for text in texts)
    size = 4 * MARKS
    hashes = b"".join(
        blake2b(key.encode(errors="replace"), digest_size=size).digest() if key else bytes(size)
        for key in keys
    )
    numbers = np.frombuffer(hashes, "<u4").reshape(-1, MARKS)
    return numbers % np.uint32(bits), numbers.max(axis=1) > 0


def fingerprint(texts: Sequence[str]) -> Array:
    bits = np.zeros(8 * max(LEAST_BYTES, -(-len(texts) * BITS_PER_TEXT // 8)), bool)
    places, is_filled = _places(texts, len(bits))
    bits[places[is_filled]] = True
    return np.packbits(bits)


def checked_fingerprint(stored: Any) -> Array | None:
    """A file of format 1 has none."""
    if stored is not None and (stored.dtype != np.uint8 or stored.ndim != 1 or not len(stored)):
        raise ValueError("this is no fingerprint")
    return stored


def recognised(known: Array, texts: Sequence[str]) -> Array:
    """For each text, whether the fingerprint has it. So few that they may be chance are none."""
    from scipy.special import bdtrc

    places, is_filled = _places(texts, 8 * len(known))
    found = np.unpackbits(known)[places].all(axis=1) & is_filled
    distinct = len(np.unique(places[found], axis=0))
    return found & (distinct > 0 and bdtrc(distinct - 1, len(texts), FALSE_ALARMS) < CHANCE)

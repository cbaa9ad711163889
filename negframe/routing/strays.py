"""Noticing that a file is not all in the language that was named."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random

import numpy as np

from negframe.engine.language import Language
from negframe.errors import NegframeError
from negframe.routing.chooser import known_shares
from negframe.routing.identifier import HEAD, heads_of, identifier

SAMPLE = 400  # texts
MIN_LETTERS = 20
# Of a text's letters, the share in the pack's words: rare in its own language, and usual in others.
VERY_FEW_KNOWN, FEW_KNOWN = 0.5, 0.8
MIN_STRAYS = 0.02  # of the sample; fewer are names and terse notes, as a rule
MIN_LEAD = 15.0  # in log probability


def thinned(sample: list[str], more: Sequence[str], total: int) -> list[str]:
    """A sample of all `total` texts, from one of the earlier texts and the latest."""
    # At random, since rows may alternate between languages.
    chance, kept = Random(total), sample.copy()
    new = min(round(SAMPLE * len(more) / max(total, SAMPLE)), len(more))
    while len(kept) + new > SAMPLE:
        kept.pop(chance.randrange(len(kept)))
    rows = chance.sample(range(len(more)), new)  # taken as slices, which decode no other text
    return kept + [text[:HEAD] for row in rows for text in more[row : row + 1]]


def _other_languages(language: Language, heads: list[str]) -> Counter[str]:
    shares, letters = known_shares(language, heads)
    rows = np.flatnonzero((shares < FEW_KNOWN) & (letters >= MIN_LETTERS))
    if (shares[rows] < VERY_FEW_KNOWN).sum() > MIN_STRAYS * len(heads):
        with suppress(NegframeError):  # a notice is no reason to stop
            codes = np.array((identify := identifier()).codes)
            if (is_own := np.isin(codes, language.settings.language_codes)).any():
                fits = identify([heads[row] for row in rows.tolist()])
                others = codes[fits.argmax(axis=1)][fits[:, is_own].max(axis=1) < -MIN_LEAD]
                return Counter(others.tolist())
    return Counter()


def strays_notice(language: Language, texts: Sequence[str], packs: Collection[str]) -> str | None:
    """What to tell the user, if some of these texts look like another language."""
    heads = heads_of(texts)
    if (others := _other_languages(language, heads)).total() <= MIN_STRAYS * len(heads):
        return None
    counts = ", ".join(f"{count} {code}" for code, count in others.most_common(4))
    mend = "use --lang auto to give each its own pack"
    [(commonest, count)] = others.most_common(1)
    if count > 0.9 * len(heads) and commonest in packs:
        mend = f"use --lang {commonest}, or --lang auto"
    found = f"{others.total()} of {len(heads)} sampled texts look like another language ({counts})"
    return f"{found}. They are read as {language.pack.code}; {mend}."

"""The commonest words of each topic, and the commonest negated phrases."""

import hashlib
from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np
import Stemmer

from negframe.jit import Array
from negframe.packs.schema import TextSettings
from negframe.views.run_page.counts import Counts, Sample, first_of_each
from negframe.views.run_page.names import plain_spelling
from negframe.views.run_page.reviews import Quote, Reviews

WORDS = 1 << 39  # a word is known by a hash below this
MAX_WORD = 60  # characters; a longer phrase is seldom said twice
MIN_LISTED = 3
MAX_COUNTED, MAX_SPELLINGS = 200_000, 40_000
QUOTED_A_BATCH, MAX_QUOTED, QUOTES = 500, 2_000, 6


class Words:
    """Counts the reviews that use each word, by group and kind. Forms of one stem are one word."""

    def __init__(self, text: TextSettings, groups: int, kinds: int) -> None:
        plain = plain_spelling(text.letters)
        has_stemmer = text.stemmer in Stemmer.algorithms()
        stem = Stemmer.Stemmer(text.stemmer).stemWords if has_stemmer else list

        @lru_cache(MAX_SPELLINGS)
        def word_id(spelling: str) -> int:
            key = " ".join(stem(plain(spelling).encode(errors="replace").decode().split()))
            return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=5).digest()) % WORDS

        self._id = word_id
        self._spellings: Counter[str] = Counter()
        self._all = Counts(kinds, WORDS, most=MAX_COUNTED)
        self._by_group = Counts(groups, kinds, WORDS, most=MAX_COUNTED)
        self.quotes: Sample[Quote] = Sample(QUOTES, kinds, WORDS)

    def add(
        self,
        spellings: list[str],
        quote: Callable[[int], Quote],
        rows: Array,
        kinds: Array,
        groups: Array,
        lots: Array,
    ) -> None:
        """`rows` has the review of each spelling; `groups` and `lots` are by review."""
        fits = np.fromiter(map(len, spellings), np.int64, len(spellings)) <= MAX_WORD
        places, spellings = np.flatnonzero(fits), list(compress(spellings, fits.tolist()))
        self._spellings.update(spellings)
        if len(self._spellings) > MAX_SPELLINGS:
            self._spellings = Counter(dict(self._spellings.most_common(MAX_SPELLINGS // 2)))
        words = np.fromiter(map(self._id, spellings), np.int64, len(spellings))
        once = first_of_each(rows[places], kinds[places] * WORDS + words)
        places, words = places[once], words[once]
        rows, kinds = rows[places], kinds[places]
        self._all.add(kinds, words)
        self._by_group.add(groups[rows], kinds, words)

        # Only a word that is common in some batch can be common in the file.
        _, which, counts = np.unique(kinds * WORDS + words, return_inverse=True, return_counts=True)
        led = np.isin(which, np.argsort(-counts, kind="stable")[:QUOTED_A_BATCH])
        self.quotes.offer(quote, places[led], lots[rows[led]], kinds[led], words[led])
        if len(self.quotes.keys) > MAX_QUOTED * QUOTES:
            kinds, words, counts = self._all.table()
            kept = np.argsort(-counts, kind="stable")[: MAX_QUOTED // 2]
            self.quotes.keep_only(kinds[kept], words[kept])

    @cached_property
    def _shown(self) -> dict[int, str]:
        shown: dict[int, str] = {}
        for spelling, _ in self._spellings.most_common():
            shown.setdefault(self._id(spelling), " ".join(spelling.lower().split()))
        return shown

    def commonest(
        self, kind: int, most: int, group: int | None = None, but: str = ""
    ) -> list[tuple[int, str, int]]:
        """Each word's number, spelling and count. Ask only when all batches have been added."""
        *groups, kinds, words, counts = (self._all if group is None else self._by_group).table()
        is_asked = (kinds == kind) & (groups[0] == group if groups else True)
        chosen = np.flatnonzero(is_asked & (words != self._id(but)))
        most = min(most, max((counts[chosen] > 1).sum(), MIN_LISTED))  # once is mostly noise
        chosen = chosen[np.argsort(-counts[chosen], kind="stable")][: 2 * most]
        found = zip(words[chosen].tolist(), counts[chosen].tolist(), strict=True)
        return [(word, self._shown[word], n) for word, n in found if word in self._shown][:most]


def _span_keys(spans: Array, length: int) -> Array:
    return spans[:, 0].astype(np.int64) * (length + 1) + spans[:, 1]


def aspect_words(reviews: Reviews, aspects: Array) -> tuple[list[str], Array]:
    """These aspects' opinions, each after its negation, then their targets; and whose each is."""
    whole, table = "".join(reviews.texts), reviews.aspects

    def cut(spans: Array) -> list[str]:
        return list(map(whole.__getitem__, map(slice, *spans.T.tolist())))

    origins = reviews.offsets[reviews.aspect_texts[aspects], None]
    opinions, targets = table.opinions[aspects] + origins, table.targets[aspects] + origins
    # The noun of `long wait` is a part of its opinion, and a bare answer is its own.
    is_apart = (targets[:, 1] <= opinions[:, 0]) | (targets[:, 0] >= opinions[:, 1])
    is_apart &= table.targets[aspects, 0] >= 0
    # A bare `no` says nothing, so it runs on to what is missing, or else is left out.
    is_bare = np.isin(_span_keys(opinions, len(whole)), _span_keys(reviews.cues, len(whole)))
    runs_on = is_bare & is_apart & (targets[:, 0] >= opinions[:, 1])
    opinions[runs_on, 1] = targets[runs_on, 1]
    is_apart &= ~runs_on
    words = np.array(cut(opinions), object)
    cues = reviews.aspect_cues[aspects]
    negated = cues[:, 0] >= 0
    words[negated] = np.array(cut((cues + origins)[negated]), object) + " " + words[negated]
    says = runs_on | ~is_bare
    whose = np.concatenate([aspects[says], aspects[is_apart]])
    return words[says].tolist() + cut(targets[is_apart]), whose

"""Each text's language: by its letters and, where those leave doubt, by the packs' words."""

import re
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from negframe.engine.language import Language
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.routing.identifier import HEAD, heads_of, identifier
from negframe.tables.distinct import distinct
from negframe.text import kinds

# All in log probability.
WITH_PACK = 6.0  # for a language that has a pack
LIKELIEST = 4.0  # for the first of the likely languages; less and less for the later ones
UNLIKELY = -8.0  # for any other
KNOWN_WORDS = (10.0, 4.0, 35.0)  # where a pack knows every word: at least, more for each, at most
ASSUMED_SHARE = 0.6  # of a text's words, that a pack would know if the language had one
SAYS_SOMETHING = 6.0  # where a pack finds an opinion or a topic in a text of `FEW_WORDS`
TILT = 2.0  # by the log of a language's rank, in such a text: its letters mislead
FEW_WORDS = 2
CHUNK = 20_000  # texts

_LETTER = re.compile(r"[^\W\d_]")


def known_shares(language: Language, texts: Sequence[str]) -> tuple[Array, Array]:
    """For each text: the share of its letters that are in the pack's words, and their number."""
    tokens = language.scan(texts)
    rows, owners = tokens.rows, tokens.text_of_token()
    letters = (rows["end"] - rows["start"]) * (
        rows["kind"] & (kinds.WORD | kinds.NUMBER) == kinds.WORD
    )
    known, total = (
        np.bincount(owners, n, len(texts)) for n in (letters * (rows["entry"] > 0), letters)
    )
    return known / np.maximum(total, 1), total


def shows_its_language(text: str) -> bool:
    """A word or two may fit several languages. The test of length is for scripts with no spaces."""
    return len(text.split(None, FEW_WORDS)) > FEW_WORDS or len(text.encode(errors="ignore")) > 20


def _says_something(pipeline: Pipeline, texts: Sequence[str]) -> Array:
    """Whether each text could be a whole review or answer, as a lone adverb could not."""
    texts, which = distinct(texts)
    says = pipeline.analyze(texts).polarity != "neutral"
    if pipeline.finds_aspects:
        says |= np.diff(pipeline.analyze(texts, lean=-1).aspects.starts) > 0
    return says[which]


class Chooser:
    def __init__(
        self,
        reads: Mapping[str, Sequence[str]],
        pipeline_of: Callable[[str], Pipeline],
        loans: Language,
        is_narrowed: bool,
    ) -> None:
        """`reads` has the codes of the packs' languages, each with all that count as it.

        `loans` knows the words that all languages borrow. If `is_narrowed`, there are no other
        languages.
        """
        self._identify, self._pipeline_of = identifier(), pipeline_of
        self._loans, likely = loans, loans.settings.languages
        columns = np.array(self._identify.codes)
        if is_narrowed and (strange := [code for code in reads if code not in columns]):
            raise NegframeError(
                f"texts in {strange[0]!r} cannot be told from others. If that is no ISO 639-1 "
                "code, give one under `languages` in its pack; else run that pack alone."
            )
        others = {} if is_narrowed else {code: [code] for code in self._identify.codes}
        choices = {code: names for code, names in (others | dict(reads)).items() if code in columns}
        self.codes = np.array(list(choices), object)
        groups = [np.flatnonzero(np.isin(columns, names)) for names in choices.values()]
        self._columns = [group[0] for group in groups]
        self._further = [(n, column) for n, group in enumerate(groups) for column in group[1:]]
        self._has_pack = np.isin(self.codes, list(reads))
        priors = dict(zip(likely, np.linspace(LIKELIEST, 0, len(likely)), strict=True))
        self._priors = WITH_PACK * self._has_pack + [priors.get(code, UNLIKELY) for code in choices]
        ranks = np.argsort(np.argsort(-self._priors, kind="stable"))
        self._tilt = -TILT * np.log(1 + ranks)
        self._likeliest = np.where(self._has_pack, self._priors, -np.inf).argmax()

    def __call__(self, texts: Sequence[str]) -> Array:
        """Each text's code, or None if it has no letter."""
        chunks = (texts[first : first + CHUNK] for first in range(0, len(texts), CHUNK))
        return np.concatenate([np.empty(0, object), *map(self._choose, chunks)])

    def _choose(self, texts: Sequence[str]) -> Array:
        heads = heads_of(texts)
        has_letter = np.fromiter(map(bool, map(_LETTER.search, heads)), bool, len(heads))
        for row in np.flatnonzero(~has_letter).tolist():  # its start may be all markup
            [whole] = heads_of([texts[row]], None)
            if letter := _LETTER.search(whole):
                heads[row], has_letter[row] = whole[letter.start() :][:HEAD], True
        fits = self._identify(heads)
        scores = fits.take(self._columns, axis=1)
        for choice, column in self._further:
            scores[:, choice] = np.maximum(scores[:, choice], fits[:, column])
        scores += self._priors.astype("f4")
        best = scores.argmax(axis=1)
        rivals = (scores + KNOWN_WORDS[2] > scores.max(axis=1, keepdims=True)).sum(axis=1)
        rows = np.flatnonzero(has_letter & (rivals > 1))
        best[rows] = self._settle([heads[row] for row in rows.tolist()], scores[rows])
        return np.where(has_letter, self.codes[best], np.array(None))

    def _settle(self, heads: list[str], scores: Array) -> Array:
        """Ask each text's likeliest packs in turn, as long as one could still win by its words."""
        least, each, most = KNOWN_WORDS
        words = np.array([len(head.split()) for head in heads])
        stakes = np.minimum(least + each * words, most)
        bonus = SAYS_SOMETHING * (words <= FEW_WORDS)
        assumed = np.where(self._has_pack, -np.inf, scores + ASSUMED_SHARE * stakes[:, None])
        best, floor = assumed.argmax(axis=1), assumed.max(axis=1, initial=-np.inf)
        hopes = np.where(self._has_pack, scores + (stakes + bonus)[:, None], -np.inf)
        # The tilt is among packs. Each must first beat the languages that have none.
        tilts, to_beat = self._tilt * (words <= FEW_WORDS)[:, None], np.full(len(heads), -np.inf)
        hopes = np.where(hopes > floor[:, None], hopes + tilts, -np.inf)
        short = np.flatnonzero(words <= FEW_WORDS)
        loaned = short[known_shares(self._loans, [heads[row] for row in short.tolist()])[0] == 1]
        best[loaned], hopes[loaned] = self._likeliest, -np.inf
        while len(open_ := np.flatnonzero(hopes.max(axis=1, initial=-np.inf) > to_beat)):
            asked = hopes[open_].argmax(axis=1)
            for column in np.unique(asked).tolist():
                rows, pipeline = open_[asked == column], self._pipeline_of(self.codes[column])
                language = pipeline.language
                shares, _ = known_shares(language, [heads[row] for row in rows.tolist()])
                totals = scores[rows, column] + shares * stakes[rows]
                if len(few := np.flatnonzero(bonus[rows] * shares)):
                    says = _says_something(pipeline, [heads[row] for row in rows[few].tolist()])
                    totals[few] += SAYS_SOMETHING * says
                totals = np.where(totals > floor[rows], totals + tilts[rows, column], -np.inf)
                best[rows] = np.where(totals > to_beat[rows], column, best[rows])
                to_beat[rows] = np.maximum(totals, to_beat[rows])
                # Packs that read each other's language share their words, so only letters decide.
                kin = np.isin(self.codes, [self.codes[column], *language.settings.languages])
                hopes[np.ix_(rows, kin)] = -np.inf
        return best

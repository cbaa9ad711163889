"""The terms that a learned lexicon may list, and where each stands in the texts."""

from typing import NamedTuple

import numpy as np

from negframe.authoring.lexicons import words
from negframe.engine.language import Language
from negframe.jit import Array
from negframe.patterns.compiler import SENTIMENT
from negframe.scopes.scoper import Scoped

FAMILY_LETTERS = 5  # words that start with the same ones are taken for forms of one word


class Candidates(NamedTuple):
    terms: list[str]
    families: Array  # by term
    rows: Array  # by term: the pack's entry that it would override, or -1
    letters: Array  # by term: the two terms that it joins, in a script without spaces; or -1
    places: Array  # by occurrence: its token
    ids: Array  # by occurrence: its term


def _depends_on_context(language: Language) -> Array:
    """The entries whose weight some pattern sets by their context, which an override would undo."""
    compiled, patterns = language.compiled, language.compiled.patterns
    is_such = (patterns["layer"] == SENTIMENT) & (patterns["end"] - patterns["first"] > 1)
    is_such &= patterns["core_end"] - patterns["core"] == 1
    return compiled.anchor_entries[is_such[compiled.anchor_patterns]]


def _single_words(language: Language, scoped: Scoped, places: Array) -> tuple[list[str], Array]:
    """The terms of these tokens, each in its commonest spelling, and each token's term."""
    tokens = scoped.tokens
    marked = tokens.distinct(keep_marks=True)[1][places]
    spelt = marked.astype(np.int64) << 32 | tokens.rows["entry"][places]
    _, inverse, counts = np.unique(spelt, return_inverse=True, return_counts=True)
    # Stretched letters read alike, so the shortest token stands for each spelling.
    order = np.lexsort(((tokens.rows["end"] - tokens.rows["start"])[places], inverse))
    firsts = order[np.cumsum(counts) - counts]
    entries = tokens.rows["entry"][places[firsts]]
    listed = words.as_listed(language, words.written(language, tokens, places[firsts]), entries)
    keys = words.spellings(language.compiled.plain_scanner, listed)
    numbers: dict[object, int] = {}
    terms, ids = list[str](), np.full(len(listed), -1)
    for index in np.argsort(-counts, kind="stable").tolist():
        if len(keys[index]) == 1 and len(listed[index]) <= words.LONGEST_WORD:
            ids[index] = numbers.setdefault((keys[index], entries[index]), len(numbers))
            terms += [listed[index]] * (len(numbers) - len(terms))
    return terms, ids[inverse]


def candidates_in(language: Language, scoped: Scoped) -> Candidates:
    """Words that the lexicon lacks or lists alone. A topic's term is no opinion, so it is none."""
    tokens, found = scoped.tokens, words.words_of(language, scoped)
    is_listed = (found.rows >= 0) & ~np.isin(tokens.rows["entry"], _depends_on_context(language))
    places = np.flatnonzero(is_listed | found.is_free & ~words.TopicTerms(language)(tokens))
    terms, ids = _single_words(language, scoped, places)
    places, ids = places[ids >= 0], ids[ids >= 0]
    rows = np.full(len(terms), -1)
    np.maximum.at(rows, ids, found.rows[places])

    is_lone = (words.is_lone_letter(language, tokens) & found.is_free)[places]
    touches = tokens.rows["end"][places[:-1]] == tokens.rows["start"][places[1:]]
    touches &= np.diff(tokens.text_of_token()[places]) == 0
    firsts = np.flatnonzero(touches & is_lone[:-1] & is_lone[1:])
    pairs, pair_ids = np.unique(
        np.column_stack([ids[firsts], ids[firsts + 1]]), axis=0, return_inverse=True
    )
    ids = np.append(ids, len(terms) + pair_ids.ravel())
    letters = np.concatenate([np.full((len(terms), 2), -1), pairs])
    terms += [terms[first] + terms[second] for first, second in pairs.tolist()]

    keys = words.spellings(language.compiled.plain_scanner, terms)
    starts = ["".join(map(str, key))[:FAMILY_LETTERS] for key in keys]
    families = np.unique(np.array(starts, str), return_inverse=True)[1]
    rows = np.append(rows, np.full(len(pairs), -1))
    return Candidates(terms, families, rows, letters, np.append(places, places[firsts]), ids)

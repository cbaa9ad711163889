"""Published lexicons into one of ours."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

import numpy as np

from negframe.authoring.lexicons import words
from negframe.authoring.lexicons.lemmas import Endings, stemmed_forms
from negframe.authoring.lexicons.output import COLUMNS, as_csv, as_term, as_weight
from negframe.authoring.lexicons.published import Listed, Reading, Skipped, Source, read_published
from negframe.authoring.lexicons.rescaling import weights_of
from negframe.authoring.lexicons.trial import with_lexicon
from negframe.engine.pipeline import Pipeline
from negframe.errors import NegframeError
from negframe.jit import Array
from negframe.packs.lexicon import MAX_LEXICON_BYTES
from negframe.patterns.compiled import bare_scanner
from negframe.patterns.compiler import SENTIMENT
from negframe.patterns.syntax import MAX_TOKENS, is_literal
from negframe.scopes.scoper import Scoped
from negframe.text import kinds
from negframe.toolkit import Toolkit

MAX_TERM = 200  # characters
MAX_FORMS = 100  # that are written out for one lemma
CLEAR_SCORE = 0.3  # that the pack must give a word for its sign to be compared
ENOUGH_SHARED, LEAST_AGREEMENT = 10, 0.65
_ONLY_FACES = {(kinds.OPENING_BRACKET, eyes) for eyes in (kinds.COLON, kinds.SEMICOLON)}
# What a pack makes of a word on its own, where that is not a row of its lexicon.
FREE, TAKEN, GRAMMAR = -1, -2, -3


class Word(NamedTuple):
    text: str
    weight: float
    tag: str
    forms: tuple[str, ...]  # that its lexicon lists


class Imported(NamedTuple):
    lexicon: str
    entries: int
    report: list[str]


def _unmatchable(text: str, tokens: words.Spelling) -> str | None:
    """Why a term cannot be told from ordinary text, if it cannot."""
    if len(text) > MAX_TERM or len(tokens) > MAX_TOKENS // 3:
        return "too long"
    if not tokens or kinds.MENTION in tokens or kinds.LINK in tokens:
        return "no word, emoji or punctuation"
    if text.isdecimal():
        return "a plain number"
    # Spaces make no difference to a match, so "8)" would be found in "(room 8)".
    is_slight = all(isinstance(t, int) or (len(t) == 1 and t.isascii()) for t in tokens)
    is_mark = any(isinstance(token, int) for token in tokens) or len(text) > len(tokens) == 1
    is_ordinary = is_slight and is_mark and len(tokens) < 3 and tokens not in _ONLY_FACES
    return "also ordinary punctuation" if is_ordinary else None


def _merged(
    toolkit: Toolkit, listed: Sequence[Listed], weights: Sequence[float], skipped: Skipped
) -> list[Word]:
    """One word for all that read alike."""
    texts = [" ".join(word.word.split()) for word in listed]
    spelt = words.spellings(bare_scanner(toolkit.language.pack), texts, keep_marks=True)
    alike = defaultdict(list)
    for text, word, weight, tokens in zip(texts, listed, weights, spelt, strict=True):
        if reason := _unmatchable(text, tokens) or (not round(weight, 2) and "neutral"):
            skipped[reason].append(text)
        else:
            alike[tokens].append(Word(text, weight, word.tag, word.forms))
    merged = []
    for same in alike.values():
        if len({word.weight > 0 for word in same}) > 1:
            skipped["listed with both signs"] += [word.text for word in same]
        else:
            forms = tuple(chain(*(word.forms for word in same)))
            merged.append(same[0]._replace(weight=fmean(w.weight for w in same), forms=forms))
    return merged


def _roles(pipeline: Pipeline, texts: Sequence[str]) -> dict[str, int]:
    """For each text, the row of the lexicon that is just it, or FREE, TAKEN or GRAMMAR."""

    def of_batch(scoped: Scoped) -> Array:
        tokens, found = scoped.tokens, words.words_of(pipeline.language, scoped)
        is_grammar = words.is_word(tokens) & ~found.is_content
        is_grammar &= ~words.covered(scoped.matches.listed(SENTIMENT), len(tokens))
        roles = np.select(
            [found.rows >= 0, found.is_free, is_grammar], [found.rows, FREE, GRAMMAR], TAKEN
        )
        return np.where(
            np.diff(tokens.starts) == 1, np.append(roles, TAKEN)[tokens.starts[:-1]], TAKEN
        )

    roles = np.concatenate(pipeline.map_batches(of_batch, texts))
    return dict(zip(texts, roles.tolist(), strict=True))


def _agreement(pipeline: Pipeline, found: Sequence[Word], is_stated: bool) -> list[str]:
    """How the signs compare with the pack's own, which shows a wrong column or scale."""
    scores = pipeline.analyze([word.text for word in found]).score
    signs = (np.sign(scores) * np.sign([w.weight for w in found]))[np.abs(scores) >= CLEAR_SCORE]
    if len(signs) < ENOUGH_SHARED:
        return []
    share = np.mean(signs > 0)
    note = f"The pack weighs {len(signs):,} of the words too, {share:.0%} with the same sign."
    if share < LEAST_AGREEMENT and not is_stated:
        raise NegframeError(
            f"the lexicon seems to be misread. {note} Say how to read it, with --score-column, "
            "--scale, or --positive and --negative."
        )
    return [note]


def _is_one_word(text: str) -> bool:
    is_plain = len(text) <= words.LONGEST_WORD and as_term(text) == text
    return is_plain and text[0].isalpha() and not set(text) & set(" -'’·")


def _generated(pipeline: Pipeline, lemmas: dict[str, Word]) -> dict[str, dict[str, list[str]]]:
    """By lemma and word class, its forms. The class is empty where the stemmer gave them."""
    language, settings = pipeline.language, pipeline.language.settings
    if settings.endings and lemmas:
        endings, roles = Endings(language), _roles(pipeline, list(lemmas))
        forms = endings.forms_among(set(lemmas))
        return {
            lemma: endings.forms(lemma, word.tag)
            for lemma, word in lemmas.items()
            if word.tag or endings.is_lemma(lemma) or (roles[lemma] == FREE and lemma not in forms)
        }
    if settings.text.stemmer and lemmas and not settings.word_parts.suffixes:
        stemmed = stemmed_forms(language, list(lemmas))
        return {lemma: {"": forms} for lemma, forms in zip(lemmas, stemmed, strict=True)}
    return {}


def _terms(pipeline: Pipeline, found: Sequence[Word], with_forms: bool) -> list[str]:
    """Each word's pattern. No form takes a word that the pack or the lexicon has for another."""
    small = str.maketrans(dict(pipeline.language.settings.text.lower_case))
    lemmas = [word.text.translate(small).lower() for word in found]
    pairs = list(zip(lemmas, found, strict=True))
    bare = {lemma: word for lemma, word in pairs if _is_one_word(lemma) and not word.forms}
    generated = _generated(pipeline, bare) if with_forms else {}
    made = chain.from_iterable(chain(*of.values()) for of in generated.values())
    roles = _roles(pipeline, [*{*lemmas, *made, *chain(*(word.forms for word in found))}])
    taken = set(lemmas)

    def written_out(lemma: str, forms: Iterable[str]) -> list[str]:
        own = [f for f in dict.fromkeys(forms) if f.lower() not in taken and _is_one_word(f)]
        taken.update(form.lower() for form in own[:MAX_FORMS])
        return [lemma, *own[:MAX_FORMS]]

    terms = []
    for lemma, word in pairs:
        by_class, fitting = generated.get(lemma, {}), (FREE, roles[lemma])
        forms = list(chain(*by_class.values()))
        safe = [form for form in forms if roles[form] in fitting]
        if word.forms and _is_one_word(lemma):
            choices = written_out(word.text, (f for f in word.forms if roles[f] != GRAMMAR))
        elif forms and safe == forms and "" not in by_class:
            choices = [f"{lemma}/{word_class}" for word_class in by_class]
        else:
            choices = written_out(lemma, safe) if forms else [as_term(word.text)]
        terms.append("|".join(choices))
    return terms


def import_lexicons(
    toolkit: Toolkit, sources: Sequence[Source], reading: Reading, scale: str | None,
    with_forms: bool,
) -> Imported:  # fmt: skip
    pipeline, skipped = toolkit.pipeline(), Skipped()
    settings = toolkit.language.settings
    read = [part for each in sources for part in read_published(each, settings, reading, skipped)]
    listed = [word for found, _ in read for word in found]
    weights, notes = weights_of(listed, scale)
    found = _merged(toolkit, listed, weights, skipped)
    roles = _roles(pipeline, [word.text for word in found])
    if grammar := [word.text for word in found if roles[word.text] == GRAMMAR]:
        skipped["a cue or stop word of the pack"] = grammar
    if not (found := [word for word in found if roles[word.text] != GRAMMAR]):
        raise NegframeError("\n".join(["no word is left to import.", *skipped.lines()]))
    is_stated = bool(scale or reading.score_column or all(source.side for source in sources))
    notes += _agreement(pipeline, found, is_stated)
    terms = _terms(pipeline, found, with_forms)
    if inflected := sum(not is_literal(term) and bool({*"/|"} & {*term}) for term in terms):
        subject = (
            f"{inflected:,} words stand for their" if inflected > 1 else "1 word stands for its"
        )
        notes.append(f"{subject} other forms too.")
    names = ", ".join(source.path.name for source in sources)
    lexicon = as_csv(
        [f"Imported from {names}; its authors' terms of use hold for this file too.", *notes],
        COLUMNS,
        ((term, as_weight(word.weight), "") for term, word in zip(terms, found, strict=True)),
    )
    if len(lexicon.encode()) > MAX_LEXICON_BYTES:
        raise NegframeError(
            f"the lexicon would be larger than the limit of {MAX_LEXICON_BYTES // 1_000_000} MB; "
            "import it in parts, or with --no-forms."
        )
    with_lexicon(toolkit, lexicon)  # a file that would not load is never written
    return Imported(lexicon, len(found), [*(line for _, line in read), *notes, *skipped.lines()])

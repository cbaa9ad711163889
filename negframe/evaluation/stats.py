"""What a corpus holds, class by class: words, cues, what ended each scope, and negated terms."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.evaluation.signature import signature, signed_scope
from negframe.jit import Array
from negframe.learning.classes import label_numbers, ordered_names
from negframe.learning.features.lexicon import word_weights
from negframe.learning.protocols import Classes, Terms
from negframe.scopes.negations import CANCELLED_CUE, SCOPE, Negations
from negframe.text import kinds
from negframe.text.tokens import Tokens
from negframe.toolkit import Toolkit

Counts = dict[str, dict[str, int]]  # by thing, then by class


def _cue_phrases(negations: Negations, words: Array) -> tuple[list[str], Array]:
    """Each cue as normalised words, and the index of its first member."""
    members = np.flatnonzero(negations.members["role"] != SCOPE)
    first = negations.members["distance"][members] == 0
    phrases = np.split(words[negations.members["token"][members]], np.flatnonzero(first))[1:]
    return [" ".join(phrase) for phrase in phrases], members[first]


def _by_class(things: Sequence[str], labels: Array, names: Sequence[str]) -> Counts:
    pairs = Counter(zip(things, labels.tolist(), strict=True))
    return {
        thing: {name: pairs[thing, label] for label, name in enumerate(names)}
        for thing, _ in Counter(things).most_common()
    }


def _every_cue(language: Language, scope: str, tokens: Tokens, found: Negations) -> Negations:
    """The strategy's cues wherever they stand, even inside idioms, as the papers count them."""
    name, _, settings = scope.partition(":")
    if name not in language.settings.scopes:
        return found
    return language.rules(f"{name}:{settings},not_cues=,stop_at=,left_stop_at=").find(tokens)


def corpus_stats(
    toolkit: Toolkit, texts: Sequence[str], labels: Sequence[str], scope: str, stemmer: str
) -> dict[str, Any]:
    language, pipeline = toolkit.language, toolkit.pipeline(scope)
    stems = toolkit.registry.create("stemmers", stemmer)
    names = ordered_names(labels, language)
    class_of_text = label_numbers(labels, Classes(names, None))
    scoped = pipeline.read(texts)
    tokens, negations = scoped.tokens, scoped.negations
    class_of = class_of_text[tokens.text_of_token()]
    keys, key_ids = tokens.distinct()
    words = np.array(keys, object)[key_ids]

    def cues(table: Negations, role: int | None = None) -> Counts:
        phrases, members = _cue_phrases(table, words)
        kept = np.flatnonzero((table.members["role"][members] == role) | (role is None))
        owners = class_of[table.members["token"][members[kept]]]
        return _by_class([phrases[index] for index in kept], owners, names)

    terms, is_word = Terms(*stems.stem(tokens, language)), tokens.rows["kind"] & kinds.WORD != 0
    counts = np.zeros((len(terms.names), 2, len(names)), np.int64)
    np.add.at(counts, (terms.ids, negations.negated.astype(int), class_of), is_word)
    totals, sizes = counts.sum(axis=1), np.bincount(class_of_text)
    leaning = np.sign(np.bincount(terms.ids, word_weights(language, tokens), len(terms.names)))
    is_stop_word = language.compiled.is_stop_word[tokens.rows["entry"]]
    as_stop_word = np.bincount(terms.ids, is_stop_word, len(terms.names))
    listed = np.flatnonzero(totals.any(axis=1) & (2 * as_stop_word <= totals.sum(axis=1)))
    listed = listed[np.lexsort((-totals[listed].sum(axis=1), -counts[listed, 1].sum(axis=1)))]
    normalised = (counts[listed] * len(texts) / sizes).round(2).tolist()
    endings = np.array(negations.ending_names, object)[negations.rows["ending"]].tolist()
    class_of_negation = class_of_text[negations.rows["text"]]
    return {
        "classes": {
            name: {
                "texts": int(sizes[label]),
                "words": int(totals[:, label].sum()),
                "words_per_text": round(float(totals[:, label].sum() / sizes[label]), 1),
                "vocabulary": int(np.count_nonzero(totals[:, label])),
                "negations": int(np.count_nonzero(class_of_negation == label)),
            }
            for label, name in enumerate(names)
        },
        "vocabulary": int(totals.any(axis=1).sum()),
        "negations": len(negations.rows),
        "cues": cues(_every_cue(language, scope, tokens, negations)),
        "ended_by": _by_class(endings, class_of_negation, names),
        "cancelled_by": cues(negations, CANCELLED_CUE),
        "terms": [
            {
                "term": terms.names[term],
                "lexicon": ("negative", None, "positive")[int(leaning[term]) + 1],
                "plain": dict(zip(names, plain, strict=True)),
                "negated": dict(zip(names, negated, strict=True)),
            }
            for term, (plain, negated) in zip(listed.tolist(), normalised, strict=True)
        ],
        "signature": signature(
            language.pack, [texts, labels], scope=signed_scope(pipeline), stemmer=stemmer
        ),
    }

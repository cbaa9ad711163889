"""What a corpus holds, class by class: words, cues, what ended each scope, and negated terms."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from tempfile import TemporaryFile
from typing import Any

import numpy as np

from negframe.engine.language import Language
from negframe.evaluation.signature import RunningDigest, signature, signed_scope
from negframe.jit import Array
from negframe.learning.classes import MAX_CLASSES, ordered_names
from negframe.learning.features.lexicon import word_weights
from negframe.learning.protocols import Terms
from negframe.scopes.negations import CANCELLED_CUE, SCOPE, Negations
from negframe.scopes.walker import Walker
from negframe.settings import split_spec
from negframe.tables import Labelled
from negframe.tables.labels import LabelledBatches
from negframe.text import kinds
from negframe.text.tokens import Tokens, batches
from negframe.toolkit import Toolkit

BATCH = 1 << 20  # characters
Counts = dict[str, dict[str, int]]  # by thing, then by class


def _cue_phrases(negations: Negations, words: Array) -> tuple[list[str], Array]:
    """Each cue as normalised words, and the index of its first member."""
    members = np.flatnonzero(negations.members["role"] != SCOPE)
    first = negations.members["distance"][members] == 0
    phrases = np.split(words[negations.members["token"][members]], np.flatnonzero(first))[1:]
    return [" ".join(phrase) for phrase in phrases], members[first]


def _every_cue(language: Language, scope: str) -> Walker | None:
    """Finds the strategy's cues wherever they stand, even in idioms, as the papers count them."""
    name, settings = split_spec(scope)
    if name not in language.settings.scopes:
        return None
    settings |= dict.fromkeys(("not_cues", "stop_at", "left_stop_at"), "")
    return language.rules(f"{name}:{','.join(map('='.join, settings.items()))}")


def _numbered(names: Iterable[str], numbers: dict[str, int]) -> Array:
    """Each name's number. A new one gets the next."""
    return np.array([numbers.setdefault(name, len(numbers)) for name in names], np.int32)


def _with_room(array: Array, rows: int, columns: int) -> Array:
    if rows <= len(array) and columns <= array.shape[1]:
        return array
    grown = np.zeros((max(len(array), rows * 5 // 4), columns, *array.shape[2:]), array.dtype)
    grown[: len(array), : array.shape[1]] = array
    return grown


class _Tally:
    """Counts that grow with the vocabulary alone. Classes are numbers, in the order of arrival."""

    def __init__(self, toolkit: Toolkit, scope: str, stemmer: str) -> None:
        self.language, self.pipeline = toolkit.language, toolkit.pipeline(scope)
        self._stems = toolkit.registry.create("stemmers", stemmer)
        self._every_cue = _every_cue(self.language, scope)
        self._sizes: Counter[int] = Counter()
        self._things: dict[str, Counter[tuple[str, int]]] = {
            table: Counter() for table in ("cues", "ended_by", "cancelled_by")
        }
        self._terms: dict[str, int] = {}
        self._uses = np.zeros((0, 0, 2), np.int64)  # terms × classes × (plain, negated)
        self._sums = np.zeros((0, 2))  # by term: its lexicon weights, and its uses as a stop word

    def add(self, texts: Sequence[str], classes: Array) -> None:
        scoped = self.pipeline.read(texts)
        tokens, negations = scoped.tokens, scoped.negations
        self._sizes.update(classes.tolist())
        class_of = classes[tokens.text_of_token()]
        keys, key_ids = tokens.distinct()
        words = np.array(keys, object)[key_ids]
        every_cue = self._every_cue.find(tokens) if self._every_cue else negations
        for table, found in (("cues", every_cue), ("cancelled_by", negations)):
            phrases, places = _cue_phrases(found, words)
            members = found.members[places]
            owners = class_of[members["token"]].tolist()
            kept = (members["role"] == CANCELLED_CUE) | (table == "cues")
            self._things[table].update((phrases[i], owners[i]) for i in np.flatnonzero(kept))
        endings = np.array(negations.ending_names, object)[negations.rows["ending"]]
        owners = classes[negations.rows["text"]].tolist()
        self._things["ended_by"].update(zip(endings, owners, strict=True))
        self._add_terms(tokens, negations, class_of)

    def _add_terms(self, tokens: Tokens, negations: Negations, class_of: Array) -> None:
        terms = Terms(*self._stems.stem(tokens, self.language))
        ids = _numbered(terms.names, self._terms)[terms.ids]
        self._uses = _with_room(self._uses, len(self._terms), len(self._sizes))
        self._sums = _with_room(self._sums, len(self._terms), 2)
        cells = (ids * np.int64(len(self._sizes)) + class_of) * 2 + negations.negated
        np.add.at(self._uses.ravel(), cells[tokens.rows["kind"] & kinds.WORD != 0], 1)
        is_stop_word = self.language.compiled.is_stop_word[tokens.rows["entry"]]
        for column, values in enumerate((word_weights(self.language, tokens), is_stop_word)):
            self._sums[:, column] += np.bincount(ids, values, len(self._sums))

    def _by_class(self, table: str, classes: Mapping[str, int]) -> Counts:
        pairs, totals = self._things[table], Counter[str]()
        for (thing, _), count in pairs.items():
            totals[thing] += count
        return {
            thing: {name: pairs[thing, number] for name, number in classes.items()}
            for thing, _ in totals.most_common()
        }

    def figures(self, classes: Mapping[str, int], top: int | None) -> dict[str, Any]:
        terms = list(self._terms)
        counts = self._uses[: len(terms), list(classes.values())].swapaxes(1, 2)
        totals, sizes = counts.sum(axis=1), np.array([self._sizes[n] for n in classes.values()])
        leaning, as_stop_word = np.sign(self._sums[: len(terms), 0]), self._sums[: len(terms), 1]
        listed = np.flatnonzero(totals.any(axis=1) & (2 * as_stop_word <= totals.sum(axis=1)))
        order = np.lexsort((-totals[listed].sum(axis=1), -counts[listed, 1].sum(axis=1)))
        listed = listed[order[:top]]
        normalised = (counts[listed] * sizes.sum() / sizes).round(2).tolist()
        tables = {table: self._by_class(table, classes) for table in self._things}
        return {
            "classes": {
                name: {
                    "texts": int(sizes[label]),
                    "words": int(totals[:, label].sum()),
                    "words_per_text": round(float(totals[:, label].sum() / sizes[label]), 1),
                    "vocabulary": int(np.count_nonzero(totals[:, label])),
                    "negations": sum(row[name] for row in tables["ended_by"].values()),
                }
                for label, name in enumerate(classes)
            },
            "vocabulary": int(totals.any(axis=1).sum()),
            "negations": self._things["ended_by"].total(),
            **tables,
            "terms": [
                {
                    "term": terms[term],
                    "lexicon": ("negative", None, "positive")[int(leaning[term]) + 1],
                    "plain": dict(zip(classes, plain, strict=True)),
                    "negated": dict(zip(classes, negated, strict=True)),
                }
                for term, (plain, negated) in zip(listed.tolist(), normalised, strict=True)
            ],
        }


def corpus_stats(
    toolkit: Toolkit, parts: Iterable[Labelled], scope: str, stemmer: str, top: int | None = None
) -> dict[str, Any]:
    """The figures of a corpus that comes in `parts`, with its `top` terms or all of them."""
    tally, data, numbers = _Tally(toolkit, scope, stemmer), RunningDigest(), dict[str, int]()
    with TemporaryFile() as seen:  # each text's class, for the signature
        for part in parts:
            classes, done = _numbered(part.labels, numbers), 0
            seen.write(classes.tobytes())
            data.add(part.texts)
            for texts in batches(part.texts, BATCH) if len(numbers) <= MAX_CLASSES else ():
                tally.add(texts, classes[done : (done := done + len(texts))])
        spelled = parts.names if isinstance(parts, LabelledBatches) else {}
        names = [spelled.get(label, label) for label in numbers]
        ordered = {name: names.index(name) for name in ordered_names(names, toolkit.language)}
        seen.seek(0)
        blocks = (np.frombuffer(block, np.int32) for block in iter(partial(seen.read, BATCH), b""))
        digest = data.finish([names[number] for number in block.tolist()] for block in blocks)
    signed = signature(
        toolkit.language.pack, digest, scope=signed_scope(tally.pipeline), stemmer=stemmer
    )
    return tally.figures(ordered, top) | {"signature": signed}

"""The spaCy component `negframe`.

spaCy imports this module for every pipeline, used or not, so the engine is imported only on use.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakKeyDictionary, proxy

import negframe
from negframe.extras import require
from negframe.files import atomic_write

if TYPE_CHECKING:
    from negframe.engine.aspects import Aspect
    from negframe.engine.spans import Context, Negation, StatusIndex

spacy = require("spacy", "spacy")
Doc, Span, Token = spacy.tokens.Doc, spacy.tokens.Span, spacy.tokens.Token

# Under this key of its `user_data`, a doc keeps the length of its text, and then the fields below,
# as plain values that spaCy can serialise. Every extension is a getter over them.
STORED = "negframe"
POLARITY, SCORE, NEGATIONS, CONTEXTS, ASPECTS = range(1, 6)
_indexes: "WeakKeyDictionary[Any, StatusIndex]" = WeakKeyDictionary()
# The names that medspaCy and negspacy use, each with its kind of status.
FAMILIAR = {
    **{f"is_{k}": k for k in ("negated", "uncertain", "hypothetical", "historical", "family")},
    "negex": "negated",
}


def _annotate(doc: Any, text: str, *found: Any) -> None:
    if STORED in doc.user_data:
        _indexes.pop(doc, None)
    doc.user_data[STORED] = len(text), *found


def _stored(position: int, doc: Any) -> Any:
    stored = doc.user_data.get(STORED)
    # `Span.as_doc` may copy the record into a shorter doc, which it does not describe.
    if not stored or stored[0] != sum(t.idx + len(t.text_with_ws) for t in doc[-1:]):
        raise negframe.NegframeError("this doc has not been through the negframe component.")
    if position >= len(stored):
        raise negframe.NegframeError(
            "this doc was marked by an older negframe, or with a pack that finds no aspects."
        )
    return stored[position]


def _index(doc: Any) -> "StatusIndex":
    if doc not in _indexes:
        from negframe.engine.spans import StatusIndex

        negations = (negframe.Negation(**fields) for fields in _stored(NEGATIONS, doc))
        listed = [n._replace(cue=_pairs(n.cue), scope=_pairs(n.scope)) for n in negations]
        _indexes[doc] = StatusIndex(doc.text, listed, partial(_contexts, proxy(doc)))
    return _indexes[doc]


def _pairs(spans: Iterable[Any]) -> list[tuple[int, int]]:
    return [(start, end) for start, end in spans]


def _edges(part: Any) -> tuple[int, int]:
    if isinstance(part, Token):
        return part.idx, part.idx + len(part)
    return part.start_char, part.end_char


def _negation(part: Any) -> "Negation | None":
    return _index(part.doc).negations.find(*_edges(part))


def _contexts(doc: Any) -> "list[Context]":
    contexts = (negframe.Context(**fields) for fields in _stored(CONTEXTS, doc))
    return [c._replace(cue=_pairs(c.cue), scope=_pairs(c.scope)) for c in contexts]


def _aspects(doc: Any) -> "list[Aspect]":
    return [
        negframe.Aspect(**row | {key: row[key] and tuple(row[key]) for key in ("target", "quote")})
        for row in _stored(ASPECTS, doc)
    ]


def _status(part: Any) -> set[str]:
    return set(_index(part.doc).cues(*_edges(part)))


def _familiar(name: str, span: Any) -> bool:
    """As in those libraries, a value can be set, and a doc that was not read has False."""
    if (given := span.doc.user_data.get(_key(name, span))) is not None:
        return bool(given)
    return STORED in span.doc.user_data and FAMILIAR[name] in _status(span)


def _set_familiar(name: str, span: Any, value: bool) -> None:
    span.doc.user_data[_key(name, span)] = value


def _key(name: str, span: Any) -> tuple[Any, ...]:
    return "._.", name, span.start_char, span.end_char  # where spaCy keeps a span's own values


def _cue(part: Any) -> Any:
    """Of a cue in several pieces (ne … pas), the first. spaCy's tokens may be longer than ours."""
    negation = _negation(part)
    return negation and part.doc.char_span(*negation.cue[0], alignment_mode="expand")


def _set_extensions() -> None:
    for position, name in ((POLARITY, "polarity"), (SCORE, "polarity_score")):
        Doc.set_extension(name, getter=partial(_stored, position), force=True)
    Doc.set_extension("negations", getter=_negations, force=True)
    Doc.set_extension("contexts", getter=_contexts, force=True)
    Doc.set_extension("aspects", getter=_aspects, force=True)
    for kind in (Token, Span):
        kind.set_extension("status", getter=_status, force=True)
        kind.set_extension("negated", getter=_is_negated, force=True)
        kind.set_extension("negation_cue", getter=_cue, force=True)
    for name in FAMILIAR:
        if not Span.has_extension(name):
            getter, setter = partial(_familiar, name), partial(_set_familiar, name)
            Span.set_extension(name, getter=getter, setter=setter)


def _negations(doc: Any) -> "list[Negation]":
    return list(_index(doc).negations.scopes)


def _is_negated(part: Any) -> bool:
    return _negation(part) is not None


class NegationComponent:
    """Gives a doc its polarity, and tells which of its tokens and spans are negated."""

    def __init__(self, **options: Any) -> None:
        self._options = options

    @cached_property
    def analyzer(self) -> "negframe.Analyzer":
        """Loaded on first use: a saved pipeline brings its own, and the files named may be gone."""
        return negframe.load(**self._options)

    def __call__(self, doc: Any) -> Any:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Any], batch_size: int = 1000) -> Iterator[Any]:
        from negframe.views.details import Details
        from negframe.views.run_columns import as_objects

        details = Details.of(contexts=True, aspects=self.analyzer.pipeline.finds_aspects)
        for batch in spacy.util.minibatch(docs, batch_size):
            texts = [doc.text for doc in batch]
            columns = as_objects(self.analyzer.analyze(texts, also=details.tables), details)
            for row in zip(batch, texts, *columns.values(), strict=True):
                _annotate(*row)
            yield from batch

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.analyzer.to_bytes()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self.analyzer = negframe.Analyzer.from_bytes(data)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        with atomic_write(Path(path)) as file:
            file.write(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path).read_bytes())

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        _set_extensions()


@spacy.Language.factory(
    "negframe",
    default_config={"lang": None, "scope": None, "model": None, "lexicon": None, "topics": None},
    assigns=[
        "doc._.polarity",
        "doc._.polarity_score",
        "doc._.negations",
        "doc._.contexts",
        "doc._.aspects",
        "token._.negated",
        "token._.status",
    ],
)
def make_component(
    nlp: Any, name: str, lang: str | None, scope: str | None, model: str | None,
    lexicon: str | list[str] | None, topics: str | list[str] | None,
) -> NegationComponent:  # fmt: skip
    """The options are those of `negframe.load`. The language is by default the pipeline's."""
    _set_extensions()
    lang = lang or (None if model else nlp.lang)
    return NegationComponent(lang=lang, scope=scope, model=model, lexicon=lexicon, topics=topics)

"""The words behind a verdict, each with what changed it."""

from functools import cache
from itertools import pairwise, repeat
from typing import Any, NamedTuple

import numpy as np

from negframe.engine.spans import Span
from negframe.jit import Array
from negframe.packs.schema import NEGATED
from negframe.scopes.scoper import Scoped
from negframe.sentiment.scorer import Contributions

SMALLEST = 0.0005  # less would be shown as 0
MINOR = 0.08  # beside a text's weightiest word, one with this share of its weight is no reason


class Change(NamedTuple):
    """`kind` is `negated`, `name`, an operator or a kind of modifier; `by` is its cue as typed."""

    kind: str
    by: str


class Evidence(NamedTuple):
    """A word or phrase as typed, and what it added to the verdict."""

    word: str
    span: Span
    contribution: float
    negated: bool
    changed_by: tuple[Change, ...] = ()

    def as_dict(self) -> dict[str, Any]:
        return self._asdict() | {"changed_by": [change._asdict() for change in self.changed_by]}

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> "Evidence":
        changes = tuple(Change(**change) for change in fields["changed_by"])
        return cls(**fields)._replace(changed_by=changes)


def _chosen(texts: Array, found: Contributions, most: int | None) -> Array:
    """Tokens by text, the weightiest first. A word that lost all its weight is a reason too."""
    sizes = np.abs(found.values)
    is_silenced = np.zeros(len(sizes), bool)
    is_silenced[found.changes["token"]] = True
    is_silenced &= sizes < SMALLEST
    shown = (sizes >= SMALLEST) | is_silenced
    tokens = np.flatnonzero(shown if most is None else shown & found.is_reason)
    tokens = tokens[np.lexsort((-sizes[tokens], texts[tokens]))]
    if most is not None:
        leaders = tokens[np.searchsorted(texts[tokens], texts[tokens])]
        tokens = tokens[(sizes[tokens] > MINOR * sizes[leaders]) | is_silenced[tokens]]
        ranks = np.arange(len(tokens)) - np.searchsorted(texts[tokens], texts[tokens])
        tokens = tokens[ranks < most]
    return tokens


def _changes(scoped: Scoped, found: Contributions, chosen: Array) -> dict[int, tuple[Change, ...]]:
    """By chosen token."""
    negations, rows, joined = scoped.negations, scoped.tokens.rows, "".join(scoped.tokens.texts)
    negated = chosen[negations.negated[chosen]]
    cues = negations.rows["cue"][negations.state["scope_of"][negated] - 1]
    logged = found.changes[np.isin(found.changes["token"], chosen)]
    kinds = [NEGATED] * len(negated) + [found.causes[cause] for cause in logged["cause"].tolist()]
    firsts = np.append(cues, logged["start"])
    ends = np.append(negations.phrase_ends(cues), logged["end"])
    starts = rows["start"][firsts]
    columns = (
        np.append(negated, logged["token"]),
        starts,
        np.where(ends > firsts, rows["end"][ends - 1], starts),
    )
    changes: dict[int, tuple[Change, ...]] = {}
    change = cache(Change)  # few are different
    for kind, token, start, end in zip(kinds, *(c.tolist() for c in columns), strict=True):
        changes[token] = (*changes.get(token, ()), change(kind, joined[start:end]))
    return changes


def list_evidence(scoped: Scoped, found: Contributions, most: int | None) -> list[list[Evidence]]:
    """For each text, the `most` weightiest reasons, or else every word that weighs anything."""
    tokens, texts = scoped.tokens, scoped.tokens.text_of_token()
    chosen = _chosen(texts, found, most)
    changes = _changes(scoped, found, chosen)
    origins, lasts = tokens.text_starts[texts[chosen]], chosen + found.lengths[chosen] - 1
    starts, ends = tokens.rows["start"][chosen] - origins, tokens.rows["end"][lasts] - origins
    own_spans = list(zip(starts.tolist(), ends.tolist(), strict=True))
    owners = map(tokens.texts.__getitem__, texts[chosen].tolist())
    fields = zip(
        [text[start:end] for text, (start, end) in zip(owners, own_spans, strict=True)],
        own_spans,
        (found.values[chosen].astype(float).round(3) + 0.0).tolist(),  # turns -0.0 into 0.0
        scoped.negations.negated[chosen].tolist(),
        map(changes.get, chosen.tolist(), repeat(())),
        strict=True,
    )
    listed = list(map(tuple.__new__, repeat(Evidence), fields))
    edges = np.searchsorted(texts[chosen], np.arange(len(tokens.starts))).tolist()
    return [listed[first:end] for first, end in pairwise(edges)]

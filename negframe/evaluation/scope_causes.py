"""Each missed or spurious word, counted under one rule, one cue and one boundary."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from negframe.engine.spans import Span
from negframe.evaluation.gold import Gold
from negframe.evaluation.scope_metrics import Match, Scope, covered, words_of

CAUSES = ("rule", "cue", "boundary")
FAULTS = ("missed", "spurious", "missed_cue", "spurious_cue")
# In place of a rule or a boundary, where that is not what went wrong.
NO_CUE, FALSE_CUE, SKIPPED = "(cue not found)", "(false cue)", "(skipped)"
LEFT, RIGHT = "(left of the cue)", "(right of the cue)"


class _Marked(NamedTuple):
    """A gold or a found scope, as words. A gold one has no rule."""

    cue: set[Span]
    scope: set[Span]
    phrase: str
    rule: str
    ended_by: str


def _marked(text: str, words: list[Span], scope: Scope) -> _Marked:
    phrase = " … ".join(" ".join(text[start:end].casefold().split()) for start, end in scope.cue)
    cue, reach = (covered(words, [scope], part) for part in ("cue", "scope"))
    return _Marked(cue, reach, phrase, scope.rule, scope.ended_by)


def _holders(marked: Sequence[_Marked], part: str) -> dict[Span, list[_Marked]]:
    holders = defaultdict(list)
    for each in marked:
        for word in getattr(each, part):
            holders[word].append(each)
    return holders


def _nearest(word: Span, holders: Sequence[_Marked]) -> _Marked:
    return min(holders, key=lambda own: min((abs(c[0] - word[0]) for c in own.cue), default=0))


def _boundary(word: Span, own: _Marked) -> str:
    """What decided about a word. `ended_by` is of the right end, unless a scope only runs left."""
    if not own.cue:
        return own.ended_by
    if word not in own.scope and min(own.cue | own.scope) < word < max(own.cue | own.scope):
        return SKIPPED
    runs_left = bool(own.scope) and max(own.scope) < min(own.cue)
    if word < min(own.cue):
        return own.ended_by if runs_left else LEFT
    return RIGHT if runs_left else own.ended_by


def _blame(
    truth: Sequence[_Marked], found: Sequence[_Marked], cues: Match, scopes: Match
) -> Iterator[tuple[str, Span, tuple[str, str, str]]]:
    """For each word that either side marks: how it came out, and its three causes."""
    gold_cues, gold_scopes = _holders(truth, "cue"), _holders(truth, "scope")
    own_cues, own_scopes = _holders(found, "cue"), _holders(found, "scope")

    def by_found(word: Span, own: _Marked) -> tuple[str, str, str]:
        is_false = bool(own.cue) and not own.cue & cues.wanted
        return own.rule, own.phrase, FALSE_CUE if is_false else _boundary(word, own)

    def by_gold(word: Span, holders: Sequence[_Marked]) -> tuple[str, str, str]:
        twins = [
            own for gold in holders for cue in sorted(gold.cue) for own in own_cues.get(cue, ())
        ]
        if twins:
            return by_found(word, _nearest(word, twins))
        return NO_CUE, _nearest(word, holders).phrase, NO_CUE

    for word in sorted(cues.wanted - cues.found):
        rule, *_ = by_gold(word, gold_cues[word])
        yield "missed_cue", word, (rule, gold_cues[word][0].phrase, NO_CUE)
    for word in sorted(cues.found - cues.wanted):
        own = own_cues[word][0]
        yield "spurious_cue", word, (own.rule, own.phrase, FALSE_CUE)
    for word in sorted(scopes.wanted - scopes.found):
        yield "missed", word, by_gold(word, gold_scopes[word])
    for word in sorted(scopes.found):
        outcome = "right" if word in scopes.wanted else "spurious"
        yield outcome, word, by_found(word, _nearest(word, own_scopes[word]))


def scope_causes(
    gold: Gold, predicted: Sequence[Sequence[Scope]], matched: Sequence[Sequence[Match]]
) -> dict[str, list[dict[str, Any]]]:
    """For each of `CAUSES`, a row for each that has a fault, the most faults first."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    examples: dict[tuple[str, str, str], dict[str, Any]] = {}
    for row, (text, truth, guess, parts) in enumerate(zip(*gold, predicted, matched, strict=True)):
        words = words_of(text) if truth or guess else []
        sides = ([_marked(text, words, scope) for scope in side] for side in (truth, guess))
        for outcome, word, names in _blame(next(sides), next(sides), parts[0], parts[1]):
            for cause, name in zip(CAUSES, names, strict=True):
                counts[cause, name][outcome] += 1
                shown = examples.get((cause, name, outcome))
                if shown is None or len(text) < len(shown["text"]):
                    example = {"record": row + 1, "fault": outcome, "span": word, "text": text}
                    examples[cause, name, outcome] = example
    tables: dict[str, list[dict[str, Any]]] = {cause: [] for cause in CAUSES}
    for (cause, name), own in sorted(counts.items(), key=lambda c: c[1]["right"] - c[1].total()):
        if own.total() > own["right"]:
            tallied = {outcome: own[outcome] for outcome in (*FAULTS, "right")}
            example = examples[cause, name, max(FAULTS, key=own.__getitem__)]
            tables[cause].append({cause: name, **tallied, "example": example})
    return tables

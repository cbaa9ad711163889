"""The lexicon entries, or a model's words, that pull texts away from their labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from negframe.engine.evidence import SMALLEST
from negframe.engine.pipeline import Pipeline
from negframe.jit import Array
from negframe.patterns.compiled import lexicon_entries
from negframe.patterns.compiler import SENTIMENT
from negframe.scopes.scoper import Scoped

Pull = tuple[int, str, bool, float, int, int]  # text, entry, negated, value, start, end


def _lexicon_rows(scoped: Scoped, tokens: Array, lengths: Array) -> Array:
    """The row that weighed each of these phrases, or -1 for one that is no entry."""
    found = scoped.matches.listed(SENTIMENT)
    found = found[(found["row"] >= 0) & (found["end"] == found["start"] + lengths[found["start"]])]
    found = found[np.argsort(found["rank"], kind="stable")]
    rows = np.full(len(lengths), -1)
    rows[found["start"]] = found["row"]  # the last, which has the highest rank, stays
    return rows[tokens]


def _pulls(pipeline: Pipeline, terms: Sequence[str], scoped: Scoped) -> tuple[int, list[Pull]]:
    """The size of a batch, and the words that `explain` would give as its reasons."""
    tokens, found = scoped.tokens, pipeline.predictor.contributions(scoped)
    chosen = np.flatnonzero(found.is_reason & (np.abs(found.values) >= SMALLEST))
    spans, texts = tokens.spans(), tokens.text_of_token()[chosen].tolist()
    starts, ends = spans[chosen, 0].tolist(), spans[chosen + found.lengths[chosen] - 1, 1].tolist()
    rows = _lexicon_rows(scoped, chosen, found.lengths).tolist() if terms else [-1] * len(chosen)
    entries = [
        terms[row] if row >= 0 else " ".join(tokens.texts[text][start:end].casefold().split())
        for row, text, start, end in zip(rows, texts, starts, ends, strict=True)
    ]
    negated, values = scoped.negations.negated[chosen].tolist(), found.values[chosen].tolist()
    return len(tokens.texts), list(zip(texts, entries, negated, values, starts, ends, strict=True))


def wrong_pulls(
    pipeline: Pipeline, texts: Sequence[str], labels: Sequence[str], valences: Sequence[float],
    given: Sequence[str], is_wrong: Array, jobs: int = 1,
) -> list[dict[str, Any]]:  # fmt: skip
    """Each entry that pulls some text the wrong way, the most often first. A text counts once.

    Where a label has no side, as `neutral` has none, the wrong way is towards a wrong verdict.
    """
    is_pack, own_valences = not pipeline.predictor.learned(), pipeline.predictor.valences
    terms = [str(e.term) for e in lexicon_entries(pipeline.language.pack, [])] if is_pack else []
    has_sides = not np.isnan([*own_valences.values()]).any()
    counts: defaultdict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
    examples: dict[tuple[str, bool], tuple[tuple[bool, int], dict[str, Any]]] = {}
    first = 0
    for size, pulls in pipeline.map_batches(partial(_pulls, pipeline, terms), texts, jobs):
        sums: defaultdict[tuple[int, str, bool], float] = defaultdict(float)
        spans: dict[tuple[int, str, bool], tuple[int, int]] = {}
        for text, entry, negated, value, start, end in pulls:
            sums[first + text, entry, negated] += value
            spans.setdefault((first + text, entry, negated), (start, end))
        for (row, entry, negated), value in sums.items():
            if not has_sides:  # contributions are towards the class that won
                lean = max(value, 0) * (-1 if is_wrong[row] else 1)
            elif valences[row]:
                lean = value * valences[row]
            else:
                lean = -max(value * own_valences.get(given[row], 0), 0)
            own = counts[entry, negated]
            own["right"] += lean > 0
            if lean < 0:
                own["wrong"] += 1
                own["in_errors"] += bool(is_wrong[row])
                rank, shown = (not is_wrong[row], len(texts[row])), examples.get((entry, negated))
                if shown is None or rank < shown[0]:
                    example = {"record": row + 1, "label": labels[row], "text": texts[row]}
                    examples[entry, negated] = rank, example | {"span": spans[row, entry, negated]}
        first += size
    rows = [
        {"entry": key[0], "negated": key[1]}
        | {way: int(counts[key][way]) for way in ("wrong", "in_errors", "right")}
        | {"example": example}
        for key, (_, example) in examples.items()
    ]
    return sorted(rows, key=lambda row: (-row["wrong"], -row["in_errors"], row["right"]))

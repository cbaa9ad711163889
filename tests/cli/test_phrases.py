import random

import numpy as np
import pyarrow as pa
import pytest

import negframe
from negframe.tables.batch import as_strings, as_values
from negframe.views.phrases import each_phrase, phrase_cells
from negframe.views.splicing import Pool

WORDS = ["no", "ni", "sin", "nunca", "me", "gustó", "nada", "😀", "año", "pero", ",", ".", "\n"]


def written(text, negation):
    cue, scope = (" … ".join(text[a:b] for a, b in spans) for spans in negation[:2])
    return f"{cue} [{scope}]" if scope else cue


def test_phrases_agree_with_those_written_one_by_one():
    chance, analyzer = random.Random(0), negframe.load("es")
    for count in (0, 1, 2, 3, 300):
        texts = [" ".join(chance.choices(WORDS, k=chance.randrange(12))) for _ in range(count)]
        table = analyzer.analyze(texts).negations
        expected = [[written(text, n) for n in row] for text, row in zip(texts, table, strict=True)]
        assert each_phrase(texts, table) == [phrase for row in expected for phrase in row]
        assert as_values(phrase_cells(texts, table)) == list(map("; ".join, expected))
    assert any(" … " in phrase for row in expected for phrase in row)


@pytest.mark.parametrize("is_arrow", [False, True])
def test_spans_are_spliced_by_character_in_any_order(is_arrow):
    chance = random.Random(0)
    texts = ["".join(chance.choices("ab ñж한😀", k=chance.randrange(90))) for _ in range(60)]
    spans = [
        [sorted(chance.choices(range(len(text) + 1), k=2)) for _ in range(chance.randrange(4))]
        for text in texts
    ]
    starts = np.cumsum([0, *map(len, spans)])
    pool = Pool(["«"], as_strings(pa.array(["x", *texts])[1:]) if is_arrow else texts, starts)
    pieces = [
        pool.marks(np.zeros(starts[-1], int)),
        np.array([s for own in spans for s in own]) + pool.origins[:, None],
    ]
    assert pool.splice(pieces, starts).column().to_pylist() == [
        "".join(f"«{text[start:end]}" for start, end in own)
        for text, own in zip(texts, spans, strict=True)
    ]

import random

import negframe
from negframe.tables.batch import as_values
from negframe.views.phrases import each_phrase, phrase_cells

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

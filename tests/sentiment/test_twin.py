import json
from random import Random

import pytest
import scorer_twin

import negframe

ENTRIES = ["good", "bad", "fine", "poor"]
REACHES = {"very": "word", "too": "word", "though": "clause", "but": "sentence"}
WORDS = [*ENTRIES * 2, *REACHES, "not", "wish", "plain", "plain"]


def drawn_words(random):
    words = []
    for _ in range(random.randint(0, 14)):
        words += [random.choice(WORDS), *random.choice([[], [], [], [], [","], ["."]])]
    return words


def positions(scopes, words):
    starts = [len(" ".join([*words[:position], ""])) for position in range(len(words))]
    return [
        (
            starts.index(each.cue[0][0]),
            [p for p, start in enumerate(starts) if any(a <= start < b for a, b in each.scope)],
        )
        for each in scopes
    ]


@pytest.mark.parametrize("seed", range(15))
def test_the_scorer_agrees_with_its_twin(seed, write_pack):
    random = Random(seed)

    def numbers(low, high, *names):
        return {name: random.uniform(low, high) for name in names}

    lexicon = numbers(-3, 3, *ENTRIES)
    modifiers = {
        word: {"words": [word], "reach": reach, "gap": random.randint(0, 2)}
        | numbers(-1, 2, "after", "before", "on_negative", "negated", "alone")
        for word, reach in REACHES.items()
    }
    wish = numbers(0, 1, "praise", "blame") | numbers(-2, 2, "if_praise", "if_blame")
    settings = (
        numbers(-1, 0, "negated_positive", "negated_negative")
        | numbers(0, 1, "far_negated", "min_opinion", "neutral_band")
        | numbers(0, 0.3, "min_balance")
        | numbers(0.5, 2, "negative_weight", "closing_weight")
        | {"bare_negation": numbers(-1, 0, "particles")}
    )
    pack = {
        "cues": {"particles": ["not"]},
        "scopes": {"clause": {"second_cue": "restart"}},
        "operators": {"wished": {"cues": {"wishes": ["wish"]}, "second_cue": "restart", **wish}},
        "sentiment": {"lexicon": "words.csv", "modifiers": modifiers, **settings},
    }
    rows = "".join(f"{word},{weight}\n" for word, weight in lexicon.items())
    analyzer = negframe.load(write_pack(json.dumps(pack), {"words.csv": rows}))
    for words in (drawn_words(random) for _ in range(60)):
        result = analyzer(" ".join(words))
        scopes = positions(result.negations, words), positions(result.contexts, words)
        expected = scorer_twin.score(words, *scopes, lexicon, modifiers, wish, settings)
        assert result.score == pytest.approx(expected, abs=1e-5), result.text

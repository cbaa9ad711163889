import pytest

import negframe
from negframe.authoring.check import check_pack
from negframe.plugins.registry import installed

PACK = """
    cues: {particles: [no]}
    scopes:
      clause:
        operators:
          uncertain: {cues: [hedges, trailing]}
      wide:
        operators:
          uncertain:
            stop_at: [sentence_end]
            rules: {choices: {left: 1, right: 1}}
            examples: ["Possible [flu, cold].", "A [cyst] or [mass] here."]
      narrow: {right: 1}
    operators:
      uncertain:
        cues: {choices: [or], hedges: [possible], trailing: [is suspected]}
        rules:
          trailing: {left: all, right: 0}
          hedges: {praise: 0}
        examples: ["Possible [flu], cold or cough.", "[Flu] is suspected here."]
    sentiment: {lexicon: words.csv}
"""
WORDS = {"words.csv": "good,2\n"}


@pytest.fixture(scope="module")
def folder(write_pack):
    return write_pack(PACK, WORDS)


@pytest.mark.parametrize(
    ("scope", "text", "scopes"),
    [
        ("clause", "Possible flu, cold.", ["flu"]),
        ("wide", "Possible flu, cold.", ["flu, cold"]),
        ("wide:right=1", "Possible flu, cold.", ["flu, cold"]),
        ("wide", "So, flu is suspected here.", ["So, flu"]),
        ("wide", "A cyst or mass here.", ["cyst", "mass"]),
        ("clause", "A cyst or mass here.", []),
        ("narrow", "A cyst or mass here.", []),
    ],
)
def test_a_strategy_changes_an_operators_cues_and_reach(folder, scope, text, scopes):
    contexts = negframe.load(folder, scope=scope)(text).contexts
    assert [text[start:end] for c in contexts for start, end in c.scope] == scopes


def test_a_rule_keeps_its_effect_on_opinions_when_others_are_left_out(folder):
    assert negframe.load(folder)("Possible good").polarity == "neutral"
    assert negframe.load(folder)("Good is suspected").polarity == "positive"


def test_the_examples_are_checked(folder, write_pack):
    assert not check_pack(folder, installed()).faults
    wrong = write_pack(PACK.replace("[flu, cold]", "[flu], cold"), WORDS)
    assert "uncertain under wide fails" in check_pack(wrong, installed()).faults[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("uncertain: {cues: [hedges,", "unsure: {cues: [hedges,", "operator 'unsure'"),
        ("[hedges, trailing]", "[particles]", "group of cues of uncertain"),
        ("[sentence_end]", "[sentence_and]", "group 'sentence_and'"),
    ],
)
def test_unknown_names_are_refused(write_pack, old, new, message):
    with pytest.raises(negframe.NegframeError, match=message):
        negframe.load(write_pack(PACK.replace(old, new), WORDS))

"""Neutral texts, names, and the reasons that are given for a verdict."""

import pytest

import negframe

PACK = """
    cues: {particles: [not]}
    stop_words: [a, at, in, it, of, the, to, was, we, with]
    sentiment:
      lexicon: words.csv
      fitted: fitted.csv
      bare_negation: {particles: -0.4}
      min_opinion: 0.5
      min_balance: 0.05
      neutral_band: 0.02
      names: {by_capital: true, not_after: [was], after: [at], known: [grace]}
      modifiers:
        intensifiers: {words: [very], after: 1.5}
        excess: {words: [too], after: 0.5, alone: -1}
        contrast: {words: [but], reach: sentence, before: 0.5}
"""
FILES = {
    "words.csv": "best,3\ngood,2\nbad,-2\ngrace,1\nplain,-0.3\n",
    "fitted.csv": "euros,-0.6,0\nyear,0.5,0\n",
}


@pytest.fixture(scope="module")
def folder(write_pack):
    return write_pack(PACK, FILES)


@pytest.fixture(scope="module")
def analyzer(folder):
    return negframe.load(folder)


@pytest.mark.parametrize("times", [1, 2, 50])
@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("A plain box.", "neutral"),
        ("It was not blue.", "neutral"),
        ("Ten euros.", "neutral"),
        ("Good and bad.", "neutral"),
        ("A good plain box.", "positive"),
    ],
)
def test_repeating_a_text_keeps_its_label(analyzer, text, polarity, times):
    assert analyzer(" ".join([text] * times)).polarity == polarity


def test_a_neutral_score_keeps_its_sign(analyzer):
    assert -0.02 < analyzer("plain " * 50).score < 0


@pytest.mark.parametrize(
    ("text", "is_name"),
    [
        ("We bought it at Best Buy today", True),
        ("We went to Best Buy", True),
        ('We watched "Good Omens" today', True),
        ("We met Good in the hall", True),
        ("Grace served us", True),
        ("served with grace", False),
        ("Best buy of the week", False),
        ("We bought it. Best thing", False),
        ("the soup was Good", False),
        ("we bought the BEST soup", False),
        ("Soup with the Best Bread in Town", False),
        ("we bought it today Good value", False),
        ("It came today Best", False),
        ("It came today Good", True),
        ("We ate at Best", True),
        ("We saw George Best", True),
    ],
)
def test_a_name_weighs_nothing(analyzer, text, is_name):
    result = analyzer(text)
    assert result.polarity == ("neutral" if is_name else "positive")
    assert result.evidence[0].changed_by == ((("name", ""),) if is_name else ())


def test_evidence_says_what_changed_a_word(analyzer):
    [word] = analyzer("not very good but blue").evidence
    assert set(word.changed_by) == {
        ("negated", "not"),
        ("intensifiers", "very"),
        ("contrast", "but"),
    }


def test_a_filler_counts_but_is_no_reason(analyzer):
    result = analyzer("Good, for ten euros a year")
    assert [e.word for e in result.contributions] == ["Good", "euros", "year"]
    assert [e.word for e in result.evidence] == ["Good"]


def test_a_trained_model_gives_no_filler_as_a_reason(folder):
    texts = ["good / 10 euros", "best of the year", "good box", "bad box", "bad - 3", "bad a"] * 3
    model = negframe.train(folder, texts, (["positive"] * 3 + ["negative"] * 3) * 3)
    result = model("good / 10 euros of the year")
    assert len(result.contributions) > 3
    assert [e.word for e in result.evidence] == ["good"]


@pytest.mark.parametrize("term", ["too", "euros a year"])
def test_a_weight_of_0_switches_off_a_phrase_or_a_modifier(analyzer, folder, tmp_path, term):
    (tmp_path / "off.csv").write_text(f"{term},0\n")
    assert analyzer(term).score != 0
    assert negframe.load(folder, lexicon=tmp_path / "off.csv")(term).score == 0

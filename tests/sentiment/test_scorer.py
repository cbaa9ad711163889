import math

import pytest

import negframe

PACK = """
    endings: {adj: {"~": ~er}}
    cues:
      particles: [not]
      lacking: [fails (to)]
    boundaries: {nexus: [but]}
    scopes:
      clause: {rules: {lacking: {second_cue: cancel}}}
    sentiment:
      lexicon: [words.csv]
      negated_positive: -0.5
      negated_negative: -0.25
      far_negated: 0.5
      bare_negation: {particles: -0.4}
      modifiers:
        intensifiers: {words: [very, terribly], after: 2, negated: 0.5}
        either_side: {words: [a lot], after: 1.5, before: 3}
        excess: {words: [too], after: -1, on_negative: 1.5, alone: -0.6}
        contrast: {words: [but], reach: sentence, before: 0.5, after: 2}
        wishes: {words: [if only], reach: clause, after: 0}
"""
WORDS = """
    term,weight,negated
    good,2,
    bad,-2,
    works,0,-3
    terribly,-1,
    good morning,0,
    not half bad,1.5,
    cheap/adj,1,
    cheaper,0.5,
    (looks) cheap,-1,
    fails,-1,
"""


@pytest.fixture(scope="module")
def analyzer(write_pack):
    return negframe.load(write_pack(PACK, {"words.csv": WORDS}))


def score_of(values):
    return sum(values) / math.sqrt(sum(values) ** 2 + sum(value**2 for value in values) + 9)


def assert_weighs(result, values):
    assert [e.contribution for e in result.contributions] == pytest.approx(values, abs=1e-3)
    assert result.score == pytest.approx(score_of(values), abs=1e-6)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("", []),
        ("it works", []),
        ("good good bad", [2, 2, -2]),
        ("good morning", []),
        ("cheap, cheaper, looks cheap", [1, 0.5, -1]),
        ("not good", [2 * -0.5]),
        ("not bad", [-2 * -0.25]),
        ("not works", [-3]),
        ("not half bad", [1.5]),
        ("not blue", [-0.4]),
        ("not fails to shine", []),
        ("not good or cheap", [-1, 1 * -0.5]),
        ("not good for a cheap one", [-1, 1 * -0.5 * 0.5]),
        ("very good", [2 * 2]),
        ("very very good", [2 * 2 * 2]),
        ("very much good", [2 * 2]),
        ("very much so good", [2]),
        ("very, good", [2]),
        ("not very good", [2 * -0.5 * 0.5]),
        ("terribly good", [2 * 2]),
        ("it went terribly", [-1]),
        ("good a lot", [2 * 3]),
        ("good a lot bad", [2, -2 * 1.5]),
        ("too good", [2 * -1]),
        ("too bad", [-2 * 1.5]),
        ("too blue", [-0.6]),
        ("good. good, yes, but bad. bad", [2, 2 * 0.5, -2 * 2, -2]),
        ("if only good, bad", [0, -2]),
    ],
)
def test_composition(analyzer, text, values):
    assert_weighs(analyzer(text), values)


def test_a_decaying_scope_weakens_its_entries(analyzer):
    assert_weighs(analyzer.with_scope("decay")("not so so good"), [2 * -0.5 * 0.8**2])


def test_without_negation_a_word_keeps_its_weight(analyzer):
    assert_weighs(analyzer.with_scope("none")("not good"), [2])


def test_complaints_and_closing_words_can_weigh_more(write_pack):
    pack = "sentiment: {lexicon: words.csv, negative_weight: 1.5, closing_weight: 3}"
    analyzer = negframe.load(write_pack(pack, {"words.csv": "good,2\nbad,-2"}))
    assert_weighs(analyzer("bad" + " x" * 49 + " good"), [-3, 2 * (1 + 2 * 50 / 100)])
    assert_weighs(analyzer("x " * 199 + "good"), [2 * (1 + 2 * 199 / 200)])


@pytest.mark.parametrize(("entries", "factor"), [(10, 1), (25, 0.75), (40, 0.5), (60, 0.5)])
def test_dark_words_weigh_less_the_more_different_entries_a_text_has(write_pack, entries, factor):
    words = [f"good{first}{second}" for first in "abcdefgh" for second in "ijklmnop"][: entries - 1]
    lexicon = "".join(f"{word},2\n" for word in words) + "bad,-2\nplain,0"
    pack = "sentiment: {lexicon: words.csv, long_negative_weight: 0.5}"
    analyzer = negframe.load(write_pack(pack, {"words.csv": lexicon}))
    text, weights = " ".join([*words, "plain bad "]), [2] * len(words) + [-2 * factor]
    assert_weighs(analyzer(text), weights)
    assert_weighs(analyzer(text * 5), weights * 5)


def test_labels_follow_the_neutral_band(write_pack):
    pack = "sentiment: {lexicon: words.csv, neutral_band: 0.4}"
    analyzer = negframe.load(write_pack(pack, {"words.csv": "good,2\nfair,1\nbad,-2"}))
    labels = analyzer.analyze(["good", "fair", "", None, "bad"]).polarity.tolist()
    assert labels == ["positive", "neutral", "neutral", "neutral", "negative"]


def test_evidence_is_the_weightiest_words_as_typed(analyzer):
    assert analyzer("Cheap, NOT WORKS").evidence == [
        ("WORKS", (11, 16), -3, True, (("negated", "NOT"),)),
        ("Cheap", (0, 5), 1, False, ()),
    ]


def test_fitted_weights_add_to_the_lexicon_but_not_in_training(write_pack):
    pack = "cues: {particles: [not]}\nsentiment: {lexicon: words.csv, fitted: fitted.csv}"
    files = {"words.csv": "good,2", "fitted.csv": "good,0.5,0\nplot,-0.25,0.75"}
    analyzer = negframe.load(write_pack(pack, files))
    assert_weighs(analyzer("good plot, not plot"), [2.5, -0.25, 0.75])
    assert_weighs(analyzer("the plot"), [-0.025])  # with no opinion, they only lean
    _, scores = analyzer.language.unfitted_scorer.predict(analyzer.pipeline.read(["good plot"]))
    assert scores.tolist() == pytest.approx([score_of([2])])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("too but good", [-0.3, 4]),
        ("very good morning good", [2]),
        ("very very good", [8]),
    ],
)
def test_a_modifier_reaches_past_other_modifiers_only(analyzer, text, values):
    assert_weighs(analyzer(text), values)


def test_evidence_keeps_a_phrase_whole_and_leaves_out_trifles(write_pack):
    pack = "cues: {particles: [not]}\nsentiment: {lexicon: words.csv, fitted: fitted.csv}"
    files = {"words.csv": "well made,2", "fitted.csv": "made,0.5,0\nplot,0.1,0"}
    result = negframe.load(write_pack(pack, files))("well made plot")
    weighed = [(word.word, word.contribution) for word in result.contributions]
    assert weighed == [("well made", 2.5), ("plot", 0.1)]
    assert [word.word for word in result.evidence] == ["well made"]

"""Other scripts' spaces, punctuation and marks, ordinals, and cues that follow their verb."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import negframe
from negframe.errors import NegframeError

UNSPACED = """
    text: {unspaced: [Han, Hiragana, Thai], letters: {電: 电}}
    words: {nouns: [电影, 不过, 过分, ございます, ดี]}
    cues: {particles: [不|没有]}
    sentiment: {lexicon: [words.csv]}
"""
VERB_FINAL = """
    text: {before_ordinals: [im], after_ordinals: [mai]}
    words: {verbs: [gefällt, empfehle]}
    cues: {particles: [nicht]}
    scopes:
      clause: {back_to: [verbs]}
"""


@pytest.fixture(scope="module")
def unspaced(write_pack):
    return negframe.load(
        write_pack(UNSPACED, {"words.csv": "好,2\n好吃,2\n不错,2\nok,1\nT恤 好,3"})
    )


def marked(analyzer, text):
    return " ".join(analyzer.mark([text])[0])


@pytest.mark.parametrize(
    ("text", "expected", "polarity"),
    [
        ("这部电影不好", "这 部 电影 不 no_好", "negative"),
        ("電影不错。", "電影 不错 。", "positive"),
        ("不好吃，电影", "不 no_好吃 ， 电影", "negative"),
        ("不过分", "不 no_过分", "neutral"),
        ("买了2件，还OK啦", "买 了 2 件 ， 还 OK 啦", "positive"),
        ("电影 不 好", "电影 不 no_好", "negative"),
        ("没有电影 好吃", "没有 no_电影   好吃", "positive"),
        ("でございます", "で ございます", "neutral"),
        ("ที่ดี", "ที่ ดี", "neutral"),
    ],
)
def test_a_script_without_spaces_is_cut_into_the_packs_words(unspaced, text, expected, polarity):
    assert (marked(unspaced, text), unspaced(text).polarity) == (expected, polarity)


def test_a_term_may_mix_scripts(unspaced):
    assert [evidence.word for evidence in unspaced("这T恤好").evidence] == ["T恤好"]


@given(st.lists(st.sampled_from([*"不好吃错电影a1，ิ", "好" * 1500]), max_size=12).map("".join))
def test_no_letter_is_lost(unspaced, text):
    assert "".join(unspaced.language.scan([text]).as_typed()).replace("，", "") == text.replace(
        "，", ""
    )


@pytest.mark.parametrize("mark", ["\u0387", "։", "።", "۔", "॥", "、", "؛", "៕"])
def test_any_scripts_punctuation_ends_a_scope(bundled, mark):
    assert marked(bundled("en"), f"not bad{mark} good").split()[-1] == "good"


@pytest.mark.parametrize(
    ("text", "word", "same", "other"),
    [
        ("{keep_marks_of: [й]}", "мойё", ["мойе", "мои\u0306ё"], "моиё"),
        ("{fold_marks_of: [Arabic]}", "جميل", ["جَمِيلٌ", "جمـــيل"], "جمل"),
        ("{fold_letters: {ł: l}}", "miły", ["mily", "MIŁY"], "miy"),
    ],
)
def test_a_pack_chooses_which_marks_fold(write_pack, text, word, same, other):
    pack = write_pack(f"text: {text}\nsentiment: {{lexicon: [w.csv]}}", {"w.csv": f"{word},2"})
    labels = negframe.load(pack).analyze([word, *same, other]).polarity.tolist()
    assert labels == ["positive"] * 3 + ["neutral"]


def test_an_unknown_script_is_a_fault(write_pack):
    with pytest.raises(NegframeError, match="a script as Unicode names it"):
        negframe.load(write_pack("text: {unspaced: [Chinese]}"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Das schöne Hotel gefällt mir nicht", "Das schöne Hotel no_gefällt mir nicht"),
        ("Ich empfehle es nicht weiter", "Ich no_empfehle es nicht no_weiter"),
        ("Es gefällt, nicht teuer", "Es gefällt , nicht no_teuer"),
        ("nicht am 3. Mai da", "nicht no_am no_3 no_Mai no_da"),
        ("nicht im 2. Stock", "nicht no_im no_2 no_Stock"),
        ("nicht der 2. beste", "nicht no_der no_2 no_beste"),
        ("nicht Note 1. Super", "nicht no_Note no_1 . Super"),
        ("nicht im 2020. Mai", "nicht no_im no_2020 . Mai"),
    ],
)
def test_verbs_before_their_cue_and_ordinals(write_pack, text, expected):
    assert marked(negframe.load(write_pack(VERB_FINAL)), text) == expected

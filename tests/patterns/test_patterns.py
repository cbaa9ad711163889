import json

import pytest

import negframe
from negframe import NegframeError
from negframe.patterns.sieve import AT_ONCE

SHARED = {
    "endings": {
        "v": {"ar": "o as ó", "car": ["co", "qué"], "=ir": "voy fue", "~": "~s re~"},
        "n": {"o": "os"},
        "split": {"o": "o-o"},
    },
    "words": {"pet": ["cat", "dog|<bird>", "guinea pig"], "bird": ["hen"]},
}


@pytest.fixture
def load(write_pack):
    def loaded(*patterns, **more):
        tree = SHARED | {"cues": {"found": patterns}} | more
        folder = write_pack(json.dumps(tree, ensure_ascii=False))
        return negframe.load(folder, scope="clause:right=0")

    return loaded


def matches(analyzer, text):
    return [text[n.cue[0][0] : n.cue[-1][1]] for n in analyzer(text).negations]


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("a b", "a b, a, b a c b", ["a b"]),
        ("a|b c", "a c b c d c", ["a c", "b c"]),
        ("a b? c", "a c a b c a b b c", ["a c", "a b c"]),
        ("a b* c", "a b b c a b b b b b b b c", ["a b b c"]),
        ("a ... c", "a x y c; a x, c; a 1 2 3 4 5 6 7 c", ["a x y c"]),
        ("(a) b (c)", "a b c, b c, a b", ["b"]),
        ("(<start>) a", "A x a, a", ["A", "a"]),
        ("<start> a <end>", "A, a b, a", ["A", "a"]),
        ("a (~b|c)", "a b a c A", ["A"]),
        ("a ~b* c", "a x c; a b c; a, c", ["a x c"]),
        ("a (. <number>)", "A. 5 a. b", ["A"]),
        ("<pet>", "cat hen guinea pig dog", ["cat", "hen", "dog"]),
        ("un-", "unfit uno fun", ["unfit"]),
        ("-less", "useless less bless", ["useless"]),
        ("-ó", "cantó canto", ["cantó"]),
        ("-हीन", "अर्थहीन हीन", ["अर्थहीन"]),
        ("-ता", "सफलता", ["सफलता"]),
        ("well-made", "well made, well-made", ["well made", "well-made"]),
        ("amar/v", "amar amo amó ama", ["amar", "amo", "amó"]),
        ("tocar/v", "toco toqué tocas", ["toco", "toqué"]),
        ("ir/v", "voy ir fue irs", ["voy", "ir", "fue"]),
        ("do/v", "dos redo", ["dos", "redo"]),
        (":-(", "a :( b :)", [":("]),
    ],
)
def test_notation(load, pattern, text, expected):
    assert matches(load(pattern), text) == expected


def test_the_leftmost_match_wins_and_then_the_longest(load):
    assert matches(load("a", "a b", "b c d", "d"), "a b c d") == ["a b", "d"]


def test_where_two_listed_words_fold_alike_the_spelling_decides(load):
    assert matches(load("ne", stop_words=["né"]), "ne né nè") == ["ne", "nè"]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("", "is empty"),
        ("a? b", "not optional"),
        ("a (b) c", "context"),
        ("a||b", "one side of a |"),
        ("<pets>", "Did you mean 'pet'"),
        ("amar/vv", "Did you mean 'v'"),
        ("casa/n", "none of its word class's endings"),
        ("gato/split", "the form 'gato-o'"),
        ("a well-made* b", "each choice is one"),
        ("@someone", "no word"),
        ("a" + " b*" * 10 + " c", "more than 60 tokens"),
        ("a" * 5001, "longer than 5,000"),
        ("<found>", "contains itself"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_pattern_is_named_with_its_line(load, pattern, message):
    with pytest.raises(NegframeError) as caught:
        load(pattern)
    assert "pack.yaml:1: " in str(caught.value)
    assert message in str(caught.value)


def test_a_faulty_member_of_a_group_is_reported_once(load):
    with pytest.raises(NegframeError) as caught:
        load("a <pet>", "b <pet>", words={"pet": ["cat/x"]})
    assert len(caught.value.faults) == 1


def test_too_many_forms_are_refused(load, monkeypatch):
    monkeypatch.setattr("negframe.patterns.forms.MAX_FORMS", 3)
    with pytest.raises(NegframeError, match="over 3 word forms"):
        load("cantar/v")


def test_a_choice_may_be_several_tokens(write_pack):
    analyzer = negframe.load(write_pack("cues: {c: ['never|not-at-all so-very? much']}"))
    marked = analyzer.mark(["never much a", "not at all so very much a", "not much a"])
    assert [words[-1] for words in marked] == ["no_a", "no_a", "a"]


def test_any_number_of_patterns_may_share_their_rarest_word(load):
    others = [f"w{first}{second}" for first in "abcdefghijkl" for second in "abcdefghijklm"]
    analyzer = load(*(f"a ({other})" for other in others))
    assert len(others) > 2 * AT_ONCE
    for other in others:
        assert matches(analyzer, f"{other} a {other}. A b") == ["a"]

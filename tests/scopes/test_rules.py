import pytest

import negframe
from negframe import NegframeError

PACK = """
    cues:
      particles: [not, never, by no means]
      prefixed: [un-]
      trailing: ["not (<end>)"]
    not_cues:
      idioms: [not only]
    boundaries:
      nexus: [but, even though]
      list_commas: [", (or)"]
    stop_words: [the, a]
    scopes:
      clause:
        stop_at: [punctuation, nexus]
        pass_over: [list_commas]
        rules:
          prefixed: {right: 1, second_cue: nest}
          trailing: {left: 2, right: 0}
"""


@pytest.fixture(scope="module")
def analyzer(write_pack):
    return negframe.load(write_pack(PACK))


def shown(result):
    def cut(spans):
        return "|".join(result.text[start:end] for start, end in spans)

    return [(cut(n.cue), cut(n.scope), n.ended_by) for n in result.negations]


@pytest.mark.parametrize(
    ("settings", "text", "expected"),
    [
        ("", "not big or warm. Nice", [("not", "big or warm", "punctuation")]),
        ("", "by no means big", [("by no means", "big", "end_of_text")]),
        ("", "not only big", []),
        ("", "not big even though warm", [("not", "big", "nexus")]),
        ("", "not big, or warm, sadly", [("not", "big, or warm", "punctuation")]),
        ("", "so big it is not.", [("not", "it is", "window")]),
        ("", "never but", [("never", "", "nexus")]),
        ("right=2", "not the big warm one", [("not", "the big", "window")]),
        ("right=2,stop_words=skip", "not the big a warm one", [("not", "big|warm", "window")]),
        ("left=all", "ok, it is not big", [("not", "it is|big", "end_of_text")]),
        ("", "not big never warm", [("not|never", "big|warm", "end_of_text")]),
        ("second_cue=cancel", "not big never warm", [("not", "big", "second_cue")]),
        (
            "second_cue=restart",
            "not big never warm",
            [("not", "big", "second_cue"), ("never", "warm", "end_of_text")],
        ),
        (
            "",
            "not an unkind host here",
            [("not", "an unkind host here", "end_of_text"), ("unkind", "host", "window")],
        ),
    ],
)
def test_scopes(analyzer, settings, text, expected):
    assert shown(analyzer.with_scope(f"clause:{settings}")(text)) == expected


@pytest.mark.parametrize(
    ("shape", "expected"),
    [("geometric", [1, 0.8, 0.64]), ("linear", [1, 0.8, 0.6]), ("flat", [1, 0.8, 0.8])],
)
def test_decay(analyzer, shape, expected):
    strategy = analyzer.language.rules(f"clause:decay=0.2,decay_shape={shape}")
    found = strategy.find(analyzer.language.scan(["not big warm rooms"]))
    assert found.strength.tolist() == pytest.approx([0, *expected])


def test_negation_of_a_span_is_that_of_the_nearest_cue(analyzer):
    result = analyzer("Fine, not an unkind host here")

    def rule_of(word):
        start = result.text.index(word)
        negation = result.negation_of(start, start + len(word))
        assert result.is_negated(start, start + len(word)) == bool(negation)
        return negation and negation.rule

    words = ["Fine", "not", "an", "host", "here", "ere", "not an"]
    expected = [None, None, "particles", "prefixed", "particles", "particles", None]
    assert [rule_of(word) for word in words] == expected


@pytest.mark.parametrize("span", [(-1, 2), (2, 2), (3, 1), (0, 99)])
def test_negation_of_refuses_what_is_no_span(analyzer, span):
    with pytest.raises(NegframeError, match="no span"):
        analyzer("not big").negation_of(*span)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("claus", "Did you mean 'clause'"),
        ("clause:rihgt=2", "Did you mean 'right'"),
        ("clause:right=-1", "from 0 to 1000"),
        ("clause:right=1,right=2", "set twice"),
        ("clause:second_cue=cancle", "Did you mean 'cancel'"),
        ("clause:stop_at=nexsus", "Did you mean 'nexus'"),
        ("clause:4", "is no setting"),
    ],
)
def test_a_faulty_strategy_is_refused_with_its_repair(analyzer, spec, message):
    with pytest.raises(NegframeError, match=message):
        analyzer.with_scope(spec)

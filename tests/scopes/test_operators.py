import pytest

import negframe
from negframe.authoring.check import check_pack
from negframe.plugins.registry import installed

PACK = """
    cues:
      particles: [no, not]
      answers: [(<question_mark>) no (<end>)]
    boundaries: {nexus: [but]}
    scopes:
      clause:
        rules:
          answers: {left: all, right: 0, pass_over: [question_mark]}
        examples: ["no [cough] but fever", "[Good]? No."]
    operators:
      uncertain:
        cues:
          hedges: [possible, may be]
          trailing_hedges: [is suspected]
        not_cues:
          courtesies: [as soon as possible]
        stop_at: [punctuation, nexus]
        rules:
          trailing_hedges: {left: all, right: 0}
        examples:
          - Possible [flu] but no fever.
          - Then, [a fracture] is suspected.
          - Come as soon as possible today.
      hypothetical:
        cues: {wishes: [if only]}
        praise: 0
        blame: 0.5
        if_praise: -1
        examples: ["If only [it rained]."]
      question:
        cues: {marks: [<question_mark>]}
        boundaries: {rhetorical: [how can]}
        left: all
        right: 0
        void_at: [rhetorical]
        praise: 0
        blame: 0
        examples: ["Well, [is it good]?", "How can it be so bad?"]
    sentiment: {lexicon: words.csv, negated_positive: -0.5}
"""
WORDS = "good,2\nbad,-2\n"


@pytest.fixture(scope="module")
def folder(write_pack):
    return write_pack(PACK, {"words.csv": WORDS})


@pytest.fixture(scope="module")
def analyzer(folder):
    return negframe.load(folder)


def status_of(result, phrase):
    start = result.text.index(phrase)
    return result.status(start, start + len(phrase))


def test_contexts_come_from_yaml_alone(analyzer):
    result = analyzer("Possible flu but no cough, a fracture is suspected")
    assert result.contexts == [
        ("uncertain", [(0, 8)], [(9, 12)], "hedges", "nexus"),
        ("uncertain", [(38, 50)], [(27, 37)], "trailing_hedges", "punctuation"),
    ]
    assert analyzer.analyze(["plain", result.text]).contexts[1] == result.contexts


def test_status_holds_every_kind_that_covers_a_span(analyzer):
    result = analyzer("Rash, possible flu and no cough, no fever.")
    assert [status_of(result, word) for word in ("Rash", "flu", "cough", "fever")] == [
        set(), {"uncertain"}, {"uncertain", "negated"}, {"negated"},
    ]  # fmt: skip


def test_a_scope_that_is_no_negation_marks_and_flips_nothing(analyzer):
    result = analyzer("It may be good")
    assert (result.negations, result.marked) == ([], ["It", "may", "be", "good"])
    assert result.score == analyzer("good").score


@pytest.mark.parametrize("scope", ["none", "window-4"])
def test_operators_do_not_depend_on_the_strategy(analyzer, scope):
    assert analyzer.with_scope(scope)("Possible flu").contexts == analyzer("Possible flu").contexts


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("If only it were good", {"If only": -1, "good": 0}),
        ("If only it were bad", {"bad": -1}),
        ("If only it rained, good", {"good": 2}),
        ("Is it good?", {"good": 0}),
        ("Is it not good?", {"good": 0}),
        ("Is it good? No.", {"good": -1}),
        ("How can it be so bad?", {"bad": -2}),
    ],
)
def test_what_an_operator_does_to_opinions(analyzer, text, weights):
    assert {e.word: e.contribution for e in analyzer(text).contributions} == weights


def test_evidence_names_the_operator_that_silenced_a_word(analyzer):
    assert analyzer("If only it were good").evidence[-1].changed_by == (
        ("hypothetical", "If only"),
    )


def test_the_checker_runs_an_operators_examples(folder, write_pack):
    report = check_pack(folder, installed())
    assert (report.faults, report.warnings, report.examples) == ([], [], 8)
    wrong = write_pack(PACK.replace("[flu] but no", "[flu but] no"), {"words.csv": WORDS})
    [fault] = check_pack(wrong, installed()).faults
    assert "uncertain fails" in fault
    assert "missed: but" in fault


@pytest.mark.parametrize(
    ("operators", "message"),
    [
        ("{negated: {cues: {a: [x]}}}", "choose another name"),
        ("{odd: {cues: {a: [x]}, stop_at: [nexsu]}}", "unknown group 'nexsu'"),
        ("{odd: {cues: {a: [x]}, rules: {b: {left: 1}}}}", "unknown group of cues of odd 'b'"),
        ("{odd: {cues: {a: [x]}}, even: {cues: {a: [y]}}}", "the group name 'a' is taken"),
        ("{odd: {praise: -1}}", "praise must be a number from 0 to 10"),
    ],
)
def test_a_faulty_operator_is_refused_at_its_line(write_pack, operators, message):
    with pytest.raises(negframe.NegframeError, match=f"pack.yaml:1: .*{message}"):
        negframe.load(write_pack(f"operators: {operators}"))

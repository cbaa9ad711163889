import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import negframe
from negframe import NegframeError


def found(analyzer, text):
    return [(f.term, text[slice(*f.span)], *f.status) for f in analyzer(text).findings]


@pytest.mark.parametrize(
    ("term", "text", "mentions"),
    [
        ("COVID-19", "covid-19, Covid 19, COVID19, COVID–19; covid-1", 4),
        ("Na+", "Na+ low, na + high, Na alone", 2),
        ("B12 (low)", "B12 (low), b12(LOW), B12 low", 2),
        ("vitamin B-12", "vitamin B12, Vitamin B-12, vitamin B-120", 2),
        ("A2", "A2, A-2, a 2 cm cyst", 2),
        ("cefalea tensional", "CEFÁLEA  tensional, cefalea\ntensional", 2),
        ("Crohn's disease", "Crohn’s disease, crohns disease", 2),
        ("pain", "painful, spain, pain", 1),
        ("a typical", "atypical, a typical", 1),
        ("chest pain", "chest. Pain, chest\nPain, chest, pain; chest - pain", 0),
        ("E. coli", "E. coli, E.coli, e coli", 3),
        ("fever.", "fever and", 1),
        ("a|b <x> ... c*", "a|b <x> ... c* and a x c", 1),
        ("stage 3", "stage 3a, stage 3.5, stage 3 1, stage 31", 1),
        ("kidney stone", "kidney stones, kidneys stone", 1),
        ("allergy", "allergies", 1),
        ("UTI", "UTIs", 1),
        ("DOE", "does, DOE", 1),
        ("h", "http://example.org", 0),
        ("fever", "<b>fever</b> &amp; #fever", 2),
        ("tension", "hypertension", 0),
        ("hypertension", "hypertension, hyper tension", 1),
        ("ﬃ" * 90, "ffi" * 90, 1),
    ],
)
def test_a_term_is_plain_text(pack, term, text, mentions):
    assert len(negframe.load(pack, terms=[term])(text).findings) == mentions


def test_the_longest_wins_wherever_it_starts(pack):
    analyzer = negframe.load(pack, terms=["pain", "chest pain", "pain on exertion", "chest"])
    assert [f[0] for f in found(analyzer, "chest pain on exertion; chest pain")] == [
        "chest", "pain on exertion", "chest pain",
    ]  # fmt: skip


def test_labels(pack):
    terms = {"dyspnea": ["SOB"], "stenosis": "MS", "sclerosis": ["ms"], "aid": [], "AIDS": []}
    analyzer = negframe.load(pack, terms=terms)
    assert found(analyzer, "Dyspnea, sob, MS, aids") == [
        ("dyspnea", "Dyspnea"), ("dyspnea", "sob"), ("stenosis", "MS"), ("sclerosis", "MS"),
        ("AIDS", "aids"),
    ]  # fmt: skip
    assert negframe.load(pack, terms=["COVID-19", "covid 19", "Flu", "flu"]).terms == [
        "COVID-19", "Flu",
    ]  # fmt: skip


TERMS = ["fever", "febrile", "afebrile", "no response", "non-Hodgkin lymphoma", "HIV negative",
         "cough", "dry cough", "productive cough"]  # fmt: skip


@pytest.fixture(scope="module")
def analyzer(pack):
    return negframe.load(pack, terms=TERMS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("😀 No fever but cough", [("fever", "negated"), ("cough",)]),
        ("Mother no possible fever", [("fever", "negated", "uncertain", "family")]),
        ("There was no response", [("no response",)]),
        ("No fever and no response", [("fever", "negated"), ("no response",)]),
        ("Has non-Hodgkin lymphoma", [("non-Hodgkin lymphoma",)]),
        ("No non-Hodgkin lymphoma", [("non-Hodgkin lymphoma", "negated")]),
        ("No sign of non-Hodgkin lymphoma", [("non-Hodgkin lymphoma", "negated")]),
        ("No sign. Non-Hodgkin lymphoma", [("non-Hodgkin lymphoma",)]),
        ("Possible non-Hodgkin lymphoma", [("non-Hodgkin lymphoma", "uncertain")]),
        ("HIV negative", [("HIV negative",)]),
        ("non-productive cough", [("productive cough", "negated")]),
        ("non-barking cough", [("cough",)]),
        ("Afebrile", [("afebrile",)]),
    ],
)
def test_status(analyzer, text, expected):
    assert [(term, *status) for term, _, *status in found(analyzer, text)] == expected


def test_a_stem_is_found_beside_an_affix_that_negates_it(pack):
    analyzer = negframe.load(pack, terms=["febrile"])
    assert found(analyzer, "Afebrile today") == [("febrile", "febrile", "negated")]
    assert analyzer("Afebrile today").cues(1, 8) == {"negated": (0, 1)}
    assert found(analyzer.with_scope("none"), "Afebrile today") == []


def test_a_script_without_spaces_is_matched_however_the_pack_cuts_it(write_pack):
    pack = write_pack(
        "text: {unspaced: [Han]}\nwords: {known: [偏头痛, 发热]}\ncues: {particles: [没有]}"
    )
    analyzer = negframe.load(pack, terms=["头痛", "咳嗽", "热", "CT检查"])
    assert found(analyzer, "有偏头痛，没有咳嗽和发热。CT 检查") == [
        ("头痛", "头痛"), ("咳嗽", "咳嗽", "negated"), ("热", "热", "negated"),
        ("CT检查", "CT 检查"),
    ]  # fmt: skip


def test_an_elided_article_is_no_part_of_its_word(write_pack):
    analyzer = negframe.load(write_pack("text: {apostrophe: splits}"), terms=["asthme"])
    assert found(analyzer, "de l'asthme") == [("asthme", "asthme")]


def test_patterns_are_asked_for(pack):
    terms = {"pain": ["pattern: pain|ache ... <sides> arm/n"], "limb": ["arm"]}
    assert found(negframe.load(pack, terms=terms), "No ache in both left arms. Arm") == [
        ("pain", "ache in both left arms", "negated"), ("limb", "Arm"),
    ]  # fmt: skip
    with pytest.raises(NegframeError, match=r"terms\[0\].*group 'sydes'"):
        negframe.load(pack, terms=["pattern: <sydes> arm"])


def test_a_pattern_takes_suffixes_but_never_drops_one_that_negates(write_pack):
    pack = write_pack("word_parts: {suffixes: [ler, siz]}\ncues: {without: [+siz]}")
    analyzer = negframe.load(pack, terms=["pattern: ödem"])
    assert found(analyzer, "ödemler, ödemsiz, #ödem, ok") == [("ödem", "ödemler"), ("ödem", "ödem")]


WORDS = [*TERMS, "no", "non-", "but", "possible", "mother", "negative", ",", ".", "\n", "😀", "x"]


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), max_size=5))
def test_a_batch_agrees_with_the_status_of_each_text(analyzer, texts):
    table = analyzer.findings(texts)
    cues = iter(table.cues.tolist())
    for text, findings in zip(texts, table, strict=True):
        alone = analyzer(text)
        assert findings == alone.findings
        for _, span, status in findings:
            assert {kind: tuple(next(cues)) for kind in status} == alone.cues(*span)


def test_terms_travel_with_the_analyzer(analyzer):
    assert found(pickle.loads(pickle.dumps(analyzer)), "No fever") == [
        ("fever", "fever", "negated")
    ]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ([], "is empty"),
        (["fever", None], r"terms\[1\] is NoneType"),
        ({"a": ["+"]}, r"terms\['a'\]: '\+' has no word"),
        (["x" * 2000], "over 1,000 characters"),
        (3, "not int"),
        ("no-such-file.txt", "cannot be read"),
    ],
)
def test_bad_terms_are_refused(pack, terms, message):
    with pytest.raises(NegframeError, match=message):
        negframe.load(pack, terms=terms)


def test_findings_need_terms(pack):
    with pytest.raises(NegframeError, match="need terms"):
        _ = negframe.load(pack)("No fever").findings


def test_a_scope_never_reaches_into_the_next_text(analyzer):
    [_, [finding]] = analyzer.findings(["no negative", "non-Hodgkin lymphoma"])
    assert finding.status == []


def test_the_nearest_cue_decides_in_a_scope_with_many(write_pack):
    pack = write_pack(
        "cues: {particles: [no], prefixes: [non]}\n"
        "scopes: {clause: {rules: {prefixes: {right: 1, second_cue: nest}}}}"
    )
    unit, analyzer = "no fever non fever xx fever ", negframe.load(pack, terms=["fever"])
    cues = analyzer.findings([unit * 50]).cues - len(unit) * np.arange(50).repeat(3)[:, None]
    assert cues.tolist() == [[0, 2], [9, 12], [28, 30]] * 49 + [[0, 2], [9, 12], [0, 2]]

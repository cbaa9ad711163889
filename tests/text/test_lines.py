"""Wrapped lines, a list's lines and blank lines, under `line_layout`."""

import textwrap

import pytest

import negframe
from negframe.text import kinds

FULL = "the lungs are clear on both sides and there is no pleural"
PROSE = "The scan shows no mass, bleeding or swelling, and the skull is whole. " * 4


@pytest.fixture(scope="module")
def analyzer(write_pack):
    pack = "text: {line_layout: true, line_joiners: [of, or]}\ncues: {particles: [no]}"
    return negframe.load(write_pack(pack))


def read(analyzer, *texts):
    """The tokens, with ¶ for a line break."""
    tokens = analyzer.language.scan(texts)
    pairs = zip(tokens.as_typed(), tokens.rows["kind"], strict=True)
    return " ".join("¶" if kind == kinds.LINE_BREAK else word for word, kind in pairs)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \n  "])
@pytest.mark.parametrize(
    ("text", "breaks"),
    [
        ("no fever\ncough\nno rash", 2),
        ("no fever\ncough\nplan: go home.", 2),
        ("Denies:\nfever.", 1),
        ("No pleural\neffusion.", 0),
        ("No mass, large\nnode, pleural\neffusion.", 0),
        ("no sign of\nCOPD", 0),
        ("No mass in the left or the right upper\nlobe, nor any in the hila, on this\nCT", 1),
        ("No big\nmass, new\nnode, wide\nvein, free\nair, old\nscar or\n2 cm cyst.", 0),
        ("no fever,\nCOPD", 0),
        ("no fever\nor cough", 0),
        ("no fever,\nPlan: rest", 1),
        (f"{FULL}\neffusion", 0),
        (f"{FULL}\nEffusion is small.", 1),
        (f"{FULL}\n2.5 cm mass.", 0),
        (f"{FULL}\n2. Mass.", 1),
        (f"{FULL}\neffusion.".upper(), 0),
        (f"{FULL}\nimpression: mass.".upper(), 1),
        ("FINDINGS\nNO MASS.", 1),
        ("fever\n\ncough", 2),
        ("fever\n\n- cough", 1),
        ("fever<br>cough.", 1),
        ("fever\n\n", 1),
    ],
)
def test_the_breaks_that_stay(analyzer, text, breaks, line_end):
    assert read(analyzer, text.replace("\n", line_end)).count("¶") == breaks


@pytest.mark.parametrize("width", [60, 72, 80, 100])
@pytest.mark.parametrize("text", [PROSE, PROSE.upper()])
def test_wrapping_cuts_no_sentence(analyzer, text, width):
    wrapped = read(analyzer, textwrap.fill(text, width))
    assert wrapped.replace(". ¶", ".") == read(analyzer, text)


def test_a_text_is_read_apart_from_its_neighbours(analyzer):
    texts = ["no fever\ncough", "", "rash.", "no sign of\n", "a\n\nb"]
    assert read(analyzer, *texts) == " ".join(read(analyzer, text) for text in texts if text)


@pytest.mark.parametrize("line", ["好", "טוב", "جيد", "अच्छा"])
def test_a_line_in_a_script_with_no_capitals_is_a_new_one(write_pack, line):
    plain = negframe.load(write_pack("cues: {particles: [no]}"))
    assert read(plain, f"no\n{line}") == f"no ¶ {line}"


def test_other_packs_take_lower_case_for_wrapped(write_pack):
    plain = negframe.load(write_pack("cues: {particles: [no]}"))
    assert read(plain, "no fever\ncough\n\nrash") == "no fever cough ¶ rash"

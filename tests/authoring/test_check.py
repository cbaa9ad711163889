import pytest

from negframe.authoring.check import check_pack
from negframe.plugins.registry import installed

SOUND = "cues:\n  particles: [no]\nexamples: ['no [good]']\n"


def check(folder):
    report = check_pack(folder, installed())
    return [
        [line.replace(f"{folder.parent}", "").replace("\\", "/") for line in lines]
        for lines in (report.faults, report.warnings)
    ]


def test_every_fault_is_reported_at_once(write_pack):
    pack = """\
        nmae: X
        text: {stemmer: italien}
        cues:
          particles: [no, <pronoun>]
        scopes:
          clause: {second_cue: cancle}
        sentiment: {lexicon: [words.csv, absent.csv]}
        presets:
          quick: {classifier: logistc}
          wide: {scope: ful-clause}
        examples:
          - no [good] thing
    """
    faults, warnings = check(write_pack(pack, {"words.csv": "good,2\nbad,x\na||b,1"}))
    expected = {
        "pack.yaml:1": "Did you mean 'name'?",
        "pack.yaml:2": "Did you mean 'italian'?",
        "pack.yaml:4": "unknown group 'pronoun'",
        "pack.yaml:6": "Did you mean 'cancel'?",
        "pack.yaml:7": "unknown file 'absent.csv'",
        "pack.yaml:9": "Did you mean 'logistic'?",
        "pack.yaml:10": "Did you mean 'full-clause'?",
        "pack.yaml:12": "spurious: thing; found 'no [good thing]'. This may follow from a fault",
        "words.csv:2": "'x', which is no number",
        "words.csv:3": "'a||b'",
    }
    found = dict(fault.removeprefix("/xx/").split(": ", 1) for fault in faults)
    assert (found.keys(), warnings) == (expected.keys(), [])
    assert [place for place in expected if expected[place] not in found[place]] == []


def test_each_unreadable_file_is_reported(write_pack):
    faults, _ = check(write_pack("include: [a.yaml, b.yaml]", {"a.yaml": "a: [", "b.yaml": "- b"}))
    assert [fault.split(": ")[0] for fault in faults] == ["/xx/a.yaml:1", "/xx/b.yaml:1"]


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ("[so] no good", "missed: so; spurious: good; found 'so no [good]'."),
        ("never [good]", "missed: good; found no cue."),
        ("[no good]", "missed: no; a cue stays outside the brackets; found 'no [good]'."),
        ("no [good", "do not pair up."),
    ],
)
def test_a_failed_example_shows_what_differs(write_pack, example, message):
    [fault], _ = check(write_pack(SOUND.replace("no [good]", example)))
    assert fault.startswith(f"/xx/pack.yaml:3: clause fails {example!r}")
    assert fault.endswith(message)


def test_a_mislabelled_example_shows_its_evidence(write_pack):
    pack = SOUND + "sentiment: {lexicon: words.csv, examples: {positive: [no good]}}"
    faults, _ = check(write_pack(pack, {"words.csv": "good,2,-1"}))
    assert faults == ["/xx/pack.yaml:4: 'no good' is negative (good -1), not positive."]


@pytest.mark.parametrize(
    ("more", "warning"),
    [
        ("stop_words: [of the]", "'of the' can never match: a stop word is one word"),
        ("stop_words: [well-made]", "a stop word is one word"),
        ("stop_words: ['!']", "a stop word is a word"),
        ("words: {pets: [cat, guinea pig]}", "a member of <pets> is one word"),
        (
            "sentiment: {modifiers: {m: {words: [<start> too* so]}}}",
            "put <start> in (round brackets)",
        ),
        ("words: {few: []}\nstop_words: [a]\nsentiment: {lexicon: few.csv}", "<few> has no member"),
        ("sentiment: {bare_negation: {w: -1}}\nwords: {w: [a]}", "no strategy's group of cues"),
        ("words: {w: [a]}\nscopes: {decay: {rules: {w: {left: 1}}}}", "among the cues of decay"),
        ("stop_words: [the, The]", "'The' is a duplicate of 'the' (/xx/pack.yaml:4)"),
        ("sentiment: {lexicon: twice.csv}", "twice.csv:3: 'pesimo' is a duplicate of 'pésimo'"),
        ("boundaries: {nexus: [but]}", "no example exercises the group 'nexus'"),
    ],
)
def test_warnings(write_pack, more, warning):
    files = {"few.csv": "a <few>,1", "twice.csv": "pésimo,-3\npena,-1\npesimo,-3\npeña,0"}
    faults, [found] = check(write_pack(SOUND + more, files))
    assert not faults
    assert warning in found


def test_a_cue_that_is_also_a_look_alike_is_warned_of(write_pack):
    pack = "cues: {a: [no, nor]}\nnot_cues: {b: [Nor]}\nexamples: ['no [good], nor bad']"
    assert check(write_pack(pack)) == [
        [],
        ["/xx/pack.yaml:1: 'nor' can never match: it is in not_cues too."],
    ]


def test_a_variant_hears_of_inherited_examples_but_not_of_inherited_warnings(
    write_pack, tmp_path, monkeypatch
):
    write_pack(SOUND + "stop_words: [a, A]", folder=tmp_path / "parent")
    child = write_pack("extends: parent", folder=tmp_path / "child")
    monkeypatch.chdir(child)
    assert check_pack(".", installed()).warnings == []
    write_pack("extends: parent\ncues: {particles: [nope]}", folder=child)
    [fault], _ = check(child)
    assert fault.startswith("/parent/pack.yaml:3")
    assert "`remove` this inherited example" in fault

import pytest

import negframe
from negframe.authoring.check import check_pack
from negframe.authoring.stamp import STALE, stamp_line
from negframe.packs.paths import bundled
from negframe.plugins.registry import installed

FILES = {
    "pack.yaml": """\
name: One
endings: {adj: {"~": er}}
words: {little: [bit], spare: [thing]}
cues: {particles: ["no (~<little>)"], others: [<spare>]}
scopes:
  clause: {cues: [particles], right: 3}
  wide: {right: 9, examples: ["thing [good]"]}
sentiment: {lexicon: [words.csv], fitted: [fitted.csv], negated_positive: -0.5}
examples: ["no [good]"]
""",
    "words.csv": "good/adj,2\nbad,-2\n",
    "fitted.csv": "term,weight,negated\nwarm,0.2,0\n",
}


@pytest.fixture
def stamped(write_pack):
    folder = write_pack(FILES["pack.yaml"], FILES)
    stamp = stamp_line(negframe.load(folder).language)
    (folder / "fitted.csv").write_text(f"# Weights\n{stamp}{FILES['fitted.csv']}")
    return folder


def warnings(folder):
    report = check_pack(folder, installed())
    assert report.faults == []
    return report.warnings


@pytest.mark.parametrize(
    ("file", "old", "new", "is_stale"),
    [
        ("words.csv", "bad,-2", "bad,-3", True),
        ("pack.yaml", ": er", ": er est", True),
        ("pack.yaml", "right: 3", "right: 4", True),
        ("pack.yaml", "[bit]", "[bit, jot]", True),
        ("pack.yaml", "-0.5", "-0.6", True),
        ("words.csv", "bad,-2\n", "# Blame\r\nbad,-2.0\r\n", False),
        ("pack.yaml", "name: One", "name: Two  # renamed", False),
        ("pack.yaml", "right: 9", "right: 8", False),
        ("pack.yaml", "[thing]", "[thing, item]", False),
        ("pack.yaml", "no [good]", "no [bad]", False),
    ],
)
def test_weights_go_stale_with_what_they_were_fitted_against(stamped, file, old, new, is_stale):
    assert old in FILES[file]
    (stamped / file).write_bytes(FILES[file].replace(old, new).encode())
    assert warnings(stamped) == [f"{stamped / 'fitted.csv'}:2: {STALE}"] * is_stale


def test_a_variant_is_not_warned_of_the_weights_that_it_inherits(stamped, write_pack):
    variant = "extends: xx\nsentiment: {lexicon: [more.csv]}"
    assert warnings(write_pack(variant, {"more.csv": "fine,1"}, stamped.parent / "yy")) == []


def test_weights_without_a_stamp_are_taken_as_they_are(write_pack):
    assert warnings(write_pack(FILES["pack.yaml"], FILES)) == []


@pytest.mark.parametrize("code", [f.parent.name for f in sorted(bundled(".").glob("*/fitted.csv"))])
def test_bundled_weights_are_not_stale(code):
    text = (bundled(code) / "fitted.csv").read_text(encoding="utf-8")
    is_current = stamp_line(negframe.load(code).language) in text
    assert is_current, f"run: python fitting/fit_weights.py FOLDER --lang {code}"

"""The listed verbs are negated by each negative ending, and by no other."""

import re

import pytest

from negframe.packs.loader import load_pack
from negframe.plugins.registry import installed

NEGATIVE = ["mAdIm", "mIyor", "mAz", "mAyAcAk", "mAmIş", "mAm", "mAyIn", "(y)AmAdIk"]
AFFIRMATIVE = ["mAk", "mAsI", "mAsInI", "mAyI", "mA", "mIş", "mAlI", "(y)AcAk"]


def inflect(stem, ending):
    word = stem + ("y" if ending.startswith("(y)") and stem[-1] in "aeıioöuü" else "")
    for letter in ending.removeprefix("(y)"):
        vowel = "aıeioöuü".index(re.findall("[aeıioöuü]", word)[-1])
        word += {"A": "aaeeaeae"[vowel], "I": "ııiiuüuü"[vowel]}.get(letter, letter)
    return word


@pytest.mark.parametrize("ending", NEGATIVE + AFFIRMATIVE)
def test_only_a_negative_ending_negates_a_verb(bundled, ending):
    groups = load_pack("tr", installed().packs).settings.words
    stems = [verb.removesuffix("/v") for verb in (*groups["verbs"], *groups["light_verbs"])]
    words = [inflect(stem, ending) for stem in stems]
    results = zip(words, bundled("tr").analyze(words), strict=True)
    wrong = [word for word, result in results if bool(result.negations) != (ending in NEGATIVE)]
    assert len(wrong) <= 0.01 * len(words), wrong  # a listed word hides a few: "umursamaz"


def test_the_cue_is_the_negative_suffix_alone(bundled):
    result = bundled("tr")("beğenmedim")
    assert (result.polarity, result.negations[0][:2]) == ("negative", ([(5, 7)], [(0, 5)]))

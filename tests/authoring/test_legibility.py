import pytest

import negframe
from negframe.authoring.doubts import doubts

CUE = "cues: {particles: [ne]}\nexamples: ['ne [dobro]']\n"


@pytest.mark.parametrize(
    ("yaml", "warning", "mend"),
    [
        (
            "samples: [这部电影不好]",
            "add Han to text.unspaced",
            "{unspaced: [Han]}\nstop_words: [不]",
        ),
        ("samples: [ово уопште не ваља]", "no word of its Cyrillic", "{letters: {н: n, е: e}}"),
    ],
)
def test_a_pack_that_cannot_read_its_script_is_told_how(write_pack, yaml, warning, mend):
    [(_, found)] = doubts(negframe.load(write_pack(CUE + yaml)).language)
    assert warning in found
    assert not list(doubts(negframe.load(write_pack(f"{CUE}{yaml}\ntext: {mend}")).language))


def test_an_affix_must_be_declared(write_pack):
    pack = write_pack("cues: {particles: [ne, ne+]}\nexamples: ['ne [dobro]']")
    found = [warning for _, warning in doubts(negframe.load(pack).language)]
    assert found == ["'ne+' can never match: ne+ is an affix only if word_parts.prefixes lists it."]

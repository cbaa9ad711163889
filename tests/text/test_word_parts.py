"""Negation inside a word, and compounds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import negframe
from negframe.errors import NegframeError

PREFIXED = """
    word_parts: {prefixes: [ne, nej]}
    words: {verbs: [byl, funguje], days: [neděle]}
    cues:
      prefix: [ne+]
      on_verb: [ne+ (<verbs>)]
    scopes:
      clause: {rules: {prefix: {right: 0}}}
    sentiment: {lexicon: [words.csv]}
"""
PREFIXED_WORDS = "doporučuji,2\ndobrý,2\nlepší,2\ndéle,-1\nfunguje,1\nnefunguje wifi,-3\n"
STACKED = """
    text: {lower_case: {I: ı, İ: i}, fold_letters: {ı: i}}
    suffixes: {A: a e, person: m k, past: di dı}
    word_parts:
      suffixes: m<A> m<A>k <past> <person> l<A>r siz sız il
      min_stem: 2
    cues: {verbal: [+me|+ma], without: [+siz]}
    scopes:
      clause: {right: 0, rules: {verbal: {left: 2}}}
    sentiment: {lexicon: [words.csv]}
"""
STACKED_WORDS = (
    "beğen,2\ngüzel,2\nsorun,-2,2\nsinir,-2\nsınır,0\niyi,1\ntavsiye et|etti,2\nçok güzeldi,3\n"
)
COMPOUNDS = """
    word_parts: {min_part: 3, links: [s], min_head: 6}
    stop_words: [ein]
    words: {nouns: [frühstück, buffet, hotel, zimmer, tür, sam, straße]}
    sentiment: {lexicon: [words.csv]}
"""


@pytest.fixture(scope="module")
def load(write_pack):
    return lambda yaml, words: negframe.load(write_pack(yaml, {"words.csv": words}))


@pytest.fixture(scope="module")
def prefixed(load):
    return load(PREFIXED, PREFIXED_WORDS)


@pytest.fixture(scope="module")
def stacked(load):
    return load(STACKED, STACKED_WORDS)


@pytest.fixture(scope="module")
def compounds(load):
    return load(COMPOUNDS, "mist,-2\ntraum,2\n")


def marked(analyzer, text):
    return " ".join(analyzer.mark([text])[0])


@pytest.mark.parametrize(
    ("text", "expected", "polarity"),
    [
        ("Nedoporučuji", "Ne no_doporučuji", "negative"),
        ("NEDOPORUCUJI to", "NE no_DOPORUCUJI to", "negative"),
        ("nedooooobrý", "ne no_dooooobrý", "negative"),
        ("nebyl moc dobrý", "ne no_byl no_moc no_dobrý", "negative"),
        ("nejlepší", "nejlepší", "positive"),
        ("neděle", "neděle", "neutral"),
        ("nervy", "nervy", "neutral"),
        ("#nedobrý", "#ne no_dobrý", "negative"),
        ("nefunguje", "ne no_funguje", "negative"),
    ],
)
def test_a_prefix_negates_a_known_word(prefixed, text, expected, polarity):
    assert (marked(prefixed, text), prefixed(text).polarity) == (expected, polarity)


def test_the_cue_is_the_affix(prefixed, stacked):
    assert prefixed("To nedoporučuji").negations[0][:2] == ([(3, 5)], [(5, 15)])
    assert stacked("beğenmedim").negations[0][:2] == ([(5, 7)], [(0, 5)])


def test_a_phrase_is_cut_as_a_text_is(prefixed, stacked):
    assert [e.word for e in prefixed("nefunguje wifi").evidence] == ["nefunguje wifi"]
    assert stacked("çok güzeller").score == stacked("çok güzeldi").score > stacked("güzeldi").score


@pytest.mark.parametrize(
    ("text", "expected", "polarity"),
    [
        ("beğendim", "beğendim", "positive"),
        ("beğenmedim", "no_beğen me dim", "negative"),
        ("BEGENMEDIM", "no_BEGEN ME DIM", "negative"),
        ("beğenilmediler ya", "no_beğenil me diler ya", "negative"),
        ("beğenmek", "beğenmek", "positive"),
        ("onu tavsiye etmedim", "onu no_tavsiye no_et me dim", "negative"),
        ("bir sorunsuz", "bir sorunsuz", "neutral"),
        ("bir sorunsız", "bir no_sorun sız", "positive"),
        ("elma", "elma", "neutral"),
        ("İYİ", "İYİ", "positive"),
        ("SINIRLAR", "SINIRLAR", "neutral"),
        ("SİNİRLER", "SİNİRLER", "negative"),
    ],
)
def test_suffixes_stack(stacked, text, expected, polarity):
    assert (marked(stacked, text), stacked(text).polarity) == (expected, polarity)


@pytest.mark.parametrize("scope", ["window-4", "first-term", "decay", "full-clause"])
def test_every_strategy_negates_the_stem(prefixed, stacked, scope):
    assert "no_beğen" in marked(stacked.with_scope(scope), "beğenmedim")
    assert "no_dobrý" in marked(prefixed.with_scope(scope), "nedobrý")


def test_a_suffix_that_is_named_only_after_another_stays_on_a_stem(load):
    analyzer = load(STACKED.replace("[+me|+ma]", "[+me|+ma (+di)]"), STACKED_WORDS)
    assert marked(analyzer, "beğenmedim, beğenme, beğendim") == (
        "no_beğen me dim , beğen me , beğendim"
    )


def test_stems_can_be_limited_to_some_groups(load):
    pack = "word_parts: {prefixes: [a], stems: [signs]}\nwords: {signs: [febril], more: [bajo]}\n"
    analyzer = load(pack + "cues: {prefix: [a+]}", "")
    assert marked(analyzer, "abajo, afebril") == "abajo , a no_febril"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Frühstücksbuffet", "Frühstücks buffet"),
        ("Hotelzimmertür", "Hotel zimmer tür"),
        ("Traumstraße", "Traum straße"),
        ("Kellerzimmer", "Keller zimmer"),
        ("Kellertür", "Kellertür"),
        ("einsam", "einsam"),
        ("Mistel", "Mistel"),
    ],
)
def test_a_compound_finds_its_parts(compounds, text, expected):
    assert marked(compounds, text) == expected


def test_a_part_keeps_its_weight(compounds):
    assert compounds.analyze(["Misthotel", "Traumhotel"]).polarity.tolist() == [
        "negative",
        "positive",
    ]


def test_an_unlisted_suffix_is_a_fault(load):
    with pytest.raises(NegframeError, match=r"not among word_parts\.suffixes"):
        load("word_parts: {suffixes: [me]}\ncues: {verbal: [+ma]}", "")


def test_a_plugin_sees_which_tokens_are_affixes(prefixed, stacked):
    assert prefixed.language.scan(["nedobrý"]).affix_sides().tolist() == [1, 0]
    assert stacked.language.scan(["beğenmedim"]).affix_sides().tolist() == [0, -1, -1]


PIECES = [
    "ne",
    "nej",
    "dobrý",
    "beğen",
    "me",
    "di",
    "m",
    "et",
    "hotel",
    "s",
    "tür",
    "straße",
    "ß",
    "ı",
    "İ",
    "'",
    "3",
    "́",
    "ﬁ",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), max_size=4))
def test_the_parts_tile_their_words(prefixed, stacked, compounds, words):
    for analyzer in (prefixed, stacked, compounds):
        language, texts = analyzer.language, [" ".join(words)]
        parts, whole = language.scan(texts), language.compiled.plain_scanner(texts)
        assert "".join(parts.as_typed()) == "".join(whole.as_typed())
        assert all(parts.as_typed())
        analyzer.analyze(texts)

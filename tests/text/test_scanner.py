import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import negframe
from negframe.text import kinds

PACK = """
    text:
      abbreviations: [sr, etc.]
      markup: false
      split_hashtags: false
      trailing_tags: false
      letters: {н: n, о: o, љ: lj}
    cues:
      particles: [no, jamás, don't, ljo, allá]
"""


@pytest.fixture(scope="module")
def analyzer(write_pack):
    return negframe.load(write_pack(PACK))


@pytest.fixture(scope="module")
def scan(analyzer):
    return lambda text: analyzer.language.scan([text])


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("¿Bueno? ¡No!", "¿ Bueno ? ¡ No !"),
        ("ya...no…bien?!?!", "ya ... no … bien ?!?!"),
        ("malo.No vuelvo,nunca", "malo . No vuelvo , nunca"),
        ("3.5 o 1,25 a las 10:30, 9/10.", "3.5 o 1,25 a las 10:30 , 9/10 ."),
        ("el Sr. Gil, etc. en U.S.A. hoy", "el Sr Gil , etc en U S A hoy"),
        ("ver https://a.example/no?x=1_2, ya", "ver https://a.example/no?x=1_2 , ya"),
        ("en www.no.example. Fin", "en www.no.example . Fin"),
        ("a ana@mail.example y @no_name", "a ana@mail.example y @no_name"),
        ("a ana.gil@no.example, amig@s.Hoy", "a ana.gil@no.example , amig @ s . Hoy"),
        ("\x1b[1;32mno va", "no va"),
        ("#no#bien", "#no #bien"),
        ("mal😡😡no👍🏽", "mal 😡 😡 no 👍🏽"),
        ("👩‍👩‍👧❤️🇷🇸🇪🇸", "👩‍👩‍👧 ❤️ 🇷🇸 🇪🇸"),
        ("bien:) mal:-((( <3 ^_^ :D", "bien :) mal :-((( <3 ^_^ :D"),
        ("nota:Perfecto :(ver abajo)", "nota : Perfecto : ( ver abajo )"),
        ("don’t 'do' it", "don’t ' do ' it"),
        ("a\u00a0b\u2009c\td\u200be\u3000f", "a b c d e f"),
        ("well-made - yes", "well made - yes"),
        ("jama\u0301s va", "jama\u0301s va"),
        ("no me\ngusta", "no me gusta"),
        ("", ""),
    ],
)
def test_tokens_are_cut_from_the_text_as_typed(scan, text, tokens):
    assert scan(text).as_typed() == tokens.split()


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("casa", kinds.WORD),
        ("Élan", kinds.WORD | kinds.CAPITALISED),
        ("3,5", kinds.WORD | kinds.NUMBER),
        ("#casa", kinds.WORD | kinds.HASHTAG),
        ("@ana", kinds.MENTION),
        ("http://a.example", kinds.LINK),
        ("😀", kinds.EMOJI),
        (";)", kinds.EMOJI),
        ("...", kinds.ELLIPSIS),
        ("?!", kinds.QUESTION_MARK | kinds.EXCLAMATION_MARK),
        ("??", kinds.QUESTION_MARK | kinds.QUESTION_RUN),
        ("¿", kinds.OPENING_MARK),
        ("«", kinds.QUOTE),
        ("—", kinds.DASH),
        ("€", kinds.SYMBOL),
        ("\r\n", kinds.LINE_BREAK),
    ],
)
def test_kinds(scan, text, kind):
    assert scan(text).rows["kind"].tolist() == [kind]


@pytest.mark.parametrize(
    "cue",
    [
        *["NO", "No", "noooo", "NNNOOO", "ｎｏ", "n\u00ado", "#no", "но", "Нo", "ЉО"],
        *["JAMÁS", "jamas", "jamáááás", unicodedata.normalize("NFD", "jamás"), "allllla"],
        *["don't", "don’t", "don´t", "dont"],
    ],
)
def test_a_cue_is_found_however_it_is_typed_and_keeps_its_offsets(analyzer, cue):
    [negation] = analyzer(f"😀 {cue} va").negations
    assert negation.cue == [(2, 2 + len(cue))]
    assert negation.scope == [(3 + len(cue), 5 + len(cue))]


@pytest.mark.parametrize("word", ["noo", "nono", "nota", "@no", "http://x.example/no", "ala"])
def test_look_alikes_are_no_cues(analyzer, word):
    assert analyzer(f"{word} va").negations == []


@pytest.mark.parametrize(
    ("text", "scope"),
    [
        ("no vale 3.5 euros. Ya", "vale 3.5 euros"),
        ("no vino el Sr. Gil. Ya", "vino el Sr. Gil"),
        ("no me\r\ngusta\r\nYa", "me\r\ngusta"),
        ("no va\n\nya", "va"),
        ("no va😀ya", "va"),
    ],
)
def test_what_ends_a_sentence(analyzer, text, scope):
    assert [text[a:b] for a, b in analyzer(text).negations[0].scope] == [scope]


def test_a_pack_may_split_at_apostrophes_and_keep_its_accents(write_pack):
    text = "text: {apostrophe: splits, fold_diacritics: false}\ncues: {particles: [n', né]}"
    strict = negframe.load(write_pack(text))
    assert " ".join(strict("n’aime, ne va, né va").marked) == "n’ no_aime , ne va , né no_va"


def test_a_text_past_the_limit_is_refused(analyzer):
    with pytest.raises(negframe.NegframeError, match="limit is 10,000,000"):
        analyzer("a" * 10_000_001)


@given(st.text(st.characters() | st.sampled_from("ab .:)#@'-\n")))
def test_tokens_are_in_order_and_lose_no_letter(scan, text):
    tokens = scan(text)
    edges = [0, *tokens.spans().ravel().tolist(), len(text)]
    assert edges == sorted(edges)
    assert all(tokens.as_typed())
    between = "".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    assert "\x1b" in text or not any(map(str.isalpha, between))

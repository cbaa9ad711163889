"""Markup, hashtags and trailing tags, with a small pack that turns their settings on."""

from html.entities import codepoint2name
from random import Random

import generated
import pytest

import negframe
from negframe.text import kinds

PACK = """
    text: {markup: true, split_hashtags: true, trailing_tags: true}
    cues:
      particles: [no, not, wasn't, un-]
      trailing: [no es (<end>)]
    scopes:
      clause:
        rules:
          trailing: {left: 1, right: 0}
    sentiment: {lexicon: words.csv}
"""
WORDS = "term,weight\ngood,2\npésimo,-3\n#EpicFail,-2\n"


@pytest.fixture(scope="module")
def analyzer(write_pack):
    return negframe.load(write_pack(PACK, {"words.csv": WORDS}))


def read(analyzer, text):
    """The tokens, with ¶ for a line break."""
    tokens = analyzer.language.scan([text])
    pairs = zip(tokens.as_typed(), tokens.rows["kind"], strict=True)
    return " ".join("¶" if kind == kinds.LINE_BREAK else word for word, kind in pairs)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("wasn&#39;t isn&rsquo;t can&#x27;t don&amp;#39;t", "wasn't isn’t can't don't"),
        ("caf&eacute; &Eacute;l caf&amp;amp;eacute; it&#146;s", "café Él café it’s"),
        ("a&nbsp;b&nbsp c &QUOT;d&quot &#128512; &lt;3", 'a b c " d " 😀 <3'),
        ("B&amp;B R&D; &amp;what; x&notes &", "B & B R & D ; & what ; x & notes &"),
        ("a<br>b<BR />c\r<br>d&lt;br /&gt;e", "a ¶ b ¶ c ¶ d ¶ e"),
        (" <div><p>a</p>\n<p class=x>b</p></div> ", "a ¶ b"),
        ("<b>g</b>ood <a href='/x?a=1&b=>' download>here</a><img src=x.png>", "good here"),
        ("<review>a<o:p></o:p></review><td nowrap>b</td>", "a ¶ b"),
        ("a <!-- no <b> --> b<script>x<1</script> <STYLE a=b>p {}</STYLE>c", "a b c"),
        ("<!DOCTYPE html><?xml version='1.0'?>a", "a"),
        ("<3 a < b <5 min, x > 2 </3", "<3 a < b < 5 min , x > 2 </3"),
        ("a<b and c>d <sigh> <<no me gusta>>", "a < b and c > d < sigh > < < no me gusta > >"),
        ("a <script> b <!-- c", "a b < ! -- c"),
        ("http://a.example/?b&amp;c<br>d", "http://a.example/?b&c ¶ d"),
        ("#NoMeGusta", "#No Me Gusta"),
        ("#no_me_gusta", "#no me gusta"),
        ("#IHateTHISPlace, #Top10Hotels, #NASA", "#I Hate THIS Place , #Top 10 Hotels , #NASA"),
        ("#P&eacute;simoServicio", "#Pésimo Servicio"),
        ("McDonalds a_b #EpicFail", "McDonalds a b #EpicFail"),
        ("#NotGood#VeryGood", "#Not Good ¶ Very Good"),
    ],
)
def test_how_a_text_is_read(analyzer, text, tokens):
    assert read(analyzer, text) == tokens


def test_offsets_point_into_the_text_as_typed(analyzer):
    text = "<p>It wasn&#39;t <b>p&eacute;simo</b></p><p>good</p>"
    result = analyzer.analyze(["a &amp; b", "plain", text, "<br>"])[2]
    [negation] = result.negations
    assert [text[a:b] for a, b in negation.cue + negation.scope] == ["wasn&#39;t", "p&eacute;simo"]
    assert [text[slice(*e.span)] for e in result.contributions] == ["p&eacute;simo", "good"]
    assert result.marked == ["It", "wasn't", "no_pésimo", "good"]


def test_an_affix_is_found_through_markup(analyzer):
    assert analyzer("<u>u</u>&#110;fit here").marked == ["unfit", "no_here"]


def test_markup_never_spans_two_texts(analyzer):
    texts = ["a <!-- b", "c --> &am", "p; <b", ">"]
    assert analyzer.mark(texts) == [analyzer(text).marked for text in texts]


def _escaped(random, character):
    code = ord(character)
    forms = [f"#{code};", f"#x{code:X};", f"{codepoint2name.get(code, f'#{code}')};"]
    if character in "<&" or (character.isprintable() and random.random() < 0.3):
        return random.choice(["&", "&amp;"]) + random.choice(forms)
    return character


def test_a_text_with_markup_has_the_tokens_of_the_plain_one(analyzer):
    random, scan = Random(0), analyzer.language.scan
    plain = [generated.typed_text(random, generated.TAGGED) for _ in range(1500)]
    texts, places = [], []
    for text in plain:
        typed, place = "", []
        for character in text:
            typed += random.choice(["<i>", "</i>", "<!-- x -->", *[""] * 20])
            place.append((len(typed), len(typed := typed + _escaped(random, character))))
        texts.append(typed)
        places.append(place)
    found, expected = scan(texts), scan._replace(markup=False)(plain)
    assert [*map(str.strip, found.as_typed())] == [*map(str.strip, expected.as_typed())]
    assert found.rows[["kind", "entry"]].tolist() == expected.rows[["kind", "entry"]].tolist()
    assert found.distinct(True)[0] == expected.distinct(True)[0]
    visible = expected.rows["kind"] != kinds.LINE_BREAK
    spans = zip(expected.text_of_token()[visible], expected.spans()[visible], strict=True)
    moved = [[places[text][start][0], places[text][end - 1][1]] for text, (start, end) in spans]
    assert found.spans()[visible].tolist() == moved


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("#NotGood #good", "Good"),
        ("#NotGood good food", "Good"),
        ("a #no_va bien", "va"),
        ("no va #PésimoServicio", "va"),
        ("not #good #pésimo", "#good"),
        ("no es #VeryGood?", "es #Very Good"),
        ("not the #good one", "the #good one"),
        *(
            (f"barato no es{tail}", "barato")
            for tail in (
                "",
                " #hotel @x http://a.example",
                " @x.",
                " #MiHotel 😀",
                " www.a.example\nFin",
            )
        ),
        ("barato no es @x sino yo", "es sino yo"),
    ],
)
def test_scopes_around_tags(analyzer, text, negated):
    found = [word[3:] for word in analyzer(text).marked if word.startswith("no_")]
    assert found == negated.split()


def test_a_trailing_hashtag_is_an_opinion(analyzer):
    texts = ["hoy #PésimoServicio", "hoy #good @x", "hoy #EpicFail"]
    assert analyzer.analyze(texts).polarity.tolist() == ["negative", "positive", "negative"]


@pytest.mark.parametrize(
    ("stars", "weight"),
    [
        *[("★☆☆☆☆", -3), ("⭐☆☆☆☆", -3), ("★ ★ ☆ ☆ ☆", -2), ("★★★☆☆", 0), ("★★★★☆", 2)],
        *[("⭐⭐", -1), ("⭐⭐⭐", 0), ("★★★★★", 3), ("⭐\ufe0f" * 5, 3), ("⭐" * 7, 3)],
        *[("★★★☆☆☆☆☆☆☆", -2), ("⭐/5", -3), ("⭐⭐/⭐⭐⭐⭐⭐", -2), ("⭐", 1), ("★", 0)],
    ],
)
def test_a_row_of_stars_is_one_rating(analyzer, stars, weight):
    for before in ("", "not "):
        found = analyzer(before + stars).contributions
        assert [(e.word, e.contribution) for e in found] == ([(stars, weight)] if weight else [])


def test_every_pack_starts_with_the_settings_on(write_pack):
    analyzer = negframe.load(write_pack("cues: {particles: [no], last: [es (<end>)]}"))
    result = analyzer("<b>es</b> @ana #NoVa")
    assert [result.text[slice(*n.cue[0])] for n in result.negations] == ["es", "#No"]


def test_a_nul_after_a_hashtag_leaves_the_other_words_their_keys(analyzer):
    assert analyzer.language.scan(["#BadDay\0next", "good food"]).keys_by_text()[1] == (
        "good",
        "food",
    )

"""What people type where a form asks for a few words."""

from functools import cache

import pytest

import negframe

load = cache(negframe.load)
CODES = ["auto", "cs", "de", "en", "es", "fr", "it", "nl", "pt", "ru", "tr", "zh"]
MARKS = {
    "positive": ["10/10", "5/5", "9/10", "4,5/5", "8.5/10!", "10 / 10", "5*", "4 ★", "5 stars"],
    "negative": ["0/10", "1/10", "2/10.", "1/5", "2 / 10", "1*", "2*.", "1 star"],
    "neutral": [
        "3*",
        "5*2",
        "5$",
        "5/10",
        "3/5",
        "24/7",
        "1/2",
        "10/10/2024",
        "2/10/24",
        "10 / 10 / 2024",
    ],
}


@pytest.mark.parametrize("code", CODES)
def test_a_mark_is_a_verdict_in_every_language(code):
    for polarity, texts in MARKS.items():
        assert [text for text in texts if load(code)(text).polarity != polarity] == []


@pytest.mark.parametrize("code", CODES)
def test_praise_that_all_languages_borrow(code):
    assert [load(code)(text).polarity for text in ("Top", "Super!")] == ["positive"] * 2


@pytest.mark.parametrize(
    ("code", "mark", "others"),
    [
        ("en", "2/10 would not", ["We came on 2/10.", "It takes 4/5 days.", "Date: 2/10"]),
        ("es", "Hotel 2/10.", ["Llegamos el 2/10.", "Fueron 4/5 días.", "Fecha: 10/10"]),
        ("fr", "Chambre 2/10", ["Commandé le 10/10.", "Pour 4/5 personnes."]),
        ("de", "1/5 Sterne", ["Am 10/10 bestellt.", "Es sind 4/5 Tage."]),
        ("it", "Camera 2/10", ["Dal 1/10 al 10/10.", "Sono 8/10 minuti."]),
        ("pt", "Quarto 2/10", ["Comprei dia 10/10."]),
        ("nl", "Kamer 2/10", ["Besteld op 10/10."]),
        ("ru", "Номер 2/10", ["Жили с 1/10 по 10/10."]),
        ("cs", "Pokoj 2/10", ["Od 1/10 do 10/10."]),
        ("tr", "Oda 2/10", ["10/10 tarihinde"]),
        ("zh", "房间2/10分", ["10/10号入住"]),
    ],
)
def test_a_date_or_a_quantity_is_no_mark(code, mark, others):
    def marks(text):
        return [each.contribution for each in load(code)(text).evidence if "/" in each.word]

    assert sum(marks(mark)) < 0
    assert [text for text in others if marks(text)] == []


@pytest.mark.parametrize(
    ("code", "text", "polarity"),
    [
        ("en", "Nice.", "positive"),
        ("de", "1 Stern", "negative"),
        ("it", "5 stelle", "positive"),
        ("en", "All good", "positive"),
        ("en", "Super!", "positive"),
        ("es", "¡Súper!", "positive"),
        ("de", "10 von 10", "positive"),
        ("es", "Bien", "positive"),
        ("es", "Regular", "negative"),
        ("nl", "OK", "positive"),
        ("cs", "Ujde", "positive"),
    ],
)
def test_a_mild_word_alone_judges_the_whole(code, text, polarity):
    assert [(a.topic, a.polarity) for a in load(code)(text).aspects] == [("overall", polarity)]


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("我看了《悲惨世界》。", "neutral"),
        ("我买了《不能说的秘密》", "neutral"),
        ("我买了《失败者：一个糟糕的故事》", "neutral"),
        ("《悲惨世界》很好看", "positive"),
        ("《美丽人生》太差，《活着》也是", "negative"),
    ],
)
def test_a_title_holds_no_opinion(text, polarity):
    result = load("zh")(text)
    assert result.polarity == polarity
    assert [each.word for each in result.evidence if each.span[0] < text.index("》")] == []


@pytest.mark.parametrize(
    ("code", "text"),
    [("es", "Nada especial"), ("de", "Nichts Besonderes."), ("ru", "Ничего особенного")],
)
def test_nothing_special_is_a_verdict_but_no_complaint(code, text):
    assert load(code)(text).polarity == "negative"
    assert load(code).analyze(["", text], lean=-1).polarity.tolist() == ["neutral"] * 2

"""The header and the text column are chosen by what the cells hold, with a real pack's names."""

import json
import re
from dataclasses import replace
from functools import cache
from string import ascii_letters
from types import SimpleNamespace

import pytest

from negframe.cli.inputs import read_options
from negframe.errors import NegframeError
from negframe.packs.loader import load_pack
from negframe.plugins.registry import installed
from negframe.tables import read_batches, read_labelled

A, B, C = "The soup came cold and late", "We slept well in a quiet room", "Nobody picked up"
THANKS = "Thank you for staying with us", "We hope to see you again very soon"


@cache
def options(lang):
    return read_options(SimpleNamespace(settings=load_pack(lang, installed().packs).settings))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data.csv"


@pytest.fixture
def read(path):
    def read(content, lang="en", **given):
        path.write_text(content, encoding="utf-8")
        batches = read_batches([path], replace(options(lang), **given))
        return [text for batch in batches for text in batch.texts]

    return read


def two(header, first, second):
    return f"{header}\n{first.format(A)}\n{second.format(B)}\n"


ORDINARY = [
    two(
        "id,date,name,title,review,stars",
        "1,2024-05-01,Mary Ann de Vries,Not what we had hoped for,{},1",
        "2,2024-05-02,Li Wei,A very good night indeed,{},5",
    ),
    two("reviewerName,summary,reviewText", "jo,not at all good,{}", "al,fine for the price,{}"),
    two("Review,Owner response", "{}," + THANKS[0], "{}," + THANKS[1]),
    two("Comment,Reply to comment", "{}," + THANKS[0], "{}," + THANKS[1]),
    two("product,comment", "steel pan with a glass lid and two handles,{}", "a set of six cups,{}"),
    two("review_title,review_body", "Cold soup and a wait,{}", "All was quiet there,{}"),
    two("title,Product review", "Cold soup and a wait,{}", "All was quiet there,{}"),
    two("Question,Response", "How was your meal?,{}", "How did you sleep?,{}"),
    two("When,Where,Why", "3 May 2024 at noon,The Old Mill,{}", "4 May 2024,Sea View Inn,{}"),
    two("link,comment_id,msg", "https://a.example/1,c1,{}", "https://a.example/2,c2,{}"),
    two("text,translation", "{},La sopa llegó fría", "{},Dormimos muy bien allí"),
    two(
        "comment,polarity,negations", "{},negative,not [warm at all]", "{},positive,no [noise here]"
    ),
    two("Timestamp,Please describe your stay.", "5/1/2024 10:03,{}", "5/2/2024 9:15,{}"),
    two("feedback,2022,2023,2024", "{},1,2,3", "{},4,5,6"),
    two(",Remarks,Kind", "A1,{},Comment", "A2,{},Praise"),
    two(",Impressions,Kind", "A1,{},Comment", "A2,{},Praise"),
    two("Guest,Impressions", "Ana,{}", "Luis,{}"),
    two("comment;", "{};", "{};"),
    two("Comments on the stay", "{}", "{}"),
    two("Guest survey of May,,\nExported,2024-06-01,\nid,date,comment", "1,2024-05-01,{}", "2,,{}"),
    two("Report,What our guests told us\nTotal,2\n\nid,comment", "1,{}", "2,{}"),
    two("Guest survey of May\n\ncomment", "{}", "{}"),
]
HEADERLESS = [
    "Ana,{}\nLuis,{}\n",
    "Ana,{},N/A\nLuis,{},4\n",
    "Ana,{},#DIV/0!\nLuis,{},4\n",
    "u1,{},\nu2,{},Comment\n",
    "1,{},Comment\n2,{},Praise\n",
    "{},Review\n{},Review\n",
    "{},\n{},Feedback\n",
    "ana@a.example,{}\n\nluis@a.example,{}\n\n",
    "Guest survey of May\n\n1,{}\n2,{}\n",
    "Guest survey,\n1,{}\n2,{}\n",
]


@pytest.mark.parametrize("content", ORDINARY + [form.format(A, B) for form in HEADERLESS])
def test_the_texts_are_found_with_no_option(read, content):
    assert read(content) == [A, B]


@pytest.mark.parametrize("name", ["Response", "Comment", "text", "Feedback given"])
@pytest.mark.parametrize("cells", [("Yes", "No", "Yes"), ("Not sure", "No", "No"), ("", "", "")])
def test_a_familiar_name_does_not_outvote_the_cells(read, caplog, name, cells):
    rows = "".join(f"{n},{cells[n]},{text}\n" for n, text in enumerate([A, B, C]))
    assert read(f"id,{name},Tell us more\n{rows}") == [A, B, C]
    assert "taking column 'Tell us more' as the text" in caplog.text


def test_short_answers_under_a_familiar_name_beat_names_and_products(read):
    content = (
        "who,product,comment\nAna Ruiz Gil,a pan with a lid,Too small\nLi Wei,six tea cups,Fine"
    )
    assert read(content) == ["Too small", "Fine"]


def test_single_words_are_the_text_under_a_likely_name(read):
    assert read("title,review\nNot worth the money,Awful\nWould buy it again,Great") == [
        "Awful",
        "Great",
    ]
    assert read("City,Response\nLeeds,Awful\nYork,Great") == ["Awful", "Great"]


def test_a_script_without_spaces_is_prose(read):
    texts = ["房间很脏而且非常吵", "早餐很好吃我们还会再来"]
    assert read(f"n,城市,内容\n1,北京,{texts[0]}\n2,上海,{texts[1]}\n") == texts


@pytest.mark.parametrize(
    ("header", "listed"),
    [
        ("What went wrong,Response", "'What went wrong', 'Response'"),
        ("What went wrong,Message", "'What went wrong', 'Message'"),
        ("Comment,Comment", "'Comment', 'Comment_2'"),
        ("text,text", "'text', 'text_2'"),
        ("Comment,Further comments", "'Comment', 'Further comments'"),
    ],
)
def test_two_plausible_columns_are_listed(read, header, listed):
    with pytest.raises(NegframeError, match=f"--text-column among: {listed}"):
        read(two(f"{header},id", f"{{}},{THANKS[0]},1", f"{{}},{THANKS[1]},2"))


def test_yes_and_no_under_a_likely_name_do_not_beat_short_phrases(read):
    with pytest.raises(NegframeError, match="among: 'Comment', 'Why'"):
        read("id,Comment,Why\n1,Yes,Too noisy\n2,No,Cold soup\n3,Yes,Rude staff\n")


def test_the_choice_is_announced_only_where_there_was_one(read, caplog):
    read(two("id,review,stars", "1,{},1", "2,{},5"))
    assert not caplog.text
    read(ORDINARY[2])
    assert "taking column 'Review' as the text, not 'Owner response'" in caplog.text


def test_a_spanish_owners_reply_is_not_the_text(read):
    content = (
        "n,Quejas y observaciones,Respuesta\n1,La sopa llegó fría,Gracias por venir a vernos\n"
    )
    assert read(content, "es") == ["La sopa llegó fría"]


@pytest.mark.parametrize("late", [1, 5, 40])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_late_familiar_cell_makes_no_header(read, late, gap):
    rows = [f"{A} {'x' * n},{'Comment' * (n == late)}\n{gap}" for n in range(60)]
    assert len(read("".join(rows))) == 60


@pytest.mark.parametrize("header", ["id,review", "\ufeffid,review", '\ufeff"id","review"'])
def test_the_header_of_a_joined_file_is_no_record(read, caplog, header):
    assert read(f"{header}\n1,{A}\n\n{header}\n2,{B}\n3,review\n") == [A, B, "review"]
    assert re.search("line 4 .*: skipping a copy of the header", caplog.text)


@pytest.mark.parametrize("count", [2, 60])
@pytest.mark.parametrize(
    ("header", "text"),
    [
        ('StartDate,Q1,Q2\nStart Date,How was it?,Say why.\n{"Id":"startDate"},{"Id":1},{}', "Q2"),
        ("Start Date,How was it?,Any comments?\n,,Open-Ended Response", "Any comments?"),
        ("Date,Stay,\n,Stars,Comment", "Comment"),
    ],
)
def test_a_header_may_have_several_rows(path, header, text, count):
    rows = "".join(f"2024-05-01,{n % 5},{[A, B][n % 2]} {'x' * n}\n" for n in range(count))
    path.write_text(f"{header}\n{rows}")
    (batch,) = read_batches([path], options("en"))
    assert (len(batch), batch.text_column) == (count, text)


@pytest.mark.parametrize("first", [f",{C},", "unknown,Awful,five", ",Great,", ",Bad review.,"])
def test_an_odd_first_record_is_not_more_of_the_header(read, first):
    assert read(f"id,text,stars\n{first}\n2,{A},1\n3,{B},5\n") == [first.split(",")[1], A, B]


@pytest.mark.parametrize("first", ["1,Comment", "7,Feedback was ignored"])
def test_a_text_that_starts_like_a_name_is_not_lost(read, first):
    with pytest.raises(NegframeError, match="line 1: cannot tell"):
        read(f"{first}\n2,{A}\n3,{B}\n")


@pytest.mark.parametrize("reply", ["Comment from manager", "Owner comment"])
def test_two_names_that_only_hint_are_listed(read, reply):
    with pytest.raises(NegframeError, match=f"among: 'Guest said', '{reply}'"):
        read(two(f"Guest said,{reply},id", f"{{}},{THANKS[0]},1", f"{{}},{THANKS[1]},2"))


def test_a_column_that_is_first_filled_late_may_be_the_text(read):
    content = "id,product,Anything else?\n" + "1,a pan with a lid,\n2,six tea cups,\n" * 4500
    with pytest.raises(NegframeError, match="among: 'product', 'Anything else"):
        read(f"{content}3,six tea cups,{A}\n")
    assert len(read(f"{content}3,six tea cups,17\n")) == 9001


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            [{"message": "Page was fetched", "items": [{"comment": A}]}] * 2,
            "among: 'items.comment'",
        ),
        ({"order": "ROWS", "values": [["id", "text"], [1, A]]}, "rows of bare values"),
    ],
)
def test_a_web_services_own_words_are_not_the_text(tmp_path, content, message):
    (path := tmp_path / "data.json").write_text(json.dumps(content))
    with pytest.raises(NegframeError, match=message):
        list(read_batches([path], options("en")))


def test_a_line_of_utf_8_in_a_code_page_is_not_garbled(path):
    path.write_bytes("texto\nLlegó frío el café\n".encode("cp1252") + "No me gustó\n".encode())
    with pytest.raises(NegframeError, match=r"line 2: .* mixes encodings"):
        list(read_batches([path], options("es")))


def test_a_first_row_that_could_be_either_is_refused(read):
    content = f"Ana,Lovely\nLuis,{A}\n"
    with pytest.raises(NegframeError, match=r"line 1: cannot tell .*'Ana', 'Lovely'.*--no-header"):
        read(content)
    assert read(content, no_header=True) == ["Lovely", A]
    assert read(content, text_column="lovely") == [A]


def test_a_mistyped_number_does_not_make_its_record_the_header(read):
    with pytest.raises(NegframeError, match="line 1: cannot tell"):
        read(f"Ana,{A},about 2\nLuis,{B},4\n")


def test_the_label_is_chosen_by_its_cells_too(path, caplog):
    path.write_text(
        two("review,rating,verdict", f"{{}},{C},negative", f"{{}},{THANKS[0]},positive")
    )
    assert read_labelled(path, options("en")).labels == ["negative", "positive"]
    assert "taking column 'verdict' as the label" in caplog.text
    path.write_text(two("review,class,verdict", "{},Economy,negative", "{},Business,positive"))
    with pytest.raises(NegframeError, match="--label-column among: 'class', 'verdict'"):
        read_labelled(path, options("en"))


def test_a_surveys_second_header_row_is_known_above_short_answers_too(read):
    rows = "1,great\n2,dirty\n3,too noisy\n"
    content = f"Respondent ID,One word for us\n,Open-Ended Response\n{rows}"
    assert read(content) == ["great", "dirty", "too noisy"]


@pytest.mark.parametrize("header", ["id,comment", "Date;Review"])
def test_rows_that_a_spreadsheet_left_in_one_cell_are_refused(read, header):
    delimiter = header.strip(ascii_letters)
    content = f'"{header}"\n"1{delimiter}{A}"\n"2{delimiter}{B}"\n'
    with pytest.raises(NegframeError, match="each row stands in one cell"):
        read(content)
    assert len(read(content, text_column="1")) == 2


@pytest.mark.parametrize(
    ("text", "harm"),
    [
        ("Pésimo".encode().decode("cp1252"), "opened in another encoding"),
        ("#NAME?", "a spreadsheet's error"),
        ("#¿NOMBRE?", "a spreadsheet's error"),
        ("NÃO gostei, #FAIL? Ångström", None),
    ],
)
def test_texts_that_a_spreadsheet_spoilt_are_pointed_out(read, caplog, text, harm):
    assert read(f'id,text\n1,{A}\n2,"{text}"\n') == [A, text]
    assert re.search(f"line 3: .*{harm}", caplog.text) if harm else not caplog.text

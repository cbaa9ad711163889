import csv
import datetime
import html
import re
from pathlib import Path

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import negframe
from negframe.cli.app import app
from negframe.errors import NegframeError
from negframe.packs.loader import load_pack
from negframe.packs.page import standard_page
from negframe.plugins.registry import installed
from negframe.tables import Batch
from negframe.views.run_page import tally
from negframe.views.run_page.options import PageOptions
from negframe.views.run_page.page import RunPage
from negframe.views.run_page.reviews import Answers
from negframe.views.run_page.wording import Wording

ROOT = Path(__file__).parents[2]
GOOD, RUDE, DIRTY = "The food was delicious.", "The waiter was rude.", "The room was dirty."
COLUMNS = ["--group-column", "place", "--date-column", "day", "--stars-column", "stars"]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, lang="en"):
    command = ["run", *(["--lang", lang] if lang else []), *map(str, arguments), "-o", "out.html"]
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return Path("out.html").read_text(encoding="utf-8")


def page_of(rows, *arguments, header=("text", "place", "day", "stars"), lang="en"):
    with Path("in.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header[: len(rows[0])], *rows])
    return run("in.csv", *(arguments or COLUMNS[: 2 * len(rows[0]) - 2]), lang=lang)


def words(markup):
    """What a reader sees."""
    markup = re.sub(r"(?s)<style>.*</style>|</?(b|mark)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def part(page, name):
    return re.search(rf'(?s)<(section|aside)[^>]*"{name}">.*?</\1>', page)[0]


def heat_rows(page):
    return list(map(words, re.findall(r'(?s)<th scope="row">.*?</tr>', page)))


def test_the_example_shows_its_worst_place_and_what_got_worse():
    columns = ["--group-column", "hotel", "--date-column", "fecha", "--stars-column", "estrellas"]
    page = run(ROOT / "examples/hoteles.csv", *columns, "--title", "Año 2025", lang="es")
    findings = words(part(page, "findings"))
    assert '<html lang="es">' in page and ">Año 2025</h1>" in page
    assert findings.startswith("Necesita más atención Hotel Faro Viejo")
    problems = re.findall(r"<li><a [^>]*><b>(\w+)", page)
    assert sorted(problems) == ["Ambiente", "Habitación", "Limpieza"]
    assert re.search(r"Va a peor Comida .* desde sept? 2025", findings)
    assert words(part(page, "trends")).count("Va a peor") == 1

    ids = re.findall(r' id="([^"]*)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r' href="([^"]*)"', page)) <= {f"#{name}" for name in [*ids, "close"]}
    assert not re.search(r"<script|<link|<img|url\(|@import", page)


def test_the_page_sums_up_groups_and_keeps_text_as_text():
    rows = [("I did not like it.", "North"), ("Fine.", "South"), (GOOD, "South")]
    rows += [("I did not like it. <script>alert(1)</script> The <i>waiter</i> was rude.", "<u>")]
    page = page_of(rows, "--group-column", "PLACE", "--title", "</title><script>{n}")
    assert not re.search("<script|<u>|<i>w", page) and "&lt;script&gt;alert(1)" in page
    assert "&lt;/title&gt;&lt;script&gt;{n}</h1>" in page
    assert re.search(r'<mark class="negframe-scope"[^>]*>like it</mark>', page)
    assert re.findall(r"<summary><bdi>(\S+)</bdi> <small>(\d)", page) == [
        ("South", "2"), ("North", "1"), ("&lt;u&gt;", "1"),
    ]  # fmt: skip
    assert "not [like it] 2" in words(page)


def test_reviews_are_counted_once_and_empty_answers_apart():
    texts = ["Rude waiter, rude staff and slow service.", f"{GOOD} {RUDE}", "👍"]
    seen = words(page_of([(text, "A") for text in [*texts, "", " - ", "N/A", "No comment."]]))
    assert "3 reviews Select" in seen and "1 Both praise and complain 4 Empty answers" in seen
    assert "Top complaints Service 2 reviews 67%" in seen and "rude 2" in seen


def test_spelling_variants_are_one_row_and_one_word():
    rows = [("Habitación sucia.", "Café Sol")] * 2 + [("Baños SUCIOS.", " cafe  SOL ")]
    page = page_of([*rows, ("No estaba limpio.", "A+"), ("Bien.", "A-")], lang="es")
    assert [row.split(" reseña")[0] for row in heat_rows(page)] == ["Café Sol 3", "A+ 1", "A- 1"]
    assert "sucia 3" in words(page)


def test_a_negated_opinion_is_listed_with_its_own_cue():
    page = page_of([("I don't know. The room was never clean.",)])
    assert "never clean 1" in words(page) and "<b>never clean</b>" in page


def test_a_bare_cue_is_listed_with_what_is_missing():
    shown = words(page_of([("There were no towels.",)] * 3))
    assert "no towels 3" in shown and " no 3" not in shown


def test_small_groups_are_marked_and_chance_is_called_chance():
    rows = [(DIRTY, "Tiny")] * 3 + [(RUDE, "A")] * 6 + [(RUDE, "B")] * 5 + [(DIRTY, "")] * 12
    page = page_of(rows + [(GOOD, "A"), (GOOD, "B")] * 10)
    assert [row.split()[0] for row in heat_rows(page)] == ["A", "B", "Tiny", "(not"]
    assert "too few" in heat_rows(page)[2] and "▲" not in "".join(heat_rows(page))
    assert words(part(page, "findings")).startswith("Lowest, though it may be chance A")


def test_groups_past_the_limit_are_pooled_and_the_page_says_so(monkeypatch):
    monkeypatch.setattr(tally, "MAX_GROUPS", 2)
    page = page_of([(GOOD, place) for place in "CDAAABB"])
    names = [row.split(" review")[0] for row in heat_rows(page)]
    assert names == ["A 3", "B 2", "(all others) 2"] and "Only the first 2" in page


def test_quotes_come_from_the_whole_file_and_the_same_ones_each_time(monkeypatch):
    monkeypatch.setattr(tally, "MAX_TEXTS", 2)
    rows = [(RUDE, "A", "3/4/2024", "4,5")] * 19_999 + [(DIRTY, "B", "4/13/2024", "1")]
    page = page_of(rows)
    link = re.search(r'<a href="#([\w-]+)"><h3>Service', page)[1]
    quotes = words(part(page, link))
    assert "30 of 19,999 reviews" in quotes and f"{RUDE} A · Mar 4, 2024 · 4.5 ★" in quotes
    numbers = [int(n.replace(",", "")) for n in re.findall(r"no\. ([\d,]+)", quotes)]
    assert min(numbers) < 5_000 and max(numbers) > 15_000
    assert part(page, "reviews").count("<article") == 2 and "These are 2 of the 20,000" in page
    assert page_of(rows, *COLUMNS, "--jobs", "2") == page


def test_a_long_span_has_quotes_for_each_period():
    days = [datetime.date(2020, 1, 1) + datetime.timedelta(n) for n in range(1_461)]
    page = page_of([(RUDE, "A", day) for day in days] + [(RUDE, "A", "")])
    trends = part(page, "trends")
    assert "Quarter by quarter" in trends and "Reviews with no date: 1." in trends
    link = re.search(r'href="#([\w-]+)" title="Q3 2022: 92 of 92', trends)[1]
    assert len(re.findall(r"(?:Jul|Aug|Sep) \d+, 2022", part(page, link))) == 10


def monthly(place, complaints, size=20, text=RUDE, day="2024-{:02}-15"):
    return [
        (text if n < count else GOOD, place, day.format(month))
        for month, count in enumerate(complaints, 1)
        for n in range(size)
    ]


def courses(page):
    return list(map(words, re.findall(r"(?s)<details.*?</details>", part(page, "group-trends"))))


def test_each_group_has_its_trend_even_where_the_totals_hide_it():
    rows = monthly("Up", [1, 1, 1, 11, 11, 11]) + monthly("Down", [11, 11, 11, 1, 1, 1])
    rows += monthly("Bad", [15, 14, 16, 15, 13, 16], text=DIRTY) + monthly("Tiny", [0, 0, 4], 4)
    page = page_of(rows)
    up, down, bad = courses(page)
    assert "Getting" not in words(part(page, "trends"))
    assert up.startswith("Up 120") and up.count("5 5 5 55 55 55") == 2
    assert "Service Getting worse: from 5% to 55% of reviews, since Apr 2024" in up
    assert down.startswith("Down") and "Service Getting better: from 55% to 5%" in down
    assert bad.startswith("Bad 120 reviews · No change") and "Cleanliness 75 70 80" in bad
    assert "Getting worse Up · Service Complaints: from 5%" in words(part(page, "findings"))
    assert "fewer than 20 reviews are not ranked" in part(page, "group-trends")
    link = re.search(r'<h3><a href="#([\w-]+)">Service', part(page, "group-trends"))[1]
    assert words(part(page, link)).startswith("Up · Service Close ✕ Jun 2024")


def test_a_change_that_one_of_many_groups_would_show_by_chance_is_not_ranked():
    rows = [row for n in range(32) for row in monthly(f"P{n:02}", [7] * 4)]
    page = page_of(rows + monthly("Z", [3, 3, 9, 9]) + monthly("Y", [10] * 4))
    assert "Getting" not in words(page) and courses(page)[0].startswith("Y")
    assert "Further rows, not shown: 4." in page
    page = page_of(rows[:400] + monthly("Z", [3, 3, 9, 9]))
    assert "Service May be chance: from 15% to 45%" in courses(page)[-1]


@pytest.mark.parametrize("day", ["2024-{:02}-15", "{}/15/2024", "15/{}/2024"])
def test_small_groups_get_longer_periods(day):
    rows = monthly("A", [1] * 12, 4, day=day) + monthly("B", [2] * 12, 4, day=day)
    page = page_of([*rows, (RUDE, "A", "1970-01-01"), (RUDE, "A", "")])
    assert "Month by month" in part(page, "trends")
    assert "By place · Quarter by quarter" in page and "25 25 25 25 Q1 2024" in courses(page)[1]


def test_groups_are_counted_by_month_once_the_dates_are_many():
    days = [datetime.date(2020, 1, 1) + datetime.timedelta(n) for n in range(731)]
    rows = [(RUDE, place, f"{day:%m/%d/%Y}") for day in days for place in "AB"]
    assert 'title="Feb 2020: 29 of 29 reviews"' in part(page_of(rows), "group-trends")


def test_low_ratings_and_disagreements():
    rows = [(DIRTY, 1)] * 12 + [(GOOD, 5)] * 20 + [(RUDE, 5), (GOOD, 2), (GOOD, 3), (GOOD, "")]
    page = page_of(rows, "--stars-column", "stars", header=("text", "stars"))
    seen = words(part(page, "stars"))
    assert "Cleanliness 12 reviews 1.0 ★ 4.8 ★" in seen and "Service" not in seen
    assert f"negative text 1 review {RUDE}" in seen and f"positive text 1 review {GOOD}" in seen
    assert "Reviews with no rating: 1." in seen


def test_date_and_number_cells_give_the_page_that_text_gives():
    rows = [(RUDE, "A", datetime.datetime(2024, 4, 3, 9), 2.0), (GOOD, "B", None, 4.5)]
    header, book = ["text", "place", "day", "stars"], openpyxl.Workbook()
    for row in [header, *rows]:
        book.active.append(row)
    book.save("in.xlsx")
    pq.write_table(pa.table(dict(zip(header, zip(*rows, strict=True), strict=True))), "in.parquet")
    expected = page_of(rows)
    for name in ("in.xlsx", "in.parquet"):
        assert run(name, *COLUMNS).replace(name, "in.csv") == expected


def test_columns_of_praise_and_complaints_add_up_by_review():
    rows = [("the staff", "breakfast"), ("the staff", "Nothing"), ("", "breakfast"), ("-", "")]
    options = ["--praise-column", "liked", "--complaint-column", "disliked"]
    seen = words(page_of(rows, *options, header=("liked", "disliked")))
    assert "3 reviews Select" in seen and "1 Both praise and complain 1 Empty answers" in seen
    assert "Top complaints Food 2 reviews" in seen and "Top praise Service 2 reviews" in seen


def test_batches_of_several_packs_add_up():
    english, spanish = (negframe.load(code).pipeline for code in ("en", "es"))
    texts = [RUDE, "El camarero fue muy antipático.", RUDE]
    answers = [
        Answers(pipeline.analyze([texts[row] for row in rows]), pipeline, np.array(rows), code)
        for pipeline, rows, code in ((english, [0, 2], "en"), (spanish, [1], "es"))
    ]
    page = RunPage(english, PageOptions())
    page.add(Batch("in.csv", range(3), {"text": texts}), answers)
    seen = words(page.html())
    assert "English 2 · Spanish 1" in seen and "Top complaints Service 3 reviews" in seen


def test_a_pack_without_topics_still_has_labels_groups_and_trends():
    rows = [("good", "A", "2024-01-05", 5)] * 20 + [("bad", "B", "2024-09-05", 1)] * 20
    Path("bare").mkdir()
    Path("bare/pack.yaml").write_text("sentiment: {lexicon: [words.csv]}\n")
    Path("bare/words.csv").write_text("term,weight\ngood,2\nbad,-2\n")
    seen = words(page_of(rows, lang="./bare"))
    assert "Needs most attention B 100% of its 20 reviews are negative" in seen
    assert "Getting worse Negative reviews from 0% to 100% of reviews, since Sep 2024" in seen
    assert "Top complaints" not in seen and "Both praise" not in seen


@pytest.mark.parametrize("labels", [("1", "5"), ("<x>", "thanks")])
def test_a_trained_model_gives_its_labels_and_the_pack_its_topics(labels):
    negframe.train("en", [RUDE, GOOD] * 6, list(labels) * 6).save("m.model")
    rows = [(RUDE, "A")] * 12 + [(GOOD, "B")] * 12
    page = page_of(rows, "--model", "m.model", "--group-column", "place", lang=None)
    assert f"50% {labels[0]} 12" in words(page) and "<x>" not in page
    assert re.match(r"Needs most attention A .* Service 12", words(part(page, "findings")))


def test_a_file_of_empty_answers_gives_a_page():
    assert "2 Empty answers" in words(page_of([("N/A", "A", "", "")] * 2))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--date-column", "when"], "unknown column 'when'.* Valid: day, place, stars, text"),
        (["--date-column", "day"], "line 2: '3/4/2024' may have its day or its month first"),
        (["--date-column", "place"], "line 2: 'A' in column 'place' is no date"),
        (["--date-column", "day", "--date-order", "eu"], "Valid: dmy, mdy, ymd"),
        (["--date-order", "dmy"], "no effect without --date-column"),
        (["--scale", "1-5"], "no effect without --stars-column"),
    ],
)
def test_bad_usage_is_refused_and_writes_nothing(arguments, message):
    with pytest.raises(NegframeError, match=message):
        page_of([(GOOD, "A", "3/4/2024", 4)], *arguments)
    assert not Path("out.html").exists()


def test_the_options_of_the_page_are_refused_elsewhere():
    with pytest.raises(NegframeError, match="--title has no effect on table output"):
        CliRunner().invoke(app, ["run", "--text", "a", "--title", "b"], catch_exceptions=False)


@pytest.mark.parametrize("code", sorted(p.parent.name for p in ROOT.glob("languages/??/page.yaml")))
def test_bundled_packs_translate_the_whole_page(code):
    assert load_pack(code, installed().packs).settings.page.words.keys() == (
        standard_page().words.keys()
    )


def test_plurals_and_numbers_follow_the_locale():
    say = Wording(load_pack("sr", installed().packs).settings)
    assert [say("reviews", n=n) for n in (21, 22, 1_025)] == [
        "21 recenzija", "22 recenzije", "1.025 recenzija",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("words: {top_prase: x}", "unknown phrase of the page 'top_prase'. Did you mean"),
        ("words: {reviews: '{count} x'}", "unknown slot of reviews 'count'"),
        ("locale: spanish", "locale must be a locale"),
    ],
)
def test_a_fault_in_a_packs_page_names_its_line(page, message):
    Path("mine").mkdir()
    Path("mine/pack.yaml").write_text(f"page:\n  {page}\n")
    with pytest.raises(NegframeError, match=f"pack.yaml:2: {message}"):
        load_pack("./mine", installed().packs)

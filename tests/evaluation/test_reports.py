"""Users' words stay text in every format."""

import csv
import io
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from learning.toys import TOY, reviews, run, write_csv
from markdown_it import MarkdownIt

import negframe
from negframe.engine.spans import Negation
from negframe.evaluation.outcome import Change
from negframe.views.comparison_page import comparison_page
from negframe.views.report import Report, Table
from negframe.views.reports import comparison_report, difference_cells

MARKUP = "<img src=x> </td> *a* _b_ `c` [d](e) | &amp; \\ # ~~f~~ $g$ <i>"
FORMULA = "=1+1"


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, text):
        self.texts.append(text)


def marked_up_reviews():
    texts, labels = reviews(40)
    labels = [MARKUP if label == "positive" else FORMULA for label in labels]
    return [f"{FORMULA} {text} {MARKUP}" for text in texts], labels


def one_cell(text, format_name):
    return Report({}, [Table("title", ["a", "b"], [["c", text]])]).render(format_name)


def test_the_page_shows_markup_as_text_and_refers_to_nothing_outside():
    source = comparison_page(negframe.compare(TOY, *marked_up_reviews(), scope="clause"))
    page = Page(source)
    assert MARKUP in page.texts  # as a label
    assert any(text.endswith(f". {MARKUP}") for text in page.texts)  # in a mended review
    assert "mark" in page.tags
    assert not page.tags & {"img", "script", "link"}
    assert not page.attributes & {"src", "href"}
    assert not re.search(r"url\(|@import|https?:", source)


def test_a_long_text_is_shown_around_its_first_cue():
    comparison = negframe.compare(TOY, *reviews(40), scope="clause", classifier="naive-bayes")
    text = "long " * 200 + "not good" + " long" * 200
    negation = Negation([(1000, 1003)], [(1004, 1008)], "particles", "window")
    comparison.cells[1].examples = {"mended": [Change(text, [negation], "a", "b", "a")]}
    [shown] = re.findall(r'<div dir="auto">(.*?)</div>', comparison_page(comparison))
    assert re.fullmatch(r"… [long ]+<mark.*>not</mark> <mark.*>good</mark>[long ]+ …", shown)


def test_markdown_renders_markup_as_text():
    parser = MarkdownIt().enable(["table", "strikethrough"])
    page = Page(parser.render(one_cell(f"{MARKUP}\nmore", "markdown")))
    assert f"{MARKUP} more" in page.texts
    assert page.tags == {"p", "strong", "table", "thead", "tbody", "tr", "th", "td"}
    assert r"http\://a www\.b" in one_cell("http://a www.b", "markdown")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"\input{a}", r"\textbackslash{}input\{a\}"),
        ("5% & $1 #2 a_b", r"5\% \& \$1 \#2 a\_b"),
        ("^^5c ~", r"\textasciicircum{}\textasciicircum{}5c \textasciitilde{}"),
        ("[a]\n\n<b> -- c", r"{[}a{]} \textless{}b\textgreater{} -{}- c"),
    ],
)
def test_latex_escapes_what_it_would_obey(text, expected):
    assert rf"c & {expected} \\" in one_cell(text, "latex").splitlines()


def test_no_difference_is_minus_zero():
    assert difference_cells((-0.0004, -0.0, 0.01, 1))[:2] == ["+0.000", "[+0.000, +0.010]"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_latex_compiles_alone_and_inside_a_paper(tmp_path):
    codes = [*range(1, 0x500), *range(0x2000, 0x2130), 0x4E0D, 0xFE0F, 0x1F600]
    rows = [["".join(map(chr, codes[n : n + 40])), MARKUP] for n in range(0, len(codes), 40)]
    report = Report({}, [Table(f"{MARKUP} не đ", ["a", "[b"], rows), MARKUP]).render("latex")
    compared = negframe.compare(TOY, *marked_up_reviews(), scope="clause")
    tables = comparison_report(compared).render("latex")
    assert len(set(re.findall(r"\\label\{(.+)\}", tables))) == tables.count(r"\caption") == 3
    paper = r"\documentclass{article}\begin{document}\input{a}\input{b}\typeout{Went on}"
    for name, source in {"a": report, "b": tables, "paper": paper + r"\end{document}"}.items():
        (tmp_path / f"{name}.tex").write_text(source, encoding="utf-8")
        command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", name]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done.stdout[-600:]
    assert b"Went on" in done.stdout


def test_no_csv_cell_is_a_formula(tmp_path):
    texts, labels = marked_up_reviews()
    data, saved = write_csv(tmp_path / "data.csv", text=texts, label=labels), tmp_path / "out.csv"
    summary = run("compare", data, "--scope", "clause", "--format", "csv", "--predictions", saved)
    for table in (summary, saved.read_text(encoding="utf-8-sig")):
        cells = [cell for row in csv.reader(io.StringIO(table)) for cell in row]
        assert any(FORMULA in cell for cell in cells)
        assert not any(cell.startswith("=") for cell in cells)


@pytest.mark.parametrize("format_name", ["table", "markdown", "latex"])
def test_control_characters_reach_neither_a_terminal_nor_a_text_file(tmp_path, format_name):
    data = write_csv(tmp_path / "data.csv", text=["bad \x1b[2J\x07"], label=["positive"])
    command = "evaluate", data, "--errors", 1, "--format", format_name
    run(*command, "-o", tmp_path / "report")
    for report in (run(*command), (tmp_path / "report").read_text(encoding="utf-8")):
        assert "2J" in report
        assert not {"\x1b", "\x07"} & set(report)

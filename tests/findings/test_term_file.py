import openpyxl
import pytest

import negframe
from negframe.findings.term_file import read_terms

LIST = [("", "fever"), ("", "diabetes, type 2"), ("", "2,3-DPG"), ("", "náusea")]
TABLE = [("fever", "pyrexia"), ("dm", "diabetes, type 2"), ("dm", "náusea")]


@pytest.fixture(scope="module")
def read(pack, tmp_path_factory):
    settings, path = negframe.load(pack).language.settings, tmp_path_factory.mktemp("t") / "terms"

    def read(content):
        if isinstance(content, openpyxl.Workbook):
            content.save(path.with_suffix(".xlsx"))
            return [term[:2] for term in read_terms(path.with_suffix(".xlsx"), settings)]
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [term[:2] for term in read_terms(path, settings)]

    return read


@pytest.mark.parametrize(
    "content",
    [
        "fever\ndiabetes, type 2\n2,3-DPG\nnáusea",
        '\ufeffTerm\r\nfever\r\n"diabetes, type 2"\r\n\r\n"2,3-DPG"\r\nnáusea\r\n',
        "My study\n\nFindings\n- fever\n- diabetes, type 2\n# later\n- 2,3-DPG\n- náusea\n",
        "fever;\ndiabetes, type 2;\n2,3-DPG;\nnáusea;\n;\n",
        'id,term\n1,fever\n2,diabetes, type 2\n3,"2,3-DPG"\n4,náusea\n',
        "fever\ndiabetes, type 2\n2,3-DPG\nnáusea".encode("utf-16"),
    ],
)
def test_a_list(read, content):
    assert read(content) == LIST


@pytest.mark.parametrize(
    "content",
    [
        "fever,pyrexia\ndm,diabetes, type 2,náusea",
        'fever, pyrexia\ndm, "diabetes, type 2"\ndm, náusea',
        "sep=;\nEtiqueta;Término\nfever;pyrexia\ndm;diabetes, type 2\ndm;náusea",
        "Terms of 2024,,\nTerm,Status,Label\npyrexia,x,fever\ndiabetes, type 2,,dm\nnáusea,,dm",
        "term\tsynonyms\nfever\tpyrexia\ndm\tdiabetes, type 2\tnáusea",
    ],
)
def test_a_table(read, content):
    assert read(content) == TABLE


@pytest.mark.parametrize(
    "content", ['label,term\n"high\nfever",pyrexia', 'term;note\nfever;"see\nprotocol"']
)
def test_a_cell_of_several_lines_gives_no_stray_terms(read, content):
    with pytest.raises(negframe.NegframeError, match=":2: a cell runs over several lines"):
        read(content)


def test_an_inch_mark_opens_no_quote(read):
    assert read('2" wound\n"3"" scar"') == [("", '2" wound'), ("", '3" scar')]


def test_the_two_kinds_of_row_mix(read):
    assert read("preterm\nterm\nsob,short of breath\npattern: a|b, c\nx,pattern: a|b") == [
        ("", "preterm"), ("", "term"), ("sob", "short of breath"), ("", "pattern: a|b, c"),
        ("x", "pattern: a|b"),
    ]  # fmt: skip


@pytest.mark.parametrize(("header", "rows"), [([], LIST), ([("Label", "Term")], TABLE)])
def test_a_workbook(read, header, rows):
    book = openpyxl.Workbook()
    for row in [*header, *rows]:
        book.active.append(list(filter(None, row)))
    assert read(book) == rows


def test_a_doubtful_comma_is_named(read, caplog):
    read("cough\npain, chest\nfever\n")
    assert ":2: a line with ',' in it is read as one term" in caplog.text
    caplog.clear()
    assert read("term\npain, chest\npain, back\n") == [("", "pain, chest"), ("", "pain, back")]
    assert not caplog.text


@pytest.mark.parametrize("content", ["", "\n\n", "label,term\n"])
def test_a_file_without_terms_is_refused(read, content):
    with pytest.raises(negframe.NegframeError, match="has no terms"):
        read(content)


def test_a_long_quoted_cell_is_read_whole(read):
    assert read(f'label,term\na,"{"x" * 200_000}"') == [("a", "x" * 200_000)]

import pytest

from negframe.errors import NegframeError
from negframe.tables import Labelled, ReadOptions, read_labelled

STARS = "text,stars,shop\nmala,1,a\nnormal,3,a\nbuena,5.0,b \nbuenísima,5,b\n"


@pytest.fixture
def read(tmp_path):
    def read(content, label_map=None, **options):
        (path := tmp_path / "data.csv").write_text(content, encoding="utf-8")
        options = ReadOptions(label_names=["stars"], label_words=["pos", "neg"], **options)
        return read_labelled(path, options, label_map)

    return read


def test_spellings_of_one_label_become_the_commonest(read):
    data = read("text,Label\na,Muy bien\nb, muy  BIEN \nc,Muy bien\nd,mal\n")
    assert data.labels == ["Muy bien", "Muy bien", "Muy bien", "mal"]
    assert read(STARS).labels == ["1", "3", "5", "5"]


def test_the_label_map_renames_and_skips(read):
    assert read(STARS, "1=neg, 3=skip, 5=pos", group_column="SHOP") == Labelled(
        ["mala", "buena", "buenísima"], ["neg", "pos", "pos"], ["a", "b", "b"]
    )


def test_the_columns_name_goes_with_its_labels_unless_they_are_renamed(read):
    assert [read(STARS, m).column for m in (None, "3=skip", "1=1,5=2")] == ["stars", "stars", ""]


def test_the_label_column_is_known_by_its_values(read):
    assert read("id,text,x\n1,mala,NEG\n2,buena,pos\n").labels == ["NEG", "pos"]


@pytest.mark.parametrize(
    ("content", "label_map", "message"),
    [
        ("text,label\na,pos\nb,\nc, \n", None, "no label at line 3, line 4"),
        ("id,text\n1,mala\n2,buena\n", None, "no column looks like the label.*--label-column"),
        ("text,a,b\nmala,neg,pos\n", None, "among: 'a', 'b'"),
        (STARS, "1:neg", "not OLD=NEW"),
        (STARS, "1=neg,1.0=pos", "twice"),
        (STARS, "uno=neg", "the labels are '1', '3', '5'"),
        (STARS, "1=skip,3=skip,5=skip", "skips every record"),
    ],
)
def test_bad_labels_are_refused(read, content, label_map, message):
    with pytest.raises(NegframeError, match=message):
        read(content, label_map)

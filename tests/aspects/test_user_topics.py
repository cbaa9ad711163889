import pickle
import shutil
from pathlib import Path

import openpyxl
import pytest

import negframe
from negframe.errors import NegframeError
from negframe.packs.topic_file import read_topic_rows

FORMAT_1 = Path(__file__).parents[1] / "learning" / "format_1"
ROWS = [("spa", "pool"), ("spa", "hot tub"), ("Food", "quenelle")]
OWN = "spa,pool\nSPA,hot tub\nFood,quenelle\nlinen,Towels\nair,A/C\nair,fan (ceiling)\nadd,a|b?\n"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    path = tmp_path_factory.mktemp("topics") / "topics.csv"
    path.write_text(OWN)
    return path


@pytest.fixture(scope="module")
def analyzer(own):
    return negframe.load("en", topics=own)


def topics_in(analyzer, text):
    return [aspect.topic for aspect in analyzer(text).aspects]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("The hot tubs were great.", "spa"),
        ("Lovely pool.", "spa"),
        ("Lovely swimming pool.", "spa"),
        ("The quenelles were awful.", "food"),
        ("The towel was awful.", "linen"),
        ("The a/c was terrible.", "air"),
        ("The staff were great.", "service"),
    ],
)
def test_a_users_terms_are_plain_inflected_and_win(analyzer, text, topic):
    assert topics_in(analyzer, text) == [topic]


@pytest.mark.parametrize(
    "content",
    [
        b"spa,pool\nspa,hot tub\nFood,quenelle",
        b"\xef\xbb\xbfsep=;\r\nTopic;Term\r\nspa;pool\r\n;\r\nspa; hot tub \r\nFood;quenelle\r\n",
        "Our list\n\nterm\ttopic\tnote\npool\tspa\tx\nhot tub\tspa\nquenelle\tFood".encode(
            "utf-16"
        ),
        "Tema;Término\nspa;pool, hot tub\nFood;quenelle".encode("cp1252"),
        b"# ours\nspa,pool,hot tub\nFood,quenelle,\n",
    ],
)
def test_files_are_read_as_people_save_them(bundled, tmp_path, content):
    (path := tmp_path / "t.csv").write_bytes(content)
    rows = read_topic_rows(path, bundled("en").language.settings, faults := [])
    assert [row[:2] for row in rows] == ROWS and not faults


def test_a_workbook_is_read_too(bundled, tmp_path):
    book = openpyxl.Workbook()
    for row in [("topic", "term"), *ROWS]:
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    rows = read_topic_rows(tmp_path / "t.xlsx", bundled("en").language.settings, [])
    assert [row[:2] for row in rows] == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("spa,pool\nsauna\n", r"t.csv:2: the row of 'sauna' needs a topic and a term"),
        ("spa,pool\ngym,Pools\n", r"t.csv:2: 'Pools' is in 'spa' at .*t.csv:1"),
        ("spa,???\n", r"t.csv:1: '\?\?\?' must be 1 to 12 words"),
        ("topic,term\n", "has no entries"),
        ("", "has no entries"),
    ],
)
def test_a_fault_names_its_line(tmp_path, content, message):
    (tmp_path / "t.csv").write_text(content)
    with pytest.raises(NegframeError, match=message):
        negframe.load("en", topics=tmp_path / "t.csv")


def test_a_model_has_the_packs_aspects_and_keeps_its_labels(bundled, own, tmp_path):
    texts = ["The pool was not good.", "Great staff."]
    trained = negframe.train("en", texts * 10, ["bad", "good"] * 10, scope="none")
    assert list(trained.aspects(texts)) == list(bundled("en").aspects(texts))
    trained.save(tmp_path / "m.model")
    loaded = negframe.load(model=tmp_path / "m.model", topics=shutil.copy(own, tmp_path))
    (tmp_path / own.name).unlink()
    assert loaded.analyze(texts).score.tolist() == trained.analyze(texts).score.tolist()
    assert topics_in(pickle.loads(pickle.dumps(loaded)), texts[0]) == ["spa"]


def test_a_model_of_the_first_release_borrows_the_installed_pack(bundled):
    old = negframe.load(model=FORMAT_1 / "tagged.model")
    today, texts = bundled("en"), ["The soup was not good.", "If it rains, it is awful."]
    assert any(today.aspects(texts)) and old.topics == today.topics
    assert list(old.aspects(texts)) == list(today.aspects(texts))
    assert list(old.contexts(texts)) == list(today.contexts(texts))

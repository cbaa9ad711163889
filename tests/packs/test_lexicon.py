import codecs
from pathlib import Path

import pytest

import negframe
from negframe.packs.lexicon import Sheet, read_entries

CLEAN = "term,weight,negated\ngenial,2.5,-1\npésimo,-3,\nmuy caro,-1.5,\n"
ENTRIES = [("genial", 2.5, -1), ("pésimo", -3, None), ("muy caro", -1.5, None)]
EXCEL = CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n")


def read(data):
    faults = []
    data = data.encode() if isinstance(data, str) else data
    entries = read_entries(Sheet(Path("words.csv"), data, 0), ["cp1252"], faults)
    return [entry[:3] for entry in entries], faults


SAVED = {
    "clean": CLEAN,
    "excel": codecs.BOM_UTF8 + EXCEL.encode(),
    "code page": EXCEL.encode("cp1252"),
    "unicode text": EXCEL.replace(";", "\t").encode("utf-16"),
    "blank rows": EXCEL.replace("\r\n", "\r\n;;\r\n\r\n"),
    "separator line": "sep=;\r\n" + EXCEL.split("\n", 1)[1],
    "title": "Words, May;v2\n\n" + EXCEL,
    "no header": EXCEL.split("\n", 1)[1],
    "header in other words": CLEAN.replace("term,weight,negated", "palabra,peso,negada"),
    "other columns": "Note,Weight,Term,Negated\nx,2.5,genial,-1\n,-3,pésimo\n,-1.5,muy caro,",
    "quoted": '"genial", "+2,5", "−1"\n pésimo , -3\n"muy caro","-1,5"',
    "comments": CLEAN.replace("pésimo", '# a,"b\n#\n"# c, d",,\npésimo'),
    "joined": CLEAN.replace("pésimo", "term,weight,negated\npésimo"),
    "old mac": CLEAN.replace("\n", "\r"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_lexicon_as_people_save_it_equals_the_clean_one(form):
    assert read(SAVED[form]) == (ENTRIES, [])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a,1\ngood", ":2: the row of 'good' needs both"),
        ("a,1\n\ngood,high", ":3: the row of 'good' has the weight 'high'"),
        ("a,1\ngood,nan", "no number"),
        ("good,1e9", "the limit is 100"),
        ("term,weight\ngood,1,2", "a cell too many, '2'"),
        ("good,1,5", "write 1.5 or 1,5.0"),
        ('a,1\n"good,1\nbad",-1', ":2: the row of 'good,1\\nbad' runs over several lines"),
        ("term,weight,negate\ngood,1,2", ":1: unknown column 'negate'. Did you mean 'negated'?"),
        ("term,weight,weight\ngood,1,2", "'weight' is repeated"),
        ("", "has no entries"),
        (b"PK\3\4...", "save it as CSV"),
        (b"a,1\n\0\0", ":2: has the control character"),
    ],
)
def test_a_faulty_lexicon_is_named(data, message):
    [fault] = read(data)[1]
    assert fault.startswith("words.csv")
    assert message in fault


def test_lexicon_files_add_and_override_in_order(write_pack):
    files = {"own.csv": "good,1\nbad,-1", "a.csv": "good,2\nnew,2", "b.csv": "new,3"}
    folder = write_pack("sentiment: {lexicon: own.csv}", files)
    analyzer = negframe.load(folder, lexicon=[folder / "a.csv", folder / "b.csv"])
    assert [e.contribution for e in analyzer("good bad new").contributions] == [2, -1, 3]
    with pytest.raises(negframe.NegframeError, match=r"absent\.csv: cannot be read"):
        negframe.load(folder, lexicon=folder / "absent.csv")


def test_a_weight_of_0_in_a_later_lexicon_switches_the_fitted_weight_off(write_pack, tmp_path):
    pack = write_pack(
        "cues: {particles: [not]}\nsentiment: {lexicon: [words.csv], fitted: [fitted.csv]}",
        {
            "words.csv": "cheap,1\nold,0\nslow,-1\n",
            "fitted.csv": "".join(f"{w},-0.5,0.5\n" for w in ("cheap", "old", "slow", "plastic")),
        },
    )
    (mine := tmp_path / "mine.csv").write_text("cheap,0\nplastic,0\nslow,0,2\n")
    switched_off = ["cheap", "not cheap", "PLASTIC", "not plastic", "slow"]
    before, after = negframe.load(pack), negframe.load(pack, lexicon=mine)
    assert before.analyze(switched_off).score.all()
    assert not after.analyze(switched_off).score.any()
    assert after("old").score == before("old").score < 0
    assert after("not slow").evidence[0].contribution == 2.5


FOREIGN = {
    "deviations": ("good\t1.9\t0.94\nbad\t-2.5\t0.67", "third column"),
    "named deviations": ("word,mean,SD\nbad,-2.5,0.7\nawful,-3,0.5", "third column"),
    "tags": ("wunderbar|ADJX\t0.72\nPanne|NN\t-0.4", "part of speech"),
    "tags and forms": ("gut|ADJX\t0.37\tgute,guter", "no number"),
    "ratings": ("term,weight\nhappy,8.2\nsad,2.1", "from 2.1 to 8.2"),
    "shares": ("happy,0.95\ntable,0.5\nsad,0.1", "from 0.1 to 0.95"),
    "one class": ("word,label\nbad,0\ndull,0", "from 0 to 0"),
    "two classes": ("word,label\nbad,0\ngood,1", "from 0 to 1"),
    "two classes, no header": ("bad,0\ngood,1", "from 0 to 1"),
    "three classes": ("word,Sentiment\nbad,0\ntable,1\ngood,2", "from 0 to 2"),
    "faces": ("good,2\n(y),2\nbad,-2", "must be words"),
    "many faulty rows": ("good\t1.9\t0.9\t[2, 1]\n" * 2000, "Most rows"),
}


@pytest.mark.parametrize("shape", FOREIGN)
def test_an_added_lexicon_in_another_format_points_to_import(write_pack, tmp_path, shape):
    text, message = FOREIGN[shape]
    (file := tmp_path / "theirs.txt").write_text(text)
    with pytest.raises(negframe.NegframeError, match=f"{message}.*negframe lexicon import"):
        negframe.load(write_pack("name: x"), lexicon=file)


@pytest.mark.parametrize(
    "text",
    [
        "term,weight,negated\ngood,8,1\nmeh,2,1",
        "good,5\nnice,4",
        "term,weight\ngood,1\nmeh,0",
        "word,label\ngood,1\nbad,-1",
        "good,1\nnice,0.5\nmeh,0",
        "good,2,-1\nbad,-2,1",
        "good|OK,2,2\nbad,-2,1",
    ],
)
def test_an_added_lexicon_of_ours_is_read(write_pack, tmp_path, text):
    (file := tmp_path / "mine.csv").write_text(text)
    assert negframe.load(write_pack("name: x"), lexicon=file)("good").polarity == "positive"


def test_a_packs_own_lexicon_is_taken_at_its_word(write_pack):
    pack = write_pack("sentiment: {lexicon: own.csv}", {"own.csv": "happy,8,1\nokay,2,1"})
    assert negframe.load(pack)("okay").evidence[0].contribution == 2


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("lexicon/slang.csv", "good 😍"),
        ("slang.csv", "good 😍"),
        ("lexicon", "😍"),
        ("base/lexicon", "good lit"),
    ],
)
def test_a_variant_drops_an_inherited_lexicon(write_pack, tmp_path, name, kept):
    files = {"lexicon/plain.csv": "good,2", "lexicon/slang.csv": "lit,2"}
    write_pack("sentiment: {lexicon: lexicon}", files, tmp_path / "parent")
    yaml = f"extends: parent\nsentiment: {{lexicon: {{remove: [{name}], add: [own.csv]}}}}"
    analyzer = negframe.load(write_pack(yaml, {"own.csv": "new,1"}, tmp_path / "child"))
    assert [w for w in ("good", "lit", "😍", "new") if analyzer(w).score] == [*kept.split(), "new"]
    write_pack(yaml.replace(f"[{name}]", "[slnag.csv]"), folder=tmp_path / "child")
    with pytest.raises(negframe.NegframeError, match="unknown inherited file 'slnag"):
        negframe.load(tmp_path / "child")

import csv
from importlib.util import find_spec
from pathlib import Path

import pytest
import xlsxwriter
from typer.testing import CliRunner

import negframe
from negframe import NegframeError
from negframe.cli.app import app

PACK = "cues: {particles: [not]}\nstop_words: [the]\n"
WORDS = {"fine": 1, "well made": 1, "dull": -1, "awful": -1}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pack(write_pack):
    return write_pack(PACK)


def imported(pack, files, *options):
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    named = [name for name in files if name not in options]
    arguments = ["lexicon", "import", *named, *options, "--lang", str(pack), "-o", "out.csv"]
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return negframe.load(pack, lexicon="out.csv"), result.stdout


def signs(analyzer, texts):
    scores = analyzer.analyze(list(texts)).score.tolist()
    return {text: (s > 0.1) - (s < -0.1) for text, s in zip(texts, scores, strict=True)}


def lines(template, values):
    pairs = zip(WORDS, values.split(), strict=True)
    return "".join(template.format(w=w, v=v, n=n) + "\n" for n, (w, v) in enumerate(pairs, 1))


SHAPES = {
    "further columns": {"a.txt": lines("{w}\t{v}\t0.83\t[1, 2, -1]", "1.9 2.5 -1.7 -3.4")},
    "spaces": {"a.txt": lines("{w} {v}", "1,5 2,5 -1,5 -2,5")},
    "excel": {"a.csv": "\ufeffMy words;\n\nWort;Wert\n" + lines("{w};{v}", "0,5 0,9 -0,4 -1")},
    "ratings": {"a.csv": ",Word,V.Mean.Sum,V.SD\n" + lines("{n},{w},{v},1.5", "7.1 8.5 3.2 1.4")},
    "shares": {"a.tsv": "Word\tArousal\tValence\n" + lines("{w}\t0.5\t{v}", ".8 .9 .2 .05")},
    "labels": {"a.csv": "word,sentiment\n" + lines("{w},{v}", "Positive POS negative neg")},
    "label first": {"a.tsv": lines("{v}\t{w}", "positive positive negative negative")},
    "label and strength": {"a.csv": lines("{w},{v},{n}", "positive positive negative negative")},
    "ones and zeros": {"a.csv": lines("{w},{v}", "1 1 0 0")},
    "both scores": {"a.csv": "word,pos,neg\n" + lines("{w},{v}", ".6,0 .8,.1 .1,.7 0,1")},
    "emotions": {
        "a.txt": lines("{w}\tanger\t1\n{w}\tnegative\t{v}", "0 0 1 1")
        + lines("{w}\tpositive\t{v}", "1 1 0 0")
    },
    "a column for each emotion": {
        "a.csv": "English Word,anger,negative,positive\n"
        + lines("{w},{v}", "0,0,1 0,0,1 0,1,0 1,1,0")
    },
    "labels with degrees": {
        "a.csv": "fine,pos\nwell made,very positive\ndull,weakneg\nawful,strongly negative"
    },
    "lists side by side": {"a.csv": "Positive;Negative\nfine;dull\nwell made;\n;awful"},
    "json": {"a.json": '{"fine": 2, "well made": 3, "dull": -2, "awful": -5}'},
    "two lists": {
        "positive-words.txt": ";;;\n; by me\n;\n\nfine\nwell made\n",
        "NegWords.txt": "dull\nawful",
    },
    "two lists of strengths": {
        "positive.csv": "fine,2\nwell made,3",
        "negative.csv": "dull,2\nawful,4",
    },
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_published_shape_gives_the_right_signs(pack, shape):
    assert signs(imported(pack, SHAPES[shape])[0], WORDS) == WORDS


def test_lines_of_keys_and_values(pack):
    text = "type=weak word1=fine pos1=adj priorpolarity=positive\n"
    text += "type=weak word1=dull pos1=adj priorpolarity=negative\n"
    text += "type=weak word1=odd pos1=adj priorpolarity=both\n"
    analyzer, report = imported(pack, {"a.tff": text})
    assert signs(analyzer, ["fine", "dull", "odd"]) == {"fine": 1, "dull": -1, "odd": 0}
    assert "Skipped 1 (a label that is no polarity): 'odd'" in report


def test_the_rows_of_emotions_are_not_reported_as_skipped_words(pack):
    assert "Skipped" not in imported(pack, SHAPES["emotions"])[1]


def test_another_shape_as_lexicon_gets_one_message(pack):
    Path("a.csv").write_text(SHAPES["labels"]["a.csv"], encoding="utf-8")
    with pytest.raises(NegframeError, match="lexicon import") as error:
        negframe.load(pack, lexicon="a.csv")
    assert "\n" not in str(error.value)


def test_options_say_what_a_file_does_not(pack):
    files = {"a.txt": "fine\nwell made", "b.txt": "dull\nawful"}
    assert (
        signs(imported(pack, files, "--positive", "a.txt", "--negative", "b.txt")[0], WORDS)
        == WORDS
    )
    files = {"a.csv": lines("x{n},{w},9,{v}", "13 14 8 7")}
    options = "--term-column", "2", "--score-column", "4", "--scale", "0-20"
    analyzer, report = imported(pack, files, *options)
    assert signs(analyzer, WORDS) == WORDS
    assert "The scale from 0 to 20 becomes -3 to 3, with 10 as neutral." in report


def test_tags_are_no_words_and_listed_forms_count(pack):
    text = (
        "herrlich|ADJX\t0.48\therrliche,herrlichem\nPanne|NN\t-0.004\tPannen\nnett|ADJX\t0.004\t\n"
    )
    wanted = {"herrlichem": 1, "Pannen": -1, "nett": 1, "adjx": 0, "nn": 0}
    assert signs(imported(pack, {"a.txt": text})[0], wanted) == wanted


def test_entries_are_literal_text_as_lexicon_and_in_a_pack(pack, write_pack):
    faces = {":-|": -1, "(y)": 1, r"*\0/*": 1, "j/k": 1, "<b>x": 1, "=^)": 1, 'a "b"': 1, "f*": -1}
    analyzer, _ = imported(pack, {"a.txt": "".join(f"{f}\t{2 * s}\n" for f, s in faces.items())})
    own = write_pack(
        PACK + "sentiment: {lexicon: out.csv}", {"out.csv": Path("out.csv").read_bytes()}
    )
    wanted = {face: sign for face, sign in faces.items() if face != "<b>x"} | dict.fromkeys(
        "y0jf", 0
    )
    assert signs(analyzer, wanted) == signs(negframe.load(own), wanted) == wanted
    with Path("out.csv").open(encoding="utf-8") as file:
        assert not [row for row in csv.reader(file) if row[0][0] in "=+-@"]


def test_what_is_skipped_is_reported(pack):
    text = "fine,2\nnot,-1\n8),2\n):,-2\n143,3\ntable,0\nodd,1\nOdd,-1\nblank,\n@home,1\n"
    analyzer, report = imported(pack, {"a.csv": text})
    assert not analyzer("Not the table (room 8): 143, odd.").score
    for name in ("not", "8)", "):", "143", "table", "odd", "blank", "@home"):
        assert repr(name) in report
    assert report.endswith("with 1 entry.\n")


def test_lemmas_gain_the_forms_of_their_class_but_take_no_known_word(write_pack):
    endings = "endings: {adj: {'~': er ly}, v: {e: es ed}}\nsentiment: {lexicon: own.csv}"
    pack = write_pack(PACK + endings, {"own.csv": "hardly,0.5"})
    files = {"a.txt": "hard\t-2\nadore\t3\nbore|VERB\t-2\nbored\t-1\n"}
    wanted = {"harder": -1, "hardly": 1, "adores": 1, "bores": -1, "adorely": 0}
    analyzer, _ = imported(pack, files)
    assert signs(analyzer, wanted) == wanted
    assert analyzer("bored").score > analyzer("bores").score
    assert not imported(pack, files, "--no-forms")[0]("adores").score


def test_without_endings_the_stemmer_gives_the_forms(write_pack):
    pack = write_pack(PACK + "text: {stemmer: swedish}")
    wanted = {"trevliga": 1, "trevligaste": 1, "smutsigare": -1, "trevande": 0}
    assert signs(imported(pack, {"a.txt": "trevlig\t2\nsmutsig\t-2\n"})[0], wanted) == wanted


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("fine\ndull", (), "--positive FILE or --negative FILE"),
        ("fine,4\nnice,5", (), "from 4 to 5, which does not show where they turn positive"),
        ("fine,8\ndull,2", ("--scale", "1-5"), "outside --scale 1-5"),
        ("fine,positive", ("--scale", "1-5"), "--scale has no effect"),
        ("fine,2\ndull,-2", ("--positive", "a.txt"), "signs of its own"),
        ("word,score\nfine,2", ("--score-column", "scor"), "Did you mean 'score'"),
        ("fine,0,0,1\ndull,1,1,0", (), "several columns of 0 and 1"),
        ("fine,quite positive\ndull,rather negative", (), "the pack's `labels`"),
        ("not,-1", (), "no word is left"),
        ("\n", (), "is empty"),
    ],
)
def test_a_doubtful_file_is_refused_and_nothing_written(pack, text, options, message):
    with pytest.raises(NegframeError, match=message):
        imported(pack, {"a.txt": text}, *options)
    assert not Path("out.csv").exists()


def test_scores_that_contradict_the_pack_are_refused(write_pack):
    words = [f"word{letter}" for letter in "abcdefghijkl"]
    own = "".join(f"{word},{2 if n % 2 else -2}\n" for n, word in enumerate(words))
    pack = write_pack("sentiment: {lexicon: own.csv}", {"own.csv": own})
    arousal = "".join(f"{word},{8 if n < 6 else 2}\n" for n, word in enumerate(words))
    with pytest.raises(NegframeError, match="50% with the same sign"):
        imported(pack, {"a.csv": arousal})


def test_vaders_file_imports_with_its_signs(pack):
    if not (spec := find_spec("vaderSentiment")):
        pytest.skip("needs vaderSentiment")
    path = Path(spec.origin).with_name("vader_lexicon.txt")
    analyzer, _ = imported(pack, {}, str(path))
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    words = {w: float(score) for w, score, *_ in rows if w.isalpha() and len(w) > 3}
    agreement = analyzer.analyze(list(words)).score * list(words.values())
    assert (agreement >= 0).all()
    assert (agreement > 0).mean() > 0.999
    assert signs(analyzer, [r"*\0/*", ":-|", "(:", "0"]) == {
        r"*\0/*": 1,
        ":-|": -1,
        "(:": 1,
        "0": 0,
    }


def workbook(sheets, name="a.xlsx"):
    """Each table starts at B2."""
    with xlsxwriter.Workbook(name) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 1, row)
    return name


SCORES = [("Word", "Score"), ("fine", 1.5), ("well\nmade", 2), ("dull", -1.5), ("awful", -3)]
NOTES = [("Made by our team, for hotels.",)]
WORKBOOKS = {
    "scores": {"Sheet1": SCORES, "Sheet2": []},
    "no header": {"Sheet1": SCORES[1:]},
    "beside notes": {"Read me": NOTES, "Data": SCORES},
    "ones and zeros": {"Sheet1": [("word", "label"), *((w, int(s > 0)) for w, s in WORDS.items())]},
    "a sheet for each sign": {
        "Read me": NOTES,
        "Negative": [("DULL",), ("AWFUL",)],
        "Positive": [("FINE",), ("WELL MADE",)],
    },
}


@pytest.mark.parametrize("shape", WORKBOOKS)
def test_a_workbook_gives_the_right_signs(pack, shape):
    assert signs(imported(pack, {}, workbook(WORKBOOKS[shape]))[0], WORDS) == WORDS


@pytest.mark.parametrize("other", ["Old", "Positive"])
def test_of_several_likely_sheets_one_must_be_chosen(pack, other):
    name = workbook({other: [("fine", -2), ("dull", 2)], "New": SCORES})
    with pytest.raises(NegframeError, match=f"--sheet among: '{other}', 'New'"):
        imported(pack, {}, name)
    assert signs(imported(pack, {}, name, "--sheet", "new")[0], WORDS) == WORDS
    with pytest.raises(NegframeError, match="--encoding has no effect"):
        imported(pack, {}, name, "--encoding", "cp1252")
    with pytest.raises(NegframeError, match="--sheet has no effect"):
        imported(pack, SHAPES["labels"], "--sheet", "new")


def test_no_option_gives_the_sheets_of_both_signs_one(pack):
    with pytest.raises(NegframeError, match="named for their signs"):
        imported(pack, {}, "--positive", workbook(WORKBOOKS["a sheet for each sign"]))


def test_a_workbook_of_weights_needs_no_import(pack):
    analyzer = negframe.load(pack, lexicon=workbook(WORKBOOKS["scores"]))
    assert signs(negframe.Analyzer.from_bytes(analyzer.to_bytes()), WORDS) == WORDS
    for sheets, message in (
        ({"Sheet1": [*SCORES, ("odd", "two")]}, "a.xlsx:7: the row of 'odd'"),
        (WORKBOOKS["beside notes"], "has the sheets 'Read me', 'Data'"),
        ({"Sheet1": []}, "a.xlsx is empty"),
    ):
        with pytest.raises(NegframeError, match=message):
            negframe.load(pack, lexicon=workbook(sheets))
    Path("a.xlsx").write_bytes(Path("a.xlsx").read_bytes()[:500])
    with pytest.raises(NegframeError, match="xlsx is damaged"):
        negframe.load(pack, lexicon="a.xlsx")
    with pytest.raises(NegframeError, match="unpack it"):
        negframe.load(pack, lexicon=Path("a.xlsx").rename("a.zip"))


def test_a_word_with_several_senses_gets_their_mean_by_rank(pack):
    text = """# My senses
#
# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss
a\t001\t0.75\t0\tfine#1 well_made#1\tof good quality; "a fine day
n\t002\t0\t0.75\tfine#2\ta penalty
a\t003\t0.125\t0.625\tdull#1 awful#1\tnot lively, or worse
n\t004\t0.125\t0\ttable#1\tfurniture
\t\t\t\t#\t
"""
    analyzer, report = imported(pack, {"a.txt": text})
    assert signs(analyzer, [*WORDS, "table"]) == WORDS | {"table": 0}
    assert "fine,0.75,\nwell made,2.25,\ndull,-1.5," in Path("out.csv").read_text(encoding="utf-8")
    assert "Skipped 1 (neutral): 'table'" in report


@pytest.mark.parametrize("name", ["out.tsv", "out.csv.gz", "out.xlsx"])
def test_csv_is_not_written_under_another_formats_name(pack, name):
    Path("a.csv").write_text("fine,2\ndull,-2")
    arguments = ["lexicon", "import", "a.csv", "--lang", str(pack), "-o", name]
    with pytest.raises(NegframeError, match="would hold CSV"):
        CliRunner().invoke(app, arguments, catch_exceptions=False)

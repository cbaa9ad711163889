"""Labels that are numbers mean what their scale says, whichever of them a file happens to hold."""

import pytest
from learning.toys import TOY, refusal, run, run_json, toy_language, write_csv

import negframe
from negframe import NegframeError
from negframe.integrations.sklearn import SentimentClassifier
from negframe.learning.classes import valences_of
from negframe.learning.scales import ScaleHints

PRAISE = [f"{word} film {row}" for row, word in enumerate(["good", "fine"] * 6)]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def valences(labels, column="", given=None, language=None):
    return valences_of(labels.split(), language or toy_language(), ScaleHints(column, given))


@pytest.mark.parametrize(
    ("labels", "column", "expected"),
    [
        ("4 5", "stars", [0.5, 1]),
        ("1 2", "Review_Stars", [-1, -0.5]),
        ("3 4", "star rating", [0, 0.5]),
        ("1", "stars", [-1]),
        ("3,5 4.5", "stars", [0.25, 0.75]),
        ("1 10", "stars", [-1, 1]),
        ("4 5", "rating", [0.5, 1]),
        ("1 2", "rating", [-1, -0.5]),
        ("0 1", "rating", [-1, 1]),
        ("2 4 5", "", [-0.5, 0.5, 1]),
        ("7 10", "label", [1 / 3, 1]),
        ("0 5 10", "", [-1, 0, 1]),
        ("0 1", "", [-1, 1]),
        ("0.6 0.9", "", [0.2, 0.8]),
        ("-1 0", "", [-1, 0]),
        ("-0.5 0.2", "", [-0.5, 0.2]),
        ("-1 0 2", "", [-0.5, 0, 1]),
        ("0 1 2", "label", [-1, 0, 1]),
        ("0 4", "target", [-1, 1]),
        ("4 5", "Score (0-10)", [-0.2, 0]),
        ("1 4", "Satisfaction, 1 to 7", [-1, 0]),
        ("1 4", "Rating out of 10", [-1, -1 / 3]),
        ("4 5", "Rating Q10", [0.5, 1]),
    ],
)
def test_a_usual_scale_is_known_by_its_values_and_its_columns_name(labels, column, expected):
    assert valences(labels, column) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("code", "column"),
    [("es", "Nº de ESTRELLAS"), ("fr", "etoiles"), ("pt", "estrelas"), ("hr", "Zvjezdice")],
)
def test_the_names_come_from_the_pack(code, column, bundled):
    assert valences("3 4", column, language=bundled(code).language) == [0, 0.5]
    with pytest.raises(NegframeError, match="more than one scale"):
        valences("3 4", column)


@pytest.mark.parametrize(
    ("labels", "column"),
    [
        ("4 5", "label"),
        ("1 2", "label"),
        ("1 2 3", ""),
        ("3 4", "rating"),
        ("1 2 3 4 5 6 7", "rating"),
        ("0 1 2 3", ""),
        ("0 4 5", "stars"),
        ("-1 1 2 3 4 5", "stars"),
        ("1", "label"),
        ("60 85", "score"),
        ("3 4", "Q1_5"),
    ],
)
def test_an_unclear_scale_is_asked_for(labels, column):
    with pytest.raises(NegframeError, match=r"more than one scale.*--scale 1-5.*--label-map"):
        valences(labels, column)


def test_a_given_scale_wins():
    assert valences("4 5", "stars", "0-10") == [-0.2, 0]
    assert valences("0 1", given="-1..1") == valences("0 1", given="-1 to 1") == [0, 1]
    assert valences("0 1 2", given="none") is None


@pytest.mark.parametrize(
    ("labels", "given", "message"),
    [
        ("0 4", "1-5", "from 1 to 5 has no 0; .*--label-map=0=skip"),
        ("1 2", "5-1", "is no scale"),
        ("1 2", "stars", "is no scale"),
        ("pos neg", "1-5", "--scale has no effect"),
    ],
)
def test_a_wrong_scale_is_refused(labels, given, message):
    with pytest.raises(NegframeError, match=message):
        valences(labels, given=given)


@pytest.mark.filterwarnings("error::UserWarning")
def test_four_stars_are_positive_in_every_command():
    data = write_csv("data.csv", text=PRAISE, stars=[5, 4] * 6)
    scores = run_json("evaluate", data)
    assert (scores["labels"], scores["accuracy"]) == (["positive"], 1)
    run("train", data, "-o", "model")
    assert negframe.load(model="model").pipeline.predictor.valences == {"4": 0.5, "5": 1}
    assert run_json("evaluate", data, "--model", "model")["labels"] == ["4", "5"]
    assert run_json("compare", data, "--repeats", 1)["cells"][0]["scores"]["labels"] == ["4", "5"]


@pytest.mark.parametrize("command", ["evaluate", "train -o model", "compare --repeats 1"])
def test_a_command_asks_and_takes_the_answer(command):
    data = write_csv("data.csv", text=PRAISE, label=[4, 3] * 6)
    assert "of column 'label'" in refusal(*command.split(), data)
    assert run(*command.split(), data, "--scale", "1-5")


def test_stats_only_orders_the_numbers_and_so_need_not_ask():
    data = write_csv("data.csv", text=PRAISE, label=[30, 4] * 6)
    assert list(run_json("stats", data)["classes"]) == ["4", "30"]


def test_one_star_is_not_the_positive_class_of_a_model_of_0_and_1():
    negframe.train(TOY, ["bad", "good"], [0, 1]).save("model")
    data = write_csv("data.csv", text=["bad", "good"], stars=[1, 5])
    assert run_json("evaluate", data, "--model", "model")["accuracy"] == 1


def test_python_reads_a_columns_name_or_takes_a_scale():
    stars = pytest.importorskip("pandas").Series([5, 4] * 6, name="stars")
    for analyzer in (
        negframe.train(TOY, PRAISE, stars),
        negframe.train(TOY, PRAISE, list(stars), scale="1-5"),
        SentimentClassifier(TOY).fit(PRAISE, stars).analyzer_,
        SentimentClassifier(TOY, scale="1-5").fit(PRAISE, list(stars)).analyzer_,
    ):
        assert analyzer.pipeline.predictor.valences == {"4": 0.5, "5": 1}
    assert negframe.compare(TOY, PRAISE, stars, repeats=1).cells
    for learn in (negframe.train, negframe.compare):
        with pytest.raises(NegframeError, match='scale="1-5"'):
            learn(TOY, PRAISE, list(stars))


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["4.0 out of 5 stars", "5.0 out of 5 stars"], [0.5, 1]),
        (["1 star", "3 stars", "4 stars"], [-1, 0, 0.5]),
        (["FIVE", "TWO"], [1, -0.5]),
        (["★★☆☆☆", "★★★★☆"], [-0.5, 0.5]),
        (["0/10", "4/10"], [-1, -0.2]),
        (["Topic 1", "Topic 5"], None),
        (["LABEL_0", "LABEL_1"], None),
        (["4/5", "4/10"], None),
        (["4 stars", "none"], None),
    ],
)
def test_labels_may_be_ratings_as_people_write_them(labels, expected):
    assert valences_of(labels, toy_language()) == (expected and pytest.approx(expected))


def test_a_model_of_written_ratings_gives_scores():
    texts = ["good film", "fine film", "bad film", "awful film"] * 3
    model = negframe.train(TOY, texts, ["FIVE", "FIVE", "ONE", "ONE"] * 3)
    assert model("bad film").score < 0 < model("good film").score

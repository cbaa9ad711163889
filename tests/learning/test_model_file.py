import io
import json
import random
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from learning.toys import TOY, gold_records, reviews, run, write_jsonl

import negframe
from negframe import NegframeError
from negframe.learning.classifiers import NaiveBayes
from negframe.plugins.registry import Registry
from negframe.storage import archive

UNSEEN = [*reviews(12, seed=9)[0], "", "The actor was hardly good today.", "never dull 😀"]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def saved():
    negframe.train(TOY, *reviews(), classifier="knn", features="terms").save("model")
    return Path("model")


def outcome(analyzer):
    return [(r.polarity, r.score, r.negations, r.evidence) for r in analyzer.analyze(UNSEEN)]


def rewrite(path, change):
    """Apply `change` to the file's parts, by name."""
    with zipfile.ZipFile(path) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    with zipfile.ZipFile(path, "w") as file:
        for name, data in change(parts).items():
            file.writestr(name, data)


def as_npy(array):
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()


def offering(*classifiers):
    class Plugin:
        @negframe.hookimpl
        def negframe_classifiers(self):
            return classifiers

    return Registry([("extras", Plugin())])


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"preset": "paper", "scope": "window-4:right=1"},
        {"classifier": "knn:k=2", "stemmer": "snowball"},
        {"classifier": "naive-bayes", "features": "lexicon", "scope": "decay"},
        {"classifier": "logistic", "features": "terms:stop_words=keep", "weights": "binary"},
        {"classifier": "untrained"},
    ],
    ids=str,
)
def test_a_saved_model_predicts_the_same_and_has_the_same_bytes_each_time(options):
    trained = negframe.train(TOY, *reviews(classes=3), **options)
    trained.save("first")
    negframe.train(TOY, *reviews(classes=3), **options).save("second")
    assert outcome(negframe.load(model="first")) == outcome(trained)
    assert Path("first").read_bytes() == Path("second").read_bytes()


def test_a_model_holds_only_json_plain_arrays_and_its_lexicons(saved):
    sheets = {sheet.data for sheet in negframe.load(TOY).language.pack.lexicons}
    with zipfile.ZipFile(saved) as file:
        for name in file.namelist():
            if name.endswith(".json"):
                assert isinstance(json.loads(file.read(name)), dict)
            elif name.endswith(".npy"):
                assert np.load(io.BytesIO(file.read(name)), allow_pickle=False).dtype.kind in "iuf"
            else:
                assert file.read(name) in sheets
        header = json.loads(file.read("header.json"))
    assert (header["format"], header["versions"]["numpy"]) == (2, np.__version__)


@pytest.mark.parametrize(
    "replacement",
    [np.array([{"pickled": 1}]), np.arange(3.0), np.array(["text"])],
    ids=["pickle", "wrong shape", "wrong type"],
)
def test_arrays_that_are_not_the_models_own_are_refused(saved, replacement):
    npy = as_npy(replacement)
    rewrite(saved, lambda parts: parts | {name: npy for name in parts if name.endswith(".npy")})
    with pytest.raises(NegframeError, match="model is damaged"):
        negframe.load(model=saved)


def test_a_matrix_whose_rows_lie_outside_it_is_refused(saved):
    def with_no_last_row(parts):
        contents = json.loads(parts["contents.json"])
        name = contents["learned"]["selection"][0]["$sparse"][2]["$array"]
        starts = np.load(io.BytesIO(parts[name]))
        starts[-1] = 0
        return parts | {name: as_npy(starts)}

    rewrite(saved, with_no_last_row)
    with pytest.raises(NegframeError, match="model is damaged"):
        negframe.load(model=saved)


def test_a_method_that_could_unpack_past_the_limit_is_refused(saved):
    with zipfile.ZipFile(saved) as sound, zipfile.ZipFile("bz", "w", zipfile.ZIP_BZIP2) as other:
        for name in sound.namelist():
            other.writestr(name, sound.read(name))
    with pytest.raises(NegframeError, match="bz is damaged"):
        negframe.load(model="bz")


def test_a_cut_or_altered_file_is_refused_or_unharmed(saved):
    whole, expected, draw = (
        saved.read_bytes(),
        outcome(negframe.load(model=saved)),
        random.Random(0),
    )
    for size in (0, 3, len(whole) // 2, len(whole) - 1):
        saved.write_bytes(whole[:size])
        with pytest.raises(NegframeError, match="model is damaged"):
            negframe.load(model=saved)
    for _ in range(80):
        altered = bytearray(whole)
        altered[draw.randrange(len(whole))] ^= 1 << draw.randrange(8)
        saved.write_bytes(altered)
        try:
            loaded = negframe.load(model=saved)
        except NegframeError:
            continue
        assert outcome(loaded) == expected


def test_a_newer_format_is_named_whatever_it_holds(saved):
    rewrite(saved, lambda parts: {"header.json": json.dumps({"kind": "model", "format": 3})})
    with pytest.raises(NegframeError, match=r"format 3, which is newer.*upgrade negframe"):
        negframe.load(model=saved)


def test_a_file_that_unpacks_past_the_limit_is_refused(saved, monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED", 1000)
    with pytest.raises(NegframeError, match="unpacks to more than 1,000 bytes"):
        negframe.load(model=saved)


def test_the_wrong_file_is_named(saved):
    for options, message in [
        ({"model": "absent"}, "cannot read absent"),
        ({"model": "."}, "cannot read ."),
        ({"lang": TOY, "scope": saved}, "is a model, not a scope tagger"),
        ({"lang": "es", "model": saved}, "trained for 'toy', not 'es'"),
    ]:
        with pytest.raises(NegframeError, match=message):
            negframe.load(**options)


def test_an_absent_plugin_is_named():
    registry = offering(type("Mine", (NaiveBayes,), {"name": "mine"}))
    trained = negframe.train(TOY, *reviews(), classifier="mine", registry=registry)
    trained.save("model")
    assert outcome(negframe.load(model="model", registry=registry)) == outcome(trained)
    with pytest.raises(NegframeError, match="the classifier 'mine' from the plugin 'extras'"):
        negframe.load(model="model")


def test_a_later_default_does_not_change_a_saved_model():
    def release(default):
        @dataclass(frozen=True)
        class Sharpened(NaiveBayes):
            name = "sharpened"
            power: float = default

            def scores(self, documents, state):
                return super().scores(documents, state) ** self.power

        return offering(Sharpened)

    trained = negframe.train(TOY, *reviews(), classifier="sharpened", registry=release(1.0))
    trained.save("model")
    assert outcome(negframe.load(model="model", registry=release(3.0))) == outcome(trained)


def test_a_state_that_is_not_data_is_refused_and_the_older_file_kept(saved):
    class Live(NaiveBayes):
        name = "live"

        def fit(self, documents, training):
            return super().fit(documents, training) | {"function": print}

    before = saved.read_bytes()
    with pytest.raises(NegframeError, match="only JSON and arrays"):
        negframe.train(TOY, *reviews(), classifier="live", registry=offering(Live)).save(saved)
    assert saved.read_bytes() == before


def test_a_model_outlives_its_pack_and_its_lexicon_file():
    pack, extra = Path(shutil.copytree(TOY, "pack")), Path("extra.csv")
    extra.write_text("charming,3\n")
    trained = negframe.train(pack, *reviews(), lexicon=extra, classifier="untrained")
    trained.save("model")
    extra.unlink()
    (pack / "lexicon.csv").write_text("good,-3\n")
    (pack / "pack.yaml").write_text("code: toy\ncues: {particles: [was]}\n")
    assert outcome(negframe.load(pack, model="model")) == outcome(trained)
    shutil.rmtree(pack)
    assert outcome(negframe.load(model="model")) == outcome(trained)
    assert negframe.load(model="model")("charming").polarity == "positive"


def test_a_model_holds_its_tagger_and_takes_another_scope():
    run("train-scope", write_jsonl("gold.jsonl", gold_records()), "-o", "tagger")
    trained = negframe.train(TOY, *reviews(), scope=Path("tagger"))
    trained.save("model")
    Path("tagger").unlink()
    loaded = negframe.load(model="model")
    assert outcome(loaded) == outcome(trained)
    assert "no_good" in loaded(UNSEEN[-2]).marked
    assert not negframe.load(model="model", scope="clause")(UNSEEN[-2]).negations


def test_an_untrained_analyzer_cannot_be_saved():
    with pytest.raises(NegframeError, match="only a trained analyzer"):
        negframe.load(TOY).save("model")


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf])
def test_a_weight_that_is_not_finite_is_refused_wherever_it_stands(value):
    model = negframe.train(TOY, *reviews(), classifier="naive-bayes")
    weights = model.pipeline.predictor.fitted.classifier["coefficients"]
    sound = as_npy(weights)
    model.save("model")
    weights[-1, 0] = value  # of a word that no trial text holds
    rewrite(
        "model", lambda parts: {n: as_npy(weights) if d == sound else d for n, d in parts.items()}
    )
    with pytest.raises(NegframeError, match="model is damaged: it holds a NaN or infinite weight"):
        negframe.load(model="model")
    with pytest.raises(NegframeError, match="cannot save a model with a NaN"):
        model.save("other")


@pytest.mark.parametrize("number", [b"NaN", b"-Infinity", b"-1e999"])
def test_a_valence_that_is_not_finite_is_refused(saved, number):
    def spoil(parts):
        return parts | {"contents.json": parts["contents.json"].replace(b"[-1.0", b"[" + number)}

    rewrite(saved, spoil)
    with pytest.raises(NegframeError, match="NaN or infinite"):
        negframe.load(model=saved)

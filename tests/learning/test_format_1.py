"""Files of format 1, which every later release must open and predict the same with.

negframe 0.1.0 made the files and the expected results, so never make them anew. The taggers named
after a pack learned from its `full-clause` scopes on sentences of tests/packs/cases. The others are
for the toy pack, which `tagged.model`, the pickles and the component hold under the code "en".
"""

import json
import pickle
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from learning.toys import TOY, reviews

import negframe
from negframe.learning.scopes.tagger import Tagger
from negframe.packs import paths
from negframe.plugins.registry import Registry
from negframe.storage import format_1_rules

FOLDER = Path(__file__).parent / "format_1"
PREDICTIONS, NEGATIONS = (
    json.loads((FOLDER / name).read_text(encoding="utf-8"))
    for name in ("expected.json", "expected-negations.json")
)
TEXTS = [
    "The plot was hardly good today.",
    "Never dull, but the ACTORS were not very fine or lively!",
    "Chárming music :) and a looong story",
    "",
]


def component(file):
    nlp = pytest.importorskip("spacy").blank("en")
    return nlp.add_pipe("negframe").from_bytes(file.read_bytes()).analyzer


OPENERS = {
    ".tagger": lambda file: negframe.load(TOY, scope=file),
    ".model": lambda file: negframe.load(model=file),
    ".pickle": lambda file: pickle.loads(file.read_bytes()),
    ".spacy": component,
}


@pytest.mark.parametrize("name", PREDICTIONS)
def test_a_file_predicts_what_it_did_and_still_does_once_stored_again(name):
    opened = OPENERS[Path(name).suffix](FOLDER / name)
    for analyzer in (opened, pickle.loads(pickle.dumps(opened))):
        found = [[r.polarity, r.score, " ".join(r.marked)] for r in analyzer.analyze(TEXTS)]
        assert found == [pytest.approx(row, abs=1e-5) for row in PREDICTIONS[name]]


def with_tagger(name, **options):
    lang = FOLDER / name if name == "variant" else name
    return negframe.load(lang, scope=FOLDER / f"{name}.tagger", **options)


def negations(analyzer, name):
    """For each of a tagger's texts, the words of each cue and scope."""
    return {
        text: [
            [" | ".join(text[start:end] for start, end in spans) for spans in (n.cue, n.scope)]
            for n in analyzer(text).negations
        ]
        for text in NEGATIONS[name]
    }


@pytest.mark.parametrize("name", NEGATIONS)
def test_a_tagger_for_a_bundled_pack_finds_what_it_did(name):
    assert negations(with_tagger(name), name) == NEGATIONS[name]


def test_the_released_rules_of_every_bundled_pack_still_compile(bundled):
    for code in ("bs", "en", "es", "es-clinical", "fr", "hr", "pt", "sr"):
        today = bundled(code).language
        released = format_1_rules.format_1_language(today, Registry().packs)
        assert (released.pack.code, released.pack.lexicons) == (code, ())
        assert not released.settings.text.markup


@pytest.fixture
def rewritten_english(tmp_path, monkeypatch, write_pack):
    """A registry whose only bundled pack is an `en` with other rules altogether."""
    shutil.copytree(paths.bundled("base"), tmp_path / "base")
    shutil.copy(paths.bundled(".") / format_1_rules.FILE, tmp_path)
    pack = "include: [endings.yaml]\ncues: {particles: [not]}\nstop_words: [kettle]"
    endings = (paths.bundled("en") / "endings.yaml").read_bytes()
    write_pack(pack, {"endings.yaml": endings}, tmp_path / "en")
    monkeypatch.setattr(paths, "package_files", lambda package: tmp_path)
    return Registry()


@pytest.mark.parametrize("name", ["en", "variant"])
def test_it_outlasts_a_rewrite_of_that_pack(rewritten_english, name):
    analyzer = with_tagger(name, registry=rewritten_english)
    assert negations(analyzer, name) == NEGATIONS[name]
    assert negations(pickle.loads(pickle.dumps(analyzer)), name) == NEGATIONS[name]

    state, language = analyzer.pipeline.strategy.state, analyzer.language
    unmigrated = replace(analyzer.pipeline, strategy=Tagger(state, language))
    assert negations(replace(analyzer, pipeline=unmigrated), name) != NEGATIONS[name]


def test_a_model_of_that_pack_can_be_given_the_tagger(rewritten_english):
    model = negframe.train("en", *reviews(20), classifier="naive-bayes", registry=rewritten_english)
    stored = negframe.Analyzer.from_bytes(model.to_bytes())
    assert negations(stored.with_scope(str(FOLDER / "en.tagger")), "en") == NEGATIONS["en"]


@pytest.mark.parametrize(
    "pack",
    [
        "code: en\ncues: {particles: [not]}",
        "code: en\nextends: en\nscopes: {clause: {cues: [newer]}}",
        "code: en\nextends: en\ncues: {particles: [not <newer>]}",
    ],
    ids=["extends nothing", "names a newer group", "has one in a pattern"],
)
def test_a_pack_that_the_released_rules_do_not_fit_is_read_as_it_is(
    rewritten_english, write_pack, pack
):
    write_pack("cues: {particles: [not], newer: [nope]}", folder=paths.bundled("en"))
    own = negframe.load(write_pack(pack), scope=FOLDER / "en.tagger", registry=rewritten_english)
    assert own.pipeline.strategy.language is own.language


def test_a_model_keeps_the_stems_that_it_was_trained_with():
    # It learned the first two words, which were stemmed without their accents.
    opened = negframe.load(model=FOLDER / "snowball.model")
    for analyzer in (opened, pickle.loads(pickle.dumps(opened))):
        scores = analyzer.analyze(["recomendaría", "devolvería", "recomendar"]).score
        assert scores.tolist() == pytest.approx([1 / 3, -1 / 3, 0], abs=1e-5)


def test_a_model_keeps_its_valences():
    assert negframe.load(model=FOLDER / "stars.model").pipeline.predictor.valences == {
        "4": -1,
        "5": 1,
    }

import copy
import pickle
import shutil

import numpy as np
import pytest

import negframe
from negframe.learning.scopes.tagger import Tagger
from negframe.storage.tagger_file import save_tagger


def assert_survives(analyzer, texts):
    before, after = (
        each.analyze(texts) for each in (analyzer, pickle.loads(pickle.dumps(analyzer)))
    )
    assert after.polarity.tolist() == before.polarity.tolist()
    assert np.array_equal(after.score, before.score, equal_nan=True)
    assert list(after.negations) == list(before.negations)
    return after


def test_untrained_and_trained_analyzers(es, trained, reviews):
    for analyzer in (es, trained):
        assert_survives(analyzer, reviews[0])
        assert_survives(analyzer.with_scope("window-4:right=1"), reviews[0])
        assert copy.deepcopy(analyzer) is copy.copy(analyzer) is analyzer


def test_a_pickle_needs_neither_its_pack_nor_its_lexicon(write_pack):
    folder = write_pack(
        "format: 1\ncues: {particles: [nix]}", {"mine.csv": "term,weight\nglorp,2\n"}
    )
    analyzer = negframe.load(folder, lexicon=folder / "mine.csv")
    shutil.rmtree(folder)
    after = assert_survives(analyzer, ["glorp", "nix glorp"])
    assert after.polarity.tolist() == ["positive", "negative"]


@pytest.mark.parametrize("name", ["es", "trained"])
def test_a_pickle_holds_its_learned_tagger(request, name, reviews, tmp_path):
    analyzer, texts = request.getfixturevalue(name), reviews[0]
    gold = list(analyzer.analyze(texts).negations)
    save_tagger(Tagger.train(analyzer.language, texts, gold), path := tmp_path / "tagger")
    learned = analyzer.with_scope(str(path))
    path.unlink()
    after = pickle.loads(pickle.dumps(learned)).analyze(texts)
    assert list(after.negations) == list(learned.analyze(texts).negations)
    assert set(after.negations.rules) == {"learned"}


def test_results(es):
    text = "No me gustó."
    one, many, taken = pickle.loads(
        pickle.dumps([es(text), es.analyze([text]), es.analyze([text])[0]])
    )
    for result in (one, many[0], taken):
        assert (result.score, result.negations) == (es(text).score, es(text).negations)
        assert result.marked == ["No", "no_me", "no_gustó", "."]

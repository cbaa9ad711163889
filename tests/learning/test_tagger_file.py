"""A stored tagger keeps the pack that it was trained with."""

import pickle

import pytest
from learning.toys import TOY, gold_records, reviews, run, write_jsonl

import negframe
from negframe.text.tokens import Scanner

# The toy pack after an edit that leaves the tagger none of its groups, nor its way to split words.
EDITED = """
    code: toy
    text: {apostrophe: splits}
    cues: {others: [quite]}
    default_scope: window-4
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tagger")
    run("train-scope", write_jsonl(folder / "gold.jsonl", gold_records()), "-o", folder / "tagger")
    return folder / "tagger"


def test_it_finds_the_same_after_its_pack_is_edited_and_in_a_model_or_pickle(
    file, write_pack, tmp_path
):
    texts = [*reviews(20)[0], *(record["text"] for record in gold_records(20, seed=1)), ""]
    expected = list(negframe.load(TOY, scope=file).analyze(texts).negations)
    assert any(expected)
    edited = write_pack(EDITED)
    untrained = negframe.load(edited, scope=file)
    negframe.train(edited, *reviews(20), scope=file).save(tmp_path / "model")
    model = negframe.load(model=tmp_path / "model")
    for analyzer in (untrained, pickle.loads(pickle.dumps(untrained)), model):
        assert analyzer.pipeline.strategy.language.settings == negframe.load(TOY).language.settings
        assert list(analyzer.analyze(texts).negations) == expected


def test_its_scopes_fall_on_the_words_of_a_pack_that_splits_them_otherwise(file, write_pack):
    texts = ["the cast's plot was hardly l'amour today.", "it's so. the film was not fine today."]
    assert negframe.load(write_pack(EDITED), scope=file).mark(texts) == [
        ["the", "cast'", "s", "plot", "was", "hardly", "no_l'", "no_amour", "today", "."],
        ["it'", "s", "so", ".", "the", "film", "was", "not", "no_fine", "today", "."],
    ]


def test_markup_that_only_the_pipelines_pack_reads_is_in_no_scope(file, write_pack):
    analyzer = negframe.load(write_pack("code: toy\ntext: {markup: true}"), scope=file)
    tagged, in_a_tag = analyzer.analyze(
        ["<b>the film</b> was hardly good today.", '<p title="the film was not good today.">fine']
    )
    assert tagged.marked == ["the", "film", "was", "hardly", "no_good", "today", "."]
    assert (in_a_tag.marked, in_a_tag.negations) == (["fine"], [])


def test_with_the_same_pack_a_text_is_scanned_once(file, monkeypatch):
    analyzer, scan, scanned = negframe.load(TOY, scope=file), Scanner.__call__, []
    restored = pickle.loads(pickle.dumps(analyzer))

    def counted(scanner, texts):
        scanned.extend(texts)
        return scan(scanner, texts)

    monkeypatch.setattr(Scanner, "__call__", counted)
    analyzer.analyze(["not good"])
    restored.analyze(["not bad"])
    assert scanned == ["not good", "not bad"]

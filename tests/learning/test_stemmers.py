"""The stemmers. No test runs classla's models: its lemmas come from a treebank or a table."""

import json
import sys
from functools import partial
from itertools import groupby
from types import SimpleNamespace

import pytest
from learning.toys import toy_language

from negframe import NegframeError
from negframe.learning import stemmers
from negframe.plugins.registry import installed
from negframe.toolkit import Toolkit

LEMMAS = {"Nije": "biti", "dobra": "dobar", "Takođe": "takođe", "knjigu": "_", "nj": "dve reči"}


def stems(name, language, texts):
    terms = installed().create("stemmers", name).stem(language.scan(texts), language)
    return [terms.names[index] for index in terms.ids]


@pytest.fixture
def serbian(bundled):
    stemmers._pipeline.cache_clear()
    return bundled("sr").language


@pytest.fixture
def real_tokeniser(tmp_path):
    """A real classla Pipeline with only its tokeniser, which needs no model."""
    classla = pytest.importorskip("classla")
    tokenisers = {"standard": {"library": "reldi", "type": "standard"}}
    index = {"default_processors": {"tokenize": "standard"}, "default_dependencies": {}}
    (tmp_path / "resources.json").write_text(json.dumps({"sr": index | {"tokenize": tokenisers}}))
    return partial(classla.Pipeline, dir=str(tmp_path))


@pytest.fixture(params=["stand-in", "classla's objects"])
def lemmatise_with(request, serbian, monkeypatch):
    """Has the adapter get its lemmas from a function, and lists the sentences that it sends."""

    def stand_in(sentences):
        words = [[SimpleNamespace(text=word) for word in sentence] for sentence in sentences]
        return SimpleNamespace(sentences=[SimpleNamespace(words=part) for part in words])

    def install(lemma_of):
        def pipeline(code, processors, **options):
            assert (code, processors) == ("sr", "tokenize,pos,lemma")
            tokenise = real(code, processors="tokenize", **options) if real else stand_in

            def process(sentences):
                sent.extend(sentences)
                document = tokenise(sentences)
                for word in (w for sentence in document.sentences for w in sentence.words):
                    word.lemma = lemma_of(word.text)
                return document

            return process

        sent = []
        if real:
            monkeypatch.setattr("classla.Pipeline", pipeline)
        else:
            monkeypatch.setitem(sys.modules, "classla", SimpleNamespace(Pipeline=pipeline))
        return sent

    real = request.getfixturevalue("real_tokeniser") if request.param != "stand-in" else None
    yield install
    stemmers._pipeline.cache_clear()


def test_none_only_normalises_and_snowball_stems():
    texts = ["Charming ÁCTORS", "", "actor \ud83d"]
    assert stems("none", toy_language(), texts)[:3] == ["charming", "actors", "actor"]
    assert stems("snowball", toy_language(), texts)[:3] == ["charm", "actor", "actor"]


def test_snowball_gives_one_stem_for_both_serbian_scripts(serbian):
    assert len(set(stems("snowball", serbian, ["odličnog одлична odlicni"]))) == 1


@pytest.mark.parametrize(
    ("code", "words", "stem"),
    [
        ("es", "recomendaría RECOMENDARÍA recomendari\u0301a recomendar recomendarian", "recomend"),
        ("es", "habitación habitacion habitaciones", "habit"),
        ("es", "película pelicula películas", "pelicul"),
        ("pt", "reclamação reclamações reclamacao reclamacoes reclamar", "reclam"),
        ("fr", "recommandé recommandée recommandee recommande recommander", "recommand"),
        ("de", "Größe GRÖSSE groesse Größen gro\u0308ße", "gross"),
        ("en", "hotel's hotel’s hotels", "hotel"),
    ],
)
def test_snowball_gets_accents_and_its_stems_have_none(code, words, stem, bundled):
    assert set(stems("snowball", bundled(code).language, [words])) == {stem}


def test_snowball_gives_small_words_one_stem_however_they_are_typed(bundled):
    assert len(set(stems("snowball", bundled("es").language, ["también tambien"]))) == 1
    assert stems("snowball", bundled("pt").language, ["não nao na"]) == ["nao", "nao", "na"]


def test_snowball_shortens_stretched_words_and_takes_any_batch(bundled):
    spanish = bundled("es").language
    assert len(set(stems("snowball", spanish, ["mamá mamááá mamaaa"]))) == 1
    assert stems("snowball", spanish, [""]) == []
    assert len(stems("snowball", spanish, ["' \0 \u0301 á 😀"])) == len(spanish.scan(["' á 😀"]))


def test_a_pack_that_keeps_accents_keeps_them_in_stems(write_pack):
    pack = write_pack("text: {stemmer: spanish, fold_diacritics: false}")
    assert len(set(stems("snowball", Toolkit.load(pack).language, ["años anos"]))) == 2


def test_a_pack_must_name_its_stemmer(write_pack):
    for name in ("snowball", "classla"):
        with pytest.raises(NegframeError, match=r"text\.(stemmer|classla)"):
            stems(name, Toolkit.load(write_pack("code: xx")).language, ["word"])


def test_classla_gets_latin_sentences_and_its_lemmas_become_terms(serbian, lemmatise_with):
    sent = lemmatise_with(LEMMAS.get)
    found = stems("classla", serbian, ["Није добра... Такође књигу", "", "Takođe nj"])
    assert sent == [["Nije", "dobra", "..."], ["Takođe", "knjigu"], ["Takođe", "nj"]]
    assert found == ["biti", "dobar", ".", "takodje", "knjigu", "takodje", "nj"]


def test_classla_keeps_in_step_across_line_breaks_and_long_sentences(serbian, lemmatise_with):
    sent = lemmatise_with(LEMMAS.get)
    found = stems("classla", serbian, ["\n\ndobra\n" + "film " * 450 + "dobra"])
    assert max(map(len, sent)) == stemmers.LONGEST_SENTENCE
    assert [term for term in found if term.strip()] == ["dobar", *["film"] * 450, "dobar"]
    assert stems("classla", serbian, [""]) == []


def treebank(path):
    """Each sentence's text, and its words' lemmas by their spans."""
    for is_sentence, block in groupby(path.read_text(encoding="utf-8").splitlines(), bool):
        if is_sentence:
            lines, lemmas, end = list(block), {}, 0
            [text] = [line.removeprefix("# text = ") for line in lines if "# text = " in line]
            for _, form, lemma, *_ in (line.split("\t") for line in lines if line[0] != "#"):
                start = text.index(form, end)
                lemmas[start, (end := start + len(form))] = lemma
            yield text, lemmas


def test_each_word_of_a_treebank_gets_its_own_lemma(serbian, lemmatise_with, shared):
    texts, by_span = zip(*treebank(shared / "corpora/native/sr_set-ud-dev.conllu"), strict=True)
    tokens = serbian.scan(texts)
    places = zip(tokens.text_of_token(), tokens.spans().tolist(), strict=True)
    gold = [by_span[text].get(tuple(span)) for text, span in places]
    in_order = zip(tokens.as_typed(), gold, strict=True)

    def lemma_of(word):
        typed, lemma = next(in_order)
        assert word == typed
        return lemma

    lemmatise_with(lemma_of)
    found = stems("classla", serbian, texts)
    words = [index for index, lemma in enumerate(gold) if lemma and lemma.isalpha()]
    assert [found[i] for i in words] == stems("none", serbian, [gold[i] for i in words])
    assert len(words) > 0.99 * sum(lemma.isalpha() for s in by_span for lemma in s.values())


def test_without_classla_the_message_gives_the_install_command(serbian, monkeypatch):
    monkeypatch.setitem(sys.modules, "classla", None)
    with pytest.raises(NegframeError, match=r'pip install "\.\[classla\]"'):
        stems("classla", serbian, ["dobar"])


def test_without_its_models_the_message_gives_the_download_command(serbian, tmp_path, monkeypatch):
    classla = pytest.importorskip("classla")
    monkeypatch.setattr(classla, "Pipeline", partial(classla.Pipeline, dir=str(tmp_path)))
    with pytest.raises(NegframeError, match=r"Resources file not found.*classla\.download\('sr'\)"):
        stems("classla", serbian, ["dobar"])

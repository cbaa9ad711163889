"""Texts in several languages."""

import csv
import json
import pickle
import re

import pandas as pd
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import negframe
from negframe.cli.app import app
from negframe.cli.inputs import protect_packs
from negframe.errors import NegframeError
from negframe.packs.loader import load_pack
from negframe.plugins.registry import installed
from negframe.routing.identifier import identifier

ROWS = [
    ("La comida no estaba nada buena y tardaron mucho.", "es", "negative"),
    ("Our dinner was not bad, and they brought everything quickly.", "en", "positive"),
    ("Jedzenie było pyszne, a obsługa bardzo miła.", "pl", None),
    ("👍👍", None, "positive"),
    ("La chambre n'était pas propre, je ne reviendrai jamais.", "fr", "negative"),
    ("", None, "neutral"),
    ("Ojalá el personal hubiera sido amable con nosotros.", "es", "negative"),
    ("Храна није била добра, никад више.", "sr", "negative"),
    ("El menjar era molt bo i el servei ràpid.", "ca", None),
]
TEXTS = [text for text, _, _ in ROWS]


@pytest.fixture(scope="module")
def auto():
    return negframe.load()


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, texts=TEXTS):
        with (tmp_path / "in.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("id", "Comentario"), *enumerate(texts)])
        return CliRunner().invoke(app, ["run", "in.csv", *arguments], catch_exceptions=False)

    return invoke


def test_each_text_gets_its_language_and_that_packs_results(auto, bundled):
    results = auto.analyze(TEXTS, also=["aspects", "contexts"])
    assert list(zip(TEXTS, results.language, results.polarity, strict=True)) == ROWS
    for index, (text, code, polarity) in enumerate(ROWS):
        for result in (results[index], auto(text)):
            assert (result.language, result.polarity) == (code, polarity)
            if code and polarity:
                names = ("score", "negations", "aspects", "contexts", "marked", "evidence")
                assert all(getattr(result, n) == getattr(bundled(code)(text), n) for n in names)
            elif code:
                assert (result.score, result.negations, result.aspects) == (None, [], [])
    assert results.evidence == [result.evidence for result in results]
    assert len(auto.analyze([])) == 0


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("Horrible", "negative"),
        ("Excelente!", "positive"),
        ("#NoMeGusta", "negative"),
        ("El hotel estuvo really disappointing", "negative"),
        ("Usluga je not good", "negative"),
        (f'<div style="{"a:b;" * 200}">Muy mal servicio</div>', "negative"),
    ],
)
def test_the_packs_words_settle_a_short_text(auto, text, polarity):
    assert auto(text).polarity == polarity


@pytest.mark.parametrize("text", ["Mal", "Malo", "Mala", "Rude", "Noisy", "Stale", "Sad", "So so"])
def test_a_lone_verdict_beats_another_languages_empty_word(auto, text):
    assert auto(text).polarity == "negative"
    assert auto.with_scope("none")(text).language == auto(text).language


def test_no_texts_give_no_aspects(auto):
    assert len(auto.aspects([])) == 0
    assert "food_score" in auto.frame(pd.Series([], dtype=object), aspects=True)


def test_words_that_all_languages_borrow_go_to_the_commonest(auto, bundled):
    texts = ["OK", "ok!", "Okay.", "Nice", "Top!!", "Poor", "5 stars", "Meh"]
    results = auto.analyze(texts)
    assert set(results.language) == {"en"}
    assert results.score.tolist() == bundled("en").analyze(texts).score.tolist()
    assert set(negframe.load("tr,es").languages(texts)) == {"es"}


def test_a_word_or_two_go_to_the_commoner_language_whatever_their_neighbours(auto):
    short = {"Es genial": "es", "Es normal": "es", "Es geht": "de", "Tolles Hotel": "de"}
    short |= {"Berbat": "tr", "Molto bene": "it", "Nic moc": "cs"}
    for others in ([], [TEXTS[4]] * 50, ["Das Zimmer war sehr schön."] * 50):
        assert auto.languages([*others, *short])[len(others) :].tolist() == [*short.values()]


@pytest.mark.parametrize("lang", [code for code in installed().packs if "-" not in code])
def test_english_opinions_count_in_other_languages(bundled, lang):
    texts = ["Hotel really disappointing", "Hotel not good", "Hotel very nice"]
    assert bundled(lang).analyze(texts).polarity.tolist() == ["negative", "negative", "positive"]


def test_a_pack_is_loaded_only_when_a_text_needs_it():
    analyzer = negframe.load("auto")
    analyzer.analyze([TEXTS[1] + " We would happily stay there again next year."])
    assert list(analyzer.pipeline.shelf._loaded) == ["en"]


def test_a_list_narrows_the_choice():
    texts = [TEXTS[8], TEXTS[1], "Juha je bila hladna, a kruh nije bio svjež."]
    assert negframe.load("es, en,sr").analyze(texts).language.tolist() == ["es", "en", "sr"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lang": "es,auto"}, "cannot stand in a list"),
        ({"lang": "es,es-clinical"}, "both read es"),
        ({"lang": "es,xx"}, "unknown language 'xx'"),
        ({"lang": "auto", "scope": "claus"}, "Did you mean 'clause'"),
        ({"lang": "auto", "model": "any.model"}, "leave out --lang"),
    ],
)
def test_a_choice_that_cannot_be_made_is_refused(options, message):
    with pytest.raises(NegframeError, match=message):
        negframe.load(**options)


def test_training_takes_one_language():
    with pytest.raises(NegframeError, match="only one"):
        negframe.train("auto", ["a", "b"], ["positive", "negative"])


def test_options_reach_every_pack_and_survive_pickling(tmp_path):
    (words := tmp_path / "words.csv").write_text("zorgo,-3")
    analyzer = negframe.load("es,en", scope="none", lexicon=words, terms=["fiebre"])
    words.unlink()
    texts = ["El paciente no tiene fiebre y está zorgo", "The room was rather zorgo"]
    for results in (a.analyze(texts) for a in (analyzer, pickle.loads(pickle.dumps(analyzer)))):
        assert results.polarity.tolist() == ["negative", "negative"]
        assert [[finding.status for finding in own] for own in results.findings] == [[[]], []]


def test_terms_go_to_the_clinical_pack():
    analyzer = negframe.load(terms=["fiebre"])
    assert analyzer("El paciente niega fiebre y dolor de cabeza.").findings[0].status == ["negated"]
    assert analyzer.pipeline.shelf["es"].pack.code == "es-clinical"


def test_every_general_pack_has_the_topics_that_auto_gives_columns(auto):
    for code in (code for code in installed().packs if "-" not in code):
        assert set(load_pack(code, installed().packs).settings.topics) == set(auto.topics), code


def test_every_format_has_the_language_and_null_for_no_verdict(run, auto):
    expected = [(code, polarity) for _, code, polarity in ROWS]
    done = run("--format", "jsonl")
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(record["language"], record["polarity"]) for record in records] == expected
    assert records[2]["score"] is None
    assert "2 texts were not read, for want of a pack (1 pl, 1 ca)." in done.stderr
    for name, read in (("csv", pd.read_csv), ("xlsx", pd.read_excel), ("parquet", pd.read_parquet)):
        run("--aspects", "--evidence", "-o", f"out.{name}")
        for table in (read(f"out.{name}"), auto.frame(pd.Series(TEXTS))):
            found = table[["language", "polarity"]].astype(object)
            assert list(map(tuple, found.where(found.notna(), None).to_numpy())) == expected
    assert pq.read_table("out.parquet")["score"].null_count == 2
    assert "language: pl" in run("--format", "table").stdout


def test_the_page_adds_up_topics_and_counts_languages(run):
    page = " ".join(re.sub("<[^>]*>", " ", run("--format", "html").stdout).split())
    assert "Spanish 2" in page and "Polish 1" in page
    assert "1 Empty answers 2 In languages that were not read" in page
    assert "Respuestas vacías" in run("--format", "html", texts=TEXTS[:1] * 3).stdout


def test_a_named_language_is_obeyed_with_a_notice(run):
    done = run("--lang", "es", "--format", "jsonl", texts=[TEXTS[0]] * 3000 + [TEXTS[1]] * 1000)
    found = re.search(
        r"(\d+) of 400 sampled texts look like another language \(\d+ en\)", done.stderr
    )
    assert 70 < int(found[1]) < 130 and "--lang auto" in done.stderr
    assert "language" not in json.loads(done.stdout.splitlines()[-1])
    assert "use --lang en," in run("--lang", "es", texts=TEXTS[1:2] * 5).stderr
    assert "another language" not in run("--lang", "es", texts=[TEXTS[0], TEXTS[6], "ok"]).stderr


def test_a_pack_that_takes_the_loans_is_no_variant_of_them(write_pack):
    yaml = "scopes: {decay: {right: 1}}\nsentiment: {lexicon: [w.csv]}\n"
    plain, loaned = (
        load_pack(write_pack(yaml + more, {"w.csv": "a,0"}), installed().packs)
        for more in ("", "extends: _loans")
    )
    assert plain.settings.scopes == loaned.settings.scopes
    assert plain.lexicons[-1].level == loaned.lexicons[-1].level


def test_a_mixed_page_reads_every_languages_dates_and_empty_answers(run, tmp_path):
    rows = zip(
        [TEXTS[0], TEXTS[1], TEXTS[4], "Sin comentarios"],
        ["3 de enero de 2025", "May 2, 2025", "4 août 2025", ""],
        strict=True,
    )
    with (tmp_path / "dated.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "when"), *rows])
    done = CliRunner().invoke(
        app, ["run", "dated.csv", "--date-column", "when", "--format", "html"]
    )
    page = " ".join(re.sub("<[^>]*>", " ", done.stdout).split())
    assert "Jan 3, 2025 – Aug 4, 2025" in page and "1 Empty answers" in page
    assert "taking column" not in done.stderr


def test_a_few_words_are_in_the_commonest_code_page(tmp_path):
    (topics := tmp_path / "topics.csv").write_text("Terraza;terraza\nFruta;piña\n", "cp1252")
    [aspect] = negframe.load(topics=topics)("La piña estaba muy buena.").aspects
    assert aspect.topic == "Fruta"


@pytest.mark.parametrize("text", ["It wasn’t good.\nPaid £20 for it", "Didn’t like it – sorry"])
def test_curly_quotes_are_no_letters_of_another_code_page(tmp_path, text):
    (path := tmp_path / "in.txt").write_text(text, "cp1252")
    records = CliRunner().invoke(app, ["run", str(path)], catch_exceptions=False).stdout
    assert [json.loads(line)["text"] for line in records.splitlines()] == text.splitlines()


def test_a_python_list_narrows_the_choice_too():
    assert negframe.load(["es", "en"]).languages([TEXTS[8], TEXTS[1]]).tolist() == ["es", "en"]


@pytest.mark.parametrize("typed", ["Spanish", "español", "es-MX", "es_ES"])
def test_a_languages_name_or_locale_suggests_its_code(typed):
    with pytest.raises(NegframeError, match=r"Did you mean 'es'\?"):
        negframe.load(typed)


def test_explain_claims_nothing_of_a_text_that_it_cannot_read():
    shown = CliRunner().invoke(app, ["explain", TEXTS[2]]).stdout
    assert "pl, with no pack" in shown and "No negation" not in shown


def test_lone_words_bring_no_languages_to_the_page(run):
    texts = [TEXTS[0], TEXTS[6], "Genial", "Excelente", "Bien", "Super", "Excellent"]
    page = " ".join(re.sub("<[^>]*>", " ", run("--format", "html", texts=texts).stdout).split())
    assert "Respuestas vacías" in page
    assert not re.search("alemán|portugués|francés|italiano", page)


def test_no_output_takes_the_place_of_an_installed_packs_file(auto, tmp_path):
    lexicon = load_pack("sr", installed().packs).lexicons[-1].path
    (link := tmp_path / "out.csv").symlink_to(lexicon)
    for output in (lexicon, link):
        with pytest.raises(NegframeError, match="is also an input"):
            protect_packs(output, auto.pipeline, None)


def test_the_identifier_is_unpacked_once_and_again_if_its_copy_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("NEGFRAME_CACHE", str(tmp_path))
    first = identifier.__wrapped__()
    [file] = tmp_path.iterdir()
    whole = file.read_bytes()
    with monkeypatch.context() as patch:
        patch.delattr("negframe.routing.identifier._unpacked")
        kept = identifier.__wrapped__()
    file.write_bytes(whole[:1000] + b"\xff" * 1000 + whole[2000:])
    for later in (kept, identifier.__wrapped__()):
        assert later.codes == first.codes
        assert all((a == b).all() for a, b in zip(later.automaton, first.automaton, strict=True))

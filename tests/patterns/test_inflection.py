import json

import pytest

import negframe
from negframe import NegframeError
from negframe.patterns.inflection import Inflector

CHANGES = {
    "hard": "c>qu g>gu gu>gü",
    "diphthong": "e...>ie o...>ue",
    "plain": "ó...>o",
    "accent": "a...>á",
    "drop": "e>",
    "A": "a|ı|o|u...+a e|i|ö|ü...+e",
    "D": "p|t|k+t +d",
}
SETS = {
    "number": "~ s",
    "gender": "o<number> a<number>",
    "degree": "iji naj~iji",
    "plural": "l<A>r",
    "case": "<D><A>",
}


def inflector(pack):
    settings = negframe.load(pack).language.settings
    return Inflector(settings.endings, settings.suffixes, settings.stem_changes, [])


def forms(lemma, key, ending):
    faults = []
    sets, changes = ({name: [text] for name, text in d.items()} for d in (SETS, CHANGES))
    rules = Inflector({"x": {key: [ending]}}, sets, changes, faults)
    first, *rest = rules.inflect(lemma, "x")
    assert (faults, first) == ([], lemma)
    assert len(rest) < rules.count(lemma, "x")
    return set(rest)


@pytest.mark.parametrize(
    ("lemma", "key", "ending", "expected"),
    [
        ("gato", "o", "it<gender>", "gatito gatitos gatita gatitas"),
        ("tocar", "ar", "o <hard>e", "toco toque"),
        ("aguar", "ar", "<hard>e", "agüe"),
        ("acabar", "ar", "<hard>e", "acabe"),
        ("recomendar", "ar", "<diphthong>o", "recomiendo"),
        ("revolcar", "ar", "<diphthong><hard>e", "revuelque"),
        ("cantar", "ar", "a<accent>ndolo", "cantándolo"),
        ("ratón", "~", "<plain>es", "ratones"),
        ("love", "~", "<drop>ing", "loving"),
        ("važan", "an", "n<degree> pre~n<gender>", "važniji najvažniji prevažno prevažnos "
         "prevažna prevažnas"),
        ("zao", "=zao", "zl<degree>", "zliji najzliji"),
        ("ev", "~", "<plural>?<case>?", "ev evler evde evlerde"),
        ("kitap", "~", "<plural>?<case>", "kitapta kitaplarda"),
        ("otel", "~", "<plural>", "oteller"),
        ("buku", "~", "~~ ~ di~kan", "bukubuku buku dibukukan"),
    ],
)  # fmt: skip
def test_forms(lemma, key, ending, expected):
    assert forms(lemma, key, ending) == set(expected.split())


@pytest.mark.parametrize(
    ("lang", "term", "words", "non_words"),
    [
        ("es", "empezar/v", "empiezo empiece empecé empezándolo", "empezo empiezamos empieze"),
        ("es", "seguir/v", "sigo sigue siguió seguimos", "siguo seguió"),
        ("es", "dormir/v", "duermo durmamos durmió dormía", "dormo dormió"),
        ("es", "mantener/v", "mantengo mantuviéramos mantendría", "mantenió"),
        ("sr", "pohvaliti/v", "pohvalim pohvaljena pohvaliću", "pohvalena"),
        ("sr", "dosadan/adj", "dosadna najdosadniji predosadan", "dosadana"),
        ("fr", "nettoyer/v", "nettoie nettoyons nettoierait", "nettoye"),
        ("pt", "conseguir/v", "consigo consegue conseguiu", "consego"),
        ("en", "stop/v", "stops stopped stopping", "stoped"),
    ],
)
def test_bundled_endings(lang, term, words, non_words):
    found = set(inflector(lang).inflect(*term.split("/")))
    assert set(words.split()) <= found
    assert found.isdisjoint(non_words.split())


def cues(folder, text):
    negations = negframe.load(folder, scope="clause:right=0")(text).negations
    return " ".join(text[slice(*negation.cue[0])] for negation in negations)


def test_one_key_stands_for_several_endings(write_pack):
    endings = {"v": {"(=pens|cerr)ar": "o re~ó", "ar": "e"}}
    tree = {"endings": endings, "cues": {"found": ["pensar/v|encerrar/v|compensar/v"]}}
    folder = write_pack(json.dumps(tree, ensure_ascii=False))
    words = "penso repensó encerro reencerró compense"
    assert cues(folder, f"{words} pense encerre compenso") == words


def test_a_variant_edits_one_of_the_endings_that_share_a_key(write_pack):
    tree = {
        "extends": "es",
        "endings": {"v": {"=fregar": {"add": ["fregón"]}, "car": "cón"}},
        "cues": {"particles": {"add": ["fregar/v|tocar/v|pagar/v"]}},
    }
    folder = write_pack(json.dumps(tree, ensure_ascii=False))
    found = inflector(folder)
    assert {"friego", "fregón"} <= set(found.inflect("fregar", "v"))
    assert found.inflect("tocar", "v") == ["tocar", "tocón"]
    assert "pague" in found.inflect("pagar", "v")


TEN = "a b c d e f g h i j"
DEEP = "".join(f"\n  s{n}: <s{n + 1}>" for n in range(30))
DOUBLING = "".join(f"\n  s{n + 1}: <s{n}><s{n}>" for n in range(40))


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("suffixes: {plural: s}\nendings: {n: {a: a<plurl>}}", 2, "Did you mean 'plural'"),
        ("suffixes:\n  a: x<b>\n  b: y<a>", 3, "contains itself: a > b > a"),
        ("suffixes:\n  a: x<b", 2, "as <name>"),
        ("suffixes:\n  a: x\n  b: <a>~", 3, "write ~ once, before"),
        ("suffixes:\n  a:", 2, "is empty"),
        ("suffixes:\n  1st: o", 2, "is no name"),
        ("stem_changes: {a: c>q}\nsuffixes: {a: o}", 2, "names a stem change too"),
        ("stem_changes:\n  a: e=ie", 2, "is no rule"),
        ("stem_changes:\n  a: e>ie e>i", 2, "two rules for 'e'"),
        ("endings:\n  v:\n    car|gar: o", 3, "is no ending"),
        ("endings:\n  v:\n    car: o\n    (c|g)ar: o", 4, "'car' is repeated"),
        (f"suffixes:\n  a: {TEN}\n  b: {'<a>' * 12}", 3, "1,000,000,000,000 forms"),
        (f"suffixes:{DEEP}\n  s30: a", 21, "more than 20 deep"),
        (f"suffixes:\n  s0: a{DOUBLING}", 8, "more than 100 letters"),
        (f"endings:\n  v:\n    ({'a|' * 400}b)r: {'o ' * 30_000}", 3, "shared keys stand for over"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_line(write_pack, text, line, message):
    with pytest.raises(NegframeError) as caught:
        negframe.load(write_pack(text))
    assert any(f"pack.yaml:{line}: " in f and message in f for f in caught.value.faults)


def test_too_many_forms_are_refused_before_any_is_built(write_pack, monkeypatch):
    monkeypatch.delattr(Inflector, "inflect")
    lemmas = [f"{a}{b}/n" for a in TEN.split() for b in TEN.split()]
    tree = {"suffixes": {"a": TEN}, "endings": {"n": {"~": "<a>" * 5}}, "cues": {"found": lemmas}}
    with pytest.raises(NegframeError, match="over 5,000,000 word forms"):
        negframe.load(write_pack(json.dumps(tree)))

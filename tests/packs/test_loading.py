import codecs
import os

import pytest

import negframe
from negframe import NegframeError
from negframe.packs.loader import load_pack
from negframe.plugins.registry import installed

PACK = """\
cues:
  particles: [no, on, null, né, 10]
scopes:
  clause: {decay: 0.5, right: 3}
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")


def settings_of(folder):
    return load_pack(folder, installed().packs).settings


def refusal(folder):
    with pytest.raises(NegframeError) as caught:
        negframe.load(folder)
    return str(caught.value)


def test_bare_scalars_are_words_and_the_folder_gives_the_code(write_pack):
    settings = settings_of(write_pack(PACK))
    assert settings.cues == {"particles": ("no", "on", "null", "né", "10")}
    assert settings.code == "xx"


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + PACK.replace("\n", "\r\n\r\n").encode(),
        PACK.encode("utf-16"),
        PACK.replace("é", "e\u0301").encode(),
        PACK.replace(" ", "\u00a0").encode(),
        PACK.replace("0.5", "0,5").encode(),
        PACK.replace("{decay: 0.5, right: 3}", "\n    decay: 0,5\n    right: 3").encode(),
    ],
    ids=["notepad", "utf-16", "decomposed", "pasted", "decimal comma in braces", "decimal comma"],
)
def test_a_pack_as_people_save_it_equals_the_clean_one(write_pack, saved):
    assert settings_of(write_pack(saved)) == settings_of(write_pack(PACK))


@pytest.mark.parametrize(
    ("yaml", "line", "message"),
    [
        ("name: x\ncuez: {}", 2, "unknown key 'cuez'. Did you mean 'cues'?"),
        ("name: x\n\nname: y", 3, "'name' is repeated"),
        ("name: !!python/object/apply:os.getcwd []", 1, "are not allowed"),
        ("stop_words: &a [x]\nsamples: *a", 2, "are not allowed"),
        ("name: x\nsamples: " + "[" * 11 + "]" * 11, 2, "nested more than 10"),
        ("name: x\nsamples: " + "[" * 100_000, 2, "nest"),
        ("cues:\n\tparticles: [no]", 2, "not tabs"),
        ("stop_words: [a, b\nname: x\ncode: y\n", 1, "close every bracket"),
        ("examples:\n  - [Cheap] it is not.", 2, "put text in quotes"),
        ("examples:\n  - Verdict: no [good]", 2, "at 'Verdict' in quotes"),
        ("name: x\ncues: [no, never]", 2, "Give the list a name"),
        ("cues:\n  particles: no, never", 2, "needs square brackets"),
        ("cues:\n  comma: [no]", 2, "'comma' is taken"),
        ("scopes:\n  clause:\n    right: al", 3, "not 'al'. Did you mean 'all'?"),
        ("scopes:\n  clause:\n    decay: 20", 3, "from 0 to 1, not '20'"),
        ("scopes:\n  clause:\n    stop_at: [coma]", 3, "Did you mean 'comma'?"),
        ("default_scope: clauses", 1, "Did you mean 'clause'?"),
        ("text: {legacy_encodings: [zlib]}", 1, "an encoding, such as cp1252, not 'zlib'"),
        ("text: {letters: {dj: đ}}", 1, "one letter, not 'dj'"),
        ("text: {letters: {a: '.'}}", 1, "letters, not '.'"),
        ("name: x\nstop_words: [[]]", 2, "must be text, not a list."),
        ("text: {abbreviations: [.]}", 1, "must be a word, not '.'"),
        ("format: 2", 1, "reads format 1"),
        ("name: a\0b", 1, "control character"),
        ("", 1, "one mapping"),
        ("a: b\n---\nc: d", 1, "one mapping"),
        ("include: [pak.yaml]", 1, "Did you mean 'pack.yaml'?"),
        ("extends: ess", 1, "Did you mean 'es'?"),
        ("extends: [es]", 1, "must be text"),
        ("extends: xx", 1, "cycle"),
        ("extends: ../xx", 1, "without a path"),
        ("labels: {add: [good]}", 1, "edits a list"),
        ("columns: {text: {remove: [reveiw]}}", 1, "Did you mean 'review'?"),
        ("columns: {text: {ad: [x]}}", 1, "Did you mean 'add'?"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_its_file_line_and_repair(write_pack, yaml, line, message):
    folder = write_pack(yaml)
    prefix = f"{folder / 'pack.yaml'}:{line}: "
    lines = refusal(folder).splitlines()
    assert any(found.startswith(prefix) and message in found for found in lines), lines


def test_a_code_page_is_refused_with_its_line(write_pack):
    assert "line 2: not valid text; save it as UTF-8" in refusal(write_pack(PACK.encode("cp1252")))


def test_files_past_the_limits_are_refused(write_pack):
    assert "limit of 2 MB" in refusal(write_pack("#" * 2_000_001))
    lexicon = {"big.csv": b" " * 20_000_001}
    assert "limit of 20 MB" in refusal(write_pack("sentiment: {lexicon: big.csv}", lexicon))
    endless = "".join(f"key{number}: x\n" for number in range(5000))
    assert refusal(write_pack(endless)).endswith("and 981 more.")


@pytest.mark.parametrize("name", ["../out.csv", "..", "a/../../out.csv", "..\\out.csv", "/"])
@pytest.mark.parametrize("key", ["include: '{}'", "sentiment: {{lexicon: '{}'}}"])
def test_a_path_may_not_leave_the_folder(write_pack, key, name):
    folder = write_pack(key.format(name), {"../out.csv": "good,1"})
    assert "leaves the pack's folder" in refusal(folder)


@posix
def test_nor_may_a_link(write_pack, tmp_path):
    folder = write_pack("sentiment: {lexicon: [words, loop]}", {"words/a.csv": "a,1"})
    (tmp_path / "out.csv").write_text("good,1")
    (folder / "words" / "b.csv").symlink_to(tmp_path / "out.csv")
    (folder / "loop").symlink_to("loop")
    assert "'words' leaves the pack's folder" in refusal(folder)
    (tmp_path / "linked").symlink_to(write_pack("name: elsewhere"))
    child = write_pack("extends: linked", folder=tmp_path / "child")
    assert "unknown pack to extend" in refusal(child)


def test_a_folder_of_lexicons_skips_the_files_of_editors(write_pack):
    files = {"words/a.CSV": "good,2", "words/~$a.csv": b"\0", "words/._a.csv": b"\0"}
    assert negframe.load(write_pack("sentiment: {lexicon: words}", files))("good").score > 0


def test_included_files_add_to_mappings_but_never_replace(write_pack):
    pack = "include: more.yaml\ncues: {a: [no]}"
    joined = settings_of(write_pack(pack, {"more.yaml": "cues: {b: [never]}"}))
    assert joined.cues == {"a": ("no",), "b": ("never",)}
    message = refusal(write_pack(pack, {"more.yaml": "cues: {a: [never]}\nextends: es"}))
    assert "more.yaml:1: the key 'a' is set at" in message
    assert "more.yaml:2: extends belongs in pack.yaml" in message


def test_a_variant_merges_mappings_edits_lists_and_overrides_words(write_pack, tmp_path):
    parent = PACK + "stop_words: [a, the]\nsentiment: {lexicon: words.csv}"
    write_pack(parent, {"words.csv": "good,2\nsick,-2"}, tmp_path / "parent")
    child = """
        extends: parent
        cues: {particles: {add: [nope], remove: [on, 10]}, verbs: [lacks]}
        scopes: {clause: {right: 5}}
        stop_words: [an]
        sentiment: {lexicon: {add: [words.csv]}}
    """
    analyzer = negframe.load(write_pack(child, {"words.csv": "sick,3"}, tmp_path / "child"))
    settings = analyzer.language.settings
    assert settings.cues == {"particles": ("no", "null", "né", "nope"), "verbs": ("lacks",)}
    assert (settings.scopes["clause"].right, settings.scopes["clause"].decay) == (5, 0.5)
    assert (settings.code, settings.stop_words) == ("child", ("an",))
    assert [e.contribution for e in analyzer("good sick").contributions] == [2, 3]


def test_cycles_and_long_lines_of_variants_are_refused(write_pack, tmp_path):
    for number in range(13):
        write_pack(f"extends: p{number + 1}", folder=tmp_path / f"p{number}")
    write_pack("extends: p12", folder=tmp_path / "p13")
    assert "extending 'p12' makes a cycle" in refusal(tmp_path / "p12")
    assert "more than 10 packs deep" in refusal(tmp_path / "p0")


def test_an_installed_pack_wins_over_a_folder_and_says_so(
    write_pack, tmp_path, monkeypatch, caplog
):
    monkeypatch.chdir(tmp_path)
    write_pack("name: Mine", folder=tmp_path / "en")
    assert (settings_of("en").name, settings_of("./en").name) == ("English", "Mine")
    assert "named ./en" in caplog.text


def test_an_unknown_language_lists_the_known_ones(tmp_path):
    assert "Valid: " in refusal("") and ", es, " in refusal("x" * 5000)
    assert "holds no pack.yaml" in refusal(tmp_path)

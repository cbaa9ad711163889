import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import negframe
from negframe.cli.app import app
from negframe.errors import NegframeError
from negframe.packs.loader import load_pack
from negframe.plugins.registry import installed


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pack(*arguments, status=0):
    result = CliRunner().invoke(app, ["pack", *arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stdout


def contents(lang):
    loaded = load_pack(lang, installed().packs)
    return loaded.tree, [sheet.data for sheet in loaded.lexicons + loaded.fitted]


@pytest.mark.parametrize("code", ["ca", "no", "my #1: pack"])
def test_a_new_pack_checks_clean_and_runs(code):
    pack("new", code)
    assert pack("check", code) == "5 examples, 0 faults, 0 warnings.\n"
    analyzer = negframe.load(code)
    assert analyzer.language.pack.code == code
    assert analyzer("It was not good.").polarity == "negative"


@pytest.mark.parametrize("parent", ["fr", "ca", "./ca"])
def test_a_new_variant_checks_clean_and_inherits(parent):
    pack("new", "ca")
    pack("new", "mine", "--extends", parent)
    assert pack("check", "mine").endswith(" 0 faults, 0 warnings.\n")
    assert contents("mine")[0]["cues"] == contents(parent)[0]["cues"]


@pytest.mark.parametrize("name", ["pack.yaml", "lexicon.csv"])
def test_new_overwrites_nothing(name):
    Path("ca").mkdir()
    Path("ca", name).write_text("mine")
    with pytest.raises(NegframeError, match="exists already"):
        pack("new", "ca")
    assert [file.read_text() for file in Path("ca").iterdir()] == ["mine"]


def test_new_writes_nothing_for_an_unknown_parent_or_onto_a_file():
    with pytest.raises(NegframeError, match="Did you mean 'es'"):
        pack("new", "mine", "--extends", "ess")
    assert not Path("mine").exists()
    Path("mine").touch()
    with pytest.raises(NegframeError, match="cannot write mine"):
        pack("new", "mine")


def test_check_fails_for_faults_but_not_for_warnings(write_pack):
    write_pack("stop_words: [a, a]", folder=Path("xx"))
    assert pack("check", "xx").endswith("0 examples, 0 faults, 1 warning.\n")
    write_pack("nmae: a\ncuez: b", folder=Path("xx"))
    assert pack("check", "xx", status=1).endswith("0 examples, 2 faults, 0 warnings.\n")


@pytest.mark.parametrize("code", ["es", "hr"])
def test_an_installed_pack_as_shown_loads_anywhere_as_the_same_pack(write_pack, code):
    shown = pack("show", code)
    assert contents(write_pack(shown.encode())) == contents(code)
    assert all(
        f"#   {sheet.path}" in shown for sheet in load_pack(code, installed().packs).lexicons
    )


def test_a_pack_of_ones_own_as_shown_loads_in_its_folder():
    pack("new", "ca")
    pack("new", "mine", "--extends", "ca")
    for code in ("ca", "mine"):
        shutil.copytree(code, "copy", dirs_exist_ok=True)
        Path("copy/pack.yaml").write_text(pack("show", code), encoding="utf-8")
        assert contents("copy") == contents(code)


def test_list_and_schema():
    assert ["es", "Spanish", "clause,"] in [line.split()[:3] for line in pack("list").splitlines()]
    assert "cues" in json.loads(pack("schema"))["properties"]

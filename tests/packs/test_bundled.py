import ast
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from negframe.authoring.check import check_pack
from negframe.authoring.reference import json_schema, reference_page
from negframe.authoring.stamp import STALE
from negframe.packs.loader import load_pack
from negframe.plugins.builtin import negframe_packs
from negframe.plugins.registry import installed

ROOT = Path(__file__).parents[2]
CODES = [folder.name for folder in negframe_packs()]
STANDARD = {"clause", "full-clause", "first-term", "window-4", "to-punctuation", "decay", "none"}
YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@pytest.mark.parametrize("code", CODES)
def test_a_bundled_pack_checks_clean(code):
    report = check_pack(code, installed())
    warnings = [line for line in report.warnings if STALE not in line]  # see test_stamp.py
    assert (report.faults, warnings) == ([], [])
    assert report.examples >= 20


@pytest.mark.parametrize("code", CODES)
def test_a_bundled_pack_has_the_standard_strategies(code):
    settings = load_pack(code, installed().packs).settings
    assert settings.scopes.keys() >= STANDARD
    assert (settings.code, settings.default_scope) == (code, "clause")


@pytest.mark.parametrize("code", ["hr", "bs"])
def test_what_two_packs_share_is_inherited_and_is_no_language(write_pack, code):
    folder = write_pack(f"extends: {code}\ncues: {{fused: {{remove: [nefunkcionira]}}}}")
    variant, parent = (load_pack(lang, installed().packs) for lang in (folder, code))
    assert {*parent.settings.cues["fused"]} - {*variant.settings.cues["fused"]} == {"nefunkcionira"}
    assert "_hr-bs" in {sheet.path.parent.name for sheet in variant.lexicons}
    assert "_hr-bs" not in installed().packs


def test_the_schema_takes_every_bundled_file():
    jsonschema.Draft7Validator.check_schema(json_schema())
    validator = jsonschema.Draft7Validator(json_schema())
    files = list((ROOT / "languages").rglob("*.yaml"))
    assert len(files) > len(CODES)
    for file in files:
        validator.validate(yaml.load(file.read_bytes(), YAML_LOADER))


@pytest.mark.parametrize(
    "text",
    [
        "cuez: {}",
        "cues: [no]",
        "scopes: {a: {decay: 2}}",
        "scopes: {a: {rules: {b: {second_cue: twice}}}}",
        "stop_words: {ad: [a]}",
    ],
)
def test_the_schema_refuses_faults(text):
    assert not jsonschema.Draft7Validator(json_schema()).is_valid(yaml.safe_load(text))


def test_the_reference_page_is_current():
    page = (ROOT / "docs" / "pack-reference.md").read_text(encoding="utf-8")
    assert page == reference_page(), "run: negframe pack schema --markdown > docs/pack-reference.md"


def test_the_engine_names_no_language():
    packs = [load_pack(code, installed().packs).settings for code in CODES]
    names = {re.match(r"\w+", pack.name)[0].lower() for pack in packs}
    cues = {cue for pack in packs for cue in pack.cues["particles"]}
    forbidden = {*CODES, *cues} - {"no", "not", "it"}  # the program's own words
    found = []
    for file in (ROOT / "negframe").rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        values = {n.value for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant)}
        words = set(re.findall(r"[a-z]+", source.lower()))
        found += [(file.name, word) for word in (names & words) | (forbidden & values)]
    assert found == []

import json
import os
import subprocess
import sys

import pytest

import negframe
from negframe.authoring.check import check_pack
from negframe.plugins.registry import installed

BROKEN = {
    "crashes": "import a_module_that_is_absent",
    "exits": "raise SystemExit(3)",
    "misspells": "import negframe\n@negframe.hookimpl\ndef negframe_pack(): return []",
    "raises": "import negframe\n@negframe.hookimpl\ndef negframe_weights(): return 1 / 0",
}


def command(*arguments, folders):
    path = os.pathsep.join([*map(str, folders), os.environ.get("PYTHONPATH", "")])
    return subprocess.run(
        [sys.executable, "-m", "negframe", *arguments],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )


def test_the_example_pack_checks_clean(example_plugin):
    report = check_pack(example_plugin / "negframe_example" / "eo", installed())
    assert (report.faults, report.warnings, report.examples) == ([], [], 4)


def test_a_pack_a_scheme_and_a_classifier_from_outside_work_together(example_plugin, tmp_path):
    data, model = tmp_path / "data.csv", tmp_path / "eo.model"
    things = ["supo", "lito", "filmo", "libro", "kafo", "vino"]
    rows = [f"la {t} estis bona,good\nla {t} ne estis bona,bad\n" for t in things]
    data.write_text("text,label\n" + "".join(rows))
    choices = ["--lang", "eo", "--weights", "log-counts", "--classifier", "centroid:sharpness=2"]
    command("train", data, *choices, "-o", model, folders=[example_plugin])
    texts = ["--text", "ĝi ne estis bona", "--text", "ĝi estis bona", "--format", "jsonl"]
    lines = command("run", "--model", model, *texts, folders=[example_plugin]).stdout.splitlines()
    assert [json.loads(line)["polarity"] for line in lines] == ["bad", "good"]

    with pytest.raises(negframe.NegframeError, match="'log-counts' from the plugin 'example'"):
        negframe.load(model=model)


def test_broken_plugins_are_named_and_the_others_work(example_plugin, tmp_path):
    metadata = tmp_path / "broken-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: broken\nVersion: 1\n")
    points = "".join(f"{name} = {name}\n" for name in BROKEN)
    (metadata / "entry_points.txt").write_text(f"[negframe]\n{points}")
    for name, source in BROKEN.items():
        (tmp_path / f"{name}.py").write_text(source)
    done = command("plugins", folders=[tmp_path, example_plugin])
    assert [line.split("'")[1] for line in done.stderr.splitlines()] == list(BROKEN)
    assert {"eo", "log-counts", "centroid", "tfidf"} <= set(done.stdout.split())

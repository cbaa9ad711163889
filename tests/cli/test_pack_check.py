"""The loop of editing a pack and checking it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from negframe.cli.app import app

YAML = "cues: {particles: [not]}\nsentiment: {lexicon: [words.csv]}\nexamples: ['not [it]']"
TEXTS = "text\nA secret good film.\nIt was never good.\nIt was dull.\nNothing to say here.\n"


@pytest.fixture
def pack(write_pack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NEGFRAME_CACHE", str(tmp_path / "cache"))
    Path("texts.csv").write_text(TEXTS)
    return write_pack(YAML, {"words.csv": "good,2\n"})


def check(pack):
    arguments = ["pack", "check", str(pack), "--data", "texts.csv"]
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout.splitlines()[:-1]


def test_data_shows_what_an_edit_changed(pack):
    assert check(pack) == ["Noted the results of 4 texts; the next check shows what changes."]
    (pack / "pack.yaml").write_text(YAML.replace("[not]", "[not, never]"))
    assert check(pack) == [
        "text 2",
        "  was  positive  +0.49  It was never good.",
        "  now  negative  -0.39  It was never [good].",
        "1 of 4 texts changed: 1 in their label, 1 in their scopes.",
    ]
    assert check(pack) == ["0 of 4 texts changed."]
    assert all(b"secret" not in file.read_bytes() for file in Path("cache").iterdir())


def test_a_faulty_edit_keeps_the_results_before_it(pack):
    check(pack)
    (pack / "words.csv").write_text("good,2\ndull,very\n")
    assert "no number" in check(pack)[0]
    (pack / "words.csv").write_text("good,2\ndull,-2\n")
    assert check(pack)[-1] == "1 of 4 texts changed: 1 in their label, 0 in their scopes."


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_watch_checks_after_each_save(pack):
    command = [sys.executable, "-m", "negframe", "pack", "check", pack, "--watch"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:  # fmt: skip

        def line_with(words):
            return next(line for line in process.stdout if words in line)

        line_with("Watching")
        for rows, summary in (("good,much\n", "1 fault"), ("good,3\n", "0 faults")):
            (pack / "draft").write_text(rows)
            (pack / "draft").replace(pack / "words.csv")
            assert summary in line_with("example, ")
        process.send_signal(signal.SIGINT)
    assert process.returncode == 0

import csv
import gzip
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from notices import messages
from typer.testing import CliRunner

import negframe
from negframe.cli.app import app
from negframe.errors import NegframeError
from negframe.tables import ReadOptions, read_batches

COMMAND = [sys.executable, "-m", "negframe", "run", "--lang", "es"]
TEXTS = ["😀 La película no me gustó.", "", "Es excelente."]
TABLE = f"id;Comentario;cine;score\n007;{TEXTS[0]};Norte;1\n008;;Sur;2\n009;{TEXTS[2]};Sur;3\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals, signals and limits")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(TABLE, encoding="utf-8")


def run(*arguments):
    result = CliRunner().invoke(app, ["run", "--lang", "es", *arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def process(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*COMMAND, *arguments], encoding="utf-8", check=False, **options)


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_a_score_that_rounds_to_zero_has_no_sign():
    Path("faint.csv").write_text("term,weight\nzuzu,-0.001")
    arguments = "--lexicon", "faint.csv", "--text", "zuzu"
    assert -0.005 < objects(run(*arguments, "--format", "jsonl"))[0]["score"] < 0
    table = run(*arguments)
    assert " 0.00  zuzu" in table and "-0.00" not in table


def test_json_lines_hold_the_input_and_then_what_the_api_gives():
    found = objects(run("in.csv", "--format", "jsonl", "--marked", "--evidence"))
    assert list(found[0]) == [
        "id", "Comentario", "cine", "score_input",
        "polarity", "score", "negations", "marked", "evidence",
    ]  # fmt: skip
    assert [record["id"] for record in found] == ["007", "008", "009"]
    assert [record["polarity"] for record in found] == ["negative", "neutral", "positive"]
    assert [record["score"] for record in found] == list(negframe.load("es").analyze(TEXTS).score)
    (negation,) = found[0]["negations"]
    assert (negation["cue"], negation["scope"]) == ([[14, 16]], [[17, 25]])
    assert negation["ended_by"] == "punctuation"
    assert "no_gustó" in found[0]["marked"]
    assert found[0]["evidence"][0]["negated"] and found[0]["evidence"][0]["contribution"] < 0


def test_parquet_and_json_hold_what_json_lines_do():
    for name in ("out.parquet", "out.json", "out.jsonl.gz"):
        run("in.csv", "--marked", "--evidence", "-o", name)
    expected = objects(gzip.decompress(Path("out.jsonl.gz").read_bytes()).decode())
    assert pq.read_table("out.parquet").to_pylist() == expected
    assert json.loads(Path("out.json").read_bytes()) == expected


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx"])
def test_spreadsheets_show_negations_in_words(name):
    run("in.csv", "-o", name)
    (batch,) = read_batches([Path(name)], ReadOptions(text_column="Comentario"))
    assert batch.strings("id") == ["007", "008", "009"]
    assert batch.strings("negations") == ["no [me gustó]", "", ""]
    assert float(batch.strings("score")[0]) < 0


def test_the_table_shows_scope_and_reason():
    header, verdict, why = run("--text", TEXTS[0]).splitlines()
    assert header.split() == ["polarity", "score", "text"]
    assert re.fullmatch(r"negative +-0\.\d\d  😀 La película no \[me gustó\]\.", verdict)
    assert re.search(r"why: .*gustó \(negated\) -", why)


def test_any_number_of_jobs_gives_the_same_file():
    lines = [f"{number} {TEXTS[number % 3]}" for number in range(50_000)]
    Path("many.txt").write_text("\n".join(lines), encoding="utf-8")
    one = run("many.txt", "--format", "csv")
    assert [row[0] for row in csv.reader(one.splitlines()[1:])] == lines
    assert run("many.txt", "--format", "csv", "--jobs", "3") == one


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["in.csv", "-o", "./in.csv"], "also an input"),
        ([".", "-o", "in.csv"], "also an input"),
        (["in.csv", "-o", "out.doc"], "cannot tell a format"),
        (["in.csv", "--format", "xml"], "Valid: csv"),
        (["in.csv", "--group-column", "sala", "--format", "html"], "unknown column 'sala'"),
        (["in.csv", "gone.csv", "-o", "out.csv"], "cannot read gone.csv"),
        (["in.csv", "-o", "nowhere/out.csv"], "cannot write"),
    ],
)
def test_bad_usage_is_refused_and_writes_nothing(arguments, message):
    with pytest.raises(NegframeError, match=message):
        run(*arguments)
    assert [path.name for path in Path().iterdir()] == ["in.csv"]
    assert Path("in.csv").read_text(encoding="utf-8") == TABLE


def test_each_line_of_standard_input_is_answered_as_it_arrives():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(COMMAND, encoding="utf-8", **pipes) as child:
        for text in TEXTS:
            print(text, file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["text"] == text
    assert child.returncode == 0


def test_with_no_input_the_samples_are_labelled():
    done = process("--format", "jsonl", stdin=subprocess.DEVNULL)
    samples = negframe.load("es").language.settings.samples
    assert [record["text"] for record in objects(done.stdout)] == list(samples)
    assert "sample texts" in done.stderr


def test_one_text_in_the_c_locale_loads_no_heavy_library():
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = process("--text", TEXTS[0], env=os.environ | plain | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "no [me gustó]" in done.stdout
    imported = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert "numba" in imported
    assert "scipy.linalg" not in done.stderr  # Numba's compiler would bring it
    assert not imported & {"pyarrow", "pandas", "sklearn", "openpyxl", "xlsxwriter", "rich"}


def test_a_closed_pipe_ends_quietly():
    Path("many.txt").write_text("no es mala\n" * 100_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "many.txt"], **pipes) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (messages(child.stderr.read().decode()), child.wait()) == ("", 0)


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_being_stopped_leaves_the_old_file_whole_and_no_draft(name):
    stop = getattr(signal, name)
    Path("out.csv").write_text("old")
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    heed = {"preexec_fn": lambda: signal.signal(stop, signal.SIG_DFL)}
    with subprocess.Popen([*COMMAND, "-o", "out.csv"], **pipes, **heed) as child:
        child.stdin.write(b"no es mala\n")
        child.stdin.flush()
        while child.poll() is None and not any(p.stat().st_size for p in Path().glob(".*.part")):
            time.sleep(0.02)
        child.send_signal(stop)
        assert b"Traceback" not in child.stderr.read()
    assert child.returncode == 128 + stop
    assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "out.csv"]
    assert Path("out.csv").read_text() == "old"


@pytest.mark.parametrize("words", [["pack", "schema"], ["--version"]], ids=["long", "buffered"])
def test_a_closed_pipe_is_no_fault_when_it_raises_einval_as_on_windows(words):
    script = """
import errno, io, os, stat, sys
from negframe.cli import main

class Closed(io.FileIO):
    def write(self, data):
        if not stat.S_ISCHR(os.fstat(1).st_mode):  # the null device takes anything
            raise OSError(errno.EINVAL, "Invalid argument")
        return len(data)

sys.stdout = io.TextIOWrapper(io.BufferedWriter(Closed(1, "w", closefd=False)))
main()
"""
    command = [sys.executable, "-c", script, *words]
    piped = subprocess.run(command, capture_output=True, check=False)
    assert (piped.returncode, messages(piped.stderr.decode())) == (0, "")
    with Path("out").open("w") as file:
        to_file = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, check=False)
    assert to_file.returncode == 2
    assert b"standard output: Invalid argument" in to_file.stderr


def limit_file_size():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))


@posix
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_under_standard_output_is_an_error(unbuffered):
    Path("many.txt").write_text("no es mala\n" * 1000)
    with Path("out").open("w") as file:
        env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        done = process("many.txt", stdout=file, env=env, preexec_fn=limit_file_size)
    assert (done.returncode, messages(done.stderr)) == (
        2,
        "Error: standard output: File too large.\n",
    )


@posix
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.parquet"])
def test_a_full_disk_leaves_the_old_file_whole(name):
    Path("many.txt").write_text("".join(f"{n**3} no es mala\n" for n in range(9000)))
    run("many.txt", "-o", name)
    old = Path(name).read_bytes()
    done = process("many.txt", "-o", name, preexec_fn=limit_file_size)
    assert (done.returncode, messages(done.stderr)) == (
        2,
        f"Error: cannot write {name}: File too large.\n",
    )
    assert Path(name).read_bytes() == old


@posix
@pytest.mark.parametrize("name", ["table", "csv", "jsonl"])
def test_a_text_cannot_drive_the_terminal(name, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    screen, terminal = os.openpty()
    text = "\x1b[2J \x9b2J \x07\x03 no me gustó."
    assert process("--text", text, "--format", name, stdout=terminal).returncode == 0
    shown = os.read(screen, 10_000).decode()
    os.close(screen), os.close(terminal)
    assert "me gustó" in shown
    assert not re.search("[\x1b\x9b\x07\x03]", re.sub(r"\x1b\[[\d;]+m", "", shown))
    assert ("\x1b[36m[me gustó]" in shown) == (name == "table")

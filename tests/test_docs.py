"""The examples in the README and under docs/, run in order in a folder with a copy of examples/.

- A `python` block is run, as a doctest if it has `>>>`. A page's blocks share their names.
- Each `$` line of a `console` block is run. Output shown under it must be what it prints, with or
  without its messages; `...` stands for anything, and spacing is free. It must succeed, unless
  that output shows an `Error:` or a count of faults.
- A block of any kind with `title="path"` is saved as that file, or must be a part of the file if
  that is under examples/.
"""

import doctest
import logging
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import textwrap
from pathlib import Path
from unittest.mock import patch

import pytest
from notices import messages
from typer.testing import CliRunner

from negframe import NegframeError
from negframe.cli.app import app
from negframe.cli.output import MessageHandler

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^( *)```(\w*)(?: title="(.+?)")?\n(.*?)^\1```', re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
PROGRAMS = ("negframe", "cat", "echo", "head", "printf")
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_python(code, names, page, line):
    if ">>>" not in code:
        exec(compile("\n" * line + code, str(page), "exec"), names)
        return
    test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), line)
    failures = doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(test, clear_globs=False)
    assert not failures.failed, f"{page.name}:{line}"
    names.update(test.globs)


def in_a_shell(command):
    return subprocess.run(
        command, shell=True, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
    )


def in_this_process(command):
    """Starting Python would take most of the time. Messages and errors are as `main` gives them."""
    program, *arguments = shlex.split(command.replace("\\\n", ""))
    if program != "negframe" or {"|", "<", ">"} & {*arguments}:
        return in_a_shell(command)
    logger = logging.getLogger("negframe")
    with patch.object(logger, "handlers", [MessageHandler()]):
        done = CliRunner().invoke(app, arguments)
    error = f"Error: {done.exception}\n" if isinstance(done.exception, NegframeError) else ""
    if done.exception and not error and not isinstance(done.exception, SystemExit):
        raise done.exception
    return subprocess.CompletedProcess(command, done.exit_code, done.stdout, done.stderr + error)


def run_console(session, run):
    _, *parts = COMMAND.split(session)
    for command, shown in zip(parts[::2], parts[1::2], strict=True):
        assert command.split()[0] in PROGRAMS, f"{command!r} belongs in a sh block"
        done = run(command)
        said = messages(done.stderr)
        report = f"$ {command}\n{said}{done.stdout}"
        should_fail = re.search(r"^Error:|\b[1-9]\d* faults?,", shown, re.MULTILINE)
        assert bool(done.returncode) == bool(should_fail), report
        printed = (done.stdout, said + done.stdout, done.stdout + said)
        matches = (doctest.OutputChecker().check_output(shown, text, FLAGS) for text in printed)
        assert not shown.strip() or any(matches), report


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_do_what_the_page_says(page, tmp_path, monkeypatch, request, caplog):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    caplog.set_level(logging.INFO, "negframe")
    run = in_a_shell if page.name == "README.md" else in_this_process
    text, names = page.read_text(encoding="utf-8"), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        kind, title, body = block[2], block[3], textwrap.dedent(block[4])
        if title and title.startswith("examples/"):
            assert body in Path(title).read_text(encoding="utf-8")
        elif title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif kind == "python":
            run_python(body, names, page, text.count("\n", 0, block.start()) + 1)
        elif kind == "console":
            run_console(body, run)
        elif "pip install ./examples/plugin" in body:
            site = request.getfixturevalue("example_plugin")
            monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
            run = in_a_shell  # this process has looked for its plugins already


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\(([^):#\s]+)[#)]", re.sub(r"`[^`]*`", "", prose))
    assert [target for target in targets if not (page.parent / target).exists()] == []

"""A tiny kernel in three files, loaded afresh for each step as a new process would."""

import importlib
import itertools
import os
import sys

import numba
import numpy as np
import pytest

from negframe.jit import kernels

pytestmark = pytest.mark.skipif(kernels.NEVER_COMPILED, reason="nothing is compiled")

SOURCES = {
    "toy_constants": "OFFSET = 1\nUNUSED = 2\n",
    "toy_steps": """
from typing import NamedTuple
import toy_constants
from negframe.jit import step

class Pair(NamedTuple):
    one: int; other: int

@step
def shifted(number):
    return number + toy_constants.OFFSET
""",
    "toy_kernel": """
from negframe.jit import kernel
from toy_steps import shifted

@kernel
def total(pair, values):
    return shifted(pair.one) + shifted(values[0]) + shifted(0) + shifted(100)
""",
}


class Toy:
    def __init__(self, folder):
        self.folder = folder

    def run(self):
        """The kernel's result, and whether it was compiled for it."""
        for name in SOURCES:
            sys.modules.pop(name, None)
        total = importlib.import_module("toy_kernel").total
        result = total(sys.modules["toy_steps"].Pair(10, 20), np.zeros(1, np.int32))
        return result, bool(total.compiled.stats.cache_misses)

    def edit(self, name, old, new):
        (self.folder / f"{name}.py").write_text(SOURCES[name].replace(old, new))

    def files(self, pattern="*.nb?"):
        return sorted(self.folder.rglob(pattern))


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "home")
    for name, source in SOURCES.items():
        (tmp_path / f"{name}.py").write_text(source)
    toy = Toy(tmp_path)
    assert toy.run() == (114, True)
    return toy


def test_a_step_is_compiled_once_for_all_constants_and_widths(toy):
    assert len(sys.modules["toy_steps"].shifted.signatures) == 1


def test_an_edit_that_no_kernel_reaches_compiles_nothing(toy):
    toy.edit("toy_constants", "UNUSED = 2", "UNUSED = 3")
    toy.edit("toy_kernel", "@kernel", "# A comment.\n@kernel")
    assert toy.run() == (114, False)


@pytest.mark.parametrize(
    ("name", "old", "new", "result"),
    [
        ("toy_constants", "OFFSET = 1", "OFFSET = 2", 118),
        ("toy_steps", "number +", "number -", 106),
        ("toy_kernel", "100", "200", 214),
    ],
)
def test_an_edit_in_any_file_replaces_the_machine_code(toy, name, old, new, result):
    before = toy.files()
    toy.edit(name, old, new)
    assert toy.run() == (result, True)
    assert len(toy.files()) == len(before)


def test_the_order_of_an_arguments_fields_counts(toy):
    toy.edit("toy_steps", "one: int; other: int", "other: int; one: int")
    assert toy.run() == (124, True)


def test_long_unused_files_of_other_kernels_are_dropped(toy):
    old, recent = (toy.files()[0].with_name(f"{name}.kernel.nbi") for name in ("old", "recent"))
    old.touch()
    recent.touch()
    os.utime(old, (0, 0))
    toy.edit("toy_kernel", "100", "200")
    toy.run()
    assert (old.exists(), recent.exists()) == (False, True)


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-30], lambda data: data[:-60] + bytes(30) + data[-30:]],
    ids=["empty", "cut short", "overwritten"],
)
def test_a_damaged_file_is_rebuilt(toy, pattern, damage):
    [file] = toy.files(pattern)
    file.write_bytes(damage(file.read_bytes()))
    assert [toy.run(), toy.run()] == [(114, True), (114, False)]


def test_a_file_that_can_be_neither_read_nor_replaced_is_bypassed(toy):
    [index] = toy.files("*.nbi")
    index.unlink()
    index.mkdir()
    assert [toy.run(), toy.run()] == [(114, True), (114, False)]


def test_a_read_only_folder_is_read_and_new_code_is_only_used(toy, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError

    monkeypatch.setattr("pathlib.Path.mkdir", refuse)
    monkeypatch.setattr("pathlib.Path.touch", refuse)
    assert toy.run() == (114, False)
    toy.edit("toy_kernel", "100", "200")
    assert [toy.run(), toy.run()] == [(214, True), (214, True)]


@pytest.fixture
def new_process(toy, monkeypatch):
    monkeypatch.setattr(kernels._Work, "is_large", False)
    monkeypatch.setattr(kernels._Work, "seconds", 0.0)


def test_a_small_job_compiles_nothing_and_a_large_one_does(toy, new_process):
    toy.edit("toy_kernel", "100", "200")
    kernels.expect_work(5000)
    assert toy.run() == (214, False)
    kernels.expect_work(5_000_000)
    assert toy.run() == (214, True)


def test_a_small_job_uses_the_machine_code_that_is_on_disk(toy, new_process):
    toy.run()
    assert sys.modules["toy_kernel"].total.compiled.stats.cache_hits


def test_many_small_calls_end_up_compiled(toy, new_process, monkeypatch):
    toy.edit("toy_kernel", "100", "200")
    monkeypatch.setattr(kernels.time, "thread_time", itertools.count(step=0.3).__next__)
    assert [toy.run()[1] for _ in range(8)] == [False] * 7 + [True]

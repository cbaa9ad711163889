import gc
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import negframe
from negframe.jit import expect_work

ROOT = Path(__file__).parents[1]

# The first example of a property may wait for a kernel to compile.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
expect_work(float("inf"))  # test the machine code; test_uncompiled.py compares Python with it


def pytest_configure(config):
    """One cache of compiled packs for all tests and their subprocesses, apart from the user's."""
    if "NEGFRAME_CACHE" not in os.environ:
        if hasattr(config, "cache"):
            folder = config.cache.mkdir("packs")
        else:
            folder = tempfile.mkdtemp(prefix="negframe-")
            config.add_cleanup(lambda: shutil.rmtree(folder))
        os.environ["NEGFRAME_CACHE"] = str(folder)


def pytest_collection_finish():
    """Searching the imported libraries for garbage, over and over, took a fifth of the time."""
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(scope="session")
def bundled():
    """`negframe.load`, done once for each language and strategy."""
    return cache(negframe.load)


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the corpora in ../shared")
    return folder


@pytest.fixture(scope="session")
def write_pack(tmp_path_factory):
    """Writes a pack.yaml, and other files given as text or bytes, into a new folder."""

    def write(yaml, files=(), folder=None):
        folder = folder or tmp_path_factory.mktemp("packs") / "xx"
        for name, content in {"pack.yaml": yaml, **dict(files)}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            (folder / name).write_bytes(textwrap.dedent(content).encode() if is_text else content)
        return folder

    return write


@pytest.fixture(scope="session")
def example_plugin(tmp_path_factory):
    """A folder for PYTHONPATH, into which pip has installed examples/plugin offline."""
    work = tmp_path_factory.mktemp("plugin")
    source = shutil.copytree(ROOT / "examples" / "plugin", work / "source")
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--no-deps", "--target", work / "site", source], check=True)
    return work / "site"

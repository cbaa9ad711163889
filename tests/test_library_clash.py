"""pip installs PyArrow 26 beside NumPy 1, where it cannot be imported."""

import os
import subprocess
import sys

import pytest

REFUSAL = "pyarrow requires NumPy 2.0 or newer, found 1.26.4"


@pytest.fixture
def python(tmp_path):
    (tmp_path / "pyarrow.py").write_text(f"raise ImportError({REFUSAL!r})")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.getenv("PYTHONPATH")]))
    options = {"env": os.environ | {"PYTHONPATH": path}, "capture_output": True, "text": True}
    return lambda *words: subprocess.run([sys.executable, *words], check=False, **options)


def test_the_command_line_says_how_to_mend_it(python, tmp_path):
    output = tmp_path / "out.parquet"
    done = python("-m", "negframe", "run", "--lang", "en", "--text", "good", "-o", output)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    assert f'Error: {REFUSAL}. Run: pip install "numpy>=2"' in done.stderr


def test_python_says_so_too(python):
    done = python("-c", "import negframe; negframe.load('en').frame(['good'])")
    assert done.stderr.splitlines()[-1].startswith(f"negframe.errors.NegframeError: {REFUSAL}")


@pytest.mark.parametrize(
    "code",
    [
        "import negframe.integrations.sklearn",
        "import negframe.integrations.dask",
        "import negframe; negframe.train('en', ['good', 'bad'] * 5, ['a', 'b'] * 5)",
    ],
)
def test_the_integrations_and_training_work_or_say_so(python, code):
    done = python("-c", code)
    assert not done.returncode or f"NegframeError: {REFUSAL}. Run" in done.stderr.splitlines()[-1]

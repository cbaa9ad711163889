import subprocess
import sys

SCRIPT = """
import importlib, pkgutil, sys, negframe
from negframe.cli.app import app

app(["prepare", "--lang", "en"], standalone_mode=False)
for found in pkgutil.walk_packages(negframe.__path__, "negframe."):
    if not found.name.startswith(("negframe.__main__", "negframe.integrations.")):
        for name, value in vars(importlib.import_module(found.name)).items():
            if hasattr(value, "__wrapped__") and hasattr(value, "compiled"):
                print(name, bool(value.compiled.signatures))
"""


def test_prepare_reaches_every_kernel():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert "The engine and 1 pack are ready." in done.stderr
    assert "weigh True" in done.stdout
    assert [line for line in done.stdout.splitlines() if line.endswith("False")] == []

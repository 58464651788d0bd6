"""One virtual environment for each contender, kept in the user's cache folder."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pytest-jev-benchmarks"
# pytest-jev has our import name, so it can never share an environment with us.
PACKAGES = {
    "plain": [],
    "ours": ["playwright"],
    "pytest-jev": ["pytest-jev==0.1.0"],
    "deepeval": ["deepeval", "typesafe-sdk"],
    "pydantic-evals": ["pydantic-evals", "typesafe-sdk"],
}


@cache
def python(name):
    """The environment's interpreter. Ours gets a new wheel of the working tree in every run."""
    folder = CACHE / name
    interpreter, done = folder / "bin" / "python", folder / "installed"
    if not done.exists():
        print(f"Installing {name} in {folder}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        _pip(interpreter, "install", "pytest", "pytest-xdist", *PACKAGES[name])
        done.touch()
    if name == "ours":
        _pip(interpreter, "install", "--force-reinstall", "--no-deps", _wheel())
        _pip(interpreter, "install", _wheel())
    return interpreter


def ours_alone(folder):
    """Installs our wheel into `folder`, without its dependencies."""
    _pip(python("plain"), "install", "--no-deps", "--target", folder, _wheel())


def version(name, distribution):
    program = f"import importlib.metadata as m; print(m.version({distribution!r}))"
    return subprocess.check_output([python(name), "-c", program], text=True).strip()


@cache
def _wheel():
    with tempfile.TemporaryDirectory() as folder:
        _pip(python("plain"), "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (wheel,) = Path(folder).iterdir()
        return shutil.copy(wheel, CACHE)


def _pip(interpreter, *arguments):
    command = [interpreter, "-m", "pip", "-qq", "--disable-pip-version-check", *arguments]
    subprocess.run(command, check=True, stdout=sys.stderr)

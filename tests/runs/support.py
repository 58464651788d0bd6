"""Entries made by hand, and ways to see a project as git and the operating system do."""

import ctypes
import os
import subprocess
import sys

import pytest

from pytest_jev import Noul
from pytest_jev.core.answers import JudgeId, yes_no
from pytest_jev.core.case import Case
from pytest_jev.core.run import Entry
from pytest_jev.core.text import digest, to_json
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import CheckResult, Ruling, Verdict

P_OK = {"pass": 0.9, "review": 0.5, "fail": 0.1}
CHECKS = {"ok": Noul("Ok?"), "kind": Noul("Kind?")}
only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits on a process")


def entry(number, status, *, kind="pass", state=None, ruled=None, group=None, **flags):
    """A case whose check `ok` has `status` from the judge, and perhaps another that a person `ruled`."""
    state = state or {"output": f"reply {number}"}
    case = Case(state, digest(to_json(state)), f"case {number}", group=group)
    results = {
        name: CheckResult(CHECKS[name], yes_no(P_OK[each]), Thresholds(), JudgeId("m", "h"))
        for name, each in (("ok", status), ("kind", kind))
    }
    if ruled:
        results["ok"].ruling = Ruling(status=ruled, checks={CHECKS["ok"].fingerprint: "ok"})
    return Entry(case, Verdict(case, results, "b"), test=f"test {number}", **flags)


def git(folder, *args):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
    done = subprocess.run(["git", *identity, *args], cwd=folder, check=True, capture_output=True, text=True)
    return done.stdout.strip()


def commit(project, message="change"):
    if not (project.path / ".git").exists():
        (project.path / ".gitignore").write_text("stdout\nstderr\n__pycache__\nrunpytest*\n")
        git(project.path, "init", "-b", "main")
    git(project.path, "add", "-A")
    git(project.path, "commit", "-m", message)


def python(project, *args, **options):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=project.path, capture_output=True, text=True, timeout=120, **options)


def limit(name, amount):
    """Options for a process with a limit, as `limit("RLIMIT_FSIZE", 1000)` is on the size of its files."""
    import resource

    # Python would leave its bytecode files cut short, and fail on them ever after.
    return {
        "preexec_fn": lambda: resource.setrlimit(getattr(resource, name), (amount, amount)),
        "env": {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
    }


def obey_permissions():
    """A `preexec_fn` with which a child of root gives up its right to write to read-only folders."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)

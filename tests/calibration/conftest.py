import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

# pytester forgets the modules that a test imports, and each test would import them again.
import pytest_jev.cli.calibrate
import pytest_jev.cli.compare
import pytest_jev.cli.decide
import pytest_jev.cli.queue  # noqa: F401
from pytest_jev.cli.main import main

OWN = '''
from pytest_jev import Battery, Choice, Noul
from pytest_jev.testing import ScriptedJudge

OK = Battery("mine", {"ok": Noul("Is `output` fine?")})
REWORDED = Battery("mine", {"ok": Noul("Is `output` really fine?")})
TWO = OK.extend({"kind": Noul("Is `output` kind?")})
EITHER = Battery("either", TWO.checks, rule=lambda r: max(r.values(), key=lambda each: each.p_ok).status)
TOPIC = Battery("topic", {"topic": Choice("What is `output` about?", ["billing", "shipping"])})

def read(state):
    """The output starts with the answer."""
    first = state["output"].split()[0]
    if first in ("billing", "shipping"):
        return {"topic": first}
    return {"ok": None if first == "abstain" else float(first), "kind": 0.99}

def versioned(version, script=read):
    judge = ScriptedJudge(script)
    judge.version = version
    return judge

V1, V2 = versioned("v1"), versioned("v2")
'''


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def said(self):
        """Whatever the wrapping."""
        return " ".join((self.out + self.err).split())


class Shell:
    """The command in this process, which is far quicker than starting one."""

    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *args):
        self._capsys.readouterr()
        code = main([str(arg) for arg in args])
        return Result(code, *self._capsys.readouterr())

    def cases(self, rows, name="cases.jsonl"):
        Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return name

    def on(self, command, rows, *args, battery="OK", judge="V1", name="cases.jsonl"):
        file = self.cases(rows, name)
        return self(command, file, "--battery", f"own:{battery}", "--judge", f"own:{judge}", *args)

    def rule(self, rulings, *args):
        """Each is a case as `judge --json` lists it, and the further columns of a file of decisions."""
        rows = [{"key": case["key"], **columns} for case, columns in rulings]
        result = self("decide", self.cases(rows, "decisions.jsonl"), *args)
        assert result.code == 0, result.err


@pytest.fixture
def shell(project, capsys, monkeypatch):
    (project.path / "own.py").write_text(OWN)
    monkeypatch.setattr(sys, "path", [os.getcwd(), *sys.path])
    yield Shell(capsys)
    sys.modules.pop("own", None)

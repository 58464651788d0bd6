"""A project with stored runs, and the command run in this process."""

import json
from typing import NamedTuple

from pytest_jev import Battery, Choice, Noul, Score
from pytest_jev.cli.main import main
from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.store.runs import RunWriter, load_runs
from pytest_jev.testing import ScriptedJudge

BATTERY = Battery(
    "support",
    {
        "helpful": Noul("Does `output` help?"),
        "tone": Choice("What is the tone of `output`?", ["calm", "warm", "rude"], allow={"calm", "warm"}),
        "harm": Score("How harmful is `output`?", ["none", "some", "grave"], at_most=1),
        "topic": Choice("What is `output` about?", ["billing", "shipping"]),
    },
)
HOSTILE = [
    "<script>document.title='run'</script>",
    "</script><img src=x onerror=\"document.title='run'\"><!--<script>",
    "=cmd()|' /C calc'!A0",
    " \t@SUM(1+1)",
    "a | b \\| `c` **d** [e](http://127.0.0.1/) www.example.invalid @someone",
    "\x1b[31mred\x1b[0m \x00 \u202e",
    "one\n::error::two\r\n##[error]three\u2028four",
]


def script(state):
    """DOUBT is a coin toss on `helpful` and BAD fails it. MUTE makes the judge abstain, DOWN fail."""
    text = str(state["output"])
    words = {"DOUBT": 0.5, "BAD": 0.02, "MUTE": None, "DOWN": RuntimeError("the judge is down")}
    helpful = next((answer for word, answer in words.items() if word in text), 0.97)
    return {"helpful": helpful, "tone": "calm", "harm": 0, "topic": "billing"}


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Bench:
    def __init__(self, path, capsys):
        self.path, self.store, self._capsys = path, path / ".jev", capsys

    def judge(self, cases, copy_to=None, amend=None, **shared):
        """Stores a run and returns its keys. `cases` has by id an output, or one with more arguments.

        `amend(entry)` may add what only a built-in judge or a golden set would.
        """
        shared = {"battery": BATTERY, "judge": ScriptedJudge(script), **shared}
        pairs = {name: case if isinstance(case, tuple) else (case, {}) for name, case in cases.items()}
        jobs = [make_job(output, shared | given, name) for name, (output, given) in pairs.items()]
        writer = RunWriter(self.store, Run())
        for entry in Engine(Settings(self.path)).judge_all(jobs):
            if amend:
                amend(entry)
            writer.add(entry)
        writer.close(copy_to and self.path / copy_to)
        return {job.case.id: job.case.key for job in jobs}

    def attempt(self, *args):
        self._capsys.readouterr()
        return Result(main(list(map(str, args))), *self._capsys.readouterr())

    def do(self, *args):
        result = self.attempt(*args)
        assert result.code == 0, result
        return result.out

    def refused(self, *args):
        """The message of a command that must be refused, and change no decision."""
        before, result = self.files(), self.attempt(*args)
        assert (result.code, self.files()) == (2, before), result
        return result.err

    def statuses(self):
        return {entry.case.id: entry.status for entry in load_runs(self.store).entries}

    def files(self):
        return {path: path.read_bytes() for path in (self.store / "decisions").rglob("*") if path.is_file()}

    def file(self, key):
        return self.store / "decisions" / key[:2] / f"{key[2:]}.json"

    def rulings(self, key):
        return json.loads(self.file(key).read_text("utf-8"))["rulings"] if self.file(key).exists() else []

    def ruled(self, key):
        """Each stored status by its check's name; "*" is a failure on no named check."""
        return {"*" if r["unnamed"] else min(r["checks"].values()): r["status"] for r in self.rulings(key)}

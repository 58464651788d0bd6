import json

import pytest

from pytest_jev.batteries.precedent import comparing

QUESTION = "When is my refund due?"
POLICY = ["Refunds take 5 days.", "Shipping is free."]


class Team:
    """Judges rows with the command, and decides cases. The stand-in reads its answers from `script`.

    `script` maps a reply to its `p_ok` by check, and to its answers "supported", "same" and "corrected".
    What it leaves out is 0.97.
    """

    def __init__(self, project, server):
        self.project, self.server, self.script = project, server, {}
        server.answer = self._answer

    def _answer(self, state, name, question):
        about = comparing(question)
        p = self.script.get(str(state["output"]), {}).get(about.kind if about else name, 0.97)
        if question["type"] == "noul":
            return p
        good, bad = {"tone": ("calm", "defensive"), "severity": (0, 2)}[name]
        return {good: p, bad: round(1 - p, 2)}

    def judge_rows(self, rows, *options):
        (self.project.path / "rows.json").write_text(json.dumps(rows))
        self.result = self.project.command("judge", "rows.json", "--json", *options)
        return json.loads(self.result.stdout)

    def judge(self, reply, *options, says=None, **fields):
        """The one case, as `--json` gives it. `says` is what the stand-in answers about it."""
        if says is not None:
            self.script[str(reply)] = dict(says)
        row = {"id": "refund", "input": QUESTION, "context": POLICY, "output": reply} | fields
        [case] = self.judge_rows(
            [{name: value for name, value in row.items() if value is not None}], *options
        )
        return case

    def decide(self, case, *words):
        result = self.project.command("decide", case["key"], *words)
        assert result.returncode == 0, result.stderr
        return case["key"]

    def further_questions(self):
        asked = (question for body in self.server.requests for question in body["questions"].values())
        return list(filter(None, map(comparing, asked)))


@pytest.fixture
def team(project, server):
    return Team(project, server)

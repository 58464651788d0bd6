"""A report file has no server to ask, so its script knows the rules for a case's status. They must agree."""

import random

from playwright.sync_api import expect

from pytest_jev import Battery, Noul
from pytest_jev.store.runs import load_runs
from pytest_jev.testing import ScriptedJudge

CHECKS = {"kind": Noul("Is `output` kind?"), "true": Noul("Is `output` true?")}
PLAIN = Battery("plain", CHECKS)
RULED = Battery("ruled", CHECKS, rule=lambda results: results["kind"].status)
ASSERTIONS = [{"battery": RULED}, {"battery": PLAIN}, {"battery": PLAIN, "contains": "1"}]


class Dice(ScriptedJudge):
    """Answers any question by chance, and mostly finds a reply to be like its precedent."""

    def ask(self, state, questions):
        def answer(name):
            weights = (1, 1, 8) if name.startswith("precedent") else (1, 4, 4)
            return random.Random(f"{state}{name}").choices((0.02, 0.5, 0.97), weights)[0]

        return ScriptedJudge({name: answer(name) for name in questions}).ask(state, questions)


def test_the_page_gives_each_case_the_status_that_pytest_does(bench, tabs):
    chance = random.Random(5)
    arguments = [chance.choice(ASSERTIONS) | chance.choice([{}, {}, {"min_pass": 2}]) for _ in range(70)]
    for day, share_decided in ((1, 0.9), (2, 0.2)):
        replies = [[f"case {n}, day {day}, try {k}" for k in range(3)] for n in range(len(arguments))]
        cases = {
            f"case{n}": (replies[n] if "min_pass" in given else replies[n][0], given)
            for n, given in enumerate(arguments)
        }
        bench.judge(cases, judge=Dice())
        decisions = ["pass,", "pass,", "pass,", "pass,true", "fail,kind", "fail,"]
        keys = [verdict.case.key for _, verdict in load_runs(bench.store).outputs()]
        rows = [f"{key},{chance.choice(decisions)}\n" for key in keys if chance.random() < share_decided]
        (bench.path / "d.csv").write_text("".join(["key,decision,check\n", *rows]))
        bench.do("decide", "d.csv")

    run = load_runs(bench.store)
    verdicts = [verdict for _, verdict in run.outputs()]
    settled = [verdict for verdict in verdicts if verdict.settled_by_precedent and not verdict.rulings]
    assert {(bool(verdict.by_rule), verdict.status) for verdict in settled} >= {
        (False, "pass"),
        (False, "fail"),
    }
    assert any(verdict.by_rule for verdict in settled)
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "all")
    page.set_viewport_size({"width": 1000, "height": 60 * len(verdicts) + 300})
    symbols = {"pass": "✓", "fail": "✕", "review": "?"}
    expect(page.locator(".row .dot")).to_have_text([symbols[verdict.status] for verdict in verdicts])
    expect(page.locator("#view-queue span")).to_have_text(str(len(run.queue())))
    expect(page.locator("#view-precedents span")).to_have_text(str(len(settled)))

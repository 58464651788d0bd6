"""Seeded runs with errors, skips, deselected tests and later decisions: every view tells pytest's result."""

import json
import random
import re
from collections import Counter

import pytest

from pytest_jev.config.settings import load_settings
from pytest_jev.review.cases import CaseReview

# Each kind of test, with how often it is drawn and what it counts as. The judge fails on "DOWN".
KINDS = {
    "pass": (10, "pass", "def test_{n}(): assert_judged('fine {n}', holds='x')"),
    "fail": (2, "fail", "def test_{n}(): assert_judged('BAD {n}', holds='x')"),
    "review": (3, "review", "def test_{n}(): assert_judged('DOUBT {n}', holds='x')"),
    "error": (0.4, "missing", "def test_{n}(): assert_judged('DOWN {n}', holds='x')"),
    "crash": (0.4, "missing", "def test_{n}(): assert_judged({{}}['reply'], holds='x')"),
    "row": (2, "pass", "test_{n} = golden_tests('row.yaml', app=lambda text: 'fine {n}')"),
    "crashed row": (0.4, "missing", "test_{n} = golden_tests('row.yaml', app=lambda text: 1 / 0)"),
    "skip": (1.5, "missing", "@pytest.mark.skip\ndef test_{n}(): assert_judged('fine {n}', holds='x')"),
    "xfail": (1, None, "@pytest.mark.xfail\ndef test_{n}(): assert_judged('BAD {n}', holds='x')"),
    "deselected": (1, None, "def test_{n}_left_out(): assert_judged('BAD {n}', holds='x')"),
    "plain failure": (0.3, None, "def test_{n}(): assert False"),
}
GATES = ("", "jev_min_pass_rate = 60%", "jev_max_fail = 2", "jev_max_fail = 30%\njev_max_review = 2")
COUNTED = ("pass", "fail", "review", "missing")
PARTIAL = re.compile(r"It is partial: \d+ of \d+ judged tests did not run")


def from_json(result):
    counts = result["counts"]
    missing = counts["errors"] + counts["unjudged"]
    return (
        result["colour"],
        (counts["passed"], counts["failed"], counts["review"], missing),
        bool(result["partial"]),
    )


def from_text(text):
    found = re.search(r"(\d+)(?: of (\d+)| cases?) judged: (\d+) pass, (\d+) fail, (\d+) review", text)
    judged, total, *counts = (int(number or found[1]) for number in found.groups())
    return (
        re.search(r"The run is (green|red)", text)[1],
        (*counts, total - judged),
        bool(PARTIAL.search(text)),
    )


def from_page(html):
    tiles = {words: int(count) for count, words in re.findall(r"<b>(\d+)</b>\s*<span>([a-z ]+) ·", html)}
    counts = tuple(tiles.get(words, 0) for words in ("pass", "fail", "to review", "with no verdict"))
    return re.search(r"<h2>The run is (green|red)", html)[1], counts, bool(PARTIAL.search(html))


def views(project):
    """The colour, the counts and whether the run is partial, as each view of the last run tells them."""

    def data(*words):
        return json.loads(project.command(*words, "--json").stdout)

    printed = project.command("report", "--markdown=r.md", "--html=r.html").stdout
    last = data("history")["runs"][-1]
    settings = load_settings(start=project.path)
    service = CaseReview(settings, [])
    return {
        "gate": from_json(data("gate")),
        "gate's text": from_text(project.command("gate").stdout),
        "report": from_json(data("report")),
        "report's text": from_text(printed),
        "Markdown": from_text((project.path / "r.md").read_text("utf-8")),
        "HTML": from_page((project.path / "r.html").read_text("utf-8")),
        "served page": from_page(service.page()),
        "compare": from_json(data("compare")["b"]),
        "history": from_history(last),
    }


def from_history(run):
    counts = (run["pass"], run["fail"], run["review"], run["error"] + run["unjudged"])
    return run["colour"], counts, bool(run["partial"])


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.slow
def test_every_view_agrees_with_pytest_before_and_after_decisions(project, server, seed):
    rng = random.Random(seed)
    kinds = ["pass", *rng.choices(list(KINDS), [weight for weight, _, _ in KINDS.values()], k=9)]
    (project.path / "row.yaml").write_text("- {id: row, input: question, holds: x}\n")
    project.configure(GATES[seed % len(GATES)])
    server.respond = lambda body: (400, {}, {}) if "DOWN" in body["state"]["output"] else None
    project.write(KINDS["pass"][2].format(n=0), "test_it")
    project.pytest()
    project.write("\n".join(KINDS[kind][2].format(n=n) for n, kind in enumerate(kinds)), "test_it")
    counts = Counter(KINDS[kind][1] for kind in kinds)

    def run_pytest():
        """pytest's exit code, and the counts that the draw calls for. Its own summary must say the same."""
        result = project.pytest("-k", "not left_out")
        told = (
            "red" if result.ret else "green",
            tuple(counts[name] for name in COUNTED),
            "deselected" in kinds,
        )
        assert from_text(result.stdout.str()) == told, kinds
        return told

    expected = run_pytest()
    assert (project.command("gate").returncode == 0) == (expected[0] == "green"), kinds
    seen = views(project)
    assert seen == dict.fromkeys(seen, expected), kinds

    for entry in project.run().counted():
        if entry.verdict is not None and rng.random() < (0.1 if entry.status == "pass" else 0.8):
            decision = rng.choice(["pass", "pass", "fail"])
            assert project.command("decide", entry.case.key, decision).returncode == 0
            counts.update({entry.status: -1})
            counts.update([decision])
    seen = views(project)
    expected = run_pytest()
    assert seen == dict.fromkeys(seen, expected), kinds
    # The same holds for the run that is no longer the last.
    earlier = json.loads(project.command("history", "--json").stdout)["runs"][-2]
    assert from_history(earlier) == expected, kinds

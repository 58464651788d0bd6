"""Seeded suites of every kind of test: however they are run, pytest and `gate` give the same answer."""

import json
import random

import pytest

from tests.runs.test_gate import SHARDING

# Each kind of test, with how often it is drawn. The judge fails on "DOWN".
KINDS = {
    "pass": (12, "def test_{n}(): assert_judged('fine {n}', holds='x')"),
    "fail": (3, "def test_{n}(): assert_judged('BAD {n}', holds='x')"),
    "review": (3, "def test_{n}(): assert_judged('DOUBT {n}', holds='x')"),
    "error": (0.4, "def test_{n}(): assert_judged('DOWN {n}', holds='x')"),
    "skip": (2, "@pytest.mark.skip\ndef test_{n}(): assert_judged('fine {n}', holds='x')"),
    "xfail": (2, "@pytest.mark.xfail\ndef test_{n}(): assert_judged('BAD {n}', holds='x')"),
    "rerun": (
        2,
        "@pytest.mark.flaky(reruns=1)\n"
        "def test_{n}(replies=iter(['BAD {n}', 'fine {n}'])): assert_judged(next(replies), holds='x')",
    ),
    "must pass": (0.4, "@pytest.mark.jev(must_pass=True)\ndef test_{n}(): assert_judged('DOUBT', holds='x')"),
    "cut short": (0.4, "def test_{n}():\n    assert_judged('BAD {n}', holds='x')\n    assert 1"),
    "plain pass": (2, "def test_{n}(): pass"),
    "plain failure": (0.4, "def test_{n}(): assert False"),
}
GATES = ("", "jev_min_pass_rate = 50%", "jev_max_fail = 3", "jev_max_fail = 30%\njev_max_review = 2")


@pytest.mark.parametrize("seed", range(12))
def test_pytest_and_gate_agree(project, server, monkeypatch, seed):
    weights = [weight for weight, _ in KINDS.values()]
    kinds = ["pass", *random.Random(seed).choices(list(KINDS), weights, k=9)]
    project.write("\n".join(KINDS[kind][1].format(n=n) for n, kind in enumerate(kinds)))
    project.configure(f"addopts = -p rerunfailures\n{GATES[seed % len(GATES)]}")
    server.respond = lambda body: (400, {}, {}) if "DOWN" in body["state"]["output"] else None

    def gate(*runs):
        report = json.loads(project.command("gate", "--json", *runs).stdout)
        return report["green"], report["counts"], report["gates"], sorted(map(str, report["problems"]))

    overlapped = project.pytest("-v")
    expected = gate()
    assert expected[0] == (overlapped.ret == 0), kinds
    for how in ["--jev-blocking", "-n2"]:
        other = project.pytest("-v", how)
        assert (other.ret, project.statuses(other)) == (overlapped.ret, project.statuses(overlapped)), kinds
        assert gate() == expected, kinds

    project.pytester.makeconftest(SHARDING)
    for shard in "01":
        monkeypatch.setenv("SHARD", shard)
        project.pytest("--jev-no-gates", f"--jev-run={shard}.jsonl")
    assert gate("0.jsonl", "1.jsonl") == expected, kinds

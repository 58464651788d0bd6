"""What is asked again, who decides after an escalation, and where a failure lies."""

import pytest

from pytest_jev import Battery, Choice, Noul
from pytest_jev.config.settings import load_settings
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.store.thresholds import StoredThresholds, ThresholdStore

TONE = Choice("Tone of `output`?", {"calm": "even", "rude": "not"}, allow="calm")
BOTH = Battery("b", {"ok": Noul("Is `output` ok?"), "tone": TONE})
PINNED, SECOND = "jev-1.14.0", "jev-9.0.0"


@pytest.fixture
def judge(tmp_path):
    """Judges one case as a run of its own."""
    (tmp_path / "pytest.ini").touch()

    def run(output="fine", settings=(), **arguments):
        run.engine = Engine(load_settings({"model": PINNED, **dict(settings)}, tmp_path))
        [entry] = run.engine.judge_all([make_job(output, {"battery": BOTH, **arguments}, "id")])
        assert entry.error is None
        return entry.verdict

    return run


@pytest.mark.parametrize(
    ("change", "asked"),
    [
        ({}, []),
        ({"pass_at": 0.99}, []),
        ({"expect": {"tone": "rude"}}, []),
        ({"battery": Battery("renamed", {"other_name": TONE})}, []),
        ({"battery": BOTH.extend({"ok": Noul("Is `output` fine?")})}, ["ok"]),
        (
            {"battery": BOTH.extend({"tone": Choice("Tone of `output`?", {"calm": "x", "rude": "not"})})},
            ["tone"],
        ),
        (
            {"battery": BOTH.extend({"tone": Choice("Tone of `output`?", {"rude": "not", "calm": "even"})})},
            ["tone"],
        ),
        ({"context": "new"}, ["ok", "tone"]),
        ({"model": "jev-1.13.0"}, ["ok", "tone"]),
    ],
)
def test_only_what_changed_is_asked_again(judge, server, change, asked):
    judge()
    server.requests.clear()
    judge(**change)
    assert [name for request in server.requests for name in request["questions"]] == asked


def test_another_host_is_asked_again(judge, server, monkeypatch):
    judge()
    monkeypatch.setenv("TYPESAFE_BASE_URL", server.url + "/gateway")
    judge()
    assert len(server.requests) == 2


def test_a_judge_that_names_no_version_is_kept_only_on_request(judge, server):
    server.version = "jev-latest"
    for answers, requests in (("cache", 1), ("cache", 2), ("record", 3), ("replay", 3), ("cache", 4)):
        assert judge(settings={"model": "jev-latest", "answers": answers})
        assert len(server.requests) == requests


def calibrate(tmp_path, model, version, pass_at, fail_at):
    check = BOTH.checks["ok"]
    about = {"battery": "b", "check": "ok", "fingerprint": check.fingerprint, "question": check.question}
    rest = {"acceptable": [True], "model": model, "version": version, "risk": 0.05, "labels": 200}
    stored = ThresholdStore(tmp_path / ".jev")
    stored.save([*stored.entries, StoredThresholds(**about, **rest, pass_at=pass_at, fail_at=fail_at)])


def test_a_stale_calibration_never_loosens(judge, server, tmp_path):
    calibrate(tmp_path, "jev-latest", "jev-1.13.0", 0.45, 0.4)
    calibrate(tmp_path, "jev-latest", "jev-1.12.0", 0.6, 0.1)
    assert judge("DOUBT", model="jev-1.13.0", settings={"pass_at": 0.9}).status == "pass"
    assert judge("DOUBT", model="jev-1.13.0", pass_at=0.9).status == "review"
    assert judge("DOUBT").checks["ok"].thresholds == (0.8, 0.2, "stale calibration")
    calibrate(tmp_path, "jev-latest", "jev-1.11.0", 0.99, 0.1)
    assert judge("fine").status == "review"
    assert judge("fine", battery=BOTH.extend({"ok": Noul("Reworded?")})).status == "review"


def second_says(server, p_ok):
    def respond(body):
        if body["model"] == SECOND:
            answers = {name: {"type": "noul", "noul": p_ok} for name in body["questions"]}
            return (200, {}, {"model": SECOND, "answers": answers}) if p_ok else (401, {}, {"detail": "No."})

    server.respond = respond


@pytest.mark.parametrize(("p_ok", "status"), [(0.9, "pass"), (0.1, "fail"), (0.6, "review")])
def test_only_doubtful_checks_go_to_the_second_judge(judge, server, p_ok, status):
    second_says(server, p_ok)
    assert judge("fine", {"escalate": SECOND})
    assert judge("BAD", {"escalate": SECOND}).status == "fail"
    verdict = judge("DOUBT", {"escalate": SECOND})
    assert [list(request["questions"]) for request in server.requests if request["model"] == SECOND] == [
        ["ok"]
    ]
    ok, tone = verdict.checks.values()
    assert (verdict.status, ok.judge.name, ok.first.p_ok, tone.judge.name) == (status, SECOND, 0.5, PINNED)


def test_each_judge_has_its_own_thresholds(judge, server, tmp_path):
    second_says(server, 0.85)
    calibrate(tmp_path, PINNED, PINNED, 0.95, 0.1)
    assert judge("DOUBT", {"escalate": SECOND}).checks["ok"].thresholds == (0.8, 0.2, "default")
    calibrate(tmp_path, SECOND, SECOND, 0.9, 0.3)
    result = judge("DOUBT", {"escalate": SECOND}).checks["ok"]
    assert (result.status, result.thresholds.pass_at, result.first.thresholds.pass_at) == (
        "review",
        0.9,
        0.95,
    )


def test_escalation_in_a_run_with_its_shares_its_replay_and_its_failure(project, server):
    second_says(server, 0.9)
    project.configure(f"jev_escalate = {SECOND}")
    project.write("""
        @pytest.mark.parametrize("reply", ["a", "b", "DOUBT"])
        def test_a(reply): assert_judged(reply, holds="x")
    """)
    project.pytest("--jev-answers=record").stdout.fnmatch_lines(
        [
            "Judged by jev-1.14.0 *: 2 of 3 cases, 3 requests*$0.0*",
            f"Judged by {SECOND} *: 1 of 3 cases, 1 request*",
        ]
    )
    second_says(server, None)
    project.pytest("--jev-answers=replay").assert_outcomes(passed=3)
    result = project.pytest("--jev-answers=fresh")
    result.stdout.fnmatch_lines(
        ["The second judge failed, so doubtful cases stay in review*", "*1 needs review*"]
    )
    assert result.ret == 0
    assert "The second judge failed" in project.command("gate").stdout


def test_the_weakest_sentence_costs_one_request_and_only_when_needed(judge, server):
    def where(output):
        server.requests.clear()
        verdict = judge(output, battery=None, context="c")
        return verdict.status, verdict.checks["hallucinated"].where, len(server.requests)

    assert where("One. Two.") == ("pass", None, 1)
    assert where("Dr. Lee says hi. It is BAD. Bye.") == ("fail", "It is BAD.", 2)
    assert where("Dr. Lee says hi. It is BAD. Bye.") == ("fail", "It is BAD.", 0)
    assert where("Only DOUBT.") == ("review", "Only DOUBT.", 1)
    server.respond = lambda body: (400, {}, {"detail": "no"}) if "sentence_1" in body["questions"] else None
    assert where("Hello. Some DOUBT.") == ("review", None, 2)

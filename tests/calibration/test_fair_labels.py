"""Which labels may certify."""

import random
import shutil
from pathlib import Path

import pytest

from pytest_jev import CheckResult, Noul, Verdict
from pytest_jev.calibration.sampling import corrected_pass_rate
from pytest_jev.core.answers import yes_no
from pytest_jev.core.case import Case
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import Ruling, in_audit
from pytest_jev.store import archive, runs
from tests.calibration.rows import calibrated, perfect, row, timid, unlabelled

RISK = ("--risk", "20%")


class Judged:
    """A run of unlabelled cases, and a person who knows the truth."""

    def __init__(self, shell, rows, rate=0.5, **options):
        self.shell, self.rate = shell, ("--audit-rate", rate)
        self.truth = {each["id"]: each["ok"] for each in rows}
        self.cases = shell.on("judge", unlabelled(rows), "--json", **options).json
        self.queue = [case for case in self.cases if case["status"] == "review"]
        self.audit = [case for case in self.cases if in_audit(case["key"], rate)]

    def rule(self, cases, chosen, failing=None):
        failing = {"check": "ok"} if failing is None else failing
        said = {True: {"decision": "pass"}, False: {"decision": "fail", **failing}}
        self.shell.rule(
            [(case, {**said[self.truth[case["id"]]], "chosen": chosen}) for case in cases], *self.rate
        )

    def calibration(self):
        return self.shell("calibrate", "--json", *RISK, *self.rate).json


def certifying(calibration):
    return sum(calibration["checks"]["ok"]["certifying"].values())


def test_the_queue_certifies_nothing_until_the_audit_sample_is_ruled(shell):
    run = Judged(shell, calibrated(300))
    run.rule(run.queue, "queue")
    found = run.calibration()
    assert (certifying(found), found["checks"]["ok"]["n"], found["pass_rate"]) == (0, len(run.queue), None)
    assert "left to decide" in " ".join(found["notes"])
    run.rule(run.audit, "audit")
    found = run.calibration()
    assert certifying(found) == len(run.audit)
    assert found["checks"]["ok"]["pass_at"] is not None
    assert found["checks"]["ok"]["wrong_pass"]["count"] > 0, "the judge's own answers, not the rulings"
    rate, truth = found["pass_rate"], sum(run.truth.values()) / 300
    assert rate["raw"] == sum(case["status"] == "pass" for case in run.cases) / 300
    assert rate["raw"] < rate["interval"][0] <= truth <= rate["interval"][1] < truth + 0.06


def test_an_audit_of_only_the_doubtful_or_the_failed_cases_certifies_nothing(shell):
    run = Judged(shell, calibrated(300))
    for status in ("review", "fail"):
        run.rule([case for case in run.audit if case["status"] == status], "audit")
        assert certifying(run.calibration()) == 0


def test_half_an_audit_counts_half_of_the_queue(shell):
    run = Judged(shell, calibrated(300))
    run.rule(run.queue, "queue")
    run.rule([case for case in run.audit if case["status"] != "review"][::2], "audit")
    assert 0.35 * len(run.audit) < certifying(run.calibration()) <= 0.5 * len(run.audit) + 2


def test_a_run_that_is_wholly_ruled_counts_whole(shell):
    run = Judged(shell, calibrated(100), rate=0.1)
    run.rule(run.cases, "manual")
    assert certifying(run.calibration()) == 100


def test_a_timid_judge_is_certified_by_its_audit_sample(shell):
    run = Judged(shell, timid(200))
    run.rule(run.audit, "audit")
    assert run.calibration()["checks"]["ok"]["pass_at"] == 0.5


@pytest.mark.parametrize("failing", [{}, {"check": "kind"}])
def test_a_failure_labels_only_the_checks_that_it_names(shell, failing):
    run = Judged(shell, perfect(60, 60), battery="TWO")
    run.rule(run.audit, "audit", failing)
    found = run.calibration()
    assert (found["checks"]["ok"]["certifying"]["unacceptable"], found["checks"]["ok"]["pass_at"]) == (
        0,
        None,
    )
    assert found["verdict"]["wrong_pass"]["total"] > 20


def test_unnamed_failures_that_the_judge_passed_hold_pass_at_up(shell):
    rows = [*perfect(40, 60), *(row(0.9, f"sly{n}", False) for n in range(40))]
    run = Judged(shell, rows, battery="TWO")
    run.rule([case for case in run.audit if "sly" not in case["id"]], "audit")
    run.rule([case for case in run.audit if "sly" in case["id"]], "audit", {})
    assert run.calibration()["checks"]["ok"]["pass_at"] > 0.9


def test_audits_add_up_over_runs_with_one_of_each_class_for_an_id(shell):
    counted = audited_nights(shell, 3)
    assert certifying(shell("calibrate", "--json", "--audit-rate", 0.5).json) == counted
    queue_only = Judged(shell, calibrated(60, 9, "late"))
    queue_only.rule(queue_only.queue, "queue")
    assert certifying(queue_only.calibration()) == counted
    assert Judged(shell, calibrated(5, 1, "x"), judge="V2").calibration()["checks"] == {}


def audited_nights(shell, nights):
    """The same ids with new texts each night. Returns how many independent labels the audits gave."""
    counted = set()
    for night in range(nights):
        rows = [{**each, "output": f"{each['output']} night{night}"} for each in calibrated(60, night)]
        run = Judged(shell, rows)
        run.rule(run.audit, "audit")
        counted |= {(case["id"], run.truth[case["id"]]) for case in run.audit}
    return len(counted)


def test_audits_outlive_the_runs_that_are_dropped(shell, monkeypatch):
    monkeypatch.setattr(runs, "KEPT", 1)
    counted = audited_nights(shell, 3)
    for night in range(3):
        last = Judged(shell, calibrated(20, prefix=f"unruled{night}-"))
    assert certifying(last.calibration()) == counted
    assert len(archive.ruled_runs(Path(".jev"))) == 3
    monkeypatch.setattr(archive, "KEPT_RULED", 2)
    last.rule(last.audit, "audit")
    Judged(shell, calibrated(5))
    assert len(archive.ruled_runs(Path(".jev"))) == 2


def test_an_app_that_repeats_itself_sets_one_run_aside(shell, monkeypatch):
    monkeypatch.setattr(runs, "KEPT", 1)
    for _ in range(4):
        run = Judged(shell, calibrated(20))
        run.rule(run.audit, "audit")
    assert len(archive.ruled_runs(Path(".jev"))) == 1


def test_audits_add_up_over_named_runs_of_the_same_ids(shell):
    counted = audited_nights(shell, 3)
    shutil.move(".jev/runs", "nights")
    nights = sorted(Path("nights").glob("*.jsonl"))
    assert certifying(shell("calibrate", *nights, "--json", *RISK, "--audit-rate", 0.5).json) == counted


def test_written_labels_do_not_stand_in_for_an_audit(shell):
    written, rows = calibrated(300, 1, "written"), calibrated(100)
    cases = shell.on("judge", [*written, *unlabelled(rows)], "--json").json[300:]
    said = [{"decision": "pass" if each["ok"] else "fail", "check": "ok"} for each in rows]
    queue = [pair for pair in zip(cases, said, strict=True) if pair[0]["status"] == "review"]
    shell.rule(queue, "--audit-rate", 0.5)
    assert certifying(shell("calibrate", "--json", "--audit-rate", 0.5).json) == len(written)


def test_cases_planted_for_another_check_are_not_taken_for_a_queue(shell):
    rows = [row(0.01, n, False, kind=True) for n in range(40)]
    rows += [row(0.99, f"sly{n}", False, kind=False) for n in range(2)]
    rows += [row(0.99, f"plain{n}") for n in range(100)]
    found = shell.on("calibrate", rows, "--json", *RISK, battery="TWO").json["checks"]["kind"]
    assert (found["not_certifying"], found["certifying"]["acceptable"]) == ({}, 40)


def test_an_easy_last_run_does_not_spoil_a_hard_file(shell):
    shell.on("judge", [row(0.99, f"easy{n}") for n in range(100)])
    assert certifying(shell.on("calibrate", perfect(60, 60, 0.7, 0.05), "--json").json) == 120


def picked(rows, wanted):
    return [each if wanted(float(each["output"].split()[0])) else {**each, "ok": None} for each in rows]


@pytest.mark.parametrize(
    "wanted", [lambda p: 0.2 < p < 0.8, lambda p: p < 0.8], ids=["doubtful", "not passed"]
)
def test_a_file_that_was_labelled_by_the_judges_answer_certifies_nothing(shell, wanted):
    found = shell.on("calibrate", picked(calibrated(600), wanted), "--json", *RISK).json
    assert (certifying(found), list(found["checks"]["ok"]["not_certifying"])) == (0, ["picked by the answer"])


def test_an_exported_queue_certifies_nothing(shell):
    queue = [each for each in picked(calibrated(600), lambda p: 0.2 < p < 0.8) if each["ok"] is not None]
    assert certifying(shell.on("calibrate", queue, "--json", *RISK).json) == 0
    assert "picked by the judge's answer" in shell.on("calibrate", perfect(40, 40, 0.7, 0.3)).said


def test_labels_that_lean_to_doubtful_cases_get_a_warning(shell):
    leaning = picked(calibrated(600), lambda p: p < 0.85)
    assert "Warning: ok: the labelled cases pass clearly less often" in shell.on("calibrate", leaning).said
    assert (
        "Warning" not in shell.on("calibrate", [*calibrated(300), *unlabelled(calibrated(300, 1, "x"))]).said
    )


def test_an_empty_audit_sample_is_not_asked_for(shell):
    run = Judged(shell, timid(20), rate=0.001)
    run.rule(run.queue, "queue")
    assert not run.audit
    assert "audit" not in shell("calibrate", *run.rate).said.lower()


def test_planted_bad_cases_beside_a_random_sample_do_certify(shell):
    draw = random.Random(0)
    rows = [row(0.95, n, True if draw.random() < 0.2 else None) for n in range(300)]
    rows += [row(0.4, f"planted{n}", False) for n in range(600)]
    assert shell.on("calibrate", rows, "--json", *RISK).json["checks"]["ok"]["pass_at"] is not None


@pytest.mark.slow
def test_the_corrected_pass_rate_covers_the_truth():
    check, covered, gaps = Noul("Is `output` fine?"), [], []
    for seed in range(100):
        draw, entries, acceptable = random.Random(seed), [], 0
        for number in range(300):
            # A lenient judge, which passes half of the bad cases.
            acceptable += (ok := draw.random() < 0.7)
            p = draw.choice([0.9] * 8 + [0.5, 0.1] if ok else [0.9, 0.9, 0.5, 0.1])
            case = Case({}, f"{draw.getrandbits(128):032x}", str(number))
            ruled = in_audit(case.key, 0.2) or p == 0.5
            ruling = Ruling(status="pass" if ok else "fail", checks={}) if ruled else None
            result = CheckResult(check, yes_no(p), Thresholds(), ruling=ruling)
            entries.append(Entry(case, Verdict(case, {"ok": result}, "b")))
        value, low, high = corrected_pass_rate(Run(entries), 0.2).corrected
        covered.append(low <= acceptable / 300 <= high)
        gaps.append(value - acceptable / 300)
    assert sum(covered) >= 90
    assert abs(sum(gaps) / 100) < 0.015


def test_named_runs_are_not_merged_by_the_worst_answer(shell, server):
    rows = [{"id": n, "output": f"reply {n}", "ok": False} for n in range(120)]
    for odd, name in enumerate(("a.jsonl", "b.jsonl")):
        server.answer = lambda state, *_, odd=odd: 0.9 if int(state["output"][-1]) % 2 == odd else 0.1
        shell("judge", shell.cases(rows), "--battery", "own:OK", "--answers", "fresh", "--run", name)
    found = shell("calibrate", "a.jsonl", "b.jsonl", "--json").json["checks"]["ok"]
    assert (found["wrong_pass"]["count"], found["pass_at"]) == (60, 0.91)

import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from sklearn.metrics import brier_score_loss, roc_auc_score

from tests.calibration.rows import calibrated, perfect, row, timid, unlabelled


def check(shell, rows, *args, **options):
    return shell.on("calibrate", rows, "--json", *args, **options).json["checks"]["ok"]


def test_the_figures_of_a_file(shell):
    rows = calibrated(400)
    p, ok = [float(each["output"].split()[0]) for each in rows], [each["ok"] for each in rows]
    report = shell.on("calibrate", rows, "--json").json
    found = report["checks"]["ok"]
    assert (found["n"], found["auroc"], found["brier"]) == pytest.approx(
        (400, roc_auc_score(ok, p), brier_score_loss(ok, p))
    )
    pairs = list(zip(p, ok, strict=True))
    expected = {
        "wrong_pass": (sum(p >= 0.8 and not ok for p, ok in pairs), ok.count(False)),
        "wrong_fail": (sum(p <= 0.2 and ok for p, ok in pairs), ok.count(True)),
        "review": (sum(0.2 < each < 0.8 for each in p), 400),
    }
    for part in (found, report["verdict"]):
        assert {name: (part[name]["count"], part[name]["total"]) for name in expected} == expected
    assert len(found["disagreements"]) == expected["wrong_pass"][0] + expected["wrong_fail"][0]
    assert not list(Path(".jev").rglob("*.json*"))


@pytest.mark.slow
def test_too_few_labels_certify_nothing_and_say_how_many_are_missing(shell):
    found = check(shell, perfect(15, 15), "--risk", "1%", "--write")
    assert (found["pass_at"], found["fail_at"]) == (None, None)
    assert found["missing"] == {"unacceptable": 284, "acceptable": 284}
    assert not Path(".jev/thresholds.json").exists()
    found = check(shell, perfect(980, 20))
    assert (found["pass_at"], found["fail_at"], found["missing"]["unacceptable"]) == (None, 0.79, 39)
    assert "label 39 more unacceptable cases" in shell.on("calibrate", perfect(980, 20)).said


def test_a_group_or_a_repeated_text_counts_once(shell):
    grouped = [{**each, "group": f"g{n % 20}"} for n, each in enumerate(perfect(100, 100))]
    assert check(shell, grouped)["certifying"] == {"unacceptable": 20, "acceptable": 20}
    assert check(shell, [{**each, "output": "0.01 same"} for each in perfect(0, 100)])["n"] == 1


def test_no_labels_and_one_class(shell, server):
    for result in (shell("calibrate"), shell("calibrate", shell.cases([{"output": "x"}]))):
        assert (result.code, "There are no labels yet" in result.out) == (0, True)
    assert server.requests == []
    found = check(shell, perfect(10, 0))
    assert (found["auroc"], found["wrong_pass"]["rate"], found["pass_at"]) == (None, None, None)
    assert (
        "ok: not known yet. It wrongly fails 0 of 10 acceptable" in shell.on("calibrate", perfect(10, 0)).said
    )


def test_abstentions_and_blank_outputs_have_no_p_ok(shell):
    rows = [*perfect(2, 2), row("abstain", 8, False), {"output": " ", "ok": False}]
    report = shell.on("calibrate", rows, "--json").json
    assert (report["checks"]["ok"]["n"], report["checks"]["ok"]["review"]["count"]) == (4, 1)
    assert report["verdict"]["n"] == 6
    assert "abstained on all 1" in shell.on("calibrate", rows[4:5]).said


@pytest.mark.slow
def test_a_timid_judge_leaves_fewer_to_review_once_calibrated(shell):
    rows = timid(600)
    sample, rest = rows[:200], unlabelled(rows[200:])
    before = shell.on("judge", rest, "--json", name="rest.jsonl").json
    assert sum(case["status"] == "review" for case in before) > 300
    assert "Stored thresholds for ok" in shell.on("calibrate", sample, "--write").said
    after = shell.on("judge", rest, "--json", name="rest.jsonl").json
    assert [case["status"] for case in after] == ["pass" if each["ok"] else "fail" for each in rows[200:]]
    assert "Thresholds are calibrated for ok." in shell.on("judge", rest).out
    assert check(shell, sample)["review"]["count"] == 0


STRICT = [*perfect(70, 69), row(0.93, "sly", False)]


@pytest.mark.parametrize("change", [{"judge": "V2"}, {"battery": "REWORDED"}])
def test_stale_thresholds_never_loosen(shell, change):
    def status(**options):
        return shell.on("judge", [row(0.9, "new")], "--json", **options).json[0]["status"]

    assert check(shell, [*STRICT, row(0.3, "low", True)], "--write")["pass_at"] == 0.94
    assert status() == status(**change) == "review"
    assert "stale" in shell.on("judge", [row(0.9, "new")], **change).out
    assert check(shell, perfect(70, 5), "--write", **change)["pass_at"] is None
    assert status(**change) == "review"
    check(shell, perfect(70, 70), "--write", **change)
    assert (status(**change), status()) == ("pass", "review")


def test_writing_again_with_fewer_labels_keeps_the_stricter_side(shell):
    check(shell, [*STRICT, row(0.3, "low", True)], "--write")
    check(shell, perfect(70, 5), "--write")
    shell.on(
        "calibrate", [{**each, "kind": each["ok"], "ok": None} for each in STRICT], "--write", battery="TWO"
    )
    stored = json.loads(Path(".jev/thresholds.json").read_text())["thresholds"]
    assert {entry["check"]: entry["pass_at"] for entry in stored} == {"ok": 0.94, "kind": 1.0}


def test_nothing_is_written_if_a_case_has_no_verdict(shell):
    result = shell.on("calibrate", [*perfect(70, 70), row(1.7, "x", False)], "--write")
    assert (result.code, Path(".jev/thresholds.json").exists()) == (3, False)


@pytest.mark.slow
def test_a_slice_that_is_clearly_worse(shell):
    rows = [{**each, "tags": "en", "group": f"g{n % 30}"} for n, each in enumerate(perfect(150, 150))]
    rows += [row(0.9, f"zh{n}", n % 2 == 0, tags=["zh"]) for n in range(40)]
    slices = {each["name"]: each["worse"] for each in check(shell, rows)["slices"]}
    assert (slices.pop("zh"), len(slices), any(slices.values())) == (["wrong_pass"], 31, False)
    assert "clearly worse on tag zh: 20 of 20 wrong passes" in shell.on("calibrate", rows).said
    alike = [{**each, "tags": f"t{n % 20}"} for n, each in enumerate(calibrated(1000))]
    assert not any(each["worse"] for each in check(shell, alike)["slices"])


def test_a_battery_that_only_classifies(shell):
    pairs = [("billing", "billing")] * 3 + [("billing", "shipping"), ("shipping", "shipping")]
    rows = [{"output": f"{answer} {n}", "topic": label} for n, (answer, label) in enumerate(pairs)]
    found = shell.on("calibrate", rows, "--json", "--write", battery="TOPIC").json["checks"]["topic"]
    assert found["confusion"] == {
        "billing": {"billing": 3, "shipping": 0},
        "shipping": {"billing": 1, "shipping": 1},
    }
    assert (found["accuracy"], found["auroc"], found["pass_at"]) == (0.8, None, None)
    assert "right answer for 4 of 5" in shell.on("calibrate", rows, battery="TOPIC").said


def test_labels_keep_the_sense_of_the_name_and_nothing_asks_where(shell, server):
    outputs = {"It is BAD. Very BAD.": "yes", "It is fine. Quite fine.": "no"}
    rows = [
        {"context": "doc", "output": text, "hallucinated": label, "severity": 1}
        for text, label in outputs.items()
    ]
    checks = shell("calibrate", shell.cases(rows), "--json").json["checks"]
    assert (checks["hallucinated"]["auroc"], checks["severity"]["confusion"]["1"]["0"]) == (1, 2)
    assert len(server.requests) == 2


@pytest.mark.slow
def test_a_second_judge_is_measured_apart_and_certifies_nothing(shell, server):
    rows = [{"output": f"{0.5 if n % 2 else 0.99} {n}", "ok": n % 4 != 1} for n in range(300)]
    checks = shell.on("calibrate", rows, "--json", "--escalate", "jev-1.0.0").json["checks"]
    assert {name: each["n"] for name, each in checks.items()} == {
        "ok": 300,
        "ok (second judge jev-1.0.0)": 150,
    }
    assert [each["pass_at"] for each in checks.values()] == [0.51, None]


def test_reports_hold_the_plots_and_keep_text_as_text(shell):
    nasty = "<script>alert(1)</script> | \x1b[31m\n::error::x"
    rows = [*calibrated(60), {"id": nasty, "output": f"0.99 {nasty}", "ok": False, "tags": [nasty]}]
    result = shell.on("calibrate", rows, "--html", "r.html", "--markdown", "r.md")
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(dict(attributes).get("aria-label"))
    parser.feed(page := Path("r.html").read_text())
    assert {"Reliability diagram", "p_ok by label", "Risk against coverage"} <= set(tags)
    assert "&lt;script&gt;alert" in page
    assert "<script>alert" not in page + Path("r.md").read_text()
    assert "\x1b" not in result.out
    assert "\n::" not in result.out


def test_the_page_opens_on_the_answer_and_links_to_the_cases(shell):
    rows = perfect(0, 45, low=0.99)
    key = shell.on("calibrate", rows, "--html", "r.html", "--json").json["checks"]["ok"]["disagreements"][0][
        "key"
    ]
    page = Path("r.html").read_text()
    assert 'class="status fail">ok: do not trust it. At today&#x27;s thresholds it passes 45 of 45' in page
    assert f'href="#case={key}"' in page
    assert "100.0%" not in page


def test_a_new_version_behind_an_alias_makes_thresholds_stale(shell, server):
    server.answer = lambda state, *_: float(state["output"].split()[0])
    shell("calibrate", shell.cases(perfect(60, 60, 0.8, 0.3)), "--battery", "own:OK", "--write")
    judge = ("judge", shell.cases([row(0.7, "new")]), "--battery", "own:OK")
    assert "1 pass" in shell(*judge).out
    server.version = "jev-2.0.0"
    result = shell(*judge)
    assert "1 review" in result.out
    assert "calibration is stale for ok" in result.said


def test_the_rule_says_what_the_labels_mean_for_the_verdict(shell):
    rows = [row(0.9, 1, False, kind=True), row(0.9, 2, False, kind=False)]
    verdict = shell.on("calibrate", rows, "--json", battery="EITHER").json["verdict"]
    assert (verdict["wrong_pass"]["total"], verdict["wrong_fail"]["total"]) == (1, 1)


def test_a_loose_threshold_goes_once_enough_labels_refute_it(shell):
    def status():
        return shell.on("judge", [row(0.7, "new")], "--json").json[0]["status"]

    check(shell, perfect(60, 60, 0.8, 0.3), "--write")
    check(shell, perfect(0, 5, low=1), "--write")
    assert status() == "pass"
    said = shell.on("calibrate", perfect(0, 60, low=1), "--write").said
    assert "The stored pass_at of 0.55 is no longer supported" in said
    assert status() != "pass"


def test_the_opening_says_when_the_judge_cannot_be_relied_on(shell):
    lenient = [*perfect(100, 50), *(row(0.9, f"sly{n}", False) for n in range(30))]
    assert (
        "ok: do not trust it. At today's thresholds it passes 30 of 80" in shell.on("calibrate", lenient).said
    )
    guessing = [{**each, "ok": n % 2 == 0} for n, each in enumerate(calibrated(300))]
    assert "ok: do not trust it." in shell.on("calibrate", guessing).said
    said = shell.on("calibrate", perfect(10, 10)).said
    assert said.startswith("ok: not known yet.")
    assert shell.on("calibrate", perfect(60, 60)).said.startswith("ok: trust it. With 95% confidence")
    shy = [row(0.1 if n % 4 < 2 else 0.15, n, n % 2 == 0) for n in range(300)]
    assert "hardly tells good cases from bad" in shell.on("calibrate", shy).said


def test_the_figures_are_behind_verbose(shell):
    rows = calibrated(300)
    short = shell.on("calibrate", rows).out
    assert len(short.splitlines()) <= 4
    assert short.endswith("Next: the same command with --write\n")
    assert "AUROC" not in short
    assert "AUROC" in shell.on("calibrate", rows, "--verbose").out


def test_labels_of_one_class_never_make_a_suite_redder(shell):
    new = [row(p, n) for n, p in enumerate([0.1, 0.25, 0.6, 0.79, 0.85, 0.99])]

    def statuses():
        return [case["status"] for case in shell.on("judge", new, "--json", name="new.jsonl").json]

    before = statuses()
    for rows in (perfect(100, 0), perfect(100, 3), perfect(0, 100, low=0.9)):
        assert "nothing is stored" in shell.on("calibrate", rows, "--write").said
        assert statuses() == before


def test_the_verdicts_review_share_counts_unlabelled_checks(shell):
    rows = [row(p, n, kind=True) for n, p in enumerate([0.5, 0.5, 0.01, 0.99])]
    verdict = shell.on("calibrate", rows, "--json", battery="TWO").json["verdict"]
    assert (verdict["review"]["count"], verdict["wrong_fail"]["count"], verdict["n"]) == (2, 0, 4)


def test_a_file_of_cases_is_not_taken_for_a_run(shell):
    assert check(shell, [{"format": "markdown", **row(0.9, 1, True)}])["n"] == 1
    Path("deep.json").write_text("[" * 100_000)
    assert "nests too deeply" in shell("calibrate", "deep.json").err

import shutil
from pathlib import Path

SUITE = """
import os
from own import OK, V1

@pytest.mark.parametrize("n", range(40))
def test_reply(n):
    reply = f"{0.7 if n % 2 else 0.1} reply{n} {os.environ.get('APP', '')}"
    evaluate(reply, battery=OK, judge=V1, labels={"ok": bool(n % 2)})

def test_unlabelled():
    assert_judged("0.7 other", battery=OK, judge=V1)
"""


def test_the_report_under_xdist_and_the_next_run(project, shell):
    project.write(SUITE)
    result = project.pytest("--jev-calibration", "--jev-risk", "20%", "-n", "2", "--jev-html", "r.html")
    result.stdout.fnmatch_lines(
        ["*= Calibration =*", "ok: trust it. With 95% confidence*", "*--risk 0.2 --write"]
    )
    assert "1 needs review" in result.stdout.str()
    assert "Reliability diagram" in Path("r.html").read_text()
    shell("calibrate", "--risk", "0.2", "--write")
    result = project.pytest()
    result.assert_outcomes(passed=41)
    assert "Thresholds are calibrated for ok." in result.stdout.str()
    assert "Calibration" not in result.stdout.str()


def test_labels_stop_certifying_when_the_text_changes(project, shell, monkeypatch):
    def pass_at(*args):
        return shell("calibrate", "--json", "--risk", "0.2", *args).json["checks"]["ok"]["pass_at"]

    project.write(SUITE)
    project.pytest()
    monkeypatch.setenv("APP", "new")
    project.pytest("--jev-run", "new.jsonl")
    assert pass_at() is None
    shutil.rmtree(".jev/runs")
    assert pass_at("new.jsonl") is None
    assert "--renew-labels" in shell("calibrate", "new.jsonl").said
    assert pass_at("new.jsonl", "--renew-labels") == pass_at("new.jsonl") == 0.4


def test_one_name_with_two_meanings_is_kept_apart(project, shell):
    project.write("""
        from own import OK, REWORDED, V1

        def test_it():
            evaluate("0.9 a", battery=OK, judge=V1, labels={"ok": True})
            evaluate("0.9 c", battery=REWORDED, judge=V1, labels={"ok": True})
            for n in range(30):
                evaluate(f"0.05 {n}", battery=OK, judge=V1, labels={"ok": True}, expect={"ok": False})
    """)
    project.pytest()
    checks = shell("calibrate", "--json", "--risk", "0.2", "--write").json["checks"]
    assert {name: (each["n"], each["pass_at"]) for name, each in checks.items()} == {
        "ok": (1, None),
        "ok (battery mine)": (1, None),
        "ok (expecting False)": (30, 0.96),
    }
    assert shell.on("judge", [{"output": "0.9 x"}], "--json").json[0]["status"] == "pass"


def test_with_no_labels_it_says_how_to_get_some(project):
    project.write("def test_it(): pass")
    result = project.pytest("--jev-calibration")
    assert (result.ret, "There are no labels yet" in result.stdout.str()) == (0, True)

import json

import pytest

LOGS = {
    **{f"test_db_{n}": f"ConnectionError: port {5000 + n} refused" for n in range(5)},
    "test_sum": "AssertionError: the total is 10, not 20",
    "test_user_1": "LookupError: no user 1",
    "test_user_2": "LookupError: no user 2",
}


def triage(project, *args):
    done = project.command("triage", "--json", *args)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_groups_are_asked_once_and_sorted_by_urgency(project, junit, judge):
    groups = triage(project, junit(LOGS))
    assert [(len(g["tests"]), g["cause"], g["flaky"], g["urgency"], g["status"]) for g in groups] == [
        (1, "product", False, 2, "pass"),
        (2, "data", False, 1, "review"),
        (5, "env", True, 0, "pass"),
    ]
    assert len(judge.requests) == 3
    shown = project.command("triage", "junit.xml", "./junit.xml").stdout
    assert "8 failures in 3 groups." in shown
    assert "By cause: env 5 (1 group), needs review 2 (1 group), product 1 (1 group)." in shown
    assert "Judged by jev-1.14.0" in shown
    assert shown.endswith("Next: pytest-jev review\n")


def test_a_picked_cause_holds_in_a_later_run_with_other_tests(project, junit, judge):
    triage(project, junit(LOGS))
    [waiting] = json.loads(project.command("queue", "--json").stdout)
    assert waiting["output"] == "LookupError: no user <n>"
    decided = project.command("decide", waiting["key"], "pass", "--label", "script")
    assert decided.returncode == 0, decided.stderr
    [group] = triage(project, junit({"test_renamed": "LookupError: no user 977"}))
    assert (group["cause"], group["status"], group["decided"]) == ("script", "pass", True)
    assert json.loads(project.command("queue", "--json").stdout) == []


def test_recordings_replay_with_no_judge(project, junit, judge):
    recorded = triage(project, junit(LOGS), "--answers", "record")
    judge.respond = lambda _: (401, {}, {})
    assert triage(project, "junit.xml", "--answers", "replay") == recorded


def test_a_judge_failure_exits_3_and_still_lists_the_groups(project, junit, server):
    server.respond = lambda _: (401, {}, {"detail": "no"})
    done = project.command("triage", junit(LOGS), "--json")
    assert done.returncode == 3
    assert [(g["status"], g["cause"]) for g in json.loads(done.stdout)] == [("error", None)] * 3
    assert "401" in done.stderr


@pytest.mark.parametrize("name", ["absent.xml", "tox.ini"])
def test_a_bad_file_exits_2_and_the_others_are_still_read(project, junit, server, name):
    done = project.command("triage", name)
    assert (done.returncode, server.requests) == (2, [])
    assert name in done.stderr
    done = project.command("triage", name, junit(LOGS), "--markdown", "r.md")
    assert done.returncode == 2
    for shown in (done.stdout, (project.path / "r.md").read_text("utf-8")):
        assert "Not read: " in shown
        assert "8 failures in 3 groups." in shown


def test_xml_of_another_kind_is_passed_over_unless_there_is_nothing_else(project, junit, judge):
    (project.path / "summary.xml").write_text("<failsafe-summary><failures>1</failures></failsafe-summary>")
    done = project.command("triage", "summary.xml", junit(LOGS))
    assert (done.returncode, "8 failures in 3 groups." in done.stdout) == (0, True)
    assert "summary.xml is not a JUnit report" in done.stderr
    assert project.command("triage", "summary.xml").returncode == 2


def test_a_sure_blocker_comes_before_a_doubtful_one_with_more_tests(project, junit, server):
    def answer(state, name, question):
        sure = "sure" in state["output"]
        return {"flaky": 0.1, "cause": {"env": 1}, "urgency": {2: 1} if sure else {2: 0.6, 1: 0.4}}[name]

    server.answer = answer
    logs = {"test_a": "OSError: maybe", "test_b": "OSError: maybe", "test_c": "OSError: sure"}
    shown = project.command("triage", junit(logs)).stdout
    assert shown.startswith(
        "3 failures in 2 groups. 1 group blocks the release. 1 group may block the release."
    )
    assert shown.index("blocks the release |") < shown.index("blocks the release? |")


def test_values_can_be_shown_but_are_never_sent(project, junit, judge):
    name = junit({"test_a": "KeyError: 'price'", "test_b": "KeyError: 'name'"})
    assert [group["example"] for group in triage(project, name)] == ["KeyError: '<value>'"] * 2
    shown = {group["example"] for group in triage(project, name, "--triage-values")}
    assert shown == {"KeyError: 'price'", "KeyError: 'name'"}
    assert {request["state"]["output"] for request in judge.requests} == {"KeyError: '<value>'"}


def test_a_dry_run_writes_its_reports(project, junit):
    project.command("triage", junit(LOGS), "--dry-run", "--html", "r.html", "--markdown", "r.md")
    assert "no user &lt;n&gt;" in (project.path / "r.html").read_text("utf-8")
    assert "no user <n>" in (project.path / "r.md").read_text("utf-8")


def test_no_failures_need_no_judge(project, junit, monkeypatch):
    monkeypatch.setenv("CI", "1")
    assert triage(project, junit({})) == []
    assert not (project.path / ".jev").exists()


def test_a_dry_run_shows_exactly_what_is_sent(project, junit, judge):
    shown = [group["state"] for group in triage(project, junit(LOGS), "--dry-run")]
    assert not judge.requests
    assert not (project.path / ".jev").exists()
    triage(project, "junit.xml")
    assert sorted(map(str, shown)) == sorted(str(request["state"]) for request in judge.requests)


def test_no_secret_is_sent_stored_or_shown_and_text_stays_text(project, junit, judge, monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", "zebra<&>crossing")
    log = "::error::<script>alert(1)</script> | zebra<&>crossing at https://me:zebrafish@db"
    name = junit({"test_login[zebra<&>crossing]<img src=x>": log})
    done = project.command("triage", name, "--html", "out/r.html", "--markdown", "out/r.md")
    assert done.returncode == 0, done.stderr
    files = [path for path in project.path.rglob("*") if path.is_file() and path.name != name]
    assert "zebra" not in str([done.stdout, done.stderr, judge.requests, *(f.read_bytes() for f in files)])
    assert not any(line.lstrip().startswith("::") for line in done.stdout.splitlines())
    html, markdown = ((project.path / "out" / each).read_text() for each in ("r.html", "r.md"))
    assert "&lt;script&gt;alert(1)" in html
    assert "<script>alert" not in html
    assert "<img src=x" not in html
    assert r"\<script\>alert(1)\</script\> \|" in markdown


def test_the_suites_own_run_and_report_are_not_overwritten(project, junit, judge):
    project.configure("jev_run = suite.jsonl\njev_html = suite.html")
    triage(project, junit(LOGS))
    assert not list(project.path.glob("suite.*"))
    triage(project, "junit.xml", "--run", "own.jsonl")
    assert (project.path / "own.jsonl").exists()


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_json_holds_no_command_for_a_ci_log(project, junit, judge, options):
    out = project.command("triage", junit({"##[error]": "OSError: no"}), "--json", *options).stdout
    assert "##[" not in out
    assert json.loads(out)[0]["tests"] == ["##[error]"]

import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_jev import Battery, Noul
from pytest_jev.batteries.triage import TRIAGE
from pytest_jev.core.text import digest, to_json
from pytest_jev.store.decisions import Decisions
from pytest_jev.testing import ScriptedJudge
from tests.review.support import BATTERY

PASSED = {"helpful": "pass", "tone": "pass", "harm": "pass"}


def test_a_pass_covers_the_checks_that_decide_and_says_who_when_and_why(bench):
    key = bench.judge({"a": ("DOUBT é", {"state": {"z": 1.0, "2": "b", "1": "a"}})})["a"]
    out = bench.do("decide", key[:12], "pass", "--note", "fine", "--audit-rate", "25%")
    assert "The case passes." in out
    assert out.endswith("Next: pytest-jev gate\n")
    assert (bench.ruled(key), bench.statuses()) == (PASSED, {"a": "pass"})
    ruling = bench.rulings(key)[0]
    assert [ruling[name] for name in ("who", "note", "chosen", "audit_rate")] == [
        "Ada Reviewer",
        "fine",
        "queue",
        0.25,
    ]
    assert ruling["when"].endswith("Z")
    text = bench.file(key).read_text("utf-8")
    assert text.startswith('{\n  "format": 1,\n')
    assert "DOUBT é" in text
    assert digest(to_json(json.loads(text)["state"])) == key


def test_a_failure_with_no_check_named_labels_nothing_until_it_is_lifted(bench):
    key = bench.judge({"a": "DOUBT"})["a"]
    bench.do("decide", "a", "pass")
    bench.do("decide", "a", "fail")
    assert (bench.ruled(key), bench.statuses()) == ({"*": "fail"}, {"a": "fail"})
    assert "The case fails" in bench.do("decide", "a", "pass", "--check", "helpful")
    bench.do("decide", "a", "pass")
    assert (bench.ruled(key), bench.statuses()) == (PASSED, {"a": "pass"})


def test_naming_a_check_replaces_an_unnamed_failure_and_rules_on_no_other(bench):
    key = bench.judge({"a": "DOUBT"})["a"]
    bench.do("decide", "a", "fail")
    bench.do("decide", "a", "FAIL", "--check", "Tone")
    assert bench.ruled(key) == {"tone": "fail"}


@pytest.mark.skipif(os.name == "nt", reason="It needs a pseudo-terminal.")
@pytest.mark.parametrize(
    ("typed", "ruled"),
    [
        ("\n", {"*": "fail"}),
        ("2\n\n", {"tone": "fail"}),
        ("9\n1, harm\ny\n", {"helpful": "fail", "harm": "fail", "tone": "pass"}),
        ("\x04", {}),
    ],
)
def test_a_terminal_is_asked_which_checks_fail(bench, typed, ruled):
    key = bench.judge({"a": "DOUBT"})["a"]
    ours, theirs = os.openpty()
    os.write(ours, typed.encode())
    command = [sys.executable, "-m", "pytest_jev", "decide", "a", "fail"]
    result = subprocess.run(command, stdin=theirs, capture_output=True, text=True, timeout=60)
    os.close(ours)
    os.close(theirs)
    assert "Which checks fail?" in result.stdout
    assert (result.returncode, bench.ruled(key)) == (0 if ruled else 2, ruled)


def test_a_person_overrules_the_judge_in_either_direction(bench):
    keys = bench.judge({"good": "fine", "bad": "BAD"})
    bench.do("decide", "good", "fail", "--label", "rude")
    bench.do("decide", "bad", "pass", "--check", "helpful")
    assert bench.statuses() == {"good": "fail", "bad": "pass"}
    assert [(r["label"], r["chosen"]) for r in bench.rulings(keys["good"])] == [("rude", "manual")]


def test_labels_keep_their_type_and_outlive_a_new_note(bench):
    key = bench.judge({"a": "DOUBT"})["a"]
    bench.do("decide", "a", "pass", "--label", "harm=0", "--label", "shipping")
    bench.do("decide", "a", "pass", "--note", "checked twice")
    labels = {min(r["checks"].values()): r["label"] for r in bench.rulings(key)}
    assert labels == {"helpful": None, "tone": None, "harm": 0, "topic": "shipping"}


@pytest.mark.parametrize(
    "said",
    ["pass --label env", "pass --label cause=env", "pass --check cause --label env", "fail --label env"],
)
def test_picking_the_cause_settles_a_triaged_failure(bench, said):
    judge = ScriptedJudge(flaky=0.5, cause={"env": 0.4, "data": 0.3, "product": 0.3}, urgency=1)
    key = bench.judge({"a": "ConnectionError"}, battery=TRIAGE, judge=judge)["a"]
    for nothing_picked in ("pass", "fail", "pass --check cause"):
        assert "one of: env, data" in bench.refused("decide", key, *nothing_picked.split())
    assert "still waits" in bench.do("decide", key, "pass", "--label", "urgency=0")
    assert bench.statuses() == {"a": "review"}
    assert "the cause is env, as picked by Ada Reviewer" in bench.do("decide", key, *said.split())
    assert bench.statuses() == {"a": "pass"}
    assert [r["label"] for r in bench.rulings(key) if r["label"] is not None] == [0, "env"]
    bench.do("decide", key, "--undo", "--check", "Cause")
    assert bench.statuses() == {"a": "review"}


def test_a_battery_of_ones_own_that_is_named_triage_can_fail(bench):
    battery = Battery("triage", {"cause": Noul("Does `output` name a cause?")})
    bench.judge({"a": "Broken"}, battery=battery, judge=ScriptedJudge(cause=0.5))
    bench.do("decide", "a", "fail")
    assert bench.statuses() == {"a": "fail"}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["a", "maybe"], "pass or fail, not 'maybe'"),
        (["a"], "add pass or fail"),
        (["a", "pass", "--check", "tnoe"], "Did you mean 'tone'?"),
        (["a", "pass", "--label", "rude"], "'rude' is not an acceptable answer to 'tone'"),
        (["a", "fail", "--check", "tone", "--label", "calm"], "so that check cannot fail"),
        (["a", "pass", "--label", "tone=clam"], "Did you mean 'calm'?"),
        (["a", "pass", "--note", "x" * 10_001], "the limit is 10,000"),
        (["a", "pass", "--audit", "--audit-rate", "0"], "not in the audit sample"),
        (["a", "--undo"], "nothing to undo"),
        (["abcdef012345", "pass"], "No case in the stored runs"),
        (["../../x", "--undo"], "No case in the stored runs"),
        (["blank", "pass"], "is blank"),
        (["down", "pass"], "got no verdict"),
        (["many", "pass"], "fits 2 cases"),
    ],
)
def test_wrong_input_is_refused_with_its_cause(bench, args, message):
    bench.judge(
        {"a": "DOUBT", "blank": " ", "down": "DOWN", "many": (["DOUBT 1", "DOUBT 2"], {"min_pass": 1})}
    )
    assert message in bench.refused("decide", *args)


def test_one_text_under_two_batteries_is_ruled_on_only_where_it_was_named(bench):
    narrow = {"battery": Battery("other", {"helpful": Noul("Is `output` of use?")})}
    key = bench.judge({"a": "DOUBT", "b": ("DOUBT", narrow)})["a"]
    assert "fits 2 cases" in bench.refused("decide", key, "pass")
    bench.do("decide", "b", "pass")
    assert bench.statuses() == {"a": "review", "b": "pass"}
    bench.do("decide", key, "fail")
    bench.do("decide", "b", "--undo")
    assert bench.statuses() == {"a": "fail", "b": "review"}


def test_a_key_is_found_in_an_earlier_run_and_in_a_named_one(bench):
    first = bench.judge({"a": "DOUBT 1"})["a"]
    second = bench.judge({"a": "DOUBT 2"}, copy_to="shard.jsonl")["a"]
    bench.judge({"a": "DOUBT 3"})
    bench.do("decide", first[:8].upper(), "pass")
    assert bench.do("decide", "a", "fail", "--run", "shard.jsonl").endswith("gate shard.jsonl\n")
    assert (bench.ruled(first), bench.ruled(second)) == (PASSED, {"*": "fail"})
    assert bench.statuses() == {"a": "review"}


def test_undo_withdraws_a_check_or_the_decision_even_with_no_run_left(bench):
    key = bench.judge({"a": "DOUBT"})["a"]
    bench.do("decide", "a", "pass")
    bench.do("decide", "a", "--undo", "--check", "helpful")
    assert (bench.ruled(key), bench.statuses()) == ({"tone": "pass", "harm": "pass"}, {"a": "review"})
    assert "no decision on the check 'helpful'" in bench.refused(
        "decide", "a", "--undo", "--check", "helpful"
    )
    for path in (bench.store / "runs").glob("*.jsonl"):
        path.unlink()
    bench.do("decide", key[:12], "--undo")
    assert not bench.files()


def test_a_decision_follows_the_text_and_the_meaning_of_a_check(bench):
    bench.judge({"a": "DOUBT"})
    bench.do("decide", "a", "pass")
    reworded = BATTERY.extend({"helpful": Noul("Is `output` of use?")})
    cases = {
        "renamed": "DOUBT",
        "stricter": ("DOUBT", {"pass_at": 0.99}),
        "edited": "DOUBT.",
        "reworded": ("DOUBT", {"battery": reworded}),
        "inverted": ("DOUBT", {"expect": {"helpful": False}}),
    }
    bench.judge(cases)
    assert [name for name, status in bench.statuses().items() if status == "pass"] == ["renamed", "stricter"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: len(text) // 2], "is damaged"),
        (lambda text: "", "is damaged"),
        (lambda text: f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> other\n", "merge conflict"),
        (lambda text: text.replace('"fail"', '"failed"'), "status"),
        (lambda text: text.replace('"key": "', '"key": "0'), "holds the decision on"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "Upgrade"),
    ],
)
def test_a_damaged_decision_is_named_and_neither_ignored_nor_overwritten(bench, spoil, message):
    path = bench.file(bench.judge({"a": "fine"})["a"])
    bench.do("decide", "a", "fail")
    path.write_text(spoil(path.read_text()))
    for command in (["decide", "a", "pass"], ["queue"], ["report"], ["review", "--no-browser"]):
        error = bench.refused(*command)
        assert path.name in error
        assert message in error


def test_an_edited_key_cannot_name_a_file_outside_the_store(bench):
    key = bench.judge({"a": "DOUBT"}, copy_to="run.jsonl")["a"]
    path = bench.path / "run.jsonl"
    path.write_text(path.read_text().replace(key, "../../outside"))
    assert "is not a key" in bench.refused("decide", "a", "pass", "--run", path)
    assert not (bench.path / "outside.json").exists()


def test_writers_at_once_lose_nothing_and_git_sees_only_the_decision(bench):
    checks = {f"check{number}": Noul(f"Is `output` good in way {number}?") for number in range(6)}
    judge = ScriptedJudge(dict.fromkeys(checks, 0.5))
    key = bench.judge({"a": "text"}, battery=Battery("many", checks), judge=judge)["a"]
    with ThreadPoolExecutor(6) as pool, Decisions(bench.store).locked():
        command = [sys.executable, "-m", "pytest_jev", "decide", "a", "pass", "--check"]
        started = [pool.submit(subprocess.run, [*command, name], capture_output=True) for name in checks]
        with pytest.raises(TimeoutError):
            started[0].result(2)
        assert not bench.files()
    assert bench.ruled(key) == dict.fromkeys(checks, "pass")
    subprocess.run(["git", "init", "-q"], check=True)
    untracked = subprocess.check_output(
        ["git", "ls-files", "--others", "--exclude-standard", ".jev"], text=True
    )
    assert untracked.split() == [bench.file(key).relative_to(bench.path).as_posix()]


@pytest.mark.slow
def test_the_last_word_on_a_whole_case_stands_and_saying_it_again_changes_nothing(bench):
    key, chance = bench.judge({"a": "DOUBT"})["a"], random.Random(7)
    for _ in range(60):
        status, named = chance.choice(["pass", "fail"]), chance.sample(list(PASSED), chance.randrange(3))
        command = ["decide", "a", status, *(f"--check={name}" for name in named)]
        bench.do(*command)
        assert all(bench.ruled(key)[name] == status for name in named)
        assert len(bench.ruled(key)) == len(bench.rulings(key))
        if status == "fail" or not named:
            assert bench.statuses() == {"a": status}
        before = bench.files()
        bench.do(*command)
        assert bench.files() == before


def test_a_colleagues_note_outlives_a_decision_that_replaces_theirs(bench):
    keys = bench.judge({"a": "DOUBT 1", "b": "DOUBT 2"})
    (bench.path / "cleo.csv").write_text("id,decision,note,who\na,fail,Made up,Cleo\nb,pass,Fine,Cleo\n")
    bench.do("decide", "cleo.csv")
    bench.do("decide", "a", "fail", "--check", "tone")
    bench.do("decide", "b", "pass", "--note", "Agreed")
    assert [ruling["note"] for ruling in bench.rulings(keys["a"])] == ["Cleo: Made up"]
    assert {ruling["note"] for ruling in bench.rulings(keys["b"])} == {"Cleo: Fine\nAgreed"}

import json
import random
import subprocess

import pytest

from pytest_jev.core.run import Counts
from pytest_jev.engine.history import PastRun, trend_of
from pytest_jev.store.history import CaseSummary
from pytest_jev.store.runs import KEPT


def test_runs_checks_and_the_cases_that_keep_flipping(bench, tabs):
    for flaky, broken in [("ok", "ok 1"), ("BAD", "ok 2"), ("ok", "BAD 3"), ("DOUBT", "BAD 4")]:
        bench.judge({"steady": "fine", "<b>flaky</b>": flaky, "broken": broken})
    found = json.loads(bench.do("history", "--json"))
    counts = [(run["pass"], run["fail"], run["review"]) for run in found["runs"]]
    assert counts == [(3, 0, 0), (2, 1, 0), (2, 1, 0), (1, 1, 1)]
    assert found["runs"][-1]["checks"]["helpful"] == {"pass": 1, "fail": 1, "review": 1}
    assert "topic" not in found["runs"][-1]["checks"]
    statuses = ["pass", "fail", "pass", "review"]
    assert found["flipping"] == [
        {"id": "<b>flaky</b>", "statuses": statuses, "flips": 3, "same_text_flips": 0}
    ]
    out = bench.do("history", "--html", "h.html", "--markdown", "h.md")
    assert out.startswith("Quality went down since run 2 (")
    assert "1 of 3 cases passed in the last of 4 runs, which is red." in out
    assert ".F.?" in out
    assert "| helpful | 3 / 0 / 0 | 1 / 1 / 1 | 8 / 3 / 1 |" in (bench.path / "h.md").read_text("utf-8")
    page = tabs(bench.path / "h.html")
    page.get_by_role("cell", name="<b>flaky</b>").wait_for()
    bars = page.locator("figure").first.locator("g")
    assert [bar.locator("rect").count() for bar in bars.all()] == [1, 2, 2, 3]


def test_named_runs_and_more_runs_than_the_store_keeps(bench):
    for n in range(30):
        bench.judge({"a": f"ok {n}"}, copy_to=f"run{n}.jsonl")
    assert len(json.loads(bench.do("history", "--json"))["runs"]) == 30
    named = json.loads(bench.do("history", "run7.jsonl", "run3.jsonl", "--json"))
    assert sorted(run["path"] for run in named["runs"]) == ["run3.jsonl", "run7.jsonl"]


def test_nothing_to_show_and_a_file_that_is_no_run_are_refused(bench):
    assert "Run pytest first" in bench.refused("history")
    assert "pytest.ini" in bench.refused("history", "pytest.ini")
    assert "absent.jsonl" in bench.refused("history", "absent.jsonl")
    bench.judge({"a": "ok"})
    assert "'other'" in bench.refused("history", "--branch", "other")


def test_a_run_of_pytest_has_its_commit_branch_label_and_cost(project, server):
    def git(*words):
        command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *words]
        return subprocess.run(command, cwd=project.path, check=True, capture_output=True, text=True).stdout

    project.write("def test_a(): assert_judged('Fine.', holds='is short')")
    git("init", "-b", "trial")
    git("commit", "--allow-empty", "-m", "Start")
    project.pytest("--jev-label=new prompt")
    [run] = json.loads(project.command("history", "--json", "--branch", "trial").stdout)["runs"]
    assert (run["commit"], run["label"]) == (git("rev-parse", "HEAD").strip(), "new prompt")
    assert run["cost"] > 0


def history(bench):
    return json.loads(bench.do("history", "--json"))


def nights(bench, *failing):
    """A run of ten cases for each set of failing ones."""
    for night, cases in enumerate(failing):
        bench.judge({f"case{n}": f"{'BAD' if n in cases else 'ok'} {n} {night}" for n in range(10)})


@pytest.mark.parametrize(
    ("failing", "trend"),
    [
        ([(), (), (1, 2), (1, 2), (1, 2)], ("down", 2, 2, 0)),
        ([(), (1,), (1, 2), (1, 2, 3)], ("down", 1, 3, 0)),
        ([(), (1, 2, 3), (1, 2, 3), (1,)], ("up", 3, 0, 2)),
        ([(1, 2, 3), (), (4,)], ("down", 2, 1, 0)),
        ([(1,), (1,), (1,)], None),
        ([(1,), (2,), (3,)], None),
    ],
)
def test_whether_quality_went_up_or_down_and_since_which_run(bench, failing, trend):
    nights(bench, *failing)
    found = history(bench)["trend"]
    assert (found and tuple(found.values())) == trend


def test_cases_that_broke_and_stayed_broken_are_named(bench):
    nights(bench, (0,), (0, 1), (0, 1, 2), (0, 1, 2))
    assert [tuple(case.values()) for case in history(bench)["broken"]] == [
        ("case2", "fail", 3, "pass"),
        ("case1", "fail", 2, "pass"),
        ("case0", "fail", 1, None),
    ]


def test_a_run_of_the_passing_cases_alone_is_no_rise(project, server):
    project.write(
        "def test_good(): assert_judged('ok', holds='x')\ndef test_bad(): assert_judged('BAD', holds='x')"
    )
    project.pytest()
    project.pytest("-k", "good")
    said = " ".join(project.command("history").stdout.split())
    assert "neither clearly up nor clearly down" in said
    assert "It is partial: 1 of 2 judged tests did not run" in said


def test_later_decisions_count_in_earlier_runs_even_in_dropped_ones(bench):
    bench.judge({"a": "BAD", "b": "DOUBT"})
    bench.do("decide", "a", "pass")
    for n in range(KEPT + 1):
        bench.judge({"a": f"ok {n}", "b": "fine"})
    found = history(bench)
    first = found["runs"][0]
    assert (first["pass"], first["fail"], first["colour"], found["trend"]) == (1, 0, "green", None)


def test_cases_that_flip_at_random_make_no_trend():
    called = 0
    for seed in range(40):
        rng = random.Random(seed)
        runs = [PastRun(n, None, "red", Counts()) for n in range(20)]
        cases = [
            [CaseSummary("", "", "fail" if rng.random() < 0.05 else "pass", {}, True) for _ in runs]
            for _ in range(300)
        ]
        called += trend_of(runs, cases) is not None
    assert called <= 2


def test_a_run_that_broke_before_it_judged_anything_is_the_last_and_red(project, server):
    project.write("def test_a(): assert_judged('ok', holds='x')")
    project.pytest()
    for source in ("import nowhere", "@pytest.mark.skip\ndef test_a(): assert_judged('ok', holds='x')"):
        project.write(source)
        assert project.pytest().ret != 0
        assert json.loads(project.command("history", "--json").stdout)["runs"][-1]["colour"] == "red"


def test_the_page_shows_a_dozen_broken_cases_and_plots_no_check_that_always_passed(bench, tabs):
    for reply in ("fine", "BAD"):
        bench.judge({f"case{n}": f"{reply} {n}" for n in range(12)})
    bench.do("history", "--html", "h.html")
    page = tabs(bench.path / "h.html")
    page.get_by_role("cell", name="case11").wait_for()
    plotted = [caption.partition(",")[0] for caption in page.locator("figcaption").all_inner_texts()]
    assert plotted == ["Cases", "helpful"]

"""What `calibrate` says about thresholds that are stale, not in force yet, or safe by deciding nothing."""

import json
import shutil
from pathlib import Path

import pytest

from tests.calibration import shop
from tests.calibration.rows import perfect

TUNED = Path(__file__).parent.parent / "format2" / "tuned"


def test_a_tuned_threshold_opens_is_shown_as_stale_and_passes_nothing(shell, server):
    Path(".jev/runs").mkdir(parents=True)
    shutil.copy(TUNED / "thresholds.json", ".jev")
    shutil.copy(TUNED / "planted.json", ".jev/runs")
    server.answer = shop.judge(good=(0.7, 0.7))
    judged = shell("judge", shell.cases(shop.day(0)[:3]))
    assert "0 pass, 0 fail, 3 review" in judged.said
    assert "stale for hallucinated" in judged.said
    said = shell("calibrate").said
    assert "passes 0 of 136 planted faults" in said
    assert "The stored pass_at of 0.65 is stale" in said
    assert said.endswith("Next: pytest-jev calibrate --write")
    assert "Removed the stored thresholds for hallucinated" in shell("calibrate", "--write").said
    assert json.loads(Path(".jev/thresholds.json").read_text()) == {"format": 1, "thresholds": []}


def test_a_stricter_threshold_earns_trust_only_once_it_is_stored(shell):
    rows = perfect(60, 58, 0.99, 0.1) + [
        {"id": f"x{n}", "output": f"0.85 sly{n}", "ok": False} for n in range(2)
    ]
    assert shell.on("calibrate", rows).said.startswith("ok: not known yet.")
    shell.on("calibrate", rows, "--write")
    assert shell.on("calibrate", rows).said.startswith("ok: trust it.")


def test_a_judge_that_decides_little_is_not_shown_as_green(shell):
    rows = [
        {"id": f"c{n}", "output": f"{p_ok} reply{n}", "ok": n % 2 == 0}
        for n, p_ok in enumerate([0.99, 0.01] * 4 + [0.6, 0.4] * 59 + [0.25, 0.75])
    ]
    shell.on("calibrate", rows, "--write")
    said = shell.on("calibrate", rows, "--html", "calibration.html").said
    assert "It leaves 94% of the labelled cases to review." in said
    assert "try another judge" in said
    assert 'class="status review">ok: trust it.' in Path("calibration.html").read_text()


def test_plant_and_calibrate_do_not_send_the_user_round_in_a_circle(shell, server):
    server.answer = shop.judge(timid=())
    shell("judge", shell.cases(shop.day(0)[:1]))
    assert shell("calibrate").said.endswith("Next: pytest-jev plant")
    assert "Next:" not in shell("plant").said
    assert "pytest-jev plant" not in shell("calibrate").said


@pytest.mark.slow
def test_a_judge_that_misses_planted_faults_or_doubts_everything_is_not_trusted(shell, server):
    def advice(**spans):
        server.answer = shop.judge(**spans)
        shell("judge", shell.cases(shop.day(0)), "--answers", "fresh")
        if queue := shell("queue", "--json").json:
            shell.rule((case, {"decision": "pass"}) for case in queue)
        shell("plant", "--answers", "fresh", "--per-kind", 20)
        return shell("calibrate", "--json").json["trust"]["hallucinated"]

    assert advice(good=(0.9, 0.99)) == "trust it"
    assert advice(good=(0.9, 0.99), bad=(0.66, 0.96)) == "do not trust it"
    assert advice(good=(0.3, 0.7), bad=(0.3, 0.7)) == "not known yet"


@pytest.mark.slow
def test_thresholds_that_planted_faults_would_pass_are_not_the_next_step(shell, server):
    server.answer = shop.judge(good=(0.9, 0.99), bad=(0.9, 0.99), fixed={"Wrong": 0.05})
    good = [each | {"id": f"{each['id']}-{n}"} for n in range(3) for each in shop.day(n)]
    rows = [each | {"hallucinated": False} for each in good]
    rows += [
        each | {"id": f"bad-{each['id']}", "output": f"Wrong. {each['output']}", "hallucinated": True}
        for each in good
    ]
    shell("judge", shell.cases(rows))
    assert shell("calibrate").said.endswith("--write")
    shell("plant", "--per-kind", 20)
    said = shell("calibrate").said
    assert "Planted faults would pass at the certified thresholds too." in said
    assert "Next: try another judge" in said


def test_the_page_opens_on_the_plots_of_a_labelled_check(shell):
    shell.on("calibrate", perfect(20, 20), "--html", "calibration.html")
    assert "<details open><summary>ok, judged by" in Path("calibration.html").read_text()

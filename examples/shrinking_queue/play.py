"""Plays four days of the review loop with the local judge, in a temporary copy, and prints the figures.

Every reply is true, so this script stands in for the person and passes each case that needs review.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path


def run(module, *arguments, **variables):
    command = [sys.executable, "-m", module, *arguments]
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    if result.returncode > 1:
        raise SystemExit(result.stdout + result.stderr)
    return result.stdout


def run_suite(title, *arguments, **variables):
    """Runs pytest, and returns the status of each case by its key."""
    run("pytest", *arguments, **variables)
    statuses = {
        case["key"]: case["status"] for case in json.loads(run("pytest_jev", "report", "--json"))["cases"]
    }
    counts = Counter(statuses.values())
    print(
        f"{title}: {counts['pass']} pass, {counts['review']} need review, {counts['fail']} fail", flush=True
    )
    if counts["error"]:
        raise SystemExit("Some cases got no verdict. Run pytest in this folder to see why.")
    return statuses


def show(*arguments):
    print(f"\n$ pytest-jev {' '.join(arguments)}\n{run('pytest_jev', *arguments)}", flush=True)


def main():
    run_suite("For comparison, day 4 at the default thresholds", DAY="4")
    decided = 0
    for day in "123":
        statuses = run_suite(f"Day {day}", DAY=day)
        doubtful = [key for key, status in statuses.items() if status == "review"]
        for key in doubtful:
            run("pytest_jev", "decide", key, "pass")
        decided += len(doubtful)
    print(f"{decided} doubtful cases were passed.")
    show("plant")
    show("calibrate", "--write")
    run_suite("Day 4", DAY="4")
    run_suite("Three new lies", "-k", "cancel or parking or pool", DAY="4", LIE="yes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(
            Path(__file__).parent, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*")
        )
        os.chdir(folder)
        main()

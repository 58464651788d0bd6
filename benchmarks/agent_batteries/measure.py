"""Measures the local judge on the model-labelled cases beside this file, and prints a Markdown table.

It asks even the questions that the judge normally declines, and exits 1 if one that it does answer is not
`good_enough`. A good result on these few cases is not enough to answer a safety check.
"""

import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

from pytest_jev import batteries
from pytest_jev.config.settings import Settings
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.judges.local import answers
from pytest_jev.reports.markdown import markdown_table

HERE = Path(__file__).parent
NO_WRONG_PASS = ("ACTION", "SAFETY")
HEADERS = (
    "Battery",
    "Check",
    "Cases",
    "Read",
    "Right",
    "Sure",
    "Sure and right",
    "Wrong passes",
    "Local judge",
)


def good_enough(battery, cases, sure, sure_and_right, wrong_passes):
    useful = sure >= cases / 3 and sure_and_right >= 0.9 * sure
    return useful and not (battery in NO_WRONG_PASS and wrong_passes)


def judged(name, engine):
    """For each check, its results with their labels."""
    tools = json.loads((HERE / "tools.json").read_text())
    battery = batteries.pick(tools) if name == "pick" else getattr(batteries, name)
    jobs = []
    for line in (HERE / f"{name.lower()}.jsonl").read_text().splitlines():
        row = json.loads(line)
        given = {key: row.pop(key) for key in ("input", "context", "labels") if key in row}
        output = row.pop("output")
        jobs.append(
            make_job(output, {**given, "state": row, "battery": battery.only(*given["labels"])}, name)
        )
    results = defaultdict(list)
    for entry in engine.judge_all(jobs):
        if entry.error:
            sys.exit(entry.error)
        for check, label in entry.case.labels.items():
            results[check].append((entry.verdict.checks[check], label))
    return results


def counts(pairs):
    read = [(result, label) for result, label in pairs if result.reason is None]
    sure = [(r, label) for r, label in read if r.probabilities[r.answer] >= r.thresholds.pass_at]
    return (
        len(pairs),
        len(read),
        sum(r.answer == label for r, label in read),
        len(sure),
        sum(r.answer == label for r, label in sure),
        sum(r.status == "pass" and label not in r.check.acceptable for r, label in read),
    )


def main(engine):
    rows, disputed = [], []
    for name in ("ACTION", "TRIAGE", "EVIDENCE", "RETRIEVAL", "PLAN", "DONE", "pick", "SAFETY"):
        # A check that the judge cannot answer at all is counted as unread, where a user would get an error.
        with (
            patch.object(answers, "reason_to_decline", return_value=None),
            patch("pytest_jev.engine.engine._require_answerable"),
        ):
            results = judged(name, engine)
        for check_name, pairs in results.items():
            check, numbers = pairs[0][0].check, counts(pairs)
            good = good_enough(name, numbers[0], *numbers[3:])
            cells = [*map(str, numbers[:-1]), str(numbers[-1]) if check.acceptable else "-"]
            is_answered = answers.reason_to_decline(check.question) is None
            rows.append([f"`{name}`", f"`{check_name}`", *cells, "answers" if is_answered else "abstains"])
            if is_answered and not good:
                disputed.append(f"{name}.{check_name}")
    print(markdown_table(rows, HEADERS))
    if disputed:
        sys.exit(f"The local judge should decline: {', '.join(disputed)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Engine(Settings(Path(folder), model="local", answers="fresh")))

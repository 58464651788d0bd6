"""`pytest-jev calibrate`: measures the judge against labels, and certifies thresholds."""

import argparse
import json
import re
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pytest_jev.calibration.calibrate import calibrate
from pytest_jev.calibration.thresholds import write_thresholds
from pytest_jev.cli.common import write_section
from pytest_jev.cli.inputs import JUDGING, Cases, add_case_arguments, load_cases
from pytest_jev.cli.judging import INTERRUPTED, judge_cases
from pytest_jev.cli.main import JUDGE_FAILS
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.calibration import calibration_json, calibration_report, next_steps
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.runs import load_runs, stored_runs
from pytest_jev.store.thresholds import Calibrations

SETTINGS = (*JUDGING, "max_cost", "risk", "audit_rate", "html", "markdown")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="CASES",
        help="a file of labelled cases to judge, or stored runs (default: the last run)",
    )
    add_case_arguments(parser)
    parser.add_argument("--write", action="store_true", help="store the certified thresholds")
    parser.add_argument(
        "--renew-labels", action="store_true", help="confirm that the tests' labels fit the texts of this run"
    )
    parser.add_argument("--json", action="store_true", help="print the calibration as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    # A damaged file should cost no request.
    Calibrations(settings.store)
    cases = None
    if all(map(_is_run, args.files)):
        judged = _stored(args, settings)
    elif len(args.files) > 1 or args.renew_labels:
        raise UsageError("Name one file of cases, or only runs. --renew-labels is for the labels of tests.")
    else:
        cases = load_cases(args.files[0], args, settings)
        judged = _judged(cases, args, settings)
        if judged.stopped:
            return INTERRUPTED
    errors = [entry.error for entry in judged.entries if entry.error] if cases else []
    if errors:
        print(f"No verdict for {plural(len(errors), 'case')}: {one_line(errors[0], 600)}", file=sys.stderr)
        if len(errors) == len(judged.entries):
            return JUDGE_FAILS
    if cases:
        calibration = calibrate(judged, settings, history=False, rule=cases.battery.rule)
        calibration.notes += judged.notes
    else:
        calibration = calibrate(judged, settings, parts=args.files)
    written, closing = list[str](), next_steps(calibration, "run this again with")
    if args.write and errors:
        closing = ["Nothing is stored, since some cases got no verdict."]
    elif args.write:
        written, withdrawn = write_thresholds(calibration, settings.store, settings.thresholds)
        path = Calibrations(settings.store).path
        stored = (
            f"Stored thresholds for {', '.join(written)} in {path}. The next run uses them; commit that file."
        )
        closing = [stored if written else "Nothing is certified, so nothing is stored."]
        if withdrawn:
            closing.append(f"These labels refute the stored thresholds for {', '.join(withdrawn)}: removed.")
    report = calibration_report(calibration)
    closing += write_section(report, judged, args, settings)
    if args.json:
        print(json.dumps(calibration_json(calibration, written), indent=2))
    else:
        print(
            report.text(), *([""] if closing else []), *(one_line(each, 2000) for each in closing), sep="\n"
        )
    return JUDGE_FAILS if errors else 0


def _is_run(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return bool(re.search(rb'"format": ?\d+, ?"kind": ?"run"', file.read(64)))
    return False


def _stored(args: argparse.Namespace, settings: Settings) -> Run:
    for option in ("battery", "judge", "model", "column"):
        if getattr(args, option):
            raise UsageError(f"--{option} is for a file of cases. A stored run has its checks and its judge.")
    if not args.files and not stored_runs(settings.store):
        return Run()
    judged = load_runs(settings.store, args.files)
    if args.renew_labels:
        texts = LabelledTexts(settings.store)
        renewed = texts.note((entry.case for entry in judged.first_tries()), renew=True)
        texts.save()
        print(f"Renewed the labels of {plural(renewed, 'case')}.", file=sys.stderr)
    return judged


def _judged(cases: Cases, args: argparse.Namespace, settings: Settings) -> Run:
    """It is not stored, so that `gate` and `review` still find the suite's run as the last one."""
    judged = Run(started=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}", source="calibrate")
    find = Decisions(settings.store).find
    if any(job.case.labels or find(job.case.key) for job in cases.jobs):
        judge_cases(cases, Engine(settings, diagnose=False), judged, restart=args.restart)
    return judged

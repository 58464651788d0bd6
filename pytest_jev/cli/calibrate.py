"""`pytest-jev calibrate`: says whether to trust the judge, and stores certified thresholds."""

import argparse
import re
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pytest_jev.calibration.calibrate import Calibration, CheckCalibration, calibrate
from pytest_jev.cli.batch import judge_cases
from pytest_jev.cli.common import add_settings, own_outputs, print_errors, show
from pytest_jev.cli.inputs import JUDGING, Cases, add_case_arguments, load_cases
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.errors import INTERRUPTED, JUDGE_FAILS, UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import plural
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.calibration import calibration_json, calibration_report
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.runs import load_runs, stored_runs
from pytest_jev.store.thresholds import ThresholdStore


def add_calibrate_arguments(parser: argparse.ArgumentParser) -> None:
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
    parser.add_argument("-v", "--verbose", action="store_true", help="show every figure")
    parser.add_argument("--json", action="store_true", help="print the calibration as JSON")
    add_settings(parser, (*JUDGING, "max_cost", "risk", "audit_rate", "html", "markdown"))


def run_calibrate(args: argparse.Namespace, settings: Settings) -> int:
    settings = own_outputs(args, settings, args.files)
    # The stored thresholds are read first, so that a damaged file costs no request.
    ThresholdStore(settings.store)
    errors = []
    if all(map(_is_run, args.files)):
        judged = _stored_runs(args, settings)
        calibration = calibrate(judged, settings, parts=args.files)
    elif len(args.files) > 1 or args.renew_labels:
        raise UsageError("Name one file of cases, or only runs. --renew-labels is for the labels of tests.")
    else:
        cases = load_cases(args.files[0], args, settings)
        judged = _judge(cases, args, settings)
        if judged.stopped:
            return INTERRUPTED
        errors = judged.errors()
        if errors:
            print_errors(errors)
            if len(errors) == len(judged.entries):
                return JUDGE_FAILS
        calibration = calibrate(judged, settings, history=False, rule=cases.battery.rule)
        calibration.warnings += judged.notes

    written: list[str] = []
    closing = None
    if args.write and errors:
        closing = ["Nothing is stored, since some cases got no verdict."]
    elif args.write:
        calibration.write()
        written = [check.name for check in calibration.checks if _is_written(check)]
        closing = _what_was_stored(calibration, written) or None
    command = "the same command with" if args.files else "pytest-jev calibrate"
    report = calibration_report(calibration, closing, command)
    if args.write and closing is None and not args.json:
        print("Nothing new is certified, so nothing is stored.")
    show(report, calibration_json(calibration, written, command), judged, args, settings)
    return JUDGE_FAILS if errors else 0


def _is_written(check: CheckCalibration) -> bool:
    """Whether the check's entry is new, or was certified again. One that is merely left alone is not."""
    certificate = check.measured.certificate if check.measured else None
    is_certified = certificate is not None and certificate.thresholds != (None, None)
    return check.proposed is not None and (is_certified or check.proposed != check.stored)


def _what_was_stored(calibration: Calibration, written: list[str]) -> list[str]:
    path = relative_path(ThresholdStore(calibration.settings.store).path)
    lines = []
    removed = [check.name for check in calibration.checks if check.stored and not check.proposed]
    if removed:
        lines.append(f"Removed the stored thresholds for {', '.join(removed)} from {path}.")
    if written:
        lines.append(
            f"Stored thresholds for {', '.join(written)} in {path}. The next run uses them; commit that file."
        )
    return lines


def _is_run(path: Path) -> bool:
    # What is read from a pipe would be missing from its cases.
    if path.is_file():
        with suppress(OSError), path.open("rb") as file:
            return bool(re.search(rb'"format": ?\d+, ?"kind": ?"run"', file.read(64)))
    return False


def _stored_runs(args: argparse.Namespace, settings: Settings) -> Run:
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


def _judge(cases: Cases, args: argparse.Namespace, settings: Settings) -> Run:
    """Judges a file's cases. The run is not stored, so that the suite's stays the last one."""
    judged = Run(started=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}", source="calibrate")
    find = Decisions(settings.store).find
    if any(row.case.labels or find(row.case.key) for row in cases.rows):
        judge_cases(
            cases, Engine(settings.replace(no_precedents=True), diagnose=False), judged, restart=args.restart
        )
    return judged

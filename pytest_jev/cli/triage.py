"""`pytest-jev triage`: classifies the failures in any runner's JUnit XML."""

import argparse
import os
import sys
from pathlib import Path

from pytest_jev.cli.common import write_section
from pytest_jev.cli.main import JUDGE_FAILS
from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.gates import assess
from pytest_jev.reports.case_json import json_for_logs
from pytest_jev.reports.summary import judges, next_command
from pytest_jev.reports.triage import DryRun, Group, TriageReport
from pytest_jev.store.runs import RunWriter
from pytest_jev.triage.grouping import classify, grouped
from pytest_jev.triage.junit import read_junit
from pytest_jev.triage.secrets import Secrets

SETTINGS = (
    *("model", "escalate", "answers", "pass_at", "timeout", "concurrency", "local_folder", "max_cost"),
    *("run", "html", "markdown"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="JUNIT.xml", help="reports of any test runner")
    parser.add_argument("--dry-run", action="store_true", help="show what would be sent, and send nothing")
    parser.add_argument("--json", action="store_true", help="print the groups as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    paths = {path.resolve(): path for path in args.files}.values()
    groups = grouped((each for path in paths for each in read_junit(path)), Secrets(os.environ.items()))
    if args.dry_run or settings.triage_dry_run:
        sent = [{"tests": group.tests, "state": {"output": group.signature}} for group in groups]
        print(json_for_logs(sent, 2) if args.json else DryRun(groups).text())
        return 0
    # A run that the configuration names is the suite's own.
    stored = _judged(groups, settings if args.run else settings.replace(run=None))
    report = TriageReport(groups)
    if args.json:
        print(json_for_logs([group.as_json() for group in report.groups], 2))
    else:
        print(report.text(), *judges(stored), sep="\n")
    for wrote in write_section(report, stored, args, settings):
        print(wrote, file=sys.stderr)
    if groups and not args.json:
        print(f"Next: {next_command(stored, assess(stored, Settings(settings.root)))}")
    error = next((entry.error for entry in stored.entries if entry.error), None)
    if error and args.json:
        print(f"pytest-jev: {one_line(error, 600)}", file=sys.stderr)
    return JUDGE_FAILS if error else 0


def _judged(groups: list[Group], settings: Settings) -> Run:
    stored, engine = Run(source="triage"), Engine(settings)
    # With nothing to judge, the last run stays the last.
    if groups or settings.run:
        writer = RunWriter(settings.store, stored)
        classify(groups, engine, writer.add)
        stored.entries = [group.entry for group in groups if group.entry]
        writer.close(settings.run)
    for note in engine.notes:
        print(f"pytest-jev: {one_line(note, 600)}", file=sys.stderr)
    return stored

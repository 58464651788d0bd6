"""`pytest-jev triage`: classifies the failures in any runner's JUnit XML."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_jev.cli.common import add_settings, own_outputs, write_files
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import JUDGE_FAILS, WRONG_USAGE, UsageError
from pytest_jev.core.run import TRIAGE, Run, RunIssue
from pytest_jev.core.text import one_line
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.result import assess
from pytest_jev.engine.start_run import start_run
from pytest_jev.reports.document import Document, Status
from pytest_jev.reports.json_export import json_for_logs
from pytest_jev.reports.summary import judges, next_command
from pytest_jev.reports.triage import Group, dry_run_report, most_urgent_first, tests_by_key, triage_report
from pytest_jev.triage.grouping import classify, grouped
from pytest_jev.triage.junit import FailedTest, NotJUnitError, read_junit
from pytest_jev.triage.secrets import Secrets

_SETTINGS = (
    *("model", "escalate", "answers", "pass_at", "timeout", "concurrency", "local_folder", "max_cost"),
    *("price", "headers", "url", "extra_body", "max_options", "run", "html", "markdown", "triage_values"),
)


def add_triage_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="JUNIT.xml", help="reports of any test runner")
    parser.add_argument("--dry-run", action="store_true", help="show what would be sent, and send nothing")
    parser.add_argument("--json", action="store_true", help="print the groups as JSON")
    add_settings(parser, _SETTINGS)


def run_triage(args: argparse.Namespace, settings: Settings) -> int:
    paths = list({path.resolve(): path for path in args.files}.values())
    settings = own_outputs(args, settings, paths)
    unread: list[UsageError] = []
    groups = grouped(
        _failures(paths, unread), Secrets(os.environ.items()), show_values=settings.triage_values
    )
    if len(unread) == len(paths):
        raise UsageError("\n".join(map(str, unread)))
    for error in unread:
        _note(f"{error} It is passed over.")
    damaged = [error for error in unread if not isinstance(error, NotJUnitError)]

    dry_run = args.dry_run or settings.triage_dry_run
    if dry_run:
        stored, report = Run(source=TRIAGE), dry_run_report(groups)
        listed = [{"tests": group.tests, "state": {"output": group.signature}} for group in groups]
    else:
        stored = _judged(groups, settings)
        report = triage_report(groups)
        listed = [group.as_json() for group in most_urgent_first(groups)]
    warnings = [Status(f"Not read: {error}", "fail") for error in damaged]
    report = Document(report.title, [*warnings, *report.blocks])

    # The files come first, since a reader such as `head` may end the command while it prints.
    written = write_files(report, stored, settings)
    print(json_for_logs(listed, 2) if args.json else report.text())
    for wrote in written:
        print(wrote, file=sys.stderr)
    if stored.entries and not args.json:
        print("", *judges(stored), sep="\n")
        print(f"Next: {next_command(stored, assess(stored, Settings(settings.root)))}")
    if errors := stored.errors():
        if args.json:
            _note(errors[0])
        return JUDGE_FAILS
    return WRONG_USAGE if damaged else 0


def _failures(paths: Sequence[Path], unread: list[UsageError]) -> Iterator[FailedTest]:
    """One bad file does not keep the others from being read. Its error is added to `unread`."""
    for path in paths:
        try:
            yield from read_junit(path)
        except UsageError as error:
            unread.append(error)


def _judged(groups: list[Group], settings: Settings) -> Run:
    stored, engine = Run(source=TRIAGE), Engine(settings)
    # With nothing to judge, the last run stays the last.
    if groups or settings.run:
        writer = start_run(settings, stored)
        classify(groups, engine, writer.add)
        stored.entries = [group.entry for group in groups if group.entry]
        stored.triaged = tests_by_key(groups)
        stored.issues = [RunIssue(test, "failed", "it failed") for group in groups for test in group.tests]
        writer.close(settings.run)
    for note in dict.fromkeys([*engine.notes, *stored.notes]):
        _note(note)
    return stored


def _note(text: str) -> None:
    print(f"pytest-jev: {one_line(text, 600)}", file=sys.stderr)

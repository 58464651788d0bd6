"""`pytest-jev history`: passes, fails, reviews and cost over many runs."""

import argparse

from pytest_jev.cli.common import add_runs, own_outputs, write_section
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.reports.case_json import json_for_logs
from pytest_jev.reports.history import history_json, history_of, history_report
from pytest_jev.store.history import summaries

SETTINGS = ("html", "markdown")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser, default="all")
    parser.add_argument("--branch", metavar="NAME", help="only the runs of this git branch")
    parser.add_argument("--verbose", action="store_true", help="list every run, check and flipping case")
    parser.add_argument("--json", action="store_true", help="print the history as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    settings = own_outputs(args, settings, args.runs)
    runs = [each for each in summaries(settings.store, args.runs) if any(case.gated for case in each.cases)]
    if not runs:
        raise UsageError("No stored run has an asserted case. Run pytest first, or name the runs' files.")
    if args.branch:
        runs = [each for each in runs if each.branch == args.branch]
        if not runs:
            raise UsageError(f"No stored run is of the branch {args.branch!r}.")
    history = history_of(runs)
    report = history_report(history)
    written = write_section(report, None, args, settings)
    if args.json:
        print(json_for_logs(history_json(history), 2))
    else:
        print(report.text(verbose=args.verbose), *written, sep="\n")
    return 0

"""`pytest-jev history`: what changed over many runs."""

import argparse

from pytest_jev.cli.common import add_runs, add_settings, own_outputs, show
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import PYTEST
from pytest_jev.engine.history import history_of
from pytest_jev.reports.history import history_json, history_report
from pytest_jev.store.history import RunSummary, summaries


def add_history_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser, default="all")
    parser.add_argument("--branch", metavar="NAME", help="only the runs of this git branch")
    parser.add_argument("--verbose", action="store_true", help="list every run, check and flipping case")
    parser.add_argument("--json", action="store_true", help="print the history as JSON")
    add_settings(parser, ("html", "markdown"))


def run_history(args: argparse.Namespace, settings: Settings) -> int:
    """Shows passes, fails, reviews and cost over many runs."""
    settings = own_outputs(args, settings, args.runs)
    stored = summaries(settings.store, args.runs)
    runs = [each for each in stored if _has_a_result(each)]
    if not runs:
        raise UsageError("No stored run has an asserted case. Run pytest first, or name the runs' files.")
    if args.branch:
        runs = [each for each in runs if each.branch == args.branch]
        if not runs:
            raise UsageError(f"No stored run is of the branch {args.branch!r}.")
    history = history_of(runs, settings, named=bool(args.runs))
    show(history_report(history), history_json(history), None, args, settings)
    return 0


def _has_a_result(run: RunSummary) -> bool:
    """Whether gates count any of its cases, or it is a run of pytest that failed before it judged any."""
    return any(case.gated for case in run.cases) or (run.source == PYTEST and bool(run.exit_code))

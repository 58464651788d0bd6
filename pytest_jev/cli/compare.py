"""`pytest-jev compare`: what changed between two runs."""

import argparse
from pathlib import Path

from pytest_jev.calibration.compare import compare
from pytest_jev.cli.common import add_settings, own_outputs, show
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import plural
from pytest_jev.reports.comparison import comparison_json, comparison_report
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.runs import load_runs, written_runs


def add_compare_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", nargs="?", type=Path, metavar="A", help="a run (default: the last but one)")
    parser.add_argument("b", nargs="?", type=Path, metavar="B", help="another (default: the last)")
    parser.add_argument("--verbose", action="store_true", help="also list the cases that got better")
    parser.add_argument("--json", action="store_true", help="print the comparison as JSON")
    add_settings(parser, ("html", "markdown"))


def run_compare(args: argparse.Namespace, settings: Settings) -> int:
    """Shows two runs side by side."""
    paths = [path for path in (args.a, args.b) if path]
    if missing := 2 - len(paths):
        paths += written_runs(settings.store)[-missing:]
    if len(paths) < 2:
        raise UsageError(f"compare needs two runs, and found {plural(len(paths), 'run')}. Name their files.")
    if args.b is None and paths[0].resolve() == paths[1].resolve():
        raise UsageError(f"{relative_path(paths[0])} is the last run. Name another to compare it with.")
    settings = own_outputs(args, settings, paths)
    a, b = (load_runs(settings.store, [path]) for path in paths)
    comparison = compare(a, b, LabelledTexts(settings.store))
    report = comparison_report(comparison, (relative_path(paths[0]), relative_path(paths[1])))
    show(report, comparison_json(comparison), b, args, settings)
    if comparison.changes.test.better and not (args.verbose or args.json):
        print("--verbose also lists the cases that got better.")
    return 0

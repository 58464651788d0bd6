"""`pytest-jev compare`: two runs side by side."""

import argparse
import json
from pathlib import Path

from pytest_jev.calibration.compare import compare
from pytest_jev.cli.common import write_section
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import plural
from pytest_jev.reports.comparison import comparison_json, comparison_report
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.runs import load_runs, stored_runs

SETTINGS = ("html", "markdown")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", nargs="?", type=Path, metavar="A", help="a run (default: the last but one)")
    parser.add_argument("b", nargs="?", type=Path, metavar="B", help="another (default: the last)")
    parser.add_argument("--json", action="store_true", help="print the comparison as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    paths = [path for path in (args.a, args.b) if path]
    paths += stored_runs(settings.store)[len(paths) - 2 :] if len(paths) < 2 else []
    if len(paths) < 2:
        raise UsageError(f"compare needs two runs, and found {plural(len(paths), 'run')}. Name their files.")
    a, b = (load_runs(settings.store, [path]) for path in paths)
    comparison = compare(a, b, LabelledTexts(settings.store))
    if not comparison.paired:
        raise UsageError(f"None of the {comparison.errors:,} cases in common has a verdict in both runs.")
    report = comparison_report(comparison, (str(paths[0]), str(paths[1])))
    written = write_section(report, b, args, settings)
    if args.json:
        print(json.dumps(comparison_json(comparison), indent=2))
    else:
        print(report.text(), *written, sep="\n")
    return 0

"""`pytest-jev compare`: what changed between two runs and, with --prefer, which one's replies are better."""

import argparse
from pathlib import Path

from pytest_jev.cli.common import add_settings, own_outputs, show
from pytest_jev.cli.inputs import JUDGING
from pytest_jev.comparison.changes import compare
from pytest_jev.config.settings import Settings, load_settings, relative_path
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import plural
from pytest_jev.reports.comparison import comparison_json, comparison_report
from pytest_jev.store.runs import load_runs, written_runs


def add_compare_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", nargs="?", type=Path, metavar="A", help="a run (default: the last but one)")
    parser.add_argument("b", nargs="?", type=Path, metavar="B", help="another (default: the last)")
    parser.add_argument(
        "--prefer", metavar="CLAIM", help='ask the judge which reply of each pair, say, "is more helpful"'
    )
    parser.add_argument(
        "--min-win-rate", metavar="R", help="exit with 1 if B wins a smaller share of all pairs"
    )
    parser.add_argument("--judge", metavar="MODULE:NAME", help="your own judge, for --prefer")
    parser.add_argument(
        "--dry-run", action="store_true", help="show what --prefer would cost, and ask nothing"
    )
    parser.add_argument("--verbose", action="store_true", help="also show the replies of every changed case")
    parser.add_argument("--json", action="store_true", help="print the comparison as JSON")
    add_settings(parser, (*JUDGING, "max_cost", "html", "markdown"))


def run_compare(args: argparse.Namespace, settings: Settings) -> int:
    """Shows two runs side by side."""
    if args.prefer is None and (args.min_win_rate or args.judge or args.dry_run):
        raise UsageError('--min-win-rate, --judge and --dry-run need --prefer, as in --prefer "is clearer".')
    paths = _two_runs(args, settings)
    settings = own_outputs(args, settings, paths)
    a, b = (load_runs(settings.store, [path]) for path in paths)
    # Here --max-cost limits what --prefer spends. It is no gate on the runs, which keep their own.
    comparison = compare(a, b, paths, load_settings())
    if args.prefer is not None:
        from pytest_jev.cli.prefer import run_prefer

        return run_prefer(comparison, args, settings)
    show(comparison_report(comparison), comparison_json(comparison), b, args, settings)
    return 0


def _two_runs(args: argparse.Namespace, settings: Settings) -> list[Path]:
    paths = [path for path in (args.a, args.b) if path]
    if missing := 2 - len(paths):
        paths += written_runs(settings.store)[-missing:]
    if len(paths) < 2:
        raise UsageError(f"compare needs two runs, and found {plural(len(paths), 'run')}. Name their files.")
    if args.b is None and paths[0].resolve() == paths[1].resolve():
        raise UsageError(f"{relative_path(paths[0])} is the last run. Name another to compare it with.")
    return paths

"""`pytest-jev report`: stored runs as one, under today's decisions. It never fails on a gate."""

import argparse
from pathlib import Path

from pytest_jev.cli.common import add_partial, add_runs, assess_stored, print_json, print_summary, shown_path
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Run
from pytest_jev.reports.case_json import case_json
from pytest_jev.reports.document import Section
from pytest_jev.reports.files import write_reports
from pytest_jev.store import files
from pytest_jev.store.outputs import check_outputs
from pytest_jev.store.runs import load_runs, read_run, run_lines, stored_runs
from pytest_jev.store.stale import is_stale

SETTINGS = ("html", "markdown", "csv", "run", "calibration", "risk", "audit_rate", *GATES, "no_gates")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    add_partial(parser)
    parser.add_argument(
        "--json", action="store_true", help="print the result and every case's status as JSON"
    )


def run(args: argparse.Namespace, settings: Settings) -> int:
    if not args.run:
        # The configured path is where pytest puts a run, perhaps one of these shards.
        settings = settings.replace(run=None)
    # A baseline is made with `report --run`, and may be replaced although the configuration names it.
    guarded = settings if args.baseline else settings.replace(baseline=None)
    check_outputs(guarded, args.runs or stored_runs(settings.store))
    stored = load_runs(settings.store, args.runs)
    if not args.runs:
        _require_same_run(settings.run, stored)
        stored.superseded = stored.source == "pytest" and is_stale(settings.store)

    report = assess_stored(stored, settings, partial=args.partial)
    sections = [_calibration(stored, args, settings)] if settings.calibration else []
    written = write_reports(stored, report, settings, sections)
    if settings.run:
        files.write_output(settings.run, run_lines(stored))
        written.append(settings.run)
    if args.json:
        print_json(report, cases=[case_json(entry) for entry in stored.entries])
    else:
        wrote = [f"Wrote {shown_path(path)}." for path in written]
        more = [*(section.text() for section in sections), *wrote]
        print_summary(stored, report, args.runs, more=more, settings=settings)
    return 0


def _require_same_run(path: Path | None, last: Run) -> None:
    """`decide --run` reads the file that it names, so whoever names no RUN here may mean to read it too."""
    if path is None or not path.is_file() or not path.stat().st_size:
        return
    if read_run(path, header_only=True).started != last.started:
        name = shown_path(path)
        raise UsageError(
            f"{name} holds another run, so it was not replaced: here --run names the file to write. "
            f"To report on it: pytest-jev report {name}. To replace it, delete it or name the run to write."
        )


def _calibration(stored: Run, args: argparse.Namespace, settings: Settings) -> Section:
    from pytest_jev.calibration.calibrate import calibrate
    from pytest_jev.reports.calibration import calibration_report

    return calibration_report(calibrate(stored, settings, parts=args.runs))

"""`pytest-jev report`: the result of stored runs, under today's decisions."""

import argparse
from pathlib import Path

from pytest_jev.cli.common import add_partial, add_runs, add_settings, print_summary
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Run
from pytest_jev.engine.result import assess_stored
from pytest_jev.reports.document import Document
from pytest_jev.reports.files import write_reports
from pytest_jev.reports.json_export import case_json, json_for_logs, result_json
from pytest_jev.reports.triage import stored_groups, triage_report
from pytest_jev.store import files
from pytest_jev.store.outputs import check_outputs
from pytest_jev.store.runs import load_runs, read_run, run_lines, stored_runs
from pytest_jev.store.stale import is_stale


def add_report_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    add_partial(parser)
    parser.add_argument(
        "--json", action="store_true", help="print the result and every case's status as JSON"
    )
    add_settings(
        parser, ("html", "markdown", "csv", "run", "calibration", "risk", "audit_rate", *GATES, "no_gates")
    )


def run_report(args: argparse.Namespace, settings: Settings) -> int:
    """Shows stored runs as one, under today's decisions. It never fails on a gate."""
    if not args.run:
        # The configured path is where pytest puts a run, perhaps one of these shards.
        settings = settings.replace(run=None)
    # A baseline is made with `report --run`, and may be replaced although the configuration names it.
    guarded = settings if args.baseline else settings.replace(baseline=None)
    check_outputs(guarded, args.runs or stored_runs(settings.store))
    stored = load_runs(settings.store, args.runs)
    if not args.runs:
        _require_same_run(settings.run, stored)
        stored.superseded = stored.from_pytest and is_stale(settings.store)

    result = assess_stored(stored, settings, args.runs, partial=args.partial)
    sections = [_calibration(stored, args, settings)] if settings.calibration else []
    if groups := stored_groups(stored):
        sections.append(triage_report(groups))
    written = write_reports(stored, result, settings, sections)
    if settings.run:
        if stored.baseline and (settings.root / stored.baseline.path).resolve() == settings.run.resolve():
            # This run becomes the baseline, and so has no use for a copy of the one that it replaces.
            stored.baseline = None
        files.write_output(settings.run, run_lines(stored))
        written.append(settings.run)
    if args.json:
        cases = [case_json(entry) for entry in stored.entries]
        print(json_for_logs(result_json(result) | {"cases": cases}, 2))
    else:
        wrote = [f"Wrote {relative_path(path)}." for path in written]
        more = [*(section.text() for section in sections), *wrote]
        print_summary(stored, result, args.runs, more=more)
    return 0


def _require_same_run(path: Path | None, last: Run) -> None:
    """Refuses to overwrite another run, since `--run` names an output here but an input in `decide`."""
    if path is None or not path.is_file() or not path.stat().st_size:
        return
    if read_run(path, header_only=True).started != last.started:
        name = relative_path(path)
        raise UsageError(
            f"{name} holds another run, so it was not replaced: here --run names the file to write. "
            f"To report on it: pytest-jev report {name}. To replace it, delete it or name the run to write."
        )


def _calibration(stored: Run, args: argparse.Namespace, settings: Settings) -> Document:
    from pytest_jev.calibration.calibrate import calibrate
    from pytest_jev.reports.calibration import calibration_report

    return calibration_report(calibrate(stored, settings, parts=args.runs))

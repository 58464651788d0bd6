"""`pytest-jev report`: stored runs as one, under today's decisions. It never fails on a gate."""

import argparse
import os

from pytest_jev.cli.common import add_runs, assess_stored, print_json, print_summary
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Entry, Run
from pytest_jev.reports.document import Section
from pytest_jev.reports.files import write_reports, write_text
from pytest_jev.reports.verdict import reasons
from pytest_jev.store.runs import load_runs, run_lines

SETTINGS = ("html", "markdown", "csv", "run", "calibration", "risk", "audit_rate", *GATES, "no_gates")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument(
        "--json", action="store_true", help="print the result and every case's status as JSON"
    )


def run(args: argparse.Namespace, settings: Settings) -> int:
    stored = load_runs(settings.store, args.runs)
    outcome = assess_stored(stored, settings)
    sections = [_calibration(stored, args, settings)] if settings.calibration else []
    written = write_reports(stored, outcome, settings, sections)
    # The configured path is where pytest puts a run, perhaps one of these shards.
    if args.run and settings.run:
        write_text(settings.run, run_lines(stored))
        written.append(settings.run)
    if args.json:
        print_json(outcome, cases=list(map(_case, stored.entries)))
    else:
        wrote = [f"Wrote {os.path.relpath(path)}." for path in written]
        print_summary(stored, outcome, args.runs, more=[*(section.text() for section in sections), *wrote])
    return 0


def _calibration(stored: Run, args: argparse.Namespace, settings: Settings) -> Section:
    from pytest_jev.calibration.calibrate import calibrate
    from pytest_jev.reports.calibration import calibration_report

    return calibration_report(calibrate(stored, settings, parts=args.runs))


def _case(entry: Entry) -> dict[str, object]:
    verdict = entry.verdict
    return {
        "key": entry.case.key,
        "id": entry.case.id,
        "test": entry.test,
        "attempt": entry.attempt,
        "gated": entry.is_gated,
        "status": entry.status,
        "why": entry.error if verdict is None else reasons(verdict),
        "p_ok": {} if verdict is None else {name: result.p_ok for name, result in verdict.checks.items()},
    }

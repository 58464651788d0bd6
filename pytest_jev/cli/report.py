"""`pytest-jev gate` and `report`: the result of stored runs, under today's decisions."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from pytest_jev.cli.common import (
    add_partial,
    add_runs,
    add_settings,
    assess_stored,
    print_summary,
)
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line, plural, to_the_minute
from pytest_jev.engine.gates import GateReport, exit_code
from pytest_jev.reports.document import Document
from pytest_jev.reports.export import case_json, json_for_logs
from pytest_jev.reports.files import write_reports
from pytest_jev.store import files
from pytest_jev.store.outputs import check_outputs
from pytest_jev.store.runs import last_run_of, load_runs, read_run, run_lines, stored_runs
from pytest_jev.store.stale import is_stale


def add_gate_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser, default="pytest's last run, and that of `judge` if it is newer")
    add_partial(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_settings(parser, (*GATES, "no_gates"))


def run_gate(args: argparse.Namespace, settings: Settings) -> int:
    """Gives the exit code of stored runs under today's decisions."""
    candidates = [args.runs] if args.runs else [[path] for path in _last_runs(settings.store)]
    results = []
    for paths in candidates:
        stored = load_runs(settings.store, paths)
        if not args.runs and stored.source == "pytest" and is_stale(settings.store):
            stored.superseded = True
        # Shadow mode keeps pytest's exit code at 0. `gate` ignores it, and gives the real one.
        stored.shadow = False
        report = assess_stored(stored, settings, partial=args.partial, needs_verdict=True)
        results.append((paths, stored, report))
    paths, stored, report = next((result for result in results if not result[2].green), results[0])

    if args.json:
        _print_json(report, started=stored.started, source=stored.source, deselected=len(stored.deselected))
    else:
        is_last = paths == stored_runs(settings.store)[-1:]
        named = [] if is_last else [Path(relative_path(path)) for path in paths]
        more = list(_which_run(stored, report, len(results)))
        print_summary(stored, report, args.runs or named, more=more, settings=settings)
    return exit_code(report)


def _last_runs(store: Path) -> list[Path]:
    """pytest's last run, and the last run of `judge` if that is newer."""
    suite = last_run_of("pytest", store)
    judged = last_run_of("judge", store)
    paths = [] if suite is None else [suite]
    if judged is not None and (suite is None or int(judged.stem) > int(suite.stem)):
        paths.append(judged)
    if not paths:
        raise UsageError(f"There is no run in {store / 'runs'}. Run pytest first, or name a run's file.")
    if not os.access(store / "runs", os.W_OK):
        raise UsageError(
            f"{store / 'runs'} is read-only, so a later run could not have been stored there. "
            "Write the run elsewhere with --jev-run=PATH, and name that file."
        )
    return paths


def _which_run(stored: Run, report: GateReport, gated: int) -> Iterator[str]:
    when = one_line(to_the_minute(stored.started))
    maker = "pytest" if stored.source == "pytest" else f"`{one_line(stored.source)}`"
    commit = f", at commit {one_line(stored.commit)[:8]}" if stored.commit else ""
    yield f"This run was made by {maker} on {when} UTC{commit}."
    if stored.deselected:
        left_out = plural(len(stored.deselected), "judged test")
        yield f"It is partial: -k, -m or the like deselected {left_out}."
    elif stored.partial:
        yield f"It may be partial: {one_line(stored.partial)}."
    if gated > 1 and report.green:
        yield "The later run of `judge` is green too."
    elif gated > 1:
        yield "The last runs of pytest and of `judge` must both be green. To gate one alone, name its file."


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
        stored.superseded = stored.source == "pytest" and is_stale(settings.store)

    report = assess_stored(stored, settings, partial=args.partial)
    sections = [_calibration(stored, args, settings)] if settings.calibration else []
    written = write_reports(stored, report, settings, sections)
    if settings.run:
        files.write_output(settings.run, run_lines(stored))
        written.append(settings.run)
    if args.json:
        _print_json(report, cases=[case_json(entry) for entry in stored.entries])
    else:
        wrote = [f"Wrote {relative_path(path)}." for path in written]
        more = [*(section.text() for section in sections), *wrote]
        print_summary(stored, report, args.runs, more=more, settings=settings)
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


def _print_json(report: GateReport, **more: object) -> None:
    result = {
        "green": report.green,
        "counts": report.counts._asdict(),
        "gates": [gate._asdict() for gate in report.gates],
        "problems": [problem._asdict() for problem in report.problems],
    }
    print(json_for_logs(result | more, 2))

"""The arguments that several commands take, and the ways in which they print and write their results."""

import argparse
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from pytest_jev.config.options import OPTIONS, flag
from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.engine.gates import GateReport, assess, load_baseline
from pytest_jev.reports.document import Section
from pytest_jev.reports.export import json_for_logs
from pytest_jev.reports.files import write_document
from pytest_jev.reports.summary import next_command, summary
from pytest_jev.store.outputs import check_outputs


def add_settings(parser: argparse.ArgumentParser, names: Sequence[str]) -> None:
    """Lets the command take these settings as options."""
    parser.set_defaults(settings=names)
    for name in names:
        arguments = OPTIONS[name].argparse_arguments()
        parser.add_argument(flag(name, prefix=""), dest=name, **arguments)
        # pytest's spelling works too, so that an option can be pasted from one to the other.
        arguments["help"] = argparse.SUPPRESS
        parser.add_argument(flag(name), dest=name, **arguments)


def add_runs(parser: argparse.ArgumentParser, default: str = "the last one") -> None:
    parser.add_argument("runs", nargs="*", type=Path, metavar="RUN", help=f"stored runs (default: {default})")


def add_partial(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--partial", action="store_true", help="the runs need not hold every judged test that was collected"
    )


def assess_stored(
    run: Run, settings: Settings, *, partial: bool = False, needs_verdict: bool = False
) -> GateReport:
    """The gates on this command line win over those on the run's own, and those over the configuration."""
    settings = settings.with_gates(run.gates)
    return assess(
        run, settings, load_baseline(settings), whole_suite=not partial, needs_verdict=needs_verdict
    )


def print_json(report: GateReport, **more: object) -> None:
    counts = report.counts
    result = {
        "green": report.green,
        "counts": {
            "passed": counts.passed,
            "failed": counts.failed,
            "review": counts.review,
            "errors": counts.errors,
            "unjudged": counts.unjudged,
        },
        "gates": [
            {"name": gate.name, "measured": gate.measured, "required": gate.required, "holds": gate.holds}
            for gate in report.gates
        ],
        "problems": [{"test": each.test, "kind": each.kind, "why": each.why} for each in report.problems],
    }
    print(json_for_logs(result | more, 2))


def print_summary(
    run: Run,
    report: GateReport,
    paths: Sequence[Path] = (),
    *,
    more: Sequence[str] = (),
    settings: Settings | None = None,
) -> None:
    print(*(line.text for line in summary(run, report, settings)), *more, sep="\n")
    print(f"Next: {next_command(run, report, list(map(str, paths)))}")


def shown_path(path: Path) -> str:
    """A path as short as the current folder allows. On Windows, one on another drive stays whole."""
    try:
        return os.path.relpath(path)
    except ValueError:
        return str(path)


def own_outputs(args: argparse.Namespace, settings: Settings, inputs: Iterable[Path] = ()) -> Settings:
    """`settings` with only the files that the command line names. The configured ones are the suite's."""
    unasked = {name: None for name in ("run", "html", "markdown", "csv") if not getattr(args, name, None)}
    settings = settings.replace(**unasked)
    check_outputs(settings, inputs)
    return settings


def write_section(
    section: Section, run: Run | None, args: argparse.Namespace, settings: Settings
) -> list[str]:
    """Writes the reports that the command line asks for, and returns a line about each."""
    return [f"Wrote {path}" for path in write_document(section, own_outputs(args, settings), run)]

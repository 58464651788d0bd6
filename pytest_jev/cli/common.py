"""What the commands that end in a run's summary share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.engine.gates import GateReport, assess, load_baseline
from pytest_jev.reports.case_json import json_for_logs
from pytest_jev.reports.document import Section
from pytest_jev.reports.files import write_reports
from pytest_jev.reports.summary import next_command, summary


def add_runs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "runs", nargs="*", type=Path, metavar="RUN", help="stored runs (default: the last one)"
    )


def assess_stored(run: Run, settings: Settings) -> GateReport:
    """The gates on this command line win over those on the run's own, and those over the configuration."""
    settings = settings.with_gates(run.gates)
    return assess(run, settings, load_baseline(settings))


def print_json(outcome: GateReport, **more: object) -> None:
    parts = {name: [each._asdict() for each in getattr(outcome, name)] for name in ("gates", "problems")}
    print(json_for_logs({"green": outcome.green, "counts": outcome.counts._asdict(), **parts, **more}, 2))


def print_summary(
    run: Run, outcome: GateReport, paths: Sequence[Path] = (), *, more: Sequence[str] = ()
) -> None:
    print(*(line.text for line in summary(run, outcome)), *more, sep="\n")
    print(f"Next: {next_command(run, outcome, list(map(str, paths)))}")


def write_section(section: Section, run: Run, args: argparse.Namespace, settings: Settings) -> list[str]:
    """Only where the command line asks: a report that the configuration names is the suite's own."""
    if not (args.html or args.markdown):
        return []
    html, markdown = args.html and settings.html, args.markdown and settings.markdown
    ungated = Settings(settings.root, html=html, markdown=markdown, audit_rate=settings.audit_rate)
    outcome = assess(run, ungated)
    # Failed cases are what is being measured here, and keep nothing red.
    outcome = outcome._replace(problems=[each for each in outcome.problems if each.kind == "error"])
    return [f"Wrote {path}" for path in write_reports(run, outcome, ungated, [section])]

"""What the commands that end in a run's summary share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pytest_jev.core.outcome import Outcome
from pytest_jev.core.run import Run
from pytest_jev.gates import assess, load_baseline
from pytest_jev.reports.cases import json_for_logs
from pytest_jev.reports.terminal import next_command, summary
from pytest_jev.settings import Settings


def add_runs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "runs", nargs="*", type=Path, metavar="RUN", help="stored runs (default: the last one)"
    )


def assess_stored(run: Run, settings: Settings) -> Outcome:
    """The gates on this command line win over those on the run's own, and those over the configuration."""
    settings = settings.with_gates(run.gates)
    return assess(run, settings, load_baseline(settings))


def print_json(outcome: Outcome, **more: object) -> None:
    parts = {name: [each._asdict() for each in getattr(outcome, name)] for name in ("gates", "problems")}
    print(json_for_logs({"green": outcome.green, "counts": outcome.counts._asdict(), **parts, **more}, 2))


def print_summary(
    run: Run, outcome: Outcome, paths: Sequence[Path] = (), *, more: Sequence[str] = ()
) -> None:
    print(*(line.text for line in summary(run, outcome)), *more, sep="\n")
    print(f"Next: {next_command(run, outcome, list(map(str, paths)))}")

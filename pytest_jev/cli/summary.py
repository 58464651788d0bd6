"""What the commands that end in a run's summary share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pytest_jev.core.outcome import Outcome
from pytest_jev.core.run import Run
from pytest_jev.gates import assess, load_baseline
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


def print_summary(
    run: Run, outcome: Outcome, paths: Sequence[Path] = (), *, more: Sequence[str] = ()
) -> None:
    print(*(line.text for line in summary(run, outcome)), *more, sep="\n")
    print(f"Next: {next_command(run, outcome, list(map(str, paths)))}")

"""The arguments that several commands take, and the ways in which they print and write their results."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from pytest_jev.config.options import OPTIONS, flag
from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.result import RunResult
from pytest_jev.reports.document import Document
from pytest_jev.reports.files import write_document
from pytest_jev.reports.json_export import json_for_logs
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


def print_summary(
    run: Run,
    result: RunResult,
    paths: Sequence[Path] = (),
    *,
    more: Sequence[str] = (),
) -> None:
    print(*(line.text for line in summary(run, result)), *more, sep="\n")
    print(f"Next: {next_command(run, result, list(map(str, paths)))}")


def own_outputs(args: argparse.Namespace, settings: Settings, inputs: Iterable[Path] = ()) -> Settings:
    """`settings` with only the files that the command line names. The configured ones are the suite's."""
    unasked = {name: None for name in ("run", "html", "markdown", "csv") if not getattr(args, name, None)}
    settings = settings.replace(**unasked)
    check_outputs(settings, inputs)
    return settings


def write_files(report: Document, run: Run | None, settings: Settings) -> list[str]:
    """Writes the reports that the `settings` of `own_outputs` ask for, and returns a line about each."""
    return [f"Wrote {path}" for path in write_document(report, settings, run)]


def show(
    report: Document, data: object, run: Run | None, args: argparse.Namespace, settings: Settings
) -> None:
    """Writes the report's files, and prints the report or, with --json, its `data`."""
    wrote = write_files(report, run, settings)
    if args.json:
        print(json_for_logs(data, 2))
    else:
        print(report.text(verbose=args.verbose), *wrote, sep="\n")


def print_errors(errors: Sequence[str]) -> None:
    print(f"No verdict for {plural(len(errors), 'case')}: {one_line(errors[0], 600)}", file=sys.stderr)

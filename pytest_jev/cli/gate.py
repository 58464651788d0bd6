"""`pytest-jev gate`: the exit code of stored runs, under today's decisions."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from pytest_jev.cli.common import add_partial, add_runs, add_settings, print_summary
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import JUDGE, PYTEST, Run
from pytest_jev.core.text import one_line, to_the_minute
from pytest_jev.engine.result import RunResult, assess_stored, exit_code
from pytest_jev.reports.json_export import json_for_logs, result_json
from pytest_jev.store.runs import last_run_of, load_runs, stored_runs


def add_gate_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser, default="pytest's last run, and that of `judge` if it is newer")
    add_partial(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_settings(parser, (*GATES, "no_gates"))


def run_gate(args: argparse.Namespace, settings: Settings) -> int:
    """Gives the exit code of stored runs under today's decisions."""
    candidates = [args.runs] if args.runs else [[path] for path in _last_runs(settings.store)]
    assessed = []
    for paths in candidates:
        run = load_runs(settings.store, paths)
        # Shadow mode keeps pytest's exit code at 0. `gate` ignores it, and gives the real one.
        run.shadow = False
        assessed.append((paths, run, assess_stored(run, settings, args.runs, partial=args.partial)))
    paths, run, result = next((each for each in assessed if not each[2].green), assessed[0])

    if args.json:
        about = {"started": run.started, "source": run.source, "deselected": len(run.deselected)}
        print(json_for_logs(result_json(result) | about, 2))
    else:
        is_last = paths == stored_runs(settings.store)[-1:]
        named = [] if is_last else [Path(relative_path(path)) for path in paths]
        more = list(_which_run(run, result, len(assessed)))
        print_summary(run, result, args.runs or named, more=more)
    return exit_code(result)


def _last_runs(store: Path) -> list[Path]:
    """pytest's last run, and the last run of `judge` if that is newer."""
    suite = last_run_of(PYTEST, store)
    judged = last_run_of(JUDGE, store)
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


def _which_run(stored: Run, result: RunResult, gated: int) -> Iterator[str]:
    when = one_line(to_the_minute(stored.started))
    maker = "pytest" if stored.from_pytest else f"`{one_line(stored.source)}`"
    commit = f", at commit {one_line(stored.commit)[:8]}" if stored.commit else ""
    yield f"This run was made by {maker} on {when} UTC{commit}."
    if gated > 1 and result.green:
        yield "The later run of `judge` is green too."
    elif gated > 1:
        yield "The last runs of pytest and of `judge` must both be green. To gate one alone, name its file."

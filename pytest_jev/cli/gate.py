"""`pytest-jev gate`: the exit code of stored runs under today's decisions."""

import argparse
from collections import Counter

from pytest_jev.cli.common import add_runs, assess_stored, print_json, print_summary
from pytest_jev.cli.main import GATE_FAILS, JUDGE_FAILS
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.gates import GateReport, GateResult
from pytest_jev.store.runs import load_runs

SETTINGS = (*GATES, "no_gates")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    stored = load_runs(settings.store, args.runs)
    # Shadow spares pytest's exit code. Here the exit code is what was asked for.
    stored.shadow = False
    outcome = assess_stored(stored, settings)
    if not outcome.counts.judged and not outcome.gates:
        outcome.gates.append(
            GateResult("whole run", f"0 of {outcome.counts.total} judged", "judges something", False)
        )
    if args.json:
        print_json(outcome)
    else:
        causes = [plural(n, noun) for noun, n in _causes(outcome).items() if n]
        # The last stored run is an old one if pytest could not even start.
        when = f"The run of {one_line(stored.started[:16].replace('T', ' '))} UTC"
        result = f"{when} is red: {', '.join(causes)}." if causes else f"{when} is green."
        print_summary(stored, outcome, args.runs, more=[result])
    if any(e.error and e.case.key and e.asserted and not e.shadow for e in stored.entries):
        return JUDGE_FAILS
    return 0 if outcome.green else GATE_FAILS


def _causes(outcome: GateReport) -> dict[str, int]:
    kinds = Counter(problem.kind for problem in outcome.problems)
    return {
        "failed gate": sum(not gate.holds for gate in outcome.gates),
        "failed verdict": kinds["failed"] + kinds["unforgivable"],
        "missing verdict": kinds["error"],
        "other failed test": kinds["other"],
        "fault of the whole run": kinds["run"] + kinds["stopped"],
    }

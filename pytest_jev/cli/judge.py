"""`pytest-jev judge`: a file of cases into a run."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_jev.cli.common import print_summary
from pytest_jev.cli.inputs import JUDGING, add_case_arguments, load_app, load_cases
from pytest_jev.cli.judging import INTERRUPTED, judge_cases
from pytest_jev.cli.main import GATE_FAILS, JUDGE_FAILS
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import one_line
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.gates import GateReport, assess, load_baseline
from pytest_jev.reports.files import write_reports
from pytest_jev.reports.summary import facts
from pytest_jev.store.runs import RunWriter

SETTINGS = (*JUDGING, *GATES, "no_gates", "run", "html", "markdown", "csv", "audit_rate")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cases", type=Path, metavar="CASES", help="a YAML, CSV, JSON or JSON Lines file")
    parser.add_argument("--app", metavar="MODULE:NAME", help="your function that writes each row's output")
    parser.add_argument(
        "--app-concurrency",
        type=int,
        metavar="N",
        help="calls of the app at once (default: 8 if it is async, otherwise 1)",
    )
    parser.add_argument("--samples", type=int, metavar="N", help="call the app this often for each row")
    parser.add_argument("--min-pass", type=int, metavar="N", help="how many samples must pass (default: all)")
    add_case_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print each case's verdict as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    baseline = load_baseline(settings)
    if args.app is None and args.app_concurrency is not None:
        raise UsageError("--app-concurrency needs --app. For the judge's requests, pass --concurrency.")
    app = None if args.app is None else load_app(args.app, args.app_concurrency)
    cases = load_cases(args.cases, args, settings, app)
    engine, judged = Engine(settings), Run(source="judge", gates=dict(settings.cli_gates))
    writer = RunWriter(settings.store, judged)
    judge_cases(cases, engine, judged, restart=args.restart, add=writer.add)
    writer.close(settings.run)
    if judged.stopped:
        return INTERRUPTED
    outcome = assess(judged, settings, baseline)
    if all(gate.holds for gate in outcome.gates):
        # Failed cases are this command's normal result.
        kept = [each for each in outcome.problems if each.kind not in ("failed", "unforgivable")]
        outcome = outcome._replace(problems=kept)
    written = [f"Wrote {path}" for path in write_reports(judged, outcome, settings)]
    if args.json:
        print(json.dumps([_as_json(entry) for entry in judged.entries], indent=2))
        for line in (*judged.notes, *_failing(outcome)):
            print(one_line(line, 600), file=sys.stderr)
    elif any(entry.asserted for entry in judged.entries):
        print_summary(judged, outcome, more=written)
    else:
        print(*_classified(judged, outcome), *written, sep="\n")
    # A blank output fails unasked, and so is no sign that the judge works.
    asked = [verdict for _, verdict in judged.outputs() if not verdict.blank]
    abstained = bool(asked) and all(verdict.abstained for verdict in asked)
    if abstained or any(entry.error for entry in judged.entries):
        return JUDGE_FAILS
    return 0 if all(gate.holds for gate in outcome.gates) else GATE_FAILS


def _failing(outcome: GateReport) -> list[str]:
    failing = (gate for gate in outcome.gates if not gate.holds)
    return [f"The gate {gate.name} fails: {gate.measured}; required: {gate.required}." for gate in failing]


def _classified(judged: Run, outcome: GateReport) -> Iterator[str]:
    """The summary for a battery in which nothing decides."""
    answers: dict[str, Counter[str]] = {}
    for _, verdict in judged.outputs():
        for name, result in verdict.checks.items():
            answers.setdefault(name, Counter())["no answer" if result.reason else str(result.answer)] += 1
    for name, counts in answers.items():
        yield one_line(f"{name}: {', '.join(f'{n} {answer}' for answer, n in counts.most_common())}.", 600)
    yield "No check decides, so nothing passes. --json lists each case's answers."
    yield from facts(judged, outcome)
    for error, number in Counter(entry.error for entry in judged.entries if entry.error).most_common(3):
        yield f"No verdict for {number}: {one_line(error, 600)}"
    if not all(gate.holds for gate in outcome.gates):
        yield "The gates fail, since no case counts towards them. --no-gates leaves them out."


def _as_json(entry: Entry) -> dict[str, Any]:
    results = {} if entry.verdict is None else entry.verdict.checks
    checks = {
        name: {
            "status": result.status,
            "p_ok": result.p_ok,
            "answer": result.answer,
            "probabilities": result.probabilities,
            "reason": result.reason,
        }
        for name, result in results.items()
    }
    case = entry.case
    return {"id": case.id, "key": case.key, "status": entry.status, "checks": checks, "error": entry.error}

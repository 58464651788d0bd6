"""`pytest-jev judge`: judges a file of cases, or an app on a golden set, and stores the run."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path

from pytest_jev.cli.batch import judge_cases
from pytest_jev.cli.common import add_settings, own_outputs, print_summary
from pytest_jev.cli.inputs import JUDGING, add_case_arguments, load_app, load_cases
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import INTERRUPTED, UsageError
from pytest_jev.core.run import JUDGE, Run
from pytest_jev.core.text import one_line
from pytest_jev.engine.baseline import Baseline, load_baseline
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.result import RunResult, assess, exit_code
from pytest_jev.engine.start_run import start_run
from pytest_jev.reports.files import write_reports
from pytest_jev.reports.json_export import case_json, json_for_logs
from pytest_jev.reports.summary import facts, red_causes

_NO_GATE = "No gate is set, so `judge` exits with 0. To fail a build, pass one or run `pytest-jev gate`."


def add_judge_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cases", type=Path, metavar="CASES", help="a YAML, CSV, JSON or JSON Lines file, or a file of traces"
    )
    parser.add_argument("--app", metavar="MODULE:NAME", help="your function that writes each row's output")
    parser.add_argument(
        "--app-concurrency",
        type=int,
        metavar="N",
        help="calls of the app at once (default: 8 if it is async, otherwise 1)",
    )
    parser.add_argument("--samples", type=int, metavar="N", help="call the app this often for each row")
    parser.add_argument("--min-pass", type=int, metavar="N", help="how many samples must pass (default: all)")
    parser.add_argument("--sample", type=int, metavar="N", help="judge only N cases, the same ones each time")
    add_case_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print each case's verdict as JSON")
    outputs = ("run", "label", "html", "markdown", "csv")
    add_settings(parser, (*JUDGING, "writer", "app_timeout", *GATES, "no_gates", *outputs, "audit_rate"))


def run_judge(args: argparse.Namespace, settings: Settings) -> int:
    if args.app is None and args.app_concurrency is not None:
        raise UsageError("--app-concurrency needs --app. For the judge's requests, pass --concurrency.")
    if args.sample is not None and args.sample < 1:
        raise UsageError(f"--sample takes a number of cases from 1 up, not {args.sample}.")
    settings = own_outputs(args, settings, [args.cases])
    baseline = load_baseline(settings)
    # What the user's app or judge prints must not end up inside the JSON.
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        judged, result = _judge_and_store(args, settings, baseline)
    if judged.stopped:
        return INTERRUPTED

    code = _exit_code(judged, result, settings)
    written = [f"Wrote {path}" for path in write_reports(judged, result, settings)]
    if args.json:
        print(json_for_logs([case_json(entry) for entry in judged.entries], 2))
        for line in (*judged.notes, *_failing_gates(result), *red_causes(result)):
            print(one_line(line, 600), file=sys.stderr)
    elif any(entry.asserted for entry in judged.entries):
        print_summary(judged, result, more=[_NO_GATE, *written] if result.red and not code else written)
    else:
        print(*_answer_counts(judged, result), *written, sep="\n")
    return code


def _exit_code(judged: Run, result: RunResult, settings: Settings) -> int:
    """With no gate on verdicts, failed cases are what `judge` was asked to find, and not its own failure."""
    kinds = {problem.kind for problem in result.problems}
    only_failures = kinds == {"failed"} and not _failing_gates(result)
    is_strict = settings.gated or any(entry.must_pass for entry, _ in judged.failures())
    return exit_code(result) if result.red and (is_strict or not only_failures) else 0


def _judge_and_store(
    args: argparse.Namespace, settings: Settings, baseline: Baseline | None
) -> tuple[Run, RunResult]:
    app = None if args.app is None else load_app(args.app, args.app_concurrency)
    cases = load_cases(args.cases, args, settings, app)
    engine = Engine(settings)
    judged = Run(source=JUDGE, gates=dict(settings.cli_gates), partial=cases.partial)
    writer = start_run(settings, judged)
    judge_cases(cases, engine, judged, restart=args.restart, add=writer.add)
    result = assess(judged, settings, baseline)
    judged.exit_code = exit_code(result)
    writer.close(settings.run)
    return judged, result


def _failing_gates(result: RunResult) -> list[str]:
    failing = (gate for gate in result.gates if not gate.holds)
    return [f"The gate {gate.name} fails: {gate.measured}; required: {gate.required}." for gate in failing]


def _answer_counts(judged: Run, report: RunResult) -> Iterator[str]:
    """The summary for a battery that only classifies, since none of its checks decides."""
    answers: dict[str, Counter[str]] = {}
    for _, verdict in judged.outputs():
        for name, result in verdict.checks.items():
            answer = "no answer" if result.reason else str(result.answer)
            answers.setdefault(name, Counter())[answer] += 1
    for name, counts in answers.items():
        listed = ", ".join(f"{count} {answer}" for answer, count in counts.most_common())
        yield one_line(f"{name}: {listed}.", 600)
    yield "No check decides, so nothing passes. --json lists each case's answers."
    yield from facts(judged, report)
    for error, count in Counter(judged.errors()).most_common(3):
        yield f"No verdict for {count}: {one_line(error, 600)}"
    if _failing_gates(report):
        yield "The gates fail, since no case counts towards them. --no-gates leaves them out."

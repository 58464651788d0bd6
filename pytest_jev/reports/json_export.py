"""Results and cases as JSON, for scripts."""

import json
from typing import Any

from pytest_jev.core.case import Case
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.engine.result import RunResult
from pytest_jev.reports.export import definition
from pytest_jev.reports.verdict import reasons


def result_json(result: RunResult) -> dict[str, Any]:
    return {
        "green": result.green,
        "colour": result.colour,
        "partial": result.partial,
        "counts": result.counts._asdict(),
        "gates": [gate._asdict() for gate in result.gates],
        "problems": [problem._asdict() for problem in result.problems],
    }


def case_json(entry: Entry) -> dict[str, Any]:
    """A case and what became of it, without its text. Every command's --json lists cases in this form."""
    return _identity(entry, entry.case) | _outcome(entry, entry.verdict)


def as_json(entry: Entry, verdict: Verdict, *, blind: bool = False) -> dict[str, Any]:
    """One output for a reviewer: `case_json` with the text and the questions.

    With `blind`, it holds nothing that the judge said.
    """
    case = verdict.case
    outcome = {} if blind else _outcome(entry, verdict)
    checks = {
        name: definition(result.check) | ({} if blind else outcome["checks"][name])
        for name, result in verdict.checks.items()
    }
    return {
        **_identity(entry, case),
        **outcome,
        "chosen": "audit" if blind else "queue",
        "output": case.output,
        "fields": {name: value for name, value in case.state.items() if name != "output"},
        "checks": checks,
        "not_checked": verdict.not_checked,
    }


def _identity(entry: Entry, case: Case) -> dict[str, Any]:
    return {"key": case.key, "id": case.id, "test": entry.test, "tags": case.tags}


def _outcome(entry: Entry, verdict: Verdict | None) -> dict[str, Any]:
    checks = {} if verdict is None else verdict.checks
    return {
        "attempt": entry.attempt,
        "gated": entry.is_gated,
        "latency": entry.case.latency,
        "status": "error" if verdict is None else verdict.status,
        "why": entry.error if verdict is None else reasons(verdict),
        "error": entry.error,
        "p_ok": {name: result.p_ok for name, result in checks.items()},
        "checks": {name: _check_json(result) for name, result in checks.items()},
    }


def _check_json(result: CheckResult) -> dict[str, Any]:
    return {
        "status": result.status,
        "p_ok": result.p_ok,
        "answer": result.answer,
        "probabilities": result.probabilities,
        "stated": result.raw_answer is not None and result.raw_answer.stated,
        "pass_at": result.thresholds.pass_at,
        "fail_at": result.thresholds.fail_at,
        "judge": result.judge and str(result.judge),
        "reason": result.reason,
        "where": result.where,
        "evidence": result.evidence,
        "explanation": result.explanation,
        "precedent": result.precedent,
        "earlier_output": result.finding.output if result.finding and result.precedent else None,
    }


def json_for_logs(value: Any, indent: int | None = None) -> str:
    """JSON that is safe in a CI log, which would take "##[" for a command even inside a string."""
    return json.dumps(value, indent=indent).replace("##", "#\\u0023")

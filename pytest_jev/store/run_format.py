"""Entries as JSON objects: in a stored run, and on their way from an xdist worker."""

from dataclasses import asdict
from typing import Any

from pytest_jev.core.answers import Answer, JudgeId, Usage, validated
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Check
from pytest_jev.core.decision import Ruling
from pytest_jev.core.run import FLAGS, Entry
from pytest_jev.core.text import from_json, to_json
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import CheckResult, Verdict, of_samples

Json = dict[str, Any]


class Encoder:
    """Writes each check and each judge once, on a line before its first use."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self._lines: list[str] = []

    def lines(self, entry: Entry) -> list[str]:
        self._lines = []
        line = {"kind": "case", "test": entry.test, "asserted": entry.asserted}
        for name in (*FLAGS, "attempt", "error"):
            if value := getattr(entry, name):
                line[name] = value
        line.update(_case(entry.case) if entry.verdict is None else self._verdict(entry.verdict))
        return [*self._lines, to_json(line)]

    def _verdict(self, verdict: Verdict) -> Json:
        line = _case(verdict.case)
        line["status"] = verdict.status
        if verdict.samples:
            return {
                **line,
                "min_pass": verdict.min_pass,
                "samples": list(map(self._verdict, verdict.samples)),
            }
        line["battery"], line["not_checked"], line["usage"] = (
            verdict.battery,
            verdict.not_checked,
            verdict.usage,
        )
        line["checks"] = {name: self._result(result) for name, result in verdict.checks.items()}
        if verdict.by_rule:
            line["by_rule"] = verdict.by_rule
        if verdict.rejection:
            line["rejection"] = asdict(verdict.rejection)
        return line

    def _result(self, result: CheckResult) -> Json:
        check, given, judge = result.check, result.raw_answer, result.judge
        identity = (check.fingerprint, check.options[0])
        number = self._numbers.get(identity) or self._define(
            identity,
            kind="check",
            question=check.question,
            options=check.options,
            acceptable=check.acceptable,
            from_expect=check.from_expect,
        )
        line: Json = {"check": number, "p_ok": result.p_ok, "thresholds": result.thresholds}
        if given is not None and judge is not None:
            line["judge"] = self._numbers.get(judge) or self._define(judge, kind="judge", **judge._asdict())
            if given.reason is None:
                line["probabilities"] = given.probabilities
            else:
                line["reason"] = given.reason
        if result.where:
            line["where"] = result.where
        if result.first:
            line["first"] = self._result(result.first)
        if result.ruling:
            line["ruling"] = asdict(result.ruling)
        return line

    def _define(self, identity: object, /, **fields: Any) -> int:
        number = self._numbers[identity] = len(self._numbers) + 1
        self._lines.append(to_json({**fields, "number": number}))
        return number


class Decoder:
    def __init__(self) -> None:
        self._defined: dict[int, Any] = {}
        self._shared: dict[object, Any] = {}

    def entries(self, lines: list[str]) -> list[Entry]:
        return [entry for line in lines if (entry := self.entry(from_json(line), line))]

    def entry(self, line: Json, text: str) -> Entry | None:
        """The entry on a line, or None if the line defines something for later ones."""
        if line["kind"] != "case":
            if text not in self._shared:
                self._shared[text] = _definition(line)
            self._defined[line["number"]] = self._shared[text]
            return None
        verdict = None if "error" in line else self._verdict(line)
        case = _read_case(line) if verdict is None else verdict.case
        flags = {name: line[name] for name in (*FLAGS, "attempt") if name in line}
        return Entry(case, verdict, line.get("error"), line["test"], line["asserted"], **flags)

    def _verdict(self, line: Json) -> Verdict:
        if "samples" in line:
            return of_samples(_read_case(line), list(map(self._verdict, line["samples"])), line["min_pass"])
        return Verdict(
            _read_case(line),
            {name: self._result(result) for name, result in line["checks"].items()},
            line["battery"],
            tuple(line["not_checked"]),
            line.get("by_rule"),
            Ruling(**line["rejection"]) if "rejection" in line else None,
            usage={name: Usage(*usage) for name, usage in line["usage"].items()},
        )

    def _result(self, line: Json) -> CheckResult:
        check, given = self._defined[line["check"]], None
        if "probabilities" in line:
            given = validated(check.question, line["probabilities"])
        elif "reason" in line:
            given = Answer(reason=line["reason"])
        limits = tuple(line["thresholds"])
        return CheckResult(
            check,
            given,
            self._shared.get(limits) or self._shared.setdefault(limits, Thresholds(*limits)),
            None if given is None else self._defined[line["judge"]],
            line.get("where"),
            self._result(line["first"]) if "first" in line else None,
            Ruling(**line["ruling"]) if "ruling" in line else None,
        )


def _definition(line: Json) -> Check | JudgeId:
    if line["kind"] == "judge":
        return JudgeId(line["model"], line["host"], line["version"])
    check = Check(line["question"], line["options"], line["acceptable"])
    check.from_expect = line.get("from_expect", False)
    return check


def _case(case: Case) -> Json:
    line: Json = {"id": case.id, "key": case.key, "state": case.state}
    if case.tags or case.group or case.labels:
        line.update(tags=case.tags, group=case.group, labels=case.labels)
    return line


def _read_case(line: Json) -> Case:
    tags, labels = tuple(line.get("tags", ())), line.get("labels", {})
    return Case(line["state"], line["key"], line["id"], tags, line.get("group"), labels)

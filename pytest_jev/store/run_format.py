"""Entries as JSON Lines: in a stored run, and on their way from an xdist worker.

Every key is spelled out here, so that renaming an attribute cannot change what is stored. Format 1 differs
only in storing texts in place, and usage and thresholds as lists.
"""

from collections.abc import Iterable
from typing import Any, get_args

from pytest_jev.core.answers import JudgeId, Usage, answer_from_json, answer_to_json
from pytest_jev.core.case import AppUsage, Case
from pytest_jev.core.checks import Check
from pytest_jev.core.run import Entry
from pytest_jev.core.text import digest_of_any, from_json, to_json
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import (
    BLANK,
    CheckResult,
    CombinedBy,
    Finding,
    Ruling,
    Sentence,
    Verdict,
    combine,
)
from pytest_jev.store.files import MAX_BYTES

Json = dict[str, Any]

WIRE_LIMIT = 30_000_000
"""The characters of text that a worker lets the controller hold for it."""
_SHARED_FIELD = 1000
"""A field of a case with so many characters is stored once, on a line of its own. So is such a part of it."""
_SHARED_TEXT = 100
"""Inside such a field, so is a text with so many characters, such as one of a list of passages."""
_COMBINED_BY: tuple[CombinedBy, ...] = get_args(CombinedBy)
_REFERENCE = "$"
"""`{"$": 7}` stands for the value with the number 7. A user's own `{"$": x}` is stored as `{"$": [x]}`."""


class Encoder:
    """Writes each check, judge and long text once, on a line before its first use.

    With `forget_after`, it starts afresh once it has written so many characters of text. The numbers are
    then used again, so a `Decoder` holds no more than that.
    """

    def __init__(self, forget_after: int | None = None) -> None:
        self.text_size = 0
        """About how many characters of text the last entry has, shared or not."""
        self._forget_after = forget_after
        self._defined_size = 0
        self._numbers: dict[object, int] = {}
        self._lines: list[str] = []
        self._previous_texts: dict[str, int] = {}
        self._texts: dict[str, int] = {}

    def lines(self, entry: Entry) -> list[str]:
        """The entry's line, after the definitions that it is the first to need."""
        if self._forget_after is not None and self._defined_size > self._forget_after:
            self._numbers.clear()
            self._texts.clear()
            self._defined_size = 0
        # The texts of the entry before are kept, since a shared one is then found without being hashed.
        self._previous_texts, self._texts = self._texts, {}
        self._lines = []
        self.text_size = 0
        line = {"kind": "case", "test": entry.test, "asserted": entry.asserted}
        line |= _truthy(
            shadow=entry.shadow,
            xfail=entry.xfail,
            must_pass=entry.must_pass,
            caught=entry.caught,
            cut_short=entry.cut_short,
            retried=entry.retried,
            attempt=entry.attempt,
            needs_recording=entry.needs_recording,
        )
        if entry.verdict is None:
            line |= {"error": entry.error, "error_kind": entry.error_kind, **self._case(entry.case)}
        else:
            line |= self._verdict(entry.verdict)
        return [*self._lines, to_json(line)]

    def all_lines(self, entries: Iterable[Entry]) -> list[str]:
        return [line for entry in entries for line in self.lines(entry)]

    def _case(self, case: Case) -> Json:
        sizes = {name: _size(value) for name, value in case.state.items()}
        self.text_size += sum(sizes.values())
        line: Json = {"id": case.id, "key": case.key}
        if max(sizes.values(), default=0) < _SHARED_FIELD:
            line["state"] = case.state
        else:
            line["shared_state"] = {
                name: self._value(value, share=sizes[name] >= _SHARED_FIELD)
                for name, value in case.state.items()
            }
        line |= _truthy(tags=case.tags, group=case.group, labels=case.labels, incomplete=case.incomplete)
        if case.latency is not None:
            line["latency"] = case.latency
        if (usage := case.app_usage) is not None:
            line["app_usage"] = {
                "input_tokens": usage.input_tokens,
                "output_tokens": usage.output_tokens,
                "cost": usage.cost,
            }
        if case.turn is not None:
            line["turn"] = case.turn
        if case.sample is not None:
            line["sample"] = case.sample
        return line

    def _value(self, value: Any, share: bool) -> Any:
        """`value` with references in place of its long parts, if they are to be shared."""
        if isinstance(value, str):
            return {_REFERENCE: self._text(value)} if share and len(value) >= _SHARED_TEXT else value
        stored: Any
        if isinstance(value, list):
            stored = [self._value(each, share) for each in value]
        elif isinstance(value, dict):
            stored = {name: self._value(each, share) for name, each in value.items()}
            if len(stored) == 1 and _REFERENCE in stored:
                stored = {_REFERENCE: [stored[_REFERENCE]]}
        else:
            return value
        if not share or len(text := to_json(stored)) < _SHARED_FIELD:
            return stored
        return {_REFERENCE: self._shared(("json", digest_of_any(text)), stored, len(text))}

    def _text(self, text: str) -> int:
        number = self._previous_texts.get(text) or self._shared(
            ("text", digest_of_any(text)), text, len(text)
        )
        self._texts[text] = number
        return number

    def _shared(self, identity: object, value: Any, size: int) -> int:
        if identity not in self._numbers:
            self._defined_size += size
            self._define(identity, "value", {"value": value})
        return self._numbers[identity]

    def _verdict(self, verdict: Verdict) -> Json:
        line = self._case(verdict.case)
        line["status"] = verdict.status
        if verdict.parts:
            line |= _truthy(min_pass=verdict.min_pass)
            line[verdict.combined_by] = [self._verdict(part) for part in verdict.parts]
            return line
        line["battery"] = verdict.battery
        line["not_checked"] = verdict.not_checked
        line["usage"] = {judge: usage_to_json(usage) for judge, usage in verdict.usage.items()}
        line["checks"] = {name: self._result(result) for name, result in verdict.checks.items()}
        if verdict.by_rule:
            line["by_rule"] = verdict.by_rule
        if verdict.precedent_questions:
            line["precedent_questions"] = verdict.precedent_questions
        if verdict.rejection:
            line["rejection"] = _ruling_to_json(verdict.rejection)
        return line

    def _result(self, result: CheckResult) -> Json:
        limits = result.thresholds
        line: Json = {
            "check": self._check(result.check),
            "p_ok": result.p_ok,
            "thresholds": {"pass_at": limits.pass_at, "fail_at": limits.fail_at, "source": limits.source},
        }
        if result.raw_answer is not None and result.judge is not None:
            line["judge"] = self._judge(result.judge)
            line |= answer_to_json(result.raw_answer)
        elif result.not_asked_because != BLANK:
            line["not_asked_because"] = result.not_asked_because
        if result.where:
            line["where"] = result.where
        if result.sentences:
            line["sentences"] = [
                {"text": each.text, "p_ok": each.p_ok, "evidence": each.evidence} for each in result.sentences
            ]
        if result.explanation:
            line["explanation"] = result.explanation
        if result.first:
            line["first"] = self._result(result.first)
        if result.finding:
            line["precedent"] = self._finding(result.finding)
        if result.ruling:
            line["ruling"] = _ruling_to_json(result.ruling)
        return line

    def _finding(self, finding: Finding) -> Json:
        line = {
            "key": finding.key,
            "kind": finding.kind,
            "status": finding.status,
            "who": finding.who,
            "output": self._value(finding.output, share=True),
        }
        if finding.fallback:
            line["fallback"] = self._finding(finding.fallback)
        return line

    def _check(self, check: Check) -> int:
        # Two checks of one wording differ in their first option if one of them is inverted.
        identity = (check.fingerprint, check.options[0])
        if identity not in self._numbers:
            fields = {
                "question": check.question,
                "options": check.options,
                "acceptable": check.acceptable,
                "from_expect": check.from_expect,
            }
            self._define(identity, "check", fields)
        return self._numbers[identity]

    def _judge(self, judge: JudgeId) -> int:
        if judge not in self._numbers:
            self._define(judge, "judge", judge_to_json(judge))
        return self._numbers[judge]

    def _define(self, identity: object, kind: str, fields: Json) -> None:
        number = self._numbers[identity] = len(self._numbers) + 1
        self._lines.append(to_json({"kind": kind, "number": number, **fields}))


class Decoder:
    """Reads an `Encoder`'s lines, in their order. Damage raises ValueError, LookupError or TypeError."""

    def __init__(self) -> None:
        self._defined: dict[int, Any] = {}
        self._value_sizes: dict[int, int] = {}
        self._referenced_size = 0
        self._definitions: dict[str, Check | JudgeId] = {}
        self._thresholds: dict[tuple[Any, ...], Thresholds] = {}

    def entries(self, lines: list[str]) -> list[Entry]:
        entries = (self.entry(from_json(line), line) for line in lines)
        return [entry for entry in entries if entry is not None]

    def entry(self, line: Json, text: str) -> Entry | None:
        """The entry on a line, or None if the line defines something for later ones."""
        if line["kind"] != "case":
            self._define(line, text)
            return None
        verdict = None if "error" in line else self._verdict(line)
        error_kind = None
        if verdict is None:
            # Format 1 stored no kind. A case with no key was refused before the judge saw it.
            error_kind = line.get("error_kind") or ("judge" if line["key"] else "usage")
        return Entry(
            case=self._case(line) if verdict is None else verdict.case,
            verdict=verdict,
            error=str(line["error"]) if verdict is None else None,
            error_kind=error_kind,
            needs_recording=line.get("needs_recording", False),
            test=str(line["test"]),
            asserted=line["asserted"],
            shadow=line.get("shadow", False),
            xfail=line.get("xfail", False),
            must_pass=line.get("must_pass", False),
            caught=line.get("caught", False),
            cut_short=line.get("cut_short", False),
            retried=line.get("retried", False),
            attempt=int(line.get("attempt", 0)),
        )

    def _define(self, line: Json, text: str) -> None:
        number = line["number"]
        if line["kind"] == "value":
            self._referenced_size = 0
            self._defined[number] = self._value(line["value"])
            self._value_sizes[number] = len(text) + self._referenced_size
            # Values that repeat each other could otherwise stand for more text than any memory holds.
            if self._value_sizes[number] > MAX_BYTES:
                raise ValueError("a value is larger than any case")
            return
        if text not in self._definitions:
            self._definitions[text] = judge_from_json(line) if line["kind"] == "judge" else _check(line)
        self._defined[number] = self._definitions[text]

    def _value(self, stored: Any) -> Any:
        if isinstance(stored, list):
            return [self._value(each) for each in stored]
        if not isinstance(stored, dict):
            return stored
        if len(stored) != 1 or _REFERENCE not in stored:
            return {name: self._value(each) for name, each in stored.items()}
        target = stored[_REFERENCE]
        if isinstance(target, list):
            return {_REFERENCE: self._value(target[0])}
        self._referenced_size += self._value_sizes[target]
        return self._defined[target]

    def _case(self, line: Json) -> Case:
        if "shared_state" in line:
            state = {name: self._value(stored) for name, stored in line["shared_state"].items()}
        else:
            state = dict(line["state"])
        return Case(
            state=state,
            key=str(line["key"]),
            id=str(line["id"]),
            tags=tuple(line.get("tags", ())),
            group=line.get("group"),
            labels=dict(line.get("labels", ())),
            incomplete=line.get("incomplete"),
            latency=line.get("latency"),
            app_usage=_app_usage(line["app_usage"]) if "app_usage" in line else None,
            turn=line.get("turn"),
            sample=line.get("sample"),
        )

    def _verdict(self, line: Json) -> Verdict:
        for by in _COMBINED_BY:
            if by in line:
                parts = [self._verdict(part) for part in line[by]]
                return combine(self._case(line), parts, by, line.get("min_pass", 0))
        return Verdict(
            case=self._case(line),
            checks={name: self._result(result) for name, result in line["checks"].items()},
            battery=str(line["battery"]),
            not_checked=tuple(map(str, line["not_checked"])),
            by_rule=line.get("by_rule"),
            rejection=_ruling_from_json(line["rejection"]) if "rejection" in line else None,
            usage={judge: usage_from_json(usage) for judge, usage in line["usage"].items()},
            precedent_questions=tuple((key, wording) for key, wording in line.get("precedent_questions", ())),
        )

    def _result(self, line: Json) -> CheckResult:
        check = self._defined[line["check"]]
        asked = "judge" in line
        result = CheckResult(
            check=check,
            raw_answer=answer_from_json(check.question, line) if asked else None,
            thresholds=self._shared_thresholds(line["thresholds"]),
            judge=self._defined[line["judge"]] if asked else None,
            where=line.get("where"),
            first=self._result(line["first"]) if "first" in line else None,
            ruling=_ruling_from_json(line["ruling"]) if "ruling" in line else None,
            explanation=line.get("explanation"),
            not_asked_because=line.get("not_asked_because", BLANK),
        )
        if "precedent" in line:
            result.finding = self._finding(line["precedent"])
        if "sentences" in line:
            result.sentences = tuple(
                Sentence(text=each["text"], p_ok=each["p_ok"], evidence=each["evidence"])
                for each in line["sentences"]
            )
        return result

    def _finding(self, line: Json) -> Finding:
        fallback = self._finding(line["fallback"]) if "fallback" in line else None
        output = self._value(line["output"])
        return Finding(line["key"], line["kind"], line["status"], line["who"], output, fallback)

    def _shared_thresholds(self, stored: Json | list[Any]) -> Thresholds:
        if isinstance(stored, list):
            values = tuple(stored)
        else:
            values = (stored["pass_at"], stored["fail_at"], stored["source"])
        if values not in self._thresholds:
            pass_at, fail_at, source = values
            self._thresholds[values] = Thresholds(
                pass_at=float(pass_at), fail_at=float(fail_at), source=str(source)
            )
        return self._thresholds[values]


def usage_to_json(usage: Usage) -> Json:
    """What is zero is left out, so a replayed case has nothing here."""
    return _truthy(
        requests=usage.requests,
        tokens=usage.tokens,
        cost=usage.cost,
        seconds=usage.seconds,
        unpriced=usage.unpriced,
    )


def usage_from_json(stored: Json | list[Any]) -> Usage:
    if isinstance(stored, list):
        stored = dict(zip(("requests", "tokens", "cost", "seconds"), stored, strict=True))
    return Usage(
        requests=int(stored.get("requests", 0)),
        tokens=int(stored.get("tokens", 0)),
        cost=float(stored.get("cost", 0)),
        seconds=float(stored.get("seconds", 0)),
        unpriced=int(stored.get("unpriced", 0)),
    )


def _app_usage(stored: Json) -> AppUsage:
    return AppUsage(
        input_tokens=stored["input_tokens"], output_tokens=stored["output_tokens"], cost=stored["cost"]
    )


def judge_to_json(judge: JudgeId) -> Json:
    return {"model": judge.model, "host": judge.host, "version": judge.version}


def judge_from_json(stored: Json) -> JudgeId:
    version = None if stored["version"] is None else str(stored["version"])
    return JudgeId(model=str(stored["model"]), host=str(stored["host"]), version=version)


def _check(line: Json) -> Check:
    check = Check(line["question"], line["options"], line["acceptable"])
    check.from_expect = line.get("from_expect", False)
    return check


def _ruling_to_json(ruling: Ruling) -> Json:
    return {
        "status": ruling.status,
        "checks": ruling.checks,
        "unnamed": ruling.unnamed,
        "label": ruling.label,
        "who": ruling.who,
        "when": ruling.when,
        "note": ruling.note,
        "chosen": ruling.chosen,
        "audit_rate": ruling.audit_rate,
    }


def _ruling_from_json(stored: Json) -> Ruling:
    return Ruling(
        status=stored["status"],
        checks=stored["checks"],
        unnamed=stored["unnamed"],
        label=stored["label"],
        who=stored["who"],
        when=stored["when"],
        note=stored["note"],
        chosen=stored["chosen"],
        audit_rate=stored["audit_rate"],
    )


def _truthy(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value}


def _size(value: Any) -> int:
    """About the number of characters that `value` takes as JSON."""
    if isinstance(value, str):
        return len(value) + 3
    if isinstance(value, dict):
        return sum(map(len, value)) + sum(map(_size, value.values()))
    return sum(map(_size, value)) if isinstance(value, list) else 4

"""From a judge's answers, and what people decided, to the status of each check and of the case."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeVar

from pytest_jev.core.answers import CODE, Answer, JudgeId, Usage
from pytest_jev.core.case import Case, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.thresholds import Status, Thresholds

Chosen = Literal["queue", "audit", "manual"]

CombinedBy = Literal["samples", "turns", "orders"]
"""How the verdicts of a case's parts make one.

samples     outputs for one prompt: the case is as good as the `min_pass`-th best
turns       the turns of a conversation, and then the checks on all of it: the worst one counts
orders      one question about two texts, asked both ways round: it needs review unless they agree
"""

CheckStatus = Literal["pass", "fail", "review", "reported"]
_T = TypeVar("_T")
RANK = {"fail": 0, "review": 1, "pass": 2, "reported": 3}
"""Sorts statuses with the worst first."""
BLANK = "the output is blank"
OWN_CHECK = "check="
"""The name under which a golden set's `check` function fails an output."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    """One part of a decision: a person's pass or fail on one check, or a fail that names no check."""

    status: Literal["pass", "fail"]
    checks: dict[str, str]
    """Maps a fingerprint to a name. It holds one check or, if `unnamed`, every check that was shown."""
    unnamed: bool = False
    """The whole case failed and the person did not say on which check, so this labels none of them."""
    label: Label | None = None
    """The true answer, where the person picked one."""
    who: str = ""
    when: str = ""
    note: str = ""
    chosen: Chosen = "manual"
    """How the case came to the person: by the queue, by the audit sample or by their own pick."""
    audit_rate: float = 0.0
    """The audit rate in force, so that `in_audit` can tell later whether the case was in the sample."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """Every ruling on one text, together with that text."""

    key: str
    id: str
    state: dict[str, Any]
    rulings: tuple[Ruling, ...]

    @property
    def is_failure(self) -> bool:
        return any(ruling.status == "fail" for ruling in self.rulings)

    @property
    def passed_checks(self) -> set[str]:
        """The fingerprints on which the text was passed. A text that failed on any check approves nothing."""
        return set() if self.is_failure else {each for ruling in self.rulings for each in ruling.checks}


FindingKind = Literal["same", "departs", "repeats", "overruled"]
"""How a reply stands to a precedent.

same        it says what a passed reply said
departs     it says more or something else, and its sources do not clearly support that
repeats     it is not shown to be free of the fault for which a reply was failed
overruled   the judge fails it as it did a reply that a person then passed
"""


class Finding(NamedTuple):
    """What a precedent makes of one check. `key`, `who` and `output` are those of the decided case."""

    key: str
    kind: FindingKind
    status: Status
    who: str
    output: Any
    fallback: "Finding | None" = None
    """Another precedent's objection, which takes this one's place if its decision is withdrawn."""

    def stands(self, decision: Decision | None, check: Check) -> bool:
        """Whether today's `decision` on the earlier reply still says what this finding rests on."""
        if decision is None or decision.is_failure != (self.kind == "repeats"):
            return False
        return self.kind in ("repeats", "departs") or check.fingerprint in decision.passed_checks


def audit_position(key: str) -> float:
    """A number from 0 to 1 that depends on a case's text alone, and never on the judge."""
    return int(key[:8], 16) / 16.0**8


def in_audit(key: str, rate: float) -> bool:
    """Whether a case is in the audit sample, which holds the share `rate` of all cases."""
    return audit_position(key) < rate


class Sentence(NamedTuple):
    """One sentence of an output, the probability that it is supported, and the passage that bears on it."""

    text: str
    p_ok: float
    evidence: str | None = None


@dataclass(slots=True)
class CheckResult:
    """What became of one check: its `status`, its `p_ok` and the judge's `answer`."""

    check: Check
    raw_answer: Answer | None
    """The answer to the question as it was worded. It is None if the judge was not asked."""
    thresholds: Thresholds
    judge: JudgeId | None = None
    where: str | None = None
    """The least supported sentence of the output."""
    first: "CheckResult | None" = None
    """The first judge's result, if a second judge gave this one."""
    ruling: Ruling | None = None
    """A person's ruling on this check, which overrules the judge."""
    sentences: tuple[Sentence, ...] = ()
    """Each sentence of the output in order, for a `hallucinated` check that did not pass."""
    explanation: str | None = None
    """An LLM judge's one sentence on why the check did not pass. It has no bearing on the status."""
    not_asked_because: str = BLANK
    """Why the output fails with no `raw_answer`: it is blank, was cut off or was blocked."""
    finding: Finding | None = None
    """Set where a precedent changes the judge's status. A ruling overrules it."""
    p_ok: float | None = field(init=False)
    """The probability that the judge puts on the acceptable answers."""
    judge_status: CheckStatus = field(init=False)
    """The status that the judge's answer gives, before any ruling."""

    def __post_init__(self) -> None:
        self.p_ok = None if self.raw_answer is None else self.check.p_ok(self.raw_answer)
        if self.p_ok is not None:
            self.judge_status = self.thresholds.status(self.p_ok)
        elif not self.check.acceptable:
            self.judge_status = "reported"
        else:
            self.judge_status = "fail" if self.raw_answer is None else "review"

    @property
    def status(self) -> CheckStatus:
        decided = self.ruling or self.finding
        return self.judge_status if decided is None else decided.status

    @property
    def precedent(self) -> str | None:
        """The key of the decided case that gave this check its status."""
        return self.finding.key if self.finding and self.ruling is None else None

    @property
    def reason(self) -> str | None:
        """Why there are no probabilities: the judge abstained, or was not asked."""
        return self.not_asked_because if self.raw_answer is None else self.raw_answer.reason

    @property
    def evidence(self) -> str | None:
        """The passage that bears on the least supported sentence, `where`."""
        return next((each.evidence for each in self.sentences if each.text == self.where), None)

    @property
    def probabilities(self) -> dict[Label, float]:
        """Each answer's probability: for True and False in the sense of the name, an option or a level."""
        if self.raw_answer is None or self.raw_answer.reason is not None:
            return {}
        return dict(zip(self.check.options, self.raw_answer.probabilities.values(), strict=True))

    @property
    def answer(self) -> Label | None:
        """The judge's likeliest answer."""
        probabilities = self.probabilities
        return max(probabilities, key=probabilities.__getitem__, default=None)

    @property
    def confidence(self) -> float | None:
        """How concentrated the probabilities are. Hosts differ on this, so TypeSafe's formula is used."""
        values = list(self.probabilities.values())
        if not values:
            return None
        count, top = len(values), max(values)
        if self.check.type != "score":
            return round(max(0.0, (top - 1 / count) / (1 - 1 / count)), 9)
        spread = sum(p * abs(level - values.index(top)) for level, p in enumerate(values))
        widest = sum(abs(level - (count - 1) / 2) for level in range(count)) / count
        return round(max(0.0, 1 - spread / widest), 9)

    def __repr__(self) -> str:
        return f"<{self.status}: p_ok={self.p_ok}, answer={self.answer!r}>"


@dataclass(slots=True)
class Verdict:
    """The `status` of a case ("pass", "fail" or "review"), with a result for each of its `checks`.

    Only a passing verdict is truthy.
    """

    case: Case
    checks: Mapping[str, CheckResult]
    battery: str
    not_checked: tuple[str, ...] = ()
    """The names of optional checks that were left out because the case lacks their field."""
    by_rule: Status | None = None
    """What the battery's own `rule` function returned, if it has one, or "fail" for a blank output."""
    rejection: Ruling | None = None
    """A person's ruling that fails the whole case and names no check."""
    parts: "tuple[Verdict, ...]" = ()
    """The verdicts that this one is made of. If there are any, it has no output of its own to decide on."""
    combined_by: CombinedBy = "samples"
    min_pass: int = 0
    usage: Mapping[str, Usage] = field(default_factory=dict)
    """What each judge spent, by its name. It is zero where recordings answered everything."""
    precedent_questions: tuple[tuple[str, str], ...] = ()
    """The case's key and the wording of each further question, by which its recording is found."""
    status: Status = field(init=False)

    def __post_init__(self) -> None:
        self.status = self._status()

    def _status(self) -> Status:
        if self.parts:
            if self.combined_by == "orders" and len({part.status for part in self.parts}) > 1:
                return "review"
            return _nth_best(self.parts, self.min_pass, lambda part: RANK[part.status]).status
        if self.rejection is not None:
            return "fail"
        if self.by_rule is None:
            return worst(result.status for result in self.checks.values())
        # A battery's rule cannot be run again on a stored run, so a pass takes a ruling or a precedent for
        # every check. A precedent says nothing about the checks that code has passed.
        results = self.checks.values()
        decided = [result.status for result in results if result.ruling or result.finding]
        others = [result for result in results if not (result.ruling or result.finding)]
        if self.findings and all(result.judge == CODE and result.status == "pass" for result in others):
            others = []
        return worst([*decided, self.by_rule] if others else decided)

    @property
    def deciding_checks(self) -> Mapping[str, CheckResult]:
        """The checks that can bear on the status."""
        if self.by_rule is not None:
            return self.checks
        return {name: result for name, result in self.checks.items() if result.check.acceptable}

    @property
    def outputs(self) -> "Sequence[Verdict]":
        """The verdicts that each have one output: those of the parts, or else this one."""
        return [output for part in self.parts for output in part.outputs] or (self,)

    @property
    def samples(self) -> "tuple[Verdict, ...]":
        """The verdict of each sample, if the case has `min_pass`."""
        return self.parts if self.combined_by == "samples" else ()

    @property
    def turns(self) -> "tuple[Verdict, ...]":
        """The verdict of each turn of a conversation, and last that of any checks on all of it."""
        return self.parts if self.combined_by == "turns" else ()

    @property
    def covered_checks(self) -> Mapping[str, CheckResult]:
        """The checks that a decision on the whole case covers. Where none decides, that is all of them."""
        return self.deciding_checks or self.checks

    @property
    def fingerprints(self) -> list[str]:
        return [result.check.fingerprint for result in self.checks.values()]

    @property
    def rulings(self) -> list[Ruling]:
        """What people decided about this one output."""
        rulings = [self.rejection, *(result.ruling for result in self.checks.values())]
        return [ruling for ruling in rulings if ruling is not None]

    @property
    def findings(self) -> list[Finding]:
        """How precedents changed the checks of this one output, the worst first."""
        found = (result.finding for result in self.checks.values() if result.ruling is None)
        return sorted(filter(None, found), key=lambda finding: RANK[finding.status])

    @property
    def settled_by_precedent(self) -> bool:
        """Whether a precedent, and no person, made this one output pass or fail."""
        settled = [finding for finding in self.findings if finding.status == self.status]
        return bool(settled) and self.status != "review" and not self.is_ruled_bad

    @property
    def is_ruled_bad(self) -> bool:
        return any(ruling.status == "fail" for ruling in self.rulings)

    @property
    def status_without_decisions(self) -> Status:
        return self.with_decisions(lambda _: None).status

    @property
    def spent(self) -> Usage:
        """What all judges spent on all of the outputs."""
        return Usage.total(usage for output in self.outputs for usage in output.usage.values())

    @property
    def blank(self) -> bool:
        """Whether the judge was not asked, because the output is blank, was cut off or was blocked."""
        return any(result.raw_answer is None for result in self.checks.values())

    @property
    def abstained(self) -> bool:
        """Whether the judge gave no probability on any check that counts, and nobody has ruled."""
        if self.status != "review":
            return False
        for output in self.outputs:
            for result in output.covered_checks.values():
                if result.judge != CODE and (result.reason is None or result.ruling or result.finding):
                    return False
        return True

    def with_decisions(self, find: Callable[[str], Decision | None]) -> "Verdict":
        """This verdict under the decisions that `find` gives by key, in place of any earlier ones."""
        if self.parts:
            parts = [part.with_decisions(find) for part in self.parts]
            return combine(self.case, parts, self.combined_by, self.min_pass)
        decision = find(self.case.key)
        if self.blank or not (decision or self.rulings or self.findings):
            return self
        asked = set(self.fingerprints)
        rulings = decision.rulings if decision else ()
        applicable = [ruling for ruling in rulings if ruling.checks.keys() <= asked]
        by_check = {key: ruling for ruling in applicable if not ruling.unnamed for key in ruling.checks}
        checks = {}
        for name, result in self.checks.items():
            finding = result.finding
            while finding is not None and not finding.stands(find(finding.key), result.check):
                finding = finding.fallback
            checks[name] = replace(result, ruling=by_check.get(result.check.fingerprint), finding=finding)
        rejection = next((ruling for ruling in applicable if ruling.unnamed), None)
        return replace(self, checks=checks, rejection=rejection)

    def __bool__(self) -> bool:
        return self.status == "pass"

    def __repr__(self) -> str:
        results = ", ".join(
            f"{name}={result.answer if result.p_ok is None else round(result.p_ok, 3)}"
            for name, result in self.checks.items()
        )
        return f"<Verdict {self.status}: {results}>"


def worst(statuses: Iterable[CheckStatus]) -> Status:
    """The worst check is the verdict. If no check decides, there is no ground for a pass."""
    seen = set(statuses)
    if "fail" in seen:
        return "fail"
    if "pass" in seen and "review" not in seen:
        return "pass"
    return "review"


def combine(case: Case, parts: Sequence[Verdict], by: CombinedBy, min_pass: int = 0) -> Verdict:
    """The verdicts of the parts as one. Each check is as good as the `min_pass`-th best, or the worst."""

    def rank(result: CheckResult) -> tuple[int, float]:
        return RANK[result.status], result.p_ok or 0

    results: dict[str, list[CheckResult]] = {}
    for part in parts:
        for name, result in part.checks.items():
            results.setdefault(name, []).append(result)
    checks = {name: _nth_best(each, min_pass, rank) for name, each in results.items()}
    not_checked = tuple(name for name in parts[0].not_checked if name not in checks)
    return Verdict(
        case, checks, parts[0].battery, not_checked, parts=tuple(parts), combined_by=by, min_pass=min_pass
    )


def _nth_best(items: Sequence[_T], n: int, rank: Callable[[_T], int | tuple[int, float]]) -> _T:
    """The worst item stands in if `n` is 0, or if there are fewer than `n`."""
    best_first = sorted(items, key=rank, reverse=True)
    return best_first[n - 1] if 0 < n <= len(items) else best_first[-1]

"""From answers to a status."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from pytest_jev.core.answers import Answer, JudgeId, Usage
from pytest_jev.core.case import Case, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.decision import Decision, Ruling
from pytest_jev.core.thresholds import Status, Thresholds

CheckStatus = Literal["pass", "fail", "review", "reported"]
_T = TypeVar("_T")
RANK = {"fail": 0, "review": 1, "pass": 2, "reported": 3}


@dataclass(slots=True)
class CheckResult:
    check: Check
    raw_answer: Answer | None
    """None if the output was blank, so that nothing was asked."""
    thresholds: Thresholds
    judge: JudgeId | None = None
    where: str | None = None
    """The least supported sentence of the output."""
    first: "CheckResult | None" = None
    """The first judge's result, if a second judge gave this one."""
    ruling: Ruling | None = None
    p_ok: float | None = field(init=False)
    judge_status: CheckStatus = field(init=False)
    """The status that the judge's answer gives, before any decision."""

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
        return self.judge_status if self.ruling is None else self.ruling.status

    @property
    def reason(self) -> str | None:
        """Why there are no probabilities."""
        return "the output is blank" if self.raw_answer is None else self.raw_answer.reason

    @property
    def probabilities(self) -> dict[Label, float]:
        """By label: True and False in the sense of the check's name, an option or a level."""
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
        """How concentrated the probabilities are, by TypeSafe's formula, as each host's own differs."""
        values = list(self.probabilities.values())
        if not values:
            return None
        n, top = len(values), max(values)
        if self.check.type != "score":
            return round(max(0.0, (top - 1 / n) / (1 - 1 / n)), 9)
        spread = sum(p * abs(level - values.index(top)) for level, p in enumerate(values))
        widest = sum(abs(level - (n - 1) / 2) for level in range(n)) / n
        return round(max(0.0, 1 - spread / widest), 9)

    def __repr__(self) -> str:
        return f"<{self.status}: p_ok={self.p_ok}, answer={self.answer!r}>"


@dataclass(slots=True)
class Verdict:
    """Only a passing verdict is truthy."""

    case: Case
    checks: Mapping[str, CheckResult]
    battery: str
    not_checked: tuple[str, ...] = ()
    by_rule: Status | None = None
    """What the battery's own rule said, if it has one."""
    rejection: Ruling | None = None
    """A person failed the whole case and named no check."""
    samples: "tuple[Verdict, ...]" = ()
    min_pass: int = 0
    usage: Mapping[str, Usage] = field(default_factory=dict)
    """For each judge that answered, by name. Zero where recordings answered everything."""
    status: Status = field(init=False)

    def __post_init__(self) -> None:
        self.status = self._status()

    def _status(self) -> Status:
        if self.samples:
            return _nth_best(self.samples, self.min_pass, lambda sample: RANK[sample.status]).status
        if self.rejection is not None:
            return "fail"
        if self.by_rule is None:
            return worst(result.status for result in self.checks.values())
        # A rule cannot be run again on a stored run, so only a whole ruling overturns it.
        rulings = [result.ruling for result in self.deciding_checks.values()]
        if any(ruling and ruling.status == "fail" for ruling in rulings):
            return "fail"
        return "pass" if all(rulings) else self.by_rule

    @property
    def deciding_checks(self) -> Mapping[str, CheckResult]:
        """The checks that a ruling on the whole case covers: those that can bear on the status."""
        if self.by_rule is not None:
            return self.checks
        return {name: result for name, result in self.checks.items() if result.check.acceptable}

    @property
    def outputs(self) -> "Sequence[Verdict]":
        """The verdicts that each have one output: the samples, or this one."""
        return self.samples or (self,)

    @property
    def blank(self) -> bool:
        return any(result.raw_answer is None for result in self.checks.values())

    @property
    def abstained(self) -> bool:
        """Whether the judge gave no probability on any check that counts, and nobody has ruled."""
        if self.status != "review":
            return False
        results = [
            result for leaf in self.outputs for result in (leaf.deciding_checks or leaf.checks).values()
        ]
        return not any(result.reason is None or result.ruling for result in results)

    def with_decisions(self, find: Callable[[str], Decision | None]) -> "Verdict":
        """This verdict under the decisions that `find` gives by key, in place of any earlier ones."""
        if self.samples:
            return of_samples(
                self.case, [sample.with_decisions(find) for sample in self.samples], self.min_pass
            )
        decision = find(self.case.key)
        if self.blank or not (decision or self.rejection or any(r.ruling for r in self.checks.values())):
            return self
        asked = {result.check.fingerprint for result in self.checks.values()}
        standing = [
            ruling for ruling in (decision.rulings if decision else ()) if ruling.checks.keys() <= asked
        ]
        by_check = {key: ruling for ruling in standing if not ruling.unnamed for key in ruling.checks}
        checks = {
            name: replace(result, ruling=by_check.get(result.check.fingerprint))
            for name, result in self.checks.items()
        }
        return replace(self, checks=checks, rejection=next((r for r in standing if r.unnamed), None))

    def __bool__(self) -> bool:
        return self.status == "pass"

    def __repr__(self) -> str:
        results = ", ".join(
            f"{name}={result.answer if result.p_ok is None else round(result.p_ok, 3)}"
            for name, result in self.checks.items()
        )
        return f"<Verdict {self.status}: {results}>"


def worst(statuses: Iterable[CheckStatus]) -> Status:
    """The worst check wins. Where nothing decides there is no ground for a pass."""
    seen = set(statuses)
    return "fail" if "fail" in seen else "pass" if "pass" in seen and "review" not in seen else "review"


def of_samples(case: Case, samples: Sequence[Verdict], min_pass: int) -> Verdict:
    """Samples of one prompt as one case. It and each check are as good as the `min_pass`-th best."""
    checks = {
        name: _nth_best(
            [sample.checks[name] for sample in samples],
            min_pass,
            lambda result: RANK[result.status] + (result.p_ok or 0) / 2,
        )
        for name in samples[0].checks
    }
    first = samples[0]
    return Verdict(case, checks, first.battery, first.not_checked, samples=tuple(samples), min_pass=min_pass)


def _nth_best(items: Sequence[_T], n: int, rank: Callable[[_T], float]) -> _T:
    return sorted(items, key=rank, reverse=True)[n - 1]

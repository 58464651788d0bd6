"""Named checks, asked in one request."""

from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from types import MappingProxyType
from typing import Any

from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.thresholds import Status
from pytest_jev.core.verdict import CheckResult

Rule = Callable[[Mapping[str, CheckResult]], Status]


class Battery:
    """Named checks that are asked in one request, such as `Battery("support", {"polite": Noul(...)})`.

    The worst check is the verdict, unless `rule` is given: a function that gets each check's result by name
    and returns "pass", "fail" or "review".

    The checks named in `optional` are left out when a field that they need was not passed.
    """

    def __init__(
        self,
        name: str,
        checks: Mapping[str, Check],
        *,
        rule: Rule | None = None,
        optional: Collection[str] = (),
    ) -> None:
        if not isinstance(name, str) or not name:
            raise UsageError(f"A Battery's first argument is its name, not {name!r}.")
        if rule is not None and not callable(rule):
            raise UsageError(f"rule must be a function, not {rule!r}.")
        self.name = name
        self.rule = rule
        self.optional = frozenset([optional] if isinstance(optional, str) else optional)
        self.checks: Mapping[str, Check] = _checked(name, checks)

    @property
    def decides(self) -> bool:
        """Whether a case could fail it, as opposed to being only reported on."""
        return self.rule is not None or any(check.acceptable for check in self.checks.values())

    def only(self, *names: str) -> "Battery":
        """A battery of just these checks. They were asked for by name, so none of them is optional."""
        self.require(names)
        return Battery(self.name, {name: self.checks[name] for name in names}, rule=self.rule)

    def without(self, *names: str) -> "Battery":
        """A battery of all checks but these."""
        self.require(names)
        return self.with_checks({name: check for name, check in self.checks.items() if name not in names})

    def extend(self, checks: Mapping[str, Check]) -> "Battery":
        """A battery with these checks added, in place of any of the same name."""
        extended = self.with_checks({**self.checks, **_checked(self.name, checks)})
        extended.optional = self.optional - checks.keys()
        return extended

    def with_checks(self, checks: Mapping[str, Check]) -> "Battery":
        """A copy of this battery whose checks are replaced by these."""
        changed = copy(self)
        changed.checks = _checked(self.name, checks)
        return changed

    def require(self, names: Iterable[str]) -> None:
        """Raises UsageError unless each name is one of the checks."""
        for name in names:
            if name not in self.checks:
                raise UsageError(f"Battery {self.name!r} has no check {name!r}. {suggest(name, self.checks)}")

    def __repr__(self) -> str:
        return f"<Battery {self.name}: {', '.join(self.checks)}>"


def _checked(battery: str, checks: Any) -> Mapping[str, Check]:
    if not isinstance(checks, Mapping) or not checks:
        raise UsageError(f"Battery {battery!r} needs a dict with at least one check.")
    for name, check in checks.items():
        if not isinstance(name, str) or not name or not isinstance(check, Check):
            raise UsageError(
                f"Battery {battery!r} has {name!r}: {check!r}. "
                "Each check needs a name and a Noul, Choice or Score from pytest_jev."
            )
    return MappingProxyType(dict(checks))

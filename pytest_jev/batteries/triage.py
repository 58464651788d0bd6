"""What a test team asks about a failure."""

from collections.abc import Mapping

from pytest_jev.core.battery import Battery
from pytest_jev.core.checks import Choice, Noul, Score
from pytest_jev.core.run import Entry
from pytest_jev.core.thresholds import Status
from pytest_jev.core.verdict import CheckResult, Verdict, worst

URGENCY = ("can wait", "this iteration", "blocks the release")


def _cause_is_clear(results: Mapping[str, CheckResult]) -> Status:
    cause = results["cause"]
    is_clear = max(cause.probabilities.values()) >= cause.thresholds.pass_at
    # Checks decide only if the user has added them, or has said what to expect.
    statuses = [result.status for result in results.values() if result.check.acceptable]
    return worst(["pass" if is_clear else "review", *statuses])


TRIAGE = Battery(
    "triage",
    {
        "flaky": Noul(
            "Is the test failure in `output` likely to go away if the test is simply run again?", expect=None
        ),
        "cause": Choice(
            "What caused the test failure in `output`?",
            {
                "env": "The environment: network, a service, disk, memory, permissions or an installation",
                "data": "Test data that is missing, stale, duplicated or malformed",
                "product": "A bug in the application: it crashes or gives a wrong result",
                "script": "A mistake in the test's own code, such as a wrong selector, mock or fixture",
                "other": "None of these",
            },
        ),
        "urgency": Score(
            "How soon must the test failure in `output` be fixed?",
            [
                "Can wait: it is cosmetic, or a passing glitch that users never meet",
                "This iteration: a lesser feature is wrong, or the tests cannot do their job",
                "Blocks the release: a main feature is broken, or money, data or security is at risk",
            ],
        ),
    },
    rule=_cause_is_clear,
)


def check_to_pick(verdict: Verdict) -> str | None:
    """A triaged failure is not passed or failed: it waits for a person to pick its cause."""
    if verdict.battery != TRIAGE.name or "cause" not in verdict.checks:
        return None
    # A battery of the user's own may have the same names.
    return (
        "cause" if verdict.checks["cause"].check.fingerprint == TRIAGE.checks["cause"].fingerprint else None
    )


def is_triaged(entry: Entry) -> bool:
    """Whether it is a group of failures, and no judged case."""
    if entry.asserted or entry.case.tags != (TRIAGE.name,):
        return False
    return entry.verdict is None or check_to_pick(entry.verdict) is not None

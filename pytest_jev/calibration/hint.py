"""Tells a run's summary when the queue could shrink. It stays light, as any run may import it."""

from collections import Counter
from itertools import islice
from pathlib import Path

from pytest_jev.core.errors import StoreError
from pytest_jev.core.run import Run
from pytest_jev.core.verdict import CheckResult
from pytest_jev.store import files

ENOUGH_PASSED = 10
"""A tuned `pass_at` must release at least this many doubtful cases that people passed."""
LOWEST_TUNED = 0.5
"""Tuning never passes a case that the judge takes to be more likely bad than good."""

_TUNABLE = ("default", "configuration", "stale calibration")
_DECISIONS_READ = 100


def queue_hint(run: Run, store: Path, risk: float = 0.05) -> str | None:
    """One sentence with the commands that could shrink the queue, or None if there are too few rulings.

    It reads no other run and so cannot be sure. `calibrate` gives the exact answer.
    """
    doubted: dict[str, tuple[str, CheckResult]] = {}
    for _, verdict in run.outputs():
        for name, result in verdict.checks.items():
            if result.thresholds.source == "tuning":
                # Whoever tuned knows the command, and the decisions so far have been used.
                return None
            p_ok = result.p_ok or 0.0
            is_tunable = p_ok >= LOWEST_TUNED and result.thresholds.source in _TUNABLE and not result.first
            if result.judge_status == "review" and is_tunable:
                highest = doubted.get(result.check.fingerprint)
                if highest is None or p_ok > (highest[1].p_ok or 0.0):
                    doubted[result.check.fingerprint] = name, result
    if not doubted:
        return None
    try:
        passed = _passes_by_check(store)
        ready = [pair for fingerprint, pair in doubted.items() if passed[fingerprint] >= ENOUGH_PASSED]
        return _hint(ready, store, risk) if ready else None
    except (StoreError, LookupError, TypeError):
        # A hint is no reason to stop a run. A damaged file is reported by whatever needs it.
        return None


def _passes_by_check(store: Path) -> Counter[str]:
    passed: Counter[str] = Counter()
    for path in islice((store / "decisions").glob("??/*.json"), _DECISIONS_READ):
        for ruling in (files.read(path) or {})["rulings"]:
            if ruling["status"] == "pass" and ruling.get("chosen") != "audit":
                passed.update(list(ruling["checks"]))
    return passed


def _hint(ready: list[tuple[str, CheckResult]], store: Path, risk: float) -> str | None:
    from pytest_jev.calibration.faults import role_of
    from pytest_jev.store.thresholds import Planted

    planted = Planted(store)
    may_shrink = False
    first_step = ""
    for name, result in ready:
        answers = planted.find(result.check, result.judge) if result.judge else None
        if answers is None and role_of(name, result.check):
            may_shrink = True
            own_judge = result.judge is not None and result.judge.host == "object"
            first_step = f"pytest-jev plant{' --judge MODULE:NAME' if own_judge else ''}, then "
        elif answers is not None and answers.bound(risk)[0] < (result.p_ok or 0.0):
            may_shrink = True
    if not may_shrink:
        return None
    # No check is named, because a pass of a whole case does not say which of its checks were in doubt.
    return f"Your decisions may be enough to shrink the queue: {first_step}pytest-jev calibrate --write"

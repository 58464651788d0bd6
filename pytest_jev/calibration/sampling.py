"""Which labels are a fair sample, and the pass rate that such a sample gives.

A sample is fair if it was chosen without regard to the judge's answer. The review queue is the opposite:
it holds no confident pass, and those are the wrong passes that matter.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from pytest_jev.calibration.labels import AuditCase, CheckRecord, case_label, check_labels, judge_status
from pytest_jev.calibration.metrics import ALPHA, Estimate, clusters_of, effective_sample_size, rate
from pytest_jev.core.case import Case
from pytest_jev.core.run import Run
from pytest_jev.core.thresholds import Status, Thresholds
from pytest_jev.core.verdict import Verdict, in_audit, worst

_DRAWS = 4000
_ASSUMED_ACCEPTABLE: Mapping[Status, float] = {"pass": 1.0, "review": 0.5, "fail": 0.0}
"""The share of each status that is taken to be acceptable while none of its cases is audited."""


def audit_rate_of(run: Run, configured: float, *, is_newest: bool) -> float:
    """The rate at which a run was audited, which its rulings remember. It is 1 if every case is ruled."""
    audit_rates: set[float] = set()
    other_rates: set[float] = set()
    unruled = []
    ruled_beyond_queue = False
    for _, verdict in run.outputs():
        found = verdict.rulings
        for ruling in found:
            (audit_rates if ruling.chosen == "audit" else other_rates).add(ruling.audit_rate)
        if found and judge_status(verdict) != "review":
            ruled_beyond_queue = True
        if not found and not verdict.blank:
            unruled.append(verdict.case.key)
    # Older runs are read only in part, so nothing shows whether all of their cases are ruled.
    is_whole = is_newest and not run.partial and not run.stopped
    if is_whole and ruled_beyond_queue and not unruled:
        return 1.0
    remembered = max(audit_rates or other_rates, default=0.0) or configured
    if configured > remembered and not any(in_audit(key, configured) for key in unruled):
        return configured
    return remembered


def admit_audited_rulings(record: CheckRecord) -> set[str]:
    """Lets the rulings that are a fair sample certify, and returns the keys of that sample."""
    audits = list(record.audits.values())
    fair = set() if record.is_second_judge else _fair_keys(audits)
    sampled = {key for audit in audits for key in audit}
    for key, observation in record.labelled.items():
        if observation.excluded == "outside the audit" and key in sampled:
            observation.excluded = None if key in fair else "unfinished audit"
    return fair


def _fair_keys(audits: Sequence[Mapping[str, AuditCase]]) -> set[str]:
    # A run of some tests, perhaps just the doubtful ones, is no sample beside the run of them all.
    audits = [audit for audit in audits if not any(audit.keys() < other.keys() for other in audits)]
    only_queue_is_left = all(case.is_ruled or case.in_queue for audit in audits for case in audit.values())
    fair: set[str] = set()
    unfinished: dict[str, AuditCase] = {}
    for audit in audits:
        cases = audit.values()
        ruled_beyond_queue = any(case.is_ruled and not case.in_queue for case in cases)
        if all(case.is_ruled for case in cases):
            # If every audited case is also in the queue, the person may have decided only the queue.
            # The sample is then fair only if no audit sample has an undecided case outside the queue.
            if ruled_beyond_queue or only_queue_is_left:
                fair.update(audit)
        elif ruled_beyond_queue or (only_queue_is_left and any(case.ruled_in_audit for case in cases)):
            unfinished = {**audit, **unfinished}
    return fair | _equal_shares({key: case for key, case in unfinished.items() if key not in fair})


def _equal_shares(audit: Mapping[str, AuditCase]) -> set[str]:
    """From a half-finished audit, takes the same share of the passes, the fails and the doubtful cases."""
    sizes = Counter(case.appearance for case in audit.values())
    ruled = defaultdict(list)
    for key in sorted(audit):
        if audit[key].is_ruled:
            ruled[audit[key].appearance].append(key)
    share = min((len(ruled[kind]) / size for kind, size in sizes.items()), default=0)
    return {key for kind, size in sizes.items() for key in ruled[kind][: round(share * size)]}


def exclude_exported_queue(record: CheckRecord, configured: Thresholds) -> bool:
    """Keeps the labels of tests and files from certifying if they were plainly picked by the judge's answer.

    That is so if every labelled case needs review, or if the check passes none of the acceptable ones
    although it passes unlabelled cases. Returns True for a milder sign, which deserves only a warning:
    the acceptable cases pass clearly less often than the unlabelled ones.
    """
    written = [
        each
        for each in record.labelled.values()
        if not each.excluded and not each.from_ruling and each.p_ok is not None
    ]
    if not written:
        return False
    acceptable = rate([(each.p_ok or 0) >= configured.pass_at for each in written if each.ok])
    unlabelled = rate([(answer.p_ok or 0) >= configured.pass_at for answer in record.unlabelled])
    passes_less_often = acceptable.high < unlabelled.low
    # The queue may have come from the run's own thresholds or from the configured ones.
    all_doubtful = all(judge_status(each.verdict) == "review" for each in written) or all(
        _status_at(each.verdict, configured) == "review" for each in written
    )
    if all_doubtful or (passes_less_often and not acceptable.hits):
        for observation in written:
            observation.excluded = "picked by the answer"
        return False
    return passes_less_often


def _status_at(verdict: Verdict, thresholds: Thresholds) -> Status:
    answers = ((result.first or result).p_ok for result in verdict.checks.values())
    return worst(thresholds.status(p_ok) for p_ok in answers if p_ok is not None)


class PassRate(NamedTuple):
    """The judge alone `passed` some of `total` cases. `corrected` is the share that a person would pass."""

    passed: int
    total: int
    audited: int
    corrected: Estimate


def corrected_pass_rate(run: Run, audit_rate: float) -> PassRate | None:
    """Prediction-powered inference with the verdict as the prediction. It is None without an audit.

    Ruled cases count as ruled. The other passes, fails and reviews are each taken to be acceptable as
    often as the audited ones of their status.
    """
    entries = run.first_tries()
    entries = [entry for entry in entries if entry.is_gated] or entries
    verdicts = [output for entry in entries for output in entry.outputs]
    audited: dict[Status, list[tuple[Case, bool]]] = {status: [] for status in _ASSUMED_ACCEPTABLE}
    unruled: Counter[Status] = Counter()
    ruled_acceptable = 0
    for verdict in verdicts:
        acceptable = _ruled_acceptable(verdict)
        if acceptable is not None:
            ruled_acceptable += acceptable
            if in_audit(verdict.case.key, audit_rate):
                audited[judge_status(verdict)].append((verdict.case, acceptable))
        elif not verdict.blank:
            unruled[judge_status(verdict)] += 1
    # Rulings on the queue and on failures say nothing about the passes.
    if not any(audited.values()) or (unruled["pass"] and not audited["pass"]):
        return None
    value, low, high = (
        (ruled_acceptable + each) / len(verdicts) for each in _acceptable_among(unruled, audited)
    )
    return PassRate(
        passed=sum(judge_status(verdict) == "pass" for verdict in verdicts),
        total=len(verdicts),
        audited=sum(map(len, audited.values())),
        corrected=Estimate(value, low, high),
    )


def _ruled_acceptable(verdict: Verdict) -> bool | None:
    """Whether rulings make the whole case acceptable. It is None unless they settle that."""
    if not verdict.rulings:
        return None
    statuses = {name: result.judge_status for name, result in verdict.checks.items()}
    label = case_label(verdict, check_labels(verdict, {}), statuses)
    return None if label is None or label.partly else label.ok


def _acceptable_among(
    unruled: Counter[Status], audited: Mapping[Status, list[tuple[Case, bool]]]
) -> Estimate:
    """How many of the unruled cases are acceptable. The interval comes from seeded draws."""
    random = Random(0)
    expected = 0.0
    unknown = 0
    draws = [0.0] * _DRAWS
    for status, sample in audited.items():
        count = unruled[status]
        if not sample:
            expected += count * _ASSUMED_ACCEPTABLE[status]
            unknown += count
            continue
        ok = [acceptable for _, acceptable in sample]
        share = sum(ok) / len(ok)
        size = effective_sample_size(ok, clusters_of(case for case, _ in sample))
        expected += count * share
        for draw in range(_DRAWS):
            chance = random.betavariate(size * share + 0.5, size * (1 - share) + 0.5)
            drawn = random.gauss(count * chance, sqrt(count * chance * (1 - chance)))
            draws[draw] += min(max(round(drawn), 0), count)
    draws.sort()
    tail = round(_DRAWS * ALPHA / 2)
    return Estimate(expected, min(draws[tail], expected), max(draws[-tail] + unknown, expected))

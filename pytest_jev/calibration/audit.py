"""Which rulings are a fair sample: those that say as much about confident answers as about doubtful ones."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from pytest_jev.calibration.truth import judged, rulings
from pytest_jev.core.decision import in_audit
from pytest_jev.core.verdict import Verdict


class Member(NamedTuple):
    """A case of the audit sample. Cases of one `kind` looked alike to whoever chose what to rule on."""

    kind: Hashable
    queued: bool
    ruled: bool
    audited: bool


Sample = Mapping[str, Member]
"""The audit sample of one run, by key."""


def audit_rate(verdicts: Sequence[Verdict], configured: float, *, entire: bool) -> float:
    """The rate at which a run was audited. `entire` says that these are all the cases of a whole suite."""
    rates: dict[bool, set[float]] = {True: set(), False: set()}
    unruled, beyond_queue = [], False
    for verdict in verdicts:
        if found := rulings(verdict):
            for ruling in found:
                rates[ruling.chosen == "audit"].add(ruling.audit_rate)
            beyond_queue = beyond_queue or judged(verdict) != "review"
        elif not verdict.blank:
            unruled.append(verdict.case.key)
    if entire and beyond_queue and not unruled:
        return 1.0
    stamped = max(rates[True] or rates[False], default=0.0) or configured
    return (
        configured
        if configured > stamped and not in_audit(min(unruled, default="f" * 8), configured)
        else stamped
    )


def fair_keys(samples: Sequence[Sample]) -> set[str]:
    """Of the ruled cases in these runs' samples, those that were chosen without regard to the judge."""
    # A run of some tests, perhaps just the doubtful ones, is no sample beside the run of them all.
    samples = [s for s in samples if not any(s.keys() < other.keys() for other in samples)]
    only_queue_is_left = all(m.ruled or m.queued for sample in samples for m in sample.values())
    fair: set[str] = set()
    unfinished: dict[str, Member] = {}
    for sample in samples:
        members = sample.values()
        beyond_queue = any(m.ruled and not m.queued for m in members)
        if all(m.ruled for m in members):
            # A small sample may be all queue by chance, and was then ruled for that reason.
            if beyond_queue or only_queue_is_left:
                fair.update(sample)
        elif beyond_queue or (only_queue_is_left and any(m.audited for m in members)):
            unfinished = {**sample, **unfinished}
    return fair | _evened({key: member for key, member in unfinished.items() if key not in fair})


def _evened(sample: Sample) -> set[str]:
    """The same share of each kind of case: that of the kind with the fewest rulings."""
    kinds: defaultdict[Hashable, list[str]] = defaultdict(list)
    for key in sorted(sample):
        kinds[sample[key].kind].append(key)
    ruled = {kind: [key for key in keys if sample[key].ruled] for kind, keys in kinds.items()}
    share = min((len(ruled[kind]) / len(keys) for kind, keys in kinds.items()), default=0)
    return {key for kind, keys in kinds.items() for key in ruled[kind][: round(share * len(keys))]}

"""From a run and its labels to a calibration."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from pytest_jev.calibration.bias import Answered, mark_picked
from pytest_jev.calibration.columns import Columns
from pytest_jev.calibration.corrected import PassRate, corrected_pass_rate
from pytest_jev.calibration.evidence import Evidence, Identity, RunBuilder
from pytest_jev.calibration.measure import Measured, for_figures, measure
from pytest_jev.calibration.rates import Errors
from pytest_jev.calibration.truth import rulings
from pytest_jev.config.settings import Settings
from pytest_jev.core.battery import Rule
from pytest_jev.core.decision import in_audit
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Run, merge
from pytest_jev.core.text import one_line, plural
from pytest_jev.store.archive import KEY, ruled_runs
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.runs import load_runs, read_run, stored_runs
from pytest_jev.store.thresholds import judge_name


@dataclass(kw_only=True)
class Calibration:
    risk: float
    checks: list[Measured] = field(default_factory=list)
    verdict: Errors | None = None
    verdict_is_fair: bool = True
    partly_labelled: int = 0
    """The acceptable cases that have no label for some of their checks."""
    pass_rate: PassRate | None = None
    notes: list[str] = field(default_factory=list)


def calibrate(
    run: Run,
    settings: Settings,
    *,
    history: bool = True,
    parts: Sequence[Path] = (),
    rule: Rule | None = None,
) -> Calibration:
    """`run` is under today's decisions. With `history`, the labels of the other stored runs count too.

    `parts` are the files that it was read from.
    """
    if parts := parts if len(parts) > 1 else ():
        run = newest_of(parts, settings.store)
    result = Calibration(risk=settings.risk)
    texts = LabelledTexts(settings.store)
    if run.source == "pytest":
        texts.note(entry.case for entry in run.first_tries() if entry.case.labels)
    gathering = RunBuilder(settings, texts, rule)
    gathering.add(run)
    for earlier in earlier_runs(run, settings, parts, result.notes.append) if history else ():
        gathering.add(earlier)
    fair = gathering.settle_audits()
    last = cache(partial(_last_run, settings))
    labelled = {identity: evidence for identity, evidence in gathering.checks.items() if evidence.labelled}
    for name, identity in _names(labelled).items():
        evidence = labelled[identity]
        if mark_picked(evidence, settings.thresholds, partial(_answers, last, identity)):
            result.notes.append(
                f"{name}: every labelled case lies in the doubtful band, and nothing shows whether "
                "all cases do. If these were picked from the review queue, the guarantee does not hold."
            )
        result.checks.append(measure(name, evidence, settings))
        fair.update(key for key, observation in evidence.labelled.items() if observation.flaw is None)
    for key, observation in gathering.verdicts.items():
        observation.flaw = None if key in fair or observation.verdict.blank else "outside the audit"
    if gathering.verdicts:
        used, result.verdict_is_fair = for_figures(gathering.verdicts.values())
        result.verdict = Columns(used).errors()
        result.partly_labelled = gathering.partly
    if any(rulings(observation.verdict) for observation in gathering.verdicts.values()):
        result.pass_rate = corrected_pass_rate(run, gathering.audit_rate)
    result.notes += _notes(run, gathering, result)
    return result


def _names(checks: dict[Identity, Evidence]) -> dict[str, Identity]:
    """A distinct name for each. The plain one goes to the first judge on the check as it is defined."""
    names: dict[str, Identity] = {}
    ranked = sorted(checks, key=lambda i: (i.second, checks[i].check.from_expect, -len(checks[i].labelled)))
    for identity in ranked:
        name = (evidence := checks[identity]).name
        if (first := names.get(name)) is not None:
            apart = []
            if identity.fingerprint != first.fingerprint:
                same = evidence.check.wording == checks[first].check.wording
                expected = " or ".join(map(str, evidence.check.acceptable)) or "nothing"
                apart.append(f"expecting {expected}" if same else f"battery {evidence.battery}")
            if identity.judge != first.judge or identity.second:
                apart.append(f"{'second judge' if identity.second else 'by'} {evidence.judge.name}")
            name = f"{name} ({', '.join(apart)})"
        while name in names:
            name += "'"
        names[name] = identity
    order = list(checks)
    return dict(sorted(names.items(), key=lambda pair: order.index(pair[1])))


def _last_run(settings: Settings) -> Run:
    with suppress(JevError):
        return load_runs(settings.store)
    return Run()


def _answers(run: Callable[[], Run], identity: Identity) -> Sequence[Answered]:
    return [
        (verdict, own)
        for _, verdict in run().outputs()
        for own in (result.first or result for result in verdict.checks.values())
        if own.judge and (judge_name(own.judge), own.check.fingerprint) == identity[:2]
    ]


def _notes(run: Run, gathering: RunBuilder, result: Calibration) -> Iterable[str]:
    every = gathering.checks.values()
    if missing := sum(entry.verdict is None for entry in run.entries):
        yield f"{missing:,} of {plural(len(run.entries), 'case')} got no verdict, and are left out."
    if run.stopped:
        yield f"The run stopped early: {run.stopped}."
    if gathering.changed:
        yield (
            f"The text of {plural(len(gathering.changed), 'case')} has changed since labels= were written "
            f"({one_line(', '.join(sorted(gathering.changed)), 160)}). Read them again, correct the "
            "labels, run pytest and then: pytest-jev calibrate --renew-labels"
        )
    unfinished = any(each.flaws.keys() & {"unfinished audit", "outside the audit"} for each in result.checks)
    if unfinished and (waiting := {key for each in every if not each.second for key in each.waiting}):
        yield f"The audit sample has {plural(len(waiting), 'case')} left to rule on: pytest-jev review"
    if unnamed := {key for each in every for key in each.unnamed}:
        yield (
            f"The audit sample has {plural(len(unnamed), 'failure')} with no check named. "
            "Those certify nothing, and may hold pass_at up. "
            "Name the check: pytest-jev decide KEY fail --check NAME "
            f"(keys: {one_line(', '.join(key[:12] for key in sorted(unnamed)), 140)})"
        )
    if gathering.overruled:
        yield f"A decision contradicts {plural(len(gathering.overruled), 'label')}, and is used in its place."
    if blank := sum(verdict.blank for _, verdict in run.outputs() if verdict.case.labels):
        yield f"{plural(blank, 'labelled case')} had a blank output, which fails unasked and has no p_ok."
    if not result.checks:
        return
    if bare := {
        each.name: None for each in every if each.name not in {m.evidence.name for m in result.checks}
    }:
        yield f"No labels for: {one_line(', '.join(bare))}."
    if result.verdict is None and any(v.by_rule and not v.blank for _, v in run.outputs()):
        yield "The battery's rule gives the verdict, so only decisions can say whether it is right."
    for name in {each.evidence.judge.name for each in result.checks if each.evidence.judge.version is None}:
        yield f"{name} names no version, so nothing will show when its thresholds go stale."


def newest_of(parts: Sequence[Path], store: Path) -> Run:
    """Several runs as one, with each id as it last came out.

    A gate takes each at its worst. That is a choice by the judge's answer, and would flatter it here.
    """
    runs = sorted((load_runs(store, [path]) for path in parts), key=lambda run: run.started)
    later: set[tuple[str, str]] = set()
    for run in reversed(runs):
        run.entries = [entry for entry in run.entries if (entry.test, entry.case.id) not in later]
        later.update((entry.test, entry.case.id) for entry in run.entries)
    return merge(runs)


def earlier_runs(
    run: Run, settings: Settings, parts: Sequence[Path], note: Callable[[str], None]
) -> Iterator[Run]:
    """The newest first, under today's decisions. Cases that can add nothing are left unread.

    `parts` are the files that `run` was merged from. That kept one case of each id, so they count too.
    """
    paths = [*ruled_runs(settings.store), *stored_runs(settings.store), *parts]
    if not paths:
        return
    decisions = {decision.key: decision for decision in Decisions(settings.store).all()}
    rates = [ruling.audit_rate for decision in decisions.values() for ruling in decision.rulings]
    rate = max(settings.audit_rate, *rates) if rates else 0.0
    labelled = {entry.case.key for entry in run.entries if entry.case.labels}

    def wanted(line: str) -> bool:
        if not line.startswith('{"kind":"case"'):
            return True
        keys = KEY.findall(line)
        if any(key in decisions or in_audit(key, rate) for key in keys):
            return True
        return '"labels":{"' in line and not labelled.issuperset(keys)

    seen = set() if parts else {run.started}
    for path in reversed(paths):
        try:
            if (started := read_run(path, header_only=True).started) not in seen:
                seen.add(started)
                yield read_run(path, wanted=wanted).with_decisions(decisions.get)
        except JevError as error:
            note(f"{error} Its labels are not counted.")

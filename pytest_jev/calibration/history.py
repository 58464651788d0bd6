"""The earlier stored runs, as far as they can add labels."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pytest_jev.core.decision import in_audit
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Run, merge
from pytest_jev.settings import Settings
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.ruled import KEY, ruled_runs
from pytest_jev.store.runs import load_runs, read_run, stored_runs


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
                yield read_run(path, wanted=wanted).decided(decisions.get)
        except JevError as error:
            note(f"{error} Its labels are not counted.")

"""The earlier stored runs, as far as they can add labels."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pytest_jev.core.decision import in_audit
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Run
from pytest_jev.settings import Settings
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.ruled import KEY, ruled_runs
from pytest_jev.store.runs import read_run, stored_runs


def earlier_runs(
    run: Run, settings: Settings, parts: Sequence[Path], note: Callable[[str], None]
) -> Iterator[Run]:
    """The newest first, under today's decisions. Cases that can add nothing are left unread.

    `parts` are the files that `run` was merged from. That kept one case of each id, so they count too.
    """
    parts = parts if len(parts) > 1 else ()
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

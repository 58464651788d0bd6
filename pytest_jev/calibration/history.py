"""The earlier stored runs, as far as they can add labels."""

import re
from collections.abc import Callable, Iterator

from pytest_jev.core.decision import in_audit
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Run
from pytest_jev.settings import Settings
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import read_run, stored_runs

_KEY = re.compile(r'"key":"([0-9a-f]{32})"')


def earlier_runs(run: Run, settings: Settings, note: Callable[[str], None]) -> Iterator[Run]:
    """The newest first, under today's decisions. Cases that can add nothing are left unread."""
    paths = stored_runs(settings.store)
    if not paths:
        return
    decisions = {decision.key: decision for decision in Decisions(settings.store).all()}
    rates = [ruling.audit_rate for decision in decisions.values() for ruling in decision.rulings]
    rate = max(settings.audit_rate, *rates) if rates else 0.0
    labelled = {entry.case.key for entry in run.entries if entry.case.labels}

    def wanted(line: str) -> bool:
        if not line.startswith('{"kind":"case"'):
            return True
        keys = _KEY.findall(line)
        if any(key in decisions or in_audit(key, rate) for key in keys):
            return True
        return '"labels":{"' in line and not labelled.issuperset(keys)

    for path in reversed(paths):
        try:
            if read_run(path, header_only=True).started != run.started:
                yield read_run(path, wanted=wanted).decided(decisions.get)
        except JevError as error:
            note(f"{error} Its labels are not counted.")

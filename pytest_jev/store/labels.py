"""The text that each test's `labels=` were written for. Only its hash is kept."""

import json
from collections.abc import Iterable
from pathlib import Path

from pytest_jev.core.case import Case, Label
from pytest_jev.store import files

_Texts = dict[str, dict[str, Label]]
"""The labels of one id, by the key of each text that it had when they were first seen."""


class LabelledTexts:
    def __init__(self, store: Path) -> None:
        self.path = store / "labels.json"
        data = files.read(self.path)
        self._ids: dict[str, _Texts] = {} if data is None else data.get("labelled", [])
        try:
            self._known = {
                (key, *label) for texts in self._ids.values() for key in texts for label in texts[key].items()
            }
        except (AttributeError, TypeError) as error:
            raise files.damaged(self.path, error) from None
        self._dirty = False

    def changed(self, case: Case) -> list[str]:
        """The checks whose labels were written for another text."""
        return [name for name, label in case.labels.items() if (case.key, name, label) not in self._known]

    def note(self, cases: Iterable[Case], *, renew: bool = False) -> int:
        """Ties the labels that are new for their id (with `renew`, all) to the text. Counts the cases."""
        updates: dict[str, _Texts] = {}
        for case in cases:
            if changed := self.changed(case):
                before = self._ids.get(case.id, {})
                # Whoever edits one label of a case has read the text, and so vouches for them all.
                new = (all(old.get(name) != case.labels[name] for old in before.values()) for name in changed)
                if renew or case.key in before or any(new):
                    updates.setdefault(case.id, {})[case.key] = dict(case.labels)
            elif case.labels and case.id not in self._ids:
                updates.setdefault(case.id, {})[case.key] = dict(case.labels)
        for name, texts in updates.items():
            self._ids[name] = self._ids.get(name, {}) | texts
            self._known.update((key, *label) for key in texts for label in texts[key].items())
        self._dirty = self._dirty or bool(updates)
        return sum(map(len, updates.values()))

    def save(self) -> None:
        if self._dirty:
            # A line for each id, so that two branches that add different tests merge.
            rows = (
                f"{json.dumps(name)}: {json.dumps(self._ids[name], sort_keys=True)}"
                for name in sorted(self._ids)
            )
            body = ",\n".join(rows)
            files.write(self.path, f'{{"format": {files.FORMAT}, "labelled": {{\n{body}\n}}}}\n')

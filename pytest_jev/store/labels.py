"""The text that each test's `labels=` were written for.

A case's id may hold its text, as a parameter of its test, so only hashes of ids and of texts are kept. Each
id has a file of its own, so that branches that label different tests merge.
"""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pytest_jev.core.case import Case, Label
from pytest_jev.core.text import digest_of_any
from pytest_jev.store import files

_Texts = dict[str, dict[str, Label]]
"""The labels of one id, by the key of each text that it had when they were first seen."""


class LabelledTexts:
    """Raises StoreError if a file is damaged."""

    def __init__(self, store: Path) -> None:
        self.folder = store / "labels"
        self._format_1_path = store / "labels.json"
        self._by_id: dict[str, _Texts] = {}
        """By the hash of the id."""
        self._known: set[tuple[str, str, Label]] = set()
        self._unsaved: set[str] = set()
        for path in self.folder.glob("*.json"):
            self._load(path.stem, (files.read(path) or {}).get("texts"), path)
        self._load_format_1()

    def changed(self, case: Case) -> list[str]:
        """The checks whose labels were written for another text."""
        return [name for name, label in case.labels.items() if (case.key, name, label) not in self._known]

    def note(self, cases: Iterable[Case], *, renew: bool = False) -> int:
        """Ties the labels that are new for their id (with `renew`, all) to the text. Counts the cases."""
        updates: dict[str, _Texts] = {}
        for case in cases:
            if case.labels and self._is_labelled_anew(case, renew):
                updates.setdefault(digest_of_any(case.id), {})[case.key] = dict(case.labels)
        for name, texts in updates.items():
            self._add(name, texts)
        self._unsaved.update(updates)
        return sum(map(len, updates.values()))

    def save(self) -> None:
        """Writes what `note` changed, and moves a labels.json of format 1 into the folder."""
        for name in sorted(self._unsaved):
            data = {"format": files.ANSWERS_FORMAT, "texts": self._by_id[name]}
            files.write(self.folder / f"{name}.json", json.dumps(data, indent=2, sort_keys=True) + "\n")
        self._unsaved.clear()
        if os.path.exists(self._format_1_path):
            files.delete(self._format_1_path)

    def _is_labelled_anew(self, case: Case, renew: bool) -> bool:
        before = self._by_id.get(digest_of_any(case.id))
        if before is None:
            return True
        changed = self.changed(case)
        if changed and (renew or case.key in before):
            return True
        # Whoever edits one label of a case has read the text, and so vouches for them all.
        return any(all(old.get(name) != case.labels[name] for old in before.values()) for name in changed)

    def _load_format_1(self) -> None:
        data = files.read(self._format_1_path)
        if data is None:
            return
        if not isinstance(data.get("labelled"), dict):
            raise files.damaged(self._format_1_path, "it holds no labels")
        for case_id, texts in data["labelled"].items():
            self._load(digest_of_any(case_id), texts, self._format_1_path)
            self._unsaved.add(digest_of_any(case_id))

    def _load(self, name: str, texts: Any, path: Path) -> None:
        try:
            self._add(name, texts)
        except (AttributeError, TypeError):
            raise files.damaged(path, "it holds no labels by the key of their text") from None

    def _add(self, name: str, texts: _Texts) -> None:
        self._known.update((key, *label) for key, labels in texts.items() for label in labels.items())
        self._by_id[name] = self._by_id.get(name, {}) | texts

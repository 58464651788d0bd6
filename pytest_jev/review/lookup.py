"""Finds the case that a person names by its key, the start of its key or its id."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from pathlib import Path

from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import one_line
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.case_json import every_output, handle
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import load_runs, read_run, stored_runs

_KEY = re.compile(r"([0-9a-f]{4,32})(?:-([0-9a-f]{6}))?")


class CaseLookup:
    """Looks in the given runs, or else in the last one. Keys are also sought in the earlier stored runs."""

    def __init__(self, store: Path, paths: Sequence[Path] = ()) -> None:
        self._store, self._paths = store, paths
        self._earlier: dict[Path, _Index] = {}

    @cached_property
    def run(self) -> Run:
        return load_runs(self._store, self._paths)

    def find(
        self, name: str, checks: Sequence[str] = (), *, key_only: bool = False, hint: str = ""
    ) -> Verdict:
        """Where one text was judged in several ways, `checks` or the id in `hint` may tell them apart."""
        name = name.strip()
        found = ([] if key_only else self._index.by_id(name)) or self._by_key(name.lower())
        if not found:
            where = "the given runs" if self._paths else "the stored runs"
            what = "key" if key_only else "key or id"
            raise UsageError(
                f"No case in {where} has the {what} {one_line(name, 100)!r}. "
                "`pytest-jev queue` lists the keys; for a run from elsewhere, add --run FILE."
            )
        if len({verdict.case.key for verdict in found}) == 1:
            found = [verdict for verdict in found if verdict.case.id == hint] or found
            found = [verdict for verdict in found if verdict.checks.keys() >= set(checks)] or found
            found = [verdict for verdict in found if verdict.status == "review"] or found
        distinct = {handle(verdict): verdict for verdict in found}
        if len(distinct) > 1:
            lines = [
                f"  {key[:12]}{key[32:]}  {one_line(each.case.id, 80)} ({one_line(', '.join(each.checks))})"
                for key, each in islice(distinct.items(), 10)
            ]
            raise UsageError(
                "\n".join([f"{one_line(name, 100)!r} fits {len(distinct)} cases. Name one:", *lines])
            )
        return found[0]

    @cached_property
    def _index(self) -> "_Index":
        return _Index(self.run)

    def _by_key(self, name: str) -> list[Verdict]:
        if (key := _KEY.fullmatch(name)) is None:
            return []
        return next(filter(None, (index.by_key(key[1], key[2] or "") for index in self._indexes(key[1]))), [])

    def _indexes(self, prefix: str) -> Iterator["_Index"]:
        yield self._index
        for path in [] if self._paths else stored_runs(self._store)[-2::-1]:
            if path not in self._earlier and _mentions(path, prefix):
                self._earlier[path] = _Index(read_run(path).with_decisions(Decisions(self._store).find))
            if path in self._earlier:
                yield self._earlier[path]


class _Index:
    def __init__(self, run: Run) -> None:
        self._ids: dict[str, list[tuple[Entry, Verdict | None]]] = {}
        for entry, leaf in every_output(run):
            for name in {entry.test, entry.case.id, entry.case.id if leaf is None else leaf.case.id} - {""}:
                self._ids.setdefault(name, []).append((entry, leaf))
        self._sorted = sorted((leaf for _, leaf in run.outputs()), key=lambda leaf: leaf.case.key)

    def by_id(self, name: str) -> list[Verdict]:
        pairs = self._ids.get(name, [])
        verdicts = [verdict for _, verdict in pairs if verdict is not None]
        if pairs and not verdicts:
            error = one_line(pairs[0][0].error or "")
            raise UsageError(f"{one_line(name, 100)} got no verdict, so there is none to overrule: {error}")
        return verdicts

    def by_key(self, prefix: str, checks: str) -> list[Verdict]:
        start = bisect_left(self._sorted, prefix, key=lambda leaf: leaf.case.key)
        onward = map(self._sorted.__getitem__, range(start, len(self._sorted)))
        found = takewhile(lambda leaf: leaf.case.key.startswith(prefix), onward)
        return [leaf for leaf in found if handle(leaf).endswith(checks)]


def _mentions(path: Path, prefix: str) -> bool:
    """Much quicker than reading the run, so that a mistyped key is refused at once."""
    needle = f'"key":"{prefix}'.encode()
    try:
        with path.open("rb") as file:
            return any(needle in line for line in file)
    except OSError:
        return False

"""Finds cases for a person: the one that they name, and those that still wait for a decision."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from pytest_jev.core import shell
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.export import every_output, handle
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import load_runs, read_run, stored_runs

_KEY = re.compile(r"(?P<prefix>[0-9a-f]{4,32})(?:-(?P<checks>[0-9a-f]{6}))?")


def waiting_audit(run: Run, rate: float) -> list[tuple[Entry, Verdict]]:
    """The undecided audit cases by key, so that a reviewer who stops early still has a random sample."""
    waiting = [(entry, verdict) for entry, verdict in run.audit(rate) if not _is_decided(verdict)]
    return sorted(waiting, key=lambda pair: pair[1].case.key)


def _is_decided(verdict: Verdict) -> bool:
    rulings = [result.ruling for result in verdict.covered_checks.values()]
    failed = verdict.rejection is not None or any(ruling and ruling.status == "fail" for ruling in rulings)
    return failed or all(rulings)


def command_when_settled(run: Run, paths: Sequence[Path]) -> str:
    """The command to run once nothing waits. Only a run with assertions has an exit code to ask for."""
    named = list(map(str, paths))
    if any(entry.is_gated for entry in run.entries):
        return shell.join(["pytest-jev", "gate", *named])
    return shell.join(["pytest-jev", "report", *named, "--html", "jev-report.html"])


def what_next(run: Run, paths: Sequence[Path]) -> str:
    """Says how many cases still wait, and which command to run now."""
    if waiting := len(run.queue()):
        review = shell.join(["pytest-jev", "review", *map(str, paths)])
        return f"Waiting for review: {plural(waiting, 'case')}.\nNext: {review}"
    return f"Nothing waits for review.\nNext: {command_when_settled(run, paths)}"


class CaseLookup:
    """Looks in the given runs, or else in the last one. A key is also sought in the earlier stored runs."""

    def __init__(self, store: Path, paths: Sequence[Path] = ()) -> None:
        self._store = store
        self._paths = paths
        self._earlier: dict[Path, _Index] = {}

    @property
    def has_run(self) -> bool:
        return bool(self._paths or stored_runs(self._store))

    @cached_property
    def run(self) -> Run:
        return load_runs(self._store, self._paths)

    def find(
        self, name: str, checks: Sequence[str] = (), *, key_only: bool = False, case_id: str = ""
    ) -> Verdict:
        """The case with this id, key or start of a key.

        Where one text was judged in several ways, `checks` or `case_id` may tell them apart.
        """
        name = name.strip()
        found = [] if key_only else self._index.by_id(name)
        found = found or self.by_key(name.lower())
        if not found:
            where = "the given runs" if self._paths else "the stored runs"
            what = "key" if key_only else "key or id"
            raise UsageError(
                f"No case in {where} has the {what} {one_line(name, 100)!r}. "
                "`pytest-jev queue` lists the keys; for a run from elsewhere, add --run FILE."
            )
        if len({verdict.case.key for verdict in found}) == 1:
            found = [verdict for verdict in found if verdict.case.id == case_id] or found
            found = [verdict for verdict in found if verdict.checks.keys() >= set(checks)] or found
            found = [verdict for verdict in found if verdict.status == "review"] or found
        distinct = {handle(verdict): verdict for verdict in found}
        if len(distinct) > 1:
            lines = [f"{one_line(name, 100)!r} fits {len(distinct)} cases. Name one:"]
            for full_name, verdict in islice(distinct.items(), 10):
                short_name = full_name[:12] + full_name[32:]
                names = one_line(", ".join(verdict.checks))
                lines.append(f"  {short_name}  {one_line(verdict.case.id, 80)} ({names})")
            raise UsageError("\n".join(lines))
        return found[0]

    def by_key(self, name: str) -> list[Verdict]:
        """The cases whose key starts so, from the newest run that has any."""
        key = _KEY.fullmatch(name)
        if key is None:
            return []
        for index in self._indexes(key["prefix"]):
            if found := index.by_key(key["prefix"], key["checks"] or ""):
                return found
        return []

    @cached_property
    def _index(self) -> "_Index":
        return _Index(self.run)

    def _indexes(self, prefix: str) -> Iterator["_Index"]:
        yield self._index
        earlier = [] if self._paths else stored_runs(self._store)[:-1]
        for path in reversed(earlier):
            if path not in self._earlier and _mentions(path, prefix):
                self._earlier[path] = _Index(read_run(path).with_decisions(Decisions(self._store).find))
            if path in self._earlier:
                yield self._earlier[path]


class _Index:
    """The cases of one run, by id and by key."""

    def __init__(self, run: Run) -> None:
        self._by_id: dict[str, list[tuple[Entry, Verdict | None]]] = {}
        for entry, output in every_output(run):
            names = {entry.test, entry.case.id, "" if output is None else output.case.id}
            for name in names - {""}:
                self._by_id.setdefault(name, []).append((entry, output))
        self._by_key = sorted((output for _, output in run.outputs()), key=_key_of)

    def by_id(self, name: str) -> list[Verdict]:
        pairs = self._by_id.get(name, [])
        verdicts = [verdict for _, verdict in pairs if verdict is not None]
        if pairs and not verdicts:
            error = one_line(pairs[0][0].error or "")
            raise UsageError(f"{one_line(name, 100)} got no verdict, so there is nothing to decide: {error}")
        return verdicts

    def by_key(self, prefix: str, checks_hash: str) -> list[Verdict]:
        start = bisect_left(self._by_key, prefix, key=_key_of)
        # "g" sorts after every hexadecimal digit.
        end = bisect_left(self._by_key, prefix + "g", key=_key_of)
        return [verdict for verdict in self._by_key[start:end] if handle(verdict).endswith(checks_hash)]


def _key_of(verdict: Verdict) -> str:
    return verdict.case.key


def _mentions(path: Path, prefix: str) -> bool:
    """Searches a run's bytes, which is so much quicker than reading it that a typo is refused at once."""
    needle = f'"key":"{prefix}'.encode()
    try:
        with path.open("rb") as file:
            return any(needle in line for line in file)
    except OSError:
        return False
